"""Sift a stream of graphs: by the compiled search, and those that it leaves by the solvers."""

from __future__ import annotations

import contextlib
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import numpy as np

from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.properties import PROPERTIES
from hamtour.runtime.pool import in_threads
from hamtour.runtime.progress import Ticker
from hamtour.streams import kernels
from hamtour.streams.batches import Batch
from hamtour.streams.kernels import LEFT, NO, YES
from hamtour.tuning import STREAM_BRANCHES

NO_GRAPH = -1  # the verdict on a blank line or a remark
Keep = Callable[[Batch, Array], object]  # is told which of a batch's first records qualify


@dataclass
class _Judged:
    batch: Batch
    verdicts: Array
    is_unproved: bool
    settled: int = 0  # so many of the first verdicts are final
    doubts: list[str] = field(default_factory=list)
    fault: InputError | None = None  # the record after those is bad


class Sieve:
    """The totals are those of the graphs that have been passed on, so they outlast an interrupt."""

    def __init__(
        self, tests: list[tuple[str, bool]], solve: Callable[[Network, str], Outcome]
    ) -> None:
        """A test is a property, and whether it is wanted. `solve` asks if a graph has one."""
        self._tests, self._solve = tests, solve
        self._table = np.array([(*PROPERTIES[name], wanted) for name, wanted in tests], np.int64)
        self._stop = np.zeros(1, dtype=bool)  # an array, so that compiled code sees it change
        self._begun: dict[int, _Judged] = {}  # by the number of the batch's first record
        self.total = self.passing = self.undecided = 0
        self.is_unproved = False  # whether any verdict rests on a search's word alone

    def _by_solvers(self, judged: _Judged, at: int) -> int:
        graph = judged.batch.graph(at)
        if graph is None:
            return NO_GRAPH
        doubt = None
        for name, wanted in self._tests:
            try:
                outcome = self._solve(graph, name)
            except InputError as limit:
                doubt = str(limit)
                continue
            judged.is_unproved |= outcome.evidence == "solver"
            if outcome.status == "unknown":
                doubt = outcome.reason
            elif (outcome.status == "found") != wanted:
                return NO
        if doubt is None:
            return YES
        judged.doubts.append(f"{judged.batch.place(at)} is undecided, and is left out. {doubt}")
        return LEFT

    def _judge(self, batch: Batch) -> _Judged:
        verdicts, is_unproved = kernels.verdicts(
            batch.data, batch.ends, bool(batch.header), self._table, STREAM_BRANCHES, self._stop
        )
        judged = self._begun[batch.first] = _Judged(batch, verdicts, is_unproved)
        for at in np.flatnonzero(verdicts == LEFT).tolist():
            judged.settled = at
            if self._stop[0]:
                return judged
            try:
                verdicts[at] = self._by_solvers(judged, at)
            except InputError as fault:
                judged.fault = fault
                return judged
        judged.settled = len(verdicts)
        return judged

    def _pass_on(self, judged: _Judged, keep: Keep) -> None:
        del self._begun[judged.batch.first]
        verdicts = judged.verdicts[: judged.settled]
        keep(judged.batch, verdicts == YES)
        self.total += int(np.count_nonzero(verdicts != NO_GRAPH))
        self.passing += int(np.count_nonzero(verdicts == YES))
        self.undecided += int(np.count_nonzero(verdicts == LEFT))
        self.is_unproved |= judged.is_unproved
        for doubt in judged.doubts:
            warnings.warn(doubt, stacklevel=4)
        if judged.fault is not None:
            raise judged.fault

    def run(self, batches: Iterable[Batch], keep: Keep, settings: Settings) -> None:
        """After Ctrl-C, `keep` has been told of every graph before the first that is unsettled."""
        ticker, next_record = Ticker(settings), 1
        try:
            with contextlib.ExitStack() as stack:
                results = in_threads(self._judge, batches, settings.jobs)
                stack.callback(results.close)
                stack.callback(self._stop.fill, True)
                for judged in results:
                    self._pass_on(judged, keep)
                    next_record += judged.settled
                    ticker.tick(f"{self.passing:,} of {self.total:,} graphs qualify so far")
        except KeyboardInterrupt:
            if next_record in self._begun:
                self._pass_on(self._begun[next_record], keep)
            raise
