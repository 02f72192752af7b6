"""The recurrences of strips, and a sweep over a strip's lengths beside its longest count."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Iterator

from benchmarks import common

STRIPS = [
    "3xN",
    "3xN --path",
    "4xN --path",
    "3xN --piece king",
    "5xN --piece king",
    "6xN --piece wazir",
    "7xN --piece wazir",
    "8xN --piece wazir",
    "8xN --piece wazir --path",
    "10xN --piece wazir",
]
SWEEPS = [("6x5..24", "6x24"), ("5x5..100", "5x100"), ("3x5..300", "3x300")]


def timed(line: str, runs: int = 1) -> tuple[float, list[dict[str, str]]]:
    """The least time of several runs, and the command's records."""
    done = [common.command([*common.HAMTOUR, *line.split(), "--json"]) for _ in range(runs)]
    if any(run.code for run in done):
        raise SystemExit(f"hamtour {line} gave no answer")
    return min(run.seconds for run in done), [*map(json.loads, done[0].output.splitlines())]


def recurrences() -> Iterator[list[str]]:
    for line in STRIPS:
        seconds, (found,) = timed(f"count {line}")
        longer, (confirmed,) = timed(f"count {line} --confirm")
        if (confirmed["evidence"], confirmed["recurrence"]) != ("confirmed", found["recurrence"]):
            raise SystemExit(f"{line}: the recurrence was not confirmed")
        yield [f"`{line}`", f"{len(found['recurrence']):,}", f"{seconds:.1f} s", f"{longer:.1f} s"]


def sweeps() -> Iterator[list[str]]:
    for sizes, longest in SWEEPS:
        one, (alone,) = timed(f"count {longest}", 3)
        every, rows = timed(f"sweep {sizes} --count", 3)
        if [row["count"] for row in rows if row["space"] == longest] != [alone["count"]]:
            raise SystemExit(f"the sweep and the count disagree on {longest}")
        yield [sizes, f"{every:.1f} s", f"{one:.1f} s", f"{every / one:.1f}"]


def main() -> None:
    record = common.parser(__doc__).parse_args().record
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder  # no count may resume from an earlier run
        for warm_up in ("6x10 --confirm", "3xN --confirm", "6x24"):  # compile the kernels
            timed(f"count {warm_up}")
        head = ["`count`", "order", "time", "with `--confirm`"]
        common.report("recurrences", head, [*recurrences()], record)
        head = ["sizes", "`sweep --count`", "`count` of the longest", "ratio"]
        common.report("passes", head, [*sweeps()], record)


if __name__ == "__main__":
    main()
