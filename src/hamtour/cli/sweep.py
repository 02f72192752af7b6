"""`hamtour sweep`."""

from __future__ import annotations

import contextlib
import os
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable, Iterator

from hamtour.api.sweep import CASE_SECONDS, Sweep
from hamtour.cli import flags
from hamtour.cli.exits import Exit
from hamtour.cli.text import printable
from hamtour.model.outcome import Settings
from hamtour.runtime.progress import Ticker
from hamtour.sweeps.cases import KINDS
from hamtour.sweeps.exports import PAGE
from hamtour.sweeps.rows import Row

EPILOG = (
    "Pieces take ranges too (sqrt1..11, 1,2..5), and --piece, --encoding and --solver may be "
    "repeated. --timeout and "
    f"--memory apply to each case, which has {CASE_SECONDS:.0f} seconds by default."
)


def configure(parser: ArgumentParser) -> None:
    parser.epilog = EPILOG
    add = parser.add_argument
    add("spaces", metavar="SPACE", nargs="+", help="3..12x3..40, 2^2..12, a file, or a folder")
    add("--out", metavar="DIR", help="store results there, and resume from what it holds")
    add("--scheduler", metavar="ADDRESS", help="run the cases on this Dask scheduler")
    flags.add_question_flags(parser, KINDS, many=True)
    flags.add_problem_flags(parser, many_pieces=True)
    flags.add_running_flags(parser, "exists")
    flags.add_sat_flags(parser, "append")


def _tally(statuses: Counter[str]) -> str:
    return ", ".join(f"{statuses[status]:,} {status}" for status in ("found", "none", "unknown"))


@contextlib.contextmanager
def _progress(total: int) -> Iterator[Callable[[Counter[str]], None]]:
    """A bar on a terminal, and elsewhere a line now and then."""
    if not sys.stderr.isatty():
        ticker = Ticker(Settings(progress=True))
        yield lambda seen: ticker.tick(f"{seen.total():,} of {total:,} cases: {_tally(seen)}")
        return
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn()
    with progress.Progress(
        *columns,
        "{task.description}",
        console=Console(stderr=True, soft_wrap=True, highlight=False),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda seen: bar.update(task, completed=seen.total(), description=_tally(seen))


def _line(row: Row) -> str:
    if row.status == "unknown":
        return f"{row.name}: unknown. {row.reason}"
    evidence = None if row.evidence == "count" else row.evidence
    notes = ", ".join(filter(None, [row.facts.get("convention"), evidence]))
    return f"{row.name}: {row.answer} ({notes})"


def run(arguments: Namespace) -> Exit:
    sweep = Sweep(arguments.spaces, flags.words_of(arguments, KINDS), arguments.scheduler)
    total, statuses, resumed, unfinished = len(sweep.cases), Counter[str](), 0, 0
    with _progress(total) as show, contextlib.closing(sweep.arrivals(arguments.out)) as arrivals:
        for _, row, is_resumed, _ in arrivals:
            statuses[row.status] += 1
            resumed += is_resumed
            unfinished += row.is_unfinished
            if arguments.json:
                flags.print_json(row.record())
            else:
                print(printable(_line(row)), flush=True)
            show(statuses)
    summary = f"{total:,} case{'s' if total > 1 else ''}: {_tally(statuses)}"
    if unfinished > statuses["unknown"]:
        summary += f"; {unfinished - statuses['unknown']:,} not confirmed"
    if arguments.out is not None:
        summary += f"; {resumed:,} resumed; see {os.path.join(arguments.out, PAGE)}"
    print(f"hamtour: {printable(summary)}", file=sys.stderr)
    return Exit.UNKNOWN if unfinished else Exit.YES
