// Count: the number of solutions, on several workers, with progress and cancel.

import { button, html, put, range } from "../dom";
import type { Puzzle } from "../protocol";
import type { Context, View } from "../view";

/** Counts up to this size end in a moment, so they start unasked. */
const LARGEST_INSTANT = 15;
/** Past this, each worker takes hundreds of megabytes. */
const LARGEST_SHARED = 22;
const LARGEST_WITHIN_AN_HOUR = 22;
const MOST_WORKERS = 8;

const UNITS = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export const count: View = { limit: 32, conditions: "obeys", show };

function show({ text, puzzle, engine, run }: Context): HTMLElement {
  const words = text.count;
  const engines = range(workersFor(puzzle)).map(engine);
  const isHuge = isEmpty(puzzle) && puzzle.n > LARGEST_WITHIN_AN_HOUR;
  const ready = isHuge ? words.huge(puzzle.n) : words.ready(puzzle.n);
  const result = html("p", { class: "result", role: "status" }, ready);
  const bar = html("progress", { "aria-label": words.progress });
  const outlook = html("span");
  const meter = html("div", { class: "meter", hidden: true }, bar, outlook);
  const action = button(words.start, () => (meter.hidden ? start() : cancel()), "primary");
  const unique = html("input", { type: "checkbox", onchange: () => reset() });

  const stop = (): void => {
    for (const worker of engines) worker.stop();
    meter.hidden = true;
    put(action, words.start);
  };
  const cancel = (): void => {
    stop();
    put(result, words.cancelled);
  };
  const reset = (): void => {
    stop();
    put(result, ready);
    if (puzzle.n <= LARGEST_INSTANT) start();
  };
  const start = (): void => {
    const [started, isUnique] = [performance.now(), unique.checked];
    const elapsed = (): number => (performance.now() - started) / 1000;
    const workers = isUnique ? engines.slice(0, 1) : engines;
    const done = workers.map(() => 0);
    const parts = workers.map((worker, index) => {
      const report = (fraction: number): void => {
        done[index] = fraction;
        bar.value = done.reduce((sum, part) => sum + part) / done.length;
        const left = words.timeLeft(duration(elapsed() / bar.value - elapsed(), text.tag));
        put(
          outlook,
          `${Math.floor(100 * bar.value)}%`,
          elapsed() > 2 && bar.value > 0 && ` · ${left}`,
        );
      };
      return isUnique
        ? worker.ask("countUnique", { n: puzzle.n }, report)
        : worker.ask("count", { puzzle, shard: [index + 1, workers.length] }, report);
    });
    const finish = (values: string[]): void => {
      const total = values.reduce((sum, value) => sum + BigInt(value), 0n);
      const caption = words.result(puzzle.n, isUnique, total === 1n, duration(elapsed(), text.tag));
      put(result, html("strong", {}, text.number(total)), " ", caption);
    };
    const fail = (error: unknown): never => {
      put(result, ready);
      throw error;
    };
    run(Promise.all(parts).then(finish, fail).finally(stop));

    bar.removeAttribute("value");
    meter.hidden = false;
    put(outlook, isHuge && words.firstPiece);
    put(result, words.running);
    put(action, words.cancel);
  };

  reset();
  const tick = isEmpty(puzzle) && html("label", { class: "tick" }, unique, words.unique);
  return html("section", { class: "card count" }, result, meter, action, tick);
}

const isEmpty = ({ queens, blocked }: Puzzle): boolean => queens.length + blocked.length === 0;

/** A board with conditions stays whole, which lets the library search it where that is sooner. */
function workersFor(puzzle: Puzzle): number {
  const isShared = isEmpty(puzzle) && puzzle.n > LARGEST_INSTANT && puzzle.n <= LARGEST_SHARED;
  return isShared ? Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS) : 1;
}

function duration(seconds: number, language: string): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  const style = { style: "unit", unit, unitDisplay: "long", maximumSignificantDigits: 2 } as const;
  return (seconds / length).toLocaleString(language, style);
}
