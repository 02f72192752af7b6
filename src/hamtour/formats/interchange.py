"""The graph files of other programs, each read by the library that knows it best."""

from __future__ import annotations

import io
import itertools
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from hamtour.formats.given import (
    Given,
    by_attributes,
    network,
    numbered,
    parsing,
    require_edges,
    require_vertices,
    weights_ignored,
)
from hamtour.formats.labels import labelled_graph
from hamtour.formats.matrices import from_matrix
from hamtour.formats.numerals import is_number, whole
from hamtour.formats.phrases import brief
from hamtour.formats.rows import Text
from hamtour.model import limits
from hamtour.model.errors import InputError

Edge = tuple[str, str, dict[str, str]]


def from_labelled(name: str, edges: list[Edge], directed: bool) -> Given:
    """From edges with their attributes. A loop only names a vertex."""
    weighted = any("weight" in attributes for *_, attributes in edges)
    given = labelled_graph(name, (edge[:2] for edge in edges), directed, weighted)
    return replace(given, weights=by_attributes(given.space, lambda: edges))


def from_parsed(name: str, graph: Any) -> Given:
    """A NetworkX graph from a file, whose labels are read as those of an edge list are."""
    defaults = graph.graph.get("edge_default") or {}  # of GraphML's keys, and GEXF's attributes
    edges: list[Edge] = [(str(vertex), str(vertex), {}) for vertex in graph]
    edges += [(str(a), str(b), defaults | data) for a, b, data in graph.edges(data=True)]
    return from_labelled(name, edges, graph.is_directed())


def _xml(file: Text) -> str:
    """Without the declaration, whose encoding no longer holds."""
    return re.sub(r"\A\s*<\?xml[^>]*\?>", "", file.content)


def read_graphml(file: Text) -> Iterator[Given]:
    from networkx.readwrite.graphml import GraphMLReader

    with parsing(file, "GraphML"):
        text = _xml(file)
        if not re.search(r"<graphml[^>]*\bxmlns=", text):
            text = text.replace("<graphml", f'<graphml xmlns="{GraphMLReader.NS_GRAPHML}"', 1)
        # XML Schema ignores the space round a Boolean, and NetworkX does not.
        text = re.sub(r"(?i)>\s*(true|false|[01])\s*</", r">\1</", text)
        graphs = list(GraphMLReader()(string=text))
    if len(re.findall(r"<graph[\s>/]", text)) != len(graphs) or not graphs:
        raise InputError(f"{file.name} has a graph inside a vertex, or no graph of GraphML 1.0")
    for name, graph in numbered(file.name, graphs):
        yield from_parsed(name, graph)


def read_gexf(file: Text) -> Iterator[Given]:
    import networkx

    with parsing(file, "GEXF"):
        graph = networkx.read_gexf(io.BytesIO(_xml(file).encode()))
    if any(weight is not None for *_, weight in graph.edges(data="weight")):
        graph.graph.setdefault("edge_default", {})["weight"] = 1  # Gephi leaves that weight out
    yield from_parsed(file.name, graph)


def read_gml(file: Text) -> Iterator[Given]:
    """Vertices go by their labels if each has its own, and else by their ids."""
    import networkx

    text = file.content
    if not re.search(r"\bmultigraph\s", text):  # so that an edge may be repeated
        text = re.sub(r"\bgraph\s*\[", r"\g<0> multigraph 1 ", text, count=1)
    with parsing(file, "GML"):
        graph = networkx.parse_gml(text, label=None)
    labels = {v: str(label) for v, label in graph.nodes(data="label") if label is not None}
    if len(set(labels.values())) == len(graph):
        graph = networkx.relabel_nodes(graph, labels)
    yield from_parsed(file.name, graph)


def read_matrix_market(file: Text) -> Iterator[Given]:
    import scipy.io

    text = re.sub(
        r"(?i)\A\s*%+matrixmarket(.*)", lambda m: "%%MatrixMarket" + m[1].lower(), file.content
    )
    with parsing(file, "Matrix Market", limits.FILE_BYTES):
        data = (text + "\n").encode()
        n, _, entries, *_ = scipy.io.mminfo(io.BytesIO(data))
        require_vertices(file.name, n)
        require_edges(file.name, entries)
        matrix = scipy.io.mmread(io.BytesIO(data))
    yield from_matrix(file.name, matrix, file.asked, range(1, n + 1))


def _unquoted(word: str) -> str:
    """A name or a value of DOT, less any port."""
    quoted = re.match(r'"((?:[^"\\]|\\.)*)"', word)
    return quoted[1].replace('\\"', '"') if quoted else word.partition(":")[0]


def _dot_edges(graph: Mapping[str, Any], defaults: dict[str, str]) -> Iterator[Edge]:
    """From a graph as pydot holds it, in the order of its statements. A loop names a vertex."""

    def vertices(end: Any) -> list[str]:
        """An end may be a subgraph, which stands for its vertices."""
        if isinstance(end, str):
            return [_unquoted(end)]
        return [vertex for a, b, _ in _dot_edges(end, {}) for vertex in (a, b)]

    kinds = ("nodes", "edges", "subgraphs")
    statements = [each for kind in kinds for group in graph[kind].values() for each in group]
    for statement in sorted(statements, key=lambda each: each.get("sequence") or 0):
        own = {key: _unquoted(str(value)) for key, value in statement["attributes"].items()}
        if "points" in statement:
            for end in statement["points"]:
                yield from [] if isinstance(end, str) else _dot_edges(end, defaults)
            for a, b in itertools.product(*map(vertices, statement["points"])):
                yield a, b, defaults | own
        elif "nodes" in statement:
            yield from _dot_edges(statement, defaults)
        elif statement["name"].lower() == "edge":
            defaults = defaults | own
        elif statement["name"].lower() not in ("node", "graph"):
            yield _unquoted(statement["name"]), _unquoted(statement["name"]), {}


def read_dot(file: Text) -> Iterator[Given]:
    with parsing(file, "DOT", limits.DOT_CHARACTERS):
        from pydot.dot_parser import GraphParser

        graphs = list(GraphParser.parser.parse_string(file.content, parse_all=True))
    for name, graph in numbered(file.name, graphs):
        edges, directed = (
            list(_dot_edges(graph.obj_dict, {})),
            graph.get_type().lower() == "digraph",
        )
        usual = ("forward",) if directed else ("none", "both")
        for a, b, attributes in edges:
            if attributes.get("dir", usual[0]).lower() not in usual:
                edge = f"the edge from {brief(a)} to {brief(b)} has dir={brief(attributes['dir'])}"
                raise InputError(f"{name}: {edge}; write each direction as an arc of a digraph")
        yield from_labelled(name, edges, directed)


def read_pajek(file: Text) -> Iterator[Given]:
    """NetworkX's reader drops *Edgeslist, and takes *Edges after an empty *Arcs for arcs."""
    section, n = "", 0
    labels: dict[int, str] = {}
    lines: dict[str, list[tuple[int, int, str | None]]] = {"*edges": [], "*arcs": []}
    for number, line in file.lines():
        place, words = f"{file.name}, line {number}", line.split()
        if '"' in line:
            with parsing(file, "Pajek", limits.FILE_BYTES):
                words = shlex.split(line)
        if line[0] == "*":
            section = words[0].lower()
            if section == "*vertices" and not n and len(words) > 1:
                n = require_vertices(place, whole(place, words[1]))
            elif section.removesuffix("list") not in (*lines, "*network"):
                raise file.fault(number, f"{brief(words[0])} is not read here")
            continue
        width = 1 if section == "*vertices" else len(words) if section.endswith("list") else 2
        vertices = [whole(place, word) - 1 for word in words[:width]]
        if len(vertices) < width or not 0 <= min(vertices) <= max(vertices) < n:
            raise file.fault(number, f"expected vertices from 1 to {n}, as *Vertices has it")
        if section == "*vertices":
            labels[vertices[0]] = words[:2][-1]
        elif section != "*network":
            weight = words[width] if words[width:] and is_number(words[width]) else None
            lines[section.removesuffix("list")] += ((vertices[0], v, weight) for v in vertices[1:])
    if section in ("*vertices", "*network"):
        raise InputError(f"{file.name} has no *Edges and no *Arcs; is it cut short?")
    edges, arcs = lines["*edges"], lines["*arcs"]
    if arcs:
        edges += [(b, a, weight) for a, b, weight in edges] + arcs
    weights = {weight for *_, weight in edges} - {None}
    warnings = weights_ignored(file.name, bool(weights - {"1", "1.0"}))
    names: Sequence[Any] = range(1, n + 1)
    if len(set(labels.values())) < n:
        given = Given(network(file.name, names, np.array([edge[:2] for edge in edges]), bool(arcs)))
    else:
        names = [labels[v] for v in range(n)]
        pairs = [(name, name) for name in names] + [(names[a], names[b]) for a, b, _ in edges]
        given = labelled_graph(file.name, pairs, bool(arcs))

    def weighed() -> Iterator[Edge]:
        """A line with no value has the value 1, unless no line has any."""
        return ((names[a], names[b], {"weight": x or "1"}) for a, b, x in edges if weights)

    warnings += given.warnings
    yield replace(given, warnings=warnings, weights=by_attributes(given.space, weighed))
