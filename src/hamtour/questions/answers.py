"""What `solve`, `prove` and `check` return."""

from __future__ import annotations

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal

import numpy as np

from hamtour.evidence.certificates import certificate_of
from hamtour.model import limits
from hamtour.model.errors import Stopped
from hamtour.model.graph import Reading
from hamtour.model.outcome import Json, Outcome, Settings, Status
from hamtour.model.problem import Problem


@dataclass(frozen=True, eq=False)
class Answer:
    """The answer to `solve`. As a truth value it is whether a tour exists; "unknown" raises."""

    status: Status
    evidence: str | None  # "tour", "basis", "obstruction", "proof" or "solver"
    reason: str
    engine: str
    seconds: float
    _problem: Problem = field(repr=False)
    _outcome: Outcome = field(repr=False)
    dropped: list[Any] | None = field(default=None, repr=False)  # the cells that `nearest` left out
    cell: Any = field(default=None, repr=False)  # the cell that `at` or `index_of` asked about
    index: int | None = field(default=None, repr=False)  # and its position, from 0
    _settings: Settings = field(default=Settings(), repr=False)

    @cached_property
    def tour(self) -> list[Any] | None:
        """The cells in order, as tuples or a graph's labels. None if there are over a million."""
        order = self._outcome.tour
        if order is None or len(order) > limits.LISTED_CELLS:
            return None
        return self._problem.space.labelled(order)

    @property
    def read(self) -> Reading | None:
        """What the file was read as: `format`, `vertices`, `edges` and `directed`. Else None."""
        return self._problem.space.read

    @property
    def value(self) -> int | Decimal | None:
        """Where the best tour was asked for: the cost of `tour`, or with `longest` its cells."""
        return None if self._outcome.optimum is None else self._outcome.optimum.value

    @property
    def bound(self) -> int | Decimal | None:
        """A value that no tour beats."""
        return None if self._outcome.optimum is None else self._outcome.optimum.bound

    @property
    def bound_evidence(self) -> str | None:
        """What `bound` rests on: "proof", which the checker has verified, or "solver"."""
        return None if self._outcome.optimum is None else self._outcome.optimum.bound_evidence

    @property
    def statistics(self) -> Json | None:
        """Where a SAT solver answered: `variables`, `clauses`, `conflicts` and `cuts`."""
        return self._outcome.statistics

    @property
    def unique(self) -> bool | None:
        """Whether there is exactly one tour; None unless `unique` asked and found a tour."""
        return {"count": True, "distinct": False}.get(self._outcome.claim)

    @property
    def second(self) -> list[Any] | None:
        """Another tour, where `unique` found one."""
        others = self._outcome.others if self._outcome.claim == "distinct" else []
        return self._problem.space.labelled(np.array(others[0])) if others else None

    @property
    def holds(self) -> bool | None:
        """Where a property was asked about, whether the graph has it."""
        return self.status == "found" if self._outcome.claim == "property" else None

    @property
    def tours(self) -> list[list[Any]] | None:
        """Where `disjoint` found them, all the tours."""
        if self._outcome.claim != "disjoint" or self.tour is None:
            return None
        return [
            self.tour,
            *(self._problem.space.labelled(np.array(t)) for t in self._outcome.others),
        ]

    @property
    def clues(self) -> list[tuple[Any, int]]:
        """Those of the problem, each a cell and its step."""
        return [(self._problem.space.label(v), step) for v, step in self._problem.clues]

    @cached_property
    def certificate(self) -> Json | None:
        """The evidence as `check` takes it. None if there is only a solver's word, or no answer."""
        if not self._outcome.has_certificate:
            return None
        return certificate_of(self._problem, self._outcome)

    def __bool__(self) -> bool:
        if self.status == "unknown":
            raise Stopped(self.reason, self._outcome.cause or "gave up")
        return self.status == "found"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        from hamtour.drawing.render import notebook_bundle

        return notebook_bundle(self._problem, self._outcome)


def answer_of(problem: Problem, outcome: Outcome, seconds: float, **more: Any) -> Answer:
    facts = outcome.status, outcome.evidence, outcome.reason, outcome.engine
    return Answer(*facts, round(seconds, 4), problem, outcome, **more)


@dataclass(frozen=True)
class Verdict:
    """The answer to `check`. As a truth value it is `valid`."""

    valid: bool
    reason: str
    read: Reading | None = field(default=None, repr=False, compare=False)  # the file given as `on`
    sizes: dict[str, Status] = field(default_factory=dict, repr=False, compare=False)  # by `at`
    completable: bool | None = field(default=None, repr=False, compare=False)  # a partial tour

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True, eq=False)
class Theorem:
    """The answer to `prove`. As a truth value it is whether every size is settled."""

    status: Literal["proved", "partial"]
    statement: str  # as the checker derives it from the evidence
    open: list[str]  # what is not settled
    seconds: float
    certificate: Json = field(repr=False)

    def __bool__(self) -> bool:
        return self.status == "proved"
