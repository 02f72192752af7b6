"""No cover by cycles: a maximum flow falls short, and its cut violates Hall's condition."""

from __future__ import annotations

import numpy as np
from scipy.sparse.csgraph import breadth_first_order

from hamtour.graphs import sparse
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Json
from hamtour.model.problem import Circuit, Problem
from hamtour.solver.obstructions.witness import witness


def _open_moves(circuit: Circuit) -> tuple[Graph, Array]:
    """The moves still to choose from, and how many of them each vertex needs."""
    graph = circuit.graph
    if graph.directed:
        keep = np.ones(graph.arcs, dtype=bool)
        after, before = dict(circuit.forced), {b: a for a, b in circuit.forced}
        for only, near, far in (
            (after, graph.tails, graph.heads),
            (before, graph.heads, graph.tails),
        ):
            allowed = np.full(graph.n, -1)
            allowed[list(only)] = list(only.values())
            keep &= (allowed[near] < 0) | (allowed[near] == far)
        return graph.keeping(keep), np.ones(graph.n, dtype=np.int32)
    forced = sorted({(min(move), max(move)) for move in circuit.forced})
    used = np.bincount(np.array(forced, dtype=np.int64).reshape(-1), minlength=graph.n)
    return graph.without(forced), np.maximum(0, 2 - used).astype(np.int32)


def hall(problem: Problem) -> Json | None:
    """The vertices that compete for moves with one whose need the flow cannot meet."""
    graph, needs = _open_moves(problem.circuit)
    n = graph.n
    network, flow = sparse.transport(graph, needs)
    source = 2 * n
    if flow.flow_value == needs.sum():
        return None
    residual = (network - flow.flow) > 0
    starved = int(residual[[source]].indices.min())
    reached = breadth_first_order(residual[:source, :source], starved, return_predecessors=False)
    return witness("hall", reached[reached < n])
