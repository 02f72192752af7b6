"""Holding some costs' totals to ranges: what sums and balance have in common, and balance."""

from __future__ import annotations

import itertools
from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np

from hamtour.model.constraint import Constraint, Flag
from hamtour.model.cost import Cost, capped
from hamtour.model.graph import Array
from hamtour.model.problem import Problem

if TYPE_CHECKING:
    from hamtour.encodings.arcs import ArcFormula, Clauses, Group
    from hamtour.encodings.circuit import CircuitModel

MOST_TOTAL = 2**62  # that CP-SAT can add up
SPREAD = 2
ROW_BITS = 24  # in a coefficient of a linear program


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


class _Difference(Cost):
    def __init__(self, axes: tuple[int, int]) -> None:
        self.axes, self.name = [*axes], "difference"

    def state(self) -> dict[str, Any]:
        return {"kind": "difference", "axes": self.axes}

    def of_moves(self, problem: Problem, moves: Array) -> Array:
        tails, heads = (
            problem.board("--balanced").coordinates(end)[:, self.axes] for end in moves.T
        )
        return (tails != heads) @ np.array([1, -1])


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
        return {axes: Range(_Difference(axes), -SPREAD, SPREAD) for axes in pairs}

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
