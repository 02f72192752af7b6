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

from hamtour.formats.adjacency import with_one_way_warning
from hamtour.formats.cells import hashable
from hamtour.formats.given import (
    Given,
    by_attributes,
    network,
    only_reading,
    require_positions,
    require_vertices,
    weights_ignored,
)
from hamtour.formats.matrices import from_matrix, looks_like_matrix
from hamtour.formats.phrases import brief
from hamtour.formats.points import from_points, with_points
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Network

Pairs = list[tuple[Hashable, Hashable]]


def is_networkx(space: object) -> bool:
    return all(hasattr(space, name) for name in ("adjacency", "is_directed", "is_multigraph"))


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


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
        if (
            len(rest) > 1
            or not all(isinstance(x, numbers.Real | Decimal | dict) for x in rest)
            or len(edge) < 2
        ):
            raise InputError(f"{name}: {brief(repr(edge))} is not an edge")
    pairs = [(hashable(edge[0]), hashable(edge[1])) for edge in edges]
    weighted = any(len(edge) > 2 and edge[2] != {} for edge in edges)
    given = from_pairs(name, map(hashable, vertices), pairs, directed, weighted)
    return _with_weights(given, pairs, [edge[2] if len(edge) > 2 else {} for edge in edges])


def _from_lists(name: str, lists: Mapping[Any, Any], directed: bool) -> Given:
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
    given = _with_weights(from_pairs(name, heads, pairs, directed, bool(weighted)), pairs, data)
    return given if directed else with_one_way_warning(given, pairs)


def _from_rows(name: str, rows: list[Any], format: str | None, directed: bool) -> Given:
    """A list of lists may be edges, a matrix, or the neighbours of 0, 1, 2 and so on."""
    n, widths = len(rows), set(map(len, rows))
    numeric = all(isinstance(x, numbers.Real) for row in rows for x in row)
    if format == "matrix" and not (numeric and len(widths) == 1):
        raise InputError(f"{name}: a matrix has rows of one length, all of numbers")
    if format == "matrix":
        return from_matrix(name, np.array(rows, float))
    if format in ("adjacency", "successors"):
        return _from_lists(name, dict(enumerate(rows)), directed)
    readings = {}
    if format not in ("edges", "arcs") and numeric:
        if widths == {n} and looks_like_matrix(np.array(rows, float)):
            readings["matrix"] = [from_matrix(name, np.array(rows, float))]
        arcs = {(v, other) for v, row in enumerate(rows) for other in row}
        if arcs and all(a != b and (b, a) in arcs for a, b in arcs):
            readings["adjacency"] = [_from_lists(name, dict(enumerate(rows)), False)]
        if not readings and widths == {n} and n > 3:
            readings["matrix"] = [from_matrix(name, np.array(rows, float))]
    loops = numeric and any(len(row) > 1 and row[0] == row[1] for row in rows)
    if not readings or (widths <= {2, 3} and not loops):
        readings["edges"] = [from_edges(name, rows, directed)]
    return only_reading(name, readings)[1][0]


def are_points(value: Any) -> bool:
    """Whether these are pairs of numbers of which some are not whole, and so are no edges."""
    if not isinstance(value, list | tuple | np.ndarray):
        return False
    is_pair = (isinstance(row, list | tuple | np.ndarray) and len(row) == 2 for row in value)
    if not all(is_pair) or not all(isinstance(x, numbers.Real) for row in value for x in row):
        return False
    return any(not isinstance(x, numbers.Integral) for row in value for x in row)


def from_coordinates(name: str, value: Any) -> Given:
    """A list of points, which are then numbered from 0, or a dict from labels to points."""
    try:
        points = np.array([*(value.values() if isinstance(value, Mapping) else value)], dtype=float)
    except (TypeError, ValueError):
        points = np.zeros(0)
    if points.ndim != 2 or points.shape[1] < 2:
        raise InputError(f"{name} must each have the same number of coordinates, two or more")
    return from_points(name, [*value] if isinstance(value, Mapping) else range(len(points)), points)


def from_value(name: str, value: Any, format: str | None, directed: bool) -> Given:
    """The board or the graph that a value stands for. `format` settles what is ambiguous."""
    if hasattr(value, "tocoo"):
        return from_matrix(name, value)
    if isinstance(value, Mapping) and not isinstance(value, Set):  # NetworkX's edges are both
        return _from_lists(name, value, directed)
    if not _is_collection(value):
        raise InputError(f"{brief(repr(value))} is not a size, a file's name, a board or a graph")
    if isinstance(value, np.ndarray) and value.dtype == bool and format != "matrix":
        require_positions(name, value.size)
        if not value.any():
            raise InputError(f"{name}: the mask has no True, and True marks the cells")
        return Given(Board(value.shape, value.copy()))
    numeric = isinstance(value, np.ndarray) and value.ndim == 2 and value.dtype.kind in "biuf"
    if numeric and format in (None, "matrix") and value.shape[0] == value.shape[1] > 3:
        return from_matrix(name, value)
    items = value.tolist() if isinstance(value, np.ndarray) else list(value)
    if odd := [item for item in items if not _is_collection(item)]:
        raise InputError(f"{name}: {brief(repr(odd[0]))} is not an edge")
    rows = [row.tolist() if isinstance(row, np.ndarray) else list(row) for row in items]
    truths = rows and all(isinstance(x, bool) for row in rows for x in row)
    if truths and len(set(map(len, rows))) == 1 and format != "matrix":
        return from_value(name, np.array(rows, dtype=bool), format, directed)
    return _from_rows(name, rows, format, directed)
