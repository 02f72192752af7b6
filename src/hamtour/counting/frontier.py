"""Count Hamiltonian cycles by dynamic programming over a frontier, on all cores.

A *layer* holds, for each state of the frontier, the number of ways to reach it. The time is the
number of states, summed over the steps, times a few nanoseconds.

A backward pass first *looks ahead* for the patterns that can still be completed. It ignores how the
paths connect, so it is far smaller than the count itself. Yet it rules out every state that is
doomed by degrees alone, and that takes in colour balance, forced moves and corners.
"""

from __future__ import annotations

import functools
import math
import mmap
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.counting import kernels
from hamtour.counting.phases import MOST_SHARES, Key, resting
from hamtour.counting.steps import Plan, Step
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array

LIMB = 44  # bits in a limb after carrying; the other 19 absorb the sums of the next steps
BUFFER = 1 << 18  # numbers that a thread makes before it copies them to the layer
BATCH = 1 << 14  # patterns whose sources fit in the cache
MOST_ENDS_IN_32_BITS = 20
LAST_STAMP = 1 << 30


class Layer(NamedTuple):
    """The states with pattern codes[p] are the entries from spans[p, 0] up to spans[p, 1]."""

    codes: Array
    spans: Array
    ranks: Array
    counts: Array  # one row of limbs for each entry, the lowest first

    @property
    def nbytes(self) -> int:
        return sum(part.nbytes for part in self)

    def count(self, entry: int) -> int:
        return sum(limb << (LIMB * i) for i, limb in enumerate(self.counts[entry].tolist()))

    def total(self) -> int:
        return sum(map(self.count, range(len(self.ranks))))

    def widened(self) -> Layer:
        """The same numbers with room to grow: in 64 bits, or with their carries passed up."""
        if self.counts.dtype == np.int32:
            return self._replace(counts=self.counts.astype(np.int64))
        carries = self.counts >> LIMB
        limbs = self.counts.shape[1]
        counts = np.zeros((len(carries), limbs + int(carries[:, -1].any())), np.int64)
        np.bitwise_and(self.counts, (1 << LIMB) - 1, out=counts[:, :limbs])
        counts[:, 1:] += carries[:, : counts.shape[1] - 1]
        return self._replace(counts=counts)


def matchings(ends: int) -> int:
    return math.prod(range(1, ends, 2))


@functools.lru_cache(256)
def _tables(step: Step, width: int, modulus: int) -> tuple[Array, Array]:
    """A step as the kernels read it: its choices, and its layout."""
    fresh_mask = sum(3 << (2 * slot) for slot in step.fresh)
    rows = []
    for choice in step.choices:
        added = sum(1 << (2 * slot) for slot in (choice.first, choice.second) if slot >= 0)
        old = (kernels.squeeze(added, fresh_mask) << 2) - choice.degree
        rows.append((*choice, added & fresh_mask, old))
    return np.array(rows, np.int64).reshape(-1, 6), np.array([fresh_mask, 2 * width, modulus])


def _distinct(codes: Array) -> Array:
    """Sorted, in place at first. `np.unique` would hash them, which is slower."""
    codes.sort()
    return codes.compress(np.diff(codes, prepend=-1) != 0)


class _Scratch(threading.local):
    """What one thread needs for `kernels.gather`."""

    def __init__(self) -> None:
        self.capacity = BUFFER  # a power of two
        self.stamp = LAST_STAMP
        nothing: Array = np.empty(0)
        self.places = self.ranks = self.counts = nothing
        self.sums = np.zeros(matchings(kernels.MOST_DIRECT) + 2, np.int64)

    def prepare(self, layer: Layer) -> None:
        limbs = layer.counts.shape[1]
        shape = (self.capacity // limbs, limbs)
        if (self.counts.shape, self.counts.dtype) != (shape, layer.counts.dtype):
            self.ranks = np.empty(shape[0], layer.ranks.dtype)
            self.counts = np.empty(shape, layer.counts.dtype)
        if self.stamp >= LAST_STAMP or len(self.places) < 2 * self.capacity:
            cells = max(2 * self.capacity, matchings(kernels.MOST_DIRECT))
            self.places, self.stamp = np.zeros(cells, np.int32), 1


class Sweep:
    """The layers of one plan. Sums are exact: a step that overflows is redone with more room."""

    def __init__(self, plan: Plan, jobs: int, room: int, tick: Callable[[str], None]) -> None:
        self.plan, self.jobs, self.room, self.tick = plan, jobs, room, tick
        most = min(plan.width, kernels.MOST_DIRECT if room > 2**30 else kernels.MOST_DIRECT - 2)
        sizes = [0 if k % 2 else 3 * (k + 2) ** 2 * matchings(k) for k in range(most + 1)]
        rows = np.array([(sum(sizes[:k]), matchings(k)) for k in range(most + 1)])
        # Most of it is never touched, and costs nothing in pages smaller than NumPy asks for.
        effects = np.frombuffer(mmap.mmap(-1, 4 * sum(sizes), mmap.MAP_PRIVATE), np.int32)
        self.links = kernels.Links(effects, rows)
        self.rank_type = np.int32 if plan.width <= MOST_ENDS_IN_32_BITS + 1 else np.int64
        self._scratch = _Scratch()
        self._pool = ThreadPoolExecutor(jobs)  # its threads end when the sweep is freed

    def tables(self, index: int) -> tuple[Array, Array]:
        return _tables(self.plan.steps[index], self.plan.width, self.plan.graph.modulus)

    def before(self, index: int, after: Array) -> Array:
        """The sorted patterns that this step can turn into one of `after`."""
        step, degree_bits = self.plan.steps[index], (1 << (2 * self.plan.width)) - 1
        barred = sum((3, 2, 0)[most] << (2 * slot) for slot, most in enumerate(step.most))
        full = sum(2 << (2 * slot) for slot in range(len(step.most)))
        endless = 0 if index == 0 else full if step.may_be_closed else -1  # no other may lack ends

        def sources(codes: Array) -> Array:
            if len(codes) > 2 * BATCH:  # a share stays large where few vertices rest
                return _distinct(np.concatenate([*map(sources, np.array_split(codes, 2))]))
            codes = _distinct(kernels.preimages(codes, *self.tables(index), barred))
            degrees = codes & degree_bits
            return codes[((degrees & kernels.LOW_BITS) != 0) | (degrees == endless)]

        if len(after) <= BATCH:
            return sources(after)
        key = Key(next(resting([step]))[1], min(len(after) // BATCH + 1, MOST_SHARES))
        batches = self._pool.map(lambda group: sources(after[group]), key.groups(after))
        return np.sort(np.concatenate([*batches]))  # two shares have no source in common

    def look_ahead(self, done: int = 0) -> list[Array]:
        """The sorted patterns that may follow each step that is left, the last step first."""
        last = np.array(self.plan.graph.accepted, np.int64) << (2 * self.plan.width)
        return LookAhead(self).through(range(done + 1, len(self.plan.steps)), last)[::-1]

    def layers(self) -> Iterator[Layer]:
        """The whole layer after each step. Ends early, on an empty one, if no state is left."""
        sets = self.look_ahead()
        layer, steps = self.first(sets), len(self.plan.steps)
        for index in range(steps):
            layer = self.advance(index, layer, sets.pop())
            yield layer
            if not len(layer.codes):
                return
            self.tick(f"vertex {index + 1:,} of {steps:,}: {len(layer.ranks):,} states")

    def first(self, sets: Sequence[Array] = ()) -> Layer:
        """The layer before any step. Its counts are narrow if some set of patterns is large."""
        narrow = any(len(codes) >= tuning.NARROW_FROM for codes in sets)
        return Layer(
            np.zeros(1, np.int64),
            np.array([[0, 1]]),
            np.zeros(1, self.rank_type),
            np.ones((1, 1), np.int32 if narrow else np.int64),
        )

    def advance(self, index: int, layer: Layer, targets: Array, callers: int = 1) -> Layer:
        """The states with these patterns after a step. Raises MemoryError if they do not fit.

        Where several threads call it at once, each gets its part of the cores.
        """
        if not len(layer.codes):
            return layer
        threads = math.ceil(self.jobs / callers)
        while (after := self._attempt(index, layer, targets, threads)) is None:
            layer = layer.widened()
        return after

    def _attempt(self, index: int, layer: Layer, targets: Array, threads: int) -> Layer | None:
        """The next layer, or None if a sum overflowed."""
        step = choices, _ = self.tables(index)
        each = layer.ranks.itemsize + layer.counts[0].nbytes
        capacity = min(len(layer.ranks) * len(choices), max(0, self.room - layer.nbytes) // each)
        ranks = np.empty(capacity, layer.ranks.dtype)
        counts = np.empty((capacity, layer.counts.shape[1]), layer.counts.dtype)
        spans = np.empty((len(targets), 2), np.int64)
        lock = threading.Lock()
        used, overflow = 0, False

        def fill(low: int, high: int) -> None:
            nonlocal used, overflow
            own = self._scratch
            ends = np.zeros(high - low + 1, np.int64)
            while low < high and not overflow:
                own.prepare(layer)
                out = kernels.Output(
                    ends[1:], own.ranks, own.counts, own.sums, own.places, own.stamp
                )
                done, bits = kernels.gather(targets[low:high], step, layer, self.links, out)
                size = int(ends[done])
                own.stamp += size
                if not done:
                    own.capacity *= 2
                with lock:
                    at, used, overflow = used, used + size, overflow or bits < 0
                if at + size > capacity:
                    raise MemoryError
                ranks[at : at + size], counts[at : at + size] = own.ranks[:size], own.counts[:size]
                spans[low : low + done, 0] = at + ends[:done]
                spans[low : low + done, 1] = at + ends[1 : done + 1]
                low += done

        work = layer.counts.size + len(targets)
        if threads == 1 or work < tuning.THREADED_FROM:
            fill(0, len(targets))
        else:
            parts = threads * min(64, 2 + work // (8 * BUFFER))
            cuts = [len(targets) * part // parts for part in range(parts + 1)]
            list(self._pool.map(fill, cuts, cuts[1:]))
        if overflow:
            return None
        ranks.resize(used, refcheck=False)  # a slice would keep the unused memory too
        counts.resize((used, counts.shape[1]), refcheck=False)
        reached = spans[:, 1] > spans[:, 0]
        return Layer(targets.compress(reached), spans.compress(reached, axis=0), ranks, counts)


class LookAhead:
    """Sets of patterns that can be completed. On a strip they soon repeat, and are then neither
    worked out nor stored again: equal sets are one object."""

    def __init__(self, sweep: Sweep) -> None:
        self.sweep, self.room = sweep, sweep.room
        self._known: dict[tuple[int, int], Array] = {}
        self._before: dict[tuple[Step, int, bool], tuple[Array, Array]] = {}

    def shared(self, codes: Array) -> Array:
        same = self._known.setdefault((len(codes), int(codes.sum())), codes)
        if same is not codes and np.array_equal(same, codes):
            return same
        self.room -= codes.nbytes
        if self.room < 3 * codes.nbytes:
            raise Stopped("the frontier has more patterns than memory can hold", "memory")
        return codes

    def through(self, steps: range, last: Array) -> list[Array]:
        """The set before the first of these steps, and the set after each, which ends in `last`."""
        sets = [last]
        for index in reversed(steps):
            key = self.sweep.plan.steps[index], id(sets[-1]), index == 0
            if key not in self._before:
                codes = self.sweep.before(index, sets[-1])
                self._before[key] = self.shared(codes), sets[-1]  # which keeps that id in use
                self.sweep.tick(f"looking ahead, {index:,} vertices to go: {len(codes):,} patterns")
            sets.append(self._before[key][0])
        return sets[::-1]
