"""Which sizes of a family have a tour?"""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from hamtour.evidence.theorems import certified
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Json, Settings
from hamtour.questions.answers import Theorem
from hamtour.runtime import workers
from hamtour.runtime.pool import in_threads
from hamtour.runtime.progress import Ticker, report
from hamtour.theorems.family import Family, Side
from hamtour.theorems.lemmas import Progress, smaller
from hamtour.tuning import THEOREM_ROUNDS


def _of_boxes(*job: Any) -> Iterator[Any]:
    from hamtour.theorems import boxes  # only a worker needs the solvers

    return boxes.lemmas(*job)


def _of_powers(*job: Any) -> Iterator[Any]:
    from hamtour.theorems import powers

    return powers.lemmas(*job)


def _most_general_first(lemma: Json) -> tuple[int, Any]:
    free_sides = sum(1 for step in lemma["steps"] if step)
    return -free_sides, lemma["sides"]


class Prover:
    """Gathers checked lemmas from workers. Whenever it is stopped, they make a true theorem."""

    def __init__(self, family: Family, settings: Settings) -> None:
        self.family, self.settings = family, settings
        self.lemmas: list[Json] = []
        self._progress, self._lock = Progress(), threading.Lock()
        self._began, self._ticker = time.monotonic(), Ticker(settings)

    def _so_far(self) -> Progress:
        with self._lock:
            return Progress(self._progress.settled)

    def _gather(self, function: Callable[..., Iterator[Any]], *arguments: Any) -> None:
        began = time.monotonic()
        for lemma, settled in workers.stream(function, *arguments, settings=self.settings):
            with self._lock:
                if not self._progress.settled.issuperset(settled):
                    self.lemmas.append(lemma)
                self._progress.add(settled)
            did = f"sides {lemma['sides']}, steps {lemma['steps']}"
            report(self.settings, lemma["rule"], time.monotonic() - began, did)
            self._ticker.tick(f"{len(self.lemmas):,} lemmas, the last with {did}")
            began = time.monotonic()

    def _round(self, rounds: int) -> None:
        family, seed = self.family, self.settings.seed
        if family.base is not None:
            self._gather(_of_powers, family, self._so_far(), seed, rounds)
            return

        def settle(region: tuple[Side, ...], far_only: bool = False) -> None:
            job = family, region, self._so_far(), seed, rounds, far_only
            self._gather(_of_boxes, *job)

        settle(family.sides, far_only=True)
        regions = smaller(family, family.sides, self._progress)
        with contextlib.closing(in_threads(settle, regions, self.settings.jobs, False)) as done:
            for _ in done:
                pass

    def search(self) -> None:
        """Ends when all is settled, when the greatest effort has failed, or at a limit."""
        with contextlib.suppress(Stopped):
            for rounds in THEOREM_ROUNDS:
                self._round(rounds)

    def theorem(self) -> Theorem:
        with self._lock:
            lemmas = sorted(self.lemmas, key=_most_general_first)
        certificate, checked = certified(self.family.state(), lemmas)
        seconds = round(time.monotonic() - self._began, 4)
        return Theorem(certificate["status"], checked.statement, checked.open, seconds, certificate)
