"""Run cases on this machine's cores, or on a cluster."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any

from hamtour.questions.options import settings_of
from hamtour.runtime.pool import in_threads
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

    def work(case: Case) -> Result:
        result = run_case(case, running)
        keep(result)
        return result

    return in_threads(work, cases, jobs, ordered=False)
