"""Tours in batches, one to a row: made from sets of edges, and reversed."""

from __future__ import annotations

import numpy as np

from hamtour.counting.multigraph import Multigraph
from hamtour.model.graph import Array
from hamtour.model.problem import Problem


def from_edges(problem: Problem, graph: Multigraph, cycles: Array) -> Array:
    """The tours that these cycles of `graph` stand for, each written from its proper first cell.

    On a cycle, the next vertex is the sum of this one's two neighbours less the one before.
    """
    size, rows = problem.circuit.graph.n, np.arange(len(cycles))
    starts = rows * (size + 1) + 1  # each row has a spare place in front, for the padding
    tails, heads = (
        graph.lifts[..., end].take(cycles, axis=0).reshape(len(rows), -1) + starts[:, None]
        for end in (0, 1)
    )
    sums = np.bincount(tails.reshape(-1), heads.reshape(-1), len(rows) * (size + 1))
    directed = problem.circuit.graph.directed
    if not directed:
        sums += np.bincount(heads.reshape(-1), tails.reshape(-1), len(sums))
    around = sums.astype(np.int64)

    anchor = next(v for v in (problem.circuit.hub, problem.start, problem.end, 0) if v is not None)
    before = starts + anchor
    if directed:
        here = around[before]
    elif problem.path and problem.start is not None:
        here = starts + problem.start
    elif problem.end is not None and problem.end != anchor:
        here = around[before] - (starts + problem.end)
    else:
        at = ((tails == before[:, None]) | (heads == before[:, None])).argmax(axis=1)
        here = tails[rows, at] + heads[rows, at] - before
        here = np.minimum(here, around[before] - here)
    walk = np.empty((size, len(rows)), np.int64)
    for step in range(size):
        walk[step] = here
        before, here = here, around[here] if directed else around[here] - before
    ends_there = problem.path or (problem.start is None and problem.end is not None)
    walk = walk[: problem.n] if ends_there else np.roll(walk, 1, axis=0)
    return np.ascontiguousarray((walk - starts).T, dtype=np.int32)


def reversed_tours(problem: Problem, tours: Array) -> Array:
    """Each tour walked backwards, for a reversible problem. Numbered cells keep their steps."""
    if problem.path:
        return tours[:, ::-1]
    step = next(iter(problem.steps.values()), 1)
    return tours[:, (2 * (step - 1) - np.arange(problem.n)) % problem.n]
