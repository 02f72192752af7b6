"""The graph files of other programs, each read by the library that knows it best."""

from __future__ import annotations

import contextlib
import io
import itertools
import re
import shlex
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from hamtour.formats import rows
from hamtour.formats.given import (
    Given,
    by_attributes,
    network,
    numbered,
    require_edges,
    require_vertices,
)
from hamtour.formats.labels import labelled_graph
from hamtour.formats.matrices import from_matrix
from hamtour.formats.phrases import brief
from hamtour.formats.rows import Text
from hamtour.model import limits
from hamtour.model.errors import InputError


@contextlib.contextmanager
def parsing(file: Text, format: str, most: int = limits.PARSED_CHARACTERS) -> Iterator[None]:
    """Libraries raise errors of many types on a damaged file. Each becomes one line of ours."""
    if len(file.content) > most:
        raise InputError(f"{file.name} is longer than the limit for {format}, {most:,} characters")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except (InputError, MemoryError):
        raise
    except Exception as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise InputError(f"{file.name} is not whole {format}: {brief(cause, 120)}") from None


def from_parsed(name: str, graph: Any) -> Given:
    """A NetworkX graph from a file, whose labels are read as those of an edge list are."""
    ends = itertools.chain(zip(graph, graph, strict=True), graph.edges())
    weighted = any(weight is not None for *_, weight in graph.edges(data="weight"))
    given = labelled_graph(name, ((str(a), str(b)) for a, b in ends), graph.is_directed(), weighted)

    def edges() -> Iterator[tuple[str, str, Any]]:
        return ((str(a), str(b), data) for a, b, data in graph.edges(data=True))

    return replace(given, weights=by_attributes(given.space, edges))


def _xml(file: Text) -> str:
    """Without the declaration, whose encoding no longer holds."""
    return re.sub(r"\A\s*<\?xml[^>]*\?>", "", file.content)


def read_graphml(file: Text) -> Iterator[Given]:
    from networkx.readwrite.graphml import GraphMLReader

    with parsing(file, "GraphML"):
        text = _xml(file)
        if not re.search(r"<graphml[^>]*\bxmlns=", text):
            text = text.replace("<graphml", f'<graphml xmlns="{GraphMLReader.NS_GRAPHML}"', 1)
        graphs = list(GraphMLReader()(string=text))
    if len(re.findall(r"<graph[\s>/]", text)) != len(graphs) or not graphs:
        raise InputError(f"{file.name} has a graph inside a vertex, or no graph of GraphML 1.0")
    for name, graph in numbered(file.name, graphs):
        yield from_parsed(name, graph)


def read_gexf(file: Text) -> Iterator[Given]:
    import networkx

    with parsing(file, "GEXF"):
        graph = networkx.read_gexf(io.BytesIO(_xml(file).encode()))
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
    yield from_matrix(file.name, matrix, range(1, n + 1))


def _dot_pairs(graph: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """From a graph as pydot holds it. An end may be a subgraph, which stands for its vertices."""

    def vertices(end: Any) -> list[str]:
        if not isinstance(end, str):
            return [vertex for pair in _dot_pairs(end) for vertex in pair]
        quoted = re.match(r'"((?:[^"\\]|\\.)*)"', end)
        return [quoted[1].replace('\\"', '"') if quoted else end.partition(":")[0]]  # less a port

    for name in graph["nodes"]:
        if name.lower() not in ("node", "edge", "graph"):  # these set defaults
            yield from itertools.product(vertices(name), repeat=2)
    for tail, head in graph["edges"]:
        yield from itertools.product(vertices(tail), vertices(head))
    ends = [end for edge in graph["edges"] for end in edge if not isinstance(end, str)]
    for subgraph in itertools.chain(ends, *graph["subgraphs"].values()):
        yield from _dot_pairs(subgraph)


def read_dot(file: Text) -> Iterator[Given]:
    with parsing(file, "DOT", limits.DOT_CHARACTERS):
        from pydot.dot_parser import GraphParser

        graphs = list(GraphParser.parser.parse_string(file.content, parse_all=True))
    for name, graph in numbered(file.name, graphs):
        yield labelled_graph(
            name, _dot_pairs(graph.obj_dict), graph.get_type().lower() == "digraph"
        )


def read_pajek(file: Text) -> Iterator[Given]:
    """NetworkX's reader drops *Edgeslist, and takes *Edges after an empty *Arcs for arcs."""
    section, n = "", 0
    labels: dict[int, str] = {}
    pairs: dict[str, list[tuple[int, int]]] = {"*edges": [], "*arcs": []}
    for number, line in file.lines():
        place = f"{file.name}, line {number}"
        with parsing(file, "Pajek", limits.FILE_BYTES) if '"' in line else contextlib.nullcontext():
            words = shlex.split(line) if '"' in line else line.split()
        if line[0] == "*":
            section = words[0].lower()
            if section == "*vertices" and not n and len(words) > 1:
                n = require_vertices(place, rows.whole(place, words[1]))
            elif section.removesuffix("list") not in (*pairs, "*network"):
                raise file.fault(number, f"{brief(words[0])} is not read here")
            continue
        width = 1 if section == "*vertices" else len(words) if section.endswith("list") else 2
        vertices = [rows.whole(place, word) - 1 for word in words[:width]]
        if len(vertices) < width or not 0 <= min(vertices) <= max(vertices) < n:
            raise file.fault(number, f"expected vertices from 1 to {n}, as *Vertices has it")
        if section == "*vertices":
            labels[vertices[0]] = words[:2][-1]
        elif section != "*network":
            pairs[section.removesuffix("list")] += ((vertices[0], v) for v in vertices[1:])
    if section in ("*vertices", "*network"):
        raise InputError(f"{file.name} has no *Edges and no *Arcs; is it cut short?")
    edges, arcs = pairs["*edges"], pairs["*arcs"]
    if arcs:
        edges += [(b, a) for a, b in edges] + arcs
    if len(set(labels.values())) < n:
        yield Given(network(file.name, range(1, n + 1), np.array(edges), bool(arcs)))
    else:
        ends = [(v, v) for v in range(n)] + edges
        yield labelled_graph(file.name, ((labels[a], labels[b]) for a, b in ends), bool(arcs))
