"""Backtracking, step by step."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import SupportsIndex

from queenside._arguments import text
from queenside._board import Board, Pair, core_of


@dataclass(frozen=True)
class Step:
    """One event of a search, and the state after it.

    Attributes:
        event: "try", "conflict", "blocked", "place", "backtrack" or "solution".
        square: The square that it is about. A solution has none.
        queen: In a conflict, the queen that attacks the square.
        line: In a conflict, the line that they share: "row", "column", "falling" or "rising".
        columns: The column of each queen on the board, from the top row down.
        tries: The squares tried so far.
        placements: The queens placed so far.
        comparisons: The tests of a square against one queen so far.
        solutions: The solutions found so far.
    """

    event: str
    square: Pair | None
    queen: Pair | None
    line: str | None
    columns: tuple[int, ...]
    tries: int
    placements: int
    comparisons: int
    solutions: int


def trace(board: SupportsIndex | Board, method: str = "check") -> Iterator[Step]:
    """Return the steps by which a teaching method finds every solution, lazily.

    >>> *_, last = trace(8)
    >>> last.tries, last.placements, last.solutions
    (15720, 2056, 92)

    Args:
        board: A size up to 64, or a `Board`.
        method: "brute", "permutation", "check" or "bitmask", from the costliest down.
    """
    steps = core_of(board).trace(text(method, "method"))
    return (
        Step(event, square, queen, line, tuple(columns), *counters)
        for event, square, queen, line, columns, counters in steps
    )
