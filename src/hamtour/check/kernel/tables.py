"""Tables of the ways through parts of a graph. They refute a problem, or count its tours.

A part is a set of edges. A tour meets it in disjoint paths, of which the other parts see only the
vertices that they share with it. A *row* maps each such vertex that the paths touch to the other
end of its path, or to itself if a path passes through. A part's table has every tour's row, and
with each row the number of sets of edges that make it.
"""

import itertools
import math
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from .reading import Json, Move, TooLarge, need, pairs
from .statement import Statement

Row = dict[int, int]
# A table holds a row as the degrees of its vertices, and then the mates of those of degree 1.
Rows = dict[tuple[int, ...], dict[tuple[int, ...], int]]
Group = list[tuple[dict[int, int], dict[tuple[int, ...], int]]]

MOST_PAIRS = 20_000_000  # of rows, in one join, and in a whole refutation
RECOUNTABLE = {"start", "end", "require", "forbid"}  # the closed graph says all that these do


class Limits(NamedTuple):
    pairs: int  # of rows, in all joins
    shared: float = math.inf  # vertices, of the two tables of a join
    degrees: float = math.inf  # in the rows of one table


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
    def __init__(self, shared: list[int], rows: Rows, inner: int) -> None:
        self.shared, self.rows = shared, rows  # `shared` is sorted
        self.inner = inner  # so many vertices are in no other part
        self.least = {v: min((row[i] for row in rows), default=0) for i, v in enumerate(shared)}
        self.most = {v: max((row[i] for row in rows), default=0) for i, v in enumerate(shared)}

    def by_degrees(self, vertices: list[int]) -> dict[tuple[int, ...], Group]:
        groups = defaultdict(list)
        for key, ways in self.rows.items():
            degrees = dict(zip(self.shared, key, strict=True))
            groups[tuple(degrees[v] for v in vertices)].append((degrees, ways))
        return groups


def _paths(degrees: dict[int, int], ways: dict[tuple[int, ...], int]) -> list[tuple[Row, int]]:
    ends = [v for v, given in degrees.items() if given == 1]
    return [(dict(zip(ends, mates, strict=True)), count) for mates, count in ways.items()]


def edges_of(problem: Statement) -> tuple[int, list[Move], set[Move]]:
    """The closed graph with no directions: its size, its sorted edges, and those that are forced.

    In a digraph, v becomes a forced edge from 2v, where arcs arrive, to 2v + 1, where they leave.
    """
    arcs = [(a, b) for a in problem.vertices() for b in problem.out(a)]
    size, must = problem.size, list(problem.must)
    if problem.directed:
        within = [(2 * v, 2 * v + 1) for v in range(size)]
        arcs, must = ([(2 * a + 1, 2 * b) for a, b in some] + within for some in (arcs, must))
        size *= 2
    return size, sorted({(min(e), max(e)) for e in arcs}), {(min(e), max(e)) for e in must}


class Parts:
    """Tables whose parts hold each edge once. At first they are the edges, in sorted order."""

    def __init__(self, problem: Statement, limits: Limits) -> None:
        need(problem.size >= 3, "tables do not suit this graph")
        self.size, edges, must = edges_of(problem)
        self.has_forced_edges = must <= set(edges)
        self.pairs, self.limits = 0, limits
        # For each vertex: how many parts have it, and the least and most degree that they give it.
        self.count, self.least, self.most = Counter[int](), Counter[int](), Counter[int]()
        self.tables: dict[int, Table] = {}
        for number, (a, b) in enumerate(edges):
            rows: Rows = {(1, 1): {(b, a): 1}}
            if (a, b) not in must:
                rows[0, 0] = {(): 1}
            self.tables[number] = Table([a, b], rows, 0)
            self._enter(self.tables[number], 1)

    def follow(self, value: Any) -> int:
        """Make these joins, and say how many they are. Each one's table takes the next number."""
        tables, edges = self.tables, len(self.tables)
        joins = pairs(value, "the joins", 0, 2 * edges)
        need(joins, "the proof has no join")
        there = set(tables)
        for place, (i, j) in enumerate(joins):
            need(i != j and {i, j} <= there, f"join {place + 1} names a table that is not there")
            there ^= {i, j, edges + place}
        for place, (i, j) in enumerate(joins):
            tables[edges + place] = self._join(tables.pop(i), tables.pop(j))
        return len(joins)

    def _enter(self, table: Table, sign: int) -> None:
        for v in table.shared:
            self.count[v] += sign
            self.least[v] += sign * table.least[v]
            self.most[v] += sign * table.most[v]

    def _fits(self, v: int, given: int) -> bool:
        """Whether the other parts might bring a vertex from this degree to 2."""
        return given + self.least[v] <= 2 <= given + self.most[v]

    def _fitting(self, left: Table, right: Table) -> list[tuple[Group, Group]]:
        """The groups of rows whose degrees fit where the tables meet. Their pairs are the work."""
        common = [v for v in left.shared if v in right.least]
        sides = []
        for table in (left, right):
            groups = table.by_degrees(common).items()
            sides.append([(key, some, sum(len(ways) for _, ways in some)) for key, some in groups])
        found, limit = [], min(self.limits.pairs, self.pairs + MOST_PAIRS)
        for (ours, firsts, m), (theirs, seconds, n) in itertools.product(*sides):
            if all(self._fits(v, x + y) for v, x, y in zip(common, ours, theirs, strict=True)):
                found.append((firsts, seconds))
                self.pairs += m * n
            else:
                self.pairs += 1
            if self.pairs > limit:
                raise TooLarge(
                    f"the tables make over {self.limits.pairs:,} pairs of rows in all, "
                    f"or over {MOST_PAIRS:,} in one join"
                )
        return found

    def _join(self, left: Table, right: Table) -> Table:
        self._enter(left, -1)
        self._enter(right, -1)
        both = sorted({*left.shared, *right.shared})
        if len(both) > self.limits.shared:
            raise TooLarge(
                f"a join has {len(both):,} shared vertices; the limit is {self.limits.shared}"
            )
        shared = [v for v in both if self.count[v]]
        touched = left.inner + right.inner + len(both)
        rows: Rows = defaultdict(lambda: defaultdict(int))
        for lefts, rights in self._fitting(left, right):
            seconds = [(degrees, _paths(degrees, ways)) for degrees, ways in rights]
            for ours, ways in lefts:
                firsts = _paths(ours, ways)
                for theirs, others in seconds:
                    degrees = {v: ours.get(v, 0) + theirs.get(v, 0) for v in both}
                    if not all(map(self._fits, both, degrees.values())):
                        continue
                    ends = [v for v in both if degrees[v] == 1]
                    is_whole = touched == self.size and min(degrees.values(), default=2) == 2
                    made = rows[tuple(degrees[v] for v in shared)]
                    if len(rows) * len(shared) > self.limits.degrees:
                        raise TooLarge(
                            f"a table has over {self.limits.degrees:,} degrees in its rows"
                        )
                    for (first, m), (second, n) in itertools.product(firsts, others):
                        row, cycles = overlay(first, second)
                        if cycles == 0 or (cycles == 1 and is_whole):
                            made[tuple(map(row.__getitem__, ends))] += m * n
        kept = {key: ways for key, ways in rows.items() if ways}
        table = Table(shared, kept, touched - len(shared))
        self._enter(table, 1)
        return table


def refute(problem: Statement, fields: Json) -> Json:
    """Join parts of the graph until no tour can pass through one of them."""
    need(fields.get("joins") != [], "the proof has no join")  # before the moves are listed
    parts = Parts(problem, Limits(MOST_PAIRS))
    joins = parts.follow(fields.get("joins"))
    need(not all(table.rows for table in parts.tables.values()), "every table has a row")
    return {"joins": joins}


RECOUNT = Limits(pairs=300_000_000, shared=128, degrees=30_000_000)


def recount(problem: Statement, joins: Any, most_pairs: int = RECOUNT.pairs) -> tuple[int, int]:
    """The number of tours, and the pairs of rows that it took.

    The table of the whole graph shares no vertex, so it has one row at most. The sets of edges that
    make the row give every vertex degree 2 and close no short cycle: they are the tours.
    """
    if most_pairs > RECOUNT.pairs:
        raise TooLarge(f"it makes {most_pairs:,} pairs of rows; the limit is {RECOUNT.pairs:,}")
    need(problem.constraints.keys() <= RECOUNTABLE, "tables count under no such constraint")
    parts = Parts(problem, RECOUNT._replace(pairs=most_pairs))
    need(parts.has_forced_edges, "a move that every tour must make is forbidden, or is no move")
    is_long_enough = type(joins) is list and len(joins) >= len(parts.tables) - 1
    need(is_long_enough, "the joins leave a move out")
    parts.follow(joins)
    (whole,) = parts.tables.values()
    return sum(sum(ways.values()) for ways in whole.rows.values()), parts.pairs
