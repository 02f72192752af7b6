"""A cost: a whole number for each move, and 1 for each of certain pairs of moves."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from ..fields import Move
from ..tours import arcs_between_cells

if TYPE_CHECKING:
    from ..statement import Statement


class Cost:
    keys = ""  # of its statement, besides "kind"
    has_pairs = False
    places = 0  # the unit is 10 to the minus this

    def __init__(self, fields: dict[str, Any], problem: "Statement") -> None:
        self.fields, self.problem, self.name = fields, problem, fields["kind"]
        self.read()

    def read(self) -> None:
        """Raise Invalid unless the fields state such a cost."""

    def of_move(self, a: int, b: int) -> int:
        """For a legal move between two cells. It is the same both ways, unless on a digraph."""
        return 0

    def pairs(self, moves: Sequence[Move]) -> Iterator[tuple[int, int]]:
        """The pairs that cost 1, each once, by their places in this list of different moves."""
        return iter(())

    def of_tour(self, tour: Sequence[int]) -> int:
        moves = arcs_between_cells(self.problem, tour)
        return sum(self.of_move(a, b) for a, b in moves) + sum(1 for _ in self.pairs(moves))

    def meaning(self) -> Any:
        """What another statement of the same cost has in common with this one."""
        return self.fields
