"""What every constraint can do. The constraints themselves are in `hamtour.constraints`."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from hamtour.model.errors import InputError

if TYPE_CHECKING:
    from hamtour.model.graph import Array, Move
    from hamtour.model.problem import Problem


class Flag(NamedTuple):
    """How a user gives the word KEY: as --KEY on the command line, and as the keyword KEY."""

    metavar: str | None  # None for a flag that takes no value
    help: str
    repeatable: bool = False
    name: str | None = None  # the flag's, if it is not KEY; it serves as a keyword too
    type: Callable[[str], Any] = str  # from the command line's text to the keyword's value
    read: Callable[[str, Any], Any] | None = None  # checks the value of a question's option
    is_swept: bool = True  # False for an option that serves one problem, and not a family

    def value_of(self, word: str, value: Any) -> Any:
        if self.read is not None:
            return self.read(word, value)
        return bool(value) if self.metavar is None else value


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


@dataclass(frozen=True)
class Constraint(ABC):
    """A condition on tours. `value` is what a certificate holds under `key`, with tuples for lists.

    A *side* constraint says more than which moves are there and which must be made. It needs
    clauses of its own, and only an engine that declares it is given one.
    """

    key: ClassVar[str]
    flag: ClassVar[Flag | None] = None
    is_side: ClassVar[bool] = True
    row_rule: ClassVar[str | None] = None  # the checker's name for its rows

    value: Any

    @classmethod
    @abstractmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        """From the user's keyword, and from what the space's file says; either may be None.

        `problem` has the constraints that come earlier in the table. Raises InputError.
        """

    @abstractmethod
    def describe(self, problem: Problem) -> str:
        """A few words for a title, such as "from (0,0)"."""

    @classmethod
    def name(cls) -> str:
        return cls.key if cls.flag is None else f"--{cls.flag.name or cls.key}"

    @classmethod
    def typed(cls, word: Any) -> list[str] | None:
        """A keyword's value as the values of the flag, unless it is written in the usual way."""
        return None

    def part(self, problem: Problem, places: list[int], smaller: Problem) -> Self:
        """What some of its `words` mean in a problem with fewer constraints."""
        is_list = self.flag is not None and self.flag.repeatable
        return type(self)(tuple(self.value[at] for at in places)) if is_list else self

    def words(self, problem: Problem) -> list[str]:
        """The flag's value; for a repeatable flag, one for each time that it is given."""
        return [self.value if isinstance(self.value, str) else ""]

    def state(self) -> Any:
        """`value` as JSON. Certificates, checkpoints and sweeps all know a problem by this."""
        return json.loads(json.dumps(self.value, default=int))

    @classmethod
    def from_statement(cls, value: Any) -> Self:
        return cls(_tuples(value))

    # What the constraint says in the graph's own terms.

    def required(self) -> Sequence[Move]:
        return ()

    def forbidden(self) -> Sequence[Move]:
        return ()

    def steps(self, n: int) -> dict[int, int]:
        """The step, from 1, of each vertex whose step it settles in a tour of n vertices."""
        return {}

    def is_reversible(self, problem: Problem) -> bool:
        """Whether a tour that obeys it does so backwards too, as far as `steps` does not say."""
        return True

    def suits_direction(self, problem: Problem, tour: Array) -> bool:
        return True

    def misses(self, problem: Problem, tours: Array) -> Array:
        """For local search: by how much each tour, one to a row, fails it. 0 if it obeys."""
        raise NotImplementedError

    # How a side constraint is encoded. `formula` is an ArcFormula, and `model` a CircuitModel.

    def groups(self, problem: Problem, formula: Any) -> Iterator[tuple[str, Any]]:
        """The name and the argument of each group of clauses. The checker has a rule for each."""
        raise InputError(f"{self.name()} cannot be encoded for a solver")

    def clauses(self, problem: Problem, formula: Any, group: tuple[str, Any]) -> Iterable[Any]:
        raise InputError(f"{self.name()} cannot be encoded for a solver")

    def post(self, problem: Problem, model: Any) -> None:
        """Add it to a CP-SAT model: by its clauses, unless there is a better way."""
        model.add_clauses_of(self)

    # Inequalities for a linear program. With none, tours that break it are ruled out one by one.

    def rows(self, problem: Problem) -> Iterator[tuple[str, Any]]:
        """`row_rule` with the argument of each row."""
        return iter(())

    def row(self, problem: Problem, program: Any, argument: Any) -> tuple[Any, ...]:
        """The terms, the bound and the visits, as `Program.made` takes them."""
        raise NotImplementedError

    # How it is transformed. A constraint that cannot be is refused, never dropped.

    def restricted(self, problem: Problem, keep: Array) -> Self | None:
        """On the vertices that `keep` marks, numbered afresh; None if it then makes no sense."""
        raise InputError(f"--nearest does not take {self.name()}")

    def marks(self, problem: Problem, moves: Array) -> Array | None:
        """A row of small numbers for each move, if a symmetry has to keep such rows."""
        return None

    def kept_by(self, problem: Problem, group: Array) -> Array:
        """For each permutation of the vertices, one to a row, whether it keeps the constraint."""
        raise InputError(f"--up-to-symmetry does not take {self.name()}")
