"""`prove` and the check of its certificate, and a large tour glued from tiles."""

from __future__ import annotations

import json
import tempfile
from pathlib import Path

from benchmarks import common
from benchmarks.graphs import warm_up

FAMILIES = [
    "MxN",
    "MxN --path",
    "LxMxN",
    "MxN --piece zebra",
    "MxN --piece giraffe",
    "MxN --piece zebra --wrap both",
    "N^K",
    "2^K --piece sqrt99",
    "4^K --piece zebra --euclidean",
]


def theorem(family: str, file: Path) -> list[str]:
    words = [*family.split(), "--certificate", str(file), "--jobs", "2", "--json"]
    found = common.command([*common.HAMTOUR, "prove", *words])
    checked = common.command([*common.HAMTOUR, "check", str(file)])
    status = json.loads(found.output)["status"] if checked.code == 0 else "refused"
    times = [f"{run.seconds:.1f} s" for run in (found, checked)]
    return [f"`{family}`", status, *times, f"{file.stat().st_size / 1000:,.0f} kB"]


def glued(piece: str, file: Path) -> list[str]:
    words = ["6000x6001", "--piece", piece, "-o", str(file), "--format", "binary"]
    run = common.command([*common.HAMTOUR, "solve", *words])
    answer = "found" if run.code == 0 else "not found"
    return [piece, answer, f"{run.seconds:.1f} s", f"{run.megabytes:.0f} MB"]


def main() -> None:
    options = common.parser(__doc__).parse_args()
    warm_up()
    with tempfile.TemporaryDirectory() as folder:
        rows = [theorem(family, Path(folder, "theorem.json")) for family in FAMILIES]
        head = ["family", "status", "found in", "checked in", "certificate"]
        common.report("theorems", head, rows, options.record)
        rows = [glued(piece, Path(folder, "tour")) for piece in ("knight", "zebra", "antelope")]
        common.report("glued", ["piece", "answer", "time", "largest process"], rows, options.record)


if __name__ == "__main__":
    main()
