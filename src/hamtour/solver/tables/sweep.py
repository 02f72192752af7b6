"""`solve --engine frontier`: dynamic programming alone, for graphs that are narrow.

Minimum degree elimination suits graphs that are narrow like a tree. If that does not finish, one
table sweeps the graph in the order that counting would use. A sweep that must drop rows can still
find a tour, so short tables are tried first, but only one that drops none can refute.
"""

from __future__ import annotations

import numpy as np

from hamtour import tuning
from hamtour.evidence.certify import certify
from hamtour.graphs.ordering import drafts
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.solver.obstructions.search import find
from hamtour.solver.slices import finish
from hamtour.solver.tables.eliminate import eliminate
from hamtour.solver.tables.pool import Closed, Pool, Table
from hamtour.solver.task import Impossible, Task, cycle_of, task_of, unproved

ENGINE = "frontier"


def _sweep(pool: Pool, order: list[int], most: int) -> None:
    table: Table | None = None
    for v in order:
        for edge in [t for t in pool.at[v] if t is not table]:
            before = table
            table = edge if before is None else pool.merge(before, edge, most, cut=True)
            if table is None or pool.rows > tuning.SWEEP_ALL_ROWS:
                raise Stopped(
                    "the graph is too wide for --engine frontier; try --engine auto", "too large"
                )
            if before is not None:
                before.rows = before.rows[:0].copy()  # only its links back are needed now


def _refuted(task: Task, hubs: list[int]) -> Pool:
    """The pool in which an exact join came out empty. Raises Closed if there is a tour."""
    pool = Pool(task)
    try:
        finish(eliminate(pool, tuning.SWEEP_WIDTH, tuning.TABLES_ROWS))
    except Impossible:
        return pool
    order, most = drafts(task.graph, hubs=hubs)[0].order.tolist(), tuning.SWEEP_FIRST_ROWS
    while True:
        pool = Pool(task)
        try:
            _sweep(pool, order, most)
        except Impossible:
            if pool.exact:
                return pool
        most *= tuning.SWEEP_GROWTH


def search(problem: Problem, settings: Settings) -> Outcome:
    """Call it in a worker. Raises Stopped if the graph is too wide."""
    circuit = problem.circuit
    if circuit.graph.arcs > tuning.MOST_TABLES_ARCS:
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
