// The page's state as the part of its address after `#`, such as
// `#play?n=8&queens=5,2;4,4&blocked=1,1&lang=zh`. People hand these out, so every later release
// must read them.

import { METHODS, holds, type Method, type Square } from "./protocol";

export const VIEWS = ["learn", "play", "browse", "count"] as const;
export type ViewName = (typeof VIEWS)[number];

const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** What Play can keep to itself, so that a board is a puzzle. */
const AIDS = ["attacks", "numbers"] as const;
export type Aid = (typeof AIDS)[number];

export interface Address {
  view: ViewName;
  /** As it was typed. */
  size: string;
  queens: Square[];
  blocked: Square[];
  method: Method;
  hidden: Aid[];
  /** Without one, each reader's browser decides. */
  language?: Language;
}

/** No view has a larger board. */
const LARGEST = 32;

/** The whole number in `text`, which may have the wide digits of a Chinese keyboard. */
export function readSize(text: string): number | "negative" | "notWhole" {
  const plain = text.normalize("NFKC").trim();
  if (/^\+?\d+$/.test(plain)) return Number(plain);
  return /^[-−]\d*[1-9]/.test(plain) ? "negative" : "notWhole";
}

/** Also says whether a square was left out, as unreadable or off the board. */
export function readAddress(hash: string): { address: Address; lostSquares: boolean } {
  const [view, ...query] = hash.replace(/^#/, "").split("?");
  const fields = new URLSearchParams(query.join("?"));
  const size = fields.get("n") ?? "8";
  const n = readSize(size);

  let lostSquares = false;
  const squares = (name: string): Square[] => {
    const found: Square[] = [];
    for (const text of (fields.get(name) ?? "").split(";").filter((text) => text.trim())) {
      const [row, column, more] = text.split(",").map(readSize);
      const fits = (line: typeof row): line is number =>
        typeof line === "number" && typeof n === "number" && line >= 1 && line <= n && n <= LARGEST;
      if (!fits(row) || !fits(column) || more !== undefined) lostSquares = true;
      else if (!holds(found, [row - 1, column - 1])) found.push([row - 1, column - 1]);
    }
    return found;
  };
  const address: Address = {
    view: VIEWS.find((name) => name === view) ?? "learn",
    size,
    queens: squares("queens"),
    blocked: squares("blocked"),
    method: METHODS.find((name) => name === fields.get("method")) ?? "check",
    hidden: AIDS.filter((aid) => fields.get("hide")?.split(",").includes(aid)),
    language: LANGUAGES.find((name) => name === fields.get("lang")),
  };
  return { address, lostSquares };
}

export function writeAddress({
  view,
  size,
  queens,
  blocked,
  method,
  hidden,
  language,
}: Address): string {
  const squares = (list: Square[]): string =>
    list.map(([row, column]) => `${row + 1},${column + 1}`).join(";");
  const optional = {
    queens: squares(queens),
    blocked: squares(blocked),
    method: method === "check" ? "" : method,
    hide: hidden.join(","),
    lang: language,
  };
  const given = Object.entries(optional).filter(([, value]) => value);
  const sizeField = new URLSearchParams({ n: size }).toString();
  return `#${view}?${[sizeField, ...given.map((field) => field.join("="))].join("&")}`;
}
