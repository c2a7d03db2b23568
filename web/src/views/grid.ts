// Makes a board a grid that takes clicks and keys. It is one stop for the Tab key.

import type { Board } from "../board";
import type { Square } from "../protocol";

export type Tool = "queen" | "block";

const TOOL_KEYS: Record<string, Tool> = { q: "queen", b: "block" };

/** `onUse` gets a tool only if the key named one. */
export function makeInteractive(board: Board, onUse: (square: Square, tool?: Tool) => void): void {
  const last = board.cells.length - 1;
  const cellAt = (square: Square): HTMLElement | undefined => board.cells[square[0]]?.[square[1]];
  let stop = cellAt([0, 0]);

  const onKey = (event: KeyboardEvent, [row, column]: Square): void => {
    const moves: Record<string, Square> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [row, 0],
      End: [row, last],
    };
    const [move, tool] = [moves[event.key], TOOL_KEYS[event.key.toLowerCase()]];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (move) cellAt(move)?.focus();
    else if (tool || event.key === "Enter" || event.key === " ") onUse([row, column], tool);
    else return;
    event.preventDefault();
  };

  board.grid.setAttribute("role", last < 0 ? "img" : "grid");
  board.cells.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      cell.parentElement?.setAttribute("role", "row");
      cell.setAttribute("role", "gridcell");
      cell.tabIndex = cell === stop ? 0 : -1;
      cell.addEventListener("click", () => onUse([row, column]));
      cell.addEventListener("keydown", (event) => onKey(event, [row, column]));
      cell.addEventListener("focus", () => {
        if (stop) stop.tabIndex = -1;
        (stop = cell).tabIndex = 0;
      });
    }),
  );
}
