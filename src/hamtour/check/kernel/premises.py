"""Rebuild a clausal proof's formula from the problem. Every tour satisfies every clause made here.

A proof names the groups of clauses that it uses, its *premises*. Variables have names, and are
numbered in the order in which they first appear. ("arc", u, v) says that the tour goes from u to v,
and ("skip", v) that it leaves v out. Auxiliary variables carry the number of their premise, so that
no two premises share one. Stored proofs count on each rule's clauses, and on their order.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from .clauses import Clauses, Literal, at_most_one, gate, in_range, no, var
from .constraints import (
    Balanced,
    Clues,
    Range,
    Regions,
    Require,
    Sums,
    Symmetry,
    Through,
    Uncrossed,
)
from .reading import Invalid, Json, Move, TooLarge, array, need, number
from .replay import replay, require_lines
from .statement import Statement

MOST_LITERALS = 60_000_000
MOST_MODULUS = 100


class Formula:
    """For tours of at least `least` cells, other than those in `known`."""

    def __init__(self, problem: Statement, least: int, known: Sequence[list[int]]) -> None:
        self.problem, self.least, self.known = problem, least, known
        self.partial, self._reserved = least < problem.n, 0

    def premise(self, name: Any, value: Any, place: int) -> Clauses:
        need(type(name) is str and name in PREMISES, "it is no rule")
        return PREMISES[name](self, value, place)

    def build(self, premises: Any) -> list[list[int]]:
        named = [array(premise, "a premise", 2) for premise in array(premises, "the premises")]
        index: dict[tuple[Any, ...], int] = {}
        clauses, literals = [], 0
        for place, (name, argument) in enumerate(named, 1):
            try:
                for clause in self.premise(name, argument, place):
                    row = [(index.setdefault(v, len(index) + 1), true) for true, v in clause]
                    clauses.append([v if true else -v for v, true in row])
                    literals += len(row)
                    if len(clauses) % 1024 == 0 or len(row) > 1024:
                        self._require_room(literals)
            except Invalid as error:
                raise Invalid(f"premise {place}: {error}") from None
        return clauses

    def refute(self, fields: Json) -> Json:
        lines = require_lines(fields.get("lines"))
        self.problem.cells()
        replay(self.build(fields.get("premises")), lines, self.problem.budget)
        return {"rules": [name for name, _ in fields["premises"]], "lines": len(lines)}

    def _require_room(self, literals: int) -> None:
        if literals > MOST_LITERALS:
            raise TooLarge(f"the formula has over {MOST_LITERALS:,} literals")
        self.problem.budget.require(literals, "building the formula")

    def _reserve(self, literals: int) -> None:
        """For a rule that is about to make so many at once, or to take so many steps."""
        self._reserved += literals
        self._require_room(self._reserved)

    def skip(self, v: int) -> list[Literal]:
        return [var("skip", v)] if self.partial and v != self.problem.hub else []

    def arcs(self, *moves: Move) -> list[Literal]:
        return [var("arc", u, v) for u, v in moves if v in self.problem.out(u)]

    def either_way(self, u: int, v: int) -> list[Literal]:
        return self.arcs((u, v)) if self.problem.directed else self.arcs((u, v), (v, u))

    def border(self, inside: set[int]) -> tuple[list[Literal], list[Literal]]:
        """The arcs that leave a set, and those that enter it."""
        out, into, ordered = self.problem.out, self.problem.into, sorted(inside)
        return (
            [var("arc", v, w) for v in ordered for w in out(v) if w not in inside],
            [var("arc", u, v) for v in ordered for u in into(v) if u not in inside],
        )

    # A tour is one cycle of the closed graph.

    def rule_out(self, value: Any, place: int) -> Clauses:
        """Exactly one arc leaves a vertex, unless it is skipped."""
        v = self.problem.vertex(value)
        return _one_of([var("arc", v, w) for w in self.problem.out(v)] + self.skip(v), place)

    def rule_in(self, value: Any, place: int) -> Clauses:
        v = self.problem.vertex(value)
        return _one_of([var("arc", u, v) for u in self.problem.into(v)] + self.skip(v), place)

    def rule_once(self, value: Any, place: int) -> Clauses:
        """An edge is not taken both ways, as it is only by a path of one cell and its hub."""
        u, v = self.problem.edge(value)
        need(not self.problem.directed, "a digraph may have a cycle of two")
        need(self.least > 1 or self.problem.hub not in (u, v), "a path may have one cell")
        yield [no(var("arc", u, v)), no(var("arc", v, u))]

    def rule_cut(self, value: Any, place: int) -> Clauses:
        """A tour that meets both a set and the rest leaves the set, and enters it."""
        size, inside = self.problem.size, self.problem.subset(value)
        need(0 < len(inside) < size, "a cut's set is empty or whole")
        unless = []
        if self.partial:
            self._reserve(size)
            sides = [sorted(inside)]
            if len(inside) >= self.least + len(self.problem.hubs):  # the tour might fit inside
                sides.append([v for v in range(size) if v not in inside])
            for i, side in enumerate(sides):
                yield from ([*self.skip(v), var(place, i)] for v in side)
                unless.append(no(var(place, i)))
        for arcs in self.border(inside):
            yield unless + arcs

    # It is one of the tours in question.

    def rule_known(self, value: Any, place: int) -> Clauses:
        """The tour is not this known one, nor in an undirected graph its reverse."""
        tour = self.known[number(value, "its tour", 0, len(self.known) - 1)]
        one_way = self.problem.directed or len(tour) == 1
        for way in [tour] if one_way else [tour, tour[::-1]]:
            yield [no(var("arc", u, v)) for u, v in sorted(self.problem.arcs_of(way))]

    def rule_length(self, value: Any, place: int) -> Clauses:
        """At most n - least cells are skipped: s[v, j] says that over j of cells 0..v are."""
        most = self.problem.n - self.least
        is_asked = type(value) is int and value == self.least and most > 0
        need(is_asked, "this is not the length in question")
        self._reserve(5 * most * (self.problem.n - most // 2))
        for v in self.problem.cells():
            skipped = no(var("skip", v))
            yield [skipped, var(place, v, 0)]
            for j in range(min(v, most)):
                before = no(var(place, v - 1, j))
                yield [before, var(place, v, j)]
                yield [before, skipped, *([var(place, v, j + 1)] if j + 1 < most else [])]

    # It obeys the constraints.

    def rule_fixed(self, value: Any, place: int) -> Clauses:
        """The ends fix an arc. On a cycle, a clue for step 1 serves as the start."""
        problem, arc = self.problem, self.problem.edge(value)
        closing = [(problem.end, v) for v, step in problem.steps if step == 1 and not problem.path]
        need(arc in [*problem.fixed, *closing], "the ends do not fix this arc")
        yield self.arcs(arc)

    def rule_visit(self, value: Any, place: int) -> Clauses:
        v = self.problem.vertex(value)
        need(any(v == cell for cell, _ in self.problem.steps), "this cell may be left out")
        yield [no(var("skip", v))]

    def rule_require(self, value: Any, place: int) -> Clauses:
        move = self.problem.edge(value)
        need(move in self.problem.given(Require).required, "the problem does not require this move")
        yield self.either_way(*move)

    def rule_region(self, value: Any, place: int) -> Clauses:
        """A region is left at most once, and entered at most once."""
        self._reserve(self.problem.n)
        for i, arcs in enumerate(self.border(self.problem.given(Regions).members(value))):
            yield from at_most_one(arcs, (place, i))

    def rule_image(self, value: Any, place: int) -> Clauses:
        """With an arc, a symmetric tour has its image, one way or the other."""
        u, v = self.problem.edge(value)
        image = self.problem.given(Symmetry).image
        yield [no(var("arc", u, v)), *self.either_way(image(u), image(v))]

    def rule_crossing(self, value: Any, place: int) -> Clauses:
        """Of moves that all cross each other, at most one is made, in one direction."""
        moves = self.problem.given(Uncrossed).crossing_each_other(value)
        return at_most_one(self.arcs(*moves, *((b, a) for a, b in moves)), place)

    def rule_leg(self, value: Any, place: int) -> Clauses:
        """("leg", u, i) says that waypoint i is the last one at or before u. Then i + 1 is next."""
        u, waypoints = self.problem.vertex(value), self.problem.given(Through).numbers
        legs = [var("leg", u, i) for i in range(len(waypoints))]
        yield from at_most_one(legs, place)
        if u in waypoints:
            yield [legs[waypoints[u]]]
            yield from ([no(skip)] for skip in self.skip(u))
        for v in self.problem.out(u):
            for i, leg in enumerate(legs):
                if v not in waypoints:
                    yield [no(var("arc", u, v)), no(leg), var("leg", v, i)]
                elif waypoints[v] != (i + 1) % len(legs):
                    yield [no(var("arc", u, v)), no(leg)]

    def _in_range(self, given: Range, place: int) -> Clauses:
        """A pair of moves that costs has a variable, which says that both are made."""
        problem, (cost, low, high) = self.problem, given
        arcs = [(a, b) for a in problem.cells() for b in problem.out(a) if b != problem.hub]
        terms: list[tuple[int, Literal]] = [(cost.of_move(*arc), var("arc", *arc)) for arc in arcs]
        width = max((weight.bit_length() for weight, _ in terms), default=0)
        ones = sum(weight.bit_count() for weight, _ in terms)
        self._reserve((len(terms) + width) * (width + 1) + 32 * ones)
        moves = [(a, b) for a, b in arcs if a < b]
        for i, j in sorted(cost.pairs(moves)):
            terms.append((1, var(place, i, j)))
            inputs = self.either_way(*moves[i]) + self.either_way(*moves[j])
            yield from gate(terms[-1][1], inputs, lambda made: any(made[:2]) and any(made[2:]))
        yield from in_range(terms, low, high, place)

    def rule_sum(self, value: Any, place: int) -> Clauses:
        return self._in_range(self.problem.given(Sums).range_at(value), place)

    def rule_balance(self, value: Any, place: int) -> Clauses:
        return self._in_range(self.problem.given(Balanced).range_at(value), place)

    @cached_property
    def _places(self) -> list[list[int]]:
        """For each step from the first known one to the last, the vertices that can be there.

        ("at", v, t) says that v comes t steps after the first.
        """
        problem, clues = self.problem, self.problem.given(Clues).steps
        need(clues, "the problem has no clues")
        known = {step: v for v, step in clues}
        if problem.start is not None:
            known[1] = problem.start
        elif problem.end is not None and not problem.path and not self.partial:
            known[problem.n] = problem.end
        if problem.path:
            known[0] = problem.n
        steps, taken = range(min(known), max(known) + 1), set(known.values())
        problem.budget.spend(len(steps) * problem.size // 2, "following the clues")
        allowed = []
        for order, near in ((steps, problem.out), (steps[::-1], problem.into)):
            reach, here = {}, set[int]()
            for t in order:
                here = {known[t]} if t in known else {w for v in here for w in near(v)} - taken
                reach[t] = here
            allowed.append(reach)
        return [sorted(allowed[0][t] & allowed[1][t]) for t in steps]

    def rule_step(self, value: Any, place: int) -> Clauses:
        """One vertex is at step t, and an arc joins it to the vertex at step t - 1."""
        places = self._places
        t = number(value, "its step", 0, len(places) - 1)
        yield from _one_of([var("at", v, t) for v in places[t]], place)
        if t:
            before, now = set(places[t - 1]), set(places[t])
            for v in places[t]:
                tails = [u for u in self.problem.into(v) if u in before]
                yield [no(var("at", v, t)), *(var("at", u, t - 1) for u in tails)]
                for u in tails:
                    yield [no(var("at", u, t - 1)), no(var("at", v, t)), var("arc", u, v)]
            for u in places[t - 1]:
                heads = [var("at", v, t) for v in self.problem.out(u) if v in now]
                yield [no(var("at", u, t - 1)), *heads]

    def rule_place(self, value: Any, place: int) -> Clauses:
        """A vertex is at one step at most, and at one at least if the steps span the tour."""
        v, places = self.problem.vertex(value), self._places
        self.problem.budget.spend(sum(map(len, places)) // 100 + len(places), "following the clues")
        steps = [var("at", v, t) for t, allowed in enumerate(places) if v in allowed]
        return (_one_of if len(places) == self.problem.size else at_most_one)(steps, place)

    # A complete tour, begun at a vertex o, the origin, gives each vertex a position from 0. That
    # settles these variables all at once, so premises may share them.
    # ("position", o, v, t): v is at t.
    # ("residue", o, p, v, r): the position of v is r modulo p.
    # ("before", o, u, v): u comes before v.

    def _from_origin(self, value: Any, count: int) -> list[Any]:
        need(not self.partial, "this rule holds for complete tours only")
        self.problem.vertex(array(value, "its argument", count)[0])
        return value

    def _known_position(self, origin: int, v: Any, value: Any) -> int:
        problem, v = self.problem, self.problem.vertex(v)
        t = number(value, "its position", 0, problem.size - 1)
        problem.budget.spend(len(problem.steps), "following the clues")
        steps = dict(problem.steps) | dict.fromkeys(problem.hubs, 0)
        is_given = origin in steps and v in steps and (steps[v] - steps[origin]) % problem.size == t
        need(is_given or (v, t) == (origin, 0), "the problem does not give this position")
        return t

    def _positions(self, origin: int, v: Any, shift: int = 0) -> list[Literal]:
        """For each t, that v is at t + shift."""
        size, v = self.problem.size, self.problem.vertex(v)
        self._reserve(size)
        return [var("position", origin, v, (t + shift) % size) for t in range(size)]

    def _supported(self, value: Any, near: Callable[[int], Sequence[int]], shift: int) -> Clauses:
        origin, v = self._from_origin(value, 2)
        beside = [self._positions(origin, u, shift) for u in near(self.problem.vertex(v))]
        for t, here in enumerate(self._positions(origin, v)):
            yield [no(here), *(positions[t] for positions in beside)]

    def rule_given(self, value: Any, place: int) -> Clauses:
        """A vertex whose position is known is there and nowhere else, and no other is there."""
        origin, v, t = self._from_origin(value, 3)
        self._known_position(origin, v, t)
        for s, here in enumerate(self._positions(origin, v)):
            yield [here if s == t else no(here)]
        yield from ([no(var("position", origin, w, t))] for w in range(self.problem.size) if w != v)

    def rule_somewhere(self, value: Any, place: int) -> Clauses:
        """A vertex has a position."""
        yield self._positions(*self._from_origin(value, 2))

    def rule_preceded(self, value: Any, place: int) -> Clauses:
        """Some tail of an arc into v has the position before that of v."""
        return self._supported(value, self.problem.into, -1)

    def rule_followed(self, value: Any, place: int) -> Clauses:
        """Some head of an arc from v has the position after that of v."""
        return self._supported(value, self.problem.out, 1)

    def rule_linked(self, value: Any, place: int) -> Clauses:
        """If the tour goes from u to v, then u has the position before that of v."""
        origin, v = self._from_origin(value, 2)
        now = self._positions(origin, v)
        for u in self.problem.into(v):
            for here, before in zip(now, self._positions(origin, u, -1), strict=True):
                yield [no(var("arc", u, v)), no(here), before]

    def _residues(self, origin: int, p: Any, v: Any) -> list[Literal]:
        p, v = number(p, "its modulus", 1, MOST_MODULUS), self.problem.vertex(v)
        return [var("residue", origin, p, v, r) for r in range(p)]

    def rule_residues(self, value: Any, place: int) -> Clauses:
        """A vertex has exactly one residue."""
        return _one_of(self._residues(*self._from_origin(value, 3)), place)

    def rule_residue(self, value: Any, place: int) -> Clauses:
        """A vertex whose position is known has the residue of that."""
        origin, p, v, t = self._from_origin(value, 4)
        yield [self._residues(origin, p, v)[self._known_position(origin, v, t) % p]]

    def rule_increment(self, value: Any, place: int) -> Clauses:
        """An arc from u adds one, unless it enters the origin: then u is the last vertex."""
        origin, p, u = self._from_origin(value, 3)
        here = self._residues(origin, p, u)
        for v in self.problem.out(u):
            unused = no(var("arc", u, v))
            if v == origin:
                yield [unused, here[(self.problem.size - 1) % p]]
            else:
                there = self._residues(origin, p, v)
                yield from ([unused, no(here[r]), there[(r + 1) % p]] for r in range(p))

    def rule_ordered(self, value: Any, place: int) -> Clauses:
        """The tail of an arc comes before its head, unless that is the origin."""
        origin, u = self._from_origin(value, 2)
        for v in self.problem.out(self.problem.vertex(u)):
            if v != origin:
                yield [no(var("arc", u, v)), var("before", origin, u, v)]

    def rule_eliminate(self, value: Any, place: int) -> Clauses:
        """If u is before w and w before v, then u is before v, and so is not v."""
        origin, w, tails, heads = self._from_origin(value, 4)
        w = self.problem.vertex(w)
        self._reserve(3 * len(self.problem.subset(tails)) * len(self.problem.subset(heads)))
        for u in tails:
            for v in heads:
                clause = [no(var("before", origin, u, w)), no(var("before", origin, w, v))]
                yield clause if u == v else [*clause, var("before", origin, u, v)]


# Each makes its clauses from its argument, and from its number in the proof.
PREMISES: dict[str, Callable[[Formula, Any, int], Clauses]] = {
    "out": Formula.rule_out,
    "in": Formula.rule_in,
    "once": Formula.rule_once,
    "cut": Formula.rule_cut,
    "known": Formula.rule_known,
    "length": Formula.rule_length,
    "fixed": Formula.rule_fixed,
    "visit": Formula.rule_visit,
    "require": Formula.rule_require,
    "region": Formula.rule_region,
    "image": Formula.rule_image,
    "crossing": Formula.rule_crossing,
    "leg": Formula.rule_leg,
    "sum": Formula.rule_sum,
    "balance": Formula.rule_balance,
    "step": Formula.rule_step,
    "place": Formula.rule_place,
    "given": Formula.rule_given,
    "somewhere": Formula.rule_somewhere,
    "preceded": Formula.rule_preceded,
    "followed": Formula.rule_followed,
    "linked": Formula.rule_linked,
    "residues": Formula.rule_residues,
    "residue": Formula.rule_residue,
    "increment": Formula.rule_increment,
    "ordered": Formula.rule_ordered,
    "eliminate": Formula.rule_eliminate,
}


def _one_of(literals: list[Literal], name: Any) -> Clauses:
    yield literals
    yield from at_most_one(literals, name)


class Layers(Formula):
    """For so many tours that share no move. Each has its own copy of every variable."""

    def __init__(self, problem: Statement, count: int) -> None:
        super().__init__(problem, problem.n, [])
        self.count = count

    def premise(self, name: Any, value: Any, place: int) -> Clauses:
        if name == "layer":  # a premise about one tour
            layer, rule, argument = array(value, "its argument", 3)
            number(layer, "its tour", 0, self.count - 1)
            for clause in super().premise(rule, argument, place):
                yield [(true, ("layer", layer, *variable)) for true, variable in clause]
        else:  # at most one tour makes a move, in one direction
            need(name == "apart", "it is no rule")
            u, v = self.problem.edge(value)
            need(self.problem.hub not in (u, v), "paths may share an end")
            arcs = self.either_way(u, v)
            copies = [var("layer", i, *arc) for i in range(self.count) for _, arc in arcs]
            yield from at_most_one(copies, place)
