"""No two moves of the tour cross."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from hamtour.model.constraint import Constraint, Flag
from hamtour.model.graph import Array, Graph, Move
from hamtour.model.problem import Problem

if TYPE_CHECKING:
    from hamtour.encodings.arcs import ArcFormula, Clauses, Group
    from hamtour.encodings.circuit import CircuitModel


def _cliques(problem: Problem) -> Iterator[tuple[Move, ...]]:
    """Sets of moves that all cross each other. Every crossing is in one, and none can grow."""
    from hamtour.costs.crossings import crossings  # most problems need no cost

    edges = problem.graph.edges
    pairs, moves = crossings(problem.board("--uncrossed"), edges)[0], edges.tolist()
    crossed = [set(others) for others in Graph.from_edges(len(edges), pairs).neighbours]
    left = [set(others) for others in crossed]
    for first, second in pairs.tolist():
        if second in left[first]:
            clique, others = {first, second}, crossed[first] & crossed[second]
            while others:
                clique.add(best := max(sorted(others), key=lambda move: len(left[move] & clique)))
                others &= crossed[best]
            for move in clique:
                left[move] -= clique
            yield tuple((moves[move][0], moves[move][1]) for move in sorted(clique))


class Uncrossed(Constraint):
    """`value` is True."""

    key, row_rule = "uncrossed", "crossing"
    flag = Flag(None, "no two moves cross; it goes with --longest")

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        if not word:
            return None
        from hamtour.costs.crossings import flat_board

        flat_board(problem, "--uncrossed")
        return cls(True)

    def describe(self, problem: Problem) -> str:
        return "with no crossing"

    def groups(self, problem: Problem, formula: ArcFormula) -> Iterator[Group]:
        return self.rows(problem)

    def clauses(self, problem: Problem, formula: ArcFormula, group: Group) -> Clauses:
        moves = group[1]
        return formula.at_most_one(formula.arcs(*moves, *((b, a) for a, b in moves)), group)

    def post(self, problem: Problem, model: CircuitModel) -> None:
        for moves in _cliques(problem):
            model.model.add_at_most_one(map(model.edge, moves))

    def rows(self, problem: Problem) -> Iterator[Group]:
        return (("crossing", moves) for moves in _cliques(problem))

    def row(self, problem: Problem, program: Any, argument: Any) -> tuple[Any, ...]:
        return [(1, program.variables(argument))], 1

    def restricted(self, problem: Problem, keep: Array) -> Self | None:
        return self

    def kept_by(self, problem: Problem, group: Array) -> Array:
        """A symmetry of a flat board is a rigid motion, which makes no crossing."""
        return np.ones(len(group), dtype=bool)
