"""Which sizes of a family have a tour?"""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from hamtour.evidence.theorems import certified, given_by
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Json, Settings
from hamtour.questions.answers import Theorem
from hamtour.runtime import workers
from hamtour.runtime.pool import in_threads
from hamtour.runtime.progress import Ticker, report
from hamtour.theorems.family import Family, Side
from hamtour.theorems.lemmas import Progress, letters_of, smaller
from hamtour.tuning import BLOCKS_FROM, THEOREM_ROUNDS


def _of_boxes(*job: Any) -> Iterator[Any]:
    from hamtour.theorems import boxes  # only a worker needs the solvers

    return boxes.lemmas(*job)


def _of_powers(*job: Any) -> Iterator[Any]:
    from hamtour.theorems import powers

    return powers.lemmas(*job)


def _of_large_boards(*job: Any) -> Iterator[Any]:
    from hamtour.theorems import blocks

    return blocks.lemmas(*job)


def _most_general_first(lemma: Json) -> tuple[int, Any]:
    free_sides = sum(1 for step in lemma["steps"] if step)
    return -free_sides, lemma["sides"]


def _is_slow_to_tile(family: Family) -> bool:
    """Tiles need a corner for each pair of residues, and a long leap needs a long step."""
    leaps = family.piece.leaps
    is_leaper = len(leaps) == 1 and not family.piece.lengths
    is_plane = [*map(type, family.sides)] == [str, str] and not family.is_power
    return is_leaper and is_plane and sum(leaps[0]) >= BLOCKS_FROM


class Prover:
    """Gathers checked lemmas from workers. Whenever it is stopped, they make a true theorem."""

    def __init__(self, family: Family, settings: Settings) -> None:
        self.family, self.settings = family, settings
        self.lemmas: list[Json] = []
        self._blocks: list[Json] = []  # which serve until tiles have settled all large boards
        self._flat: Prover | None = None  # for a surface, whose lemmas build on the flat boards'
        self._progress, self._lock = Progress(), threading.Lock()
        self._began, self._ticker = time.monotonic(), Ticker(settings)

    def _so_far(self) -> Progress:
        with self._lock:
            return Progress(self._progress.settled, self._progress.no_wings)

    def _gather(self, function: Callable[..., Iterator[Any]], *arguments: Any) -> None:
        began = time.monotonic()
        for lemma, settled in workers.stream(function, *arguments, settings=self.settings):
            with self._lock:
                if not self._progress.settled.issuperset(settled):
                    self.lemmas.append(lemma)
                self._progress.settled.update(settled)
            did = f"sides {lemma['sides']}, steps {lemma['steps']}"
            report(self.settings, lemma["rule"], time.monotonic() - began, did)
            self._ticker.tick(f"{len(self.lemmas):,} lemmas, the last with {did}")
            began = time.monotonic()

    def _round(self, rounds: int, far_only: bool = False) -> None:
        family, seed = self.family, self.settings.seed
        if family.is_power:
            self._gather(_of_powers, family, self._so_far(), seed, rounds)
            return

        def settle(job: tuple[tuple[Side, ...], bool]) -> None:
            region, far_only = job
            self._gather(_of_boxes, family, region, self._so_far(), seed, rounds, far_only)

        settle((family.sides, True))
        regions = [] if far_only else smaller(family, family.sides, self._progress)
        # On a surface, strips run both ways, and a small board of one may lie far out on another.
        first = [(region, True) for region in regions if letters_of(region) and not family.is_flat]
        jobs = first + [(region, False) for region in regions]
        with contextlib.closing(in_threads(settle, jobs, self.settings.jobs, False)) as done:
            for _ in done:
                pass

    def _begin_flat(self) -> None:
        """A square's wings are large rectangles."""
        is_square = self.family.sides[0] == self.family.sides[1]
        sides = ("M", "N") if is_square else self.family.sides
        flat = replace(self.family, sides=sides, wrap=(), twisted=False, symmetry=None)
        self._flat = Prover(flat, self.settings)
        self._flat._round(THEOREM_ROUNDS[0], far_only=is_square)
        self._flat.lemmas, *known = given_by(self.family.state(), self._flat.lemmas)
        self._progress = Progress(*known)

    def search(self) -> None:
        """Ends when all is settled, when the greatest effort has failed, or at a limit."""
        with contextlib.suppress(Stopped):
            if not self.family.is_flat:
                self._begin_flat()
            elif _is_slow_to_tile(self.family):
                job = self.family, self.settings.seed
                self._blocks += workers.stream(_of_large_boards, *job, settings=self.settings)
            for rounds in THEOREM_ROUNDS:
                self._round(rounds)

    def _in_order(self) -> list[Json]:
        with self._lock:
            is_needed = self._blocks and self._progress.open_residues(self.family.sides, 1)
            lemmas = self.lemmas + self._blocks if is_needed else self.lemmas
            return sorted(lemmas, key=_most_general_first)

    def theorem(self) -> Theorem:
        lemmas = {"lemmas": self._in_order()}
        if not self.family.is_flat:
            lemmas["flat"] = self._flat._in_order() if self._flat else []
        certificate, checked = certified(self.family.state(), lemmas)
        seconds = round(time.monotonic() - self._began, 4)
        return Theorem(certificate["status"], checked.statement, checked.open, seconds, certificate)
