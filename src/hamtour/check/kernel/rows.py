"""Inequalities that every tour obeys.

A tour is a point: 1 or 0 for each move of the closed graph, and for each vertex's visit.
"""

import contextlib
import functools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from .constraints import Balanced, Regions, Sums, Symmetry, Uncrossed
from .costs import Cost
from .reading import Invalid, Json, Move, array, need, number, numbers, pairs
from .statement import Statement

PLAIN = ("degree", "indegree", "cut", "comb", "cost")


class Row(NamedTuple):
    """The sum of the terms is at most `most`. A term is a coefficient and some variables."""

    terms: list[tuple[int, list[int]]]
    most: int
    is_equation: bool = False


class Cap(NamedTuple):
    """The cost times the sign is at most `most`."""

    cost: Cost
    sign: int
    most: int


class Part(NamedTuple):
    """A few moves. Each pair of moves that costs 1 belongs to the first part that has both."""

    moves: list[Move]
    variables: list[int]
    pairs: list[int]  # each as two bits, by the places of its moves
    total: int  # the variable for how many of those pairs the tour has


class Program:
    """For tours of at least `least` cells, other than those in `known`, and within a cap on cost.

    Variable v, below the graph's size, is v's visit. Each variable lies between 0 and 1, but
    for its entries in `low` and `high`, and the first `visited` variables are 1.
    """

    def __init__(
        self,
        problem: Statement,
        fields: Json,
        least: int,
        known: Sequence[list[int]],
        most: int | None,
    ) -> None:
        need(least > 1 or not problem.path, "a path of one cell takes its edge to the hub twice")
        self.problem, self.least, self.is_complete = problem, least, least >= problem.n
        self.known = {frozenset(problem.moves_of(tour)) for tour in known}
        self.visited = problem.size if self.is_complete else 0
        self.low = dict.fromkeys([*problem.hubs, *(v for v, _ in problem.steps)], 1)
        self.low |= {self._variable(*move): 1 for move in problem.must}
        self.high: dict[int, int] = {}
        self.heads: Callable[[int], Iterable[int]] = problem.out
        self.tails: Callable[[int], Iterable[int]] = problem.into
        self.out = functools.cache(lambda a: {b: self._variable(a, b) for b in self.heads(a)})
        self.has_no_point = not all(self._is_legal(*move) for move in problem.must)
        self.cap = None
        if "sum" in fields:  # the cost in question is a constraint's
            self.cap = self._cap(problem.given(Sums), fields["sum"])
        elif most is not None and problem.objective is not None:
            self.cap = Cap(*problem.objective, most)
        need(self.cap or fields.get("parts", []) == [], "there are parts, and no cost")
        self.parts = self._parts(self.cap.cost, fields.get("parts", [])) if self.cap else []
        self._ways = functools.cache(lambda p: self._ways_through(self.parts[p]))

    def lowest(self, x: int) -> int:
        return self.low.get(x, x < self.visited)

    def _variable(self, a: int, b: int) -> int:
        if a > b and not self.problem.directed:
            a, b = b, a
        return (a + 1) * self.problem.size + b

    def _is_legal(self, a: int, b: int) -> bool:
        """The hub's moves are not listed for this: a cell is joined to it both ways, or neither."""
        return a in self.out(b) if a == self.problem.hub else b in self.out(a)

    def move(self, a: int, b: int) -> int:
        if not self._is_legal(a, b):
            is_left_out = self.problem.hub not in (a, b) and self.problem.is_move(a, b)
            need(is_left_out, "it has a move that is not legal")
            self.high[self._variable(a, b)] = 0
        return self._variable(a, b)

    def keep(self, moves: Iterable[Move]) -> None:
        """Leave out the moves between cells but these and those in `must`, as if they were 0."""
        problem = self.problem
        kept = [m for m in (*moves, *problem.must) if problem.hub not in m and problem.is_move(*m)]
        for hub in problem.hubs:
            kept += (move for v in problem.out(hub) for move in ((v, hub), (hub, v)))
        out = defaultdict[int, set[int]](set)
        into = defaultdict[int, set[int]](set) if problem.directed else out
        for a, b in kept:
            out[a].add(b)
            into[b].add(a)
        self.heads, self.tails = out.__getitem__, into.__getitem__
        self.out.cache_clear()

    def cheap_moves(self, cap: Cap, terms: list[tuple[Any, int]], most: int) -> Iterator[Move]:
        """The pairs of cells whose coefficient is at most `most`, in a sum of PLAIN rows.

        A move has the multipliers of its ends' degrees, of each set that holds both ends, and of
        its cost. `shared` has those that depend on its head, for one tail after another.
        """
        problem, n, sets, scale = self.problem, self.problem.n, [], 0
        own, shared = [0] * problem.size, [0] * problem.size
        for (name, argument), multiplier in terms:
            if name == "cost":
                scale += multiplier * cap.sign
            if name == "degree" or (name == "indegree" and not problem.directed):
                own[argument] += multiplier
            if name == "indegree" or (name == "degree" and not problem.directed):
                shared[argument] += multiplier
            if name in ("cut", "comb"):
                sets += [
                    ({*each}, multiplier) for each in (argument[2:] if name == "cut" else argument)
                ]
        sets.sort(key=lambda each: -len(each[0]))
        having: list[list[int]] = [[] for _ in range(problem.size)]
        for i, (inside, _) in enumerate(sets):
            for v in inside:
                having[v].append(i)
        unit = max(scale, 1)
        rounded, before = [x // unit for x in shared], set[int]()
        for a in sorted(range(n), key=having.__getitem__):  # so that few sets change at a time
            now, first, room = {*having[a]}, 0 if problem.directed else a + 1, most - own[a]
            for i in now ^ before:
                inside, multiplier = sets[i]
                problem.budget.spend(len(inside) // 4, "pricing the moves")
                for v in inside:
                    shared[v] += multiplier if i in now else -multiplier
                    rounded[v] = shared[v] // unit
            # scale * cost <= room - shared gives cost <= room // scale + 1 - shared // scale.
            limits = map((room // unit + 1).__sub__, rounded[first:n])
            heads = [*(cap.cost.within(a, first, limits) if scale > 0 else range(first, n))]
            problem.budget.spend(n // 8 + 4 * len(heads), "pricing the moves")
            for b in heads:
                if a != b and shared[b] + scale * cap.cost.of_move(a, b) <= room:
                    yield a, b
            before = now

    def _set(self, value: Any) -> set[int]:
        return set(numbers(value, "its set", 0, self.problem.size - 1))

    def _within(self, inside: set[int]) -> list[int]:
        """The moves that have both ends in a set. An edge is listed from its lower end."""
        directed = self.problem.directed
        out = {a: self.out(a) for a in inside if directed or a != self.problem.hub}
        self.problem.budget.spend(sum(min(len(x), len(inside)) for x in out.values()) // 8, "a cut")
        return [out[a][b] for a in out for b in out[a].keys() & inside if directed or a < b]

    def _between_cells(self) -> Iterator[Move]:
        problem = self.problem
        cells = problem.vertices()[: problem.n]
        arcs = ((a, b) for a in cells for b in self.heads(a) if b != problem.hub)
        return ((a, b) for a, b in arcs if problem.directed or a < b)

    # A tour is one cycle of the closed graph.

    def row_degree(self, value: Any) -> Row:
        """A visited vertex has two edges, or one arc out."""
        v, each = self.problem.vertex(value), 1 if self.problem.directed else 2
        return Row([(1, [*self.out(v).values()]), (-each, [v])], 0, is_equation=True)

    def row_indegree(self, value: Any) -> Row:
        v, each = self.problem.vertex(value), 1 if self.problem.directed else 2
        arcs = [self._variable(u, v) for u in self.tails(v)]
        return Row([(1, arcs), (-each, [v])], 0, is_equation=True)

    def row_star(self, value: Any) -> Row:
        """Of the moves from a vertex to a set, at most two are made."""
        v, heads = self.problem.vertex(array(value, "its argument", 2)[0]), value[1]
        return Row([(1, [self.move(v, w) for w in self._set(heads)])], 2)

    def row_cut(self, value: Any) -> Row:
        """A tour that visits i in a set and j outside has fewer moves than visits within the set.

        Any tour has at most as many. j may be null if the set is too small to hold a tour.
        """
        problem, (i, j, cells) = self.problem, array(value, "its argument", 3)
        inside = self._set(cells)
        need(problem.vertex(i) in inside, "its first vertex is not in its set")
        terms = [(1, self._within(inside)), (-1, [*inside - {i}])]
        if j is None:
            need(len(inside) < self.least + len(problem.hubs), "a tour may lie in its set")
            return Row(terms, 0)
        need(problem.vertex(j) not in inside, "its second vertex is in its set")
        return Row([*terms, (1, [j])], 1)

    def row_comb(self, value: Any) -> Row:
        """A handle, and k disjoint teeth that each lie partly in it (Grötschel and Padberg, 1979).

        A complete tour crosses their borders at least 3k times in all, and evenly often. The
        degrees turn that into a bound on the moves within them.
        """
        need(self.is_complete, "this rule holds for complete tours only")
        sets = [self._set(each) for each in array(value, "its sets")]
        need(len(sets) >= 4 and len(sets) % 2 == 0, "a comb has an odd number of teeth, from 3")
        handle, *teeth = sets
        need(sum(map(len, teeth)) == len(set().union(*teeth)), "two teeth meet")
        need(all(tooth & handle and tooth - handle for tooth in teeth), "a tooth is not cut in two")
        most = sum(map(len, sets)) - (3 * len(teeth) + 1) // 2
        return Row([(1, self._within(each)) for each in sets], most)

    # It obeys the constraints.

    def row_region(self, value: Any) -> Row:
        """The tour meets a region in one path or cycle, so its moves there lack one at most."""
        inside = self.problem.given(Regions).members(value)
        return Row([(1, [*inside]), (-1, self._within(inside))], 1)

    def row_image(self, value: Any) -> Row:
        """With a move, a symmetric tour has its image."""
        move = self.problem.edge(value)
        image = [*map(self.problem.given(Symmetry).image, move)]
        made = [self.move(*image)] if self._is_legal(*image) else []
        return Row([(1, [self.move(*move)]), (-1, made)], 0)

    def row_crossing(self, value: Any) -> Row:
        moves = self.problem.given(Uncrossed).crossing_each_other(value)
        return Row([(1, [self.move(*move) for move in moves])], 1)

    def _cap(self, given: Sums | Balanced, value: Any) -> Cap:
        """From the name of a range, and a sign for one of its ends."""
        name, sign = array(value, "its argument", 2)
        chosen = given.range_at(name)
        return Cap(chosen.cost, sign, chosen.most(sign))

    def _capped(self, cap: Cap, totals: Sequence[int] | None = None) -> Row:
        need(totals is not None or not cap.cost.has_pairs, "a cost on pairs has no such row")
        terms = defaultdict(list, {cap.sign: [*(totals or ())]})
        for a, b in self._between_cells():
            terms[cap.sign * cap.cost.of_move(a, b)].append(self._variable(a, b))
        return Row([*terms.items()], cap.most)

    def row_sum(self, value: Any) -> Row:
        return self._capped(self._cap(self.problem.given(Sums), value))

    def row_balance(self, value: Any) -> Row:
        return self._capped(self._cap(self.problem.given(Balanced), value))

    # It is one of the tours in question.

    def row_length(self, value: Any) -> Row:
        return Row([(-1, [*self.problem.cells()])], -self.least)

    def row_cost(self, value: Any) -> Row:
        if self.cap is None:
            raise Invalid("no cost is in question")
        return self._capped(self.cap, [part.total for part in self.parts])

    def _parts(self, cost: Cost, value: Any) -> list[Part]:
        problem, parts = self.problem, []
        need(not (array(value, "the parts") and problem.directed), "a digraph has no parts")
        places: defaultdict[int, dict[int, int]] = defaultdict(dict)  # of a move, in each part
        for p, each in enumerate(value):
            moves = pairs(each, "a part", 0, problem.size - 1)
            parts.append(Part(moves, [self.move(*move) for move in moves], [], -1 - p))
            for place, variable in enumerate(parts[p].variables):
                need(places[variable].setdefault(p, place) == place, "a part repeats a move")
        moves = [*self._between_cells()] if cost.has_pairs else []
        for i, j in cost.pairs(moves):
            first, second = (places[self._variable(*moves[k])] for k in (i, j))
            problem.budget.spend(len(first) // 8, "sharing out the pairs")
            both = first.keys() & second.keys()
            need(both, "no part has both moves of a pair that costs")
            p = min(both)
            parts[p].pairs.append((1 << first[p]) | (1 << second[p]))
        for part in parts:
            self.low[part.total], self.high[part.total] = 0, len(part.pairs)
        return parts

    def _ways_through(self, part: Part) -> list[tuple[int, int]]:
        """Each set of its moves that a tour may make, as bits, with the number of its pairs."""
        at, sets = defaultdict[int, int](int), [0]
        for i, (a, b) in enumerate(part.moves):
            self.problem.budget.spend(len(sets) * (1 + len(part.pairs) // 8), "a part")
            room = [s for s in sets if all((s & at[v]).bit_count() < 2 for v in (a, b))]
            sets += [s | (1 << i) for s in room]
            at[a] |= 1 << i
            at[b] |= 1 << i
        for v, bits in at.items():  # a vertex that must be visited has two moves
            elsewhere = len({*self.out(v).values()}.difference(part.variables))
            sets = [s for s in sets if (s & bits).bit_count() + elsewhere >= 2 * self.lowest(v)]
        return [(s, sum((s & pair) == pair for pair in part.pairs)) for s in sets]

    def row_part(self, value: Any) -> Row:
        """Any coefficients for a part's own variable and its moves. Its ways give the bound."""
        is_row = len(array(value, "its argument")) >= 2 and {*map(type, value)} == {int}
        need(is_row, "it is no row")
        p, own, *coefficients = value
        part = self.parts[number(p, "its part", 0, len(self.parts) - 1)]
        need(len(coefficients) == len(part.moves), "it needs a coefficient for each move")
        self.problem.budget.spend(len(self._ways(p)) * len(value) // 8, "a part")
        given = [(1 << i, c) for i, c in enumerate(coefficients) if c]
        sums = (own * n + sum(c for bit, c in given if s & bit) for s, n in self._ways(p))
        terms = [(c, [x]) for c, x in zip(coefficients, part.variables, strict=True) if c]
        return Row([(own, [part.total]), *terms], max(sums, default=0))

    def _numberings(self, cycle: list[int]) -> Iterator[list[int]]:
        """Each way to read a cycle of the closed graph as a tour."""
        for way in [cycle] if self.problem.directed else [cycle, cycle[::-1]]:
            for at in range(len(way)):
                if not self.problem.path:
                    yield way[at:] + way[:at]
                elif way[at] == self.problem.hub:
                    yield way[at + 1 :] + way[:at]

    def _is_tour(self, cells: list[int]) -> bool:
        self.problem.budget.spend(len(cells), "trying a cycle")
        with contextlib.suppress(Invalid):
            self.problem.check_tour(cells, whole=False)
            return True
        return False

    def row_other(self, value: Any) -> Row:
        """No tour in question has all the moves of a cycle that is not itself one."""
        cycle, cap = numbers(value, "its cycle", 0, self.problem.size - 1), self.cap
        moves = [self.move(cycle[i - 1], v) for i, v in enumerate(cycle)]
        need(len(cycle) == len(set(cycle)) == len(set(moves)) > 1, "it is not a cycle")
        # Its numberings all have the same length and cost, so one that is a tour speaks for all.
        if tour := next(filter(self._is_tour, self._numberings(cycle)), None):
            is_cheap = cap is None or cap.sign * cap.cost.of_tour(tour) <= cap.most
            is_new = frozenset(self.problem.moves_of(tour)) not in self.known
            need(not (is_cheap and is_new and len(tour) >= self.least), "its cycle is such a tour")
        return Row([(1, moves)], len(moves) - 1)


ROWS: dict[str, Callable[[Program, Any], Row]] = {
    "degree": Program.row_degree,
    "indegree": Program.row_indegree,
    "star": Program.row_star,
    "cut": Program.row_cut,
    "comb": Program.row_comb,
    "region": Program.row_region,
    "image": Program.row_image,
    "crossing": Program.row_crossing,
    "sum": Program.row_sum,
    "balance": Program.row_balance,
    "length": Program.row_length,
    "cost": Program.row_cost,
    "part": Program.row_part,
    "other": Program.row_other,
}
