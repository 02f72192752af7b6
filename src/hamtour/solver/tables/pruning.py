"""Drop the edges that no cover by cycles uses, and force those that every cover uses.

A cover, taken in both directions, is a flow that sends two units out of each vertex and two into
it. Given one such flow, an arc has another value in some other exactly when it lies on a cycle of
the residual graph (Dulmage and Mendelsohn; Régin's filter for "all different"). This includes all
that follows from vertices of degree 2, and also the counting that clause learning is poor at.
"""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from hamtour.graphs import sparse
from hamtour.model.graph import Graph
from hamtour.solver.task import Impossible, Task


def prune(task: Task) -> Task:
    """An equivalent task. Costs one maximum flow."""
    graph, n = task.graph, task.graph.n
    forced = np.array(sorted(task.forced), dtype=np.int64).reshape(-1, 2)
    need = 2 - np.bincount(forced.reshape(-1), minlength=n)
    rest = graph.without(sorted(task.forced))
    if not need.any():
        return Task(Graph.from_edges(n, forced), task.forced)
    if not rest.arcs:
        raise Impossible
    tails, heads = rest.tails, rest.heads + n
    _, flow = sparse.transport(rest, need.astype(np.int32))
    if flow.flow_value < need.sum():
        raise Impossible
    used = flow.flow[tails, heads] > 0
    ends = np.where(used, heads, tails), np.where(used, tails, heads)
    residual = csr_array((np.ones(rest.arcs, dtype=np.int8), ends), shape=(2 * n, 2 * n))
    _, component = connected_components(residual, connection="strong")
    free = component[tails] == component[heads]
    pairs = np.column_stack([rest.tails, rest.heads])
    settled = pairs[used & ~free & (rest.tails < rest.heads)]
    return Task(
        Graph.from_edges(n, np.concatenate([pairs[used | free], forced])),
        task.forced | {(a, b) for a, b in settled.tolist()},
    )
