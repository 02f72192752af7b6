"""The compiled steps of `search`. A cover grows and changes by one move, the alternating walk.

A cover is `links`, which holds each vertex's two neighbours on its cycle, or EMPTY. `locks` holds
the forced edges in the same way.
"""

from __future__ import annotations

import bisect
from typing import Any

import numpy as np
from numba.extending import overload, register_jitable

from hamtour.graphs import merging
from hamtour.model.graph import Array
from hamtour.runtime.compiled import kernel

EMPTY = merging.NOBODY
TRIES = 8  # edges that `shake` tries
QUEUE, PARENT, VIA = range(3)  # the rows of the scratch array `tree`


@kernel
def draw(state: Array, bound: int) -> int:
    """A pseudo-random number below `bound`, from a linear congruence on state[0]."""
    state[0] = state[0] * 6364136223846793005 + 1442695040888963407
    return ((state[0] >> 24) & 0xFFFFFFFFFF) % bound


@kernel
def relink(links: Array, vertex: int, old: int, new: int) -> None:
    links[vertex, 0 if links[vertex, 0] == old else 1] = new


@kernel
def alternate(
    indptr: Array,
    heads: Array,
    links: Array,
    locks: Array,
    tree: Array,
    state: Array,
    root: int,
    first: int,
    limit: int,
) -> bool:
    """Find a shortest walk from `root` that adds and drops edges in turn, and apply it.

    With `first` EMPTY, the root lacks an edge and the walk ends at another vertex that does. If
    there is no such walk, the lack is moved to a random vertex. Otherwise the walk adds the arc
    numbered `first`, and ends by dropping an edge at the root, so a cover stays a cover.

    The search is breadth first, over at most `limit` vertices, and adds its work to state[1]. It
    takes no edge in both directions, so that every branch is a legal walk. On a bipartite graph
    that loses nothing. Elsewhere it can miss a walk round a blossom, which the random move cures.
    """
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


@overload(bisect.bisect_left)
def _bisect_left(a: Any, x: Any, lo: Any, hi: Any) -> Any:
    """Numba lacks it."""

    def compiled(a: Any, x: Any, lo: Any, hi: Any) -> Any:
        while lo < hi:
            middle = (lo + hi) // 2
            lo, hi = (middle + 1, hi) if a[middle] < x else (lo, middle)
        return lo

    return compiled


for part in merging.PARTS_OF_A_ROUND:
    register_jitable(_nrt=False)(part)  # counting references to arrays would take most of the time
_absorb_each = kernel(merging.absorb_each)


def absorb_each(
    graph: merging.Exchanges, cover: merging.Cover, names: list[int], sizes: list[int]
) -> None:
    _absorb_each(graph, cover, np.array(names), np.array(sizes))


@kernel
def shake(
    indptr: Array,
    heads: Array,
    links: Array,
    locks: Array,
    tree: Array,
    state: Array,
    cycle: Array,
    cycle_of: Array,
    limit: int,
) -> None:
    """Bring a random edge that leaves `cycle` into the cover, by a short alternating cycle.

    That may split other cycles, but long ones run side by side in many places and soon rejoin.
    """
    turn, tries = draw(state, len(cycle)), 0
    for k in range(turn, turn + len(cycle)):
        a = cycle[k % len(cycle)]
        degree = indptr[a + 1] - indptr[a]
        skip = draw(state, degree)
        for step in range(degree):
            arc = indptr[a] + (skip + step) % degree
            if cycle_of[heads[arc]] != cycle_of[a]:
                tries += 1
                if alternate(indptr, heads, links, locks, tree, state, a, arc, limit):
                    return
                if tries == TRIES:
                    return
                break
