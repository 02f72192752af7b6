"""One static page: the claims, and a grid of cases for each family.

The tables need no script. Reasons, certificates and pictures are packed into the page, and its
script unpacks them when a cell is opened.
"""

from __future__ import annotations

import base64
import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from typing import Any

from hamtour.model.outcome import Json
from hamtour.runtime.files import PathLike, write_text
from hamtour.sweeps import comparison
from hamtour.sweeps.cases import Result
from hamtour.sweeps.grids import Grid, arrange
from hamtour.sweeps.previews import BUDGET, within_budget
from hamtour.sweeps.rows import Row, row_of

MOST_SHOWN = 50_000  # results in a section
MOST_DIGITS = 16
MARKS = {"found": "●", "none": "×", "unknown": "?", "mixed": "◐"}
LEGEND = {"found": "found", "none": "none", "unknown": "unknown", "mixed": "answers of both kinds"}


@dataclass(frozen=True)
class Section:
    """A claim, or with no status a swept family. `unexpected` are the results that refute it."""

    name: str
    text: str
    status: str | None
    results: Sequence[Result]
    unexpected: Sequence[Result] = ()


@dataclass(frozen=True)
class Part:
    """A section whose results are given by their numbers among the page's rows."""

    name: str
    text: str
    status: str | None
    numbers: Sequence[int]
    unexpected: frozenset[int] = frozenset()


def _data(rows: Sequence[Row], packed: Mapping[int, str], remakes: Sequence[bool]) -> str:
    """Each row as indices into a list of the distinct values."""
    values: dict[Any, int] = {}
    table = []
    for number, row in enumerate(rows):
        task = row.task.split(":")[-1]
        cells = (row.space, row.question, task, row.status, row.evidence, row.reason, row.engine)
        more = (row.count, row.convention, row.certificate, packed.get(number))
        extras = (f"{row.seconds:.2g}", "y" if remakes[number] else "")
        table.append([values.setdefault(value, len(values)) for value in cells + more + extras])
    text = json.dumps({"values": [*values], "rows": table}, separators=(",", ":"))
    return text.replace("<", "\\u003c")


def _cell(rows: Sequence[Row], numbers: Sequence[int], part: Part, label: str = "") -> str:
    statuses = {rows[number].status for number in numbers}
    kind = "unknown" if "unknown" in statuses else "mixed" if len(statuses) > 1 else min(statuses)
    counts = {rows[number].number for number in numbers}
    text = (len(counts) == 1 and counts.pop()) or MARKS[kind]
    if len(text) > MOST_DIGITS and text.isdecimal():
        text = f"{text[0]}.{text[1:4]}e{len(text) - 1}"
    if not part.unexpected.isdisjoint(numbers):
        kind, text = f"{kind} against", f"{text}!"
    target = ",".join(map(str, numbers))
    spoken = "; ".join(f"{rows[number].name}: {rows[number].answer}" for number in numbers[:3])
    if len(numbers) > 3:
        spoken += f"; and {len(numbers) - 3:,} more"
    shown = escape(f"{text} {label}".rstrip())
    return f'<a class="{kind}" href="#case-{target}" aria-label="{escape(spoken)}">{shown}</a>'


def _grid(rows: Sequence[Row], grid: Grid, numbers: Sequence[int], part: Part) -> Iterator[str]:
    columns = grid.labels(1)
    yield f'<figure><figcaption>{escape(grid.caption)}</figcaption><table class="grid">'
    yield "<tr>" + "".join(f"<th>{escape(str(label))}" for label in [grid.corner, *columns])
    for label in grid.labels(0):
        places = (grid.cells.get((label, column)) for column in columns)
        cells = (_cell(rows, [numbers[at] for at in p], part) if p else "" for p in places)
        yield f"<tr><th>{escape(str(label))}<td>{'<td>'.join(cells)}"
    yield "</table></figure>"


def _tally(rows: Sequence[Row], part: Part) -> str:
    counts = Counter(rows[number].status for number in part.numbers)
    return ", ".join(f"{counts[status]:,} {status}" for status in MARKS if counts[status])


def _badge(status: str | None) -> str:
    return f'<b class="{escape(status)}">{escape(status)}</b>' if status else ""


def _section(rows: Sequence[Row], part: Part, place: int) -> Iterator[str]:
    yield f'<section id="part-{place}"><h2>{escape(part.name)} {_badge(part.status)}</h2>'
    yield f'<p>{escape(part.text)} <span class="quiet">{_tally(rows, part)}.</span></p>'
    if against := sorted(part.unexpected)[:20]:
        links = (_cell(rows, [number], part, rows[number].name) for number in against)
        yield f'<p class="list">Counterexamples: {"".join(links)}</p>'
    numbers = part.numbers[:MOST_SHOWN]
    grids, rest = arrange([rows[number] for number in numbers])
    for grid in grids:
        yield from _grid(rows, grid, numbers, part)
    if rest:
        links = (_cell(rows, [numbers[at]], part, rows[numbers[at]].name) for at in rest)
        yield f'<p class="list">{"".join(links)}</p>'
    if len(numbers) < len(part.numbers):
        yield f"<p>Only the first {MOST_SHOWN:,} of these cases are shown.</p>"
    yield "</section>"


def _claims(rows: Sequence[Row], parts: Sequence[Part]) -> Iterator[str]:
    if any(part.status for part in parts):
        yield '<table id="claims"><tr><th>claim<th>status<th>answers<th>statement'
        for place, part in enumerate(parts):
            yield f'<tr><td><a href="#part-{place}">{escape(part.name)}</a>'
            yield f"<td>{_badge(part.status)}<td>{_tally(rows, part)}<td>{escape(part.text)}"
        yield '</table><p class="quiet">A claim is confirmed when every case in its range was '
        yield "answered and agreed. About infinitely many boards that is evidence, not a proof.</p>"


def write_page(
    path: PathLike,
    title: str,
    parts: Sequence[Part],
    facts: Mapping[str, Any],
    rows: Sequence[Row],
    certificate: Callable[[int], Json | None],
    remakes: Sequence[bool],
    budget: int = BUDGET,
) -> None:
    """`certificate` fetches a row's. `remakes` says which rows' names a command understands."""
    shown = rows[: 1 + max((max(p.numbers[:MOST_SHOWN], default=0) for p in parts), default=0)]
    style, script = (
        files(__package__).joinpath(name).read_text("utf-8") for name in ("report.css", "report.js")
    )
    signature = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{signature}'"
    about = " · ".join(f"{key} {value}" for key, value in facts.items())
    legend = "".join(f'<a class="{kind}">{MARKS[kind]} {text}</a>' for kind, text in LEGEND.items())
    data = _data(shown, within_budget(shown, certificate, budget), remakes)
    lines = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<title>{escape(title)}</title><style>{style}</style>",
        f'<main><h1>{escape(title)}</h1><p class="quiet">{escape(about)}</p>',
        *_claims(rows, parts),
        f'<p class="list" id="legend">{legend}Open a cell for its reason, picture and certificate.',
        "<noscript>That needs JavaScript.</noscript></p>",
        *(line for place, part in enumerate(parts) for line in _section(rows, part, place)),
        *(() if any(part.status for part in parts) else comparison.section(rows)),
        '</main><aside id="detail" hidden aria-label="The case" tabindex="-1"></aside>',
        f'<script type="application/json" id="data">{data}</script>',
        f"<script>{script}</script></html>\n",
    ]
    write_text(path, "\n".join(lines))


def write_report(
    path: PathLike, title: str, sections: Sequence[Section], facts: Mapping[str, Any]
) -> None:
    """Write the page. `facts` are the versions and seeds that made the results."""
    number: dict[Result, int] = {}
    parts = []
    for section in sections:
        numbers, against = (
            [number.setdefault(result, len(number)) for result in results]
            for results in (section.results, section.unexpected)
        )
        parts.append(Part(section.name, section.text, section.status, numbers, frozenset(against)))
    results = [*number]
    rows = [row_of(result) for result in results]
    remakes = [isinstance(r.case.space, str) and not r.case.title for r in results]
    write_page(path, title, parts, facts, rows, lambda at: results[at].certificate, remakes)
