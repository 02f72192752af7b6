"""The backward pass: which degree patterns can still be completed.

It ignores how the paths connect, so it is far smaller than the count itself. Yet it rules out every
state that is doomed by degrees alone, and that takes in colour balance, forced moves and corners.
"""

from __future__ import annotations

import functools
from collections.abc import Callable

import numpy as np

from hamtour.counting import kernels
from hamtour.counting.steps import Plan, Step
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array

BATCH = 1 << 23
MEMO = 256  # the longest period that is noticed


@functools.lru_cache(maxsize=MEMO)
def tables(step: Step, width: int, modulus: int) -> tuple[Array, Array]:
    """A step as the kernels read it: its choices, and its layout."""
    fresh_mask = sum(3 << 2 * slot for slot in step.fresh)
    rows = []
    for choice in step.choices:
        added = sum(1 << 2 * slot for slot in (choice.first, choice.second) if slot >= 0)
        old = (kernels.squeeze(added, fresh_mask) << 2) - choice.degree
        rows.append((*choice, added & fresh_mask, old))
    return np.array(rows, np.int64).reshape(-1, 6), np.array([fresh_mask, 2 * width, modulus])


def _distinct(pieces: list[Array]) -> Array:
    codes = np.concatenate(pieces)
    codes.sort()
    new = np.ones(len(codes), dtype=bool)
    np.not_equal(codes[1:], codes[:-1], out=new[1:])
    return codes.compress(new)


def _before(plan: Plan, index: int, after: Array, room: int) -> Array:
    step = plan.steps[index]
    choices, layout = tables(step, plan.width, plan.graph.modulus)
    barred = sum((3, 2, 0)[most] << 2 * slot for slot, most in enumerate(step.most))
    closed = sum(2 << 2 * slot for slot in range(len(step.most))) if step.may_be_closed else -1
    caps = np.array([barred, closed if index else 0])
    stride = BATCH // (len(choices) + 1)
    out = np.empty(min(stride, len(after)) * len(choices) + 1, np.int64)
    pieces = [out[:0]]
    for low in range(0, len(after), stride):
        size = kernels.preimages(after[low : low + stride], choices, layout, caps, out)
        pieces.append(_distinct([out[:size]]))
        if sum(map(len, pieces[1:])) > max(len(pieces[0]), 4 * BATCH):
            pieces = [_distinct(pieces)]
        if 4 * pieces[0].nbytes > room:
            raise Stopped("the frontier has more patterns than memory can hold", "memory")
    return pieces[1] if len(pieces) == 2 and not len(pieces[0]) else _distinct(pieces)


def completable(plan: Plan, start: int, room: int, tick: Callable[[str], None]) -> list[Array]:
    """The sorted patterns that may follow each step: the last step first, and step `start` last.

    On a strip the sets soon repeat, and are then neither worked out nor stored again.
    """
    sets = [np.array(plan.graph.accepted, np.int64) << 2 * plan.width]
    results: dict[tuple[Step, int], Array] = {}
    known: dict[tuple[int, int], Array] = {}
    for index in range(len(plan.steps) - 1, start, -1):
        key = (plan.steps[index], id(sets[-1]))
        if key not in results:
            codes = _before(plan, index, sets[-1], room)
            same = known.setdefault((len(codes), int(codes.sum())), codes)
            results[key] = same if np.array_equal(same, codes) else codes
            room -= codes.nbytes if results[key] is codes else 0
            tick(f"looking ahead, {index:,} vertices to go: {len(codes):,} patterns")
        sets.append(results[key])
    return sets
