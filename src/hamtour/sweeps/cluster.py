"""Run cases on Dask distributed. A case travels whole and its certificate comes back with it.

Each Dask thread runs a case just as a local thread does, in a child process that it can kill, so
the limits hold and a crashing solver does not take the Dask worker with it. Cases and results
travel as bytes, or Dask would inspect every number of a tour.
"""

from __future__ import annotations

import contextlib
import itertools
import os
import pickle
import threading
import time
import warnings
from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any

from hamtour.model.outcome import Json
from hamtour.runtime import workers
from hamtour.runtime.cluster import connected, lost, require_version, threads_of, unfit
from hamtour.sweeps.cases import Case, Result, fields_of, unanswered
from hamtour.version import VERSION

AHEAD = 64  # cases submitted for each of the cluster's threads
SETTLE_SECONDS = 0.1  # for a cancellation to reach the workers
CENSUS_SECONDS = 5.0

_at_work: dict[threading.Event, str] = {}  # on a worker: what stops each case, and its run


def work(question: bytes, run: str, version: str) -> bytes:
    """One case, on a Dask worker."""
    require_version(version)
    stop = threading.Event()
    workers.stop_when(stop)
    _at_work[stop] = run
    try:
        return pickle.dumps(fields_of(*pickle.loads(question)))
    except KeyboardInterrupt:  # how `runtime.workers` says that `abandon` was called
        return b""
    finally:
        del _at_work[stop]


def abandon(run: str) -> None:
    """Stop a run's cases on this worker. Dask cannot cancel a task that has begun."""
    for stop, serving in [*_at_work.items()]:
        if serving == run:
            stop.set()


def _fields(future: Any, case: Case, address: str) -> Json:
    from distributed import KilledWorker

    try:
        return pickle.loads(future.result())
    except KilledWorker:
        return unanswered(case, "each Dask worker that took this case died", "killed")
    except Exception as error:
        if future.status != "error":
            raise lost(address) from None
        raise unfit(address, error) from None


def _fetch(client: Any, done: dict[Any, Case], address: str) -> list[Result]:
    """In one round trip, unless something has gone wrong."""
    try:
        replies = [*map(pickle.loads, client.gather([*done]))]
    except Exception:
        replies = [_fields(future, case, address) for future, case in done.items()]
    return [Result(case, **fields) for case, fields in zip(done.values(), replies, strict=True)]


def on_cluster(
    cases: Iterable[Case],
    running: Mapping[str, Any],
    address: str,
    keep: Callable[[Result], object],
) -> Generator[Result, None, None]:
    """Results as they arrive. Dask gives the cases of a worker that dies to the others."""
    source, run = enumerate(cases), os.urandom(8).hex()
    flying: dict[Any, Case] = {}
    with connected(address) as client:
        from distributed import as_completed

        landing = as_completed(loop=client.loop)
        threads, counted = sum(threads_of(client, address).values()), time.monotonic()
        if not threads:
            warnings.warn(
                f"the scheduler at {address} has no worker; waiting for one", stacklevel=2
            )
        try:
            while True:
                if client.status != "running":
                    raise lost(address)
                if time.monotonic() > counted + CENSUS_SECONDS:
                    threads, counted = sum(threads_of(client, address).values()), time.monotonic()
                room = AHEAD * max(threads, 1) - len(flying)
                if room >= len(flying) and (batch := dict(itertools.islice(source, room))):
                    questions = [pickle.dumps((case, dict(running))) for case in batch.values()]
                    keys = [f"hamtour-{run}-{number}" for number in batch]
                    futures = client.map(work, questions, key=keys, run=run, version=VERSION)
                    flying.update(zip(futures, batch.values(), strict=True))
                    landing.update(futures)
                if not flying:
                    return
                done = {future: flying.pop(future) for future in landing.next_batch()}
                results = _fetch(client, done, address)
                for result in results:
                    keep(result)
                yield from results
        finally:
            if flying and client.status == "running":
                with contextlib.suppress(Exception):
                    client.cancel([*flying])
                    time.sleep(SETTLE_SECONDS)  # or a freed thread would take a case still queued
                    client.run(abandon, run, wait=True, on_error="ignore")
