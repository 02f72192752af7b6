"""Sift a stream of graphs: the compiled search answers most, and the others are left to `auto`."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeVar

import numpy as np

from hamtour import tuning
from hamtour.model.graph import Array
from hamtour.model.properties import Property
from hamtour.runtime.pool import in_threads
from hamtour.streams import kernels
from hamtour.streams.batches import Batch

T = TypeVar("T")


class Found(NamedTuple):
    """What the search says of a graph; or in columns, of many."""

    answer: Any  # whether it passes the tests, or its count; or LEFT
    is_proved: Any  # whether checked tours show that, or else it is the search's word
    vertices: Any
    arcs: Any
    directed: Any


class Run(NamedTuple):
    """Consecutive graphs that the search has answered."""

    batch: Batch
    facts: Array  # a `Found` in each row
    tours: Array  # for each graph, those that are shown
    seconds: float  # for each, on average


def sifted(
    batches: Iterable[Batch],
    tests: Sequence[tuple[Property, bool]],
    otherwise: Callable[[Batch], T],
    jobs: int,
    shown: int = 0,
    will_do: Callable[[Found], Any] = lambda found: True,
) -> Generator[Run | T, None, None]:
    """In order: the runs, and what `otherwise` makes of each record between them.

    A test is a property, and whether it is wanted. `will_do` says which answers are good enough.
    """
    table = np.array([(*kind, wanted) for kind, wanted in tests], np.int64)
    stop = np.zeros(1, dtype=bool)  # an array, so that compiled code sees it change

    def searched(batch: Batch) -> Run:
        began, size = time.perf_counter(), len(batch.ends)
        facts = np.full((size, len(Found._fields)), kernels.LEFT, np.int32)
        given = batch.data, batch.ends, bool(batch.header), table, shown, tuning.STREAM_BRANCHES
        tours = kernels.search(*given, facts, stop)
        return Run(batch, facts, tours, round((time.perf_counter() - began) / size, 4))

    def parts(run: Run) -> Iterator[Run | Batch]:
        (batch, facts, tours, seconds), found, low = run, Found(*run.facts.T), 0
        is_answered = (found.answer != kernels.LEFT) & will_do(found)
        for at in [*np.flatnonzero(~is_answered).tolist(), len(facts)]:
            if low < at:
                cut = tours[low:at, :, : found.vertices[low:at].max()].copy()
                yield Run(batch.part(low, at), facts[low:at], cut, seconds)
            if at < len(facts):
                yield batch.part(at, at + 1)
            low = at + 1

    def settled(part: Run | Batch) -> Run | T:
        return part if isinstance(part, Run) else otherwise(part)

    try:
        runs = in_threads(searched, batches, jobs, ahead=jobs)
        yield from in_threads(settled, chain.from_iterable(map(parts, runs)), jobs)
    finally:
        stop.fill(True)
