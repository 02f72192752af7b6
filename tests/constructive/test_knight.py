import itertools

import brute
import numpy as np
import pytest
from families import posed

from hamtour.constructive import knight, rope
from hamtour.evidence.tours import require_tour
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.outcome import Settings
from hamtour.model.piece import KNIGHT, Piece
from hamtour.model.problem import Problem
from hamtour.solver.sat import search as sat


def board(rows, cols, **constraints):
    return posed(Board((rows, cols)), **constraints)


def built(problem):
    """Whether a tour is constructed. If so, it is checked."""
    tour = knight.construct(problem)
    assert knight.applies(problem) == (tour is not None)
    if tour is not None:
        require_tour(problem, tour)
    return tour is not None


@pytest.mark.parametrize("rows", range(1, 41))
def test_every_rectangle_that_has_a_tour_gets_one(rows):
    for cols in range(1, 41):
        m, n = sorted((rows, cols))
        no_cycle = m * n % 2 or m in (1, 2, 4) or (m, n) in ((3, 4), (3, 6), (3, 8))
        no_path = (m <= 2 and n > 1) or (m, n) in ((3, 3), (3, 5), (3, 6), (4, 4))
        assert built(board(rows, cols)) != bool(no_cycle)
        assert built(board(rows, cols, path=True)) != no_path


@pytest.mark.parametrize("side", range(1, 103))
def test_every_symmetric_size(side):
    assert built(board(side, side, symmetry="rot90")) == (side >= 6 and side % 4 == 2)
    assert built(board(side, side, symmetry="rot180")) == (side >= 6 and side % 2 == 0)


@pytest.mark.parametrize("path", [False, True])
def test_the_sat_engine_agrees_on_small_rectangles(path):
    for rows, cols in itertools.combinations_with_replacement(range(1, 13), 2):
        if rows * cols <= 40 and (path or rows * cols % 2 == 0 or rows * cols <= 25):
            problem = board(rows, cols, path=path)
            assert built(problem) == (sat.search(problem, Settings()).status == "found")


@pytest.mark.parametrize("symmetry", ["rot90", "rot180"])
@pytest.mark.parametrize("side", [4, 6, 10])
def test_the_sat_engine_agrees_on_symmetric_squares(side, symmetry):
    problem = board(side, side, symmetry=symmetry)
    assert built(problem) == (sat.search(problem, Settings()).status == "found")


@pytest.mark.parametrize(
    "shape", [(3, 100_002), (100_001, 3), (4, 70_003), (70_000, 4), (5, 40_001), (701, 999)]
)
def test_boards_too_long_for_one_piece_of_rope(shape):
    assert built(board(*shape, path=True))


def test_the_tour_does_not_depend_on_how_the_rope_is_cut(monkeypatch):
    problems = [board(37, 50, start=99), board(4, 61, path=True), board(44, 44, symmetry="rot180")]
    whole = [knight.construct(problem).tolist() for problem in problems]
    monkeypatch.setattr(rope, "SHORT", 1)
    assert [knight.construct(problem).tolist() for problem in problems] == whole


@pytest.mark.parametrize("which", ["start", "end"])
@pytest.mark.parametrize(
    "problem",
    [{}, {"path": True}, {"symmetry": "rot90"}],
    ids=str,
)
def test_a_closed_tour_serves_any_one_end(problem, which):
    assert all(built(board(14, 14, **problem, **{which: cell})) for cell in range(14 * 14))


@pytest.mark.parametrize("shape", [(3, 4), (3, 15), (13, 4), (5, 5), (21, 13), (33, 33)])
def test_an_open_tour_starts_or_ends_in_any_corner(shape):
    rows, cols = shape
    for corner in (0, cols - 1, (rows - 1) * cols, rows * cols - 1):
        assert built(board(*shape, path=True, start=corner))
        assert built(board(*shape, path=True, end=corner))


@pytest.mark.parametrize(("shape", "path"), [((3, 4), True), ((5, 5), True), ((5, 6), False)])
def test_two_ends_are_served_rightly_or_left_alone(shape, path):
    pairs = itertools.product(range(shape[0] * shape[1]), repeat=2)
    served = {(a, b) for a, b in pairs if built(board(*shape, path=path, start=a, end=b))}
    assert len(served) >= 4
    assert served == {(b, a) for a, b in served}


def test_the_smallest_open_tour_is_one_that_brute_force_knows():
    problem = board(4, 3, path=True)
    assert brute.key(problem, knight.construct(problem)) in brute.tours(problem)


def test_any_piece_that_moves_as_a_knight_will_do():
    assert built(board(8, 8, piece=KNIGHT.euclidean()))


@pytest.mark.parametrize(
    "problem",
    [
        board(8, 8, piece=Piece("zebra", ((2, 3),))),
        board(8, 8, forbid=((1, 11),)),
        board(8, 8, require=((1, 11),)),
        board(8, 8, clues=((5, 5),)),
        board(8, 8, regions=(0,) * 32 + (1,) * 32),
        board(8, 8, symmetry="mirror"),
        board(6, 8, symmetry="rot180"),
        board(6, 6, symmetry="rot180", path=True),
        board(9_999, 9_999, path=True, start=1),
        Problem(Board((8, 8), wrap=(0,))),
        Problem(Board((8, 8), np.arange(64) > 1)),
        Problem(Board((8, 8, 8))),
    ],
)
def test_other_problems_are_left_to_the_solvers(problem):
    assert not built(problem)


def test_a_board_past_the_limit_is_refused():
    problem = board(10**6, 10**6)
    assert knight.applies(problem)
    with pytest.raises(InputError, match="1000000x1000000 has 1,000,000,000,000 cells"):
        knight.construct(problem)
