"""What a sweep adds to each case, and what a second core or a second Dask worker gains."""

from __future__ import annotations

import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import hamtour
from benchmarks import common
from hamtour.sweeps.cases import run_case

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
LIGHT = ("3..32x3..32", {"piece": "camel"})  # each is refuted at once, by colour
HEAVY = ("100..103x100..105", {"path": True, "engine": "sat"})  # no two cases share any work


@contextlib.contextmanager
def dask(folder: str, *words: str) -> Iterator[int]:
    command = [sys.executable, "-m", "dask", *words, *LOOPBACK]
    process = subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL, process_group=0)
    try:
        yield process.pid
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextlib.contextmanager
def cluster(workers: int) -> Iterator[tuple[str, list[int]]]:
    """The scheduler's address, and the process of each worker."""
    from distributed import Client

    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        where = Path(folder, "scheduler.json")
        stack.enter_context(
            dask(folder, "scheduler", "--port", "0", "--scheduler-file", where.name)
        )
        with Client(scheduler_file=str(where), timeout=60) as client:
            address = json.loads(where.read_text())["address"]
            words = "worker", address, "--nthreads", "1", "--no-nanny"
            processes = [stack.enter_context(dask(folder, *words)) for _ in range(workers)]
            client.wait_for_workers(workers, timeout=60)
        yield address, processes


def looped(space: str, words: dict[str, Any]) -> list[hamtour.Result]:
    return [run_case(case, {}) for case in hamtour.family(space, **words)]


def swept(**how: Any) -> Callable[[str, dict[str, Any]], list[hamtour.Result]]:
    def run(space: str, words: dict[str, Any]) -> list[hamtour.Result]:
        with tempfile.TemporaryDirectory() as folder:
            return hamtour.sweep(space, out=folder, **words, **how)

    return run


def measure(run: Callable[[str, dict[str, Any]], list[hamtour.Result]]) -> tuple[float, float]:
    """Seconds for each light case, and for all the heavy ones."""
    run("100x100..101", HEAVY[1])  # the workers import what they need
    light = common.best_of(2, lambda: run(*LIGHT)) / len(hamtour.family(LIGHT[0]))
    began = time.perf_counter()
    if not all(result.found for result in run(*HEAVY)):
        raise SystemExit("a case has no tour")
    return light, time.perf_counter() - began


def main() -> None:
    record = common.parser(__doc__).parse_args().record
    times = {"a plain loop, storing nothing": measure(looped)}
    for jobs in (1, 2):
        times[f"sweep --jobs {jobs}"] = measure(swept(jobs=jobs))
    for workers in (1, 2):
        with cluster(workers) as (address, _):
            name = f"sweep on {workers} Dask worker{'s' * (workers > 1)}"
            times[name] = measure(swept(scheduler=address))
    (bare, _), *sweeps = times.values()
    gains = ["-", *(f"{sweeps[at & ~1][1] / heavy:.2f}" for at, (_, heavy) in enumerate(sweeps))]
    rows = [
        (name, f"{1e3 * light:.2f}", f"{1e3 * (light - bare):.2f}", f"{heavy:.1f}", gain)
        for (name, (light, heavy)), gain in zip(times.items(), gains, strict=True)
    ]
    head = ("how", "light case, ms", "overhead, ms", "heavy family, s", "speed-up over one")
    common.report("cluster", head, rows, record)


if __name__ == "__main__":
    main()
