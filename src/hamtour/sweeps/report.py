"""One static page: the claims, and a grid of cases for each family.

The tables need no script. Reasons, certificates and pictures are packed into the page, and its
script unpacks them when a cell is opened.
"""

from __future__ import annotations

import base64
import hashlib
import json
import math
import operator
import re
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from html import escape
from importlib.resources import files
from typing import Any

import numpy as np

from hamtour.check.certificate import current
from hamtour.check.folders import flags_of
from hamtour.evidence.statements import problem_of
from hamtour.model.errors import InputError
from hamtour.model.graph import Network
from hamtour.model.outcome import Json, Outcome
from hamtour.runtime.files import PathLike, write_text
from hamtour.sweeps import comparison
from hamtour.sweeps.journal import LINE, Row

MOST_SHOWN = 50_000  # results in a section
MOST_AGAINST = 20  # counterexamples that are listed
MOST_DIGITS = 16
MARKS = {"found": "●", "none": "×", "unknown": "?", "mixed": "◐"}
LEGEND = {"found": "found", "none": "none", "unknown": "unknown", "mixed": "answers of both kinds"}

ABOUT_CELLS = ("start", "end", "require", "forbid")
MOST_GRIDS = 3  # for the values of one such flag; past that they share a grid
FEWEST_CELLS = 3
LINES_ACROSS = 25
MOST_SPARSE = 12  # places in a grid for each one that is filled

BUDGET = 3_000_000  # characters of packed certificates and pictures in a page
MOST_PACKED = 60_000  # and for any one case
MOST_MISSES = 200  # certificates that are packed only to prove too large
MOST_PICTURES = 500  # a few seconds of drawing
MOST_DRAWN = 2_500  # cells or vertices in a picture

Place = tuple[Any, Any]  # a row's label and a column's
Grid = dict[Place, list[Row]]
Certificates = Callable[[Row], Json | None]  # each may have to be read


@dataclass(frozen=True)
class Section:
    """A claim, or with no status a sweep's question. `against` are the rows that refute it."""

    name: str
    rows: list[Row]
    text: str = ""
    status: str | None = None
    against: Sequence[Row] = ()


def labels(grid: Grid, axis: int) -> list[Any]:
    found = dict.fromkeys(place[axis] for place in grid)
    return sorted(found) if all(isinstance(label, int) for label in found) else [*found]


def _asked(row: Row, varying: Collection[str]) -> str:
    """What a caption says of the question. A word in `varying` is named without its values."""
    asked = []
    for word, value in row.words.items():
        if word in varying:
            asked.append(f"--{word} (various)")
        elif word != "engine":
            asked += flags_of({word: value})
    return " ".join([*asked, "--count"] if row.task == "count" else asked)


def _place(row: Row, boxes: set[int]) -> tuple[str, str, Place] | None:
    """The caption and the corner of a row's grid, and its place there.

    `boxes` are the dimensions in which some size of the family is written as a product.
    """
    if not row.shape or row.from_file:
        if not (line := LINE.search(row.space)):
            return None
        across = (int(line[1]) - 1) % LINES_ACROSS
        return LINE.sub("", row.space), "line", (int(line[1]) - across, f"+{across}")
    side, k = row.shape[0], len(row.shape)
    is_power = len(set(row.shape)) == 1 and k not in boxes
    if is_power and side == 2:
        if root := re.fullmatch("sqrt([0-9]+)", row.piece or ""):
            return "2^k, piece sqrtH", "k \\ h", (k, int(root[1]))
        return "2^k", "k \\ piece", (k, row.piece)
    if is_power or k == 1:
        return f"n^k, {row.piece}", "n \\ k", (side, k)
    *depths, m, n = row.shape
    return f"{' × '.join(map(str, [*depths, 'm', 'n']))}, {row.piece}", "m \\ n", (m, n)


def arrange(rows: Sequence[Row]) -> tuple[dict[tuple[str, str], Grid], list[Row]]:
    """The grids (m by n, k by h, n by k, by line) by caption and corner, and the other rows."""
    boxes = {len(row.shape) for row in rows if row.shape and "^" not in row.space}
    values = {word: {str(r.words[word]) for r in rows if word in r.words} for word in ABOUT_CELLS}
    varying = {word for word in ABOUT_CELLS if len(values[word]) > MOST_GRIDS}
    grids: dict[tuple[str, str], Grid] = {}
    for row in rows:
        if found := _place(row, boxes):
            caption, corner, place = found
            caption = f"{caption} {_asked(row, varying)}".rstrip()
            grids.setdefault((caption, corner), {}).setdefault(place, []).append(row)
    kept = {}
    for (caption, corner), grid in grids.items():
        if corner == "m \\ n" and all(m == n for m, n in grid):
            corner, grid = "n", {("m = n", n): there for (_, n), there in grid.items()}
        places = len(labels(grid, 0)) * len(labels(grid, 1))
        if len(grid) >= FEWEST_CELLS and places <= MOST_SPARSE * len(grid):
            kept[caption, corner] = grid
    placed = {row for grid in kept.values() for there in grid.values() for row in there}
    return kept, [row for row in rows if row not in placed]


def _picture(row: Row, certificate: Json) -> str:
    """The SVG that `draw` makes, or nothing for a space that is too large."""
    from hamtour.drawing.render import preview

    certificate = current(certificate)
    problem, tour = problem_of(certificate["problem"]), certificate.get("tour")
    witness = certificate.get("witness")
    if (problem.n > MOST_DRAWN and row.evidence != "basis") or isinstance(tour, str):
        return ""
    if isinstance(problem.space, Network):
        problem = replace(problem, space=replace(problem.space, name=row.space))
    cells = None if tour is None else np.array(tour)
    status, claim = certificate["status"], certificate["claim"]
    try:
        return preview(problem, Outcome(status, row.engine, "", cells, witness, claim=claim))
    except InputError:
        return ""


def _packed(certificate: Json, picture: str) -> str:
    """Three deflated lines: the certificate less its tour, the tour's steps, and the picture."""
    tour = certificate.get("tour")
    rest, steps = certificate, None
    if isinstance(tour, list):
        rest = {key: value for key, value in certificate.items() if key != "tour"}
        steps = [*map(operator.sub, tour, [0, *tour])]
    text = "\n".join(json.dumps(part, separators=(",", ":")) for part in (rest, steps, picture))
    return base64.b64encode(zlib.compress(text.encode())).decode()


def _size(row: Row) -> int:
    return len(row.shape or ()) ** 2 if row.evidence == "basis" else math.prod(row.shape or [1000])


def within_budget(rows: Iterable[Row], certificate_of: Certificates, budget: int) -> dict[Row, str]:
    """What is packed for each row, beginning with the smallest boards."""
    packed: dict[Row, str] = {}
    misses = 0
    for row in sorted(rows, key=_size):
        if budget <= 0 or misses > MOST_MISSES:
            break
        too_long = row.evidence in ("tour", "proof") and _size(row) > MOST_PACKED
        if too_long or (found := certificate_of(row)) is None:
            continue
        text = _packed(found, _picture(row, found) if len(packed) < MOST_PICTURES else "")
        if len(text) <= MOST_PACKED:
            packed[row], budget = text, budget - len(text)
        else:
            misses += 1
    return packed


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
