"""What a file says: a space, and any constraints that come with it."""

from __future__ import annotations

import contextlib
import warnings
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

from hamtour.formats.numerals import no_number, numbers
from hamtour.formats.phrases import brief
from hamtour.formats.readings import Asked, Doubt, TwoLayouts, TwoReadings, Way, way
from hamtour.formats.rows import Text
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Complete, Graph, Network, Reading
from hamtour.model.metric import Metric

Item = TypeVar("Item")
IGNORED = "edge weights are ignored"
_MEANINGS = {
    "edges": "a list of edges",
    "adjacency": "lists of neighbours",
    "matrix": "an adjacency matrix",
    "metis": "METIS's lists of neighbours",
    "points": "points",
    "picture": "a board",
}


class Weighed(NamedTuple):
    """Pairs of vertices, and the values that a source gives them, times 10^places."""

    moves: Array = np.zeros((0, 2), dtype=np.int64)
    values: Sequence[Any] | Array = ()
    places: int = 0
    are_arcs: bool = False  # the two directions differ, as they may in a matrix
    metric: Metric | None = None  # a rule, in place of all the above

    def fitted(self, space: Network) -> Network:
        """The graph, as a digraph if its weights make it one."""
        if not self.are_arcs or space.graph.directed:
            return space
        graph = replace(space.graph, directed=True)
        read = space.read and space.read | {"edges": graph.arcs, "directed": True}
        return replace(space, graph=graph, read=read)


# Gives the weights that have some name, or raises InputError. It is called only if they are wanted.
Weigher: TypeAlias = Callable[[str], Weighed]


@dataclass(frozen=True)
class Given:
    space: Board | Network
    constraints: Mapping[str, Any] = field(default_factory=dict)  # their values, by their keys
    warnings: tuple[str, ...] = ()  # held back until this reading of the file has been chosen
    weights: Weigher | None = None
    metric: str | None = None  # how far apart its points are
    is_counted: bool = False  # whether the first row of an edge list was taken for counts


def _same(one: Given, other: Given) -> bool:
    a, b = one.space, other.space
    if not isinstance(a, Network) or not isinstance(b, Network):
        return False
    return list(a.labels) == list(b.labels) and np.array_equal(a.graph.edges, b.graph.edges)


def only_reading(
    name: str, readings: Mapping[str, list[Given] | TwoReadings]
) -> tuple[str, list[Given]]:
    """The first format and what it reads, provided that the others read the same."""
    format, first = next(iter(readings.items()))
    if isinstance(first, TwoReadings) and len(readings) == 1:
        raise first
    if isinstance(first, list) and all(
        isinstance(other, list) and len(other) == len(first) and all(map(_same, first, other))
        for other in list(readings.values())[1:]
    ):
        return format, first
    ways: list[Way] = []
    for format, reading in readings.items():
        named = way(_MEANINGS[format], format=format)
        if isinstance(reading, TwoReadings):
            ways += [Way(each.meaning, {**named.said, **each.said}) for each in reading.ways]
        elif format == "edges" and reading[0].is_counted:
            ways.append(way("edges after their counts", format="counted"))
        else:
            ways.append(named)
    raise TwoLayouts(f"{name} fits {len(readings)} layouts", ways)


def weighed(given: Given, asked: Asked) -> Given:
    """The same, once it is known to have the costs that are asked for. They are read only once."""
    if not asked.costs or (isinstance(given.space, Board) and "weight" not in asked.costs):
        return given
    weigher = cache(given.weights or by_attributes(given.space, list))
    for cost in asked.costs:
        weigher(cost)
    return replace(given, weights=weigher)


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
    read["metric"] = given.metric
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
    return Network(Complete(Graph.from_edges(n, [], directed)), labels, name)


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
            has = f"its edges have {brief(', '.join(map(str, names)))}"
            raise InputError(
                f"{space.name} has no cost {brief(name)}: {has if names else 'it has no weights'}"
            )
        key, labels = name if name in names else alike[0], space.labelled(np.arange(space.n))
        vertex: dict[Any, int] = {str(label): v for v, label in enumerate(labels)}
        vertex |= {label: v for v, label in enumerate(labels)}
        spelled = numbers({x[key].strip() for *_, x in table if isinstance(x.get(key), str)})
        is_directed = isinstance(space, Network) and space.graph.directed
        found: dict[tuple[int, ...], Any] = {}
        for a, b, attributes in table:
            u, v = (vertex[x] if x in vertex else vertex[int(float(x))] for x in (a, b))
            if u == v:
                continue
            move, value = (u, v) if is_directed or u < v else (v, u), attributes.get(key, "")
            value = spelled.get(value.strip(), value) if isinstance(value, str) else value
            other = found.setdefault(move, value)
            if isinstance(value, str) or (other is not value and other != value):
                ends = ":".join(brief(labels[end]) for end in move)
                what = f"{space.name}: the {brief(name)} of {ends}"
                if isinstance(value, str):
                    raise InputError(f"{what} {no_number(value)}")
                ways = [way("a digraph", format="arcs")]
                raise Doubt(f"{what} is both {other} and {value}", ways)
        return Weighed(np.array(list(found), dtype=np.int64).reshape(-1, 2), list(found.values()))

    return weigher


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


def warn(message: str) -> None:
    warnings.warn(message, stacklevel=2)


def weights_ignored(name: str, weighted: bool) -> tuple[str, ...]:
    return (f"{name}: {IGNORED}",) if weighted else ()
