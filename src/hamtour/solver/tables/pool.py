"""Tables, and the pool of them that stands for a graph.

A *part* is a set of edges, and its *boundary* is the vertices that it shares with other parts. A
tour meets a part in disjoint paths that cover the part's inner vertices, and the rest of the graph
sees only which boundary vertices they use and which they join. A *table* lists the possibilities,
one row each, and keeps one way to realise each row. At first each edge is a part. Joining two
tables contracts a chain, replaces a gadget or a side of a small cut, or takes a step of dynamic
programming over a branch decomposition: here these are all one operation.
"""

from __future__ import annotations

import heapq
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from hamtour import tuning
from hamtour.graphs.merging import cycles_in
from hamtour.model.graph import Array
from hamtour.solver.slices import Sliced
from hamtour.solver.tables.join import CLOSED, FREE, WIDEST, join
from hamtour.solver.task import Finder, Impossible, Task

OPTIONAL = np.array([[1, 0], [FREE, FREE]], dtype=np.int8)  # an edge's row 0 takes it
FORCED = OPTIONAL[:1]
CALL = 2000  # what a join costs in Python, in pairs of rows
HUB = 40  # tables at a vertex that is too busy to be searched for ones to take in


@dataclass(eq=False, slots=True)
class Table:
    boundary: tuple[int, ...]
    rows: Array
    low: Sequence[int]  # the least degree that a row gives each boundary vertex
    high: Sequence[int]
    inner: int = 0  # how many vertices belong to this part alone
    halves: tuple[Table, Table] | None = None
    parents: Array | None = None  # for each row, the rows of the halves that made it

    @property
    def is_optional_edge(self) -> bool:
        return self.rows is OPTIONAL

    def edges(self, row: int) -> Iterator[tuple[int, ...]]:
        """The edges that realise a row."""
        stack = [(self, row)]
        while stack:
            table, row = stack.pop()
            if table.halves is not None and table.parents is not None:
                stack.extend(zip(table.halves, table.parents[row].tolist(), strict=True))
            elif row == 0:
                yield table.boundary


Row: TypeAlias = tuple[Table, int]


class Closed(Exception):
    """Some rows made a tour."""

    def __init__(self, choices: Iterable[Row]) -> None:
        edges = [edge for table, row in choices for edge in table.edges(row)]
        self.cycle = np.array(cycles_in(np.array(edges), directed=False)[0])


class Pool:
    """Tables whose parts hold each edge once."""

    def __init__(self, task: Task) -> None:
        if task.graph.degrees.min() < 2:
            raise Impossible
        self.n = n = task.graph.n
        self.at: list[dict[Table, None]] = [{} for _ in range(n)]  # ordered, to be reproducible
        self.work = self.rows = 0  # pairs tried and rows made, so far
        self._is_exact = True  # no join was cut short
        self._joins: list[list[int]] = []  # by number: the first tables, then each one made
        self._numbers: dict[Table, int] = {}
        self._low, self._high = [0] * n, [0] * n  # sums over the tables at each vertex
        self._rows = np.empty(0, dtype=np.int8)
        self._parents = np.empty((0, 2), dtype=np.int32)
        for a, b in task.graph.edges.tolist():
            forced = (a, b) in task.forced
            self._put(Table((a, b), FORCED if forced else OPTIONAL, (forced, forced), (1, 1)))

    def tables(self) -> list[Table]:
        return list({table: None for tables in self.at for table in tables})

    def _put(self, table: Table) -> None:
        self._numbers.setdefault(table, len(self._numbers))
        for v, low, high in zip(table.boundary, table.low, table.high, strict=True):
            self.at[v][table] = None
            self._low[v] += low
            self._high[v] += high

    def _take(self, table: Table) -> None:
        for v, low, high in zip(table.boundary, table.low, table.high, strict=True):
            del self.at[v][table]
            self._low[v] -= low
            self._high[v] -= high

    def merge(self, left: Table, right: Table, most: int, cut: bool = False) -> Table | None:
        """Replace two tables by their join, unless it has `most` rows or more.

        With `cut`, such a join is cut short instead, and may lose tours. Raises Closed if the join
        holds a tour, and Impossible if it is empty: with a proof, unless some join was cut short.
        """
        self._take(left)
        self._take(right)
        table = self._join(left, right, most, cut)
        for kept in (table,) if table else (left, right):
            self._put(kept)
        return table

    def merge_all(self, first: Table, others: Iterable[Table], most: int) -> Table | None:
        """Merge each in turn, always the earliest of those that add the fewest vertices."""
        waiting = list(others)
        table: Table | None = first
        while waiting and table:
            have = set(table.boundary)
            nearest = min(waiting, key=lambda other: len(set(other.boundary) - have))
            waiting.remove(nearest)
            table = self.merge(table, nearest, most)
        return table

    def _join(self, left: Table, right: Table, most: int, cut: bool) -> Table | None:
        columns = left.boundary + right.boundary
        both = dict.fromkeys(columns)
        boundary = [v for v in both if self.at[v]]
        vertices = boundary + [v for v in both if not self.at[v]]
        size, width = len(vertices), len(boundary)
        if size > WIDEST or len(left.rows) * len(right.rows) > 4096 * most:
            return None
        if len(self._parents) < most:
            self._rows = np.empty(most * WIDEST, dtype=np.int8)
            self._parents = np.empty((most, 2), dtype=np.int32)
        # What the other tables can give a vertex bounds what these two must.
        least = [2 - self._high[v] for v in vertices]
        greatest = [2 - self._low[v] for v in vertices]
        plan = np.array([size, *least, *greatest, *map(vertices.index, columns)])
        rows = self._rows[: most * width].reshape(most, width)
        touched = left.inner + right.inner + size
        count, tried = join(left.rows, right.rows, plan, touched == self.n, rows, self._parents)
        self.work += tried + CALL
        if count == CLOSED:
            raise Closed(zip((left, right), self._parents[0].tolist(), strict=True))
        if count == most and not cut:
            return None
        self.rows += count
        self._is_exact &= count < most
        self._joins.append([self._numbers[left], self._numbers[right]])
        if count == 0:
            proof = {"evidence": "proof", "kind": "tables", "joins": self._joins}
            raise Impossible(proof if self._is_exact else None)
        bounds = plan.tolist()
        return Table(
            tuple(boundary),
            rows[:count].copy(),
            bounds[1 : 1 + width],
            bounds[1 + size : 1 + size + width],
            touched - width,
            (left, right),
            self._parents[:count].copy(),
        )


def no_longer_than(tables: Iterable[Table], rows: int, kept: Container[Table] = ()) -> list[Table]:
    """Undo joins until no table but the `kept` has more than this many rows."""
    short, stack = [], list(tables)
    while stack:
        table = stack.pop()
        if table.halves is None or len(table.rows) <= rows or table in kept:
            short.append(table)
        else:
            stack.extend(table.halves)
    return short


# Choose which tables to join: eliminate the vertex with the fewest neighbours, again and again.
#
# To eliminate a vertex is to join all the tables at it, after which its neighbours are neighbours
# of each other. The order is the classic minimum degree heuristic for tree decompositions, with
# ties to the least fill, and then to the vertex touched last, so that a few tables sweep through
# the graph.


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


def by_elimination(task: Task, width: int = tuning.TABLES_WIDTH) -> Finder:
    """Elimination alone, which needs neither SciPy nor SAT. It gives up on a wide graph."""
    try:
        yield from eliminate(Pool(task), width, tuning.TABLES_ROWS)
    except Closed as closed:
        return closed.cycle
    return None
