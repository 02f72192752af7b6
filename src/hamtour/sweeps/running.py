"""Run cases on this machine's cores, or on a cluster.

Counts that differ only in the length of a strip share one pass along it.
"""

from __future__ import annotations

import contextlib
import time
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from typing import Any, cast

from hamtour.counting.strips.strip import Strip
from hamtour.model.board import Board
from hamtour.model.errors import Fault, InputError, Stopped
from hamtour.questions.count import Counting
from hamtour.questions.options import is_given, settings_of
from hamtour.runtime import workers
from hamtour.runtime.pool import in_threads
from hamtour.runtime.progress import report
from hamtour.scheduling import scope
from hamtour.sweeps.cases import Case, Result, fields_in, question_for, run_case

WORDS = ("piece", "euclidean", "path", "wrap", "start", "directed", "engine")
MOST_CELLS = 200_000  # a larger board is left to say for itself whether it is within reach
REASON = "Counted by dynamic programming over a frontier; the count is not certified."
COUNTED = {"engine": "frontier", "evidence": "solver", "reason": REASON}

Pass = tuple[Strip, Counting]  # what cases must agree on to share one


def _place_of(case: Case) -> tuple[Pass, int] | None:
    """A case's pass and its length, if it is a count on a strip along its longest free side."""
    given = {word for word, value in case.words.items() if is_given(value)}
    if case.task != "count" or not given.issubset(WORDS):
        return None
    question = cast(Counting, question_for(case.task, case.words))
    engine = question.engine
    problem = case.problem()
    board = problem.space
    if engine not in ("auto", "frontier") or not isinstance(board, Board) or board.n > MOST_CELLS:
        return None
    for axis, length in enumerate(board.shape):
        strip = Strip.along(problem, axis) if length == max(board.shape) else None
        if strip is not None and not scope.settled(problem, engine, "count"):
            return (strip, question), length
    return None


def grouped(cases: Iterable[Case]) -> dict[Pass, dict[int, list[Case]]]:
    """The passes that would serve several lengths, with the cases of each length."""
    groups: dict[Pass, dict[int, list[Case]]] = {}
    for case in cases:
        with contextlib.suppress(InputError, Fault):  # the case will report it when it is run
            if place := _place_of(case):
                shared, length = place
                groups.setdefault(shared, {}).setdefault(length, []).append(case)
    return {shared: lengths for shared, lengths in groups.items() if len(lengths) > 1}


def _counts(*job: Any) -> Iterator[tuple[int, int]]:
    from hamtour.counting.strips.lengths import counts  # only the worker needs its kernels

    yield from counts(*job)


def run_pass(
    shared: Pass, cases: Mapping[int, list[Case]], running: Mapping[str, Any]
) -> Generator[Result, None, None]:
    """The results that a pass gives, on all cores and within the limits of one case.

    It may leave out any of its cases. Each result has the seconds since the one before.
    """
    settings = settings_of({**running, "progress": False})
    strip, question = shared
    job = strip, list(cases), question.engine, question.directed, settings
    began = time.perf_counter()
    try:
        with contextlib.closing(workers.stream(_counts, *job, settings=settings)) as counts:
            for length, total in counts:
                seconds = round(time.perf_counter() - began, 4)
                began = time.perf_counter()
                report(settings, "frontier", seconds, f"the length {length}, in a pass of a strip")
                count = question.record(strip.at(length), count=total, seconds=seconds, **COUNTED)
                yield from (Result(case, **fields_in(count)) for case in cases[length])
    except Stopped as why:
        report(settings, "frontier", time.perf_counter() - began, f"no more of a pass: {why}")
    except Fault as fault:
        warnings.warn(f"a pass failed, so its cases are counted one by one: {fault}", stacklevel=2)


def run_cases(
    cases: Iterable[Case],
    running: Mapping[str, Any],
    scheduler: str | None = None,
    *,
    keep: Callable[[Result], object] = lambda result: None,
) -> Generator[Result, None, None]:
    """Each case's result, as it arrives. `result.case` is the very object that was given.

    `keep` is called on a result, perhaps from another thread, before that core takes its next case.
    So a store loses only the cases in flight, however slowly the results are read.
    """
    if scheduler is not None:
        from hamtour.sweeps.cluster import on_cluster

        yield from on_cluster(cases, running, scheduler, keep)
        return
    waiting = dict.fromkeys(cases)
    for shared, lengths in grouped(waiting).items():
        with contextlib.closing(run_pass(shared, lengths, running)) as results:
            for result in results:
                keep(result)
                del waiting[result.case]
                yield result

    def work(case: Case) -> Result:
        result = run_case(case, running)
        keep(result)
        return result

    yield from in_threads(work, waiting, settings_of(running).jobs, ordered=False)
