"""`solve --engine frontier`: dynamic programming alone, for graphs that are narrow.

Minimum degree elimination suits graphs that are narrow like a tree. If that does not finish, one
table sweeps the graph in the order that counting would use. A sweep that must drop rows can still
find a tour, so short tables are tried first, but only one that drops none can refute.
"""

from __future__ import annotations

from collections import deque

import numpy as np

from hamtour.evidence.certify import certify
from hamtour.graphs.ordering import drafts
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.solver.methods import unproved
from hamtour.solver.obstructions.search import find
from hamtour.solver.tables.eliminate import eliminate
from hamtour.solver.tables.pool import Closed, Pool, Table
from hamtour.solver.tables.search import MOST_ARCS
from hamtour.solver.task import Impossible, Task, cycle_of, task_of
from hamtour.tuning import TABLES_ROWS

ENGINE = "frontier"
WIDTH = 8
FIRST_ROWS = 2_000
GROWTH = 8
ALL_ROWS = 250_000_000  # in one sweep: about 2 GB of links back


def _sweep(pool: Pool, order: list[int], most: int) -> None:
    table: Table | None = None
    for v in order:
        for edge in [t for t in pool.at[v] if t is not table]:
            before, table = (
                table,
                edge if table is None else pool.merge(table, edge, most, cut=True),
            )
            if table is None or pool.rows > ALL_ROWS:
                raise Stopped(
                    "the graph is too wide for --engine frontier; try --engine auto", "too large"
                )
            if before is not None:
                before.rows = before.rows[:0].copy()  # only its links back are needed now


def _refuted(task: Task, hubs: list[int]) -> Pool:
    """The pool in which an exact join came out empty. Raises Closed if there is a tour."""
    pool = Pool(task)
    try:
        deque(eliminate(pool, WIDTH, TABLES_ROWS), maxlen=0)
    except Impossible:
        return pool
    order, most = drafts(task.graph, hubs=hubs)[0].order.tolist(), FIRST_ROWS
    while True:
        pool = Pool(task)
        try:
            _sweep(pool, order, most)
        except Impossible:
            if pool.exact:
                return pool
        most *= GROWTH


def search(problem: Problem, settings: Settings) -> Outcome:
    """Call it in a worker. Raises Stopped if the graph is too wide."""
    circuit = problem.circuit
    if circuit.graph.arcs > MOST_ARCS:
        raise Stopped(
            "the graph is too large for --engine frontier; try --engine auto", "too large"
        )
    try:
        task = task_of(circuit)
        hubs = np.flatnonzero(task.graph.degrees >= problem.n).tolist()
        pool = _refuted(task, hubs)
        if not problem.directed:
            return certify(problem, Outcome("none", ENGINE, witness=pool.proof()))
    except Closed as closed:
        return Outcome("found", ENGINE, tour=problem.tour_from(cycle_of(circuit, closed.cycle)))
    except Impossible:
        pass
    return find(problem) or unproved(ENGINE)
