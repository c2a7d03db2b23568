// What the page can ask of the library. `crates/queenside-web` has the same types in Rust.

/** Row and column, from 0. */
export type Square = readonly [number, number];

export interface Puzzle {
  n: number;
  /** In the order in which they were placed. */
  queens: Square[];
  blocked: Square[];
}

export const METHODS = ["brute", "permutation", "check", "bitmask"] as const;
export type Method = (typeof METHODS)[number];

export type Line = "row" | "column" | "falling" | "rising";

export const COUNTERS = ["tries", "placements", "comparisons", "solutions"] as const;
export type Counters = Record<(typeof COUNTERS)[number], number>;

export interface TreeNode {
  column: number;
  state: "trying" | "rejected" | "open" | "finished";
  /** In its subtree, once it is finished. */
  placements: number;
  solutions: number;
}

/** A search after some steps. */
export interface Moment {
  step: number;
  event: "start" | "try" | "conflict" | "blocked" | "place" | "backtrack" | "solution" | "end";
  square: Square | null;
  attack: { queen: Square; line: Line } | null;
  columns: number[];
  attacked: boolean[][];
  counters: Counters;
  pseudocode: string[];
  line: number | null;
  tree: TreeNode[][];
}

export interface Attacks {
  attacked: boolean[][];
  clashes: [Square, Square][];
}

export interface Completions {
  total: number;
  through: number[][];
}

export type Hint =
  | { advice: "place" | "remove"; square: Square }
  | { advice: "solved" | "impossible"; square: null };

export interface Member {
  /** Quarter turns clockwise, plus 4 if it was mirrored first. */
  image: number;
  columns: number[];
}

/** For each kind of request, its arguments and its answer. */
export interface Requests {
  start: [{ puzzle: Puzzle; method: Method }, Moment];
  forward: [{ steps: number; stopAtSolution: boolean }, Moment];
  back: [object, Moment];
  cost: [{ puzzle: Puzzle; method: Method; mostSteps: number }, Counters | null];
  attacks: [{ puzzle: Puzzle }, Attacks];
  completions: [{ puzzle: Puzzle }, Completions];
  hint: [{ puzzle: Puzzle }, Hint];
  classes: [{ n: number }, Member[][]];
  count: [{ puzzle: Puzzle; shard: [number, number] }, string];
  countUnique: [{ n: number }, string];
}

/** The module comes first, and then requests as JSON. */
export type ToWorker = Uint8Array<ArrayBuffer> | string;
export type FromWorker = { answer: unknown } | { error: string } | { progress: number };

export const isSame = (a: Square, b: Square | null | undefined): boolean =>
  a[0] === b?.[0] && a[1] === b[1];

export const holds = (squares: readonly Square[], square: Square): boolean =>
  squares.some((other) => isSame(square, other));
