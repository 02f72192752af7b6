"""What a file says: a space, and any constraints that come with it."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

from hamtour.formats.phrases import brief
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Graph, Network, Reading

Item = TypeVar("Item")
IGNORED = "edge weights are ignored"
_MEANINGS = {
    "edges": "a list of edges",
    "adjacency": "lists of neighbours",
    "matrix": "an adjacency matrix",
    "metis": "METIS's lists of neighbours",
    "picture": "a board",
}


class Weighed(NamedTuple):
    """Pairs of vertices, and the values that a source gives them, times 10^places."""

    moves: Array
    values: Sequence[Any] | Array
    places: int = 0
    are_arcs: bool = False  # the two directions differ, as they may in a matrix

    def fitted(self, space: Network) -> Network:
        """The graph, as a digraph if its weights make it one."""
        if not self.are_arcs or space.graph.directed:
            return space
        graph = replace(space.graph, directed=True)
        read = space.read and Reading(**space.read | {"edges": graph.arcs, "directed": True})
        return replace(space, graph=graph, read=read)


# Gives the weights that have some name, or raises InputError. It is called only if they are wanted.
Weigher: TypeAlias = Callable[[str], Weighed]


@dataclass(frozen=True)
class Given:
    space: Board | Network
    constraints: Mapping[str, Any] = field(default_factory=dict)  # their values, by their keys
    warnings: tuple[str, ...] = ()  # held back until this reading of the file has been chosen
    weights: Weigher | None = None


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


def warned(given: Given) -> Given:
    """Give the warnings, but for that about weights: those may yet be asked for."""
    for message in given.warnings:
        if not message.endswith(IGNORED):
            warn(message)
    return replace(given, warnings=tuple(each for each in given.warnings if each.endswith(IGNORED)))


def noted(given: Given, format: str) -> Given:
    """Accept a reading: give its warnings, and note on its space what the file was read as."""
    given = warned(given)
    space = given.space
    read = Reading(format=format, vertices=space.n, edges=None, directed=False)
    if isinstance(space, Board):
        return replace(given, space=replace(space, read=read))
    graph = space.graph
    read["edges"] = graph.arcs if graph.directed else graph.arcs // 2
    read["directed"] = graph.directed
    return replace(given, space=replace(space, read=read))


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


def complete(name: str, labels: Sequence[Hashable], directed: bool = False) -> Network:
    n = require_vertices(name, len(labels))
    if n > limits.POINTS:
        raise InputError(f"{name}: {n:,} points, and the limit is {limits.POINTS:,}")
    heads = np.nonzero(~np.eye(n, dtype=bool))[1].astype(np.int32)
    return Network(
        Graph(n, np.arange(n + 1, dtype=np.int64) * (n - 1), heads, directed), labels, name
    )


def only_weight(source: str, weighed: Callable[[], Weighed]) -> Weigher:
    """For a source whose numbers have no name."""

    def weigher(name: str) -> Weighed:
        if name.strip().lower() != "weight":
            raise InputError(f"{source} has no cost {brief(name)}; its numbers are called weight")
        return weighed()

    return weigher


def by_attributes(
    space: Network | Board, edges: Callable[[], Iterable[tuple[Any, Any, Any]]]
) -> Weigher:
    """For edges that each have two labels, and a dict of attributes or else a weight."""

    def weigher(name: str) -> Weighed:
        table = [(a, b, x if isinstance(x, Mapping) else {"weight": x}) for a, b, x in edges()]
        names = dict.fromkeys(key for *_, attributes in table for key in attributes)
        alike = [key for key in names if str(key).strip().lower() == name.strip().lower()]
        if not alike:
            has = (
                f"its edges have {brief(', '.join(map(str, names)))}"
                if names
                else "it has no weights"
            )
            advice = "" if names else "; if its rows are points, say --input-format points"
            raise InputError(f"{space.name} has no cost {brief(name)}: {has}{advice}")
        key, labels = name if name in names else alike[0], space.labelled(np.arange(space.n))
        vertex = {str(label): v for v, label in enumerate(labels)} | dict(
            zip(labels, range(space.n), strict=True)
        )
        ends = [
            vertex[x] if x in vertex else vertex[int(float(x))] for a, b, _ in table for x in (a, b)
        ]
        return Weighed(
            np.array(ends, dtype=np.int64).reshape(-1, 2), [x.get(key) for *_, x in table]
        )

    return weigher


def warn(message: str) -> None:
    warnings.warn(message, stacklevel=2)


def weights_ignored(name: str, weighted: bool) -> tuple[str, ...]:
    return (f"{name}: {IGNORED}",) if weighted else ()
