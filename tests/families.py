"""Graphs whose Hamiltonicity is known, with their vertices renumbered at random."""

import networkx as nx
import numpy as np

from hamtour.constraints import constrained
from hamtour.model.graph import Graph, Network
from hamtour.model.piece import KNIGHT
from hamtour.model.problem import Problem


def posed(space, piece=KNIGHT, path=False, **constraints):
    return constrained(Problem(space, piece, path), **constraints)


def problem_of(graph, seed=0, **constraints):
    n = len(graph)
    names = dict(zip(graph, np.random.default_rng(seed).permutation(n).tolist(), strict=True))
    edges = [(names[a], names[b]) for a, b in graph.edges]
    network = Network(Graph.from_edges(n, edges, graph.is_directed()), range(n))
    return posed(network, **constraints)


def petersen(n):
    """GP(n, 2), which has a cycle unless n is 5 mod 6."""
    pairs = ((("o", i), ("o", (i + 1) % n), ("i", i), ("i", (i + 2) % n)) for i in range(n))
    return nx.Graph(edge for a, b, c, d in pairs for edge in ((a, b), (a, c), (c, d)))


def flower(n):
    """The flower snark, which has no cycle when n is odd."""
    graph = nx.Graph(((0, i), (j, i)) for i in range(n) for j in (1, 2, 3))
    nx.add_cycle(graph, [(1, i) for i in range(n)])
    nx.add_cycle(graph, [(j, i) for j in (2, 3) for i in range(n)])
    return graph


def planted(n, extra, seed, directed=False):
    """A cycle hidden among `extra` random edges."""
    graph = nx.gnm_random_graph(n, extra, seed, directed)
    nx.add_cycle(graph, range(n))
    return graph


def finish(generator):
    """What a generator returns."""
    try:
        while True:
            next(generator)
    except StopIteration as end:
        return end.value
