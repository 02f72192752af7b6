"""A proof by tables: join parts of the graph until no tour can pass through one of them.

A part is a set of edges. A tour meets it in disjoint paths, of which the other parts see only the
vertices that they share with it. A *row* maps each such vertex that the paths touch to the other
end of its path, or to itself if a path passes through. A part's table has every tour's row.
"""

from collections import Counter, defaultdict
from typing import Any

from .. import sentences as say
from ..fields import need, pairs
from ..limits import TooLarge
from ..statement import Statement

Row = dict[int, int]

MOST_PAIRS = 20_000_000


def degree(row: Row, v: int) -> int:
    if v not in row:
        return 0
    return 2 if row[v] == v else 1


def overlay(first: Row, second: Row) -> tuple[Row, int]:
    """The row of both sets of paths, whose degrees must fit, and how many cycles they close."""
    row, cycles = dict(first), 0
    for a, b in second.items():
        if a == b:
            row[a] = a
        elif a < b:
            x, y = row.get(a, a), row.get(b, b)
            row[a], row[b] = a, b
            if x == b:
                cycles += 1
            else:
                row[x], row[y] = y, x
    return row, cycles


class Table:
    def __init__(self, shared: set[int], rows: list[Row], inner: int) -> None:
        self.rows, self.inner = rows, inner  # `inner` vertices are in no other part
        self.least = {v: min((degree(row, v) for row in rows), default=0) for v in shared}
        self.most = {v: max((degree(row, v) for row in rows), default=0) for v in shared}

    def by_degrees(self, vertices: list[int]) -> dict[tuple[int, ...], list[Row]]:
        groups = defaultdict(list)
        for row in self.rows:
            groups[tuple(degree(row, v) for v in vertices)].append(row)
        return groups


class Parts:
    """For each vertex: how many parts have it, and the least and most degree that they give it."""

    def __init__(self, size: int) -> None:
        self.size, self.room = size, MOST_PAIRS
        self.count, self.least, self.most = Counter[int](), Counter[int](), Counter[int]()

    def enter(self, table: Table, sign: int) -> None:
        for v in table.least:
            self.count[v] += sign
            self.least[v] += sign * table.least[v]
            self.most[v] += sign * table.most[v]

    def fits(self, v: int, given: int) -> bool:
        return given + self.least[v] <= 2 <= given + self.most[v]

    def join(self, left: Table, right: Table) -> Table:
        self.enter(left, -1)
        self.enter(right, -1)
        both, common = {*left.least, *right.least}, [v for v in left.least if v in right.least]
        shared = {v for v in both if self.count[v]}
        touched, rows = left.inner + right.inner + len(both), set()
        groups = right.by_degrees(common)
        for ours, firsts in left.by_degrees(common).items():
            for theirs, seconds in groups.items():
                fit = all(self.fits(v, x + y) for v, x, y in zip(common, ours, theirs, strict=True))
                self.room -= len(firsts) * len(seconds) if fit else 1
                if self.room < 0:
                    raise TooLarge(f"the tables make over {MOST_PAIRS:,} pairs of rows")
                if not fit:
                    continue
                for row, cycles in (overlay(a, b) for a in firsts for b in seconds):
                    if cycles == 1 and touched == self.size:
                        need(any(row.get(v) != v for v in both), "the tables hold a tour")
                    if not cycles and all(self.fits(v, degree(row, v)) for v in both):
                        rows.add(frozenset(item for item in row.items() if item[0] in shared))
        table = Table(shared, [dict(row) for row in rows], touched - len(shared))
        self.enter(table, 1)
        return table


def check(problem: Statement, fields: dict[str, Any]) -> str:
    """The first tables are the edges, in sorted order. Each join's table takes the next number."""
    need(not problem.directed and problem.size >= 3, "tables do not suit this graph")
    need(fields.get("joins"), "the proof has no join")
    edges = sorted((a, b) for a in problem.vertices() for b in problem.out(a) if a < b)
    must = {(min(move), max(move)) for move in problem.must}
    parts, tables = Parts(problem.size), {}
    for number, (a, b) in enumerate(edges):
        rows = [{a: b, b: a}] if (a, b) in must else [{a: b, b: a}, {}]
        tables[number] = Table({a, b}, rows, 0)
        parts.enter(tables[number], 1)
    joins = pairs(fields.get("joins"), "the joins", 0, 2 * len(edges))
    for place, (i, j) in enumerate(joins, 1):
        need(
            i != j and i in tables and j in tables, f"join {place} names a table that is not there"
        )
        tables[len(edges) + place - 1] = parts.join(tables.pop(i), tables.pop(j))
    need(not all(table.rows for table in tables.values()), "every table has a row")
    return say.by_tables(problem, len(joins))
