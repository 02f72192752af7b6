"""`hamtour.sweep`."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple

from hamtour.model.errors import InputError
from hamtour.questions.options import RUNNING, settings_of
from hamtour.runtime.files import PathLike
from hamtour.sweeps import previews, store
from hamtour.sweeps.cases import Case, Result, result_of, row_of
from hamtour.sweeps.families import family
from hamtour.sweeps.rows import Row
from hamtour.sweeps.running import run_cases

CASE_SECONDS = 60.0
MOST_HURRIED = 5000  # results that are exported even after Ctrl-C


class Arrival(NamedTuple):
    """One case's answer. `result` is a function, since it may have a certificate to read."""

    case: Case
    row: Row
    resumed: bool
    result: Callable[[], Result]


class Sweep:
    """A family of cases, and how to run it."""

    def __init__(self, spaces: Sequence[Any], scheduler: str | None = None, **words: Any) -> None:
        running = {word: words[word] for word in (*RUNNING, "progress") if word in words}
        self.running = {"timeout": CASE_SECONDS}
        self.running |= {word: value for word, value in running.items() if value is not None}
        settings_of(self.running)
        self.cases = family(*spaces, **{word: words[word] for word in words if word not in running})
        self._inputs, self._scheduler = [*spaces, words.get("regions")], scheduler

    def arrivals(self, out: PathLike | None) -> Generator[Arrival, None, None]:
        """The answers that `out` already holds, and then the others as they come."""
        if out is not None:
            with store.opened(os.fspath(out), self.running, self._inputs) as folder:
                yield from self._stored(folder)
            return

        def arrival(result: Result) -> Arrival:
            return Arrival(result.case, row_of(result), False, lambda: result)

        with contextlib.closing(run_cases(self.cases, self.running, self._scheduler)) as results:
            yield from map(arrival, results)

    def _stored(self, folder: store.Store) -> Generator[Arrival, None, None]:
        def arrival(case: Case, resumed: bool) -> Arrival:
            row = folder.rows[case._key]
            return Arrival(
                case, row, resumed, lambda: result_of(row, case, folder.certificate(row))
            )

        waiting = dict.fromkeys(folder.begin(self.cases))
        try:
            yield from (arrival(case, True) for case in self.cases if case not in waiting)
            if waiting:
                results = run_cases(waiting, self.running, self._scheduler, keep=folder.keep)
                with contextlib.closing(results):
                    yield from (arrival(result.case, False) for result in results)
        except BaseException:
            with contextlib.suppress(OSError, InputError):  # the disk may be what went wrong
                if len(folder.rows) <= MOST_HURRIED:
                    folder.export(budget=0)
            raise
        folder.export(previews.BUDGET)


def sweep(
    *spaces: Any, out: PathLike | None = None, scheduler: str | None = None, **words: Any
) -> list[Result]:
    """Solve or count each case of a family.

    Pieces take ranges too (sqrt1..11, 1,2..5). The limits of time and memory are for each case,
    which has a minute by default.

    Args:
        *spaces: Sizes with ranges such as 3..8x3..8 or 2^2..12, files, or folders. In Python, also
            graphs, as for `family`.
        out: Store results in this folder as they arrive. Those that it holds are not run again.
        scheduler: Run the cases on the Dask scheduler at this address.
        **words: The rest of the problem, the question and how to run, as for `solve`; or with
            `count=True`, as for `count`.

    Returns:
        A `Result` for each case, in the family's order.

    Examples:
        >>> [result.count for result in sweep("3x9..12", count=True)]
        [0, 16, 0, 176]
    """
    planned = Sweep(spaces, scheduler, **words)
    with contextlib.closing(planned.arrivals(out)) as arrivals:
        results = {arrival.case: arrival.result() for arrival in arrivals}
    return [results[case] for case in planned.cases]
