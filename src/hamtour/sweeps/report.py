"""One static page: the claims, and a grid of cases for each family.

The tables need no script. Reasons, certificates and pictures are packed into the page, and its
script unpacks them when a cell is opened.
"""

from __future__ import annotations

import base64
import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from typing import Any

from hamtour.runtime.files import PathLike, write_text
from hamtour.sweeps import comparison
from hamtour.sweeps.grids import arrange, labels
from hamtour.sweeps.journal import Row
from hamtour.sweeps.packing import BUDGET, Certificates, within_budget

MOST_SHOWN = 50_000  # results in a section
MOST_AGAINST = 20  # counterexamples that are listed
MOST_DIGITS = 16
MARKS = {"found": "●", "none": "×", "unknown": "?", "mixed": "◐"}
LEGEND = {"found": "found", "none": "none", "unknown": "unknown", "mixed": "answers of both kinds"}


@dataclass(frozen=True)
class Section:
    """A claim, or with no status a sweep's question. `against` are the rows that refute it."""

    name: str
    rows: list[Row]
    text: str = ""
    status: str | None = None
    against: Sequence[Row] = ()


def _data(rows: Iterable[Row], packed: Mapping[Row, str]) -> str:
    """Each row as indices into a list of the distinct values. report.js names the fields."""
    values: dict[Any, int] = {}
    table = []
    for row in rows:
        is_size = re.fullmatch("[0-9x^]+", row.space) is not None
        can_be_typed = is_size or (row.shape is None and not row.from_file)
        asked = row.space, row.typed(), row.task
        said = row.status, row.evidence, row.reason, row.engine, row.answer
        more = row.facts.get("convention"), row.certificate, packed.get(row)
        fields = *asked, *said, *more, f"{row.seconds:.2g}", can_be_typed
        table.append([values.setdefault(value, len(values)) for value in fields])
    text = json.dumps({"values": [*values], "rows": table}, separators=(",", ":"))
    return text.replace("<", "\\u003c")


def _mark(row: Row) -> str:
    """What a cell shows: a number, or a sign."""
    if row.number is None:
        return "○" if row.status == "found" and not row.is_yes else MARKS[row.status]
    if len(row.number) > MOST_DIGITS and row.number.isdecimal():
        return f"{row.number[0]}.{row.number[1:4]}e{len(row.number) - 1}"
    return row.number


def _tally(section: Section) -> str:
    counts = Counter(row.status for row in section.rows)
    return ", ".join(f"{counts[status]:,} {status}" for status in MARKS if counts[status])


def _badge(status: str | None) -> str:
    return f'<b class="{escape(status)}">{escape(status)}</b>' if status else ""


def _section(section: Section, place: int, numbers: dict[Row, int]) -> Iterator[str]:
    """`numbers` gains the place in the page's data of each row that is shown."""

    def cell(rows: Sequence[Row], label: str = "") -> str:
        statuses, marks = {row.status for row in rows}, {_mark(row) for row in rows}
        kind = rows[0].status if len(statuses) == 1 else "mixed"
        if "unknown" in statuses:
            kind = "unknown"
        text = marks.pop() if len(marks) == 1 else MARKS[kind]
        if any(row in section.against for row in rows):
            kind, text = f"{kind} against", f"{text}!"
        target = ",".join(str(numbers.setdefault(row, len(numbers))) for row in rows)
        spoken = "; ".join(f"{row.name}: {row.answer}" for row in rows[:3])
        if len(rows) > 3:
            spoken += f"; and {len(rows) - 3:,} more"
        shown = escape(f"{text} {label}".rstrip())
        return f'<a class="{kind}" href="#case-{target}" aria-label="{escape(spoken)}">{shown}</a>'

    yield f'<section id="part-{place}"><h2>{escape(section.name)} {_badge(section.status)}</h2>'
    yield f'<p>{escape(section.text)} <span class="quiet">{_tally(section)}.</span></p>'
    if against := "".join(cell([row], row.name) for row in section.against[:MOST_AGAINST]):
        yield f'<p class="list">Counterexamples: {against}</p>'
    grids, rest = arrange(section.rows[:MOST_SHOWN])
    for (caption, corner), grid in grids.items():
        columns = labels(grid, 1)
        yield f'<figure><figcaption>{escape(caption)}</figcaption><table class="grid">'
        yield "<tr>" + "".join(f"<th>{escape(str(label))}" for label in [corner, *columns])
        for label in labels(grid, 0):
            cells = (cell(grid[label, x]) if (label, x) in grid else "" for x in columns)
            yield f"<tr><th>{escape(str(label))}<td>{'<td>'.join(cells)}"
        yield "</table></figure>"
    if rest:
        yield f'<p class="list">{"".join(cell([row], row.name) for row in rest)}</p>'
    if len(section.rows) > MOST_SHOWN:
        yield f"<p>Only the first {MOST_SHOWN:,} of these cases are shown.</p>"
    yield "</section>"


def _claims(sections: Sequence[Section]) -> Iterator[str]:
    yield '<table id="claims"><tr><th>claim<th>status<th>answers<th>statement'
    for place, section in enumerate(sections):
        yield f'<tr><td><a href="#part-{place}">{escape(section.name)}</a>'
        yield f"<td>{_badge(section.status)}<td>{_tally(section)}<td>{escape(section.text)}"
    yield '</table><p class="quiet">A claim is confirmed when every case in its range was '
    yield "answered and agreed. About infinitely many boards that is evidence, not a proof.</p>"


def _legend(rows: Sequence[Row]) -> Iterator[str]:
    yield '<p class="list" id="legend">'
    for kind, text in LEGEND.items():
        yield f'<a class="{kind}">{MARKS[kind]} {text}</a>'
    for answer in {row.answer: None for row in rows if _mark(row) == "○"}:
        yield f'<a class="found">○ found, but {escape(answer)}</a>'
    yield "Open a cell for its reason, picture and certificate."
    yield "<noscript>That needs JavaScript.</noscript></p>"


def write_report(
    path: PathLike,
    title: str,
    sections: Sequence[Section],
    facts: Mapping[str, Any],
    certificate_of: Certificates,
    budget: int = BUDGET,
) -> None:
    """`facts` are the versions and seeds that made the results."""
    numbers: dict[Row, int] = {}
    parts = [line for at, section in enumerate(sections) for line in _section(section, at, numbers)]
    data = _data(numbers, within_budget(numbers, certificate_of, budget))
    rows = [row for section in sections for row in section.rows]
    is_ledger = any(section.status for section in sections)
    style, script = (
        files(__package__).joinpath(name).read_text("utf-8") for name in ("report.css", "report.js")
    )
    signature = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{signature}'"
    about = " · ".join(f"{key} {value}" for key, value in facts.items() if value is not None)
    lines = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<title>{escape(title)}</title><style>{style}</style>",
        f'<main><h1>{escape(title)}</h1><p class="quiet">{escape(about)}</p>',
        *(_claims(sections) if is_ledger else ()),
        *_legend(rows),
        *parts,
        *(() if is_ledger else comparison.section(rows)),
        '</main><aside id="detail" hidden aria-label="The case" tabindex="-1"></aside>',
        f'<script type="application/json" id="data">{data}</script>',
        f"<script>{script}</script></html>\n",
    ]
    write_text(path, "\n".join(lines))
