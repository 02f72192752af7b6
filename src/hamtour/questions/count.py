"""The questions about all the tours: how many are there, and which?"""

from __future__ import annotations

import decimal
import time
import warnings
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, TypeVar

import numpy as np

from hamtour.counting.checkpoint import place_of
from hamtour.evidence import recount
from hamtour.evidence.certificates import certificate_of
from hamtour.model.errors import Fault, InputError, Interrupted, Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Json, Outcome, Settings, Status
from hamtour.model.problem import Problem
from hamtour.model.properties import EVERY_TOUR, WHOLE_TOURED, Property
from hamtour.questions.answers import UNREAD, Record
from hamtour.questions.exists import decide
from hamtour.questions.options import between
from hamtour.questions.question import Question, option
from hamtour.runtime import workers
from hamtour.runtime.files import PathLike
from hamtour.runtime.progress import INTERVAL, Notices, report
from hamtour.scheduling import listing, scope, tally

R = TypeVar("R", bound=Record)

PRINTABLE_BITS = 2000  # Python can be set to refuse to print more than 640 digits
MOST_LISTED = 10_000  # tours in a certificate; one of more tours is a recount
MOST_LISTED_CELLS = 1_000_000
NOTICED_PAIRS = 1_000_000  # a recount of more is announced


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

    count: int | None = None  # None when time or memory ran out, or the count is out of reach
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

    @property
    def _noun(self) -> str:
        return "path" if self._problem.path else "cycle"

    def headline(self) -> str:
        if self.count is None:
            return f"unknown ({self.convention})"
        best = "" if self.value is None else f" of value {self.value}"
        nouns = self._noun if self.count == 1 else f"{self._noun}s"
        return f"{self.count} {nouns}{best} ({self.convention})"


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
    key: ClassVar[str] = "count"
    says = "the number of {best}tours"
    offer = "count"
    is_yes_or_no = False
    gives: ClassVar[type[Count]] = Count

    count: bool = option(None, "count the tours")
    confirm: bool = option(None, "count again, by an independent method")
    certifies: bool = False  # whether the record is to have a certificate
    checkpoint: PathLike | None = None
    scheduler: str | None = None

    def record(self, problem: Problem, **fields: Any) -> Count:
        convention = str(scope.convention(problem, self.directed, self.up_to_symmetry))
        return self.gives(convention=convention, _problem=problem, _question=self, **fields)

    def unanswered(self, why: Stopped, problem: Problem = UNREAD) -> Count:
        reason = f"No {self.key}: {why}."
        return self.record(problem, engine=self.engine, reason=reason, cause=why.cause)

    def facts(self, record: Count) -> Json:
        count = None if record.count is None else f"{record.count}"
        return {"count": count, "convention": record.convention} | super().facts(record)

    def as_property(self, path: bool) -> Property | None:
        is_plain = not (self.confirm or self.up_to_symmetry)
        return Property(path, WHOLE_TOURED, EVERY_TOUR) if is_plain else None

    def of_search(self, problem: Problem, answer: int) -> Count:
        count = 2 * answer if self.directed and problem.reversible else answer
        why = "Counted by backtracking; the count is not certified."
        return self.record(problem, count=count, engine="backtrack", reason=why, evidence="solver")

    def answer(self, problem: Problem, settings: Settings) -> Count:
        settings = replace(settings, scheduler=self.scheduler)
        is_long = self.checkpoint is not None or self.scheduler is not None
        if is_long and scope.lister_of(scope.engine_for(problem, self.engine)):
            if self.scheduler is not None:
                raise InputError(
                    "--scheduler splits a count over a frontier, and this one needs a solver"
                )
            warnings.warn("a count by a solver has no checkpoints", stacklevel=2)
        if not self.certifies:
            return self._counted(problem, settings)
        try:
            order = self._order_of_recount(problem, settings)
        except Stopped as why:
            warnings.warn(f"no certificate will be written: {why}", stacklevel=2)
            return self._counted(problem, settings)
        result = self._counted(problem, settings)
        try:
            return self._certified(result, order, settings)
        except Stopped as why:
            warnings.warn(f"no certificate was written: {why}", stacklevel=2)
            return result
        except KeyboardInterrupt:
            raise Interrupted(result) from None

    def _stages(self, problem: Problem, settings: Settings) -> Generator[Json, None, None]:
        """The record's fields: first the count, and then its confirmation if that is asked for."""
        if outcome := scope.settled(problem, self.engine, "count"):
            if problem.arc_bound(0) == 0:  # `solve` can say which flag would let the piece move
                outcome = decide(problem, "auto", settings)
            engine, reason = outcome.engine, outcome.reason
            yield {"count": 0, "engine": engine, "reason": reason, "evidence": "proof"}
            return
        began = time.perf_counter()
        place = place_of(problem, self.directed, self.up_to_symmetry, self.checkpoint)
        job = problem, self.engine, settings, self.directed, self.up_to_symmetry, place
        tallies = workers.stream(tally.tallies, *job, self.confirm, settings=settings)
        try:
            with closing(tallies):
                for total, engine, reason, evidence, _ in tallies:
                    yield {"count": total, "engine": engine, "reason": reason, "evidence": evidence}
                    is_slow = time.perf_counter() - began > INTERVAL
                    if self.confirm and evidence == "solver" and is_slow:
                        Notices.give(f"the first count is {Long(total)}; confirming it")
        except Stopped as why:
            advice = f"; the same command resumes from {place.path.name}"
            raise Stopped(f"{why}{advice if place.path.is_file() else ''}", why.cause) from None

    def _counted(self, problem: Problem, settings: Settings) -> Count:
        """The last stage that is reached."""
        began, result = time.perf_counter(), self.unanswered(Stopped(), problem)
        try:
            with closing(self._stages(problem, settings)) as stages:
                for fields in stages:
                    result = replace(result, cause=None, **fields)
        except Stopped as why:
            if result.evidence is None:
                result = self.unanswered(why, problem)
            elif self.confirm and result.evidence == "solver":
                warnings.warn(f"the {self.key} is not confirmed: {why}", stacklevel=2)
        except KeyboardInterrupt:
            if result.evidence is None:
                raise
            raise Interrupted(result) from None
        report(settings, result.engine, time.perf_counter() - began, result.reason)
        return result

    def _too_many(self, problem: Problem, why: Stopped) -> Stopped:
        """Why there is no certificate, if there can be no recount."""
        advice = "" if self.confirm else "; --confirm counts again by another method"
        return Stopped(f"there are over {_most_listed(problem):,} tours to list, and {why}{advice}")

    def _order_of_recount(self, problem: Problem, settings: Settings) -> recount.Order | None:
        """None if the checker need not or cannot recount. Raises Stopped if it plainly must."""
        if scope.settled(problem, self.engine, "count"):
            return None
        try:
            return workers.call(tally.order_of_work, problem, settings=settings)
        except Stopped as why:
            most = _most_listed(problem)
            if workers.call(tally.plainly_exceeds, problem, most, settings=settings):
                raise self._too_many(problem, why) from None
        return None

    def _evidence(
        self, problem: Problem, tours: int, order: recount.Order | None, settings: Settings
    ) -> Outcome:
        """That there are so many tours: a refutation, a list of them, or a recount."""
        if tours == 0:
            return _refutation(problem, self.engine, settings)
        if tours <= _most_listed(problem):
            job = problem, self.engine, settings, tours
            return workers.call(tally.complete_list, *job, settings=settings)
        try:
            order = order or workers.call(tally.order_of_work, problem, settings=settings)
            if order.pairs > NOTICED_PAIRS:
                Notices.give(f"counted; the checker's recount should take {order.forecast}")
            return workers.call(recount.recounted, problem, order, tours, settings=settings)
        except Stopped as why:
            raise self._too_many(problem, why) from None

    def _certified(self, result: Count, order: recount.Order | None, settings: Settings) -> Count:
        """With its certificate. Raises Stopped if there can be none."""
        if result.count is None:
            raise Stopped("there is no count")
        problem = result._problem
        directions = 2 if problem.reversible and self.directed else 1
        in_classes = self.up_to_symmetry and result.count > 0
        tours, odd = divmod(result.count, directions)
        if in_classes:
            tours = int(Counting(engine=self.engine)._counted(problem, settings))
        if result.count > tours * directions or (odd and not in_classes):
            raise Fault(f"the count is {result.count}, yet there are {tours} tours")
        outcome = self._evidence(problem, tours, order, settings)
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


def _most_listed(problem: Problem) -> int:
    return min(MOST_LISTED, MOST_LISTED_CELLS // max(1, problem.n))


def _refutation(problem: Problem, engine: str, settings: Settings) -> Outcome:
    outcome = decide(problem, "sat" if engine == "sat" else "auto", settings)
    if outcome.evidence == "solver":
        outcome = decide(problem, "sat", settings)
    if outcome.status == "unknown":
        raise Stopped("the proof that there is no tour was not finished")
    if outcome.status == "found":
        raise Fault("the count is 0, yet there is a tour")
    return outcome


@dataclass(frozen=True, eq=False, kw_only=True)
class Tours(Record, Iterator[list[Any]]):
    """The answer to `list`. The search starts when a tour is asked for, and may raise Stopped.

    It has a `reason` only if it is known, with no search, that no tour will come.
    """

    batches: Generator[Array, None, None] = field(repr=False)  # checked tours, one to a row

    @cached_property
    def _labelled(self) -> Generator[list[Any], None, None]:
        return _labelled(self._problem, self.batches)

    def __next__(self) -> list[Any]:
        return next(self._labelled)

    def close(self) -> None:
        """Stop the search now."""
        self._labelled.close()


def table_of(items: Iterable[Any]) -> Array:
    """An array of objects, so that one `take` spells out a whole batch."""
    return np.fromiter(items, dtype=object)


def _labelled(
    problem: Problem, batches: Generator[Array, None, None]
) -> Generator[list[Any], None, None]:
    labels = None
    with closing(batches):
        for tours in batches:
            if labels is None:
                labels = table_of(problem.space.labelled(np.arange(problem.n)))
            yield from labels.take(tours).tolist()


def _nothing(why: Stopped | None = None) -> Generator[Array, None, None]:
    if why is not None:
        raise why
    yield from ()


@dataclass(frozen=True, kw_only=True)
class Listing(AllTours[Tours]):
    key = offer = "list"

    limit: int | None = option("N", "stop after this many tours", type=int, read=between(0))
    random: bool = option(None, "independent, exactly uniform draws; they may repeat")

    def answer(self, problem: Problem, settings: Settings) -> Tours:
        none = scope.settled(problem, self.engine, "list")
        job = problem, self.engine, settings, self.directed, self.up_to_symmetry
        batches = workers.stream(listing.batches, *job, self.random, self.limit, settings=settings)
        if none or self.limit == 0:
            batches = _nothing()
        reason = none.reason if none else ""
        return Tours(batches=batches, reason=reason, engine=self.engine, _problem=problem)

    def unanswered(self, why: Stopped, problem: Problem = UNREAD) -> Tours:
        none = Tours(batches=_nothing(why), reason=f"No list: {why}.", engine=self.engine)
        return replace(none, cause=why.cause, _problem=problem, _question=self)
