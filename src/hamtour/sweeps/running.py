"""Run cases on this machine's cores, or on a cluster."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import closing
from typing import Any

from hamtour.questions.options import settings_of
from hamtour.runtime.pool import in_threads
from hamtour.sweeps import passes
from hamtour.sweeps.cases import Case, Result, run_case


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
    jobs = settings_of(running).jobs
    if scheduler is not None:
        from hamtour.sweeps.cluster import on_cluster

        return on_cluster(cases, running, scheduler, keep)
    return _locally(list(cases), running, jobs, keep)


def _locally(
    cases: list[Case], running: Mapping[str, Any], jobs: int, keep: Callable[[Result], object]
) -> Generator[Result, None, None]:
    """First the passes along strips, each on all cores; then the other cases, each on one."""
    done: set[Case] = set()
    for shared, lengths in passes.grouped(cases).items():
        with closing(passes.run_pass(shared, lengths, running)) as results:
            for result in results:
                keep(result)
                done.add(result.case)
                yield result

    def work(case: Case) -> Result:
        result = run_case(case, running)
        keep(result)
        return result

    yield from in_threads(work, (case for case in cases if case not in done), jobs, ordered=False)
