// What a view gets from the page, and gives to it.

import type { Address, Aid } from "./address";
import type { Engine } from "./engine";
import type { Method, Puzzle } from "./protocol";
import type { Text } from "./text/en";

export interface Context {
  text: Text;
  puzzle: Puzzle;
  method: Method;
  hidden: Aid[];
  /** A new engine, which stops when the view is left. */
  engine: () => Engine;
  /** Runs work in the background, and shows the reader any failure. */
  run: (work: Promise<unknown>) => void;
  /** Records a change in the address. The view stays as it is. */
  remember: (change: Partial<Address>) => void;
  /** Says that the view is left. */
  signal: AbortSignal;
}

export interface View {
  /** The largest n. */
  limit: number;
  /** What it does with queens and blocked squares that were set in another view. */
  conditions: "edits" | "obeys" | "ignores";
  show(context: Context): HTMLElement;
}
