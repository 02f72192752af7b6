"""`hamtour verify`."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from hamtour.api.verify import verify, verifying
from hamtour.claims import ledger, tables
from hamtour.claims.claim import Claim, Finding
from hamtour.cli.flags import JSON, read
from hamtour.cli.showing import (
    print_json,
)
from hamtour.cli.terminal import Exit, say
from hamtour.model.constraint import Flag
from hamtour.questions.options import RUNNING

COLOURS = {"confirmed": "green", "refuted": "bold red", "unknown": "yellow"}
PIPE_WIDTH = 140
LIST = {"list": Flag(None, "name the claims, and check nothing")}


def _print_table(head: Sequence[str], rows: Iterable[Sequence[str]], whole: int) -> None:
    """The first `whole` columns are never wrapped."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for place, title in enumerate(head):
        table.add_column(title, no_wrap=place < whole, overflow="fold")
    for row in rows:
        table.add_row(*(Text(cell, COLOURS.get(cell, "")) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else PIPE_WIDTH)
    with console.capture() as capture:
        console.print(table)
    print("\n".join(line.rstrip() for line in capture.get().splitlines()))


def _list(claims: Sequence[Claim], as_json: bool) -> None:
    if not as_json:
        rows = ((c.name, c.statement, c.source, c.scope) for c in claims)
        _print_table(("claim", "statement", "source", "range"), rows, 1)
        return
    for c in claims:
        fields = {"statement": c.statement, "source": c.source, "range": c.scope}
        print_json({"claim": c.name} | fields | {"note": c.note or None})


def _show(findings: Sequence[Finding]) -> None:
    if rows := tables.cube_rows(findings):
        print("Hamiltonian cycles of {0,1}^k with steps of length √h, and each answer's evidence:")
        _print_table(tables.CUBE_HEAD, rows, len(tables.CUBE_HEAD))
    _print_table(tables.CLAIM_HEAD, map(tables.claim_row, findings), 3)
    for finding in findings:
        if finding._claim.note:
            print(f"{finding.claim}: {finding._claim.note}")
    for finding in findings:
        if trouble := tables.trouble(finding):
            print(f"{finding.claim} is {finding.status}: {trouble}")
    counts = Counter[str](finding.status for finding in findings)
    print(f"\n{', '.join(f'{counts[status]} {status}' for status in COLOURS)}. {tables.CAVEAT}")


def run_verify(argv: Sequence[str]) -> Exit:
    words = read(argv, verify, running=RUNNING, output=LIST | JSON)
    as_json, claims = words.pop("json", False), words.pop("claims", ())
    if words.pop("list", False):
        _list(ledger.select(claims, "full" in words), as_json)
        return Exit.YES
    done: list[Finding] = []
    try:
        with closing(verifying(claims, **words)) as findings:
            for finding in findings:
                done.append(finding)
                if as_json:
                    print_json(tables.record(finding))
                else:
                    say(f"{finding.claim}: {finding.status}")
    finally:
        if done and not as_json:
            _show(done)
    statuses = {finding.status for finding in done}
    return Exit.NO if "refuted" in statuses else Exit.UNKNOWN if "unknown" in statuses else Exit.YES
