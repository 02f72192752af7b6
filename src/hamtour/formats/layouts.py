"""The choice among a table's layouts: edges, a matrix, points, lists of neighbours, or a board.

Each layout accounts for every cell, or says why it cannot. One problem is the answer, and two are
a question for the user. If there is none, the fault is that of the layout which the table is like.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from hamtour.formats import adjacency, columns, edgelists, pictures, points, squares
from hamtour.formats.given import Given, only_reading, weighed
from hamtour.formats.readings import Doubt, TwoReadings, way
from hamtour.formats.tables import Table
from hamtour.model.errors import InputError

LAYOUTS: dict[str, Callable[[Table], Iterable[Given]]] = {
    **dict.fromkeys(edgelists.FORMATS, edgelists.read_edges),
    **dict.fromkeys(squares.FORMATS, squares.read_matrices),
    "points": points.read_points,
    "adjacency": lambda table: adjacency.read_bare_adjacency(table.file),
    "metis": lambda table: adjacency.read_metis(table.file),
    "picture": pictures.read_board_of_numbers,
}


def _candidates(table: Table) -> list[str]:
    """The layouts that the flags and the table's own heading leave open, the likeliest first."""
    asked = table.asked
    if asked.format or asked.no_edge or asked.metric:
        return [asked.format or ("matrix" if asked.no_edge else "points")]
    if squares.is_named(table) and not asked.columns:
        return ["matrix"]
    heading = columns.heading_of(table)
    if columns.named_ends(heading.cells) and not asked.columns:
        return ["edges", "matrix"]
    axes = columns.named_axes(heading.cells)
    if axes and (
        not asked.columns or any(set(columns.chosen(table, heading)) >= {*a} for a in axes)
    ):
        if not asked.has_cost:
            cause = f"{table.name} holds points in the plane or on the globe; add --minimize weight"
            raise Doubt(cause, [edgelists.AS_EDGES])
        return ["points"]
    others = ["picture"] if asked.costs else ["adjacency", "metis", "picture"]
    if squares.is_nearly_square(table) and not asked.columns:
        return ["matrix", "edges", *others]
    others = [] if asked.columns else ["matrix", *others]
    if asked.has_cost and points.may_be_points(table, heading):
        return ["points", "edges", *others]
    return ["edges", *others]


def read_table(table: Table) -> tuple[str, list[Given]]:
    """The name of the one layout that fits, and what it reads."""
    if not table.head:
        raise InputError(f"{table.name} holds no edge and no vertex")
    readings: dict[str, list[Given] | TwoReadings] = {}
    faults: list[Doubt] = []
    for name in _candidates(table):
        try:
            readings[name] = [weighed(given, table.asked) for given in LAYOUTS[name](table)]
        except TwoReadings as doubt:
            readings[name] = doubt
        except InputError as fault:
            faults.append(fault if isinstance(fault, Doubt) else Doubt(str(fault)))
    if readings:
        return only_reading(table.name, readings)
    is_square = squares.is_nearly_square(table)
    ways = [each for fault in (faults[:1] if is_square else faults) for each in fault.ways]
    has_ends = columns.named_ends(table.head[0].cells)
    if table.asked.costs and not (table.asked.format or is_square or has_ends):
        ways.append(way("points", format="points"))
    raise Doubt(faults[0].cause, ways)
