"""`hamtour.filter`."""

from __future__ import annotations

import contextlib
import io
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from hamtour.formats.phrases import one_of
from hamtour.formats.sources import opened
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.model.properties import PROPERTIES
from hamtour.questions.options import settings_of
from hamtour.runtime.files import PathLike, writing
from hamtour.runtime.pool import in_threads
from hamtour.runtime.progress import Ticker
from hamtour.streams import kernels
from hamtour.streams.batches import Batch, batches
from hamtour.tuning import STREAM_BRANCHES

GRAPH_SECONDS = 60.0
NO_GRAPH = -1
Tests = list[tuple[str, int]]  # a property, and whether it is wanted


@dataclass(frozen=True)
class Filtered:
    """The answer to `filter`: `count` graphs of `total` qualify, and `undecided` may or may not."""

    count: int
    total: int
    undecided: int
    data: bytes = field(repr=False)  # the graphs that qualify, unless they went elsewhere


class _Judged(NamedTuple):
    batch: Batch
    verdicts: Array  # as far as a bad record
    doubts: list[str]
    fault: InputError | None


def _by_auto(graph: Network, tests: Tests, running: Mapping[str, Any]) -> tuple[int, str]:
    from hamtour.questions.properties import has_property  # most streams need no solver

    settings, verdict, why = replace(settings_of(running), jobs=1), kernels.YES, ""
    for name, wanted in tests:
        try:
            outcome = has_property(Problem(graph), name, "auto", settings)
        except InputError as limit:
            verdict, why = kernels.LEFT, str(limit)
            continue
        if outcome.status == "unknown":
            verdict, why = kernels.LEFT, outcome.reason
        elif (outcome.status == "found") != wanted:
            return kernels.NO, ""
    return verdict, why


def _judged(batch: Batch, tests: Tests, running: Mapping[str, Any], stop: Array) -> _Judged:
    table = np.array(
        [(*PROPERTIES[name], wanted) for name, wanted in tests], dtype=np.int64
    ).reshape(-1, 4)
    verdicts = kernels.verdicts(
        batch.data, batch.ends, bool(batch.header), table, STREAM_BRANCHES, stop
    )
    doubts: list[str] = []
    for i in np.flatnonzero(verdicts == kernels.LEFT).tolist():
        try:
            graph = None if stop[0] else batch.graph(i)
        except InputError as fault:
            return _Judged(batch, verdicts[:i], doubts, fault)
        verdicts[i], why = (NO_GRAPH, "") if graph is None else _by_auto(graph, tests, running)
        doubts += [f"{batch.place(i)} is undecided, and is left out. {why}"] if why else []
    return _Judged(batch, verdicts, doubts, None)


def _tests(flag: str, names: str | Iterable[str], wanted: int) -> Tests:
    return [
        (one_of(flag, name, PROPERTIES), wanted)
        for name in ([names] if isinstance(names, str) else names)
    ]


def filter(
    source: PathLike,
    output: PathLike | None = None,
    *,
    has: str | Iterable[str] = (),
    lacks: str | Iterable[str] = (),
    count: bool = False,
    timeout: float | None = GRAPH_SECONDS,
    memory: int | str | None = None,
    jobs: int | None = None,
    seed: int = 0,
    progress: bool = False,
) -> Filtered:
    """Copy the graphs of a stream that have some properties and lack others, in order.

    Args:
        source: A file of graph6, sparse6, digraph6 or planar_code; "-" is standard input.
        output: The file to write; "-" is standard output. With none, the result has the `data`.
        has: A property, or several: "hamiltonian", "traceable", "hamiltonian-connected",
            "laceable", "hypohamiltonian" or "hypotraceable".
        lacks: Likewise.
        count: Only count.
        timeout: Seconds for one hard graph, which is then undecided.
        memory: Memory for one hard graph, such as "4G".
        jobs: How many cores to use. The default is all.
        seed: The seed of every random choice.
        progress: Print progress on standard error.

    Returns:
        The totals. Each undecided graph also gets a warning.

    Raises:
        InputError: A record is bad. Standard output has then had the graphs before it.

    Examples:
        >>> import pathlib, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     _ = (file := pathlib.Path(folder, "two.g6")).write_text("Bw\\nIheA@GUAo\\n")
        ...     filter(file, has="hypohamiltonian").data
        b'IheA@GUAo\\n'
    """
    tests = _tests("has", has, kernels.YES) + _tests("lacks", lacks, kernels.NO)
    if not tests:
        raise InputError(f"give --has or --lacks, with one of {', '.join(PROPERTIES)}")
    running = {"timeout": timeout, "memory": memory, "jobs": jobs, "seed": seed}
    stop, totals, kept = np.zeros(1, dtype=bool), np.zeros(4, dtype=np.int64), io.BytesIO()
    ticker, fault = Ticker(Settings(progress=progress)), None
    with contextlib.ExitStack() as stack:
        stream = batches(stack.enter_context(opened(source)))
        file = kept if output is None or count else stack.enter_context(writing(output))
        judged = in_threads(
            lambda batch: _judged(batch, tests, running, stop), stream, settings_of(running).jobs
        )
        stack.enter_context(contextlib.closing(judged))
        stack.callback(stop.fill, True)
        for batch, verdicts, doubts, fault in judged:
            if not count:
                sizes = np.diff(batch.ends[: len(verdicts)], prepend=0)
                file.write(batch.header if batch.first == 1 else b"")
                file.write(
                    batch.data[: sizes.sum()][np.repeat(verdicts == kernels.YES, sizes)].tobytes()
                )
                if output == "-":
                    file.flush()
            totals += np.bincount(verdicts - NO_GRAPH, minlength=4)
            for doubt in doubts:
                warnings.warn(doubt, stacklevel=2)
            if fault is not None:
                break
            ticker.tick(f"{totals[2]:,} of {totals[1:].sum():,} graphs qualify so far")
    if fault is not None:
        raise fault
    _, failing, passing, undecided = totals.tolist()
    return Filtered(passing, failing + passing + undecided, undecided, kept.getvalue())
