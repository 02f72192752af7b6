"""A cycle through nearly every vertex of a graph that need not have one through all.

Discard what no long cycle can reach, cover as much as can be of the rest by cycles (see `covers`),
then join the cycles, giving up vertices where nothing else will join them.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse.csgraph import connected_components, dijkstra

from hamtour import tuning
from hamtour.graphs import sparse
from hamtour.graphs.merging import forced_moves, links_of
from hamtour.model.graph import Array, Graph, Move
from hamtour.model.problem import Problem
from hamtour.solver.covers import Cover, Limits
from hamtour.solver.slices import finish


@dataclass(frozen=True)
class Core:
    """The part of a board worth searching."""

    cells: Array  # booleans
    side: Array  # booleans: the colour of each cell, by parity of distance
    alternating: bool  # whether every move changes side
    excess: int  # how many more cells have side True; 0 unless `alternating`
    bound: int  # no tour has more cells than this


def _peeled(graph: Graph) -> Array:
    """The vertices that remain when those with fewer than two moves are taken, over and over."""
    degrees, alive = graph.degrees, graph.degrees >= 2
    doomed = np.flatnonzero(~alive).tolist()
    for v in doomed:
        for w in graph.heads[graph.indptr[v] : graph.indptr[v + 1]].tolist():
            degrees[w] -= 1
            if alive[w] and degrees[w] < 2:
                alive[w] = False
                doomed.append(w)
    return alive


def core(problem: Problem, kept: list[int]) -> Core | None:
    """The component with the most room for a tour through `kept`; None if there is none."""
    graph = problem.graph
    alive = np.ones(graph.n, dtype=bool) if problem.path else _peeled(graph)
    if not alive.any() or not alive[kept].all():
        return None
    graph = graph.keeping(alive[graph.tails] & alive[graph.heads])
    matrix = sparse.matrix(graph)
    count, labels = connected_components(matrix, directed=False)
    if len(set(labels[kept])) > 1:
        return None
    roots = np.unique(labels, return_index=True)[1]
    side = dijkstra(matrix, indices=roots, unweighted=True, min_only=True) % 2 == 1
    sizes = np.bincount(labels[alive], minlength=count)
    excess = 2 * np.bincount(labels[alive & side], minlength=count) - sizes
    odd = labels[graph.tails[side[graph.tails] == side[graph.heads]]]
    excess[odd] = 0
    room = sizes - np.maximum(np.abs(excess) - problem.colour_slack, 0)
    best = labels[kept[0]] if kept else room.argmax()
    return Core(labels == best, side, best not in odd, int(excess[best]), int(room[best]))


def _first_links(graph: Graph, part: Core, forced: list[Move], left_out: Array) -> Array:
    """The forced moves, and as many more between the colours as a maximum flow can add."""
    side, is_cell = np.resize(part.side, graph.n), np.arange(graph.n) < len(part.side)
    needs = 2 * is_cell - np.bincount(np.array(forced, int).ravel(), minlength=graph.n) * is_cell
    needs[left_out] = 0
    free = graph.without(forced)
    moves = sparse.most_arcs(free.keeping(side[free.tails] & ~side[free.heads]), needs)
    links = links_of(graph.n, np.vstack([moves, *forced]), directed=False)
    links[2 * left_out] = links[2 * left_out + 1] = left_out
    return links


def _rim(graph: Graph, part: Core, kept: list[int], seed: int) -> Array:
    """The cells of the commoner colour. First those with the fewest moves, as least missed."""
    common = np.setdiff1d(np.flatnonzero(part.cells & (part.side == (part.excess > 0))), kept)
    if seed:
        common = np.random.default_rng(seed).permutation(common)
    return common[np.argsort(graph.degrees[common], kind="stable")]


def _cycles(cover: Cover, kept: list[int]) -> Iterator[Array]:
    """In each round, the longest cycle through the kept vertices, if there is one.

    First the vertices that are out are drawn in, where that loses none. Then each round shakes the
    short cycles. After a few rounds that may cost vertices, though never as many as the cycle has.
    """
    effort, is_kept = tuning.REPAIR_EFFORT, ~cover.arrays.is_optional
    cycles, everyone = cover.joined(), np.arange(cover.graph.n, dtype=np.int32)
    yield from [cycle for cycle in cycles if is_kept[cycle].sum() == len(kept)][-1:]
    out = everyone[(cover.arrays.links[::2] == everyone) & (cover.graph.degrees > 1)]
    for v in out[:, None]:
        cover.shake(v, Limits(20 + effort // 8 // len(out), loss=-1))
    for turn in range(tuning.REPAIR_ROUNDS):
        cycles = cover.joined()
        yield from [cycle for cycle in cycles if is_kept[cycle].sum() == len(kept)][-1:]
        if len(cycles) < 2:
            return
        for cycle in cycles[:-1]:
            worth = len(cycles[-1]) if is_kept[cycle].any() else len(cycle)
            loss = min(worth - 1, 2 ** (turn // tuning.REPAIR_FREE_ROUNDS) // 2)
            size = min(tuning.COVERS_NEAR * (turn + 1), effort // len(cycles) + 30 * worth)
            cover.shake(cycle, Limits(size, size // 4 if loss else size, loss))


def long_cycles(
    problem: Problem, kept: list[int], seed: int, most: int
) -> Iterator[tuple[Array, bool]]:
    """Ever longer cycles of `problem.circuit` through `kept` and the forced moves, each with
    whether a simple bound shows that none is longer, given that no tour has over `most` cells.

    Clues, regions and symmetry are ignored.
    """
    graph, part = problem.circuit.graph, core(problem, kept)
    forced = forced_moves(graph, problem.circuit.forced)
    if part is None or graph.directed or forced is None:
        return
    most = min(most, part.bound)
    if problem.path:
        kept, most = [*kept, problem.n], most + 1  # with the hub
    elif part.alternating:
        most -= most % 2
    is_optional = ~np.isin(np.arange(graph.n), kept)
    is_outside = is_optional & ~np.resize(part.cells, graph.n)
    graph = graph.keeping(~(is_outside[graph.tails] | is_outside[graph.heads]))
    outside, record, spent = np.flatnonzero(is_outside), 0, 0
    for attempt in range(tuning.REPAIR_ATTEMPTS):
        surplus = 0 if attempt % 3 == 2 else max(0, abs(part.excess) - problem.colour_slack)
        left_out = np.append(_rim(graph, part, kept, seed + attempt)[:surplus], outside)
        cover = Cover(graph, forced, is_optional, seed + attempt, tuning.REPAIR_INTERPRETED - spent)
        cover.arrays.links[:] = _first_links(graph, part, forced, left_out)
        if finish(cover.complete(tuning.REPAIR_EFFORT)):
            for cycle in _cycles(cover, kept):
                if len(cycle) > record:
                    record = len(cycle)
                    yield cycle, record >= most
                if record >= most:
                    return
        spent += cover.work + 10 * graph.arcs
        if spent > 4 * tuning.REPAIR_EFFORT and (record or attempt > 1):
            return
