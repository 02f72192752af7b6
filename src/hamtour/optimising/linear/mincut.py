"""Light cuts of a weighted graph, by the phases of Stoer and Wagner's algorithm."""

from __future__ import annotations

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import kernel


@kernel
def light_sets(n: int, ends: Array, weights: Array, below: float) -> Array:
    """Sets whose border weighs less than `below`, as rows of marks. If any has, one is found."""
    joined = np.zeros((n, n))
    for e in range(len(weights)):
        if ends[e, 0] != ends[e, 1]:
            joined[ends[e, 0], ends[e, 1]] += weights[e]
            joined[ends[e, 1], ends[e, 0]] += weights[e]
    home, living = np.arange(n), np.arange(n)
    found, count = np.zeros((n, n), dtype=np.bool_), 0
    pull = np.zeros(n)
    for size in range(n, 1, -1):
        pull[:] = 0
        for done in range(1, size):  # living[:done] are ordered; the most attached comes next
            best = done
            for i in range(done, size):
                pull[living[i]] += joined[living[done - 1], living[i]]
                if pull[living[i]] > pull[living[best]]:
                    best = i
            living[done], living[best] = living[best], living[done]
        before, last = living[size - 2], living[size - 1]
        is_light = pull[last] < below
        for v in range(n):
            if home[v] == last:
                found[count, v] = is_light
                home[v] = before
            joined[before, v] += joined[last, v]
            joined[v, before] += joined[v, last]
        count += is_light
    return found[:count]


@kernel
def components(n: int, ends: Array) -> Array:
    """Each vertex's component, numbered from 0 without gaps."""
    home = np.arange(n)
    for e in range(len(ends)):
        a, b = ends[e, 0], ends[e, 1]
        while home[a] != a:
            home[a] = home[home[a]]
            a = home[a]
        while home[b] != b:
            home[b] = home[home[b]]
            b = home[b]
        home[max(a, b)] = min(a, b)
    count = 0
    for v in range(n):
        if home[v] == v:
            home[v], count = count, count + 1
        else:
            home[v] = home[home[v]]
    return home
