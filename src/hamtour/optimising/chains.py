"""Lin and Kernighan's search (1973), with steps of three edges, and kicks out of each optimum.

A *ring* has two rows: a cycle's vertices in turn, and each vertex's place. After the places comes
1 or -1, the way in which a directed cycle runs along the row.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from hamtour.model import metric
from hamtour.model.graph import Array
from hamtour.runtime.compiled import deferred, kernel

MOST, MISSING = 2**50, 2**55  # the greatest cost of a move, and that of a pair that is no move
DEPTH = 10  # steps in a chain
WALK = 50  # steps from one place of a kick to the next
_apart = kernel(metric.apart)


class Costs(NamedTuple):
    """The arcs that are listed, as in a Graph, have their `weights`. Other pairs are no moves.

    But if `kind` is that of a Metric, they cost `sign` times their distance, or nothing at the hub.
    """

    indptr: Array
    heads: Array
    weights: Array
    kind: int
    scale: float
    axes: Array
    sign: int
    hub: int


class Rules(NamedTuple):
    near: Array  # a row for each vertex: the heads of the moves to try, cheapest first, then -1
    near_costs: Array
    forced: Array  # a row for each vertex: up to two whose edge to it must stay
    directed: bool


def _cost(costs: Costs, a: int, b: int) -> int:
    first, end = costs.indptr[a], costs.indptr[a + 1]
    low, high = max(first, end + b - len(costs.indptr) + 1), min(end, first + b + 1)
    while low < high:
        middle = (low + high) >> 1
        if costs.heads[middle] == b:
            return costs.weights[middle]
        low, high = (middle + 1, high) if costs.heads[middle] < b else (low, middle)
    if costs.kind < 0:
        return MISSING
    if a == costs.hub or b == costs.hub:
        return 0
    x, y = costs.axes[0, a] - costs.axes[0, b], costs.axes[1, a] - costs.axes[1, b]
    length = _apart(costs.kind, costs.scale, x, y, costs.axes[2, a] - costs.axes[2, b])
    return costs.sign * int(min(length, MOST))


@deferred
def choose_near(costs: Costs, rules: Rules, shadows: int) -> None:
    """The cheapest moves, but none to a vertex that so many of those chosen reach as cheaply.

    So the moves lead in all directions, and also out of a cluster. With 0, none is passed over.
    """
    n = len(rules.near)
    heads, weights, hidden = np.empty(n, np.int64), np.empty(n, np.int64), np.empty(n, np.int64)
    for a in range(n):
        count, first = 0, costs.indptr[a]
        for i in range(costs.indptr[a + 1] - first if costs.kind < 0 else n):
            b = costs.heads[first + i] if costs.kind < 0 else i
            heads[count], weights[count], hidden[count] = b, _cost(costs, a, b), 0
            count += a != b and weights[count] < MISSING
        for k in range(min(count, rules.near.shape[1])):
            best = np.argmin(weights[:count])
            if weights[best] == MISSING:
                break
            c, left = heads[best], 0
            rules.near[a, k], rules.near_costs[a, k], weights[best] = c, weights[best], MISSING
            if shadows and c != costs.hub:
                for i in range(count):
                    hidden[left] = hidden[i] + (_cost(costs, c, heads[i]) <= weights[i] < MISSING)
                    heads[left], weights[left] = heads[i], weights[i]
                    left += hidden[left] < shadows
                count = left


def _next(ring: Array, v: int, way: int) -> int:
    at, n = ring[1, v] + way, ring.shape[1] - 1
    return ring[0, 0 if at == n else n - 1 if at < 0 else at]


def _far(ring: Array, a: int, b: int, way: int) -> int:
    """How many steps lead from a to b."""
    steps = (ring[1, b] - ring[1, a]) * way
    return steps + ring.shape[1] - 1 if steps < 0 else steps


def _exchange(ring: Array, a: int, b: int, c: int, d: int) -> None:
    """Replace the edges ab and cd, which point the same way, by ac and bd."""
    n = ring.shape[1] - 1
    if _next(ring, a, 1) != b:
        a, b, c, d = d, c, b, a
    i, j, length = ring[1, b], ring[1, c], _far(ring, b, c, 1) + 1
    if 2 * length > n:
        i, j, length, ring[1, n] = ring[1, d], ring[1, a], n - length, -ring[1, n]
    for _ in range(length // 2):
        u, v = ring[0, j], ring[0, i]
        ring[0, i], ring[0, j], ring[1, u], ring[1, v] = u, v, i, j
        i, j = (0 if i == n - 1 else i + 1), (n - 1 if j == 0 else j - 1)


def _stays(forced: Array, steps: Array, depth: int, a: int, b: int) -> bool:
    """Whether an edge is forced, or the chain has added it."""
    for i in range(depth):
        for k in (0, 2):
            if (steps[i, k], steps[i, k + 1]) == (a, b) or (steps[i, k + 1], steps[i, k]) == (a, b):
                return True
    return forced[a, 0] == b or forced[a, 1] == b


def _best_step(
    ring: Array, costs: Costs, rules: Rules, t1: int, t2: int, gain: int, steps: Array, depth: int
) -> int:
    """With the edge t1 t2 open, add t2 t3, drop t3 t4, add t4 t5, and drop t5 t6.

    It puts t2 to t6 in `steps`, and returns the gain before t6 is joined to t1, or else 0. A step
    that closes with a gain is taken at once. If t4 does that, it stands for t5 and t6 too.
    """
    near, near_costs, forced, directed = rules
    way, best = 1 if _next(ring, t1, 1) == t2 else -1, 0
    for i in range(near.shape[1]):
        t3, first = near[t2, i], gain - near_costs[t2, i]
        if t3 < 0 or first <= 0:
            break
        far = _far(ring, t2, t3, way)
        for side in range(1 if directed else -1, 2, 2):  # on side 1, t2 to t3 becomes a loop
            t4 = _next(ring, t3, side * way)
            if t3 == t1 or far == 1 or _stays(forced, steps, depth, t3, t4):
                continue
            second = first + _cost(costs, t4, t3)
            if side < 0 and second > _cost(costs, t4, t1):
                for at, t in enumerate((t2, t3, t4, t4, t4)):
                    steps[depth, at] = t
                return second
            for j in range(near.shape[1]):
                t5, third = near[t4, j], second - near_costs[t4, j]
                if t5 < 0 or third <= 0:
                    break
                is_between = _far(ring, t2, t5, way) < far
                if t5 in (t1, t3, _next(ring, t4, side * way)) or (side > 0 and not is_between):
                    continue
                for turn in range(1 if side < 0 or directed or t5 == t2 else 2):
                    t6 = _next(ring, t5, way if is_between and not turn else -way)
                    total = third + _cost(costs, t6, t5)
                    closes = total > _cost(costs, t6, t1)
                    if (closes or total > best) and not _stays(forced, steps, depth, t5, t6):
                        best = total
                        for at, t in enumerate((t2, t3, t4, t5, t6)):
                            steps[depth, at] = t
                        if closes:
                            return best
    return best


def _logged(ring: Array, log: Array, made: int, a: int, b: int, c: int, d: int) -> int:
    _exchange(ring, a, b, c, d)
    log[made, 0], log[made, 1], log[made, 2], log[made, 3] = a, b, c, d
    return made + 1


def _chain(
    ring: Array, costs: Costs, rules: Rules, t1: int, t2: int, steps: Array, log: Array
) -> tuple[int, int]:
    """Take the best steps until the cycle is cheaper. Returns the gain and their number, or 0s."""
    gain, made = _cost(costs, t2, t1), 0
    for depth in range(len(steps)):
        gain = _best_step(ring, costs, rules, t1, t2, gain, steps, depth)
        if gain == 0:
            break
        t3, t4, t5, t6 = steps[depth, 1], steps[depth, 2], steps[depth, 3], steps[depth, 4]
        way = 1 if _next(ring, t1, 1) == t2 else -1
        if _next(ring, t4, way) == t3:
            made = _logged(ring, log, made, t1, t2, t4, t3)
            if t5 != t4:
                made = _logged(ring, log, made, t1, t4, t6, t5)
        elif _next(ring, t6, way) == t5:
            made = _logged(ring, log, made, t1, t2, t6, t5)
            made = _logged(ring, log, made, t2, t5, t3, t4)
        else:  # two stretches change places, which alone suits a digraph
            made = _logged(ring, log, made, t1, t2, t3, t4)
            made = _logged(ring, log, made, t1, t3, t6, t5)
            made = _logged(ring, log, made, t3, t5, t2, t4)
        t2 = t6
        if gain > _cost(costs, t2, t1):
            return gain - _cost(costs, t2, t1), depth + 1
    for i in range(made - 1, -1, -1):
        _exchange(ring, log[i, 0], log[i, 2], log[i, 1], log[i, 3])
    return 0, 0


def _descend(
    ring: Array, costs: Costs, rules: Rules, starts: Array, room: tuple[Array, ...]
) -> int:
    """Try chains from these vertices, and from those of each chain that gains. Returns the gain."""
    steps, log, queue = room
    n, total, done, count = len(rules.near), 0, 0, len(starts)
    waiting, is_waiting = queue[0], queue[1]
    for i in range(count):
        waiting[i], is_waiting[starts[i]] = starts[i], True
    while done < count:
        t1, done = waiting[done % n], done + 1
        is_waiting[t1] = False
        for way in range(-1, 0 if rules.directed else 2, 2):
            t2 = _next(ring, t1, way * ring[1, n])
            if t2 != rules.forced[t1, 0] and t2 != rules.forced[t1, 1]:
                gain, depth = _chain(ring, costs, rules, t1, t2, steps, log)
                total += gain
                for i in range(5 * depth + (depth > 0)):
                    v = t1 if i == 5 * depth else steps[i // 5, i % 5]
                    if not is_waiting[v]:
                        waiting[count % n], is_waiting[v], count = v, True, count + 1
    return total


def _bridge(ring: Array, costs: Costs, rules: Rules, ends: Array) -> int:
    """Cut four edges that a walk on the near moves meets, and rejoin them crosswise if they may go.

    `ends` gets their tails, in the order of the cycle, and then their heads. Returns the gain.
    """
    n, width = rules.near.shape
    v, way, gain = int(np.random.random() * n), ring[1, n], 0
    for i in range(4):
        for _ in range(WALK):
            w = rules.near[v, int(np.random.random() * width)]
            v = v if w < 0 else w
        while i and ring[1, ends[i - 1]] * way > ring[1, v] * way:
            ends[i], i = ends[i - 1], i - 1
        ends[i] = v
    for i in range(4):
        ends[i + 4] = _next(ring, ends[i], way)
    for i in range(4):
        v, w = ends[i], ends[i + 4]
        if w in (rules.forced[v, 0], rules.forced[v, 1]) or v == ends[(i + 1) % 4]:
            return 0
        gain += _cost(costs, v, w) - _cost(costs, ends[(i + 2) % 4], w)
    for a, b, c, d in ((0, 4, 3, 7), (0, 3, 6, 2), (3, 2, 5, 1), (2, 1, 4, 7)):
        _exchange(ring, ends[a], ends[b], ends[c], ends[d])
    return gain


@deferred
def search(
    ring: Array, costs: Costs, rules: Rules, starts: Array, losses: Array, seed: int
) -> None:
    """Descend. Then for each loss: kick, descend, and undo that if it loses more."""
    np.random.seed(seed)
    n, ends, kept = len(rules.near), np.empty(8, np.int64), np.empty(ring.shape, np.int64)
    room = (
        np.empty((DEPTH, 5), np.int64),
        np.empty((3 * DEPTH, 4), np.int64),
        np.zeros((2, n), np.int64),
    )
    gain = 0
    for kick in range(len(losses) + 1):
        gain += _descend(ring, costs, rules, ends if kick else starts, room)
        source, target = (kept, ring) if kick and gain < -losses[kick - 1] else (ring, kept)
        for row in range(2):
            for at in range(n + 1):
                target[row, at] = source[row, at]
        if kick < len(losses):
            gain = _bridge(ring, costs, rules, ends)
