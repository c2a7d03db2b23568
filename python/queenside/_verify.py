"""Checking answers, from Python or from a file."""

from array import array
from collections.abc import Iterable
from typing import SupportsIndex

from queenside import _core
from queenside._arguments import PLAIN_CALL, File, contents, ordered, whole_or_none
from queenside._board import Board, core_of


def verify(columns: Iterable[SupportsIndex], board: SupportsIndex | Board | None = None) -> bool:
    """Return whether `columns`, the column of the queen in each row, are a solution.

    >>> verify([1, 3, 0, 2]), verify([0, 1, 2, 3])
    (True, False)

    Args:
        columns: Any sequence of ints, from 0.
        board: The size or the `Board` to solve. The default is the empty one that fits `columns`.
    """
    return explain(columns, board) is None


def explain(
    columns: Iterable[SupportsIndex], board: SupportsIndex | Board | None = None
) -> str | None:
    """Return why `verify` says no, or None if it says yes. The wording may change.

    >>> explain([0, 1, 2, 3])
    'the queens at (0, 0) and (1, 1) share a falling diagonal'
    """
    columns = ordered(columns, "columns", "ints")
    core = core_of(len(columns) if board is None else board)
    try:
        packed = array("I", columns).tobytes()  # type: ignore[type-var]
    except TypeError as error:
        raise TypeError(f"columns must be ints, one for each row: {error}") from None
    except OverflowError:
        row = next(row for row, column in enumerate(columns) if not 0 <= int(column) < 2**32)
        return f"the queen in row {row} is off the board"
    return core.violation(packed, PLAIN_CALL)


def read_solutions(file: File, *, n: int | None = None, base: int | None = None) -> list[list[int]]:
    """Return the columns, from 0, of each placement in a file that `queens verify` reads.

    They are not checked, except that each row must have one queen.

    Args:
        file: A path or an open file.
        n: The size. The default is that of the first placement.
        base: 0 or 1: where the file's columns start. The default is 0 if the numbers include 0
            and stay below the size, and otherwise 1.
    """
    size, base = whole_or_none(n, "n"), whole_or_none(base, "base", most=1)
    placements = _core.read_solutions(contents(file), size, base, PLAIN_CALL)
    for line, _, flaw in placements:
        if flaw is not None:
            raise ValueError(f"line {line}: {flaw}")
    return [columns for _, columns, _ in placements]
