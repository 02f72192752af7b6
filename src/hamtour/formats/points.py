"""A list of points: the complete graph on them, with their distances as weights."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from hamtour.formats.columns import MOST_COLUMNS, Sheet, named_axes
from hamtour.formats.given import Given, Weighed, complete, with_costs
from hamtour.formats.numerals import integer, is_counting, is_number, no_number, numbers
from hamtour.formats.phrases import brief
from hamtour.formats.readings import TwoReadings, Way, way
from hamtour.formats.rows import Text
from hamtour.formats.tables import MOST_TITLES, Row, without_totals
from hamtour.model import limits
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network
from hamtour.model.metric import Metric

METRICS = ("plane", "globe")
PLACES = 6  # to which a distance is rounded; more, if the points span less than 1
_OF_NAMES = re.compile("name|city|town|label|id|node|place", re.IGNORECASE)
_OF_DEGREES = re.compile(r"°|(?<![a-z])deg(?:rees?)?(?![a-z])", re.IGNORECASE)

Axes = tuple[int, ...]  # the columns of the coordinates


def _on_the_map(points: Array) -> Array:
    """Whether each point may be a latitude and a longitude."""
    return (abs(points[:, :2]) <= [90, 360]).all(axis=1) & (points.shape[1] == 2)


def from_points(file: Text, labels: Sequence[Hashable], points: Array, metric: str) -> Given:
    """On the globe, a point is its latitude and its longitude."""
    globe = metric == "globe"
    is_point = _on_the_map(points) if globe else (abs(points) < 1e9).all(axis=1)
    if not is_point.all():
        at = int(np.argmin(is_point))
        where = f"{brief(labels[at])} is at {', '.join(f'{x:g}' for x in points[at])}"
        need = "a latitude and a longitude in degrees" if globe else "numbers below 10^9"
        raise file.fault(f"{where}, and a point must be {need}")
    space = replace(complete(file.name, labels), points=points[:, ::-1] if globe else points)
    places = PLACES + min(max(0, -math.floor(math.log10(np.ptp(points, axis=0).max() or 1))), 20)
    weighed = Weighed(metric=Metric(metric, points, places))
    if points.shape[1] > 3:
        lengths = np.linalg.norm(np.subtract(*points[space.graph.edges.T]), axis=1)
        weighed = Weighed(space.graph.edges, np.rint(lengths * 10**places), places)
    return replace(with_costs(file, space, weighed), metric=metric, warnings=())


def may_be_points(sheet: Sheet) -> bool:
    """Whether the rows have a few numbers, and do not join up as the edges of a graph would."""
    usual, ends = sheet.head[len(sheet.head) // 2], sheet.chosen[:2]
    figures = [word for word in re.split(r"[\s,]+", " ".join(usual.cells)) if is_number(word)]
    has_numbers = len(figures) > 1 and 1 < len(usual.cells) < 6
    if not (is_number(usual.cell(ends[1])) if ends else has_numbers):
        return False
    body = [row for row in _body(sheet) if row.cells[1:]]
    tails, heads = ([row.cell(at) for row in body] for at in ends or (0, 1))
    labels, n = {*tails, *heads}, len(body)
    has_fractions = any(is_number(label) and integer(label) is None for label in labels)
    is_numbered = is_counting(tails) and len({*heads} & {*tails, str(n), str(n + 1)}) < n
    return n <= limits.POINTS and (has_fractions or is_numbered or len(labels) > n + 1)


def _body(sheet: Sheet) -> list[Row]:
    """The rows of points, less a count above them, and an EOF or a note below."""
    rows = itertools.islice(filter(sheet.is_record, sheet), limits.POINTS + MOST_TITLES)
    body = list(itertools.dropwhile(lambda row: not row.cells[1:] and not sheet.heading, rows))
    while body and body[-1].width == 1 and re.match(r"EOF|\D\S* \D", body[-1].cells[0]):
        body.pop()
    if not body:
        raise sheet.fault("there is no point")
    return without_totals(body)


def _name_column(heading: list[str], body: list[Row], axes: Axes) -> int | None:
    """The column that is headed as names are, or else the first that tells the points apart."""
    taken = set(axes).union(*named_axes(heading))
    others = [at for at in range(min(len(body[0].cells), MOST_COLUMNS)) if at not in taken]
    headed = [at for at in others if at < len(heading) and _OF_NAMES.search(heading[at])]
    words = [at for at in others if not is_number(body[0].cell(at))]
    for at in headed + words + [at for at in others if at == 0 and "." not in body[0].cell(0)]:
        if len({row.cell(at) for row in body} - {""}) == len(body):
            return at
    return next(iter(headed + [at for at in words if at == 0]), None)


def _unnamed_axes(sheet: Sheet, body: list[Row]) -> list[Axes]:
    """The columns of numbers. If there are more than two, the first may number the points."""
    usual = body[len(body) // 2]
    axes = tuple(at for at, cell in enumerate(usual.cells[:9]) if is_number(cell))
    if len(axes) < 2:
        raise sheet.fault("a point needs a cell for each of two coordinates", usual.line)
    are_whole = [all(integer(row.cell(at)) is not None for row in body) for at in axes]
    is_numbered = is_counting(row.cell(axes[0]) for row in body)
    if len(axes) > 2 and (is_numbered or are_whole == [True, False, False]):
        axes = axes[1:]
    is_plain = len(axes) == 2 or (len(usual.cells) == 3 and not are_whole[0])
    return [axes] if is_plain else [axes[:2], axes[1:3], axes[:3]]


def _way(sheet: Sheet, meaning: str, name: int | None, axes: Axes, **said: str) -> Way:
    no_name = ("none",) if len(axes) > 2 else ()
    first = no_name if name is None else sheet.numbers_of(name)
    return way(meaning, "points", columns=first + sheet.numbers_of(*axes), **said)


def _columns(sheet: Sheet, body: list[Row]) -> tuple[int | None, Axes, str | None]:
    """Those of the names and of the coordinates, and the metric if the heading gives it."""
    heading, chosen, named = sheet.heading, sheet.chosen, named_axes(sheet.heading)
    if chosen:
        first = body[0].cell(chosen[0])
        is_axis = any(chosen[0] in axes for axes in named) or (is_number(first) and "." in first)
        has_name = len(chosen) > 2 and not is_axis and sheet.asked.columns[0].lower() != "none"
        axes = chosen[has_name:]
        axes = axes[::-1] if named.get(axes[::-1]) == "globe" else axes
        metric = named.get(axes, "plane" if any({*axes} <= {*each} for each in named) else None)
        return chosen[0] if has_name else _name_column(heading, body, axes), axes, metric
    filled = [a for a in named if all(any(is_number(row.cell(at)) for row in body) for at in a)]
    fitting = [axes for axes in filled if named[axes] == sheet.asked.metric] or filled or [*named]
    if sheet.asked.metric == "globe" and fitting and named[fitting[0]] == "plane":
        fitting = [fitting[0][1::-1], fitting[0][:2]]  # is x or y the latitude?
    choices = [
        (_name_column(heading, body, x), x) for x in fitting[:6] or _unnamed_axes(sheet, body)
    ]
    if choices[1:]:
        ways = [_way(sheet, f"{len(axes)} of them", name, axes) for name, axes in choices]
        raise TwoReadings(f"{sheet.name} does not say which columns are the coordinates", ways)
    return *choices[0], named.get(choices[0][1])


def _coordinates(sheet: Sheet, body: list[Row], axes: Axes, globe: bool) -> Array:
    values = numbers({row.cell(at) for row in body for at in axes}, is_decimal=globe)
    for row, at in itertools.product(body, axes):
        if row.cell(at) not in values:
            cause = f"the coordinate in column {sheet.numbers_of(at)[0]} {no_number(row.cell(at))}"
            raise sheet.fault(cause, row.line)
    return np.array([[values[row.cell(at)] for at in axes] for row in body], dtype=float)


def _labels(sheet: Sheet, body: list[Row], name: int) -> list[Hashable]:
    lines: dict[Hashable, int] = {}
    for row in body:
        word = row.cell(name)
        is_integer = integer(word) is not None and not re.match("[+0][0-9]", word)
        if lines.setdefault(integer(word) if is_integer else word, row.line) != row.line:
            raise sheet.fault(f"a second point is called {brief(word)!r}", row.line)
    return list(lines)


def read_points(sheet: Sheet) -> Iterator[Given]:
    """A point in each row. With nothing to show that they are degrees, they lie in the plane."""
    asked, heading, body = sheet.asked, sheet.heading, _body(sheet)
    width = len(heading) or len(body[len(body) // 2].cells)
    for row in body:
        if len(row.cells) > width and not asked.columns:
            raise sheet.fault(f"{len(row.cells)} cells, and a point has {width}", row.line)
    name, axes, metric = _columns(sheet, body)
    points = _coordinates(sheet, body, axes, "globe" in (metric, asked.metric))
    is_bare = not heading and not asked.format and sheet.has_separator
    if is_bare and body[0].cells == ["0", "1"] and (points[1:] > 1).all():
        cause = "this may be pandas's heading; if so, write x,y in its place"
        raise sheet.fault(cause, body[0].line, [way("a point", "points")])
    if metric == "globe" and not asked.columns:
        for row in body:
            if any(row.cell(at + 1) in ("S", "W") for at in axes):
                raise sheet.fault("for the south and the west, write negative degrees", row.line)
    labels = range(len(body)) if name is None else _labels(sheet, body, name)
    is_headed = heading and not is_number(heading[-1])  # by words that may mean degrees
    has_words = is_headed or (isinstance(labels[0], str) and not asked.format)
    is_unsure = has_words and not metric and (points != np.rint(points)).any()
    has_degrees = _OF_DEGREES.search(" ".join([body[0].cell(axes[0]), *heading[axes[0] :][:1]]))
    if not asked.metric and metric != "globe" and (is_unsure or has_degrees):
        cause, plane = f"{sheet.name} does not say whether its numbers are degrees", "the plane"
        if _on_the_map(points).all():
            raise TwoReadings(cause, [way(plane, metric="plane"), way("the globe", metric="globe")])
        if _on_the_map(points[:, ::-1]).all():
            turned = _way(sheet, "the globe, longitude first", name, axes[::-1], metric="globe")
            raise TwoReadings(cause, [way(plane, metric="plane"), turned])
    yield from_points(sheet.file, labels, points, asked.metric or metric or "plane")


def with_points(space: Network, pos: Mapping[Any, Any]) -> Network:
    """The graph, to be drawn with each vertex at its x and y."""
    points, spelled = np.zeros((space.n, 2)), {str(label): at for label, at in pos.items()}
    for v, label in enumerate(space.labels):
        try:
            points[v] = [float(x) for x in spelled[str(label)]][:2]
        except (KeyError, TypeError, ValueError):
            points[v] = np.nan
        if not np.isfinite(points[v]).all():
            raise InputError(f"pos gives no two numbers for the vertex {brief(label)}")
    return replace(space, points=points)
