"""What a file says: a space, and any constraints that come with it."""

from __future__ import annotations

import warnings
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import numpy as np

from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Graph, Network, Reading

Item = TypeVar("Item")
_MEANINGS = {
    "edges": "a list of edges",
    "adjacency": "lists of neighbours",
    "matrix": "an adjacency matrix",
    "metis": "METIS's lists of neighbours",
    "picture": "a board",
}


@dataclass(frozen=True)
class Given:
    space: Board | Network
    constraints: Mapping[str, Any] = field(default_factory=dict)  # their values, by their keys
    warnings: tuple[str, ...] = ()  # held back until this reading of the file has been chosen


class TwoReadings(InputError):
    """Something can be read in two ways. `readings` has the meaning under each input format."""

    def __init__(self, what: str, readings: Mapping[str, str] | None = None) -> None:
        ways = [f"{meaning} (--input-format {name})" for name, meaning in (readings or {}).items()]
        super().__init__(f"{what} may be {' or '.join(ways)}" if ways else what)


def _same(one: Given, other: Given) -> bool:
    a, b = one.space, other.space
    if not isinstance(a, Network) or not isinstance(b, Network):
        return False
    return list(a.labels) == list(b.labels) and np.array_equal(a.graph.edges, b.graph.edges)


def only_reading(name: str, readings: Mapping[str, list[Given]]) -> tuple[str, list[Given]]:
    """The first format and what it reads, provided that the others read the same."""
    format, first = next(iter(readings.items()))
    for other in readings.values():
        if len(other) != len(first) or not (other is first or all(map(_same, first, other))):
            raise TwoReadings(name, {format: _MEANINGS[format] for format in readings})
    return format, first


def numbered(name: str, graphs: Sequence[Item]) -> Iterator[tuple[str, Item]]:
    """Each graph of a file with its name, which has a number if there are several."""
    for number, graph in enumerate(graphs, 1):
        yield f"{name}, graph {number}" if len(graphs) > 1 else name, graph


def noted(given: Given, format: str) -> Given:
    """Accept a reading: give its warnings, and note on its space what the file was read as."""
    for message in given.warnings:
        warn(message)
    space = given.space
    read = Reading(format=format, vertices=space.n, edges=None, directed=False)
    if isinstance(space, Board):
        return Given(replace(space, read=read), given.constraints)
    graph = space.graph
    read["edges"] = graph.arcs if graph.directed else graph.arcs // 2
    read["directed"] = graph.directed
    return Given(Network(graph, space.labels, space.name, read), given.constraints)


def require_vertices(place: str, n: int) -> int:
    """Refuse a number of vertices before any memory is set aside for them."""
    if n < 1:
        raise InputError(f"{place}: the graph has no vertices")
    if n > limits.GRAPH_VERTICES:
        raise InputError(
            f"{place}: {limits.amount(n)} vertices, and the limit is {limits.GRAPH_VERTICES:,}"
        )
    return n


def require_edges(place: str, m: int) -> None:
    if m > limits.GRAPH_ARCS // 2:
        raise InputError(f"{place}: more edges than the limit of {limits.GRAPH_ARCS // 2:,}")


def require_positions(name: str, count: int) -> None:
    if count > limits.PICTURE_CELLS:
        raise InputError(
            f"{name}: the picture has more positions than the limit of {limits.PICTURE_CELLS:,}"
        )


def network(name: str, labels: Sequence[Hashable], edges: Array, directed: bool = False) -> Network:
    """A graph from its edges, which are pairs of vertices numbered from 0."""
    require_vertices(name, len(labels))
    require_edges(name, len(edges))
    return Network(Graph.from_edges(len(labels), edges, directed), labels, name)


def warn(message: str) -> None:
    warnings.warn(message, stacklevel=2)


def weights_ignored(name: str, weighted: bool) -> tuple[str, ...]:
    return (f"{name}: edge weights are ignored",) if weighted else ()
