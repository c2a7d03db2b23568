// Play: place queens and block squares, and see what is left.

import { Board, legend, type Look } from "../board";
import { button, card, choice, html, put } from "../dom";
import type { Attacks, Completions, Hint, Puzzle, Square } from "../protocol";
import { holds, isSame } from "../protocol";
import type { Text } from "../text/en";
import type { Context, View } from "../view";
import { makeInteractive, type Tool } from "./grid";

/** A position, and what has been learnt about it so far. */
interface Position {
  puzzle: Puzzle;
  attacks?: Attacks;
  completions?: Completions;
  hint?: Hint;
}

interface Shown {
  attacks: boolean;
  numbers: boolean;
}

export const play: View = { limit: 16, conditions: "edits", show };

function show(context: Context): HTMLElement {
  const { text, run } = context;
  const words = text.play;
  // Completions can take seconds, and must not hold up the rest.
  const [quick, slow] = [context.engine(), context.engine()];
  const board = new Board(context.puzzle.n);
  const [placed, status] = [html("h2"), html("p", { class: "caption", role: "status" })];
  const [shown, past]: [Shown, Puzzle[]] = [{ attacks: true, numbers: true }, []];
  let [position, tool]: [Position, Tool] = [{ puzzle: context.puzzle }, "queen"];

  const draw = (): void => {
    const { puzzle, attacks, completions } = position;
    board.draw(looks(position, shown, text), attacks?.clashes ?? []);
    put(placed, words.placed(puzzle.queens.length, puzzle.n));
    const verdict = describe(position, text);
    // Putting the same words again would have them read out again.
    if (status.textContent !== verdict) put(status, verdict);
    status.dataset.event = verdict === words.solved ? "solution" : "";
    board.grid.setAttribute("aria-busy", String(!completions));
  };
  const learn = (about: Position, news: Promise<Partial<Position>>): void =>
    run(news.then((fields) => Object.assign(about, fields)).then(draw));
  const enter = (puzzle: Puzzle): void => {
    // The old attacks stay for the moment that the new ones take, or the board would flicker.
    position = { puzzle, attacks: position.attacks && { ...position.attacks, clashes: [] } };
    slow.cancel();
    learn(
      position,
      quick.ask("attacks", { puzzle }).then((attacks) => ({ attacks })),
    );
    learn(
      position,
      slow.ask("completions", { puzzle }).then((completions) => ({ completions })),
    );
    draw();
  };
  const change = (puzzle: Puzzle | undefined, isUndoing = false): void => {
    if (!puzzle) return;
    if (!isUndoing) past.push(position.puzzle);
    context.remember({ queens: puzzle.queens, blocked: puzzle.blocked });
    enter(puzzle);
  };
  const askHint = (): void =>
    learn(
      position,
      quick.ask("hint", { puzzle: position.puzzle }).then((hint) => ({ hint })),
    );
  const toggle = (name: keyof Shown, label: string): HTMLElement => {
    const onchange = (): void => {
      shown[name] = !shown[name];
      draw();
    };
    return html(
      "label",
      { class: "tick" },
      html("input", { type: "checkbox", checked: true, onchange }),
      label,
    );
  };

  makeInteractive(board, (square, named) => change(use(named ?? tool, square, position.puzzle)));
  board.grid.setAttribute("aria-label", words.board);
  board.grid.setAttribute("aria-describedby", "keys");
  enter(context.puzzle);

  const marks = ["queen", "attacked", "blocked", "fails", "hint"] as const;
  const controls = html(
    "div",
    { class: "controls" },
    button(words.hint, askHint, "primary"),
    button(words.undo, () => change(past.pop(), true)),
    button(text.clearBoard, () => change({ ...position.puzzle, queens: [], blocked: [] })),
  );
  return html(
    "div",
    { class: "columns wide" },
    html("div", { class: "stage" }, board.element),
    html(
      "div",
      { class: "panels" },
      html("section", { class: "card" }, placed, status, controls),
      card(
        words.tool,
        choice<Tool>(words.tool, words.tools, tool, (chosen) => (tool = chosen)),
        toggle("attacks", words.showAttacks),
        toggle("numbers", words.showNumbers),
        legend(marks.map((mark) => [{ marks: [mark] }, text.marks[mark]])),
        html("p", { id: "keys", class: "aside keys" }, words.keys),
      ),
    ),
  );
}

/** A tool takes back what it has put, and replaces what the other has. */
function use(tool: Tool, square: Square, puzzle: Puzzle): Puzzle {
  const after = (squares: Square[], isItsOwn: boolean): Square[] =>
    isItsOwn && !holds(squares, square)
      ? [...squares, square]
      : squares.filter((other) => !isSame(square, other));
  const { n, queens, blocked } = puzzle;
  return { n, queens: after(queens, tool === "queen"), blocked: after(blocked, tool === "block") };
}

function looks(position: Position, shown: Shown, text: Text): (square: Square) => Look {
  const { puzzle, attacks, completions, hint } = position;
  const compact = new Intl.NumberFormat(text.tag, { notation: "compact" });
  const clashing = attacks?.clashes.flat() ?? [];
  const isOpen = (square: Square): boolean =>
    !holds(puzzle.queens, square) && !holds(puzzle.blocked, square);
  const figures = shown.numbers && completions?.total ? completions.through : [];
  const most = Math.max(1, ...figures.flatMap((row, r) => row.filter((_, c) => isOpen([r, c]))));

  return (square) => {
    const [row, column] = square;
    const isAttacked = isOpen(square) && attacks?.attacked[row]?.[column] === true;
    const marks = [
      holds(puzzle.queens, square) && "queen",
      holds(puzzle.blocked, square) && "blocked",
      shown.attacks && isAttacked && "attacked",
      holds(clashing, square) && "fails",
      isSame(square, hint?.square) && "hint",
    ] as const;
    const through = isOpen(square) && !isAttacked ? figures[row]?.[column] : undefined;
    const names = marks.flatMap((mark) => (mark ? [text.marks[mark]] : []));
    return {
      marks: [...marks],
      figure: through === undefined ? "" : compact.format(through),
      heat: (through ?? 0) / most,
      label: text.play.square(square, names, through),
    };
  };
}

function describe({ puzzle, attacks, completions, hint }: Position, { play: words }: Text): string {
  if (hint) return hint.square ? words[hint.advice](hint.square) : words[hint.advice];
  if (attacks?.clashes.length) return words.clash;
  if (!completions) return words.counting;
  if (completions.total === 0) return words.stuck;
  return puzzle.queens.length === puzzle.n ? words.solved : words.left(completions.total);
}
