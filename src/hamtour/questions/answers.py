"""What `solve`, `prove` and `check` return."""

from __future__ import annotations

from dataclasses import dataclass, field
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
        others = self._outcome.others
        return self._problem.space.labelled(np.array(others[0])) if others else None

    @cached_property
    def certificate(self) -> Json | None:
        """The evidence as `check` takes it. None for "unknown" and for a solver's bare word."""
        if self.evidence in (None, "solver"):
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
