"""What it costs to certify a count, to check that certificate, and to confirm a count."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Iterator

from benchmarks import common

CERTIFIED = ["10x10 --piece wazir", "5x16", "6x8"]
CONFIRMED = ["6x8", "7x8", "8x8"]


def counted(line: str, evidence: str, *flags: str) -> common.Run:
    run = common.command([*common.HAMTOUR, "count", *line.split(), *flags, "--json"])
    if json.loads(run.output)["evidence"] != evidence:
        raise SystemExit(f"{line}: the evidence is not `{evidence}`")
    return run


def figures(run: common.Run) -> str:
    return f"{run.seconds:,.1f} s, {run.megabytes:,.0f} MB"


def certified() -> Iterator[list[str]]:
    for line in CERTIFIED:
        made = counted(line, "proof", "--certificate", "c.json")
        checked = common.command([*common.HAMTOUR, "check", "c.json"])
        if checked.code:
            raise SystemExit(f"{line}: the certificate is refused")
        size = f"{os.path.getsize('c.json') / 1000:.1f} kB"
        yield [f"`{line}`", figures(made), size, figures(checked)]


def confirmed() -> Iterator[list[str]]:
    counted("6x8", "confirmed", "--confirm")  # compile the kernels
    for line in CONFIRMED:
        first, both = counted(line, "solver"), counted(line, "confirmed", "--confirm")
        yield [f"`{line}`", figures(both), f"{both.seconds / first.seconds:.1f}"]


def main() -> None:
    record = common.parser(__doc__).parse_args().record
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = folder  # no count may resume from an earlier run
        head = ["tours", "`count --certificate`", "certificate", "`check`"]
        common.report("certified", head, [*certified()], record)
        head = ["tours", "`count --confirm`", "its time over `count`'s"]
        common.report("confirmed", head, [*confirmed()], record)


if __name__ == "__main__":
    main()
