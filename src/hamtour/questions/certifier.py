"""The certificate of a count: a list of its tours if they are few, or else a recount."""

from __future__ import annotations

import contextlib
import warnings
from collections.abc import Callable
from typing import Any, TypeVar

from hamtour.evidence import recount
from hamtour.model.errors import Fault, Stopped
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.questions.exists import decide
from hamtour.runtime import workers
from hamtour.runtime.progress import Notices
from hamtour.scheduling import tally

Result = TypeVar("Result")

MOST_LISTED = 10_000  # tours in a certificate
MOST_LISTED_CELLS = 1_000_000
NOTICED_PAIRS = 1_000_000  # a recount of more is announced


class Certifier:
    """Made before the count, so as to warn at once if there can be no certificate."""

    def __init__(self, problem: Problem, engine: str, settings: Settings, confirm: bool) -> None:
        self.problem, self.engine, self.settings = problem, engine, settings
        self.most_listed = min(MOST_LISTED, MOST_LISTED_CELLS // max(1, problem.n))
        self.order: recount.Order | None = None
        self.hindrance, self.is_hopeless = "", False
        self.advice = "" if confirm else "; --confirm counts again by another method"

    def _work(self, function: Callable[..., Result], *arguments: Any) -> Result:
        return workers.call(function, self.problem, *arguments, settings=self.settings)

    def look_ahead(self) -> None:
        try:
            self.order = self._work(tally.order_of_work)
        except Stopped as why:
            self.hindrance = f"there are over {self.most_listed:,} tours to list, and {why}"
            with contextlib.suppress(Stopped):
                many = self._work(tally.plainly_exceeds, self.most_listed)
                self.is_hopeless = many
        if self.is_hopeless:
            message = f"no certificate will be written: {self.hindrance}{self.advice}"
            warnings.warn(message, stacklevel=2)

    def evidence(self, tours: int) -> Outcome:
        """That there are so many tours. Raises Stopped if none can be had in time."""
        if tours == 0:
            return self._refutation()
        if tours <= self.most_listed:
            return self._work(tally.complete_list, self.engine, self.settings, tours)
        if self.order is None:
            raise Stopped(self.hindrance + self.advice, "too large")
        if self.order.pairs > NOTICED_PAIRS:
            Notices.give(f"counted; the checker's recount should take {self.order.forecast}")
        try:
            return self._work(recount.recounted, self.order, tours)
        except Stopped as why:
            raise Stopped(f"{why}{self.advice}", why.cause) from None

    def _refutation(self) -> Outcome:
        outcome = decide(self.problem, "sat" if self.engine == "sat" else "auto", self.settings)
        if outcome.evidence == "solver":
            outcome = decide(self.problem, "sat", self.settings)
        if outcome.status == "unknown":
            raise Stopped("the proof that there is no tour was not finished")
        if outcome.status == "found":
            raise Fault("the count is 0, yet there is a tour")
        return outcome
