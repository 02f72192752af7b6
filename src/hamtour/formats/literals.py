"""A file that holds one literal of JSON, Python or Wolfram, read as the value that it spells."""

from __future__ import annotations

import ast
import json
import math
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from hamtour.formats.given import Given, parsing
from hamtour.formats.interchange import from_parsed
from hamtour.formats.objects import from_edges, read_value
from hamtour.formats.phrases import brief
from hamtour.formats.rows import Text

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
_SAYS_DIRECTED = re.compile(r"""(?i)\b(?:is_?)?directed["']?\s*:\s*([^\s,}]+)""")
_SAYS_DIGRAPH = re.compile(r"""(?i)(?:type|kind)["']?\s*:\s*["'](?:directed|digraph)\b""")
_OF_THE_ORDER = re.compile(r"(?i)[nv]|order|n(?:um)?_?(?:nodes|vertices)")
_CONSTANTS = {"true": True, "false": False, "null": None, "inf": math.inf, "nan": math.nan}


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


def _is_directed(file: Text) -> bool:
    """Programs say so under several keys, of the graph, of its options or of each edge."""
    said = {word.lower() for word in _SAYS_DIRECTED.findall(file.content)}
    said |= {"true"} if _SAYS_DIGRAPH.search(file.content) else set()
    if len(said) > 1 or not said <= {"true", "false", "0", "1"}:
        raise file.fault(f"`directed` is {brief(' and '.join(sorted(said)))}, not true or false")
    return file.asked.directed or bool(said & {"true", "1"})


def _from_record(file: Text, record: dict[str, Any]) -> Given:
    """Node-link JSON, as NetworkX and D3 write it, or plain lists under the same keys."""
    import networkx

    if ends := record.keys() & {"start", "end"}:
        raise file.fault(f"its `{max(ends)}` is not read; take it out, and give --{max(ends)}")
    key = next(key for key in ("edges", "links", "adjacency", "elements") if key in record)
    nodes, directed = record.get("nodes", record.get("vertices", [])), _is_directed(file)
    directed = directed or record.get("directed") is True  # as Wolfram's arrows say
    whole = {"data": {}, **record, "nodes": nodes, "directed": directed}
    if key == "adjacency":
        given = from_parsed(file, networkx.adjacency_graph(whole))
    elif key == "elements":
        given = from_parsed(file, networkx.cytoscape_graph(whole))
    elif any(isinstance(edge, dict) for edge in record[key]):
        given = from_parsed(file, networkx.node_link_graph(whole, edges=key))
    else:
        vertices = [node["id"] if isinstance(node, dict) else node for node in nodes]
        given = from_edges(file, record[key], directed, vertices)
    if nodes and given.space.n > len(nodes):
        raise file.fault(f"it lists {len(nodes)} nodes, and an edge ends at what is no node")
    for word, n in record.items():
        if _OF_THE_ORDER.fullmatch(str(word)) and type(n) is int and n != given.space.n:
            raise file.fault(f"{word} is {n}, and it names {given.space.n} vertices; list `nodes`")
    return given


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
