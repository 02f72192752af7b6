"""1 for each move that changes a given coordinate."""

from ..fields import number
from .cost import Cost


class Axis(Cost):
    keys = "axis"

    def read(self) -> None:
        self.board = self.problem.board()
        self.axis = number(self.fields.get("axis"), "the axis", 0, len(self.board.shape) - 1)
        self.name = f"axis{self.axis}"

    def of_move(self, a: int, b: int) -> int:
        return int(self.board.coordinates(a)[self.axis] != self.board.coordinates(b)[self.axis])
