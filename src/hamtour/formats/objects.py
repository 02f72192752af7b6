"""Python's values as spaces: NetworkX graphs, edge lists, dicts of lists, matrices and masks.

A file that holds one literal of JSON, Python or Wolfram is read as the value that it spells.
"""

from __future__ import annotations

import ast
import contextlib
import json
import math
import numbers
import re
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np

from hamtour.formats.adjacency import require_both_ways
from hamtour.formats.cells import hashable
from hamtour.formats.given import Given, parsing, require_positions
from hamtour.formats.interchange import from_parsed
from hamtour.formats.labels import from_values
from hamtour.formats.layouts import only_reading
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
_ASSIGNMENT = re.compile(r"\A\s*(?:(?:#|//).*\n\s*)*(?:\w+ *= *)?")
_OPENING = re.compile(
    r"""(?:\w+ *= *)(?:[\[({]|Graph)|(?:\w+ *= *)?(?:\w+\.)?array\(|"""
    r"""Graph\s*[\[(]|[\[{]\s*[\[({\n]|\(\s*[\[(].*,\s*$|"""
    r"""\{\s*(?:"[^"]*"|'[^']*'|[-\w]+|\(.*?\))\s*(?::|<?->|\\\[|[↔→\uf3d4\uf3d5]|\[)"""
)
# Wolfram's arrows become operators that Python's parser knows. Strings are left alone.
_ARROWS = re.compile(
    r"""("[^"]*"|'[^']*')|(<->|↔|\uf3d4|\\\[UndirectedEdge\])|(->|→|\uf3d5|\\\[DirectedEdge\])"""
)
_CONSTANTS = {"true": True, "false": False, "null": None, "inf": math.inf, "nan": math.nan}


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


def _from_edges(file: Text, rows: Iterable[Any], directed: bool, vertices: Any = ()) -> Given:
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
    for vertex, others in lists.items():
        if not _is_collection(others):
            raise file.fault(f"{brief(repr(vertex))} has no list of neighbours")
    lists = {a: x if isinstance(x, Mapping) else [*map(hashable, x)] for a, x in lists.items()}
    has_numbers = any(type(other) is int for others in lists.values() for other in others)
    if has_numbers and all(isinstance(vertex, str) and vertex.isdecimal() for vertex in lists):
        lists = {int(vertex): others for vertex, others in lists.items()}  # JSON's keys are strings
    edges = []
    for a, others in lists.items():
        for b in others:
            data = others[b] if isinstance(others, Mapping) else {}
            if isinstance(b, tuple) and b not in lists and b[:1] and b[0] in lists:
                b, data = b[0], b[-1]
            edges.append((a, b, data if isinstance(data, Mapping) else {"weight": data}))
    given = from_values(file, [*((a, a, {}) for a in lists), *edges], file.asked.directed)
    require_both_ways(file.holding(""), (edge[:2] for edge in edges))
    return given


def _from_points(file: Text, value: Any) -> Given:
    """A list of points, which are then numbered from 0, or a dict from labels to points."""
    points: Any = np.zeros(0)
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
        return _from_edges(file, rows, file.asked.directed)
    entries = [np.inf if x is None else x for row in rows for x in row]
    if len(set(map(len, rows))) != 1 or not all(isinstance(x, _NUMBER) for x in entries):
        raise file.fault("a matrix has rows of one length, all of numbers")
    return from_matrix(file, exact_array(entries).reshape(len(rows), -1))


def _layouts(rows: Any, asked: Asked) -> list[str]:
    """What a list of lists may be: points, a matrix, the neighbours of 0, 1, 2..., or edges."""
    if isinstance(rows, Mapping):
        return ["adjacency"]
    n, widths = len(rows), set(map(len, rows))
    kinds = {type(x) for row in rows for x in row} - {type(None)}
    if not kinds or not all(issubclass(kind, _NUMBER) for kind in kinds):
        return ["edges"]
    if asked.has_cost and widths == {2} and not all(issubclass(k, numbers.Integral) for k in kinds):
        return ["points"]
    if widths == {n} and n > 3:
        return ["matrix"]
    if widths == {n} == {3} and len({str(row[at]) for at, row in enumerate(rows)}) == 1:
        return ["matrix"] if any(row[0] == row[1] for row in rows) else ["matrix", "edges"]
    arcs = ((v, other) for v, row in enumerate(rows) for other in row)
    are_lists = all(b != a and b in range(n) and a in rows[int(b)] for a, b in arcs)
    return ["adjacency", "edges"] if are_lists else ["edges"]


def read_value(file: Text, value: Any) -> Given:
    """The board or the graph that a value stands for."""
    asked, is_array = file.asked, isinstance(value, np.ndarray)
    format = "matrix" if asked.no_edge else "points" if asked.metric else None
    format = format if asked.format in (None, "literal") else asked.format
    if not _is_collection(value):
        raise InputError(f"{brief(repr(value))} is not a size, a file's name, a board or a graph")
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
        value = [row.tolist() if isinstance(row, np.ndarray) else list(row) for row in items]
        if len({*map(len, value)}) == 1 and all(type(x) is bool for row in value for x in row):
            return read_value(file, np.array(value, dtype=bool))
    if format:
        return _from_rows(file, value, format)
    layouts = _layouts(value, asked)
    return only_reading(file, layouts, lambda layout: [_from_rows(file, value, layout)])[1][0]


class _Edge(NamedTuple):
    tail: Any
    head: Any
    directed: bool


def is_literal(file: Text) -> bool:
    return bool(_OPENING.match(file.start + "\n"))


def _as_record(arguments: list[Any]) -> dict[str, Any]:
    """Wolfram's Graph[edges] or Graph[vertices, edges], and then any options."""
    lists = [argument for argument in arguments if isinstance(argument, list)]
    vertices, edges = lists if len(lists) == 2 else ([], *lists)
    if odd := [edge for edge in edges if not isinstance(edge, _Edge) or _Edge in map(type, edge)]:
        raise ValueError(f"{brief(odd[0])} is not a single edge")
    options = {each.tail: each.head for each in arguments if isinstance(each, _Edge)}
    directed = any(edge.directed for edge in edges) and options.get("DirectedEdges") is not False
    weights = [(weight,) for weight in options.get("EdgeWeight", ())] or [()] * len(edges)
    rows = []
    for edge, weight in zip(edges, weights, strict=True):
        rows.append((edge.tail, edge.head, *weight))
        if directed and not edge.directed:
            rows.append((edge.head, edge.tail, *weight))
    return {"vertices": vertices, "edges": rows, "directed": directed}


def _value(node: ast.expr) -> Any:
    """Like `ast.literal_eval`, with bare names as labels, and Wolfram's edges and graphs."""
    match node:
        case ast.List(items) | ast.Set(items):
            return [_value(item) for item in items]
        case ast.Tuple(items):
            return tuple(_value(item) for item in items)
        case ast.Dict(keys, values):
            found = {_value(k): _value(v) for k, v in zip(keys, values, strict=True) if k}
            if len(found) < len(keys):
                raise ValueError("a key is given twice")
            return found
        case ast.Name(name):
            return _CONSTANTS.get(name, name)
        case ast.BinOp(tail, ast.BitOr() | ast.RShift() as arrow, head):
            return _Edge(_value(tail), _value(head), isinstance(arrow, ast.RShift))
        case ast.Subscript(ast.Name("UndirectedEdge" | "DirectedEdge" as kind), ast.Tuple([a, b])):
            return _Edge(_value(a), _value(b), kind == "DirectedEdge")
        case ast.Subscript(ast.Name("Graph"), inside):
            arguments = _value(inside)
            return _as_record(list(arguments) if isinstance(inside, ast.Tuple) else [arguments])
        case ast.Call(ast.Name("Graph" | "set" | "array") | ast.Attribute(_, "array"), [item], []):
            return _value(item)
        case ast.Constant() | ast.UnaryOp():
            return ast.literal_eval(node)
    raise ValueError(f"{ast.unparse(node)} is code, not data")


def _parsed(text: str) -> Any:
    try:
        return json.loads(text, parse_float=Decimal)
    except ValueError:
        if re.fullmatch(r"(?:[-+\d.\s\[\]e]|inf|nan)+", text):  # as NumPy prints it, with no commas
            text = re.sub(r"(?<=[\w.\]])\s+(?=[-\w.\[])", ",", text)
        text = _ARROWS.sub(lambda m: m[1] or ("|" if m[2] else ">>"), text)
        return _value(ast.parse(text, "the file", "eval").body)


def _from_record(file: Text, record: dict[str, Any]) -> Given:
    """Node-link JSON, as NetworkX and D3 write it, or plain lists under the same keys."""
    import networkx

    key = next(key for key in ("edges", "links", "adjacency", "elements") if key in record)
    nodes = record.get("nodes", record.get("vertices", []))
    directed = file.asked.directed or bool(record.get("directed"))
    if key in ("edges", "links") and not any(isinstance(edge, dict) for edge in record[key]):
        vertices = [node["id"] if isinstance(node, dict) else node for node in nodes]
        return _from_edges(file, record[key], directed, vertices)
    record = record | {"nodes": nodes, "directed": directed}
    if key == "adjacency":
        return from_parsed(file, networkx.adjacency_graph(record))
    if key == "elements":
        return from_parsed(file, networkx.cytoscape_graph(record))
    graph = networkx.node_link_graph(record, edges=key)
    if nodes and len(graph) > len(nodes):
        raise file.fault(f"an edge ends at {brief([*graph][-1])}, which is no node")
    return from_parsed(file, graph)


def read_literal(file: Text) -> Iterator[Given]:
    """One value, perhaps given a name: a list of edges, a dict of lists, a matrix or a record."""
    with parsing(file, "JSON, Python or Wolfram"):
        value = _parsed(_ASSIGNMENT.sub("", file.content).strip().removesuffix(";"))
        if isinstance(value, list) and any(isinstance(item, _Edge) for item in value):
            value = _as_record([value])
        if isinstance(value, dict) and value.keys() & {"edges", "links", "adjacency", "elements"}:
            given = _from_record(file, value)
        elif isinstance(value, dict) and value.keys() & {"status", "tour"}:
            raise file.fault("this is an answer or a certificate, not a board or a graph")
        else:
            given = read_value(file, value)
    yield given
