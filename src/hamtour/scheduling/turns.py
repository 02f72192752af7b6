"""The scheduler: methods take turns in one process, and processes race.

A *plan* is the stages of one process, and in a *stage* several methods take turns, each for its
share of slices. The scheduler knows nothing of the question. It hands each method a *subject*: the
problem to decide, the records of a search for the best tour, or one part of a count.
"""

from __future__ import annotations

import contextlib
import math
import time
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from hamtour.model.outcome import Outcome, Settings
from hamtour.runtime import workers
from hamtour.runtime.progress import Ticker, report
from hamtour.solver.slices import Sliced


def unforeseeable(subject: Any) -> float:
    return math.inf


@dataclass(frozen=True, eq=False)
class Method:
    """`run` gives the answer, or None to give up. If it is a generator, it works in slices."""

    name: str
    run: Callable[[Any, Settings], Any]
    takes: Callable[[Any], bool] | None = None  # None: every subject
    seconds: Callable[[Any], float] = unforeseeable  # a forecast


class Stage(NamedTuple):
    shares: Mapping[Method, int]  # slices in each round
    rounds: int | None = 1  # None: until every method has given up
    until: Callable[[Any], bool] | None = None  # asked of the subject before each round


Plan: TypeAlias = Sequence[Stage]


class _Running:
    def __init__(self, method: Method, subject: Any, settings: Settings) -> None:
        self.method, self.settings = method, settings
        self.has_ended, self.answer = bool(method.takes and not method.takes(subject)), None
        self.slices, self.seconds, self.seconds_told = 0, 0.0, 0.0
        self._run = self._sliced(subject)

    def _sliced(self, subject: Any) -> Sliced[Any]:
        result = self.method.run(subject, self.settings)
        return (yield from result) if isinstance(result, Generator) else result

    def take_turn(self, slices: int) -> None:
        began = time.monotonic()
        try:
            for _ in range(slices):
                self.slices += 1
                next(self._run)
        except StopIteration as end:
            self.has_ended, self.answer = True, end.value
        self.seconds += time.monotonic() - began
        if isinstance(self.answer, Outcome):
            self.tell(f"answered {self.answer.status} ({self.answer.evidence})")
        elif self.has_ended:
            self.tell("gave up" if self.answer is None else "answered")
        elif self.seconds > max(0.5, 2 * self.seconds_told):  # the loser of a race is killed
            self.tell("no answer so far")

    def tell(self, did: str) -> None:
        """For --verbose."""
        self.seconds_told = self.seconds
        did += f"; slices of work: {self.slices:,}"
        report(self.settings, self.method.name, self.seconds, did)


def follow(
    plan: Iterable[Stage],
    subject: Any,
    settings: Settings,
    progress: Callable[[], str | None] | None = None,
) -> Any:
    """The first answer of any method, or None. A method that recurs goes on from where it paused.

    A stage is asked for only when it is reached. `progress` words what has been done so far.
    """
    running: dict[Method, _Running] = {}
    ticker = Ticker(settings)
    try:
        for shares, rounds, until in plan:
            for method in shares.keys() - running.keys():
                running[method] = _Running(method, subject, settings)
            done = 0
            while done != rounds and not (until and until(subject)):
                turns = [method for method in shares if not running[method].has_ended]
                if not turns:
                    break
                names = ", ".join(method.name for method in turns)
                text = progress() if progress else f"searching with {names}"
                if text is not None:
                    ticker.tick(text)
                for method in turns:
                    running[method].take_turn(shares[method])
                    if running[method].answer is not None:
                        return running[method].answer
                done += 1
        return None
    finally:
        for each in running.values():
            if each.slices and not each.has_ended:
                each.tell("no answer when its turns ended")


def race(
    plans: Sequence[Plan], subject: Any, settings: Settings, run: Callable[..., Any] = follow
) -> Any:
    """The first answer of workers that each follow a plan, with a seed of their own; or None.

    Raises Stopped at a limit.
    """
    jobs: list[workers.Job] = []
    for number, plan in enumerate(plans):
        if plan:
            is_heard = settings.progress and not jobs
            own = replace(settings, seed=settings.seed + number, progress=is_heard)
            jobs.append((run, (plan, subject, own)))
    with contextlib.closing(workers.race(jobs, settings)) as answers:
        return next((answer for answer in answers if answer is not None), None)
