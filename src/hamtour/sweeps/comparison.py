"""Encodings and solvers side by side: their tables, and a plot of cases solved against time."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from html import escape

import numpy as np

from hamtour.drawing import colours, svg
from hamtour.drawing.scene import Anchor, Lines, Scene, Shape, Texts, dashes
from hamtour.sweeps.journal import COMPARED, STATISTICS, Row

MOST_CASES = 500  # in the table of cases
WIDTH, HEIGHT, LEFT, TOP, LINE = 560, 300, 56, 34, 18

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

    shapes: list[Shape] = []

    def x(seconds: float) -> float:
        return LEFT + WIDTH * (math.log10(max(seconds, 1e-3)) - low) / (high - low)

    def y(count: float) -> float:
        return TOP + HEIGHT * (1 - count / most)

    def write(left: float, top: float, words: str, anchor: Anchor) -> None:
        shapes.append(Texts(np.array([[left, top]]), colours.INK, [words], 13, anchor))

    for seconds in (10.0**power for power in range(low, high + 1)):
        shapes.append(Lines(np.array([[x(seconds), TOP, x(seconds), y(0)]]), colours.FAINT, 1))
        write(x(seconds), y(0) + 13, f"{seconds:g}", "middle")
    for count in sorted({round(most * quarter / 4) for quarter in range(5)}):
        shapes.append(Lines(np.array([[LEFT, y(count), LEFT + WIDTH, y(count)]]), colours.FAINT, 1))
        write(LEFT - 6, y(count), f"{count:,}", "end")
    write(LEFT + WIDTH / 2, y(0) + 32, "seconds for one case", "middle")
    write(LEFT, TOP - 16, "cases solved", "start")
    for i, (name, rows) in enumerate(runs.items()):
        solved, top = _solved(rows), y(0) + 56 + LINE * i
        xs = np.repeat([LEFT, *(x(row.seconds) for row in solved), x(10 ** max(powers))], 2)[1:-1]
        ys = np.repeat([y(count) for count in range(len(solved) + 1)], 2)
        steps = np.vstack(
            [np.column_stack([xs[:-1], ys[:-1], xs[1:], ys[1:]]), [LEFT, top, LEFT + 30, top]]
        )
        round_of_hues, hue = divmod(i, len(colours.HUES))
        shapes.append(Lines(dashes(steps, 8) if round_of_hues else steps, colours.HUES[hue], 2))
        write(LEFT + 38, top, f"{name}: {len(solved):,} solved", "start")
    size = LEFT + WIDTH + 24, TOP + HEIGHT + 56 + LINE * len(runs)
    return svg.markup(Scene(*size, shapes, "Cases solved against time"))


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
