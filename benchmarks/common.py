"""What the benchmarks share: timing a command, and keeping docs/performance.md current."""

from __future__ import annotations

import argparse
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs" / "performance.md"
HAMTOUR = [sys.executable, "-m", "hamtour"]


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float  # the peak of the largest process
    code: int
    output: str


def command(words: Sequence[str]) -> Run:
    began = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    return Run(time.perf_counter() - began, usage.ru_maxrss / 1024, process.returncode, output)


def best_of(runs: int, work: Callable[[], object]) -> float:
    """The least wall time of several runs, in seconds."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def write_points(file: Path, count: int, side: int) -> Path:
    """Random points of a square, as a TSPLIB file. They are the same in every run."""
    chance = random.Random(0)
    points = [f"{v + 1} {chance.randrange(side)} {chance.randrange(side)}" for v in range(count)]
    head = ["TYPE: TSP", f"DIMENSION: {count}", "EDGE_WEIGHT_TYPE: EUC_2D", "NODE_COORD_SECTION"]
    file.write_text("\n".join([*head, *points, "EOF\n"]))
    return file


def parser(description: str | None) -> argparse.ArgumentParser:
    result = argparse.ArgumentParser(description=description)
    result.add_argument("--record", action="store_true", help=f"put the table in docs/{PAGE.name}")
    return result


def _table(head: Sequence[str], rows: Sequence[Sequence[object]], shown: Sequence[str]) -> str:
    columns = [at for at, heading in enumerate(head) if heading in shown]
    lines = [head, ["---"] * len(head), *rows]
    return "".join(f"| {' | '.join(str(line[at]) for at in columns)} |\n" for line in lines)


def report(name: str, head: Sequence[str], rows: Iterable[Sequence[object]], record: bool) -> None:
    """Print a table. With `record`, it replaces the one marked `name` in the docs.

    That one keeps its choice of columns.
    """
    rows = list(rows)
    print(_table(head, rows, head))
    if record:
        page = PAGE.read_text()
        marked = re.search(rf"<!-- {name} -->\n(.*?)<!-- end -->", page, re.DOTALL)
        if not marked:
            raise SystemExit(f"{PAGE.name} has no table marked <!-- {name} -->")
        shown = [heading.strip() for heading in marked[1].partition("\n")[0].split("|")[1:-1]]
        table = _table(head, rows, shown if shown and {*shown} <= {*head} else head)
        PAGE.write_text(page[: marked.start(1)] + table + page[marked.end(1) :])
