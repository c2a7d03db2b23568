"""Boards and solutions as values: files, sequences, pictures and pickles."""

import copy
import io
import pickle
from collections.abc import Sequence
from xml.etree import ElementTree

import numpy as np
import pytest

from queenside import Board, Solution, explain, read_solutions, solutions, solve, verify

BOARD = Board(6, queens=[(0, 1)], blocked=[(2, 2)], falling=[0], rising=[10])


@pytest.mark.parametrize(
    ("text", "board"),
    [
        (".Q..\n....\n..#.\n....\n", Board(4, [(0, 1)], [(2, 2)])),
        (";Q;;\n;;;\n;;x;\n;;;\n", Board(4, [(0, 1)], [(2, 2)])),
        ("2 _ _ 3", Board(4, [(0, 1), (3, 2)])),
        ("letting n = 4\nletting blocks = [[1,2],[4,4],]", Board(4, blocked=[(0, 1), (3, 3)])),
        ("letting n = 4\nletting init = [[0,1]]", Board(4, [(0, 1)])),
        ("n = 4\nnumdiags = 2\ndiags = [[1,1],[2,0]]", Board(4, falling=[2], rising=[1])),
        ('{"n":4,"blocks":[[0,1]]}', Board(4, blocked=[(0, 1)])),
        ("% MiniZinc\nn = 8;", Board(8)),
    ],
)
def test_every_board_format_is_read(tmp_path, text, board):
    path = tmp_path / "board.txt"
    path.write_text(text, encoding="utf-16", newline="\r\n")
    with path.open("rb") as file:
        assert Board.parse(text) == Board.read(path) == Board.read(str(path)) == Board.read(file)
    assert Board.parse(text) == board


def test_reading_takes_the_commands_options():
    assert Board.parse("1 _ _ 0", base=0) == Board(4, [(0, 1), (3, 0)])
    assert Board.parse("b4 d5", n=8) == Board(8, ["b4", "d5"]) == Board(8, [(3, 3), (4, 1)])
    text = "n = 4\nnumdiags = 2\ndiags = [[1,1],[2,0]]"
    assert Board.parse(text, diagonals=1) == Board(4, rising=[1])


@pytest.mark.parametrize(
    "name", ["columns", "grid", "matrix", "board", "chess", "jsonl", "leetcode"]
)
def test_every_solution_format_is_read(queens, name):
    file = io.StringIO(queens(f"list 6 --format {name}"))
    assert read_solutions(file) == list(map(list, solutions(6)))


def test_a_board_grows_into_a_new_one():
    grown = BOARD.with_queens("a1").with_blocked((1, 1), np.array([3, 3]))
    assert (grown.queens, grown.blocked) == (((0, 1), (5, 0)), ((1, 1), (2, 2), (3, 3)))
    assert (grown.n, grown.falling, grown.rising) == (6, (0,), (10,))
    assert len({BOARD, grown, eval(repr(BOARD)), copy.deepcopy(BOARD)}) == 2
    assert str(BOARD).splitlines()[::2] == [".Q...#", "..#...", "......"]


def test_a_solution_is_a_sequence():
    solution = solve(4)
    assert isinstance(solution, Sequence)
    assert (solution[-1], solution[1:3], solution.index(0)) == (2, (3, 0), 2)
    assert np.array(solution).tolist() == [1, 3, 0, 2]
    assert Solution(np.array(solution, np.uint8)) == eval(repr(solution)) == solution


def test_reasons_count_from_zero():
    assert explain([1, 3, 0, 2]) is None
    assert explain([1, 3, 0], 4) == "row 3 has no queen"
    assert explain([2, 4, 1, 3]) == "the queen at (1, 4) is off the board"
    assert explain([1, -1]) == explain([1, 2**70]) == "the queen in row 1 is off the board"
    assert explain([1, 3, 0, 2], Board(4, [(0, 2)])) == "the given queen at (0, 2) is missing"
    assert verify(iter([1, 3, 0, 2])) is True


def test_pictures_are_svg_and_show_the_conditions():
    pictures = [BOARD._repr_svg_(), solve(6)._repr_svg_(), solve(6).svg(BOARD)]
    assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in pictures)
    assert len(set(pictures)) == 3
    assert solve(101)._repr_svg_() is None


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickles_come_back(protocol):
    board, solution = pickle.loads(pickle.dumps((BOARD, solve(6)), protocol))
    assert (board, solution, type(solution)) == (BOARD, solve(6), Solution)


def test_pickles_of_the_first_release_still_open():
    board = b"cqueenside\nBoard\n(I6\n(l(I0\nI1\nta(l(I2\nI2\nta(lI0\na(lI10\natR."
    solution = b"cqueenside\nSolution\n((lI1\naI3\naI0\naI2\natR."
    assert (pickle.loads(board), pickle.loads(solution)) == (BOARD, solve(4))
    assert b"queenside._" not in pickle.dumps((BOARD, solve(4)))
