"""Join tables while that is cheap, and leave to SAT what remains."""

from __future__ import annotations

from hamtour import tuning
from hamtour.model.outcome import Json
from hamtour.solver.slices import Sliced
from hamtour.solver.tables.eliminate import eliminate
from hamtour.solver.tables.formula import choose
from hamtour.solver.tables.gadgets import with_gadgets
from hamtour.solver.tables.metropolis import proposals
from hamtour.solver.tables.pool import Closed, Pool, no_longer_than
from hamtour.solver.tables.pruning import prune
from hamtour.solver.tables.splitting import in_parts
from hamtour.solver.task import Finder, Impossible, Task


def _find_whole(task: Task, seed: int) -> Finder:
    try:
        pool, gadgets = yield from with_gadgets(task)
        yield from eliminate(pool, tuning.TABLES_WIDTH, tuning.TABLES_ROWS)
    except Closed as closed:
        return closed.cycle
    rows = tuning.TABLES_SAT_ROWS[seed % len(tuning.TABLES_SAT_ROWS)]
    tables = no_longer_than(pool.tables(), rows, gadgets)
    del pool
    return (yield from choose(tables, seed, proposals(tables, seed) if gadgets else ()))


def find(task: Task, seed: int) -> Finder:
    """Unless the graph is too large, this ends, given time, with a cycle or with Impossible."""
    task = prune(task)
    if task.graph.arcs > tuning.MOST_TABLES_ARCS:
        return None
    return (yield from in_parts(task, lambda part: _find_whole(prune(part), seed)))


def refute(task: Task) -> Sliced[Json | None]:
    """A proof by tables, if the graph is narrow enough and has no cycle."""
    if task.graph.arcs > tuning.MOST_TABLES_ARCS:
        return None
    pool = Pool(task)
    try:
        yield from eliminate(pool, tuning.TABLES_WIDTH, tuning.TABLES_ROWS)
    except Closed:
        return None
    except Impossible:
        return pool.proof()
    return None
