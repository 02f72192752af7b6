"""`hamtour.sweep`."""

from __future__ import annotations

import os
from collections.abc import Generator, Sequence
from contextlib import closing
from typing import Any

from hamtour.model.words import RunningWords
from hamtour.questions.options import running_words
from hamtour.runtime.files import PathLike
from hamtour.sweeps import store
from hamtour.sweeps.cases import Result
from hamtour.sweeps.families import family
from hamtour.sweeps.running import run_cases

CASE_SECONDS = 60.0


class Sweep:
    """A family of cases, and how to run it."""

    def __init__(self, spaces: Sequence[Any], scheduler: str | None = None, **words: Any) -> None:
        running = {word: words.pop(word, None) for word in RunningWords.__annotations__}
        self.running, self.cases = running_words(running, CASE_SECONDS), family(*spaces, **words)
        self.inputs, self.scheduler = [*spaces, words.get("regions")], scheduler
        self.resumed = 0

    def results(self, out: PathLike | None, whole: bool) -> Generator[Result, None, None]:
        """Those that `out` already holds, and then the others as they come.

        Unless they are to be `whole`, stored certificates are not read.
        """
        if out is None:
            yield from run_cases(self.cases, self.running, self.scheduler)
            return
        with store.opened(os.fspath(out), self.cases, self.running, self.inputs) as folder:
            stored = [case for case in self.cases if case not in folder.waiting]
            self.resumed = len(stored)
            yield from (folder.result(case, whole) for case in stored)
            if folder.waiting:
                yield from run_cases(folder.waiting, self.running, self.scheduler, keep=folder.keep)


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
    with closing(planned.results(out, whole=True)) as arriving:
        results = {result.case: result for result in arriving}
    return [results[case] for case in planned.cases]
