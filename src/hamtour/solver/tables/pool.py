"""Tables, and the pool of them that stands for a graph.

A *part* is a set of edges, and its *boundary* is the vertices that it shares with other parts. A
tour meets a part in disjoint paths that cover the part's inner vertices, and the rest of the graph
sees only which boundary vertices they use and which they join. A *table* lists the possibilities,
one row each, and keeps one way to realise each row. At first each edge is a part. Joining two
tables contracts a chain, replaces a gadget or a side of a small cut, or takes a step of dynamic
programming over a branch decomposition: here these are all one operation.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from hamtour.graphs.merging import cycles_of, successors_along
from hamtour.model.graph import Array
from hamtour.model.outcome import Json
from hamtour.solver.tables.join import CLOSED, FREE, WIDEST, join
from hamtour.solver.task import Impossible, Task

OPTIONAL = np.array([[1, 0], [FREE, FREE]], dtype=np.int8)  # an edge's row 0 takes it
FORCED = OPTIONAL[:1]
CALL = 2000  # what a join costs in Python, in pairs of rows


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


class Closed(Exception):
    """Some rows made a tour."""

    def __init__(self, choices: Iterable[tuple[Table, int]]) -> None:
        self.cycle = cycle_through(choices)


def cycle_through(choices: Iterable[tuple[Table, int]]) -> Array:
    """The tour that these rows of these tables make."""
    ends = np.array([edge for table, row in choices for edge in table.edges(row)]).reshape(-1)
    links = ends[np.argsort(ends, kind="stable") ^ 1].reshape(-1, 2).tolist()
    return np.array(cycles_of(successors_along([pair[::-1] for pair in links]))[0])


class Pool:
    """Tables whose parts hold each edge once."""

    def __init__(self, task: Task) -> None:
        if task.graph.degrees.min() < 2:
            raise Impossible
        self.n = n = task.graph.n
        self.at: list[dict[Table, None]] = [{} for _ in range(n)]  # ordered, to be reproducible
        self.work = self.rows = 0  # pairs tried and rows made, so far
        self.exact = True  # no join was cut short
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

    def proof(self) -> Json:
        """The witness that the checker replays. It holds once an exact join has been empty."""
        return {"evidence": "proof", "kind": "tables", "joins": self._joins}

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
        holds a tour, and Impossible if it is empty.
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
        self.exact &= count < most
        self._joins.append([self._numbers[left], self._numbers[right]])
        if count == 0:
            raise Impossible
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
