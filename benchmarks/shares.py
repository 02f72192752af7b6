"""One count split over Dask workers, and the sizes of layers, to judge larger counts by."""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import common
from benchmarks.cluster import cluster
from hamtour.counting.frontier import Sweep
from hamtour.counting.steps import unfold
from hamtour.graphs import ordering
from hamtour.graphs.multigraph import restate
from hamtour.questions.reading import read_problem
from hamtour.runtime import system

SPLIT, PUBLISHED = "8x8", "13267364410532"
MEASURED = ["5x20", "6x20", "7x20", "8x8"]
ESTIMATED = ["8x20", "9x10", "10x10"]


def peak_megabytes(process: int) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def split() -> Iterator[list[str]]:
    for workers in (1, 2, 4):
        with cluster(workers) as (address, processes):
            for size in ("7x8", SPLIT):  # the first loads the kernels
                words = [*common.HAMTOUR, "count", size, "--scheduler", address, "--verbose"]
                began = time.perf_counter()
                run = subprocess.run(words, capture_output=True, text=True, check=True)
            seconds = time.perf_counter() - began
            peaks = ", ".join(f"{peak_megabytes(process):,.0f}" for process in processes)
        moved = re.search(r"each other ([\d,]+) bytes", run.stderr)
        if not moved or not run.stdout.startswith(PUBLISHED):
            raise SystemExit(run.stdout + run.stderr)
        megabytes = int(moved[1].replace(",", "")) / 2**20
        yield [str(workers), f"{seconds:.0f} s", f"{peaks} MB", f"{megabytes:,.0f} MB"]


def layers() -> Iterator[list[str]]:
    for size in MEASURED + ESTIMATED:
        problem = read_problem(size, {})
        (graph,) = restate(problem)
        found = ordering.narrow_order(graph.simple, list(graph.sweeps), graph.hubs)
        peak = ordering.profile(graph.simple, found.order)[0].max()
        row = [size, f"{2**peak:.1e}", f"{2**found.bits:.1e}"]
        if size in ESTIMATED:
            yield [*row, "", "", ""]
            continue
        sweep = Sweep(unfold(graph, found.order), system.cores(), 2**34, lambda text: None)
        sizes = [(len(layer.ranks), len(layer.codes)) for layer in sweep.layers()]
        states, patterns = zip(*sizes, strict=True)
        yield [*row, *(f"{n:.1e}" for n in (max(states), sum(states), max(patterns)))]


def main() -> None:
    record = common.parser(__doc__).parse_args().record
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder  # no count may resume from an earlier run
        head = ["workers", "time", "each worker's peak memory", "sent between workers"]
        common.report("split", head, [*split()], record)
    head = ["knight", "estimated states: largest layer", "all layers"]
    head += ["measured states: largest layer", "all layers", "patterns in a layer, at most"]
    common.report("layers", head, [*layers()], record)


if __name__ == "__main__":
    main()
