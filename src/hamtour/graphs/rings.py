"""Compiled local search on a cycle: `order` has its vertices in turn, `place` is the inverse."""

from __future__ import annotations

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import inlined, kernel

GAIN = 1e-5  # less than this may be rounding
ATTEMPTS, ROTATIONS = 30, 12  # for one nearby cycle, and in one attempt


@inlined
def _next(order: Array, place: Array, v: int, way: int) -> int:
    at = place[v] + way
    return order[0 if at == len(order) else at]


@kernel
def _reverse(order: Array, place: Array, first: int, length: int) -> None:
    n = len(order)
    i, j = first % n, (first + length - 1) % n
    for _ in range(length // 2):
        order[i], order[j] = order[j], order[i]
        place[order[i]], place[order[j]] = i, j
        i, j = (0 if i == n - 1 else i + 1), (n - 1 if j == 0 else j - 1)


@kernel
def _exchange(order: Array, place: Array, a: int, b: int, c: int, d: int) -> None:
    """Replace the edges ab and cd, which point the same way, by ac and bd."""
    n = len(order)
    if _next(order, place, a, 1) != b:
        a, b, c, d = b, a, d, c
    length = (place[c] - place[b]) % n + 1
    if 2 * length <= n:
        _reverse(order, place, place[b], length)
    else:
        _reverse(order, place, place[d], n - length)


@inlined
def _edge(indptr: Array, heads: Array, edges: Array, u: int, v: int) -> int:
    if indptr[u + 1] - indptr[u] > indptr[v + 1] - indptr[v]:
        u, v = v, u
    edge = -1
    for arc in range(indptr[u], indptr[u + 1]):
        if heads[arc] == v:
            edge = edges[arc]
    return edge


@inlined
def _rotated_end(ring: Array, place: Array, s: int, t: int, u: int) -> int:
    """The ring less its edge st is a path. Joining t to u makes u's neighbour toward t the end.

    That is Pósa's rotation, which `_exchange(ring, place, t, s, u, end)` makes. -1 if it is none.
    """
    end = _next(ring, place, u, 1 if _next(ring, place, t, 1) == s else -1)
    return -1 if u == s or end == t else end


@kernel
def annealed(
    order: Array,
    best: Array,
    graph: tuple[Array, Array, Array],
    partners: tuple[Array, Array, float],
    load: Array,
    is_forced: Array,
    distance: Array,
    heat: float,
    pull: float,
    steps: int,
) -> float:
    """Random rotations of a path at one temperature, with its ends pulled toward each other.

    Whenever they are adjacent the path closes into a cycle, and may open at any other edge. `load`
    is what each edge would add to the score, given those in use. `order` becomes a late cycle, and
    `best` the best. Returns the share of the steps at which it was closed.
    """
    (indptr, heads, edges), (starts, others, sign) = graph, partners
    n, ring, place = len(order), order.copy(), np.empty_like(order)
    for at in range(n):
        place[ring[at]] = at
    s, t, gap = ring[0], ring[1], -1
    score = least = closed = 0.0
    for step in range(-1, steps):
        closed += gap >= 0
        if step < 0 or (gap >= 0 and step & 1):  # open the cycle elsewhere
            u = np.random.randint(n)
            w, new = _next(ring, place, u, 1), gap
            a, b = u, w
        else:  # join an end t to u, and break the edge from u toward t
            if np.random.random() < 0.5:
                s, t = t, s
            arc = indptr[t] + int(np.random.random() * (indptr[t + 1] - indptr[t]))
            u, new = heads[arc], edges[arc]
            w = _rotated_end(ring, place, s, t, u)
            a, b = s, w
            if w < 0:
                continue
        old = _edge(indptr, heads, edges, u, w)
        if step >= 0:
            if old == new or is_forced[old]:
                continue
            change = load[new] - load[old]
            for i in range(starts[new], starts[new + 1]):
                change -= sign * (others[i] == old)
            uphill = change / heat + pull * (float(distance[a, b]) - float(distance[s, t]))
            if uphill > 0 and (uphill > 20 or np.random.random() > np.exp(-uphill)):
                continue
            for i in range(starts[new], starts[new + 1]):
                load[others[i]] += sign
            if new != gap:
                _exchange(ring, place, t, s, u, w)
        else:
            change = -load[old]
        for i in range(starts[old], starts[old + 1]):
            load[others[i]] -= sign
        s, t, score = a, b, score + change
        gap = _edge(indptr, heads, edges, s, t) if distance[s, t] == 1 else -1
        if gap >= 0 and score + load[gap] < least - GAIN:
            least = score + load[gap]
            for at in range(n):
                best[at] = ring[at]
        if gap >= 0 and 100 * step > 95 * steps:
            for at in range(n):
                order[at] = ring[at]
            break
    return closed / steps


@kernel
def reseed(seed: int) -> None:
    np.random.seed(seed)


@kernel
def rotated(
    order: Array, graph: tuple[Array, Array, Array], is_forced: Array, found: Array
) -> None:
    """Fill each row with a cycle near this one: open it, and rotate until the ends meet again."""
    indptr, heads, arcs = graph
    n, place = len(order), np.empty_like(order)
    for row in range(len(found)):
        ring = found[row]
        for attempt in range(ATTEMPTS + 1):
            for at in range(n):
                ring[at], place[order[at]] = order[at], at
            s = np.random.randint(n)
            t, is_closed = _next(ring, place, s, 1), False
            if attempt == ATTEMPTS or is_forced[_edge(indptr, heads, arcs, s, t)]:
                continue
            for _ in range(ROTATIONS):
                if np.random.random() < 0.5:
                    s, t = t, s
                u = heads[indptr[t] + np.random.randint(indptr[t + 1] - indptr[t])]
                w = _rotated_end(ring, place, s, t, u)
                if w >= 0 and not is_forced[_edge(indptr, heads, arcs, u, w)]:
                    _exchange(ring, place, t, s, u, w)
                    t = w
                    is_closed = _edge(indptr, heads, arcs, s, t) >= 0
                    if is_closed:
                        break
            if is_closed:
                break
