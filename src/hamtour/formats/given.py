"""What a file says: a space made from its labels and edges, with any weights and constraints."""

from __future__ import annotations

import contextlib
import warnings
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np

from hamtour.formats.numerals import no_number, numbers
from hamtour.formats.phrases import brief
from hamtour.formats.readings import way
from hamtour.formats.rows import Text
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Complete, Graph, Network, Reading
from hamtour.model.metric import Metric

Item = TypeVar("Item")
Columns = Mapping[Any, Sequence[Any]]  # each attribute of the edges, with "" where one lacks it


class Weighed(NamedTuple):
    """Pairs of vertices, and the values that a source gives them, times 10^places."""

    moves: Array = np.zeros((0, 2), dtype=np.int64)
    values: Sequence[Any] | Array = ()
    places: int = 0
    metric: Metric | None = None  # a rule, in place of all the above


@dataclass(frozen=True)
class Given:
    space: Board | Network
    constraints: Mapping[str, Any] = field(default_factory=dict)  # their values, by their keys
    weights: Mapping[str, Weighed] = field(default_factory=dict)  # for each cost that was asked for
    warnings: tuple[str, ...] = ()  # held back until this reading of the file has been chosen
    metric: str | None = None  # how far apart its points are
    is_counted: bool = False  # whether the first row of an edge list was taken for counts

    @property
    def graph(self) -> Graph:
        return cast(Network, self.space).graph

    @property
    def labels(self) -> Sequence[Hashable]:
        return cast(Network, self.space).labels

    def warning(self, *causes: str) -> Given:
        more = (f"{self.space.name}: {cause}" for cause in causes)
        return replace(self, warnings=(*self.warnings, *more))


def warn(message: str) -> None:
    warnings.warn(message, stacklevel=2)


def noted(given: Given, format: str | None) -> Given:
    """Accept a reading: give its warnings, and note on its space what a file was read as."""
    for message in given.warnings:
        warn(message)
    if format is None:
        return given
    space = given.space
    read = Reading(format=format, vertices=space.n, edges=None, directed=False, metric=given.metric)
    if isinstance(space, Board):
        return replace(given, space=replace(space, read=read))
    read["directed"] = directed = space.graph.directed
    read["edges"] = space.graph.arcs // (1 if directed else 2)
    return replace(given, space=Network(space.graph, space.labels, space.name, read, space.points))


def numbered(file: Text, graphs: Sequence[Item]) -> Iterator[tuple[Text, Item]]:
    """Each graph of a file, under a name that has its number if there are several."""
    for number, each in enumerate(graphs, 1):
        yield replace(file, name=f"{file.name}, graph {number}") if graphs[1:2] else file, each


def require_vertices(place: str, n: int) -> int:
    """Refuse a number of vertices before any memory is set aside for them."""
    if n < 1:
        raise InputError(f"{place}: the graph has no vertices")
    if n > limits.GRAPH_VERTICES:
        limit = f"the limit is {limits.GRAPH_VERTICES:,}"
        raise InputError(f"{place}: {limits.amount(n)} vertices, and {limit}")
    return n


def require_edges(place: str, m: int) -> None:
    if m > limits.GRAPH_ARCS // 2:
        raise InputError(f"{place}: more edges than the limit of {limits.GRAPH_ARCS // 2:,}")


def require_positions(place: str, count: int) -> None:
    if count > limits.PICTURE_CELLS:
        raise InputError(f"{place}: more positions than the limit of {limits.PICTURE_CELLS:,}")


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


def with_costs(file: Text, space: Network, columns: Columns | Weighed, ends: Any = ()) -> Given:
    """The graph, with each cost that is asked for: a column for these edges, or the one weight."""
    named: Mapping[Any, Any] = {"weight": columns} if isinstance(columns, Weighed) else columns
    folded, weights = {str(key).strip().lower(): named[key] for key in named}, {}
    for name in file.asked.costs:
        found = named.get(name, folded.get(name.strip().lower()))
        if found is None:
            has = f"its edges have {', '.join(map(str, named))}" if named else "it has no weights"
            raise InputError(f"{file.name} has no cost {brief(name)}: {brief(has, 80)}")
        is_ready = isinstance(found, Weighed)
        weights[name] = found if is_ready else _weighed(file, space, name, ends, found)
    given = Given(space, weights=weights)
    is_unused = "weight" in folded and not weights
    return given.warning("edge weights are ignored") if is_unused else given


def _weighed(file: Text, space: Network, name: str, ends: Array, values: Sequence[Any]) -> Weighed:
    """Each edge must have a number, and only one. Loops need none."""
    spelled = numbers({value.strip() for value in values if isinstance(value, str)})
    found: dict[tuple[int, int], Any] = {}
    pairs = ends if space.graph.directed else np.sort(ends)
    for (u, v), word in zip(pairs.tolist(), values, strict=True):
        if u == v:
            continue
        value = spelled.get(word.strip(), word) if isinstance(word, str) else word
        other = found.setdefault((u, v), value)
        if isinstance(value, str) or (other is not value and other != value):
            what = f"the {brief(name)} of {brief(space.labels[u])}:{brief(space.labels[v])}"
            if isinstance(value, str):
                raise file.fault(f"{what} {no_number(value)}")
            raise file.fault(f"{what} is both {other} and {value}", 0, [way("a digraph", "arcs")])
    return Weighed(np.array(list(found), dtype=np.int64).reshape(-1, 2), list(found.values()))


def graph(
    file: Text, labels: Sequence[Hashable], ends: Array, directed: bool, columns: Columns
) -> Given:
    return with_costs(file, network(file.name, labels, ends, directed), columns, ends)


@contextlib.contextmanager
def parsing(file: Text, format: str, most: int = limits.PARSED_CHARACTERS) -> Iterator[None]:
    """Libraries raise errors of many types on a damaged file. Each becomes one line of ours."""
    if len(file.content) > most:
        raise InputError(f"{file.name} is longer than the limit for {format}, {most:,} characters")
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (InputError, MemoryError):
        raise
    except Exception as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise InputError(f"{file.name} is not whole {format}: {brief(cause, 120)}") from None
