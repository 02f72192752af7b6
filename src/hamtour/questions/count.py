"""How many tours are there?"""

from __future__ import annotations

import decimal
import os
import time
import warnings
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import TypeVar

from hamtour.counting.checkpoint import place_of
from hamtour.evidence.certificates import certificate_of
from hamtour.model.errors import Fault, InputError, Interrupted, Stopped
from hamtour.model.outcome import Json, Settings, Status
from hamtour.model.problem import Problem
from hamtour.questions.answers import UNREAD, Record
from hamtour.questions.certifier import Certifier
from hamtour.questions.exists import decide
from hamtour.questions.question import Question, option
from hamtour.runtime import workers
from hamtour.runtime.files import PathLike
from hamtour.runtime.progress import INTERVAL, Notices, report
from hamtour.scheduling import scope, tally

R = TypeVar("R", bound=Record)

PRINTABLE_BITS = 2000  # Python can be set to refuse to print more than 640 digits


class Long(int):
    """An integer that prints in full, whatever Python's limit on digits is."""

    def __repr__(self) -> str:
        return f"{decimal.Decimal(self):f}"

    def __format__(self, spec: str) -> str:
        if spec.rstrip("d") in ("", ","):
            return format(decimal.Decimal(self), f"{spec.rstrip('d')}f")
        return super().__format__(spec)


@dataclass(frozen=True, kw_only=True)
class Count(Record):
    """The answer to `count`. `int()` gives the number, and raises Stopped if it is unknown."""

    count: int | None  # None when time or memory ran out, or the count is out of reach
    convention: str  # what was counted, such as "undirected" or "directed;up-to-symmetry"
    evidence: scope.CountEvidence | None = None  # the checker's, two methods', or one's word
    certificate: Json | None = field(default=None, repr=False, compare=False)  # if asked for

    def __post_init__(self) -> None:
        if self.count is not None and self.count.bit_length() > PRINTABLE_BITS:
            object.__setattr__(self, "count", Long(self.count))

    def __int__(self) -> int:
        if self.count is None:
            raise Stopped(self.reason, self.cause or "gave up")
        return int(self.count)

    def __bool__(self) -> bool:
        return int(self) > 0

    @property
    def status(self) -> Status:
        return "unknown" if self.count is None else "found" if self.count else "none"

    def record(self) -> Json:
        """The object that `--json` prints."""
        keys = ("engine", "seconds", "reason", "evidence")
        record = self.facts() | {key: getattr(self, key) for key in keys}
        return record if self.read is None else record | {"read": self.read}


@dataclass(frozen=True, kw_only=True)
class AllTours(Question[R]):
    """A question about all the tours, which has to say which of them differ."""

    takes_cost = True

    directed: bool = option(None, "a tour and its reverse are two")
    up_to_symmetry: bool = option(None, "rotations and reflections of a tour are one")

    def facts(self, record: R) -> Json:
        return {"value": record.bounds()["value"]} if self.of_best else {}


@dataclass(frozen=True, kw_only=True)
class Counting(AllTours[Count]):
    key = offer = "count"
    is_yes_or_no = False

    count: bool = option(None, "count the tours")
    confirm: bool = option(None, "count again, by an independent method")
    certifies: bool = False  # whether the record is to have a certificate
    checkpoint: PathLike | None = None

    def meaning(self) -> str:
        return f"the number of {'best tours' if self.of_best else 'tours'}"

    def convention(self, problem: Problem) -> scope.Convention:
        return scope.convention(problem, self.directed, self.up_to_symmetry)

    def unanswered(self, why: Stopped, problem: Problem = UNREAD) -> Count:
        return Count(
            count=None,
            convention=str(self.convention(problem)),
            engine=self.engine,
            reason=f"No count: {why}.",
            cause=why.cause,
            _problem=problem,
            _question=self,
        )

    def facts(self, record: Count) -> Json:
        count = None if record.count is None else f"{record.count}"
        return {"count": count, "convention": record.convention} | super().facts(record)

    def answer(self, problem: Problem, settings: Settings) -> Count:
        if self.checkpoint is not None or settings.scheduler is not None:
            self._require_frontier(problem, settings)
        if not self.certifies:
            return self._counted(problem, settings)
        certifier = Certifier(problem, self.engine, settings, self.confirm)
        if not scope.settled(problem, self.engine, "count"):
            certifier.look_ahead()
        result = self._counted(problem, settings)
        if certifier.is_hopeless:
            return result
        try:
            return self._certified(result, certifier)
        except Stopped as why:
            warnings.warn(f"no certificate was written: {why}", stacklevel=2)
            return result
        except KeyboardInterrupt:
            raise Interrupted(result) from None

    def _require_frontier(self, problem: Problem, settings: Settings) -> None:
        if not scope.lister_of(scope.engine_for(problem, self.engine)):
            return
        if settings.scheduler is not None:
            raise InputError(
                "--scheduler splits a count over a frontier, and this one needs a solver"
            )
        warnings.warn("a count by a solver has no checkpoints", stacklevel=2)

    def _counted(self, problem: Problem, settings: Settings) -> Count:
        """Count in a worker, which first gives the count, and then confirms it if asked to."""
        began, result = time.perf_counter(), self.unanswered(Stopped(), problem)
        result = replace(result, cause=None)
        if outcome := scope.settled(problem, self.engine, "count"):
            if problem.arc_bound(0) == 0:  # `solve` can say which flag would let the piece move
                outcome = decide(problem, "auto", settings)
            return replace(
                result, count=0, engine=outcome.engine, reason=outcome.reason, evidence="proof"
            )
        place = place_of(problem, self.directed, self.up_to_symmetry, self.checkpoint)
        job = problem, self.engine, settings, self.directed, self.up_to_symmetry, place
        tallies = workers.stream(tally.tallies, *job, self.confirm, settings=settings)
        try:
            with closing(tallies):
                for total, engine, reason, evidence in tallies:
                    result = replace(
                        result, count=total, engine=engine, reason=reason, evidence=evidence
                    )
                    if self.is_unconfirmed(result) and time.perf_counter() - began > INTERVAL:
                        Notices.give(f"the first count is {result.count}; confirming it")
        except Stopped as why:
            resume = f"; the same command resumes from {place.path.name}"
            stop = Stopped(f"{why}{resume if os.path.isfile(place.path) else ''}", why.cause)
            if result.count is None:
                result = self.unanswered(stop, problem)
            elif self.is_unconfirmed(result):
                warnings.warn(f"the count is not confirmed: {stop}", stacklevel=2)
        except KeyboardInterrupt:
            if result.count is None:
                raise
            raise Interrupted(result) from None
        report(settings, result.engine, time.perf_counter() - began, result.reason)
        return result

    def is_unconfirmed(self, result: Count) -> bool:
        return self.confirm and result.evidence == "solver"

    def _certified(self, result: Count, certifier: Certifier) -> Count:
        """With its certificate. Raises Stopped if there can be none."""
        if result.count is None:
            raise Stopped("there is no count")
        problem = certifier.problem
        directions = 2 if problem.reversible and self.directed else 1
        in_classes = self.up_to_symmetry and result.count > 0
        tours, odd = divmod(result.count, directions)
        if in_classes:
            tours = int(Counting(engine=self.engine).answer(problem, certifier.settings))
        if result.count > tours * directions or (odd and not in_classes):
            raise Fault(f"the count is {result.count}, yet there are {tours} tours")
        outcome = certifier.evidence(tours)
        lead = "Certified"
        if directions == 2 and tours:
            lead += ", each tour in one of its two directions"
        if in_classes:
            lead += ", though not the sorting into classes"
        if in_classes and result.evidence == "confirmed":
            lead = f"{result.reason} {lead}"
        return replace(
            result,
            reason=f"{lead}. {outcome.reason}",
            evidence=result.evidence if in_classes else "proof",
            certificate=certificate_of(problem, outcome),
        )
