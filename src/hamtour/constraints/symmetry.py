"""A symmetry of the board that must map a tour's moves onto themselves."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from hamtour.formats.phrases import one_of
from hamtour.model.constraint import Constraint, Flag
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem

if TYPE_CHECKING:
    from hamtour.encodings.arcs import ArcFormula, Clauses, Group

SYMMETRIES = ("rot90", "rot180", "mirror")


class Symmetry(Constraint):
    """`value` is one of SYMMETRIES."""

    key, row_rule = "symmetry", "image"
    flag = Flag("|".join(SYMMETRIES), "only tours that this map keeps")

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        if word is None:
            return None
        board, symmetry = problem.board("--symmetry"), one_of("symmetry", word, SYMMETRIES)
        if board.admits(symmetry):
            return cls(symmetry)
        cause = "the holes do not have this symmetry"
        if symmetry == "rot90" and board.shape != board.shape[:1] * 2:
            cause = f"{board.name} is not a square"
        elif symmetry == "rot90" and (len(board.wrap) == 1 or board.twisted):
            cause = "a quarter turn does not keep the way in which the edges are joined"
        raise InputError(f"--symmetry {symmetry}: {cause}")

    def describe(self, problem: Problem) -> str:
        return f"with the symmetry {self.value}"

    def groups(self, problem: Problem, formula: ArcFormula) -> Iterator[Group]:
        arcs = zip(formula.graph.tails.tolist(), formula.graph.heads.tolist(), strict=True)
        return (("image", arc) for arc in arcs)

    def clauses(self, problem: Problem, formula: ArcFormula, group: Group) -> Clauses:
        """With an arc, the tour has its image, one way or the other."""
        image: Any = problem.image
        u, v = group[1]
        x, y = int(image[u]), int(image[v])
        yield [-formula.arcs((u, v))[0], *formula.arcs((x, y), (y, x))]

    def rows(self, problem: Problem) -> Iterator[Group]:
        return (("image", (u, v)) for u, v in problem.circuit.graph.edges.tolist())

    def row(self, problem: Problem, program: Any, argument: Any) -> tuple[Any, ...]:
        image: Any = problem.image
        return [
            (1, program.variables([argument])),
            (-1, program.variables([image[[*argument]]])),
        ], 0

    def restricted(self, problem: Problem, keep: Array) -> Self | None:
        image: Any = problem.image
        return self if np.array_equal(keep[image[: problem.n]], keep) else None

    def kept_by(self, problem: Problem, group: Array) -> Array:
        """The map has order 4 at most, so only it and its inverse generate the same group."""
        image: Any = problem.image
        image = image[: problem.n]
        after = group[:, image]
        commutes = (after == image[group]).all(axis=1)
        return np.asarray(commutes | (after == image.argsort()[group]).all(axis=1))
