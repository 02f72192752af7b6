"""A list of points: the complete graph on them, with their distances as weights."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from hamtour.formats import columns
from hamtour.formats.columns import Heading
from hamtour.formats.given import Given, Weighed, complete, only_weight
from hamtour.formats.numerals import integer, is_counting, is_number, no_number, numbers
from hamtour.formats.phrases import brief
from hamtour.formats.readings import TwoReadings, Way, way
from hamtour.formats.tables import MOST_TITLES, Row, Table, without_totals
from hamtour.model import limits
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network
from hamtour.model.metric import Metric

METRICS = ("plane", "globe")
PLACES = 6  # to which a distance is rounded; more, if the points span less than 1
_OF_NAMES = re.compile("name|city|town|label|id|node|place", re.IGNORECASE)
_OF_DEGREES = re.compile(r"°|(?<![a-z])deg(?:rees?)?(?![a-z])", re.IGNORECASE)


def _on_the_map(points: Array) -> Array:
    """Whether each point may be a latitude and a longitude."""
    return (abs(points[:, :2]) <= [90, 360]).all(axis=1) & (points.shape[1] == 2)


def from_points(name: str, labels: Sequence[Hashable], points: Array, metric: str) -> Given:
    """On the globe, a point is its latitude and its longitude."""
    globe = metric == "globe"
    is_good = (abs(points) < 1e9).all(axis=1) & (_on_the_map(points) if globe else True)
    if not is_good.all():
        at = int(np.argmin(is_good))
        where = f"{brief(labels[at])} is at {', '.join(f'{x:g}' for x in points[at])}"
        need = "a latitude and a longitude in degrees" if globe else "numbers below 10^9"
        raise InputError(f"{name}: {where}, and a point must be {need}")
    space = replace(complete(name, labels), points=points[:, ::-1] if globe else points)

    def weighed() -> Weighed:
        span = np.ptp(points, axis=0).max() or 1
        places = PLACES + min(max(0, -math.floor(math.log10(span))), 20)
        if points.shape[1] <= 3:
            return Weighed(metric=Metric(metric, points.astype(float), places))
        p, q = points[space.graph.edges.T]
        lengths = np.linalg.norm(p - q, axis=1)
        return Weighed(space.graph.edges, np.rint(lengths * 10**places), places)

    return Given(space, weights=only_weight(name, weighed), metric=metric)


def may_be_points(table: Table, heading: Heading) -> bool:
    """Whether the rows have a few numbers, and do not join up as the edges of a graph would."""
    usual, ends = table.head[len(table.head) // 2], columns.chosen(table, heading)[:2]
    figures = [word for word in re.split(r"[\s,]+", " ".join(usual.cells)) if is_number(word)]
    has_numbers = len(figures) > 1 and 1 < len(usual.cells) < 6
    if not (is_number(usual.cell(ends[1])) if ends else has_numbers):
        return False
    body = [row for row in _body(table, heading) if row.cells[1:]]
    tails, heads = ([row.cell(at) for row in body] for at in ends or (0, 1))
    labels = {*tails, *heads}
    has_fractions = any(is_number(label) and integer(label) is None for label in labels)
    is_numbered = is_counting(tails) and len(
        {*heads} & {*tails, str(len(body)), str(len(body) + 1)}
    ) < len(body)
    return len(body) <= limits.POINTS and (
        has_fractions or is_numbered or len(labels) > len(body) + 1
    )


def _body(table: Table, heading: Heading) -> list[Row]:
    """The rows of points, less a count above them, and an EOF or a note below."""
    rows = (row for row in table if row.line >= heading.start and row.cells != heading.cells)
    body = without_totals(list(itertools.islice(rows, limits.POINTS + MOST_TITLES)))
    while body and len(body[0].cells) == 1 and not heading.cells:
        body.pop(0)
    while body and body[-1].width == 1 and re.match(r"EOF|\D\S* \D", body[-1].cells[0]):
        body.pop()
    if not body:
        raise InputError(f"{table.name} holds no point")
    return body


class _Choice(NamedTuple):
    """The columns of the names and of the coordinates, and the metric if the heading gives it."""

    name: int | None
    axes: tuple[int, ...]
    metric: str | None

    def way(self, table: Table, meaning: str) -> Way:
        if self.name is None:
            said = ("none",) * (len(self.axes) > 2) + columns.numbers_of(table, *self.axes)
        else:
            said = columns.numbers_of(table, self.name, *self.axes)
        return way(meaning, format="points", columns=said)


def _name_column(heading: list[str], body: list[Row], axes: tuple[int, ...]) -> int | None:
    """The column that is headed as names are, or else the first that tells the points apart."""
    taken = set(axes).union(*columns.named_axes(heading))
    others = [at for at in range(min(len(body[0].cells), columns.MOST_COLUMNS)) if at not in taken]
    headed = [at for at in others if at < len(heading) and _OF_NAMES.search(heading[at])]
    words = [at for at in others if not is_number(body[0].cell(at))]
    for at in headed + words + [at for at in others if at == 0 and "." not in body[0].cell(0)]:
        if len({row.cell(at) for row in body} - {""}) == len(body):
            return at
    return next(iter(headed + [at for at in words if at == 0]), None)


def _unnamed_axes(table: Table, body: list[Row]) -> list[tuple[int, ...]]:
    """The columns of numbers. If there are more than two, the first may number the points."""
    usual = body[len(body) // 2]
    axes = tuple(at for at, cell in enumerate(usual.cells[:9]) if is_number(cell))
    if len(axes) < 2:
        raise table.file.fault(usual.line, "a point needs a cell for each of two coordinates")
    first = [row.cell(axes[0]) for row in body]
    are_whole = [all(integer(row.cell(at)) is not None for row in body) for at in axes]
    if len(axes) > 2 and (is_counting(first) or are_whole == [True, False, False]):
        axes = axes[1:]
    if len(axes) == 2 or (len(usual.cells) == 3 and not are_whole[0]):
        return [axes]
    return [axes[:2], axes[1:3], axes[:3]]


def _choices(table: Table, heading: Heading, body: list[Row]) -> list[_Choice]:
    """Those that --columns, the heading or else the numbers allow."""
    cells, metric = heading.cells, table.asked.metric
    named = columns.named_axes(cells)
    if found := tuple(columns.chosen(table, heading)):
        first = body[0].cell(found[0])
        is_axis = any(found[0] in axes for axes in named) or (is_number(first) and "." in first)
        has_name = len(found) > 2 and not is_axis and table.asked.columns[0].lower() != "none"
        axes = found[has_name:]
        axes = axes[::-1] if named.get(axes[::-1]) == "globe" else axes
        name = found[0] if has_name else _name_column(cells, body, axes)
        is_planar = any(set(axes) <= set(each) for each in named)
        return [_Choice(name, axes, named.get(axes, "plane" if is_planar else None))]
    filled = [a for a in named if all(any(is_number(row.cell(at)) for row in body) for at in a)]
    fitting = [axes for axes in filled if named[axes] == metric] or filled or list(named)
    if metric == "globe" and fitting and named[fitting[0]] == "plane":
        fitting = [fitting[0][1::-1], fitting[0][:2]]  # is x or y the latitude?
    fitting = fitting or _unnamed_axes(table, body)
    return [_Choice(_name_column(cells, body, axes), axes, named.get(axes)) for axes in fitting]


def _coordinates(table: Table, body: list[Row], axes: tuple[int, ...], globe: bool) -> Array:
    words = [[row.cell(at) for at in axes] for row in body]
    values = numbers(set().union(*words), is_decimal=globe)
    for row, point in zip(body, words, strict=True):
        for column, word in zip(columns.numbers_of(table, *axes), point, strict=True):
            if word not in values:
                cause = f"the coordinate in column {column} {no_number(word)}"
                raise table.file.fault(row.line, cause)
    return np.array([[float(values[word]) for word in point] for point in words])


def _labels(table: Table, body: list[Row], name: int) -> list[Hashable]:
    lines: dict[Hashable, int] = {}
    for row in body:
        word = row.cell(name)
        is_integer = integer(word) is not None and not re.match("[+0][0-9]", word)
        if lines.setdefault(integer(word) if is_integer else word, row.line) != row.line:
            raise table.file.fault(row.line, f"a second point is called {brief(word)!r}")
    return list(lines)


def read_points(table: Table) -> list[Given]:
    """A point in each row. With nothing to show that they are degrees, they lie in the plane."""
    asked, heading = table.asked, columns.heading_of(table)
    body = _body(table, heading)
    width = len(heading.cells) or len(body[len(body) // 2].cells)
    for row in body:
        if len(row.cells) > width and not asked.columns:
            raise table.file.fault(row.line, f"{len(row.cells)} cells, and a point has {width}")
    choice, *others = _choices(table, heading, body)
    if others:
        ways = [each.way(table, f"{len(each.axes)} of them") for each in (choice, *others)[:6]]
        raise TwoReadings(f"{table.name} does not say which columns are the coordinates", ways)
    name, axes, metric = choice
    points = _coordinates(table, body, axes, "globe" in (metric, asked.metric))
    labels = range(len(body)) if name is None else _labels(table, body, name)
    if heading.cells and not is_number(heading.cells[-1]):
        has_words = True  # which we do not know, and which may mean latitude and longitude
    else:
        has_words = isinstance(labels[0], str) and not asked.format
    said = [body[0].cell(axes[0]), *heading.cells[axes[0] :][:1]]
    is_unsure = has_words and not metric and (points != np.rint(points)).any()
    if not asked.metric and metric != "globe" and (is_unsure or _OF_DEGREES.search(" ".join(said))):
        turned = choice._replace(axes=axes[::-1]).way(table, "").said
        ways = [way("the plane", metric="plane"), way("the globe", metric="globe")]
        if not _on_the_map(points).all():
            ways[1] = way("the globe, longitude first", **turned, metric="globe")
        if _on_the_map(points).all() or _on_the_map(points[:, ::-1]).all():
            raise TwoReadings(f"{table.name} does not say whether its numbers are degrees", ways)
    return [from_points(table.name, labels, points, asked.metric or metric or "plane")]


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
