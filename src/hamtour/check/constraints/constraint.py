"""What every constraint has."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from ..fields import Move
from ..sentences import Spell

if TYPE_CHECKING:
    from ..statement import Statement


class Constraint(ABC):
    """`check` is the constraint's definition.

    A refutation may ignore a constraint, since that only adds tours. What it may use are the three
    lists below, the clauses of the constraint's methods rule_NAME (see `formula.py`), and the
    inequalities of its methods row_NAME. Every tour that passes `check` must obey these.
    """

    required: Sequence[Move] = ()
    forbidden: Iterable[Move] = ()
    steps: Sequence[tuple[int, int]] = ()  # a cell and its step, from 1, in a complete tour

    def __init__(self, value: Any, problem: "Statement") -> None:
        self.value, self.problem = value, problem
        self.read()

    @abstractmethod
    def read(self) -> None:
        """Raise Invalid unless `value` states such a constraint."""

    @abstractmethod
    def check(self, tour: Sequence[int], spell: Spell) -> None:
        """Raise Invalid unless the tour, which may leave cells out, obeys the constraint."""

    @abstractmethod
    def describe(self) -> str: ...

    def meaning(self) -> Any:
        """What another statement of the same constraint has in common with this one."""
        return [self.problem.space.name(v) for v in self.problem.cells()], self.value

    def named(self, moves: Iterable[Move]) -> set[Any]:
        """Moves by the names of their ends, and with no direction unless the graph has one."""
        pair, name = tuple if self.problem.directed else frozenset, self.problem.space.name
        return {pair((name(a), name(b))) for a, b in moves}
