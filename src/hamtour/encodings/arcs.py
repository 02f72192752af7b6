"""Tours as CNF with one variable for each arc, in named groups of clauses.

The groups of `base` say that the chosen arcs cover the graph with cycles and obey the constraints.
That they make a single cycle is said lazily, by cuts, or at once by a subclass. The checker has
its own definition of each group, and a proof replays only if the two agree clause for clause.
"""

from __future__ import annotations

import bisect
import itertools
import random
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from hamtour.model.constraint import Constraint
from hamtour.model.graph import Array, Move
from hamtour.model.problem import Circuit, Problem

Group: TypeAlias = tuple[str, Any]
Clauses: TypeAlias = Iterable[Sequence[int]]

PAIRWISE = 8


class ArcFormula:
    """Arc i of the circuit's graph is variable i + 1.

    With `least` below the number of cells, a tour may skip cells as long as it visits that many.
    `known` holds cycles that the answer must differ from. A `seed` shuffles the vertices: `order`
    lists them, with the hub last, and `rank` is the inverse.
    """

    name = "cuts"
    is_exact = False  # whether every model of `groups` is a tour

    def __init__(
        self, circuit: Circuit, least: int | None = None, known: Sequence[Any] = (), seed: int = 0
    ) -> None:
        self.circuit, self.graph, self.known = circuit, circuit.graph, list(known)
        self.cells = self.graph.n if circuit.hub is None else self.graph.n - 1
        self.least = self.cells if least is None else least
        self.partial = self.least < self.cells
        self.memo: dict[str, Any] = {}  # what side constraints have worked out, by their keys
        self._problem: Any = circuit.problem
        self._owners: dict[str, Constraint] = {}  # of the groups that side constraints name
        self._names: dict[Hashable, int] = {}
        self.listed = self.graph.arcs  # variables that a file's header explains one by one
        self.seed, self.order = seed, list(range(self.cells))
        if seed:
            random.Random(seed).shuffle(self.order)
        self.order += range(self.cells, self.graph.n)
        self.rank: list[int] = np.argsort(self.order).tolist()
        self._ends = self.graph.indptr.tolist()
        self._entering = np.argsort(self.graph.heads, kind="stable")
        heads = self.graph.heads[self._entering]
        self._entering_ends = np.searchsorted(heads, np.arange(self.graph.n + 1)).tolist()

    @classmethod
    def size(cls, problem: Problem, arcs: int, most: int) -> int:
        """About how many clauses there are, with so many arcs; or any number above `most`."""
        return 6 * (arcs + problem.n)

    def groups(self) -> Iterator[Group]:
        """The whole formula."""
        return self.base()

    def legend(self) -> Iterator[str]:
        """For a file's header: what a model is, and the variables after the arcs."""
        yield "A model is a cover by cycles. Every tour is one, but a cover need not be a tour."

    @property
    def variables(self) -> int:
        return self.listed + len(self._names)

    def reserve(self, count: int) -> int:
        """The first of so many new variables. Call it before `var`."""
        self.listed += count
        return self.listed - count + 1

    def offsets(self) -> tuple[tuple[int, int], ...]:
        """The origin, and each vertex that a clue places, with its steps from the origin."""
        known = () if self.circuit.problem is None else self.circuit.problem.positions()
        return known or ((self.order[-1], 0),)

    def var(self, *name: Hashable) -> int:
        return self._names.setdefault(name, self.variables + 1)

    def skip(self, v: int) -> list[int]:
        return [self.var("skip", v)] if self.partial and v != self.circuit.hub else []

    def arcs(self, *moves: Move) -> list[int]:
        return [arc + 1 for u, v in moves if (arc := self.graph.arc(u, v)) >= 0]

    def ways(self, move: Move) -> list[int]:
        """The arcs by which a move can be made."""
        return self.arcs(move) if self.graph.directed else self.arcs(move, move[::-1])

    def at_most_one(self, literals: list[int], name: Hashable) -> Clauses:
        """Pairwise for a few literals, and a sequential counter for more."""
        if len(literals) <= PAIRWISE:
            yield from itertools.combinations([-literal for literal in literals], 2)
            return
        before = 0
        for i, (literal, following) in enumerate(itertools.pairwise(literals)):
            so_far = self.var(name, i)
            yield -literal, so_far
            yield -so_far, -following
            if before:
                yield -before, so_far
            before = so_far

    def exactly_one(self, literals: list[int], name: Hashable) -> Clauses:
        yield literals
        yield from self.at_most_one(literals, name)

    def border(self, inside: Any) -> tuple[list[int], list[int]]:
        """The arcs that leave a set of vertices, and those that enter it."""
        marked = np.zeros(self.graph.n, dtype=bool)
        marked[inside] = True
        tails, heads = marked[self.graph.tails], marked[self.graph.heads]
        entering = self._entering[(heads & ~tails)[self._entering]]
        return (np.flatnonzero(tails & ~heads) + 1).tolist(), (entering + 1).tolist()

    def base(self, but: str = "") -> Iterator[Group]:
        """Every group but the cuts, and but those of the side constraint with the key `but`."""
        circuit = self.circuit
        for v in self.order:
            yield "out", v
            yield "in", v
        if not self.graph.directed:
            edges = self.graph.edges.tolist()
            if self.seed:
                edges.sort(key=lambda edge: sorted(self.rank[v] for v in edge))
            for u, v in edges:
                if v != circuit.hub or self.least > 1:
                    yield "once", (u, v)
        yield from (("require", move) for move in circuit.required)
        yield from (("fixed", move) for move in circuit.fixed_arcs(self.partial))
        for constraint in circuit.side_constraints:
            if constraint.key != but:
                yield from self.groups_of(constraint)
        if self.partial:
            yield "length", self.least
            yield from (("visit", v) for v in circuit.visited)
        yield from (("known", i) for i in range(len(self.known)))

    def groups_of(self, constraint: Constraint) -> Iterator[Group]:
        for group in constraint.groups(self._problem, self):
            self._owners[group[0]] = constraint
            yield group

    def clauses(self, group: Group) -> Clauses:
        """A subclass matches its own groups first, and passes the others on."""
        match group:
            case "once", (u, v):
                forward = self._ends[u] + bisect.bisect_left(self.graph.neighbours[u], v)
                backward = int(self._entering[forward])  # sorting by head reverses each arc
                return [(-forward - 1, -backward - 1)]
            case "out", v:
                return self.exactly_one([*self.leaving(v), *self.skip(v)], ("out", v))
            case "in", v:
                entering = (self.arcs_into(v) + 1).tolist()
                return self.exactly_one([*entering, *self.skip(v)], ("in", v))
            case "cut", inside:
                return self._cut(inside)
            case "require", move:
                return [self.ways(move)]
            case "fixed", move:
                return [self.arcs(move)]
            case "visit", v:
                return [[-self.var("skip", v)]]
            case "length", least:
                return self._length(least)
            case "known", i:
                return self._known(list(self.known[i]))
        return self._owners[group[0]].clauses(self._problem, self, group)

    def successors(self, model: Sequence[int] | Array) -> Array:
        """Each vertex's successor in a model. A skipped vertex is its own."""
        literals = np.asarray(model, dtype=np.int64)
        return self.graph.successors(literals[(literals > 0) & (literals <= self.graph.arcs)] - 1)

    def leaving(self, v: int) -> range:
        """The variables of the arcs from v, in the order of its neighbours."""
        return range(self._ends[v] + 1, self._ends[v + 1] + 1)

    def arcs_into(self, v: int) -> Array:
        return self._entering[self._entering_ends[v] : self._entering_ends[v + 1]]

    def _cut(self, inside: tuple[int, ...]) -> Clauses:
        unless = []
        if self.partial:
            sides = [sorted(inside)]
            if len(inside) >= self.least + self.graph.n - self.cells:
                sides.append(sorted(set(range(self.graph.n)).difference(inside)))
            for i, side in enumerate(sides):
                meets = self.var("meets", inside, i)
                yield from ([*self.skip(v), meets] for v in side)
                unless.append(-meets)
        for arcs in self.border(list(inside)):
            yield unless + arcs

    def _known(self, cycle: list[int]) -> Clauses:
        for way in [cycle] if self.graph.directed else [cycle, cycle[::-1]]:
            yield [-arc for arc in self.arcs(*sorted(itertools.pairwise([*way, way[0]])))]

    def _length(self, least: int) -> Clauses:
        """A sequential counter of the skipped cells."""
        spare = self.cells - least
        for v in range(self.cells):
            kept = -self.var("skip", v)
            yield kept, self.var("skipped", v, 0)
            for j in range(min(v, spare)):
                fewer = -self.var("skipped", v - 1, j)
                yield fewer, self.var("skipped", v, j)
                one_more = [self.var("skipped", v, j + 1)] if j < spare - 1 else []
                yield fewer, kept, *one_more
