"""Cut a sweep into phases, within which the states fall into shares that never mix.

A frontier vertex *rests* during a step that neither finishes it nor can give it an edge. Its degree
then stays as it is. So the degrees of the vertices that rest during several steps sort the states
into *shares*, and each share can go through all those steps alone. The layers within such a *phase*
are never whole in memory, and states move between shares only where one phase meets the next.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.counting.steps import Plan, Step
from hamtour.model.graph import Array
from hamtour.runtime.compiled import kernel

GOLDEN = 0x9E3779B97F4A7C15
SAMPLE = 2048  # patterns, from which a layer is judged
MOST_STEPS = 64  # in a phase
MOST_SHARES = 2**14
MOST_OF_LAYER = 0.6  # in one share, where they are few
SHOULDER = 8  # layers next to a shared one are shared too, down to this fraction of the threshold
UNSHARED_PATTERNS = 500_000  # in all the steps of a phase with one share


@kernel
def _shares_of(codes: Array, slots: Array, shares: int) -> Array:
    """For each pattern, a hash of its degrees at these slots, which is below `shares`."""
    degrees = np.ones(len(codes), np.uint32)
    for slot in slots:
        for at in range(len(codes)):
            degrees[at] = 3 * degrees[at] + ((codes[at] >> (2 * slot)) & 3)
    out = np.empty(len(codes), np.uint16)
    for at in range(len(codes)):
        fraction = (np.uint64(degrees[at]) * np.uint64(GOLDEN)) >> np.uint64(32)
        out[at] = (fraction * np.uint64(shares)) >> np.uint64(32)
    return out


def grouped(labels: Array, most: int) -> list[Array]:
    """For each label below `most`, the places that have it, in order."""
    ends = np.cumsum(np.bincount(labels, minlength=most))
    return np.split(np.argsort(labels, kind="stable"), ends[:-1])


class Key(NamedTuple):
    """Sorts patterns into so many shares, by their degrees at these slots."""

    slots: tuple[int, ...] = ()
    shares: int = 1
    sizes: tuple[float, ...] = (1.0,)  # of the shares, roughly, if it is a phase's first key

    def of(self, codes: Array) -> Array:
        return _shares_of(codes, np.array(self.slots, np.int64), self.shares)

    def groups(self, codes: Array) -> list[Array]:
        """For each share, the places of its patterns, in order."""
        return grouped(self.of(codes), self.shares)


class Phase(NamedTuple):
    steps: range
    keys: tuple[Key, ...]  # before the first step, and after each: they name the same vertices


def resting(steps: Sequence[Step]) -> Iterator[list[tuple[int, ...]]]:
    """For the first 1, 2, ... steps, the slots of the vertices that rest during them all.

    The slots are given before the first step, and after each.
    """
    trails = [[slot] for slot in range(len(steps[0].most))]
    for done, step in enumerate(steps, 1):
        width = len(step.most) - 1 + len(step.fresh)
        after = [-1, *(slot for slot in range(width) if slot not in step.fresh)]
        stirred = {-1, *(slot for choice in step.choices for slot in (choice.first, choice.second))}
        trails = [[*t, after[t[-1]]] for t in trails if after[t[-1]] not in stirred]
        yield [tuple(trail[time] for trail in trails) for time in range(done + 1)]


def _sample(codes: Array) -> Array:
    return codes[:: len(codes) // SAMPLE + 1].copy()


def _weights(codes: Array, width: int) -> Array:
    """For a sample of the patterns, roughly how many states each stands for."""
    sample = _sample(codes)
    ends = sum((sample >> (2 * slot)) & 1 for slot in range(width))
    return np.exp2(ends) * len(codes) / max(1, len(sample))


def _shared(
    steps: Sequence[Step], run: range, sets: Sequence[Array], width: int, shares: int
) -> list[Phase]:
    """Phases for a run of steps, with the fewest states in all where they meet.

    A phase may last while no share is far above the mean. `sets` follow the run's steps.
    """
    weights = [_weights(codes, width) for codes in sets]
    largest = min(tuning.LARGEST_SHARE / shares, MOST_OF_LAYER)
    best: dict[int, tuple[float, Phase]] = {}  # by its end: the cost so far, and the last phase
    for start in run:
        spent = best[start][0] if start in best else 0.0
        ahead = steps[start : min(run.stop, start + MOST_STEPS)]
        for stop, slots in enumerate(resting(ahead), start + 1):
            keys = [Key(each, shares) for each in slots]
            last = stop - 1 - run.start
            sizes = np.bincount(keys[-1].of(_sample(sets[last])), weights[last], shares)
            if stop > start + 1 and sizes.max() > largest * sizes.sum():
                break
            if stop not in best or spent + sizes.sum() < best[stop][0]:
                keys[0] = keys[0]._replace(sizes=tuple(sizes.tolist()))
                best[stop] = spent + sizes.sum(), Phase(range(start, stop), tuple(keys))
    phases = [best[run.stop][1]]
    while phases[-1].steps.start > run.start:
        phases.append(best[phases[-1].steps.start][1])
    return phases[::-1]


def _unshared(run: range, sets: Sequence[Array]) -> Iterator[Phase]:
    start, patterns = run.start, 0
    for stop, codes in enumerate(sets, run.start + 1):
        patterns += len(codes)
        if stop in (run.stop, start + MOST_STEPS) or patterns >= UNSHARED_PATTERNS:
            yield Phase(range(start, stop), (Key(),) * (stop - start + 1))
            start, patterns = stop, 0


def phases_of(plan: Plan, sets: Sequence[Array], most_shares: int, threshold: int) -> list[Phase]:
    """Phases for the last steps, each of which is followed by one of `sets`.

    Layers are worth sharing out only around one with `threshold` patterns.
    """
    phases: list[Phase] = []
    start = len(plan.steps) - len(sets)
    for _, group in itertools.groupby(sets, lambda codes: len(codes) * SHOULDER >= threshold):
        alike = [*group]
        run, peak = range(start, start + len(alike)), max(map(len, alike))
        if peak >= threshold:
            shares = min(max(2, peak // tuning.SHARE_PATTERNS), most_shares, MOST_SHARES)
            phases += _shared(plan.steps, run, alike, plan.width, shares)
        else:
            phases += _unshared(run, alike)
        start = run.stop
    return phases
