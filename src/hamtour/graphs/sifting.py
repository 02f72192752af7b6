"""Simulated annealing of a vertex order, by lifting one vertex out and putting it back nearby."""

from __future__ import annotations

import math

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import kernel

WINDOW = 20
HOT, COLD = 0.03, 0.001  # temperatures, as shares of the window's cost


@kernel
def anneal(
    indptr: Array, heads: Array, factors: Array, order: Array, costs: Array, chance: Array
) -> None:
    """Improve `order` in place, with one move for each row of two random numbers in `chance`.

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
