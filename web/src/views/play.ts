// Play: place queens and block squares, and see what is left.

import type { Aid } from "../address";
import { Board, legend, type Look } from "../board";
import { button, card, choice, html, put } from "../dom";
import type { Engine } from "../engine";
import type { Attacks, Completions, Hint, Puzzle, Square } from "../protocol";
import { holds, isSame } from "../protocol";
import type { Text } from "../text/en";
import type { Context, View } from "../view";
import { makeInteractive, type Tool } from "./grid";

/** A position, and what has been learnt about it so far. */
interface Position {
  puzzle: Puzzle;
  /** The square that was just changed. */
  move?: Square;
  attacks?: Attacks;
  completions?: Completions;
  hint?: Hint;
}

export const play: View = { limit: 16, conditions: "edits", show };

function show(context: Context): HTMLElement {
  const { text, run } = context;
  const words = text.play;
  // Completions can take seconds, and must not hold up the rest.
  const [quick, slow] = [context.engine(), context.engine()];
  const board = new Board(context.puzzle.n);
  const [placed, status] = [html("h2"), html("p", { class: "caption", role: "status" })];
  const [hidden, past]: [Set<Aid>, Puzzle[]] = [new Set(context.hidden), []];
  let [position, tool]: [Position, Tool] = [{ puzzle: context.puzzle }, "queen"];

  const draw = (): void => {
    const { puzzle, move, attacks, completions } = position;
    const look = looks(position, hidden, text);
    board.draw(look, attacks?.clashes ?? []);
    board.grid.setAttribute("aria-busy", String(!completions));
    put(placed, words.placed(puzzle.queens.length, puzzle.n));
    const verdict = describe(position, hidden, text);
    const spoken = move && !position.hint ? `${look(move).label}. ` : "";
    // Putting the same words again would have them read out again.
    if (status.textContent !== spoken + verdict)
      put(status, html("span", { class: "spoken" }, spoken), verdict);
    status.dataset.event = verdict === words.solved ? "solution" : "";
  };
  const findOut = async (
    engine: Engine,
    kind: "attacks" | "completions" | "hint",
  ): Promise<void> => {
    // The player may have moved on by the time of the answer.
    const asked = position;
    Object.assign(asked, { [kind]: await engine.ask(kind, { puzzle: asked.puzzle }) });
    draw();
  };
  const enter = (puzzle: Puzzle, move?: Square): void => {
    // The old attacks stay for the moment that the new ones take, or the board would flicker.
    position = { puzzle, move, attacks: position.attacks && { ...position.attacks, clashes: [] } };
    slow.cancel();
    run(findOut(quick, "attacks"));
    run(findOut(slow, "completions"));
    draw();
  };
  const change = (puzzle: Puzzle, move?: Square): void => {
    context.remember({ queens: puzzle.queens, blocked: puzzle.blocked });
    enter(puzzle, move);
  };
  const advance = (puzzle: Puzzle, move?: Square): void => {
    past.push(position.puzzle);
    change(puzzle, move);
  };
  const toggle = (aid: Aid, label: string): HTMLElement => {
    const onchange = (): void => {
      if (!hidden.delete(aid)) hidden.add(aid);
      context.remember({ hidden: [...hidden] });
      draw();
    };
    const box = html("input", { type: "checkbox", checked: !hidden.has(aid), onchange });
    return html("label", { class: "tick" }, box, label);
  };

  makeInteractive(board, (square, named) =>
    advance(use(named ?? tool, square, position.puzzle), square),
  );
  board.grid.setAttribute("aria-label", words.board);
  board.grid.setAttribute("aria-describedby", "keys");
  enter(context.puzzle);

  const marks = ["queen", "attacked", "blocked", "fails", "hint"] as const;
  const controls = html(
    "div",
    { class: "controls" },
    button(words.hint, () => run(findOut(quick, "hint")), "primary"),
    button(words.undo, () => change(past.pop() ?? position.puzzle)),
    button(text.clearBoard, () => advance({ ...position.puzzle, queens: [], blocked: [] })),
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

function looks(position: Position, hidden: Set<Aid>, text: Text): (square: Square) => Look {
  const { puzzle, attacks, completions, hint } = position;
  const compact = new Intl.NumberFormat(text.tag, { notation: "compact" });
  const clashing = attacks?.clashes.flat() ?? [];
  const isOpen = (square: Square): boolean =>
    !holds(puzzle.queens, square) && !holds(puzzle.blocked, square);
  const figures = !hidden.has("numbers") && completions?.total ? completions.through : [];
  const most = Math.max(1, ...figures.flatMap((row, r) => row.filter((_, c) => isOpen([r, c]))));

  return (square) => {
    const [row, column] = square;
    const isAttacked = isOpen(square) && attacks?.attacked[row]?.[column] === true;
    const marks = [
      holds(puzzle.queens, square) && "queen",
      holds(puzzle.blocked, square) && "blocked",
      !hidden.has("attacks") && isAttacked && "attacked",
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

function describe(position: Position, hidden: Set<Aid>, { play: words }: Text): string {
  const { puzzle, attacks, completions, hint } = position;
  if (hint) return hint.square ? words[hint.advice](hint.square) : words[hint.advice];
  if (attacks?.clashes.length) return words.clash;
  if (completions?.total && puzzle.queens.length === puzzle.n) return words.solved;
  if (hidden.has("numbers")) return words.goOn;
  if (!completions) return words.counting;
  return completions.total === 0 ? words.stuck : words.left(completions.total);
}
