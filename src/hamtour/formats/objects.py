"""Python's values as spaces: NetworkX graphs, edge lists, dicts of lists, matrices and masks."""

from __future__ import annotations

import contextlib
import csv
import io
import numbers
import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from decimal import Decimal
from typing import Any

import numpy as np

from hamtour.formats.adjacency import require_both_ways
from hamtour.formats.cells import hashable
from hamtour.formats.columns import named_axes, named_ends
from hamtour.formats.given import Given, require_positions
from hamtour.formats.labels import Edge, from_values
from hamtour.formats.layouts import LAYOUTS, only_reading, read_table
from hamtour.formats.matrices import FORMATS as MATRICES
from hamtour.formats.matrices import from_matrix
from hamtour.formats.numerals import exact_array
from hamtour.formats.phrases import brief
from hamtour.formats.points import from_points, with_points
from hamtour.formats.readings import Asked
from hamtour.formats.rows import Text
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Network

_NUMBER = numbers.Real | Decimal


def is_networkx(space: object) -> bool:
    return all(hasattr(space, name) for name in ("adjacency", "is_directed", "is_multigraph"))


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def from_networkx(graph: Any, asked: Asked | None = None) -> Given:
    """Any graph, digraph or multigraph."""
    file = Text(brief(graph.name or "the graph"), "", asked or Asked())
    edges: list[Any] = [*((vertex, vertex, {}) for vertex in graph), *graph.edges(data=True)]
    given = from_values(file, edges, graph.is_directed())
    if isinstance(given.space, Network) and "pos" in next(iter(graph.nodes.values())):
        with contextlib.suppress(InputError):  # it may mean something else
            return replace(given, space=with_points(given.space, dict(graph.nodes(data="pos"))))
    return given


def from_edges(file: Text, rows: Iterable[Any], directed: bool, vertices: Any = ()) -> Given:
    """Each row is two labels, and perhaps a weight or a dict of attributes."""
    edges = [(vertex, vertex, dict[Any, Any]()) for vertex in map(hashable, vertices)]
    for row in rows:
        match row:
            case [a, b]:
                edges.append((hashable(a), hashable(b), {}))
            case [a, b, dict() as data]:
                edges.append((hashable(a), hashable(b), data))
            case [a, b, numbers.Real() | Decimal() as weight]:
                edges.append((hashable(a), hashable(b), {"weight": weight}))
            case _:
                raise file.fault(f"{brief(repr(row))} is not an edge")
    return from_values(file, edges, directed)


def _from_lists(file: Text, lists: Mapping[Any, Any]) -> Given:
    """A neighbour may have a weight: as its value in a dict, or beside it in a pair."""
    has_tuples, edges = any(isinstance(vertex, tuple) for vertex in lists), list[Edge]()
    for a, others in lists.items():
        if not _is_collection(others):
            raise file.fault(f"{brief(repr(a))} has no list of neighbours")
        for b in map(hashable, others):
            data = others[b] if isinstance(others, Mapping) else {}
            pair = b if isinstance(b, tuple) and b not in lists else ()
            if len(pair) > 1 and (pair[0] in lists or not has_tuples):
                b, data = pair[0], pair[-1]
            edges.append((a, b, data if isinstance(data, Mapping) else {"weight": data}))
    edges = [*((a, a, {}) for a in lists), *edges]
    are_digits = all(isinstance(vertex, str) and vertex.isdecimal() for vertex in lists)
    if are_digits and any(type(b) is int for _, b, _ in edges):  # JSON's keys are strings
        edges = [(int(a), int(b) if b in lists else b, data) for a, b, data in edges]
    given = from_values(file, edges, file.asked.directed)
    require_both_ways(file.holding(""), (edge[:2] for edge in edges))
    return given


def _are_named_points(rows: Any) -> bool:
    """Whether each is a name of its own, or an integer before floats, and two coordinates."""
    kinds = {tuple(map(type, row)) for row in rows}
    are_named = all(len(x) == 3 and x[0] is str and issubclass(x[1], _NUMBER) for x in kinds)
    are_numbered = kinds in ({(int, float, float)}, {(int, Decimal, Decimal)})
    return (are_named or are_numbered) and len({row[0] for row in rows}) == len(rows) > 0


def _from_table(file: Text, table: list[Any]) -> Given:
    """It is read as it would be saved."""
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(table)
    asked = replace(file.asked, format=None) if file.asked.format == "literal" else file.asked
    return read_table(replace(file, content=text.getvalue(), asked=asked))[1][0]


def _from_points(file: Text, value: Any) -> Given:
    """A list of points, which are then numbered from 0, or a dict from labels to points."""
    points: Any = np.zeros(0)
    if not isinstance(value, Mapping) and _are_named_points(value):
        value = {name: point for name, *point in value}
    with contextlib.suppress(TypeError, ValueError):
        points = np.array([*(value.values() if isinstance(value, Mapping) else value)], dtype=float)
    if points.ndim != 2 or points.shape[1] < 2:
        raise file.fault("each point must have the same number of coordinates, two or more")
    labels = [*value] if isinstance(value, Mapping) else range(len(points))
    return from_points(file, labels, points, file.asked.metric or "plane")


def _from_rows(file: Text, rows: Any, layout: str) -> Given:
    if layout == "points":
        return _from_points(file, rows)
    if layout in ("adjacency", "successors") or isinstance(rows, Mapping):
        return _from_lists(file, rows if isinstance(rows, Mapping) else dict(enumerate(rows)))
    if layout not in MATRICES:
        return from_edges(file, rows, file.asked.directed)
    return _from_entries(file, rows)


def _is_matrix_of_dicts(value: Any) -> bool:
    """Whether each key has a plain entry for every key, as in a DataFrame's `to_dict`."""
    rows = [*value.values()] if isinstance(value, Mapping) else []
    is_square = all(isinstance(row, Mapping) and row.keys() == value.keys() for row in rows)
    return bool(rows) and is_square and not any(map(_is_collection, rows[0].values()))


def _from_entries(file: Text, rows: Any, labels: Any = ()) -> Given:
    entries = [np.inf if x is None else x for row in rows for x in row]
    if len(set(map(len, rows))) != 1 or not all(isinstance(x, _NUMBER) for x in entries):
        raise file.fault("a matrix has rows of one length, all of numbers")
    return from_matrix(file, exact_array(entries).reshape(len(rows), -1), labels)


def _layouts(rows: Any, asked: Asked) -> list[str]:
    """What a list of lists may be: points, a matrix, the neighbours of 0, 1, 2..., or edges."""
    if isinstance(rows, Mapping):
        return ["adjacency"]
    n, widths = len(rows), set(map(len, rows))
    kinds = {type(x) for row in rows for x in row} - {type(None)}
    if asked.has_cost and _are_named_points(rows):
        return ["points", "edges"]
    if not kinds or not all(issubclass(kind, _NUMBER) for kind in kinds):
        return ["edges"]
    if asked.has_cost and widths == {2} and not all(issubclass(k, numbers.Integral) for k in kinds):
        return ["points"]
    if asked.has_cost and widths == {3} and any(x % 1 for row in rows for x in row[:2] if x):
        return ["points", "edges"] if n > 3 else ["matrix", "points"]
    if widths == {n} and n > 3:
        return ["matrix"]
    if widths == {n} == {3} and len({str(row[at]) for at, row in enumerate(rows)}) == 1:
        return ["matrix"] if any(row[0] == row[1] for row in rows) else ["matrix", "edges"]
    arcs = ((v, other) for v, row in enumerate(rows) for other in row)
    are_lists = all(b != a and b in range(n) and a in rows[int(b)] for a, b in arcs)
    return ["adjacency", "edges"] if are_lists else ["edges"]


def _as_table(value: Any) -> list[Any] | None:
    """The heading and the rows of records, of named columns, or of rows under a heading."""
    if isinstance(value, Mapping):
        columns = [*value.values()]
        is_table = all(isinstance(x, list) and len(x) == len(columns[0]) for x in columns)
        table = [[*value], *zip(*columns, strict=True)] if is_table else []
    elif value and all(isinstance(item, Mapping) for item in value):
        keys = [*dict.fromkeys(key for item in value for key in item)]
        return [keys, *([*map(item.get, keys)] for item in value)]
    else:
        table = value
    names = [*table[0]] if table[1:] and all(isinstance(name, str) for name in table[0]) else []
    if not (named_ends(names) or named_axes(names)):
        return None
    is_used = any(x in names for row in table[1:] for x in row if isinstance(x, str))
    return None if is_used else table


def read_value(file: Text, value: Any) -> Given:
    """The board or the graph that a value stands for."""
    asked, is_array = file.asked, isinstance(value, np.ndarray)
    format = "matrix" if asked.no_edge else "points" if asked.metric else None
    format = format if asked.format in (None, "literal") else asked.format
    if re.fullmatch(r"(?:Out|In|Multi)\w*Edge\w*View", type(value).__name__) and not format:
        raise InputError("these edges lose their direction or their weights; give the graph itself")
    if not _is_collection(value):
        raise InputError(f"{brief(repr(value))} is not a size, a file's name, a board or a graph")
    if is_array and hasattr(value, "mask"):  # what is masked is no cell, or no edge
        value = value.filled(False) if value.dtype == bool else value.astype(object).filled(np.inf)
    if is_array and value.dtype == bool and format not in MATRICES:
        require_positions(file.name, value.size)
        if not value.any():
            raise file.fault("the mask has no True, and True marks the cells")
        return Given(Board(value.shape, value.copy()))
    is_table = is_array and value.ndim == 2 and value.dtype.kind in "biuf"
    is_square = is_table and not format and value.shape[0] == value.shape[1] > 3
    if hasattr(value, "tocoo") or is_square or (is_table and format in MATRICES):
        return from_matrix(file, value)
    if not isinstance(value, Mapping) or isinstance(value, Set):  # NetworkX's edges are both
        items = value.tolist() if isinstance(value, np.ndarray) else list(value)
        if odd := [item for item in items if not _is_collection(item)]:
            raise file.fault(f"{brief(repr(odd[0]))} is not an edge")
        value = [row.tolist() if isinstance(row, np.ndarray) else row for row in items]
        value = [row if isinstance(row, Mapping) else list(row) for row in value]
        if len({*map(len, value)}) == 1 and all(type(x) is bool for row in value for x in row):
            return read_value(file, np.array(value, dtype=bool))
    if format in (None, *LAYOUTS) and (table := _as_table(value)):
        return _from_table(file, table)
    if format in (None, *MATRICES) and _is_matrix_of_dicts(value):
        return _from_entries(file, [[row[b] for b in value] for row in value.values()], [*value])
    if format:
        return _from_rows(file, value, format)
    layouts = _layouts(value, asked)
    return only_reading(file, layouts, lambda layout: [_from_rows(file, value, layout)])[1][0]
