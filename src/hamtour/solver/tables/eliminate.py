"""Choose which tables to join: eliminate the vertex with the fewest neighbours, again and again.

To eliminate a vertex is to join all the tables at it, after which its neighbours are neighbours of
each other. The order is the classic minimum degree heuristic for tree decompositions, with ties to
the least fill, and then to the vertex touched last, so that a few tables sweep through the graph.
"""

from __future__ import annotations

import heapq

from hamtour import tuning
from hamtour.solver.slices import Sliced
from hamtour.solver.tables.pool import Closed, Pool, Table
from hamtour.solver.task import Finder, Task

HUB = 40  # tables at a vertex that is too busy to be searched for ones to take in


def _gather(pool: Pool, vertex: int, around: set[int], most: int) -> Table | None:
    """Join the tables at a vertex, and those that lie among its neighbours."""
    among = (t for w in around if len(pool.at[w]) < HUB for t in pool.at[w])
    waiting = list(pool.at[vertex] | {t: None for t in among if around.issuperset(t.boundary)})
    waiting.sort(key=lambda table: -len(table.rows))
    return pool.merge_all(waiting[0], waiting[1:], most)


def eliminate(pool: Pool, width: int, most: int) -> Sliced[None]:
    """Eliminate vertices of at most `width` neighbours, into tables of under `most` rows."""
    around = [{w for t in tables for w in t.boundary} - {v} for v, tables in enumerate(pool.at)]

    def rank(v: int) -> tuple[int, int]:
        near = around[v]
        return len(near), -sum(len(near & around[w]) for w in near)

    heap = [(rank(v), 0, v) for v in range(pool.n) if 0 < len(around[v]) <= width]
    heapq.heapify(heap)
    latest = [0] * pool.n
    step = overflows = 0
    pause = pool.work + tuning.TABLES_SLICE
    while heap and overflows < tuning.TABLES_OVERFLOWS and pool.rows < tuning.TABLES_ALL_ROWS:
        _, pushed, vertex = heapq.heappop(heap)
        if pushed != latest[vertex] or not pool.at[vertex]:
            continue
        touched = around[vertex] | {vertex}
        table = _gather(pool, vertex, around[vertex], most)
        overflows += table is None
        for v in touched:
            if not pool.at[v]:
                for w in around[v]:
                    around[w].discard(v)
                around[v] = set()
        if table:
            step -= 1
            for v in table.boundary:
                around[v].update(table.boundary)
                around[v].discard(v)
                latest[v] = step
            for v in table.boundary:
                if len(around[v]) <= width:
                    heapq.heappush(heap, (rank(v), step, v))
        if pool.work >= pause:
            pause = pool.work + tuning.TABLES_SLICE
            yield


def find_if_narrow(task: Task, seed: int) -> Finder:
    """Elimination alone, which needs neither SciPy nor SAT. It gives up on a wide graph."""
    try:
        yield from eliminate(Pool(task), tuning.TABLES_WIDTH, tuning.TABLES_ROWS)
    except Closed as closed:
        return closed.cycle
    return None
