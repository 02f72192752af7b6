"""The network of Takefuji and Lee ("Neural network computing for knight's tour problems", 1992).

Each edge a-b is a neuron with a state U and an output V, which is 1 if the edge is in use. With
d(a) for the number of edges in use at a, a neuron is updated by

    U += 4 - d(a) - d(b);    V = 1 if U > 3, 0 if U < 0, and otherwise what it was.

A trial starts from U = 0 and V drawn by a fair coin, and updates one neuron at a time in a random
order that it keeps, as Parberry's program Tourney does. It has *settled* when d is 2 everywhere:
nothing changes any more, and the edges in use are disjoint cycles through every vertex.

The trials of a batch share their order and nothing else. Their values lie side by side in memory,
so that one vector instruction updates the same neuron in many trials.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from hamtour.model.graph import Array, Graph, Move
from hamtour.runtime.compiled import kernel

BATCHES = (128, 64, 32, 16, 1)  # the first that keeps a batch within BATCH_NEURONS is used
BATCH_NEURONS = 2**21
SETTLED_SHARE = 2 / 3  # then the rest are abandoned: a fresh trial is likelier to settle soon
ROUND_UPDATES = 2**28
SHORT_DEGREE = 1000  # up to here, states fit in 16 bits


@kernel
def _sweep(edges: Array, states: Array, outputs: Array, degrees: Array, sweeps: int) -> None:
    word = states.dtype.type  # without the casts Numba works in 64 bits, at a quarter of the speed
    for _ in range(sweeps):
        for edge in range(len(edges)):
            state, output = states[edge], outputs[edge]
            at_a, at_b = degrees[edges[edge, 0]], degrees[edges[edge, 1]]
            for trial in range(len(state)):
                u = word(state[trial] + word(4) - at_a[trial] - at_b[trial])
                old = output[trial]
                new = word(1) if u > word(3) else word(0) if u < word(0) else old
                state[trial], output[trial] = u, new
                at_a[trial] += word(new - old)
                at_b[trial] += word(new - old)


@kernel
def _add_degrees(edges: Array, outputs: Array, degrees: Array) -> None:
    for edge in range(len(edges)):
        for end in range(2):
            row = degrees[edges[edge, end]]
            for trial in range(len(row)):
                row[trial] += outputs[edge, trial]


class Neurons:
    """The neurons of a graph. A forced move is a neuron whose output is held at 1.

    On a digraph each vertex is split into a tail and a head, and each starts with a degree of 1.
    The same rule then asks for one arc out and one arc in.
    """

    def __init__(self, graph: Graph, forced: Sequence[Move], seed: int) -> None:
        self.trials = self.updates = 0  # so far
        self._graph = graph
        self._chance = np.random.default_rng(seed)
        shift = np.array([0, graph.n * graph.directed], dtype=np.int32)
        self._free = graph.without(forced).edges + shift
        self._held = np.array(forced, dtype=np.int32).reshape(-1, 2) + shift
        self._batch = next((k for k in BATCHES if k * self.size <= BATCH_NEURONS), 1)
        widest = np.bincount(self._free.ravel(), minlength=1).max()
        self._word = np.int16 if widest <= SHORT_DEGREE else np.int32

    @property
    def size(self) -> int:
        return len(self._free) + len(self._held)

    def batch(self) -> Iterator[list[Array]]:
        """Run one batch of trials. Every few sweeps, yield the moves of those newly settled."""
        n, directed, batch = self._graph.n, self._graph.directed, self._batch
        free = self._free[self._chance.permutation(len(self._free))]
        edges = np.concatenate([free, self._held])
        outputs = self._chance.integers(0, 2, (self.size, batch), dtype=self._word)
        outputs[len(free) :] = 1
        states = np.zeros_like(outputs)
        degrees = np.full((2 * n if directed else n, batch), directed, dtype=self._word)
        _add_degrees(edges, outputs, degrees)
        self.trials += batch
        sweeps = max(1, min(25 + n // 16, ROUND_UPDATES // outputs.size))
        settled = np.zeros(batch, dtype=bool)
        for _ in range(0, 1000 + 2 * n, sweeps):  # a board's trials take about n sweeps
            _sweep(free, states, outputs, degrees, sweeps)
            self.updates += sweeps * outputs.size
            before, settled = settled, (degrees == 2).all(axis=0)
            fresh = np.flatnonzero(settled & ~before)
            yield [edges.compress(outputs[:, k], axis=0) % n for k in fresh]
            if settled.mean() >= SETTLED_SHARE:
                return
