"""Graphs copied out of a program: JSON, Python and Wolfram literals, and ASP facts."""

from __future__ import annotations

import ast
import itertools
import json
import math
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from hamtour.formats import objects
from hamtour.formats.given import Given, from_words, parsing, require_edges
from hamtour.formats.interchange import from_parsed
from hamtour.formats.phrases import brief
from hamtour.formats.readings import TwoReadings, way
from hamtour.formats.rows import Text
from hamtour.model.errors import InputError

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
_FACT = re.compile(r"\s*([a-z]\w*)\(((?:[^()]|\([^()]*\))*)\)\s*\.")
_TERM = re.compile(r'"[^"]*"|\w*\([^()]*\)|[^,]+')


class _Edge(NamedTuple):
    tail: Any
    head: Any
    directed: bool


class _Graph(NamedTuple):
    arguments: list[Any]


def is_literal(file: Text) -> bool:
    return bool(_OPENING.match(file.start + "\n"))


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
            return _Graph(list(arguments) if isinstance(inside, ast.Tuple) else [arguments])
        case ast.Call(
            ast.Name("Graph" | "set" | "array") | ast.Attribute(_, "array"), [inside], []
        ):
            return _value(inside)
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


def _from_wolfram(file: Text, arguments: list[Any]) -> Given:
    """Graph[edges] or Graph[vertices, edges], and then any options."""
    lists = [argument for argument in arguments if isinstance(argument, list)]
    vertices, edges = lists if len(lists) == 2 else ([], *lists)
    if _Edge("DirectedEdges", False, True) in arguments:
        edges = [edge._replace(directed=False) for edge in edges]
    if odd := [edge for edge in edges if not isinstance(edge, _Edge) or _Edge in map(type, edge)]:
        raise file.fault(f"{brief(odd[0])} is not a single edge")
    directed = any(edge.directed for edge in edges)
    options = {each.tail: each.head for each in arguments if isinstance(each, _Edge)}
    weights = [(weight,) for weight in options.get("EdgeWeight", ())] or [()] * len(edges)
    rows = []
    for edge, weight in zip(edges, weights, strict=True):
        rows.append((edge.tail, edge.head, *weight))
        if directed and not edge.directed:
            rows.append((edge.head, edge.tail, *weight))
    return objects.from_edges(file, rows, directed, vertices)


def _from_record(file: Text, record: dict[str, Any]) -> Given:
    """Node-link JSON, as NetworkX and D3 write it, or plain lists under the same keys."""
    import networkx

    key = next(key for key in ("edges", "links", "adjacency", "elements") if key in record)
    nodes = record.get("nodes", record.get("vertices", []))
    directed = file.asked.directed or bool(record.get("directed"))
    if key in ("edges", "links") and not any(isinstance(edge, dict) for edge in record[key]):
        vertices = [node["id"] if isinstance(node, dict) else node for node in nodes]
        return objects.from_edges(file, record[key], directed, vertices)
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
            value = _Graph([value])
        if isinstance(value, _Graph):
            given = _from_wolfram(file, value.arguments)
        elif isinstance(value, dict) and value.keys() & {"edges", "links", "adjacency", "elements"}:
            given = _from_record(file, value)
        elif isinstance(value, dict) and value.keys() & {"status", "tour"}:
            raise file.fault("this is an answer or a certificate, not a board or a graph")
        else:
            given = objects.read_value(file, value)
    yield given


def is_facts(file: Text) -> bool:
    return bool(re.search(r"^[a-z]\w*\(.*\) ?\.(?:\s|$)", file.start, re.MULTILINE))


def _terms(place: str, term: str) -> list[str]:
    """What one argument stands for: 1..4 is an interval, and (a;b) a pool."""
    term = term.strip()
    if ";" in term and term[0] != '"':
        return [each for part in term.strip("()").split(";") for each in _terms(place, part)]
    if interval := re.fullmatch(r"(-?[0-9]{1,18}) *\.\. *(-?[0-9]{1,18})", term):
        numbers = range(int(interval[1]), int(interval[2]) + 1)
        require_edges(place, 5 * len(numbers))
        return list(map(str, numbers))
    if not re.fullmatch(r'-?[0-9]+|[a-z]\w*|"[^"]*"|\w*\([\w, -]*\)', term):
        raise InputError(f"{place}: {brief(term)} is not a constant")
    return [term[1:-1] if term[0] == '"' else term.replace(" ", "")]


def _facts(file: Text) -> Iterator[tuple[str, tuple[str, ...]]]:
    for number, line in file.lines():
        line, place = line.partition("%")[0].strip(), file.place(number)
        if rest := _FACT.sub("", line):
            raise file.fault(f"{brief(rest)} is not a fact such as edge(1,2).", number)
        for predicate, inside in _FACT.findall(line):
            for arguments in re.split(r";(?![^()]*\))", inside):
                choices = [_terms(place, x) for x in _TERM.findall(arguments.replace(", ", ","))]
                require_edges(place, len(choices[0]) * len(choices[-1]) if choices[1:] else 0)
                yield from ((predicate, terms) for terms in itertools.product(*choices))


def read_facts(file: Text) -> Iterator[Given]:
    """node/1 names a vertex, edge/2 an edge, arc/2 an arc, and cost/3 gives one its weight."""
    pairs: dict[tuple[str, ...], dict[str, str]] = {}
    costs, predicates = [], set()
    for predicate, terms in _facts(file):
        if len(terms) == 1 and predicate in ("node", "vertex", "vtx", "v", "city"):
            pairs[terms * 2] = {}
        elif len(terms) in (2, 3) and predicate in ("edge", "e", "link", "road", "arc"):
            pairs[terms[:2]] = {"weight": terms[2]} if terms[2:] else {}
            predicates.add(predicate)
        elif len(terms) == 3 and predicate in ("cost", "weight", "edgewt"):
            costs.append((predicate, terms))
        else:
            cause = f"{predicate}/{len(terms)} is not a vertex, an edge or a cost; take it out"
            raise file.fault(f"{cause}, and give a start by --start, or a bound by --sum")
    if len(predicates) != 1:
        raise file.fault("it must give its edges by one predicate, such as edge or arc")
    arcs = {pair for pair in pairs if pair[0] != pair[1]}
    directed = file.asked.directed or "arc" in predicates
    two_way = sum(pair[::-1] in arcs for pair in arcs)
    if not directed and file.asked.format is None and 0 < two_way < len(arcs):
        ways = way("a graph", "asp"), way("a digraph", "arcs")
        raise TwoReadings(f"{file.name} gives some edges both ways and some one way", ways)
    for predicate, (a, b, cost) in costs:
        if (a, b) in pairs:
            pairs[a, b] = {predicate: cost, "weight": cost}
        if not directed and pairs.get((b, a)) == {}:
            pairs[b, a] = {predicate: cost, "weight": cost}
    yield from_words(file, [(a, b, each) for (a, b), each in pairs.items()], directed)
