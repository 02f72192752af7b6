"""What both heuristics promise, in each variant."""

import time
from functools import partial

import brute
import numpy as np
import pytest
from families import posed
from hypothesis import given, settings
from hypothesis import strategies as st

from hamtour import tuning
from hamtour.constructive import heuristics
from hamtour.evidence.tours import require_tour
from hamtour.model.board import Board
from hamtour.model.graph import Graph, Network
from hamtour.model.outcome import Settings
from hamtour.model.piece import NAMED, Piece

VARIANTS = {
    "warnsdorff": partial(heuristics.by_warnsdorff, at_random=False),
    "plain": partial(heuristics.by_warnsdorff, at_random=True),
    "neural": partial(heuristics.by_network, join=False),
    "join": partial(heuristics.by_network, join=True),
}
each_variant = pytest.mark.parametrize("search", VARIANTS.values(), ids=VARIANTS)


@pytest.fixture(autouse=True)
def short_effort(monkeypatch):
    monkeypatch.setattr(tuning, "MOST_WALKS", 10)
    monkeypatch.setattr(tuning, "NEURAL_EFFORT_A_NEURON", 500_000)
    monkeypatch.setattr(tuning, "NEURAL_SETTLED", 500)
    monkeypatch.setattr(tuning, "NEURAL_JOINED", 50)


@st.composite
def small_problems(draw):
    n, directed = draw(st.integers(1, 6)), draw(st.booleans())
    vertex = st.integers(0, n - 1)
    missing = draw(st.sets(st.tuples(vertex, vertex), max_size=3 * n))
    pairs = [(a, b) for a in range(n) for b in range(n) if a < b or (directed and a > b)]
    graph = Graph.from_edges(n, [pair for pair in pairs if pair not in missing], directed)
    return posed(
        Network(graph, range(n)),
        path=draw(st.booleans()),
        start=draw(st.none() | vertex),
        end=draw(st.none() | vertex),
        require=tuple(draw(st.lists(st.sampled_from(pairs), max_size=3))) if pairs else (),
    )


@each_variant
@settings(max_examples=100)
@given(problem=small_problems())
def test_small_graphs_against_brute_force(search, problem):
    outcome, tours = search(problem, Settings()), set(brute.walks(problem, problem.n))
    assert outcome.status == ("found" if tours else "unknown")
    assert not tours or tuple(outcome.tour.tolist()) in tours


@each_variant
@pytest.mark.parametrize(
    "problem",
    [
        posed(Board((8, 8)), start=20, end=35),
        posed(Board((8, 8)), path=True, start=20),
        posed(Board((7, 7)), path=True, end=24),
        posed(Board((7, 7)), path=True, start=0, end=48),
        posed(Board((8, 8)), require=((27, 37), (37, 20), (9, 26)), forbid=((28, 34),)),
        posed(Board((4, 9)), path=True),
        posed(Board((7, 7), np.arange(49) != 24)),
        posed(Board((5, 5), wrap=(0, 1))),
        posed(Board((4, 4, 4))),
        posed(Board((6, 6)), Piece("king", NAMED["king"])),
        posed(Board((2,) * 5), Piece("sqrt3", lengths=(3,))),
    ],
)
def test_boards_pieces_and_constraints(search, problem):
    require_tour(problem, search(problem, Settings()).tour)


@each_variant
def test_a_cycle_whose_every_move_is_required(search):
    ring = tuple((v, (v + 1) % 5) for v in range(5))
    problem = posed(Network(Graph.from_edges(5, [*ring, (0, 2)]), range(5)), require=ring)
    require_tour(problem, search(problem, Settings()).tour)


@each_variant
def test_the_seed_decides_the_tour(search):
    problem = posed(Board((10, 10)))
    seeds = [0, 1, 2**32, 2**64 - 1]
    tours = [tuple(search(problem, Settings(seed=seed)).tour) for seed in seeds * 2]
    assert tours[:4] == tours[4:]
    assert len(set(tours)) == 4


@each_variant
@pytest.mark.parametrize("shape", [(3, 3), (4, 4), (5, 5), (3, 8)])
def test_giving_up_is_unknown(search, shape):
    outcome = search(posed(Board(shape)), Settings())
    assert (outcome.status, outcome.tour, outcome.evidence) == ("unknown", None, None)
    assert "--engine auto" in outcome.reason


@each_variant
def test_with_a_time_limit_it_tries_until_then(search):
    limited = Settings(deadline=time.monotonic() + 0.2)
    assert search(posed(Board((4, 4))), limited).status == "unknown"
    assert limited.seconds_left <= 0
