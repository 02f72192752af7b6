"""Which tours are there?"""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass, field

from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.questions.answers import UNREAD, Record
from hamtour.questions.count import AllTours
from hamtour.questions.options import between
from hamtour.questions.question import option
from hamtour.runtime import workers
from hamtour.scheduling import listing, scope


@dataclass(frozen=True, eq=False, kw_only=True)
class Tours(Record):
    """The search starts when `batches` is first read, and may raise Stopped."""

    batches: Generator[Array, None, None] = field(repr=False)  # checked tours, one to a row
    is_settled: bool = False  # whether it is known, with no search, that there are none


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
        return Tours(
            batches=_nothing() if none or self.limit == 0 else batches,
            is_settled=none is not None,
            reason="" if none is None else none.reason,
            engine=self.engine,
            _problem=problem,
        )

    def unanswered(self, why: Stopped, problem: Problem = UNREAD) -> Tours:
        return Tours(
            batches=_nothing(why),
            reason=f"No list: {why}.",
            engine=self.engine,
            cause=why.cause,
            _problem=problem,
            _question=self,
        )
