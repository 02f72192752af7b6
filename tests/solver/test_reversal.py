import itertools

import numpy as np
import pytest

import hamtour
from hamtour.model.graph import Graph
from hamtour.solver.unique import reversals


def moves(cycle):
    return frozenset(map(frozenset, zip(cycle, np.roll(cycle, 1), strict=True)))


@pytest.mark.parametrize("n", range(3, 9))
def test_a_complete_graph_has_one_reversal_for_each_pair_of_disjoint_edges(n):
    graph = Graph.from_edges(n, [*itertools.combinations(range(n), 2)])
    cycle = np.random.default_rng(n).permutation(n)
    others = [moves(other) for other in reversals(graph, cycle)]
    assert len(others) == len(set(others)) == n * (n - 3) // 2
    assert all(len(other) == n and len(other - moves(cycle)) == 2 for other in others)


@pytest.mark.parametrize(
    ("space", "words"),
    [
        ("60x60", {"path": True}),
        ("61x61", {"path": True, "start": (0, 0)}),
        ("150x150", {}),
        ("2^12", {"piece": "sqrt3"}),
    ],
)
def test_a_large_board_is_shown_a_second_tour_without_a_solver(space, words):
    answer = hamtour.solve(space, unique=True, timeout=120, **words)
    assert (answer.unique, answer.engine) == (False, "reversal")
    assert hamtour.check(answer).valid
