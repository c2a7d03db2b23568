// The four methods' costs, side by side.

import { card, html, put } from "../dom";
import { METHODS, type Cost } from "../protocol";
import type { Context } from "../view";

/** Under a second of work. Brute force passes it at n = 11. */
const MOST_STEPS = 30_000_000;

const MEASURES = ["tries", "placements", "comparisons"] as const;

export function costs({ text, puzzle, engine, run }: Context): HTMLElement {
  const words = text.learn;
  const found: Cost[] = [];
  const body = html("tbody");

  const draw = (): void => {
    const cell = (cost: Cost | undefined, measure: (typeof MEASURES)[number]): HTMLElement => {
      if (!cost) return html("td", {}, "…");
      const value = cost.counters[measure];
      const share = value / Math.max(1, ...found.map(({ counters }) => counters[measure]));
      const bar = html("span", { class: "bar", style: `--share: ${share}` });
      return html("td", {}, `${cost.isWhole ? "" : "≥ "}${text.number(value)}`, bar);
    };
    const rows = METHODS.map((method, index) => {
      const name = html("th", { scope: "row" }, words.methods[method]);
      return html("tr", {}, name, ...MEASURES.map((measure) => cell(found[index], measure)));
    });
    put(body, ...rows);
  };
  const measure = async (): Promise<void> => {
    const worker = engine();
    for (const method of METHODS) {
      draw();
      found.push(await worker.ask("cost", { puzzle, method, mostSteps: MOST_STEPS }));
    }
    draw();
    worker.stop();
  };
  run(measure());

  const titles = [words.method, ...MEASURES.map((name) => words.counters[name])];
  const head = html("tr", {}, ...titles.map((title) => html("th", { scope: "col" }, title)));
  const table = html("table", { class: "costs" }, html("thead", {}, head), body);
  return card(words.costs, table, html("p", { class: "aside" }, words.costsKey));
}
