"""A symmetry of the board that must map the tour's moves onto themselves."""

from collections.abc import Sequence
from typing import Any

from .. import sentences as say
from ..fields import Invalid, need, pairs
from ..formula import Formula
from ..linear.program import Program, Row
from ..literals import Clauses, no, var
from ..tours import arcs_of, moves_of
from .constraint import Constraint


class Symmetry(Constraint):
    def read(self) -> None:
        need(self.value in ("rot90", "rot180", "mirror"), "the symmetry is unknown")
        self.board = board = self.problem.board()
        square = len(board.shape) == 2 and board.shape[0] == board.shape[1]
        need(self.value != "rot90" or (square and len(board.wrap) != 1), "the board is no square")
        if board.places is not None:
            keeps_cells = all(self._place(cell) in board.cells for cell in range(board.n))
            need(keeps_cells, "the holes lack the symmetry")

    def _place(self, cell: int) -> int:
        here, last = self.board.coordinates(cell), [side - 1 for side in self.board.shape]
        if self.value == "rot90":
            there = [here[1], last[0] - here[0]]
        elif self.value == "rot180":
            there = [top - x for x, top in zip(here, last, strict=True)]
        else:
            there = [*here[:-1], last[-1] - here[-1]]
        return sum(x * stride for x, stride in zip(there, self.board.strides, strict=True))

    def image(self, v: int) -> int:
        if v == self.problem.hub:
            return v
        return self._place(v) if self.board.places is None else self.board.cells[self._place(v)]

    def check(self, tour: Sequence[int], spell: say.Spell) -> None:
        made = moves_of(self.problem, tour)
        for i, (a, b) in enumerate(arcs_of(self.problem, tour)):
            if (self.image(a), self.image(b)) not in made:
                raise Invalid(f"{self.value} changes the tour, at {spell(min(i, len(tour) - 1))}")

    def rule_image(self, formula: Formula, value: Any, place: int) -> Clauses:
        """With an arc, a symmetric tour has its image, one way or the other."""
        u, v = formula.edge(value)
        x, y = self.image(u), self.image(v)
        yield [no(var("arc", u, v)), *formula.arcs((x, y), (y, x))]

    def row_image(self, program: Program, value: Any) -> Row:
        """With a move, a symmetric tour has its image."""
        ((u, v),) = pairs([value], "its move", 0, self.problem.size - 1)
        image = program.out[self.image(u)].get(self.image(v))
        return Row([(1, [program.move((u, v))]), (-1, [] if image is None else [image])], 0)

    def describe(self) -> str:
        return f"with the symmetry {self.value}"

    def meaning(self) -> Any:
        return self.value
