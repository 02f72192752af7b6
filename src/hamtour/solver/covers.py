"""Cover an undirected graph with disjoint cycles, then join them until one is left.

On graphs with many tours this takes a few passes over the edges, whatever the size. It cannot show
that there is none. The cover, held as in `graphs.merging`, grows and changes by one move: the
alternating walk. A vertex that lacks a link takes a neighbour from one of that neighbour's mates,
which then lacks one in its turn.

A vertex that is *optional* has a loop. To take that loop is to leave the cover, so the same walks
serve `longcycle`, which covers as much as it can.
"""

from __future__ import annotations

import random
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.graphs import merging
from hamtour.graphs.merging import NOBODY
from hamtour.model.graph import Array, Graph, Move
from hamtour.runtime.compiled import interpreted, kernel
from hamtour.solver.slices import Sliced, paced
from hamtour.solver.task import Finder, Task

ANY = 2**40  # in place of a limit
TRIES = 8  # edges that `_shake` tries
PASSES = 2  # a slice also looks at each arc of the graph this often
CALL = 1000  # what a call from Python costs, in arcs
RANDOM, WORK = range(2)  # the entries of `counters`
MODULUS = 2**31 - 1


class Arrays(NamedTuple):
    indptr: Array  # the graph
    heads: Array
    is_optional: Array
    links: Array
    locks: Array
    queue: Array  # of a search
    taker: Array  # for a vertex in the queue, the one that takes its mate; else NOBODY
    taken: Array  # and that mate
    counters: Array


class Limits(NamedTuple):
    """On one search for a walk."""

    size: int  # of its queue
    lag: int = ANY  # a vertex's loop is tried after the edges of so many more vertices
    loss: int = 0  # by how many vertices the walk may shrink the cover


def _draw(counters: Array, bound: int) -> int:
    """A number below the bound, from Lehmer's generator."""
    counters[RANDOM] = counters[RANDOM] * 48271 % MODULUS
    return (counters[RANDOM] * bound) >> 31


def _has(links: Array, v: int, mate: int) -> bool:
    return links[2 * v] == mate or links[2 * v + 1] == mate


def _relink(links: Array, v: int, old: int, new: int) -> None:
    links[2 * v + (0 if links[2 * v] == old else 1)] = new


def _search(arrays: Arrays, root: int, first: int, limits: Limits) -> tuple[int, int, int, int]:
    """Breadth first. Gives the size of the queue, and the walk's last step: u takes w from x.

    u is NOBODY if there is no walk, and x if w has a link to spare. No edge is used in both
    directions, so that every branch is a legal walk. On a bipartite graph that loses nothing.
    """
    indptr, heads, is_optional, links, locks, queue, taker, taken, counters = arrays
    queue[0], taker[root], taken[root] = root, root, NOBODY
    size, done, looped = 1, 0, 0
    while looped < size < limits.size:
        if done < min(size, looped + limits.lag):
            u, done = queue[done], done + 1
            options = heads[indptr[u] : indptr[u + 1]]
        else:
            u, looped = queue[looped], looped + 1
            options = queue[looped - 1 : looped - 1 + is_optional[u]]
        counters[WORK] += len(options)
        turn = _draw(counters, len(options))
        for k in range(turn - len(options), turn):
            w, a, b = options[k], links[2 * u], links[2 * u + 1]
            if _has(links, u, w) or (u == root and first != NOBODY and w != first):
                continue
            took_u = a != NOBODY and taker[a] == w and taken[a] == u
            if took_u or (b != NOBODY and taker[b] == w and taken[b] == u):
                continue
            if (links[2 * w] == NOBODY) + (links[2 * w + 1] == NOBODY) > (w == root):
                return size, u, w, NOBODY
            for side in range(2):
                x = links[2 * w + (side ^ (turn & 1))]
                if x == NOBODY or _has(locks, w, x) or (taker[w] != NOBODY and taken[w] == x):
                    continue
                if x == root and first != NOBODY:
                    return size, u, w, x
                if taker[x] == NOBODY:
                    queue[size], taker[x], taken[x] = x, u, w
                    size += 1
    return size, NOBODY, NOBODY, NOBODY


def _make(arrays: Arrays, u: int, w: int, x: int, most_lost: int) -> bool:
    """Make the walk that ends with this step, unless the cover would lose more vertices."""
    links, taker, taken = arrays.links, arrays.taker, arrays.taken
    loss, step = 0, (u, w, x)
    while w != NOBODY:
        loss += (u == w) - (w == x)
        u, w, x = taker[u], taken[u], u
    if loss > most_lost:
        return False
    for is_adding in (False, True):  # drop first, so that there is room
        u, w, x = step
        while w != NOBODY:
            if is_adding:
                _relink(links, u, NOBODY, w)
                _relink(links, w, NOBODY, u)
            elif x != NOBODY:
                _relink(links, x, w, NOBODY)
                _relink(links, w, x, NOBODY)
            u, w, x = taker[u], taken[u], u
    return True


def _alternate(arrays: Arrays, root: int, first: int, limits: Limits) -> bool:
    """Find a shortest alternating walk from `root`, and make it.

    With `first` NOBODY, the root lacks a link and the walk ends at another vertex that does. If
    there is no such walk, the lack moves to a random vertex, which also gets it round a blossom.
    Otherwise the root takes `first`, and the walk ends by dropping a link of the root.
    """
    size, u, w, x = _search(arrays, root, first, limits)
    is_made = u != NOBODY and _make(arrays, u, w, x, limits.loss)
    if u == NOBODY and first == NOBODY and size > 1:
        x = arrays.queue[1 + _draw(arrays.counters, size - 1)]
        _make(arrays, arrays.taker[x], arrays.taken[x], x, 0)
    for v in arrays.queue[:size]:
        arrays.taker[v] = NOBODY
    return is_made


@kernel
def _mend(arrays: Arrays, lacking: Array, effort: int, work: int) -> int:
    """Seek a walk from each of these, until so much work is done. Says how many were not found."""
    misses = 0
    for v in lacking:
        if _has(arrays.links, v, NOBODY) and arrays.counters[WORK] < work:
            limits = Limits(ANY, 1 + effort // len(lacking), ANY)
            misses += not _alternate(arrays, v, NOBODY, limits)
    return misses


@kernel
def _shake(arrays: Arrays, cycle: Array, home: Array, limits: Limits) -> None:
    """Bring a random edge that leaves `cycle` into the cover, by a short alternating cycle.

    That may split other cycles, but long ones run side by side in many places and soon rejoin.
    """
    turn, tries = _draw(arrays.counters, len(cycle)), 0
    for k in range(turn - len(cycle), turn):
        a = cycle[k]
        near = arrays.heads[arrays.indptr[a] : arrays.indptr[a + 1]]
        skip = _draw(arrays.counters, len(near))
        for step in range(skip - len(near), skip):
            if home[near[step]] != home[a]:
                tries += 1
                if _alternate(arrays, a, near[step], limits) or tries == TRIES:
                    return
                break


class Cover:
    """It begins as the `forced` edges, which it keeps. At most two may meet at a vertex.

    Numba is loaded once the work reaches `interpreted_work`.
    """

    def __init__(
        self,
        graph: Graph,
        forced: Iterable[Move],
        is_optional: Array,
        seed: int,
        interpreted_work: int = 0,
    ) -> None:
        self.graph, self._interpreted_work = graph, interpreted_work
        locks = merging.links_of(graph.n, sorted(forced), directed=False)
        queue, taker, taken, self._home = np.full((4, graph.n), NOBODY, np.int32)
        counters = np.array([1 + random.Random(seed).randrange(MODULUS - 1), 0])
        given = graph.indptr, graph.heads, is_optional
        self.arrays = Arrays(*given, locks.copy(), locks, queue, taker, taken, counters)

    @property
    def work(self) -> int:
        return int(self.arrays.counters[WORK])

    @property
    def _is_compiled(self) -> bool:
        return self.work >= self._interpreted_work

    def complete(self, effort: int = ANY) -> Sliced[bool]:
        """Give each vertex the links that it lacks, and say whether that worked.

        Those with few edges go first. With a small `effort`, a search is sooner content to leave an
        optional vertex out.
        """
        misses = 0
        while len(lacking := np.flatnonzero(self.arrays.links == NOBODY) // 2):
            lacking = lacking[np.argsort(self.graph.degrees[lacking], kind="stable")]
            pause = self.work + PASSES * self.graph.arcs + CALL
            mend = _mend if self._is_compiled else interpreted(_mend)
            misses += mend(self.arrays, lacking, effort, pause)
            if misses >= tuning.COVERS_MISSES:
                return False
            yield
        return True

    def joined(self) -> list[Array]:
        """The cycles, from the shortest up, once no exchange can join two of them."""
        graph, arrays = self.graph, self.arrays
        traced = merging.joined(graph, arrays.links, arrays.locks, self._is_compiled)
        cycles, self._home = sorted(traced.cycles(), key=len), traced.home
        scanned = sum(map(len, cycles[:-1]))
        arrays.counters[WORK] += 2 * graph.n + scanned * graph.arcs // graph.n + 3 * CALL
        return cycles

    def shake(self, cycle: Array, limits: Limits) -> None:
        self.arrays.counters[WORK] += CALL
        shake = _shake if self._is_compiled else interpreted(_shake)
        shake(self.arrays, cycle, self._home, limits)


def _one_cycle(cover: Cover) -> Sliced[Array | None]:
    """Join what exchanges can; shake each cycle but the longest; repeat."""
    fewest, stalled = ANY, 0
    while len(cycles := cover.joined()) > 1:
        fewest, stalled = (len(cycles), 1) if len(cycles) < fewest else (fewest, stalled + 1)
        if stalled > tuning.COVERS_PATIENCE:
            return None
        reach = stalled & -stalled  # 1, 2, 1, 4, ...: each doubling is tried half as often
        for cycle in cycles[:-1]:
            cover.shake(cycle, Limits(tuning.COVERS_NEAR * reach))
        yield
    return cycles[0].astype(np.int64)


def _attempts(cover: Cover) -> Sliced[Array | None]:
    failures = 0
    while failures < tuning.COVERS_RESTARTS:
        cover.arrays.links[:] = cover.arrays.locks
        is_covered = yield from cover.complete()
        if is_covered and (cycle := (yield from _one_cycle(cover))) is not None:
            return cycle
        failures = 0 if is_covered else failures + 1
    return None


def find(task: Task, seed: int) -> Finder:
    cover = Cover(task.graph, task.forced, np.zeros(task.graph.n, dtype=bool), seed)
    a_slice = tuning.COVERS_SLICE + PASSES * task.graph.arcs
    return paced(_attempts(cover), lambda: cover.work, a_slice)
