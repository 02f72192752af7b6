"""A strip's transfer matrix T, with vectors u and v: the length `shortest` + k has u T^k v tours.

T is kept as a product of sparse factors, one for each cell of a column, which have far fewer
entries in all than T has. Only states that some tour of some length passes through are kept.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from hamtour import tuning
from hamtour.counting import interpreted
from hamtour.counting.counter import OutOfReach
from hamtour.counting.steps import Step
from hamtour.counting.strips.columns import Columns
from hamtour.model.graph import Array

BATCH = 50_000  # states that are followed between two reports


class Factor(NamedTuple):
    """One step. Each choice is an arc, from a state before the step to a state after it."""

    sources: Array
    targets: Array
    shape: tuple[int, int]  # how many states there are after it, and before it

    def times(self, vector: Array) -> Array:
        """In the vector's own arithmetic: exact for Python's integers, and `or` for Booleans."""
        result = np.zeros(self.shape[0], vector.dtype)
        np.add.at(result, self.targets, vector[self.sources])
        return result

    def transposed(self) -> Factor:
        return Factor(self.targets, self.sources, (self.shape[1], self.shape[0]))

    def between(self, before: Array, after: Array) -> Factor:
        """With only the states that these two masks mark."""
        kept = before[self.sources] & after[self.targets]
        sources = np.cumsum(before)[self.sources[kept]] - 1
        targets = np.cumsum(after)[self.targets[kept]] - 1
        return Factor(sources, targets, (int(after.sum()), int(before.sum())))

    def matrix(self) -> sparse.csr_array:
        ones = np.ones(len(self.sources), np.int64)
        return sparse.csr_array((ones, (self.targets, self.sources)), self.shape)


class Transfer(NamedTuple):
    start: Array  # v: the ways for the head to reach each state, as Python's integers
    factors: list[Factor]  # T, the first step first
    finish: Array  # u: the ways for the tail to make a tour of each state

    @property
    def states(self) -> int:
        return len(self.start)

    @property
    def arcs(self) -> int:
        return sum(len(factor.sources) for factor in self.factors)


def product(factors: Sequence[Factor], vector: Array) -> Array:
    """The vector after these steps."""
    for factor in factors:
        vector = factor.times(vector)
    return vector


def _reversed(factors: Sequence[Factor]) -> list[Factor]:
    return [factor.transposed() for factor in reversed(factors)]


class _Explorer:
    """Follows states through steps, within one budget."""

    def __init__(self, tick: Callable[[str], None]) -> None:
        self.tick, self.followed = tick, 0

    def _spend(self) -> None:
        self.followed += 1
        if self.followed % BATCH == 0:
            self.tick(f"making the transfer matrix: {self.followed:,} states")
            if self.followed > tuning.MOST_TRANSFER_STATES:
                raise OutOfReach(
                    f"the transfer matrix needs over {tuning.MOST_TRANSFER_STATES:,} states"
                )

    def factors(
        self, steps: Sequence[Step], states: Sequence[bytes], repeats: bool = False
    ) -> tuple[list[Factor], list[bytes]]:
        """Each step's arcs from the states that `states` lead to, and the states at the end.

        If the steps repeat, the states after the last are also those before the first.
        """
        layers = [list(states), *([] for _ in steps)]
        numbers = [{state: i for i, state in enumerate(layer)} for layer in layers]
        if repeats:
            layers[-1], numbers[-1] = layers[0], numbers[0]
        arcs = [(array("q"), array("q")) for _ in steps]
        done = [0] * len(steps)
        while done[0] < len(layers[0]):
            for i, step in enumerate(steps):
                follow, (sources, targets) = interpreted.successors(step), arcs[i]
                waiting = layers[i][done[i] :]
                for source, state in enumerate(waiting, done[i]):
                    self._spend()
                    for after, _ in follow(state):
                        if after not in numbers[i + 1]:
                            numbers[i + 1][after] = len(layers[i + 1])
                            layers[i + 1].append(after)
                        sources.append(source)
                        targets.append(numbers[i + 1][after])
                done[i] += len(waiting)
        factors = [
            Factor(np.array(sources), np.array(targets), (len(layers[i + 1]), len(layers[i])))
            for i, (sources, targets) in enumerate(arcs)
        ]
        return factors, layers[-1]


def _trimmed(transfer: Transfer) -> Transfer:
    """Without the states from which no tour can be finished."""
    backwards = _reversed(transfer.factors)
    alive = np.zeros(transfer.states, dtype=bool)
    more = transfer.finish > 0
    while more.any():
        alive |= more
        more = product(backwards, more) & ~alive
    masks = [alive]
    for factor in backwards[:-1]:
        masks.append(factor.times(masks[-1]))
    masks = [alive, *reversed(masks)]
    factors = [f.between(masks[i], masks[i + 1]) for i, f in enumerate(transfer.factors)]
    return Transfer(transfer.start[alive], factors, transfer.finish[alive])


def transfer_of(columns: Columns, tick: Callable[[str], None]) -> Transfer:
    """Raises OutOfReach if there are too many states."""
    if columns.bits > tuning.MOST_TRANSFER_BITS:
        digits = columns.bits * np.log10(2)
        raise OutOfReach(f"the transfer matrix would need roughly 10^{digits:.0f} states")

    def steps(places: range) -> list[Step]:
        return [columns.plan.steps[place] for place in places]

    explorer = _Explorer(tick)
    head, reached = explorer.factors(steps(columns.head), [interpreted.FIRST])
    period, states = explorer.factors(steps(columns.period), reached, repeats=True)
    tail, ends = explorer.factors(steps(columns.tail), states)
    start = np.zeros(len(states), dtype=object)
    start[: len(reached)] = product(head, np.ones(1, dtype=object))
    finish = product(_reversed(tail), np.ones(len(ends), dtype=object))
    return _trimmed(Transfer(start, period, finish))
