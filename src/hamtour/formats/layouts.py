"""The choice among a table's layouts: edges, a matrix, points, lists of neighbours, or a board.

Each layout accounts for every cell, or says why it cannot. One problem is the answer, and two are
a question for the user. If there is none, the fault is that of the layout which the table is like.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

import numpy as np

from hamtour.formats import adjacency, edgelists, matrices, pictures, points, squares
from hamtour.formats.columns import Sheet, named_axes, named_ends
from hamtour.formats.given import Given
from hamtour.formats.readings import Doubt, TwoLayouts, TwoReadings, Way, way
from hamtour.formats.rows import Text
from hamtour.model.errors import InputError
from hamtour.model.graph import Network

# Each layout's meaning, and its reader.
LAYOUTS: dict[str, tuple[str, Callable[[Sheet], Iterable[Given]]]] = {
    **dict.fromkeys(edgelists.FORMATS, ("a list of edges", edgelists.read_edges)),
    **dict.fromkeys(matrices.FORMATS, ("an adjacency matrix", squares.read_matrices)),
    "points": ("points", points.read_points),
    "adjacency": ("lists of neighbours", adjacency.read_bare_adjacency),
    "metis": ("METIS's lists of neighbours", lambda sheet: adjacency.read_metis(sheet.file)),
    "picture": ("a board", pictures.read_board_of_numbers),
}


def _is_same(one: Given, other: Given) -> bool:
    if not isinstance(one.space, Network) or not isinstance(other.space, Network):
        return False
    return [*one.labels] == [*other.labels] and np.array_equal(one.graph.edges, other.graph.edges)


def only_reading(
    file: Text, layouts: list[str], read: Callable[[str], Iterable[Given]], is_sure: bool = False
) -> tuple[str, list[Given]]:
    """The first layout that fits and what it reads, provided that any others read the same.

    If none fits, the cause is the first one's. Unless that `is_sure`, the rest have ways on too.
    """
    readings: dict[str, list[Given]] = {}
    doubts, faults, ways = list[TwoReadings](), list[Doubt](), list[Way]()
    for layout in layouts:
        try:
            found = readings[layout] = list(read(layout))
            is_counted = found and found[0].is_counted
            meaning = "edges after their counts" if is_counted else LAYOUTS[layout][0]
            ways.append(way(meaning, "counted" if is_counted else layout))
        except TwoReadings as doubt:
            doubts.append(doubt)
            ways += [Way(each.meaning, {"format": layout, **each.said}) for each in doubt.ways]
        except InputError as fault:
            faults.append(fault if isinstance(fault, Doubt) else Doubt(str(fault)))
    if not readings and not doubts:
        ways = [each for fault in faults[: 1 if is_sure else None] for each in fault.ways]
        may_be_points = file.asked.costs and not file.asked.format and not is_sure
        raise Doubt(faults[0].cause, [*ways, way("points", "points")] if may_be_points else ways)
    if not readings and len(doubts) == 1:
        raise doubts[0]
    first, *others = [*readings.values()] or [[]]
    if doubts or not all(len(x) == len(first) and all(map(_is_same, first, x)) for x in others):
        raise TwoLayouts(f"{file.name} fits {len(readings) + len(doubts)} layouts", ways)
    return next(iter(readings.items()))


def _candidates(sheet: Sheet) -> list[str]:
    """The layouts that the flags and the table's own heading leave open, the likeliest first."""
    asked = sheet.asked
    if asked.format or asked.no_edge or asked.metric:
        return [asked.format or ("matrix" if asked.no_edge else "points")]
    if squares.named_twice(sheet.head) and not asked.columns:
        return ["matrix"]
    if named_ends(sheet.heading) and not asked.columns:
        are_points = asked.has_cost and len(sheet.heading) == 2 and points.may_be_points(sheet)
        return ["edges", "points"] if are_points else ["edges", "matrix"]  # R heads points V1, V2
    if any(not asked.columns or {*sheet.chosen} >= {*axes} for axes in named_axes(sheet.heading)):
        if not asked.takes_points:
            cause = "these are points in the plane or on the globe; add --minimize weight"
            raise sheet.fault(cause, 0, [edgelists.AS_EDGES])
        return ["points"]
    others = ["adjacency", "metis", "picture"]
    if asked.costs:
        others = [] if "weight" in asked.costs else ["picture"]
    if squares.is_nearly_square(sheet.head) and not asked.columns:
        return ["matrix", "edges", *others]
    others = ["edges"] if asked.columns else ["edges", "matrix", *others]
    return ["points", *others] if asked.has_cost and points.may_be_points(sheet) else others


def read_table(file: Text) -> tuple[str, list[Given]]:
    sheet = Sheet(file)
    if not sheet.head:
        raise file.fault("there is no edge and no vertex")
    is_sure = squares.is_nearly_square(sheet.head) or bool(named_ends(sheet.head[0].cells))
    return only_reading(file, _candidates(sheet), lambda name: LAYOUTS[name][1](sheet), is_sure)
