"""The backward pass: which degree patterns can still be completed.

It ignores how the paths connect, so it is far smaller than the count itself. Yet it rules out every
state that is doomed by degrees alone, and that takes in colour balance, forced moves and corners.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from hamtour.counting import kernels
from hamtour.counting.phases import MOST_SHARES, Key, resting
from hamtour.counting.steps import Plan, Step
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array

BATCH = 1 << 14  # patterns whose sources fit in the cache
MEMO = 256  # the longest period that is noticed


@functools.lru_cache(maxsize=MEMO)
def tables(step: Step, width: int, modulus: int) -> tuple[Array, Array]:
    """A step as the kernels read it: its choices, and its layout."""
    fresh_mask = sum(3 << (2 * slot) for slot in step.fresh)
    rows = []
    for choice in step.choices:
        added = sum(1 << (2 * slot) for slot in (choice.first, choice.second) if slot >= 0)
        old = (kernels.squeeze(added, fresh_mask) << 2) - choice.degree
        rows.append((*choice, added & fresh_mask, old))
    return np.array(rows, np.int64).reshape(-1, 6), np.array([fresh_mask, 2 * width, modulus])


def before(plan: Plan, index: int, after: Array, room: int, jobs: int = 1) -> Array:
    """The sorted patterns that this step can turn into one of `after`."""
    step = plan.steps[index]
    choices, layout = tables(step, plan.width, plan.graph.modulus)
    barred = sum((3, 2, 0)[most] << (2 * slot) for slot, most in enumerate(step.most))
    closed = sum(2 << (2 * slot) for slot in range(len(step.most))) if step.may_be_closed else -1
    caps = np.array([barred, closed if index else 0])

    def sources(batch: Array) -> Array:
        cells = 8 << len(batch).bit_length()
        while not kernels.preimages(batch, choices, layout, caps, table := np.full(cells, -1)):
            cells *= 4
            if 8 * cells > room:
                raise _too_many()
        return table.compress(table >= 0)

    if len(after) <= BATCH:
        return np.sort(sources(after))
    key = Key(next(resting([step]))[1], min(len(after) // BATCH + 1, MOST_SHARES))
    with ThreadPoolExecutor(jobs) as pool:  # two shares have no source in common
        codes = np.concatenate([*pool.map(lambda group: sources(after[group]), key.groups(after))])
    return np.sort(codes)


def _too_many() -> Stopped:
    return Stopped("the frontier has more patterns than memory can hold", "memory")


class LookAhead:
    """Sets of patterns that can be completed. On a strip they soon repeat, and are then neither
    worked out nor stored again: equal sets are one object."""

    def __init__(self, plan: Plan, room: int, tick: Callable[[str], None], jobs: int) -> None:
        self.plan, self.room, self.tick, self.jobs = plan, room, tick, jobs
        self._known: dict[tuple[int, int], Array] = {}
        self._before: dict[tuple[Step, int, bool], tuple[Array, Array]] = {}

    def shared(self, codes: Array) -> Array:
        same = self._known.setdefault((len(codes), int(codes.sum())), codes)
        if same is not codes and np.array_equal(same, codes):
            return same
        self.room -= codes.nbytes
        if self.room < 3 * codes.nbytes:
            raise _too_many()
        return codes

    def through(self, steps: range, last: Array) -> list[Array]:
        """The set before the first of these steps, and the set after each, which ends in `last`."""
        sets = [last]
        for index in reversed(steps):
            key = self.plan.steps[index], id(sets[-1]), index == 0
            if key not in self._before:
                codes = before(self.plan, index, sets[-1], self.room, self.jobs)
                self._before[key] = self.shared(codes), sets[-1]  # which keeps that id in use
                self.tick(f"looking ahead, {index:,} vertices to go: {len(codes):,} patterns")
            sets.append(self._before[key][0])
        return sets[::-1]
