"""The records that questions give, and those of `prove` and `check`."""

from __future__ import annotations

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from hamtour.evidence.certificates import certificate_of
from hamtour.model import limits
from hamtour.model.errors import Cause, Stopped
from hamtour.model.graph import Graph, Network, Reading
from hamtour.model.outcome import NO_OPTIMUM, Json, Optimum, Outcome, Status, gap_of
from hamtour.model.problem import Problem

if TYPE_CHECKING:
    from hamtour.questions.question import Question

# Stands for a problem whose file was not read within the limits.
UNREAD = Problem(Network(Graph(0, np.zeros(1, np.int64), np.zeros(0, np.int32), False), ()))


@dataclass(frozen=True, eq=False, kw_only=True)
class Record:
    """What a question gives."""

    reason: str  # what the answer rests on, or why there is none
    engine: str
    seconds: float = 0.0
    cause: Cause | None = field(default=None, repr=False)  # why there is none, for programs
    _problem: Problem = field(default=UNREAD, repr=False, compare=False)
    _question: Question[Any] | None = field(default=None, repr=False, compare=False)
    _optimum: Optimum | None = field(default=None, repr=False, compare=False)

    @property
    def read(self) -> Reading | None:
        """What the file was read as, like the JSON key. None if there was no file."""
        return self._problem.space.read

    @property
    def value(self) -> int | Decimal | None:
        """Where the best tours were asked about: their cost, or with `longest` their cells."""
        return None if self._optimum is None else self._optimum.value

    def bounds(self) -> Json:
        """`value`, `bound` and `bound_evidence`, as JSON has them."""
        return NO_OPTIMUM if self._optimum is None else self._optimum.record()

    def facts(self) -> Json:
        """The JSON keys that are its question's own, less those that hold cells."""
        return {} if self._question is None else self._question.facts(self)


@dataclass(frozen=True, eq=False, kw_only=True)
class Answer(Record):
    """The answer to `solve`. As a truth value it is whether a tour exists; "unknown" raises."""

    status: Status
    evidence: str | None  # "tour", "basis", "obstruction", "proof" or "solver"
    _outcome: Outcome = field(repr=False)
    dropped: list[Any] | None = field(default=None, repr=False)  # the cells that `nearest` left out
    cell: Any = field(default=None, repr=False)  # the cell that `at` or `index_of` asked about
    index: int | None = field(default=None, repr=False)  # and its position, from 0
    level: str | None = field(default=None, repr=False)  # of a puzzle

    def record(self, with_tour: bool = True) -> Json:
        """The object that `--json` prints."""
        keys = ("status", "evidence", "reason", "engine", "seconds")
        record = {key: getattr(self, key) for key in keys} | self.facts()
        if "bound" in record:
            record["gap"] = self.gap
        if self._question is not None:
            record |= self._question.cells(self)
        if self.statistics:
            record["statistics"] = self.statistics
        if self.index is not None:
            record |= {"cell": self.cell, "index": str(self.index)}
        if self.read is not None:
            record["read"] = self.read
        return record | {"tour": self.tour if with_tour else None}

    def headline(self) -> str:
        is_unfinished = self.status == "unknown" and self._outcome.optimum is not None
        return "best so far" if is_unfinished else self.status

    @cached_property
    def tour(self) -> list[Any] | None:
        """The cells in order, as tuples or a graph's labels. None if there are over a million."""
        order = self._outcome.tour
        if order is None or len(order) > limits.LISTED_CELLS:
            return None
        return self._problem.space.labelled(order)

    @property
    def bound(self) -> int | Decimal | None:
        """A value that no tour beats."""
        return None if self._optimum is None else self._optimum.bound

    @property
    def gap(self) -> float | None:
        """|value - bound| / |value|."""
        return gap_of(self.bounds())

    @property
    def bound_evidence(self) -> str | None:
        """What `bound` rests on: "proof", which the checker has verified, or "solver"."""
        return None if self._optimum is None else self._optimum.bound_evidence

    @property
    def statistics(self) -> Json | None:
        """Where a SAT solver answered: `variables`, `clauses`, `conflicts` and so on."""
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
        return [self.tour, *map(self._problem.space.labelled, np.array(self._outcome.others))]

    @property
    def clues(self) -> list[tuple[Any, int]]:
        """Those of the problem, each a cell and its step."""
        return [(self._problem.space.label(v), step) for v, step in self._problem.clues]

    @property
    def through(self) -> list[Any]:
        """The problem's start, waypoints and end, in their order."""
        return [self._problem.space.label(v) for v in self._problem.stops]

    @cached_property
    def certificate(self) -> Json | None:
        """The evidence as `check` takes it. None if there is only a solver's word, or no answer."""
        if not self._outcome.has_certificate:
            return None
        return certificate_of(self._problem, self._outcome)

    def __bool__(self) -> bool:
        if self.status == "unknown":
            raise Stopped(self.reason, self.cause or "gave up")
        return self.status == "found"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        from hamtour.drawing.render import notebook_bundle

        return notebook_bundle(self._problem, self._outcome)


def answer_of(problem: Problem, outcome: Outcome) -> Answer:
    return Answer(
        status=outcome.status,
        evidence=outcome.evidence,
        reason=outcome.reason,
        engine=outcome.engine,
        cause=outcome.cause,
        _problem=problem,
        _outcome=outcome,
        _optimum=outcome.optimum,
    )


@dataclass(frozen=True)
class Verdict:
    """The answer to `check`. As a truth value it is `valid`."""

    valid: bool
    reason: str
    read: Reading | None = field(default=None, repr=False, compare=False)  # the file given as `on`
    sizes: dict[str, Status] = field(default_factory=dict, repr=False, compare=False)  # by `at`
    reasons: dict[str, str] = field(default_factory=dict, repr=False, compare=False)  # for those
    completable: bool | None = field(default=None, repr=False, compare=False)  # a partial tour
    lean: bool | None = field(default=None, repr=False, compare=False)  # a bundle has a project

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
