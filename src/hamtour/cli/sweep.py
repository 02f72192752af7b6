"""`hamtour sweep`."""

from __future__ import annotations

import contextlib
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from hamtour.api.sweep import Sweep, sweep
from hamtour.cli.flags import JSON, read
from hamtour.cli.showing import (
    print_json,
)
from hamtour.cli.terminal import Exit, printable, say
from hamtour.model.outcome import Settings, gap_of
from hamtour.questions.question import flags_of
from hamtour.runtime.progress import Ticker
from hamtour.sweeps.cases import KINDS
from hamtour.sweeps.exports import PAGE
from hamtour.sweeps.rows import Row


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


def run_sweep(argv: Sequence[str]) -> Exit:
    words = read(argv, sweep, **flags_of(KINDS, many=True), output=JSON)
    as_json, out = words.pop("json", False), words.pop("out", None)
    planned = Sweep(words.pop("spaces", ()), **words)
    total, statuses, resumed, unfinished = len(planned.cases), Counter[str](), 0, 0
    with _progress(total) as show, contextlib.closing(planned.arrivals(out)) as arrivals:
        for _, row, is_resumed, _ in arrivals:
            statuses[row.status] += 1
            resumed += is_resumed
            unfinished += row.is_unfinished
            if as_json:
                gap = {"gap": gap_of(row.facts)} if "bound" in row.facts else {}
                print_json(row.record() | gap)
            else:
                print(printable(_line(row)), flush=True)
            show(statuses)
    summary = f"{total:,} case{'s' if total > 1 else ''}: {_tally(statuses)}"
    if unfinished > statuses["unknown"]:
        summary += f"; {unfinished - statuses['unknown']:,} not confirmed"
    if out is not None:
        summary += f"; {resumed:,} resumed; see {os.path.join(out, PAGE)}"
    say(summary)
    return Exit.UNKNOWN if unfinished else Exit.YES
