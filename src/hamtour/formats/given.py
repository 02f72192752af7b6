"""What a file says: a space, and any constraints that come with it."""

from __future__ import annotations

import warnings
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Graph, Move, Network, Reading


@dataclass(frozen=True)
class Given:
    space: Board | Network
    start: int | None = None
    clues: tuple[tuple[int, int], ...] = ()
    require: tuple[Move, ...] = ()


def noted(given: Given, format: str) -> Given:
    """The same, with a note on its space of what the file was read as."""
    space = given.space
    read = Reading(format=format, vertices=space.n, edges=None, directed=False)
    if isinstance(space, Board):
        return replace(given, space=replace(space, read=read))
    graph = space.graph
    read["edges"] = graph.arcs if graph.directed else graph.arcs // 2
    read["directed"] = graph.directed
    return Given(Network(graph, space.labels, space.name, read), require=given.require)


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


def warn_of_weights(name: str) -> None:
    warn(f"{name}: edge weights are ignored")
