"""Compiled local search on a cycle: `order` has its vertices in turn, `place` is the inverse."""

from __future__ import annotations

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import inlined, kernel

GAIN = 1e-5  # less than this may be rounding
ATTEMPTS, ROTATIONS = 30, 12  # for one nearby cycle, and in one attempt
KICK = 50  # the longest stretch that a kick moves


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


@kernel
def _swap(order: Array, place: Array, i: int, j: int, k: int) -> None:
    """Of the three stretches that begin at these places, the two shortest change places."""
    n = len(order)
    i, j, k = min(i, j, k), i + j + k - min(i, j, k) - max(i, j, k), max(i, j, k)
    while (i - k) % n < max((j - i) % n, (k - j) % n):
        i, j, k = j, k, i
    first, second = (j - i) % n, (k - j) % n
    _reverse(order, place, i, first)
    _reverse(order, place, j, second)
    _reverse(order, place, i, first + second)


@kernel
def _improve(
    order: Array, place: Array, cost: Array, near: Array, a: int, way: int, both: bool, ends: Array
) -> float:
    """Exchange two or three edges, from a onward, if that gains. `ends` gets their ends.

    Unless edges cost the same `both` ways, no stretch is reversed.
    """
    n, b = len(order), _next(order, place, a, way)
    for d in near[a]:
        gain = cost[a, b] - cost[a, d]
        if gain <= GAIN:
            break
        c, e = _next(order, place, d, -way), _next(order, place, d, way)
        as_far = (place[d] - place[b]) * way % n
        for f in near[c]:
            more = gain + cost[c, d] - cost[c, f]
            if more <= GAIN:
                break
            g = _next(order, place, f, -way)
            more += cost[g, f] - cost[g, b]
            if more > GAIN and (place[f] - place[b]) * way % n > as_far:
                ends[0], ends[1], ends[2], ends[3], ends[4], ends[5] = a, b, c, d, f, g
                u, v, w = (b, d, f) if way == 1 else (a, c, g)
                _swap(order, place, place[u], place[v], place[w])
                return more
        if not both or e == a:
            continue
        gain += cost[d, e]
        ends[0], ends[1], ends[2], ends[3], ends[4], ends[5] = a, b, d, e, a, a
        if gain - cost[e, b] > GAIN:
            _exchange(order, place, a, b, d, e)
            return gain - cost[e, b]
        for f in near[e]:
            more = gain - cost[e, f]
            if more <= GAIN:
                break
            g = _next(order, place, f, way if (place[f] - place[b]) * way % n < as_far else -way)
            if f != d and f != b and g != e and more + cost[f, g] - cost[g, b] > GAIN and f != a:
                ends[4], ends[5] = f, g
                _exchange(order, place, a, b, d, e)
                _exchange(order, place, e, b, f, g)
                return more + cost[f, g] - cost[g, b]
    return 0.0


@kernel
def kicked(order: Array, cost: Array, near: Array, both: bool, kicks: int, seed: int) -> None:
    """Iterated 3-opt, in place: swap two short stretches, mend, and keep that unless worse."""
    np.random.seed(seed)
    n, place, ends = len(order), np.empty_like(order), np.zeros(6, dtype=np.int64)
    waiting, is_waiting, count = np.arange(n), np.ones(n, dtype=np.bool_), n
    kept, gain = order.copy(), 0.0
    for at in range(n):
        place[order[at]] = at
    for _ in range(kicks):
        while count:
            count -= 1
            a = waiting[count]
            is_waiting[a] = False
            for way in range(1, -2 if both else 0, -2):
                more = _improve(order, place, cost, near, a, way, both, ends)
                if more:
                    gain += more
                    for v in ends:
                        if not is_waiting[v]:
                            waiting[count], is_waiting[v], count = v, True, count + 1
                    break
        for at in range(n):
            if gain >= 0:
                kept[at] = order[at]
            elif order[at] != kept[at]:
                order[at], place[kept[at]] = kept[at], at
        i, longest = np.random.randint(n), min(KICK, n // 3)
        j = (i + 1 + np.random.randint(longest)) % n
        k = (j + 1 + np.random.randint(longest)) % n
        a, b, c, d, e, f = order[i - 1], order[i], order[j - 1], order[j], order[k - 1], order[k]
        gain = cost[a, b] + cost[c, d] + cost[e, f] - cost[a, d] - cost[e, b] - cost[c, f]
        _swap(order, place, i, j, k)
        for v in (a, b, c, d, e, f):
            if not is_waiting[v]:
                waiting[count], is_waiting[v], count = v, True, count + 1
    for at in range(n):
        order[at] = kept[at]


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
