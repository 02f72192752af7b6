import numpy as np
import pytest

from hamtour.constructive import heuristics, takefuji
from hamtour.evidence.tours import require_tour
from hamtour.model.board import Board
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem


def published_sweep(edges, states, outputs):
    """The rule as printed: count the active neurons at either end afresh for each update."""
    for k, ends in enumerate(edges):
        states[k] += 4 - sum(
            v for end in ends for e, v in zip(edges, outputs, strict=True) if end in e
        )
        if states[k] > 3:
            outputs[k] = 1
        elif states[k] < 0:
            outputs[k] = 0


def test_each_trial_of_a_batch_follows_the_published_rule():
    edges = Problem(Board((5, 6))).graph.edges
    first = np.random.default_rng(1).integers(0, 2, (len(edges), 37), dtype=np.int16)
    states, outputs, degrees = np.zeros_like(first), first.copy(), np.zeros((30, 37), np.int16)
    takefuji._add_degrees(edges, outputs, degrees)
    takefuji._sweep(edges, states, outputs, degrees, 12)
    for trial in (0, 17, 36):
        u, v = [0] * len(edges), first[:, trial].tolist()
        for _ in range(12):
            published_sweep(edges.tolist(), u, v)
        assert (states[:, trial].tolist(), outputs[:, trial].tolist()) == (u, v)


def test_a_settled_trial_is_a_cover_by_cycles():
    graph = Problem(Board((10, 10))).graph
    covers = [cover for covers in takefuji.Neurons(graph, [], 0).batch() for cover in covers]
    assert len(covers) > 64
    for moves in covers:
        assert sorted(moves.ravel()) == sorted([*range(100)] * 2)
        assert len({*map(tuple, moves)}) == 100 and all(graph.arc(*move) >= 0 for move in moves)


def test_the_network_alone_reaches_parberrys_26x26(monkeypatch):
    monkeypatch.setattr(heuristics, "joined", lambda *_: pytest.fail("cycles were joined"))
    problem = Problem(Board((26, 26)))
    require_tour(problem, heuristics.by_network(problem, Settings()).tour)


def test_joining_reaches_100x100():
    problem = Problem(Board((100, 100)))
    require_tour(problem, heuristics.by_network(problem, Settings(), join=True).tour)
