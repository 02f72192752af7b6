"""The tour's total of each of some costs lies in a range, of which one end may be null."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from .. import sentences as say
from ..adders import gate, in_range
from ..costs import read_cost
from ..costs.cost import Cost
from ..fields import Invalid, array, need, number
from ..formula import Formula
from ..linear.program import Program, Row
from ..literals import Clauses, Literal, var
from .constraint import Constraint


class Range(NamedTuple):
    cost: Cost
    low: int | None
    high: int | None

    def most(self, sign: Any) -> int:
        """The greatest total that is allowed, of the cost times 1 or -1."""
        end = self.high if sign == 1 else self.low
        if type(sign) is not int or abs(sign) != 1 or end is None:
            raise Invalid("the range has no such end")
        return sign * end

    def clauses(self, formula: Formula, place: int) -> Clauses:
        """A pair of moves that costs has a variable, which says that both are made."""
        problem, cells = formula.problem, formula.problem.cells()
        arcs = [(a, b) for a in cells for b in problem.out(a) if b != problem.hub]
        terms: list[tuple[int, Literal]] = [
            (self.cost.of_move(*arc), var("arc", *arc)) for arc in arcs
        ]
        width = max((weight.bit_length() for weight, _ in terms), default=0)
        ones = sum(weight.bit_count() for weight, _ in terms)
        formula.reserve((len(terms) + width) * (width + 1) + 32 * ones)
        moves = [(a, b) for a, b in arcs if a < b]
        for i, j in sorted(self.cost.pairs(moves)):
            terms.append((1, var(place, i, j)))
            inputs = formula.arcs(moves[i], moves[i][::-1], moves[j], moves[j][::-1])
            yield from gate(terms[-1][1], inputs, lambda made: any(made[:2]) and any(made[2:]))
        yield from in_range(terms, self.low, self.high, place)

    def row(self, program: Program, sign: Any) -> Row:
        need(not self.cost.has_pairs, "a cost on pairs of moves has no such row")
        most, terms = self.most(sign), defaultdict[int, list[int]](list)
        for a, b in program.moves():
            terms[sign * self.cost.of_move(a, b)].append(program.out[a][b])
        return Row([*terms.items()], most)


class Sums(Constraint):
    def read(self) -> None:
        self.ranges = []
        for each in array(self.value, "the sums"):
            need(len(array(each, "a sum")) == 3, "a sum is not a cost with two ends")
            need(all(end is None or type(end) is int for end in each[1:]), "an end is not whole")
            self.ranges.append(Range(read_cost(each[0], self.problem), *each[1:]))

    def check(self, tour: Sequence[int], spell: say.Spell) -> None:
        for cost, low, high in self.ranges:
            total = cost.of_tour(tour)
            if (low is not None and total < low) or (high is not None and total > high):
                has = say.decimal(total, cost.places)
                raise Invalid(f"it must have {say.in_range(cost, low, high)}, and has {has}")

    def range_at(self, value: Any) -> Range:
        return self.ranges[number(value, "its sum", 0, len(self.ranges) - 1)]

    def cap(self, value: Any) -> tuple[Cost, int, int]:
        """From a sum's number and a sign: the cost, the sign, and the most for their product."""
        need(len(array(value, "its argument")) == 2, "it needs a sum and a sign")
        chosen = self.range_at(value[0])
        return chosen.cost, value[1], chosen.most(value[1])

    def rule_sum(self, formula: Formula, value: Any, place: int) -> Clauses:
        return self.range_at(value).clauses(formula, place)

    def row_sum(self, program: Program, value: Any) -> Row:
        need(len(array(value, "its argument")) == 2, "it needs a sum and a sign")
        return self.range_at(value[0]).row(program, value[1])

    def describe(self) -> str:
        words = [say.in_range(*each) for each in self.ranges[: say.MOST_LISTED]]
        return f"with {say.listed(words, len(self.ranges))}"

    def meaning(self) -> Any:
        ordered = sorted(self.ranges, key=lambda each: (each.cost.name, str(each[1:])))
        return [(cost.meaning(), cost.places, low, high) for cost, low, high in ordered]
