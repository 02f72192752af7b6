"""The totals of some costs lie in ranges: those that the user gives, or those of a balance."""

from __future__ import annotations

import itertools
import math
import re
from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np

from hamtour.costs import cost_from_statement, read_cost
from hamtour.costs.boards import Axis
from hamtour.costs.weights import Weights, exact
from hamtour.formats.phrases import brief
from hamtour.model.constraint import Constraint, Flag
from hamtour.model.cost import Cost, capped
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem

if TYPE_CHECKING:
    from hamtour.encodings.arcs import ArcFormula, Clauses, Group
    from hamtour.encodings.circuit import CircuitModel

MOST_TOTAL = 2**62  # that CP-SAT can add up
SPREAD = 2
ROW_BITS = 24  # in a coefficient of a linear program
_NUMBER = r"[-+]?\d+(?:\.\d+)?"
_TYPED = re.compile(rf"\s*(.+?)\s*=\s*(?:({_NUMBER})?\s*\.\.\s*({_NUMBER})?|({_NUMBER}))\s*")


class Range(NamedTuple):
    """The ends are in the cost's units."""

    cost: Cost
    low: int | None
    high: int | None

    def ends(self) -> dict[int, int]:
        """For 1 and -1, if it has that end: the greatest total of the cost times that sign."""
        return {
            sign: sign * end for sign, end in ((1, self.high), (-1, self.low)) if end is not None
        }


def _both(made: Sequence[int]) -> bool:
    return any(made[:2]) and any(made[2:])


class Ranged(Constraint):
    @abstractmethod
    def ranges(self, problem: Problem) -> dict[Hashable, Range]:
        """By the argument with which a proof names each."""

    def groups(self, problem: Problem, formula: ArcFormula) -> Iterator[Group]:
        return ((str(self.row_rule), name) for name in self.ranges(problem))

    def clauses(self, problem: Problem, formula: ArcFormula, group: Group) -> Clauses:
        from hamtour.encodings.adders import gate, in_range

        (cost, low, high), graph = self.ranges(problem)[group[1]], formula.graph
        arcs = np.column_stack([graph.tails, graph.heads])
        real = np.flatnonzero((arcs < problem.n).all(axis=1))
        terms = [
            *zip(cost.of_moves(problem, arcs[real]).tolist(), (real + 1).tolist(), strict=True)
        ]
        fresh, moves = (formula.var(group, i) for i in itertools.count()), problem.graph.edges
        for i, j in sorted(map(sorted, cost.pairs(problem, moves)[:, :2].tolist())):
            terms.append((1, next(fresh)))
            (a, b), (c, d) = moves[[i, j]].tolist()
            yield from gate(terms[-1][1], formula.arcs((a, b), (b, a), (c, d), (d, c)), _both)
        yield from in_range(terms, low, high, fresh)

    def post(self, problem: Problem, model: CircuitModel) -> None:
        totals = [(model.total(problem, each.cost), each) for each in self.ranges(problem).values()]
        if any(total is None for total, _ in totals):
            model.add_clauses_of(self)
            return
        for total, each in totals:
            for sign, most in each.ends().items():
                model.model.add(sign * total <= max(-MOST_TOTAL, min(most, MOST_TOTAL)))

    def rows(self, problem: Problem) -> Iterator[Group]:
        for name, each in self.ranges(problem).items():
            if not each.cost.has_pairs:
                yield from ((str(self.row_rule), (name, sign)) for sign in each.ends())

    def row(self, problem: Problem, program: Any, argument: Any) -> tuple[Any, ...]:
        """Long numbers are divided by a power of two, and rounded so that the row is weaker."""
        each, sign = self.ranges(problem)[argument[0]], argument[1]
        most, edges = each.ends()[sign], problem.graph.edges
        every = capped(sign * each.cost.of_moves(problem, edges), most, problem.n)
        unit = 1 << (int(abs(every).max(initial=0)) >> ROW_BITS).bit_length()
        real = np.flatnonzero((program.moves < problem.n).all(axis=1))
        weights = sign * each.cost.of_moves(problem, program.moves[real])
        weights = np.minimum(weights, every.max(initial=0)) // unit
        terms = [(weight, real[weights == weight]) for weight in np.unique(weights).tolist()]
        return terms or [(0, [])], float(max(-(2**53), min(-(-most // unit), 2**53))), (), unit

    def marks(self, problem: Problem, moves: Array) -> Array:
        """For each range, the rank of each move's cost among the costs that there are."""
        costs = (each.cost.of_moves(problem, moves) for each in self.ranges(problem).values())
        return np.column_stack([np.unique(cost, return_inverse=True)[1] for cost in costs])

    def kept_by(self, problem: Problem, group: Array) -> Array:
        """A symmetry must turn each range into one of the ranges.

        Turns and crossings are the same in a tour's image, so only costs of moves are compared.
        """
        moves = problem.graph.edges
        ranges = [each for each in self.ranges(problem).values() if not each.cost.has_pairs]

        def as_tables(moves: Array) -> set[tuple[Any, ...]]:
            return {
                (low, high, *cost.of_moves(problem, moves).tolist()) for cost, low, high in ranges
            }

        own = as_tables(moves)
        return np.array([as_tables(image[moves]) == own for image in group])

    def misses(self, problem: Problem, tours: Array) -> Array:
        misses = np.zeros(len(tours))
        for each in self.ranges(problem).values():
            totals, typical = each.cost.of_tours(problem, tours)
            for sign, most in each.ends().items():
                misses += np.maximum(sign * totals - float(most), 0) / typical
        return misses


def triples(word: Any) -> list[tuple[Any, Any, Any]]:
    """Each cost with its two ends, from one sum or from several."""
    is_one = isinstance(word, str | Mapping) or not isinstance(word, Iterable)
    if isinstance(word, tuple) and len(word) == 3:
        is_one = not isinstance(word[1], str | tuple | list)
    items = [word] if is_one else word
    found = []
    for item in items:
        if isinstance(item, str) and (typed := _TYPED.fullmatch(item)):
            item = typed[1], typed[2] or typed[4], typed[3] or typed[4]
        if not isinstance(item, tuple | list) or len(item) != 3 or item[1] is item[2] is None:
            raise InputError(f"--sum {brief(item)}: expected COST=LOW..HIGH, less one end at most")
        found.append((item[0], item[1], item[2]))
    return found


def _end(value: Any, infinite: float) -> Fraction | None:
    if value is None or (isinstance(value, float) and value == infinite):
        return None
    if isinstance(number := exact(value), str):
        raise InputError(f"--sum: an end of the range {number}")
    return Fraction(number)


class Sums(Ranged):
    """`value` holds a Range for each."""

    key, row_rule = "sums", "sum"
    flag = Flag("COST=LOW..HIGH", "hold a cost's total to a range", repeatable=True, name="sum")

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        """`in_file` has the weights of the graph's source, by their names."""
        ranges = []
        for name, *ends in triples(word or ()):
            weighed = in_file.get(name) if isinstance(name, str) else None
            cost = read_cost("sum", name, problem, weighed)
            low, high = _end(ends[0], -math.inf), _end(ends[1], math.inf)
            if low is not None and high is not None and low > high:
                raise InputError(
                    f"--sum {brief(cost.name)}={ends[0]}..{ends[1]}: the range is empty"
                )
            least = None if low is None else math.ceil(low * 10**cost.places)
            most = None if high is None else math.floor(high * 10**cost.places)
            ranges.append(Range(cost, least, most))
        return cls(tuple(ranges)) if ranges else None

    @classmethod
    def typed(cls, word: Any) -> list[str]:
        ends = (["" if end is None else end for end in each] for each in triples(word))
        return [
            f"{name if isinstance(name, str) else 'cost'}={low}..{high}" for name, low, high in ends
        ]

    def words(self, problem: Problem) -> list[str]:
        ends = (
            (c.name, *(end if end is None else c.amount(end) for end in both))
            for c, *both in self.value
        )
        return self.typed([*ends])

    def describe(self, problem: Problem) -> str:
        """Weights may have any name, so they are worded as no built-in cost is."""
        sums = [
            f"the weights `{typed}`" if isinstance(each.cost, Weights) else typed
            for each, typed in zip(self.value[:3], self.words(problem), strict=False)
        ]
        return f"with {' and '.join(sums)}{' and more' if self.value[3:] else ''}"

    def state(self) -> Any:
        return [[cost.state(), low, high] for cost, low, high in self.value]

    @classmethod
    def from_statement(cls, value: Any) -> Self:
        return cls(tuple(Range(cost_from_statement(cost), low, high) for cost, low, high in value))

    def restricted(self, problem: Problem, keep: Array) -> Self:
        costs = (each._replace(cost=each.cost.restricted(problem, keep)) for each in self.value)
        return type(self)(tuple(costs))

    def ranges(self, problem: Problem) -> dict[Hashable, Range]:
        return dict(enumerate(self.value))


class _Difference(Cost):
    """The moves that change one coordinate, less those that change another."""

    def __init__(self, first: int, second: int) -> None:
        self.first, self.second = Axis(first), Axis(second)

    def of_moves(self, problem: Problem, moves: Array) -> Array:
        return self.first.of_moves(problem, moves) - self.second.of_moves(problem, moves)


class Balanced(Ranged):
    """The numbers of moves that change any two coordinates differ by at most 2. `value` is True."""

    key, row_rule = "balanced", "balance"
    flag = Flag(None, "each two coordinates change equally often, to within 2")

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        return cls(True) if word and problem.board("--balanced") else None

    def describe(self, problem: Problem) -> str:
        return "that is balanced"

    def ranges(self, problem: Problem) -> dict[Hashable, Range]:
        pairs = itertools.combinations(range(len(problem.board("--balanced").shape)), 2)
        return {axes: Range(_Difference(*axes), -SPREAD, SPREAD) for axes in pairs}

    def misses(self, problem: Problem, tours: Array) -> Array:
        cells = problem.board("--balanced").coordinates(np.arange(problem.n)).astype(np.int32)
        walks = cells[tours if problem.path else np.column_stack([tours, tours[:, 0]])]
        changes = (walks[:, 1:] != walks[:, :-1]).sum(axis=1)
        gaps = np.maximum(changes[:, :, None] - changes[:, None, :] - SPREAD, 0)
        return gaps.sum(axis=(1, 2)) / len(cells.T)

    def restricted(self, problem: Problem, keep: Array) -> Self | None:
        return self

    def kept_by(self, problem: Problem, group: Array) -> Array:
        """A symmetry of the board only exchanges the coordinates."""
        return np.ones(len(group), dtype=bool)
