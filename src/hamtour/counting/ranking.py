"""Number the cycles of a multigraph from 0, and fetch any of them by its number.

A uniform number then gives a uniform cycle, exactly, in integers of any size.
"""

from __future__ import annotations

import bisect
import functools
import itertools
import shutil
import tempfile
from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

import numpy as np

from hamtour.counting import kernels
from hamtour.counting.counter import Part
from hamtour.counting.frontier import Layer
from hamtour.counting.steps import unfold
from hamtour.counting.subsets import Sum
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array

MOST_REMEMBERED = 200_000
MOST_STORED = 2**25  # edges
SHARE_IN_MEMORY = 0.25  # of the memory allowed; further layers go to disk
ALWAYS_IN_MEMORY = 2**20  # bytes


class Ranking(NamedTuple):
    total: int
    cycles: Callable[[Sequence[int]], Array]  # from numbers to rows of edges


def _on_disk(layer: Layer) -> Layer:
    """The layer in files that have no name, so that they vanish however the process ends."""
    parts = []
    for part in layer:
        if shutil.disk_usage(tempfile.gettempdir()).free < 2 * part.nbytes:
            why = "the layers of the count fit neither in memory nor in the temporary folder"
            raise Stopped(why, "memory")
        with tempfile.TemporaryFile() as file:
            part.tofile(file)
            parts.append(np.asarray(np.memmap(file, part.dtype, "r", shape=part.shape)))
    return Layer(*parts)


def by_frontier(part: Part) -> Ranking:
    """Keep every layer, and walk back: a state's numbers are shared out among its parents."""
    plan = unfold(part.graph, part.best_order.order)
    sweep = part.counter.sweep(plan)
    layers, spare = [sweep.first()], SHARE_IN_MEMORY * sweep.room
    for layer in sweep.layers():
        kept = layer.nbytes <= max(spare, ALWAYS_IN_MEMORY)
        layers.append(layer if kept else _on_disk(layer))
        spare -= layer.nbytes if kept else 0
    last = layers[-1]
    finals = [(code, entry) for code, entry in zip(last.codes, last.spans[:, 0], strict=True)]
    bounds = [0, *itertools.accumulate(last.count(entry) for _, entry in finals)]

    @functools.lru_cache(MOST_REMEMBERED)
    def parents(index: int, code: int, entry: int) -> tuple[list[int], list[tuple[int, int, int]]]:
        layer, rank = layers[index], int(layers[index + 1].ranks[entry])
        found = kernels.parents(code, rank, sweep.tables(index), layer, sweep.links)
        return [0, *itertools.accumulate(layer.count(entry) for *_, entry in found)], found

    def cycle(number: int) -> list[int]:
        at = bisect.bisect(bounds, number) - 1
        number -= bounds[at]
        code, entry = finals[at]
        edges: list[int] = []
        for index in reversed(range(len(plan.steps))):
            shares, found = parents(index, code, entry)
            at = bisect.bisect(shares, number) - 1
            number -= shares[at]
            choice, code, entry = found[at]
            edges += plan.edges[index][choice]
        return edges

    return Ranking(bounds[-1], lambda numbers: np.array([*map(cycle, numbers)]))


def by_subsets(part: Part) -> Ranking:
    """Build a cycle an edge at a time, counting the ways to finish after each possible edge."""
    graph, whole = part.graph, cast(Sum, part.terms)
    n, base = len(whole.matrix), graph if graph.arcs is None else graph.arcs
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for edge, (a, b) in enumerate(graph.edges.tolist()):
        if graph.arcs is None:
            leaving[a].append((edge, b))
            leaving[b].append((edge, a))
        elif a % 3 == 2:
            leaving[a // 3].append((edge, b // 3))
    inner = [] if base is graph else np.flatnonzero(graph.edges[:, 0] % 3 != 2).tolist()

    def homes(v: int, first: int) -> list[int]:
        """The edges from v to the root. An undirected cycle leaves by the lower of its two."""
        return [e for e, head in leaving[v] if head == 0 and (base is not graph or e > first)]

    @functools.lru_cache(MOST_REMEMBERED)
    def ways(here: int, left: frozenset[int], first: int) -> int:
        """The paths from `here`, through all that is `left`, to the root."""
        if not left:
            return len(homes(here, first))
        matrix = whole.matrix[np.ix_([here, *left], [0, *left])]
        matrix[:, 0] = [0, *(len(homes(v, first)) for v in left)]
        terms = Sum(matrix, symmetric=len(matrix) > 16)
        return sum(terms.terms(terms.tasks(), part.counter.settings.jobs))

    def cycle(number: int) -> list[int]:
        edges: list[int] = []
        here, left = 0, rest
        while left:
            for edge, v in leaving[here]:
                share = ways(v, left - {v}, edges[0] if edges else edge) if v in left else 0
                if number < share:
                    edges, here, left = [*edges, edge], v, left - {v}
                    break
                number -= share
        return [*inner, *edges, homes(here, edges[0])[number]]

    rest = frozenset(range(1, n))
    total = sum(ways(v, rest - {v}, edge) for edge, v in leaving[0])
    return Ranking(total, lambda numbers: np.array([*map(cycle, numbers)]))


def by_backtracking(part: Part) -> Ranking:
    """A cycle's number is its place in the search, which is run again if they are too many."""
    graph, total = part.graph, part.by_backtracking()

    def cycles(numbers: Sequence[int] | Array) -> Array:
        search, wanted = graph.search(), np.array(numbers)
        rows = np.empty((len(wanted), graph.n), np.int32)
        while wanted.max(initial=-1) >= 0:
            found = search.list_some(1 + 2**18 // graph.n)
            here = (wanted >= 0) & (wanted < len(found))
            rows[here] = found[wanted[here]]
            wanted -= len(found)
        return rows

    if total * graph.n > MOST_STORED:
        return Ranking(total, cycles)
    stored = cycles(np.arange(total))
    return Ranking(total, lambda numbers: stored[np.array(numbers)])
