"""Gadgets: parts with a wide boundary that a tour can cover in only a few ways.

Elimination joins across such parts, because it sees only that they are wide. Their ports carry the
edges between them, and so the candidates are what is left without the edges that join two vertices
of high degree. Its table decides whether a candidate is a gadget.
"""

from __future__ import annotations

import numpy as np

from hamtour import tuning
from hamtour.graphs import sparse
from hamtour.model.graph import Graph
from hamtour.solver.slices import Sliced
from hamtour.solver.tables.pool import Pool, Table
from hamtour.solver.task import Task


def _candidates(graph: Graph, degree: int) -> list[set[int]]:
    """The small pieces between the edges whose ends both have this degree or more."""
    is_between = (graph.degrees[graph.edges] >= degree).all(axis=1)
    inside = Graph.from_edges(graph.n, graph.edges[~is_between])
    piece = sparse.components(inside)
    ports = np.bincount(piece[np.unique(graph.edges[is_between])], minlength=piece.max() + 1)
    chosen = np.flatnonzero(
        (ports > tuning.TABLES_WIDTH) & (np.bincount(piece) <= tuning.GADGET_VERTICES)
    )
    return [set(np.flatnonzero(piece == number).tolist()) for number in chosen]


def _joined(pool: Pool, part: set[int]) -> Table | None:
    *others, last = {t: None for v in sorted(part) for t in pool.at[v] if part >= {*t.boundary}}
    return pool.merge_all(
        last, sorted(others, key=lambda table: len(table.rows)), tuning.GADGET_ROWS
    )


def with_gadgets(task: Task) -> Sliced[tuple[Pool, set[Table]]]:
    """A pool, and the tables in it that are gadgets: none, unless they make up half the graph."""
    for degree in np.unique(task.graph.degrees)[1:4].tolist():
        parts = _candidates(task.graph, degree)
        if 2 * sum(map(len, parts)) < task.graph.n:
            continue
        pool, gadgets, pause = Pool(task), set[Table](), tuning.TABLES_SLICE
        for tried, part in enumerate(parts):
            table = _joined(pool, part)
            if table and len(table.rows) <= len(table.boundary):
                gadgets.add(table)
            if tried > 2 * len(gadgets) + 4:
                break
            if pool.work > pause:
                pause = pool.work + tuning.TABLES_SLICE
                yield
        if 2 * sum(table.inner + len(table.boundary) for table in gadgets) >= task.graph.n:
            return pool, gadgets
    return Pool(task), set()
