"""Count cycles by inclusion and exclusion, for graphs that are small but dense.

A closed walk of n steps from a root that misses no vertex is a Hamiltonian cycle. So their number
is the sum, over sets T of other vertices, of (-1)^|T| times the closed walks that avoid T (Karp).
Automorphisms that fix the root leave a term unchanged, so one set of each orbit is enough. The
time is about 2^n n m divided by the number of those automorphisms, and the memory is slight.
"""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from hamtour.graphs.automorphisms import automorphisms
from hamtour.graphs.multigraph import Multigraph
from hamtour.model.graph import Array
from hamtour.runtime.compiled import kernel

MOST_VERTICES = 40
MOST_GROUP = 4096  # with 21-bit limbs, this keeps a weighted sum of products within 63 bits
TASK_BITS = 18
LANES = 128  # sets whose walks are counted side by side, in vector registers
LIMB = 21


@kernel
def _orbits(bits: Array, prefix: int, low: int, high: int, sets: Array, weights: Array) -> int:
    """The greatest set of each orbit that is `prefix` and some of the vertices low..high-1.

    Orderly generation: such a set is still its orbit's greatest without its last vertex.
    bits[v, g] is the bit of v's image under g. A weight is an orbit's size, signed by parity.
    """
    order = bits.shape[1]
    images = np.zeros((high - low + 2, order), np.int64)
    following = np.empty(high - low + 2, np.int64)
    sign = 1
    for v in range(low):
        if prefix & bits[v, 0]:
            sign = -sign
            for g in range(order):
                images[0, g] |= bits[v, g]
    size, depth, v = 0, 0, low - 1
    while True:
        own, above, equal = images[depth, 0], 0, 0
        for g in range(order):
            above += images[depth, g] > own
            equal += images[depth, g] == own
        if not above:
            sets[size], weights[size] = own, order // equal * (-sign if depth & 1 else sign)
            size += 1
        following[depth] = high if above else v + 1
        while following[depth] == high:
            depth -= 1
            if depth < 0:
                return size
        v = following[depth]
        following[depth] += 1
        depth += 1
        for g in range(order):
            images[depth, g] = images[depth - 1, g] | bits[v, g]


@kernel
def _walks(matrix: Array, sets: Array, low: int, steps: int, ways: Array) -> None:
    """ways[s & 1, v, lane]: the walks of s steps from the root to v that avoid the lane's set."""
    n = len(matrix)
    allowed = np.zeros((n, LANES), np.int64)
    reached = np.zeros((2, n), np.bool_)
    for v in range(n):
        for lane in range(LANES):
            allowed[v, lane] = ((sets[low + lane] >> (n - 1 - v)) & 1) - 1
            ways[0, v, lane] = v == 0
    reached[0, 0] = True
    for step in range(steps):
        old, new = ways[step & 1], ways[~step & 1]
        for v in range(n):
            reached[~step & 1, v] = False
            for lane in range(LANES):
                new[v, lane] = 0
            for u in range(n):
                for _ in range(matrix[u, v] * reached[step & 1, u]):
                    reached[~step & 1, v] = True
                    for lane in range(LANES):
                        new[v, lane] += old[u, lane]
            for lane in range(LANES):
                new[v, lane] &= allowed[v, lane]


@kernel
def _total(matrix: Array, reverse: Array, same: bool, sets: Array, weights: Array) -> Array:
    """The weighted sum of closed walks, in limbs. A walk is two halves that each fit a word."""
    n, mask = len(matrix), (1 << LIMB) - 1
    out = np.empty((2, n, LANES), np.int64)
    back = out if same else np.empty((2, n, LANES), np.int64)
    sums = np.zeros((8, LANES), np.int64)
    for low in range(0, len(sets), LANES):
        _walks(matrix, sets, low, (n + 1) // 2, out)
        if not same:
            _walks(reverse, sets, low, n // 2, back)
        for v in range(n):
            for i in range(3):
                for j in range(3):
                    for lane in range(LANES):
                        a = (out[((n + 1) // 2) & 1, v, lane] >> (LIMB * i)) & mask
                        b = (back[(n // 2) & 1, v, lane] >> (LIMB * j)) & mask
                        sums[i + j, lane] += a * b * weights[low + lane]
        for i in range(7):
            for lane in range(LANES):
                sums[i + 1, lane] += sums[i, lane] >> LIMB
                sums[i, lane] &= mask
    return sums


def matrix_of(graph: Multigraph) -> Array | None:
    """How many arcs lead from each vertex to each other; None if the method does not apply."""
    base = graph.arcs or graph
    if graph.modulus > 1 or base.n > MOST_VERTICES:
        return None
    matrix = np.zeros((base.n, base.n), np.int64)
    np.add.at(matrix, tuple(base.edges.T), 1)
    matrix = matrix if graph.arcs else matrix + matrix.T
    degree = int(max(matrix.sum(axis=0).max(), matrix.sum(axis=1).max()))
    return matrix if degree ** ((base.n - 1) // 2) * int(matrix.max()) < 2**63 else None


class Sum:
    """The directed Hamiltonian cycles of a matrix, as a sum over independent tasks."""

    def __init__(self, matrix: Array, symmetric: bool = True) -> None:
        n = len(matrix)
        self.matrix = np.ascontiguousarray(matrix)
        group = np.arange(n)[None]
        if symmetric:
            colours = np.arange(n) == 0
            group = automorphisms(np.argwhere(matrix), matrix[matrix > 0], colours, MOST_GROUP)[0]
        self._bits = np.ascontiguousarray(1 << (n - 1 - group.T.astype(np.int64)))
        self._split = max(1, n - TASK_BITS)
        self.seconds = 2.0 ** (n - 1) / len(group) * (n * int(matrix.sum()) + len(group)) * 1.5e-10

    def _sets(self, prefix: int, low: int, high: int) -> tuple[Array, Array, int]:
        sets, weights = np.zeros((2, LANES + (1 << (high - low))), np.int64)
        return sets, weights, _orbits(self._bits, prefix, low, high, sets, weights)

    def tasks(self) -> list[int]:
        sets, _, size = self._sets(0, 1, self._split)
        return sets[:size].tolist()

    def term(self, task: int) -> int:
        sets, weights, size = self._sets(task, self._split, len(self.matrix))
        size += -size % LANES
        reverse = np.ascontiguousarray(self.matrix.T)
        same = np.array_equal(reverse, self.matrix)
        sums = _total(self.matrix, reverse, same, sets[:size], weights[:size])
        return sum(sum(limbs) << (LIMB * i) for i, limbs in enumerate(sums.tolist()))

    def terms(self, tasks: list[int], jobs: int) -> Iterator[int]:
        if len(tasks) == 1:
            yield self.term(tasks[0])
            return
        with ThreadPoolExecutor(jobs) as pool:
            for low in range(0, len(tasks), 64 * jobs):
                yield from pool.map(self.term, tasks[low : low + 64 * jobs])
