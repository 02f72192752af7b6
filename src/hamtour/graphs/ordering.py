"""Orders of the vertices that keep a frontier small, whatever the labels are.

Once some vertices are finished, the frontier is their other neighbours. An order is judged by an
estimate of its states, summed over the steps, in which a frontier vertex weighs more the more
freedom it has: with one edge behind it, or one ahead, it has only two possible degrees.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hamtour.model.graph import Array, Graph
from hamtour.runtime.compiled import kernel

MOST_DEGREE = 7
QUICK = 2.0**13  # an order with no more states than this for each vertex is good enough
MOST_FOR_GREEDY = 20_000
MOST_FOR_DENSE = 600
HOPELESS_BITS = 70
WIDE = 26  # polishing does not widen an order past this, for the sake of fewer states
WINDOW = 20  # places by which annealing may move a vertex
HOT, COLD = 0.03, 0.001  # its temperatures, as shares of the window's cost


def _weights() -> Array:
    """Bits of state for a vertex with so many edges behind it (the row) and ahead (the column)."""
    share = np.array([0.0, *(1 - 0.42 * 0.45**edges for edges in range(MOST_DEGREE))])
    bits = 2.1 * np.outer(share, share)
    bits[1, 1] = 0.5
    bits[1:, 0] = 0.3  # it has no freedom left, but should not linger in a slot
    return bits


WEIGHTS = _weights()


class Ordering(NamedTuple):
    order: Array
    bits: float  # log2 of the estimated states, over all steps
    width: int  # the largest frontier


def profile(graph: Graph, order: Array) -> tuple[Array, Array]:
    """The estimated bits of state, and the size of the frontier, after each step. O(m log m)."""
    time = np.empty(graph.n, np.int64)
    time[order] = np.arange(graph.n)
    behind = time[graph.heads] < time[graph.tails]
    keys = np.sort(graph.tails[behind].astype(np.int64) * graph.n + time[graph.heads[behind]])
    vertex, when = np.divmod(keys, graph.n)
    seen = np.arange(len(keys)) - np.searchsorted(vertex, vertex)
    left = graph.degrees[vertex] - seen

    def weight(before: Array, ahead: Array) -> Array:
        return WEIGHTS[np.minimum(before, MOST_DEGREE), np.minimum(ahead, MOST_DEGREE)]

    def running(change: Array) -> Array:
        comes = np.bincount(when, change, graph.n)
        return np.cumsum(comes - np.bincount(time[vertex], change, graph.n))

    return running(weight(seen + 1, left - 1) - weight(seen, left)), running(seen == 0)


def judge(graph: Graph, order: Array) -> Ordering:
    bits, widths = profile(graph, order)
    return Ordering(order, float(np.logaddexp2.reduce(bits)), round(widths.max()))


def distances(graph: Graph, start: int) -> Array:
    """Steps from `start`, and -1 where there is no way. It does not wait for SciPy to load."""
    neighbours, steps = graph.neighbours, [-1] * graph.n
    steps[start] = 0
    queue = [start]
    for v in queue:
        for w in neighbours[v]:
            if steps[w] < 0:
                steps[w] = steps[v] + 1
                queue.append(w)
    return np.array(steps)


def _greedy(neighbours: list[list[int]], start: int) -> Array:
    """Always finish the vertex that brings in the fewest new ones; of those, the oldest."""
    unseen = [len(around) for around in neighbours]
    age: dict[int, int] = {}
    finished: dict[int, None] = {}
    heap: list[tuple[int, int, int]] = []

    def see(v: int) -> None:
        age[v] = len(age)
        for w in neighbours[v]:
            unseen[w] -= 1
        for w in (v, *neighbours[v]):
            if w in age and w not in finished:
                heapq.heappush(heap, (unseen[w], age[w], w))

    for root in (start, *range(len(neighbours))):
        if root not in age:
            see(root)
        while heap:
            v = heapq.heappop(heap)[2]
            if v not in finished:
                finished[v] = None
                for w in neighbours[v]:
                    if w not in age:
                        see(w)
    return np.array(list(finished))


def _smooth_keys(graph: Graph, slope: Array) -> Iterator[Array]:
    """Coordinates that vary slowly along edges: the Laplacian's lowest eigenvectors.

    On a square the first two tie and come out mixed, so several blends are offered. A large graph
    gets `slope`, smoothed, in their place.
    """
    if graph.n > MOST_FOR_DENSE:
        for _ in range(200):
            around = np.bincount(graph.tails, slope[graph.heads], graph.n)
            slope = (around + 2 * slope) / (graph.degrees + 2)
        yield slope
    elif graph.n > 3:
        laplacian = np.diag(graph.degrees.astype(float))
        laplacian[graph.tails, graph.heads] = -1
        vectors = np.linalg.eigh(laplacian)[1]
        lone = int((graph.degrees == 0).sum())
        first, second = (vectors[:, min(lone + i, graph.n - 1)] for i in (1, 2))
        for angle in np.arange(8) * math.pi / 8:
            yield math.cos(angle) * first + math.sin(angle) * second


def _candidates(graph: Graph, hubs: Sequence[int]) -> Iterator[Array]:
    """Sort keys from the graph's shape alone. Hubs would hide that shape, so they go last."""
    is_hub = np.isin(np.arange(graph.n), hubs)
    graph = graph.keeping(~(is_hub[graph.tails] | is_hub[graph.heads]))
    last = np.where(is_hub, np.inf, 0)
    near = int(distances(graph, int(graph.degrees.argmax())).argmax())
    from_near = distances(graph, near)
    far = int(from_near.argmax())
    if graph.n <= MOST_FOR_GREEDY:
        for start in (near, far):
            yield np.argsort(_greedy(graph.neighbours, start)) + last
    for key in _smooth_keys(graph, from_near - distances(graph, far)):
        yield key + last
        yield last - key


def drafts(graph: Graph, keys: Sequence[Array] = (), hubs: Sequence[int] = ()) -> list[Ordering]:
    """Orders that are quick to make, the best first. `keys` are sort keys worth trying."""
    found = [judge(graph, np.argsort(key, kind="stable")) for key in keys]
    for key in _candidates(graph, hubs):
        if any(draft.bits <= math.log2(QUICK) for draft in found):
            break
        found.append(judge(graph, np.argsort(key, kind="stable")))
    return sorted(found, key=lambda draft: round(draft.bits, 6))


@kernel
def anneal(
    indptr: Array, heads: Array, factors: Array, order: Array, costs: Array, chance: Array
) -> None:
    """Improve `order` in place. Each row of two random numbers lifts a vertex, and puts it back.

    costs[i] is the product of `factors` over the frontier after step i. Moving v changes a set of
    finished vertices only by v, and its cost only by the factors of v and its neighbours. So one
    pass along the window prices every place for v, and one is drawn from the Boltzmann weights.
    """
    n, top = len(order), len(factors) - 1
    time = np.empty(n, np.int64)
    behind = np.zeros(n, np.int64)
    for i in range(n):
        time[order[i]] = i
    others = np.empty(2 * WINDOW + 1, np.int64)
    without = np.empty(2 * WINDOW + 1)  # the cost of the first few others, without v and with it
    with_v = np.empty(2 * WINDOW + 1)
    odds = np.empty(2 * WINDOW + 1)
    for move in range(len(chance)):
        at = int(chance[move, 0] * n)
        v, low, high = order[at], max(0, at - WINDOW), min(n - 1, at + WINDOW)
        size = high - low
        for j in range(size):
            others[j] = order[low + j + (low + j >= at)]
        behind[v] = 0
        for arc in range(indptr[v], indptr[v + 1]):
            u = heads[arc]
            behind[v] += time[u] < low
            behind[u] = 0
            for second in range(indptr[u], indptr[u + 1]):
                behind[u] += time[heads[second]] < low
        local = 0.0
        for j in range(size + 1):
            edge = low + j + (low + j > at)  # the others before this time are finished
            seen = behind[v]
            ratio = 1 / factors[min(seen, top), min(indptr[v + 1] - indptr[v] - seen, top)]
            for arc in range(indptr[v], indptr[v + 1]):
                u = heads[arc]
                if time[u] >= edge:
                    seen, left = behind[u], indptr[u + 1] - indptr[u] - behind[u]
                    ratio *= factors[min(seen + 1, top), min(left - 1, top)]
                    ratio /= factors[min(seen, top), min(left, top)]
            if low + j <= at:
                without[j] = costs[low + j - 1] if low + j else 1.0
                with_v[j] = without[j] * ratio
            else:
                with_v[j] = costs[low + j]
                without[j] = with_v[j] / ratio
            local += costs[low + j]
            if j < size:
                for arc in range(indptr[others[j]], indptr[others[j] + 1]):
                    behind[heads[arc]] += 1
        odds[0] = least = 0.0
        for j in range(1, size + 1):
            odds[j] = odds[j - 1] + without[j] - with_v[j - 1]
            least = min(least, odds[j])
        heat = local * HOT * (COLD / HOT) ** (move / len(chance))
        total = 0.0
        for j in range(size + 1):
            total += math.exp(max((least - odds[j]) / heat, -50.0))
            odds[j] = total
        place = 0
        while place < size and odds[place] < chance[move, 1] * total:
            place += 1
        for j in range(size + 1):
            order[low + j] = v if j == place else others[j - (j > place)]
            time[order[low + j]] = low + j
            costs[low + j] = without[j + 1] if j < place else with_v[j]


def polished(graph: Graph, start: Ordering, rounds: int, seed: int = 0) -> Ordering:
    """The order after annealing, in which each vertex is moved `rounds` times, at about 3 us."""
    order = start.order.astype(np.int64)
    costs = np.exp2(profile(graph, order)[0])
    chance = np.random.default_rng(seed).random((rounds * graph.n, 2))
    anneal(graph.indptr, graph.heads, np.exp2(WEIGHTS), order, costs, chance)
    return judge(graph, order)


def narrow_order(
    graph: Graph, keys: Sequence[Array] = (), hubs: Sequence[int] = (), effort: float = 1.0
) -> Ordering:
    """A good order for an undirected graph. The same input gives the same order.

    The search takes a small share of the time that a count would, and at most about `effort`
    seconds. It imports Numba only when the drafts are too wide to be good enough.

    >>> ring = Graph.from_edges(6, [(0, 3), (3, 5), (5, 1), (1, 4), (4, 2), (2, 0)])
    >>> narrow_order(ring).width
    2
    """
    found = drafts(graph, keys, hubs)
    best = found[0]
    if best.bits > HOPELESS_BITS:
        return best
    spent = 0.0
    for attempt in range(24):
        states = 2.0**best.bits
        rounds = min(100 << (attempt // 4), int(effort * 300_000 / graph.n))
        if states <= QUICK * graph.n or spent >= min(effort, states * 5e-9) or not rounds:
            break
        start = best if attempt % 4 == 3 else found[attempt * 3 // 4 % len(found)]
        other = polished(graph, start, rounds, attempt)
        if other.bits < best.bits - 0.1 and other.width <= max(WIDE, best.width):
            best = other
        spent += rounds * graph.n * 3e-6
    return best
