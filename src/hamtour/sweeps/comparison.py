"""Encodings and solvers side by side: their tables, and a plot of cases solved against time."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from html import escape

from hamtour.sweeps.rows import STATISTICS, Row

COMPARED = ("encoding", "solver")
MOST_CASES = 500  # in the table of cases
WIDTH, HEIGHT, LEFT, TOP, LINE = 560, 300, 56, 16, 18
# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
DASHES = ("none", "7 3", "2 3")

Table = list[list[str]]  # the first row is the head


def contender(row: Row) -> str:
    return ", ".join(str(row.words[word]) for word in COMPARED if word in row.words)


def _case(row: Row) -> str:
    return f"{row.space} {row.typed(*COMPARED, 'engine')}".rstrip()


def contenders(rows: Sequence[Row]) -> dict[str, list[Row]]:
    """The rows of each pair of an encoding and a solver, if there are several such."""
    found: dict[str, list[Row]] = {}
    for row in rows:
        if name := contender(row):
            found.setdefault(name, []).append(row)
    return found if len(found) > 1 else {}


def _solved(rows: Sequence[Row]) -> list[Row]:
    return sorted((row for row in rows if row.status != "unknown"), key=lambda row: row.seconds)


def totals(runs: dict[str, list[Row]]) -> Table:
    fastest: dict[str, Row] = {}
    for row in _solved([row for rows in runs.values() for row in rows]):
        fastest.setdefault(_case(row), row)
    table = [["run", "cases", "found", "none", "unknown", "fastest on", "seconds on those solved"]]
    for name, rows in runs.items():
        counts = [sum(row.status == each for row in rows) for each in ("found", "none", "unknown")]
        wins = sum(contender(row) == name for row in fastest.values())
        seconds = sum(row.seconds for row in _solved(rows))
        table.append([name, *(f"{x:,}" for x in (len(rows), *counts, wins)), f"{seconds:.1f}"])
    return table


def details(runs: dict[str, list[Row]]) -> Table:
    cases: dict[str, list[Row]] = {}
    for row in (row for rows in runs.values() for row in rows):
        cases.setdefault(_case(row), []).append(row)
    table = [["case", "run", "answer", *STATISTICS, "seconds"]]
    for case, rows in [*cases.items()][:MOST_CASES]:
        for row in rows:
            numbers = map(row.statistics.get, STATISTICS)
            answer = f"{row.answer} ({row.evidence})" if row.evidence else row.answer
            cells = ("" if number is None else f"{number:,}" for number in numbers)
            table.append([case, contender(row), answer, *cells, f"{row.seconds:.2f}"])
    return table


def plot(runs: dict[str, list[Row]]) -> str:
    """For each time, on a logarithmic scale, how many cases took no longer."""
    powers = [math.log10(max(row.seconds, 1e-3)) for rows in runs.values() for row in rows]
    low, most = math.floor(min(powers)), max(map(len, runs.values()))
    high = max(math.ceil(max(powers)), low + 1)

    def x(seconds: float) -> float:
        return round(LEFT + WIDTH * (math.log10(max(seconds, 1e-3)) - low) / (high - low), 1)

    def y(count: float) -> float:
        return round(TOP + HEIGHT * (1 - count / most), 1)

    def text(left: float, top: float, words: str, anchor: str = "middle", more: str = "") -> str:
        return f'<text x="{left}" y="{top}" text-anchor="{anchor}"{more}>{escape(words)}</text>'

    width, height = LEFT + WIDTH + 24, TOP + HEIGHT + 56 + LINE * len(runs)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="sans-serif" font-size="13" role="img" style="max-width:100%">',
        "<title>Cases solved against time</title>",
        f'<rect width="{width}" height="{height}" fill="white"/>',
    ]
    for seconds in (10.0**power for power in range(low, high + 1)):
        parts.append(f'<path d="M{x(seconds)} {TOP}v{HEIGHT}" stroke="#ddd"/>')
        parts.append(text(x(seconds), y(0) + 17, f"{seconds:g}"))
    for count in sorted({round(most * quarter / 4) for quarter in range(5)}):
        parts.append(f'<path d="M{LEFT} {y(count)}h{WIDTH}" stroke="#ddd"/>')
        parts.append(text(LEFT - 6, y(count) + 4, f"{count:,}", "end"))
    parts.append(text(LEFT + WIDTH / 2, y(0) + 36, "seconds for one case"))
    parts.append(text(-y(most / 2), 16, "cases solved", more=' transform="rotate(-90)"'))
    for i, (name, rows) in enumerate(runs.items()):
        solved, top = _solved(rows), y(0) + 56 + LINE * i
        steps = "".join(f"H{x(row.seconds)}V{y(count)}" for count, row in enumerate(solved, 1))
        end = x(max(row.seconds for rows in runs.values() for row in rows))
        parts.append(
            f'<path d="M{LEFT} {y(0)}{steps}H{end}M{LEFT} {top}h30" fill="none" stroke-width="2" '
            f'stroke="{COLOURS[i % len(COLOURS)]}" stroke-dasharray="{DASHES[i % len(DASHES)]}"/>'
        )
        parts.append(text(LEFT + 38, top + 4, f"{name}: {len(solved):,} solved", "start"))
    return "\n".join([*parts, "</svg>\n"])


def _html(table: Table) -> Iterator[str]:
    yield '<table class="figures">'
    for number, row in enumerate(table):
        yield "<tr>" + "".join(f"<{'td' if number else 'th'}>{escape(cell)}" for cell in row)
    yield "</table>"


def section(rows: Sequence[Row]) -> Iterator[str]:
    """The report's part on the comparison, if the sweep makes one."""
    if runs := contenders(rows):
        yield '<section id="comparison"><h2>Encodings and solvers</h2>'
        yield '<p class="quiet">A time covers encoding, solving, and checking the evidence.</p>'
        yield from _html(totals(runs))
        yield plot(runs)
        yield from _html(details(runs))
        if max(map(len, runs.values())) > MOST_CASES:
            yield f"<p>These are the first {MOST_CASES} cases. results.csv has all.</p>"
        yield "</section>"
