"""A cycle through nearly every vertex of a graph that need not have one through all.

Discard what no long cycle can reach, cover the rest by cycles with a maximum flow and local repairs
(see `patchwork`), then join the cycles, giving up vertices where nothing else will join them.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra, maximum_flow

from hamtour import tuning
from hamtour.constructive.patchwork import Patchwork
from hamtour.graphs import sparse
from hamtour.graphs.merging import forced_moves
from hamtour.model.graph import Array, Graph
from hamtour.model.problem import Circuit, Problem

ANY = 10**9  # in place of a limit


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


def _matched(edges: Array, side: Array, room: Array) -> Array:
    """As many edges between the sides as can be had with at most room[v] at each v."""
    n = len(side)
    edges = edges[side[edges[:, 0]] != side[edges[:, 1]]]
    edges = np.where(side[edges[:, :1]], edges, edges[:, ::-1])
    everyone = np.arange(n)
    tails = np.concatenate([edges[:, 0], np.where(side, n, everyone)]).astype(np.int32)
    heads = np.concatenate([edges[:, 1], np.where(side, everyone, n + 1)]).astype(np.int32)
    capacities = np.concatenate([np.ones(len(edges)), room]).astype(np.int32)
    flow = maximum_flow(csr_array((capacities, (tails, heads)), (n + 2, n + 2)), n, n + 1).flow
    made = flow[:n, :n].tocoo()
    return np.column_stack([made.row, made.col])[made.data > 0]


def _toll(searches: int) -> int:
    """How many steps a search goes to save a vertex: as far as the effort allows in the plane."""
    return max(2, round(math.sqrt(tuning.REPAIR_EFFORT / max(searches, 1) / 30)))


def _cover(work: Patchwork) -> bool:
    """Leave no vertex short, and bring in those that are out where that loses nothing."""
    toll = _toll(len(work.short) // 2)
    for _ in range(tuning.REPAIR_ROUNDS):
        for v in sorted(work.short):
            if v in work.short and not work.mend(v, toll, ANY) and v in work.short:
                work.unravel(v)
    while work.short:
        if not any(work.unravel(v) for v in sorted(work.short) if v in work.short):
            return False
    out = [v for v, near in enumerate(work.near) if len(near) > 1 and not work.mates[v]]
    limit = max(20, tuning.REPAIR_EFFORT // 4 // max(len(out), 1))
    for v in out:
        tries, states, loss = (tuning.REPAIR_ROUNDS, ANY, ANY) if v in work.kept else (1, limit, -1)
        for _ in range(tries):
            if not work.mates[v]:
                work.force(v, work.chance.choice(work.near[v]), toll, states, loss)
    return all(work.mates[v] for v in work.kept)


def _joined(work: Patchwork, graph: Graph) -> list[int]:
    """The longest cycle through the kept vertices that is seen while joining them all."""
    best: list[int] = []
    allowed, stale = work.work + 3 * tuning.REPAIR_EFFORT, 0
    for turn in range(tuning.REPAIR_ROUNDS):
        cycles = work.merged(graph)
        whole = next((cycle for cycle in cycles if work.kept <= set(cycle)), [])
        best, stale = (whole, 0) if len(whole) > len(best) else (best, stale + 1)
        if len(cycles) < 2 or work.work > allowed or stale * graph.arcs > 16_000_000:
            break
        for cycle in cycles[1:]:
            members = set(cycle)
            ways = [(a, b) for a in cycle for b in work.near[a] if b not in members]
            worth = len(cycles[0]) if members & work.kept else len(cycle)
            doublings = turn // tuning.REPAIR_FREE_ROUNDS
            loss = min(worth - 1, 2**doublings if doublings else 0)
            share = tuning.REPAIR_EFFORT // len(cycles) // 8
            limit = min(share + 30 * worth, 200 * worth * (turn + 1))
            for a, b in work.chance.sample(ways, min(3, len(ways))):
                if work.force(a, b, max(1, math.isqrt(limit // 100)), limit, loss):
                    if loss:  # or a later exchange might undo what has been paid for
                        work.locked |= {(a, b), (b, a)}
                    break
    return best


def _attempt(circuit: Circuit, part: Core, kept: list[int], seed: int, shave: int) -> Patchwork:
    """Start from a maximum flow, with `shave` cells of the commoner colour left out.

    Those are the cells with the fewest moves, which lie on the rim, where they are least missed.
    """
    graph, n = circuit.graph, len(part.cells)
    alive = np.append(part.cells, [True] * (graph.n - n)).astype(bool)
    graph = graph.keeping(alive[graph.tails] & alive[graph.heads])
    work = Patchwork(graph.neighbours, kept, circuit.forced, seed)
    room = np.full(graph.n, 2)
    for a, b in sorted(move for move in work.locked if move[0] < move[1]):
        work.toggle(a, b)
        room[[a, b]] -= 1
    order = np.random.default_rng(seed).permutation(n) if seed else np.arange(n)
    common = order[(part.cells & (part.side == (part.excess > 0)))[order]]
    common = common[~np.isin(common, kept)]
    room[common[np.argsort(graph.degrees[common], kind="stable")[:shave]]] = 0
    edges = graph.without(circuit.forced).edges
    # The flow is found under a random numbering, so that each attempt starts differently.
    made = _matched(np.argsort(order)[edges[edges[:, 1] < n]], part.side[order], room[order])
    for a, b in order[made].tolist():
        work.toggle(a, b)
    return work


def long_cycles(
    problem: Problem, kept: list[int], seed: int, most: int
) -> Iterator[tuple[Array, bool]]:
    """Ever longer cycles of `problem.circuit` through `kept` and the forced moves, each with
    whether a simple bound shows that none is longer, given that no tour has over `most` cells.

    Clues, regions and symmetry are ignored.
    """
    circuit, part = problem.circuit, core(problem, kept)
    if (
        part is None
        or circuit.graph.directed
        or forced_moves(circuit.graph, circuit.forced) is None
    ):
        return
    most = min(most, part.bound)
    if problem.path:
        kept, most = [*kept, problem.n], most + 1  # with the hub
    elif part.alternating:
        most -= most % 2
    record = spent = 0
    for attempt in range(tuning.REPAIR_ATTEMPTS):
        shave = 0 if attempt % 3 == 2 else max(0, abs(part.excess) - problem.colour_slack)
        work = _attempt(circuit, part, kept, seed + attempt, shave)
        cycle = _joined(work, circuit.graph) if _cover(work) else []
        if len(cycle) > record:
            record = len(cycle)
            yield np.array(cycle), record >= most
        spent += work.work + circuit.graph.arcs // 2
        if record >= most or (spent > tuning.REPAIR_EFFORT // 2 and (record or attempt > 1)):
            return
