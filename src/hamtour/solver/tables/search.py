"""Join tables while that is cheap, and leave to SAT what remains."""

from __future__ import annotations

import contextlib

import numpy as np

from hamtour import tuning
from hamtour.graphs.ordering import drafts
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.solver.obstructions import search as obstructions
from hamtour.solver.slices import finish, first_of
from hamtour.solver.tables.formula import choose
from hamtour.solver.tables.metropolis import proposals
from hamtour.solver.tables.pool import (
    Closed,
    Pool,
    Table,
    by_elimination,
    eliminate,
    no_longer_than,
)
from hamtour.solver.tables.reductions import in_parts, with_gadgets
from hamtour.solver.tables.turning import turns
from hamtour.solver.task import Finder, Impossible, Task, answer


def _turned(tables: list[Table], seed: int) -> Finder:
    """A tour that a symmetry keeps. A small quotient is soon solved, or soon shown to have none."""
    for turn in turns(tables):
        with contextlib.suppress(Impossible):
            return (yield from choose(tables, seed, turn.proposals(seed), turn.orbits.values()))
    return None


def _find_whole(task: Task, seed: int) -> Finder:
    try:
        pool, gadgets = yield from with_gadgets(task)
        needs_help = len(gadgets) > tuning.FEW_GADGETS
        may_turn = needs_help and len(gadgets) <= tuning.MOST_TURNED_GADGETS
        uneliminated = pool.tables() if may_turn else []
        yield from eliminate(pool, tuning.TABLES_WIDTH, tuning.TABLES_ROWS)
    except Closed as closed:
        return closed.cycle
    rows = tuning.TABLES_SAT_ROWS[seed % len(tuning.TABLES_SAT_ROWS)]
    tables = no_longer_than(pool.tables(), rows, gadgets)
    del pool
    runs = {choose(tables, seed, proposals(tables, seed) if needs_help else ()): 1}
    if uneliminated:
        runs[_turned(uneliminated, seed)] = tuning.TURN_SLICES
    return (yield from first_of(runs))


def find(task: Task, seed: int) -> Finder:
    """Unless the graph is too large, this ends, given time, with a cycle or with Impossible."""
    if task.graph.arcs > tuning.MOST_TABLES_ARCS:
        return None
    try:
        return (yield from in_parts(task, lambda part: _find_whole(part, seed)))
    except Impossible:
        raise Impossible from None  # a proof may be about one part only


# `solve --engine frontier`: dynamic programming alone, for graphs that are narrow.
#
# Minimum degree elimination suits graphs that are narrow like a tree. If that does not finish, one
# table sweeps the graph in the order that counting would use. A sweep that must drop rows can still
# find a tour, so short tables are tried first, but only one that drops none can refute.


def _too(what: str) -> Stopped:
    return Stopped(f"the graph is too {what} for --engine frontier; try --engine auto", "too large")


def _sweep(pool: Pool, order: list[int], most: int) -> None:
    table: Table | None = None
    for v in order:
        for edge in [t for t in pool.at[v] if t is not table]:
            before = table
            table = edge if before is None else pool.merge(before, edge, most, cut=True)
            if table is None or pool.rows > tuning.SWEEP_ALL_ROWS:
                raise _too("wide")
            if before is not None:
                before.rows = before.rows[:0].copy()  # only its links back are needed now


def _narrow(task: Task, cells: int) -> Finder:
    if (cycle := (yield from by_elimination(task, tuning.SWEEP_WIDTH))) is not None:
        return cycle
    hubs = np.flatnonzero(task.graph.degrees >= cells).tolist()
    order, most = drafts(task.graph, hubs=hubs)[0].order.tolist(), tuning.SWEEP_FIRST_ROWS
    while True:
        try:
            _sweep(Pool(task), order, most)
        except Closed as closed:
            return closed.cycle
        except Impossible as why:
            if why.proof:
                raise
        most *= tuning.SWEEP_GROWTH


def by_frontier(problem: Problem, settings: Settings) -> Outcome | None:
    """Call it in a worker. Raises Stopped if the graph is too wide."""
    if problem.circuit.graph.arcs > tuning.MOST_TABLES_ARCS:
        raise _too("large")
    outcome = finish(answer(problem, "frontier", lambda task: _narrow(task, problem.n)))
    if outcome and outcome.evidence == "solver":
        return obstructions.find(problem) or outcome
    return outcome
