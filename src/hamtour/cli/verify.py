"""`hamtour verify`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from hamtour.api.verify import verifying
from hamtour.claims import ledger, tables
from hamtour.claims.claim import Claim, Finding
from hamtour.cli import flags
from hamtour.cli.exits import Exit

COLOURS = {"confirmed": "green", "refuted": "bold red", "unknown": "yellow"}
PIPE_WIDTH = 140


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("claims", metavar="CLAIM", nargs="*", help="a claim, or its first word (default: all)")
    add("--list", action="store_true", help="name the claims, and check nothing")
    add("--full", action="store_true", help="wider ranges, which take minutes")
    add("--out", metavar="DIR", help="write verify.md, verify.json and report.html there")
    add("--scheduler", metavar="ADDRESS", help="run the cases on this Dask scheduler")
    flags.add_running_flags(parser)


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
    for c in claims if as_json else ():
        fields = {"statement": c.statement, "source": c.source, "range": c.scope}
        flags.print_json({"claim": c.name} | fields | {"note": c.note or None})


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


def run(arguments: Namespace) -> Exit:
    if arguments.list:
        _list(ledger.select(arguments.claims, arguments.full), arguments.json)
        return Exit.YES
    running = {
        word: getattr(arguments, word) for word in ("timeout", "memory", "jobs", "seed", "verbose")
    }
    where = arguments.out, arguments.scheduler
    done: list[Finding] = []
    try:
        with closing(verifying(arguments.claims, arguments.full, *where, running)) as findings:
            for finding in findings:
                done.append(finding)
                if arguments.json:
                    flags.print_json(tables.record(finding))
                else:
                    print(f"hamtour: {finding.claim}: {finding.status}", file=sys.stderr)
    finally:
        if done and not arguments.json:
            _show(done)
    statuses = {finding.status for finding in done}
    return Exit.NO if "refuted" in statuses else Exit.UNKNOWN if "unknown" in statuses else Exit.YES
