"""Work that pauses, so that several methods can take turns in one process.

It is a generator that yields after each *slice*, about a twentieth of a second's worth. Slices are
counted in work, never in time, so that one seed always leads to the same answer.
"""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

from hamtour.model.errors import Stopped

Result = TypeVar("Result")
Sliced: TypeAlias = Generator[None, None, Result]


def wait(slices: int) -> Sliced[None]:
    """Before a long step that cannot pause, let the other methods work for as long as it takes."""
    yield from itertools.repeat(None, slices)


def paced(steps: Sliced[Result], work: Callable[[], int], a_slice: int) -> Sliced[Result]:
    """The same steps, of any size, with one pause for each `a_slice` by which `work` grows."""
    paid = 0
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value
        while paid + a_slice <= work():
            paid += a_slice
            yield


def limited(run: Sliced[Result], slices: int) -> Sliced[Result]:
    """Raises Stopped if it has not ended after so many slices."""
    try:
        for _ in range(slices):
            yield next(run)
    except StopIteration as end:
        return end.value
    raise Stopped("the search used up its share of work")


def first_of(shares: dict[Sliced[Result | None], int]) -> Sliced[Result | None]:
    """The first result but None, of runs that take turns for so many slices each."""
    while shares:
        for run, slices in [*shares.items()]:
            with contextlib.suppress(Stopped):
                if (result := (yield from limited(run, slices))) is not None:
                    return result
                del shares[run]
    return None


def finish(run: Sliced[Result]) -> Result:
    """Its result, with no pause."""
    try:
        while True:
            next(run)
    except StopIteration as end:
        return end.value
