"""Inequalities about a tour's cost.

A pair of moves that costs 1 belongs to the first *part* that has both. The proof chooses the parts,
each a few moves. A part has a variable of its own: how many of its pairs the tour has.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ..costs.cost import Cost
from ..fields import Move, array, need, number, pairs
from .program import Program, Row


class Part:
    def __init__(self, program: Program, value: Any) -> None:
        self.program, self.moves = program, pairs(value, "a part", 0, program.problem.size - 1)
        self.variables = [program.move(move) for move in self.moves]
        need(len(set(self.variables)) == len(self.moves), "a part repeats a move")
        self.pairs: list[int] = []  # each as two bits, by the places of its moves
        self._ways: list[tuple[int, int]] | None = None

    def ways(self) -> list[tuple[int, int]]:
        """Each set of the moves that a tour may make, as bits, with the number of its pairs."""
        if self._ways is None:
            program, at, sets = self.program, defaultdict[int, int](int), [0]
            for i, (a, b) in enumerate(self.moves):
                program.problem.budget.spend(len(sets) * (1 + len(self.pairs) // 8), "a part")
                sets += [
                    s | 1 << i for s in sets if all((s & at[v]).bit_count() < 2 for v in (a, b))
                ]
                at[a] |= 1 << i
                at[b] |= 1 << i
            for v, bits in at.items():  # a vertex that must be visited has two moves
                elsewhere = len(program.out[v]) - bits.bit_count()
                sets = [s for s in sets if (s & bits).bit_count() + elsewhere >= 2 * program.low[v]]
            self._ways = [(s, sum(s & pair == pair for pair in self.pairs)) for s in sets]
        return self._ways


class Costs:
    """For tours whose cost, times `sign`, is at most `most`."""

    def __init__(self, program: Program, cost: Cost, sign: int, most: int, parts: Any) -> None:
        self.program, self.cost, self.sign, self.most = program, cost, sign, most
        need(not (array(parts, "the parts") and program.problem.directed), "a digraph has no parts")
        self.parts = [Part(program, each) for each in parts]
        self._share_pairs([*program.moves()] if cost.has_pairs else [])
        self.counts = [program.new_variable(0, len(part.pairs)) for part in self.parts]

    def _share_pairs(self, moves: Sequence[Move]) -> None:
        places: defaultdict[int, dict[int, int]] = defaultdict(dict)  # of a move, in each part
        for p, part in enumerate(self.parts):
            for place, variable in enumerate(part.variables):
                places[variable][p] = place
        for i, j in self.cost.pairs(moves):
            first, second = (places[self.program.move(moves[k])] for k in (i, j))
            self.program.problem.budget.spend(len(first) // 8, "sharing out the pairs")
            need(
                both := first.keys() & second.keys(), "no part has both moves of a pair that costs"
            )
            self.parts[p := min(both)].pairs.append(1 << first[p] | 1 << second[p])

    def row_cost(self, program: Program, value: Any) -> Row:
        terms = defaultdict(list, {self.sign: [*self.counts]})
        for a, b in program.moves():
            terms[self.sign * self.cost.of_move(a, b)].append(program.out[a][b])
        return Row([*terms.items()], self.most)

    def row_part(self, program: Program, value: Any) -> Row:
        """Any coefficients for a part's own variable and its moves. Its ways give the bound."""
        need(
            len(array(value, "its argument")) >= 2 and {*map(type, value)} == {int}, "it is no row"
        )
        p, own, *coefficients = value
        part = self.parts[number(p, "its part", 0, len(self.parts) - 1)]
        need(len(coefficients) == len(part.moves), "it needs a coefficient for each move")
        program.problem.budget.spend(len(part.ways()) * len(value) // 8, "a part")
        given = [(1 << i, c) for i, c in enumerate(coefficients) if c]
        sums = (own * n + sum(c for bit, c in given if s & bit) for s, n in part.ways())
        terms = [(c, [x]) for c, x in zip(coefficients, part.variables, strict=True) if c]
        return Row([(own, [self.counts[p]]), *terms], max(sums, default=0))
