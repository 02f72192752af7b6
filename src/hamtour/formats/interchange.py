"""The graph files of other programs, each read by the library that knows it, if there is one."""

from __future__ import annotations

import io
import itertools
import re
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from hamtour.formats.given import (
    Given,
    numbered,
    parsing,
    require_edges,
    require_vertices,
)
from hamtour.formats.labels import Edge, from_words
from hamtour.formats.matrices import from_matrix
from hamtour.formats.numerals import whole
from hamtour.formats.phrases import brief
from hamtour.formats.rows import Text
from hamtour.model import limits

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*\?>")  # whose encoding no longer holds
_PAJEK_HEADING = re.compile(r"^[ \t]*(\*\S+)[ \t]*(\S*).*", re.MULTILINE)


def from_parsed(file: Text, graph: Any) -> Given:
    """A NetworkX graph from a file, whose labels are read as those of an edge list are."""
    defaults = graph.graph.get("edge_default") or {}  # of GraphML's keys, and GEXF's attributes
    edges: list[Edge] = [(vertex, vertex, {}) for vertex in graph]
    edges += [(a, b, defaults | data) for a, b, data in graph.edges(data=True)]
    return from_words(file, edges, graph.is_directed())


def read_graphml(file: Text) -> Iterator[Given]:
    from networkx.readwrite.graphml import GraphMLReader

    with parsing(file, "GraphML"):
        text = _DECLARATION.sub("", file.content)
        if not re.search(r"<graphml[^>]*\bxmlns=", text):
            text = text.replace("<graphml", f'<graphml xmlns="{GraphMLReader.NS_GRAPHML}"', 1)
        # XML Schema ignores the space round a Boolean, and NetworkX does not.
        text = re.sub(r"(?i)>\s*(true|false|[01])\s*</", r">\1</", text)
        graphs = list(GraphMLReader()(string=text))
    if len(re.findall(r"<graph[\s>/]", text)) != len(graphs) or not graphs:
        raise file.fault("there is a graph inside a vertex, or no graph of GraphML 1.0")
    return itertools.starmap(from_parsed, numbered(file, graphs))


def read_gexf(file: Text) -> Iterator[Given]:
    import networkx

    with parsing(file, "GEXF"):
        graph = networkx.read_gexf(io.BytesIO(_DECLARATION.sub("", file.content).encode()))
    if any(weight is not None for *_, weight in graph.edges(data="weight")):
        graph.graph.setdefault("edge_default", {})["weight"] = 1  # Gephi leaves that weight out
    yield from_parsed(file, graph)


def read_gml(file: Text) -> Iterator[Given]:
    """Vertices go by their labels if each has its own, and else by their ids.

    NetworkX would read 1e+05 as 1.
    """
    import networkx

    text = re.sub(r"(?i)(?<=[\s-])([0-9]+)(e[-+]?[0-9]+)(?=[\s\]])", r"\1.0\2", file.content)
    if not re.search(r"\bmultigraph\s", text):  # so that an edge may be repeated
        text = re.sub(r"\bgraph\s*\[", r"\g<0> multigraph 1 ", text, count=1)
    with parsing(file, "GML"):
        graph = networkx.parse_gml(text, label=None)
    labels = {v: str(label) for v, label in graph.nodes(data="label") if label is not None}
    if len(set(labels.values())) == len(graph):
        graph = networkx.relabel_nodes(graph, labels)
    yield from_parsed(file, graph)


def read_matrix_market(file: Text) -> Iterator[Given]:
    import scipy.io

    banner, _, rest = file.content.lstrip().partition("\n")
    banner = re.sub("^%+matrixmarket", "%%MatrixMarket", banner.lower())
    with parsing(file, "Matrix Market", limits.FILE_BYTES):
        data = f"{banner}\n{rest}\n".encode()
        n, _, entries, *_ = scipy.io.mminfo(io.BytesIO(data))
        require_vertices(file.name, n)
        require_edges(file.name, entries)
        matrix = scipy.io.mmread(io.BytesIO(data))
    yield from_matrix(file, matrix, range(1, n + 1))


def _unquoted(word: str) -> str:
    """A name or a value of DOT, less any port."""
    quoted = re.match(r'"((?:[^"\\]|\\.)*)"', word)
    return quoted[1].replace('\\"', '"') if quoted else word.partition(":")[0]


def _dot_edges(graph: str | Mapping[str, Any], defaults: dict[str, str]) -> Iterator[Edge]:
    """From a vertex's name, or a graph as pydot holds it, in the order of its statements."""
    if isinstance(graph, str):
        yield _unquoted(graph), _unquoted(graph), {}
        return
    kinds = ("nodes", "edges", "subgraphs")
    statements = [each for kind in kinds for group in graph[kind].values() for each in group]
    for statement in sorted(statements, key=lambda each: each.get("sequence") or 0):
        own = {key: _unquoted(str(value)) for key, value in statement["attributes"].items()}
        if "points" in statement:  # an end may be a subgraph, which stands for its vertices
            tails, heads = (list(_dot_edges(end, defaults)) for end in statement["points"])
            pairs = itertools.product({x[0] for x in tails}, {x[0] for x in heads})
            yield from (*tails, *heads, *((a, b, defaults | own) for a, b in pairs))
        elif "nodes" in statement:
            yield from _dot_edges(statement, defaults)
        elif statement["name"].lower() == "edge":
            defaults = defaults | own
        elif statement["name"].lower() not in ("node", "graph"):
            yield from _dot_edges(statement["name"], {})


def read_dot(file: Text) -> Iterator[Given]:
    with parsing(file, "DOT", limits.DOT_CHARACTERS):
        from pydot.dot_parser import GraphParser

        graphs = list(GraphParser.parser.parse_string(file.content, parse_all=True))
    for part, graph in numbered(file, graphs):
        edges, directed = [*_dot_edges(graph.obj_dict, {})], graph.get_type().lower() == "digraph"
        usual = ("forward",) if directed else ("none", "both")
        for a, b, attributes in edges:
            if attributes.get("dir", usual[0]).lower() not in usual:
                edge = f"the edge from {brief(a)} to {brief(b)} has dir={brief(attributes['dir'])}"
                raise part.fault(f"{edge}; write each direction as an arc of a digraph")
        yield from_words(part, edges, directed)


def _pajek_labels(section: Text, n: int) -> list[str]:
    """Their own, if each vertex has one, and else their numbers."""
    section.words().column(0).vertices(n)
    found = re.findall(r'(?m)^\s*([0-9]+)[ \t]*(?:"([^"\n]*)"|(\S*))', section.content)
    labels = {int(number): quoted or bare or number for number, quoted, bare in found}
    are_own = len({*labels.values()}) == n
    return [labels[v] if are_own else str(v) for v in range(1, n + 1)]


def read_pajek(file: Text) -> Iterator[Given]:
    """NetworkX's reader drops *Edgeslist, and takes *Edges after an empty *Arcs for arcs."""
    labels: list[str] = []
    lines: dict[str, list[Edge]] = {}
    for mark, section in file.sections(_PAJEK_HEADING):
        kind, place = mark[1].lower(), file.place(section.first)
        if kind == "*vertices" and not labels:
            labels = _pajek_labels(section, require_vertices(place, whole(place, mark[2] or "0")))
        elif kind in ("*edges", "*arcs"):
            ends, weights = section.words().edges(len(labels))
            data = (
                {} if isinstance(x, str) else {"weight": x} for x in weights or [""] * len(ends)
            )
            lines.setdefault(kind, []).extend(zip(*ends.T.tolist(), data, strict=True))
        elif kind in ("*edgeslist", "*arcslist"):
            words = section.words()
            heads = words.vertices(len(labels))
            pairs = zip(np.repeat(heads[words.starts], words.widths), heads, strict=True)
            lines.setdefault(kind[:-4], []).extend((a, b, {}) for a, b in pairs)
        elif kind != "*network":
            raise file.fault(f"{brief(mark[1])} is not read here", section.first)
    if not lines:
        raise file.fault("there are no *Edges and no *Arcs; is it cut short?")
    edges, arcs = lines.get("*edges", []), lines.get("*arcs", [])
    edges += [(b, a, data) for a, b, data in edges if arcs] + arcs
    values = {data["weight"] for *_, data in edges if data}
    is_weighted = bool(values if file.asked.costs else values - {1})  # then a bare line weighs 1
    edges = [(labels[a], labels[b], {"weight": 1, **x} if is_weighted else {}) for a, b, x in edges]
    yield from_words(file, [*((label, label, {}) for label in labels), *edges], bool(arcs))
