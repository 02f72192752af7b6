"""Python's own values as spaces: NetworkX graphs, edge lists, dicts of lists, matrices, masks."""

from __future__ import annotations

import contextlib
import itertools
import numbers
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import replace
from decimal import Decimal
from typing import Any

import numpy as np

from hamtour.formats.adjacency import require_both_ways
from hamtour.formats.cells import hashable
from hamtour.formats.given import (
    Given,
    by_attributes,
    network,
    only_reading,
    require_positions,
    require_vertices,
    weighed,
    weights_ignored,
)
from hamtour.formats.matrices import from_matrix
from hamtour.formats.numerals import exact_array
from hamtour.formats.phrases import brief
from hamtour.formats.points import from_points, with_points
from hamtour.formats.readings import Asked, Doubt, way
from hamtour.formats.squares import FORMATS as MATRICES
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network

Pairs = list[tuple[Hashable, Hashable]]


def is_networkx(space: object) -> bool:
    return all(hasattr(space, name) for name in ("adjacency", "is_directed", "is_multigraph"))


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _is_number(value: object) -> bool:
    return isinstance(value, numbers.Real | Decimal)


def from_pairs(
    name: str, vertices: Iterable[Hashable], pairs: Pairs, directed: bool, weighted: bool = False
) -> Given:
    """Integer labels are put in order; others keep theirs."""
    nodes: list[Any] = list(dict.fromkeys(itertools.chain(vertices, *pairs)))
    require_vertices(name, len(nodes))
    labels: Sequence[Hashable] = nodes
    if all(type(node) is int for node in nodes):
        nodes.sort()
        if nodes[-1] - nodes[0] == len(nodes) - 1:
            labels = range(nodes[0], nodes[-1] + 1)
    vertex = {label: v for v, label in enumerate(nodes)}
    edges = np.fromiter((vertex[end] for pair in pairs for end in pair), np.int64).reshape(-1, 2)
    return Given(network(name, labels, edges, directed), warnings=weights_ignored(name, weighted))


def _with_weights(given: Given, pairs: Pairs, data: Sequence[Any]) -> Given:
    def edges() -> Iterable[tuple[Any, Any, Any]]:
        return ((a, b, each) for (a, b), each in zip(pairs, data, strict=True))

    return replace(given, weights=by_attributes(given.space, edges))


def from_networkx(graph: Any) -> Given:
    """Any graph, digraph or multigraph."""
    weighted = any(weight is not None for *_, weight in graph.edges(data="weight"))
    name = brief(graph.name or "the graph")
    given = from_pairs(name, graph, list(graph.edges()), graph.is_directed(), weighted)
    space = given.space
    if isinstance(space, Network) and "pos" in next(iter(graph.nodes.values())):
        with contextlib.suppress(InputError):  # it may mean something else
            space = with_points(space, dict(graph.nodes(data="pos")))
    return replace(given, space=space, weights=by_attributes(space, lambda: graph.edges(data=True)))


def from_edges(name: str, edges: list[Any], directed: bool, vertices: Iterable[Any] = ()) -> Given:
    """Each edge is two labels, and perhaps a weight or a dict of attributes."""
    for edge in edges:
        rest = edge[2:] if isinstance(edge, list | tuple) else [None]
        is_weight = all(_is_number(x) or isinstance(x, dict) for x in rest)
        if not is_weight or not 2 <= len(edge) <= 3:
            raise InputError(f"{name}: {brief(repr(edge))} is not an edge")
    pairs = [(hashable(edge[0]), hashable(edge[1])) for edge in edges]
    weighted = any(len(edge) > 2 and edge[2] != {} for edge in edges)
    given = from_pairs(name, map(hashable, vertices), pairs, directed, weighted)
    return _with_weights(given, pairs, [edge[2] if len(edge) > 2 else {} for edge in edges])


def _from_lists(name: str, lists: Mapping[Any, Any], asked: Asked) -> Given:
    """JSON's keys are always strings, so a key "1" and a neighbour 1 are one vertex."""
    for vertex, neighbours in lists.items():
        if not _is_collection(neighbours):
            raise InputError(f"{name}: {brief(repr(vertex))} has no list of neighbours")
    pairs = [(vertex, hashable(other)) for vertex in lists for other in lists[vertex]]
    heads: list[Any] = list(lists)
    numbered = any(type(other) is int for _, other in pairs)
    if numbered and all(isinstance(head, str) and head.isdecimal() for head in heads):
        heads, pairs = [int(head) for head in heads], [(int(a), b) for a, b in pairs]
    weighted = [
        b for _, b in pairs if isinstance(b, tuple) and b not in lists and b[:1] and b[0] in heads
    ]
    data: list[Any] = [
        each[other] if isinstance(each, Mapping) else {}
        for each in lists.values()
        for other in each
    ]
    if weighted:  # lists of (neighbour, weight)
        data = [b[-1] if isinstance(b, tuple) and b not in lists else {} for _, b in pairs]
        pairs = [(a, b[0] if isinstance(b, tuple) and b not in lists else b) for a, b in pairs]
    given = from_pairs(name, heads, pairs, asked.directed, bool(weighted))
    if not asked.costs or any(data):  # else it is refused for that, and may be points
        require_both_ways(name, pairs, asked)
    return _with_weights(given, pairs, data)


def _matrix(name: str, rows: list[Any]) -> Array:
    """Its numbers stay exact. None is no edge."""
    entries = [np.inf if x is None else x for row in rows for x in row]
    if len(set(map(len, rows))) != 1 or not all(map(_is_number, entries)):
        raise InputError(f"{name}: a matrix has rows of one length, all of numbers")
    return exact_array(entries).reshape(len(rows), -1)


def _from_points(name: str, value: Any, asked: Asked) -> Given:
    """A list of points, which are then numbered from 0, or a dict from labels to points."""
    try:
        points = np.array([*(value.values() if isinstance(value, Mapping) else value)], dtype=float)
    except (TypeError, ValueError):
        points = np.zeros(0)
    if points.ndim != 2 or points.shape[1] < 2:
        raise InputError(
            f"{name}: each point must have the same number of coordinates, two or more"
        )
    labels = [*value] if isinstance(value, Mapping) else range(len(points))
    return from_points(name, labels, points, asked.metric or "plane")


def _layouts(rows: list[Any], asked: Asked) -> list[str]:
    """What a list of lists may be: points, a matrix, the neighbours of 0, 1, 2..., or edges."""
    n, widths = len(rows), set(map(len, rows))
    kinds = {type(x) for row in rows for x in row} - {type(None)}
    if not all(issubclass(kind, numbers.Real | Decimal) for kind in kinds):
        return ["edges"]
    if asked.has_cost and widths == {2} and not all(issubclass(k, numbers.Integral) for k in kinds):
        return ["points"]
    if widths == {n} and n > 3:
        return ["matrix"]
    if widths == {n} == {3} and len({str(row[at]) for at, row in enumerate(rows)}) == 1:
        return ["matrix"] if any(row[0] == row[1] for row in rows) else ["matrix", "edges"]
    arcs = ((v, other) for v, row in enumerate(rows) for other in row)
    if not kinds or not all(b != a and b in range(n) and a in rows[int(b)] for a, b in arcs):
        return ["edges"]
    return ["adjacency", "edges"] if widths <= {2, 3} else ["adjacency"]


def _from_rows(name: str, rows: list[Any], asked: Asked) -> Given:
    layouts = [asked.format] if asked.format not in (None, "literal") else _layouts(rows, asked)
    if layouts[0] in MATRICES:
        given = from_matrix(name, _matrix(name, rows), asked)
    elif layouts[0] in ("adjacency", "successors"):
        given = _from_lists(name, dict(enumerate(rows)), asked)
    elif layouts[0] == "points":
        given = _from_points(name, rows, asked)
    else:
        given = from_edges(name, rows, asked.directed)
    if layouts[1:]:
        edges = from_edges(name, rows, asked.directed)
        only_reading(name, {str(layouts[0]): [given], "edges": [edges]})
    return given


def read_value(name: str, value: Any, asked: Asked) -> Given:
    """The board or the graph that a value stands for. What has no weights may be points."""
    given = _from_value(name, value, asked)
    try:
        return weighed(given, asked)
    except Doubt:
        raise
    except InputError as fault:
        raise Doubt(str(fault), [] if asked.format else [way("points", format="points")]) from None


def _from_value(name: str, value: Any, asked: Asked) -> Given:
    if asked.format is None and (asked.no_edge or asked.metric):
        asked = replace(asked, format="matrix" if asked.no_edge else "points")
    if asked.format == "points":
        return _from_points(name, value, asked)
    if hasattr(value, "tocoo"):
        return from_matrix(name, value, asked)
    if isinstance(value, Mapping) and not isinstance(value, Set):  # NetworkX's edges are both
        return _from_lists(name, value, asked)
    if not _is_collection(value):
        raise InputError(f"{brief(repr(value))} is not a size, a file's name, a board or a graph")
    if isinstance(value, np.ndarray) and value.dtype == bool and asked.format not in MATRICES:
        require_positions(name, value.size)
        if not value.any():
            raise InputError(f"{name}: the mask has no True, and True marks the cells")
        return Given(Board(value.shape, value.copy()))
    numeric = isinstance(value, np.ndarray) and value.ndim == 2 and value.dtype.kind in "biuf"
    if numeric and (
        asked.format in MATRICES or (not asked.format and value.shape[0] == value.shape[1] > 3)
    ):
        return from_matrix(name, value, asked)
    items = value.tolist() if isinstance(value, np.ndarray) else list(value)
    if odd := [item for item in items if not _is_collection(item)]:
        raise InputError(f"{name}: {brief(repr(odd[0]))} is not an edge")
    rows = [row.tolist() if isinstance(row, np.ndarray) else list(row) for row in items]
    truths = rows and all(isinstance(x, bool) for row in rows for x in row)
    if truths and len(set(map(len, rows))) == 1:
        return _from_value(name, np.array(rows, dtype=bool), asked)
    return _from_rows(name, rows, asked)
