import time

import brute
import numpy as np
import pytest
from hypothesis import assume, given, settings
from strategies import keeping, without

from hamtour.engines import MOVES_AND_ENDS
from hamtour.evidence.tours import first_flaw
from hamtour.model.board import Board
from hamtour.model.outcome import Outcome, Settings
from hamtour.questions.nearest import long_tours, nearest, restricted
from hamtour.questions.reading import read_problem


@pytest.fixture
def asked(monkeypatch):
    """The boards that are put to an engine which always gives up."""
    boards = []

    def give_up(problem, engine, settings):
        boards.append(problem)
        return Outcome("unknown", engine)

    monkeypatch.setattr("hamtour.questions.nearest.decide", give_up)
    return boards


def dropped_by(problem):
    """The cells dropped, once the smaller problem and its tour have been checked."""
    answer = nearest(problem, "auto", Settings())
    smaller, outcome, dropped = answer._problem, answer._outcome, answer.dropped
    assert first_flaw(smaller, outcome.tour) is None
    cells = [smaller.space.label(v) for v in outcome.tour]
    assert sorted(cells + dropped) == problem.space.labelled(np.arange(problem.n))
    if problem.n < 20:  # the tour also obeys the constraints as the user numbered them
        assert tuple(map(problem.space.vertex, cells)) in set(brute.walks(problem, len(cells)))
    return dropped


def check_long_tours(problem):
    lengths = []
    for tour, _ in long_tours(problem, 0):
        keep = np.isin(np.arange(problem.n), tour)
        smaller = restricted(problem, problem.space, keep)
        assert first_flaw(smaller, (np.cumsum(keep) - 1)[tour]) is None
        lengths.append(len(tour))
    return max(lengths, default=0)


@settings(max_examples=40)
@given(without("sums"))
def test_a_small_board_loses_as_few_cells_as_brute_force(problem):
    assume(isinstance(problem.space, Board))
    most = brute.longest(problem)
    assume(most < problem.n)
    if most:
        assert len(dropped_by(problem)) == problem.n - most
    else:
        assert nearest(problem, "auto", Settings()) is None


@settings(max_examples=120)
@given(keeping(MOVES_AND_ENDS))
def test_repair_alone_is_sound_and_claims_the_minimum_only_when_it_has_it(problem):
    assume(isinstance(problem.space, Board))
    check_long_tours(problem)
    if (most := brute.longest(problem)) < problem.n:
        assert all(len(tour) == most for tour, longest in long_tours(problem, 0) if longest)


@pytest.mark.parametrize("piece", ["knight", "king", "wazir", "zebra"])
@pytest.mark.parametrize("path", [False, True])
def test_repair_tours_most_of_a_board_with_random_holes(piece, path):
    mask = np.random.default_rng(5).random((24, 24)) < 0.92
    problem = read_problem(Board(mask.shape, mask), {"piece": piece, "path": path})
    assert check_long_tours(problem) > 0.9 * problem.n


def test_an_odd_board_loses_a_corner():
    assert dropped_by(read_problem("21x21", {})) == [(0, 0)]


def test_dudeneys_longest_path_on_4x4_leaves_one_cell():
    assert len(dropped_by(read_problem("4x4", {"path": True}))) == 1


def test_the_tour_in_hand_serves_when_the_engine_gives_up(asked):
    assert len(dropped_by(read_problem("4x60", {"require": "0,0:1,2"}))) == 2 and asked


def test_a_symmetric_board_loses_whole_orbits():
    dropped = dropped_by(read_problem("13x13", {"symmetry": "rot180"}))
    assert sorted((12 - r, 12 - c) for r, c in dropped) == dropped and len(dropped) == 1


def test_asking_stops_when_the_solver_keeps_giving_up(asked):
    problem = read_problem("13x13", {"symmetry": "rot180"})
    assert nearest(problem, "auto", Settings()) is None
    assert len(asked) == 3


def test_the_deadline_is_kept():
    problem = read_problem("301x301", {})
    assert nearest(problem, "auto", Settings(deadline=time.monotonic())) is None


def test_the_command_changes_a_board_only_when_asked(cli):
    shape = "....../....../..#.../....../....../......"
    plain, asked = cli(f"solve {shape}"), cli(f"solve {shape} --nearest --json")
    ((row, column),) = asked.json["dropped"]
    assert plain.code == 1 and f"Dropping ({row},{column})" in plain.out
    assert asked.code == 0 and len(asked.json["tour"]) == 34
