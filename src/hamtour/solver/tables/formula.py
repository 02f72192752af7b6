"""Choose one row of each table, by SAT with lazy cuts.

A row's paths are a set of *links* between consecutive boundary vertices. Chosen rows make a tour
exactly when each boundary vertex gets degree 2 and the links are connected. The former is encoded
in full. For the latter, each component of a model earns the clause "some link leaves this set".
"""

from __future__ import annotations

import itertools
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from pysat.card import CardEnc, EncType
from pysat.solvers import Cadical195

from hamtour import tuning
from hamtour.graphs.merging import Cycles
from hamtour.model.graph import Move
from hamtour.solver.lazy import lazy_cuts
from hamtour.solver.slices import Sliced, finish, paced
from hamtour.solver.tables.join import FREE, FULL
from hamtour.solver.tables.pool import Closed, Row, Table
from hamtour.solver.task import Finder, Impossible

TRUE = 1  # the first variable is a constant
PAIRWISE = 6  # literals whose count is bounded without new variables


def _links(table: Table, row: int) -> Iterator[Move]:
    neighbours = defaultdict(list)
    for a, b in table.edges(row):
        neighbours[a].append(b)
        neighbours[b].append(a)
    for start in table.boundary:
        for v in neighbours[start]:
            before = start
            while v not in table.boundary:
                before, v = v, sum(neighbours[v]) - before
            if start < v:
                yield start, v


class _Formula:
    def __init__(self, solver: Cadical195, tables: list[Table]) -> None:
        self._solver, self.add = solver, solver.add_clause
        self._rounds = 0  # of cuts
        self._true: set[int] = set()  # the last model
        self.top = TRUE
        self.add([TRUE])
        self.links: dict[int, list[tuple[int, int]]] = defaultdict(list)  # to where, and when
        self._units: dict[int, list[int]] = defaultdict(list)  # a literal for each unit of degree
        self.choices = {table: self._choice(table) for table in tables}
        for units in self._units.values():
            self._exactly(2 - units.count(TRUE), [x for x in units if abs(x) != TRUE])
        self.add([TRUE, self.top])  # a model stops at the last variable that was mentioned

    def _fresh(self) -> int:
        self.top += 1
        return self.top

    def _exactly(self, count: int, literals: list[int]) -> None:
        if count == 1:
            self.add(literals)
            while len(literals) > PAIRWISE:
                none = self._fresh()
                self._exactly(1, [*literals[:3], none])
                literals = [*literals[3:], -none]
        elif count == 2 and len(literals) > PAIRWISE + 1:
            counter = CardEnc.equals(literals, 2, self.top, encoding=EncType.seqcounter)
            self.top = counter.nv
            for clause in counter.clauses:
                self.add(clause)
            return
        elif count == 2:
            for rest in itertools.combinations(literals, max(0, len(literals) - 1)):
                self.add(rest)
        for too_many in itertools.combinations(literals, max(0, count + 1)):
            self.add([-x for x in too_many])

    def _choice(self, table: Table) -> list[int]:
        """A literal for each row of a table, with those of its links and degrees."""
        count = len(table.rows)
        if count <= 2:
            rows = [TRUE] if count == 1 else [self._fresh(), -self.top]
        else:
            rows = [self._fresh() for _ in range(count)]
            self._exactly(1, rows)
        known = {(i,): x for i, x in enumerate(rows)} | {(): -TRUE, tuple(range(count)): TRUE}

        def among(some: tuple[int, ...]) -> int:
            if some not in known:
                known[some] = x = self._fresh()
                others = [row for i, row in enumerate(rows) if i not in some]
                for sign, side in ((x, [rows[i] for i in some]), (-x, others)):
                    self.add([-sign, *side])
                    for row in side:
                        self.add([-row, sign])
            return known[some]

        users = defaultdict(list)
        for row in range(count):
            for link in _links(table, row):
                users[link].append(row)
        for (a, b), some in users.items():
            self.links[a].append((b, among(tuple(some))))
            self.links[b].append((a, among(tuple(some))))
        for v, column in zip(table.boundary, table.rows.T.tolist(), strict=True):
            self._units[v].append(among(tuple(i for i, x in enumerate(column) if x != FREE)))
            self._units[v].append(among(tuple(i for i, x in enumerate(column) if x == FULL)))
        return rows

    def cover(self, rows: dict[Table, int]) -> Cycles | None:
        """As `lazy_cuts` wants it, with these rows. A cycle is its vertices, in any order."""
        self._solver.conf_budget(tuning.TABLES_CONFLICTS)
        verdict = self._solver.solve_limited([self.choices[t][row] for t, row in rows.items()])
        if not verdict:
            return [] if verdict is None else None
        self._true = set(self._solver.get_model())
        seen: set[int] = set()
        cycles = []
        for start in self.links:
            if start not in seen:
                cycle = [start]
                seen.add(start)
                for v in cycle:
                    for w, literal in self.links[v]:
                        if literal in self._true and w not in seen:
                            seen.add(w)
                            cycle.append(w)
                cycles.append(cycle)
        return cycles

    def cut(self, cycles: Cycles) -> None:
        for cycle in map(set, cycles[1:] if len(cycles) == 2 else cycles):  # two give the same cut
            self.add(sorted({x for v in cycle for w, x in self.links[v] if w not in cycle}))
        self._rounds += 1

    def search(self, solve: Callable[[], Cycles | None]) -> Sliced[None]:
        """Raises Closed at a cover of one cycle."""
        if (yield from lazy_cuts(solve, self.cut)):
            raise Closed(
                (table, [x in self._true for x in literals].index(True))
                for table, literals in self.choices.items()
            )

    def complete(self, rows: dict[Table, int]) -> None:
        """Try the covers that have these rows, for as long as they come easily."""
        finish(self.search(lambda: self.cover(rows) or None))

    def work(self) -> int:
        """So far, in conflicts."""
        return int(self._solver.accum_stats()["conflicts"]) + self._rounds * (1 + self.top // 100)


def choose(
    tables: list[Table],
    seed: int,
    proposals: Iterable[dict[Table, int]] = (),
    orbits: Iterable[list[Row]] = (),
) -> Finder:
    """A finder on the tables of a pool. The seed shuffles the variables.

    Each proposal has cost a slice of work. It gives some tables their rows, and SAT tries the rest.
    The longer SAT fails, the more of them it gets. The rows of an orbit are chosen all or none.
    """
    tables, proposals = list(tables), iter(proposals)
    if seed:
        random.Random(seed).shuffle(tables)
    with Cadical195() as solver:
        formula = _Formula(solver, tables)
        for orbit in orbits:
            alike = [formula.choices[table][row] for table, row in orbit]
            for x, y in itertools.pairwise([*alike, alike[0]]):
                formula.add([-x, y])
        try:
            rounds = formula.search(lambda: formula.cover({}))
            for spent, _ in enumerate(paced(rounds, formula.work, tuning.SAT_SLICE), 1):
                yield
                for rows in itertools.islice(proposals, min(spent, tuning.METROPOLIS_SHARE)):
                    if rows:
                        formula.complete(rows)
                    yield
        except Closed as closed:
            return closed.cycle
    raise Impossible
