"""Moves that a tour must make, or must not, or must not cross.

Unless the graph is directed, a move may be made either way round.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from hamtour.costs.boards import crossings, flat_board
from hamtour.formats.cells import Finder
from hamtour.formats.given import warn
from hamtour.formats.phrases import brief, first_few
from hamtour.model.board import Board
from hamtour.model.constraint import Constraint, Flag
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Graph, Move
from hamtour.model.problem import Problem

if TYPE_CHECKING:
    from hamtour.encodings.arcs import ArcFormula, Clauses, Group
    from hamtour.encodings.circuit import CircuitModel


def _distinct(problem: Problem, moves: Iterable[Move]) -> dict[Any, Move]:
    return {move if problem.directed else frozenset(move): move for move in moves}


def _spelled(problem: Problem, move: Move) -> str:
    return brief(":".join(map(problem.space.spell, move)))


def _a_move(problem: Problem) -> str:
    if isinstance(problem.space, Board):
        return f"a move of the {problem.piece.name}"
    return "an arc" if problem.directed else "an edge"


class _Moves(Constraint):
    """`value` holds pairs of vertices."""

    is_side = False

    @classmethod
    def _given(cls, word: Any, problem: Problem, in_file: Any) -> dict[Any, Move]:
        return _distinct(problem, [*(in_file or ()), *Finder(problem.space).moves(cls.key, word)])

    def words(self, problem: Problem) -> list[str]:
        return [":".join(map(problem.typed, move)) for move in self.value]

    def _listed(self, problem: Problem) -> str:
        return first_few(self.value, lambda move: _spelled(problem, move), "moves")

    def _among(self, keep: Array) -> tuple[Move, ...]:
        number = np.cumsum(keep) - 1
        return tuple((int(number[a]), int(number[b])) for a, b in self.value if keep[a] and keep[b])

    def kept_by(self, problem: Problem, group: Array) -> Array:
        moves = np.array(self.value, np.int64).reshape(-1, 2)
        ends = np.concatenate([moves[None], group[:, moves]])
        if not problem.directed:
            ends = np.sort(ends, axis=2)
        names = ends[..., 0] * problem.n + ends[..., 1]
        return np.asarray(np.isin(names[1:], names[0]).all(axis=1))


class Require(_Moves):
    key = "require"
    flag = Flag("A:B", "a move to make", repeatable=True)

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        moves = tuple(cls._given(word, problem, in_file).values())
        for move in moves:
            if not problem.is_move(*move):
                raise InputError(f"--require {_spelled(problem, move)} is not {_a_move(problem)}")
        return cls(moves) if moves else None

    def describe(self, problem: Problem) -> str:
        return f"requiring {self._listed(problem)}"

    def required(self) -> Sequence[Move]:
        return self.value

    def restricted(self, problem: Problem, keep: Array) -> Self | None:
        moves = self._among(keep)
        return type(self)(moves) if len(moves) == len(self.value) else None


class Forbid(_Moves):
    key = "forbid"
    flag = Flag("A:B", "a move to avoid", repeatable=True)

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        moves, required = [], _distinct(problem, problem.require)
        for name, move in cls._given(word, problem, in_file).items():
            spelled = _spelled(problem, move)
            if name in required:
                raise InputError(f"the move {spelled} is both required and forbidden")
            if problem.is_move(*move):
                moves.append(move)
            else:
                warn(f"--forbid {spelled} is not {_a_move(problem)}, so it changes nothing")
        return cls(tuple(moves)) if moves else None

    def describe(self, problem: Problem) -> str:
        return f"forbidding {self._listed(problem)}"

    def forbidden(self) -> Sequence[Move]:
        return self.value

    def restricted(self, problem: Problem, keep: Array) -> Self | None:
        return type(self)(self._among(keep))


def _cliques(problem: Problem) -> Iterator[tuple[Move, ...]]:
    """Sets of moves that all cross each other. Every crossing is in one, and none can grow."""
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
        return cls(True) if word and flat_board(problem, "--uncrossed") else None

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
