"""Cover the graph with disjoint cycles, then merge them until one is left.

On graphs with many tours this takes a few passes over the edges, whatever the size. It cannot show
that there is none. A cover is `links`, which holds each vertex's two neighbours on its cycle, or
EMPTY; `locks` holds the forced edges in the same way. It grows and changes by one move, the
alternating walk.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.graphs import merging
from hamtour.model.graph import Array
from hamtour.runtime.compiled import kernel
from hamtour.solver.slices import Sliced
from hamtour.solver.task import Finder, Task

EMPTY = merging.NOBODY
TRIES = 8  # edges that `shake` tries
QUEUE, PARENT, VIA = range(3)  # the rows of the scratch array `tree`
PASSES = 2  # a slice also looks at each arc of the graph this often
CALL = 1000  # what a call from Python costs, in arcs


class Arrays(NamedTuple):
    indptr: Array  # the graph
    heads: Array
    links: Array
    locks: Array
    tree: Array  # scratch
    state: Array  # of the random numbers, and then the work done


@kernel
def draw(state: Array, bound: int) -> int:
    """A pseudo-random number below `bound`, from a linear congruence on state[0]."""
    state[0] = state[0] * 6364136223846793005 + 1442695040888963407
    return ((state[0] >> 24) & 0xFFFFFFFFFF) % bound


@kernel
def relink(links: Array, vertex: int, old: int, new: int) -> None:
    links[vertex, 0 if links[vertex, 0] == old else 1] = new


@kernel
def alternate(arrays: Arrays, root: int, first: int, limit: int) -> bool:
    """Find a shortest walk from `root` that adds and drops edges in turn, and apply it.

    With `first` EMPTY, the root lacks an edge and the walk ends at another vertex that does. If
    there is no such walk, the lack is moved to a random vertex. Otherwise the walk adds the arc
    numbered `first`, and ends by dropping an edge at the root, so a cover stays a cover.

    The search is breadth first, over at most `limit` vertices, and adds its work to state[1]. It
    takes no edge in both directions, so that every branch is a legal walk. On a bipartite graph
    that loses nothing. Elsewhere it can miss a walk round a blossom, which the random move cures.
    """
    indptr, heads, links, locks, tree, state = arrays
    tree[QUEUE, 0], tree[PARENT, root], tree[VIA, root] = root, root, EMPTY
    done, size = 0, 1
    last = end = closing = EMPTY
    while done < size < limit and last == EMPTY:
        u = tree[QUEUE, done]
        done += 1
        degree = indptr[u + 1] - indptr[u]
        state[1] += degree
        turn = draw(state, degree) if degree else 0
        for k in range(turn, turn + degree):
            arc = indptr[u] + (k if k < degree else k - degree)
            w = heads[arc]
            is_barred = u == root and first != EMPTY and arc != first
            if w == links[u, 0] or w == links[u, 1] or is_barred:
                continue
            reverse = False
            for side in range(2):
                x = links[u, side]
                reverse |= x != EMPTY and tree[PARENT, x] == w and tree[VIA, x] == u
            if reverse:
                continue
            if (links[w, 0] == EMPTY) + (links[w, 1] == EMPTY) > (w == root):
                last, end = u, w
                break
            for side in range(2):
                x = links[w, side ^ (turn & 1)]
                if x == EMPTY or x == locks[w, 0] or x == locks[w, 1]:
                    continue
                if tree[PARENT, w] != EMPTY and tree[VIA, w] == x:
                    continue
                if x == root and first != EMPTY:
                    last, end, closing = u, w, root
                elif tree[PARENT, x] == EMPTY:
                    tree[QUEUE, size], tree[PARENT, x], tree[VIA, x] = x, u, w
                    size += 1
            if last != EMPTY:
                break

    found = last != EMPTY
    if not found and first == EMPTY and size > 1:
        closing = tree[QUEUE, 1 + draw(state, size - 1)]
        last, end = tree[PARENT, closing], tree[VIA, closing]
    if last != EMPTY:
        for adding in range(2):  # drop first, so that there is room
            u, w, x = last, end, closing
            while True:
                if adding:
                    relink(links, u, EMPTY, w)
                    relink(links, w, EMPTY, u)
                elif x != EMPTY:
                    relink(links, x, w, EMPTY)
                    relink(links, w, x, EMPTY)
                if u == root:
                    break
                u, w, x = tree[PARENT, u], tree[VIA, u], u
    for k in range(size):
        tree[PARENT, tree[QUEUE, k]] = EMPTY
    return found


@kernel
def fill(indptr: Array, heads: Array, links: Array, state: Array) -> None:
    """Add edges until no two neighbours both lack one, as Karp and Sipser match vertices. O(m).

    A vertex with no choice to spare goes first; otherwise vertices go in order, which on a board is
    a sweep that leaves few gaps behind it. Each takes the neighbour with the fewest choices.
    """
    n = len(links)
    spare = np.empty(n, np.int64)  # open edges less missing ones
    stack = np.empty(2 * n, np.int64)
    top = 0
    for v in range(n - 1, -1, -1):
        spare[v] = -2
        for arc in range(indptr[v], indptr[v + 1]):
            w = heads[arc]
            spare[v] += links[w, 1] == EMPTY or links[w, 0] == v or links[w, 1] == v
        stack[top] = v
        top += 1
    for v in range(n):
        if spare[v] <= 0:
            stack[top] = v
            top += 1
    while top:
        v = stack[top - 1]
        best, least = EMPTY, 1 << 60
        if links[v, 1] == EMPTY:
            for arc in range(indptr[v], indptr[v + 1]):
                w = heads[arc]
                if links[w, 1] == EMPTY and w != links[v, 0]:
                    rank = spare[w] * 1024 + draw(state, 1024)
                    if rank < least:
                        best, least = w, rank
        if best == EMPTY:
            top -= 1
            continue
        links[v, 0 if links[v, 0] == EMPTY else 1] = best
        links[best, 0 if links[best, 0] == EMPTY else 1] = v
        for u in (v, best):
            if links[u, 1] != EMPTY:
                for arc in range(indptr[u], indptr[u + 1]):
                    w = heads[arc]
                    if w != links[u, 0] and w != links[u, 1]:
                        spare[w] -= 1
                        if spare[w] == 0:
                            stack[top] = w
                            top += 1


@kernel
def trace(cover: merging.Cover, order: Array, starts: Array) -> int:
    """Give each cycle a direction, and fill in the rest of the cover. Returns their number.

    `after` and `before` are the columns of `links`. Cycle c is order[starts[c]:starts[c + 1]].
    """
    after, before, home, next_member, last_member, size = cover
    for v in range(len(home)):
        home[v] = EMPTY
    count = at = 0
    for name in range(len(home)):
        if home[name] == EMPTY:
            last, v = before[name], name
            while home[v] == EMPTY:
                onward = after[v] + before[v] - last
                before[v], after[v], next_member[v] = last, onward, onward
                home[v], order[at] = name, v
                last, v, at = v, onward, at + 1
            next_member[last], last_member[name], size[name] = EMPTY, last, at - starts[count]
            count += 1
            starts[count] = at
    return count


@kernel
def shake(arrays: Arrays, cycle: Array, cycle_of: Array, limit: int) -> None:
    """Bring a random edge that leaves `cycle` into the cover, by a short alternating cycle.

    That may split other cycles, but long ones run side by side in many places and soon rejoin.
    """
    indptr, heads, state = arrays.indptr, arrays.heads, arrays.state
    turn, tries = draw(state, len(cycle)), 0
    for k in range(turn, turn + len(cycle)):
        a = cycle[k % len(cycle)]
        degree = indptr[a + 1] - indptr[a]
        skip = draw(state, degree)
        for step in range(degree):
            arc = indptr[a] + (skip + step) % degree
            if cycle_of[heads[arc]] != cycle_of[a]:
                tries += 1
                if alternate(arrays, a, arc, limit) or tries == TRIES:
                    return
                break


class _Cover:
    def __init__(self, task: Task, seed: int) -> None:
        self.graph = graph = task.graph
        self.locks = merging.locks_of(graph, task.forced)
        self.links = self.locks.copy()
        tree = np.full((3, graph.n), EMPTY, dtype=np.int32)
        self.state = np.array([seed % 2**63, 0], dtype=np.int64)
        self.arrays = Arrays(graph.indptr, graph.heads, self.links, self.locks, tree, self.state)

    def tired(self, work: int) -> bool:
        """Count some more work, and say whether a slice is full."""
        self.state[1] += work
        if self.state[1] < tuning.COVERS_SLICE + PASSES * self.graph.arcs:
            return False
        self.state[1] = 0
        return True

    def complete(self) -> Sliced[bool]:
        """Make a new cover, and say whether that worked."""
        self.links[:] = self.locks
        fill(self.graph.indptr, self.graph.heads, self.links, self.state)
        misses, n = 0, self.graph.n
        while len(lacking := np.flatnonzero(self.links.reshape(-1) == EMPTY) // 2):
            for v in lacking.tolist():
                if EMPTY in self.links[v]:
                    misses += not alternate(self.arrays, v, EMPTY, n + 1)
                if misses == tuning.COVERS_MISSES:
                    return False
                if self.tired(CALL):
                    yield
        return True

    def merge(self) -> Finder:
        """Join what two-edge exchanges can; shake each cycle but the longest; repeat."""
        graph, n = self.graph, self.graph.n
        exchanges = merging.Exchanges(graph.indptr, graph.heads, self.locks.ravel(), False)
        cover = merging.Cover(self.links[:, 1], self.links[:, 0], *np.empty((4, n), np.int32))
        order, starts = np.zeros((2, n + 1), dtype=np.int64)
        fewest, stalled = n, 0
        while (count := trace(cover, order, starts)) > 1:
            names = order[starts[:count]]
            main = int(cover.size[names].argmax())
            work = n + (n - int(cover.size[names[main]])) * graph.arcs // n + 3 * CALL
            if len(merging.join_cycles(exchanges, cover, names.tolist(), compiled=True)) == count:
                fewest, stalled = (count, 1) if count < fewest else (fewest, stalled + 1)
                if stalled > tuning.COVERS_PATIENCE:
                    return None
                reach = stalled & -stalled  # 1, 2, 1, 4, ...: each doubling is tried half as often
                limit = 2 * tuning.COVERS_NEAR * reach
                for other in range(count):
                    if other != main:
                        cycle = order[starts[other] : starts[other + 1]]
                        shake(self.arrays, cycle, cover.home, limit)
                work += count * CALL
            if self.tired(work):
                yield
        return order[:n].copy()


def find(task: Task, seed: int) -> Finder:
    cover = _Cover(task, seed)
    failures = 0
    while failures < tuning.COVERS_RESTARTS:
        if (yield from cover.complete()):
            failures = 0
            if (cycle := (yield from cover.merge())) is not None:
                return cycle
        else:
            failures += 1
            yield
    return None
