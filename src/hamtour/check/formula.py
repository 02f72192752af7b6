"""Rebuild a proof's formula from the problem. Every tour satisfies every clause made here.

A proof names the groups of clauses that it uses, its *premises*. Variables have names, and are
numbered in the order in which they first appear. ("arc", u, v) says that the tour goes from u to v,
and ("skip", v) that it leaves v out. The encodings define some more. Auxiliary variables carry the
number of their premise, so that no two premises share one.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from .encodings import ENCODINGS
from .fields import Invalid, array, need, number, numbers
from .limits import TooLarge
from .literals import Clauses, Literal, at_most_one, no, var
from .tours import arcs_of

if TYPE_CHECKING:
    from .statement import Statement

Rule = Callable[["Formula", Any, int], Clauses]

MOST_LITERALS = 60_000_000


class Formula:
    """For tours of at least `least` cells, other than those in `known`.

    A method rule_NAME, here or in an encoding or a constraint, makes the premise NAME.
    """

    def __init__(self, problem: "Statement", least: int, known: Sequence[list[int]]) -> None:
        self.problem, self.least, self.known = problem, least, known
        self.partial, self._reserved = least < problem.n, 0
        self.rules: dict[str, Rule] = {}
        for owner in (Formula, *ENCODINGS, *problem.constraints.values()):
            names = (name for name in dir(owner) if name.startswith("rule_"))
            self.rules |= {name.removeprefix("rule_"): getattr(owner, name) for name in names}

    def build(self, premises: Any) -> list[list[int]]:
        for place, premise in enumerate(array(premises, "the premises"), 1):
            named = type(premise) is list and len(premise) == 2 and type(premise[0]) is str
            need(named and premise[0] in self.rules, f"premise {place} is no rule of this problem")
        self._require_room(sum(self._least_size(name) for name, _ in premises))
        index: dict[tuple[Any, ...], int] = {}
        clauses, literals = [], 0
        for place, (name, argument) in enumerate(premises, 1):
            try:
                for clause in self.rules[name](self, argument, place):
                    row = [(index.setdefault(v, len(index) + 1), true) for true, v in clause]
                    clauses.append([v if true else -v for v, true in row])
                    literals += len(row)
                    if len(clauses) % 1024 == 0 or len(row) > 1024:
                        self._require_room(literals)
            except Invalid as error:
                raise Invalid(f"premise {place}: {error}") from None
        return clauses

    def _least_size(self, name: str) -> int:
        """About how many literals or steps a premise takes, if that may far exceed its own size."""
        n, spare = self.problem.n, self.problem.n - self.least
        if name == "length":
            return 5 * spare * (n - spare // 2)
        return n if name == "region" or (name == "cut" and self.partial) else 0

    def _require_room(self, literals: int) -> None:
        if literals > MOST_LITERALS:
            raise TooLarge(f"the formula has over {MOST_LITERALS:,} literals")
        self.problem.budget.require(literals, "building the formula")

    def reserve(self, literals: int) -> None:
        """For a rule that is about to make so many at once."""
        self._reserved += literals
        self._require_room(self._reserved)

    def vertex(self, value: Any) -> int:
        return number(value, "its vertex", 0, self.problem.size - 1)

    def edge(self, value: Any) -> tuple[int, int]:
        need(len(numbers(value, "its move", 0, self.problem.size - 1)) == 2, "it needs two ends")
        return value[0], value[1]

    def skip(self, v: int) -> list[Literal]:
        return [var("skip", v)] if self.partial and v != self.problem.hub else []

    def arcs(self, *moves: tuple[int, int]) -> list[Literal]:
        return [var("arc", u, v) for u, v in moves if v in self.problem.out(u)]

    def border(self, inside: set[int]) -> tuple[list[Literal], list[Literal]]:
        """The arcs that leave a set, and those that enter it."""
        out, into, ordered = self.problem.out, self.problem.into, sorted(inside)
        return (
            [var("arc", v, w) for v in ordered for w in out(v) if w not in inside],
            [var("arc", u, v) for v in ordered for u in into(v) if u not in inside],
        )

    def rule_out(self, value: Any, place: int) -> Clauses:
        """Exactly one arc leaves a vertex, unless it is skipped."""
        v = self.vertex(value)
        choices = [var("arc", v, w) for w in self.problem.out(v)] + self.skip(v)
        yield choices
        yield from at_most_one(choices, place)

    def rule_in(self, value: Any, place: int) -> Clauses:
        v = self.vertex(value)
        choices = [var("arc", u, v) for u in self.problem.into(v)] + self.skip(v)
        yield choices
        yield from at_most_one(choices, place)

    def rule_once(self, value: Any, place: int) -> Clauses:
        """An edge is not taken both ways, as it is only by a path of one cell and its hub."""
        u, v = self.edge(value)
        need(not self.problem.directed, "a digraph may have a cycle of two")
        need(self.least > 1 or self.problem.hub not in (u, v), "a path may have one cell")
        yield [no(var("arc", u, v)), no(var("arc", v, u))]

    def rule_cut(self, value: Any, place: int) -> Clauses:
        """A tour that meets both a set and the rest leaves the set, and enters it."""
        size = self.problem.size
        inside = set(numbers(value, "its set", 0, size - 1))
        need(0 < len(inside) == len(value) < size, "a cut's set is empty, whole or repeats itself")
        unless = []
        if self.partial:
            sides = [sorted(inside)]
            if len(inside) >= self.least + len(self.problem.hubs):  # the tour might fit inside
                sides.append([v for v in range(size) if v not in inside])
            for i, side in enumerate(sides):
                yield from ([*self.skip(v), var(place, i)] for v in side)
                unless.append(no(var(place, i)))
        for arcs in self.border(inside):
            yield unless + arcs

    def rule_fixed(self, value: Any, place: int) -> Clauses:
        """The ends fix an arc. On a cycle, a clue for step 1 serves as the start."""
        problem = self.problem
        closing = [(problem.end, v) for v, step in problem.steps if step == 1 and not problem.path]
        need(self.edge(value) in [*problem.fixed, *closing], "the ends do not fix this arc")
        yield self.arcs(self.edge(value))

    def rule_known(self, value: Any, place: int) -> Clauses:
        """The tour is not this known one, nor in an undirected graph its reverse."""
        tour = self.known[number(value, "its tour", 0, len(self.known) - 1)]
        one_way = self.problem.directed or len(tour) == 1
        for way in [tour] if one_way else [tour, tour[::-1]]:
            yield [no(var("arc", u, v)) for u, v in sorted(arcs_of(self.problem, way))]

    def rule_visit(self, value: Any, place: int) -> Clauses:
        v = self.vertex(value)
        need(any(v == cell for cell, _ in self.problem.steps), "this cell may be left out")
        yield [no(var("skip", v))]

    def rule_length(self, value: Any, place: int) -> Clauses:
        """At most n - least cells are skipped: s[v, j] says that over j of cells 0..v are."""
        most = self.problem.n - self.least
        need(
            type(value) is int and value == self.least and most > 0,
            "this is not the length in question",
        )
        for v in self.problem.cells():
            skipped = no(var("skip", v))
            yield [skipped, var(place, v, 0)]
            for j in range(min(v, most)):
                before = no(var(place, v - 1, j))
                yield [before, var(place, v, j)]
                yield [before, skipped, *([var(place, v, j + 1)] if j + 1 < most else [])]
