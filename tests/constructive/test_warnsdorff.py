import subprocess
import sys

import pytest

from hamtour import tuning
from hamtour.constructive import heuristics
from hamtour.evidence.tours import require_tour
from hamtour.model.board import Board
from hamtour.model.outcome import Settings
from hamtour.model.piece import NAMED, Piece
from hamtour.model.problem import Problem


@pytest.mark.parametrize("side", [60, 80, 100, 120, 300])
def test_large_closed_tours(side):
    problem = Problem(Board((side, side)))
    require_tour(problem, heuristics.by_warnsdorff(problem, Settings(seed=side)).tour)


@pytest.mark.parametrize(
    "problem",
    [
        Problem(Board((3, 100))),
        Problem(Board((31, 31)), path=True),
        Problem(Board((30, 30)), Piece("zebra", NAMED["zebra"])),
    ],
)
@pytest.mark.parametrize("plain", [False, True])
def test_compiling_at_any_moment_leaves_the_tour_the_same(monkeypatch, problem, plain):
    tours = []
    for work in (0, 25_000, 10**9):
        monkeypatch.setattr(tuning, "WALK_INTERPRETED", work)
        tours.append(heuristics.by_warnsdorff(problem, Settings(seed=3), plain).tour)
    require_tour(problem, tours[0])
    assert tours[0].tolist() == tours[1].tolist() == tours[2].tolist()


def test_the_rule_alone_often_finishes_a_path_and_the_plain_walk_does_not(monkeypatch):
    stuck = []
    monkeypatch.setattr(heuristics.walk, "nearest_free", lambda *_: stuck.append(1) or -1)
    monkeypatch.setattr(tuning, "MOST_WALKS", 1)

    def unrepaired(plain, seed):
        stuck.clear()
        heuristics.by_warnsdorff(Problem(Board((8, 8)), path=True), Settings(seed=seed), plain)
        return not stuck

    assert sum(unrepaired(False, seed) for seed in range(20)) >= 17
    assert not any(unrepaired(True, seed) for seed in range(20))


def test_a_short_walk_does_not_load_numba():
    code = (
        "import sys; from hamtour.constructive.heuristics import *; "
        "from hamtour.model.board import Board; "
        "outcome = by_warnsdorff(Problem(Board((100, 100))), Settings()); "
        "print(outcome.status, 'numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "found False\n"
