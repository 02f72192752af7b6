import networkx as nx
import numpy as np
import pytest

from hamtour.graphs import ordering
from hamtour.model.graph import Graph
from hamtour.questions.reading import read_problem


def shuffled(graph, seed=1):
    return Graph.from_edges(graph.n, np.random.default_rng(seed).permutation(graph.n)[graph.edges])


def by_definition(graph, order):
    for done in range(1, graph.n + 1):
        finished = set(order[:done].tolist())
        seen = [(len(finished & {*graph.neighbours[v]}), graph.degrees[v]) for v in order[done:]]
        weights = [ordering.WEIGHTS[min(p, 7), min(degree - p, 7)] for p, degree in seen if p]
        yield sum(weights), len(weights)


def test_the_profile_follows_its_definition():
    graph = read_problem(nx.gnp_random_graph(30, 0.3, 1), {}).graph
    order = np.random.default_rng(0).permutation(graph.n)
    assert np.allclose(np.transpose(ordering.profile(graph, order)), [*by_definition(graph, order)])


def test_annealing_keeps_its_costs_true_and_matches_its_interpreted_twin():
    graph = read_problem("5x9", {}).graph
    start = np.random.default_rng(0).permutation(graph.n)
    chance = np.random.default_rng(1).random((150, 2))
    orders = []
    for anneal in (ordering.anneal, ordering.anneal.py_func):
        order, costs = start.copy(), np.exp2(ordering.profile(graph, start)[0])
        anneal(graph.indptr, graph.heads, np.exp2(ordering.WEIGHTS), order, costs, chance)
        assert np.allclose(np.log2(costs), ordering.profile(graph, order)[0], atol=1e-6)
        orders.append(order.tolist())
    assert orders[0] == orders[1]
    assert ordering.judge(graph, order).bits < ordering.judge(graph, start).bits - 5


@pytest.mark.parametrize(
    ("size", "piece"), [("10x6", "knight"), ("200x5", "knight"), ("14x14", "wazir")]
)
def test_shuffled_labels_cost_no_more_than_reading_along_the_short_side(size, piece):
    graph = read_problem(size, {"piece": piece}).graph
    natural = ordering.judge(graph, np.arange(graph.n))
    found = ordering.narrow_order(shuffled(graph), effort=0.2)
    assert sorted(found.order.tolist()) == list(range(graph.n))
    assert found.bits < natural.bits + 0.5


def test_graphs_in_pieces_and_without_edges_are_ordered():
    for graph in (Graph.from_edges(5, []), Graph.from_edges(7, [(0, 1), (1, 2), (4, 5)])):
        assert sorted(ordering.narrow_order(graph).order.tolist()) == list(range(graph.n))
