"""`hamtour.filter`."""

from __future__ import annotations

import contextlib
import functools
import io
import itertools
import os
import shutil
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, BinaryIO, Literal, Unpack

import numpy as np

from hamtour.formats.objects import is_networkx
from hamtour.formats.phrases import one_of
from hamtour.formats.sources import opened
from hamtour.model.errors import InputError
from hamtour.model.problem import Problem
from hamtour.model.properties import PROPERTIES
from hamtour.model.words import RunningWords
from hamtour.questions.options import running_words, settings_of
from hamtour.runtime.files import PathLike, is_device, require_outputs, writing
from hamtour.runtime.progress import Ticker
from hamtour.streams.batches import Batch, batches, batches_of
from hamtour.streams.kernels import LEFT, NO, YES
from hamtour.streams.sieve import Run, sifted

GRAPH_SECONDS = 60.0


@dataclass(frozen=True)
class Filtered:
    """The answer to `filter`: `count` graphs of `total` qualify, and `undecided` may or may not.

    `evidence` is "solver" if any "no" rests on a search's word alone, and otherwise "proof".
    """

    count: int
    total: int
    undecided: int
    evidence: Literal["solver", "proof"]
    data: bytes = field(repr=False)  # the graphs that qualify, unless they went elsewhere
    graphs: list[Any] = field(repr=False)  # likewise, of NetworkX graphs


def _unfinished_name(output: PathLike) -> str:
    """A name beside the output that no file has: out-unfinished.g6, then out-unfinished-2.g6."""
    folder = os.path.dirname(os.path.realpath(output) if os.path.islink(output) else output)
    stem, dot, suffixes = os.path.basename(output).partition(".")
    name, number = f"{stem}-unfinished{dot}{suffixes}", 1
    while os.path.lexists(os.path.join(folder, name)):
        number += 1
        name = f"{stem}-unfinished-{number}{dot}{suffixes}"
    return os.path.join(folder, name)


@contextlib.contextmanager
def _whole_or_unfinished(output: PathLike, totals: Counter[int]) -> Iterator[BinaryIO]:
    """Only a whole result gets the name `output`. Of any other, the finished part is kept."""
    if os.fspath(output) == "-" or is_device(output):
        with writing(output) as file:
            yield file
        return
    unfinished, stop = _unfinished_name(output), None
    with writing(unfinished) as file:
        try:
            yield file
        except BaseException as error:
            if isinstance(error, OSError) or not totals.total():
                raise
            stop = error
    if stop is not None:
        warnings.warn(
            f"{os.fspath(output)} is not written. {unfinished} has the {totals[YES]:,} that "
            f"qualify among the first {totals.total():,} graphs",
            stacklevel=4,
        )
        raise stop
    if os.path.exists(output):
        shutil.copymode(output, unfinished)
    os.replace(unfinished, os.path.realpath(output))


def _tests(flag: str, names: str | Iterable[str], wanted: bool) -> list[tuple[str, bool]]:
    listed = [names] if isinstance(names, str) else names
    return [(one_of(flag, name, PROPERTIES), wanted) for name in listed]


def _by_solvers(tests: list[tuple[str, bool]], running: dict[str, Any], one: Batch) -> Run | None:
    """As the search would have answered. None for a line that holds no graph."""
    if (graph := one.graph(0)) is None:
        return None
    from hamtour.questions.properties import has_property  # most streams need no solver

    answer, is_proved, doubt = YES, True, ""
    for name, wanted in tests:
        try:
            outcome = has_property(Problem(graph), name, "auto", settings_of(running))
        except InputError as limit:
            answer, doubt = LEFT, str(limit)
            continue
        is_proved &= outcome.evidence != "solver"
        if outcome.status == "unknown":
            answer, doubt = LEFT, outcome.reason
        elif (outcome.status == "found") != wanted:
            answer = NO
            break
    if answer == LEFT:
        warnings.warn(f"{one.place(0)} is undecided, and is left out. {doubt}", stacklevel=1)
    return Run(one, np.array([[answer, is_proved]]), np.empty(0), 0.0)


def filter(
    source: PathLike | Iterable[Any] = "-",
    output: PathLike | None = None,
    *,
    has: str | Iterable[str] = (),
    lacks: str | Iterable[str] = (),
    count: bool = False,
    **words: Unpack[RunningWords],
) -> Filtered:
    """Copy the graphs of a stream that have some properties and lack others, in order.

    The limits are for one hard graph, which is then undecided. It has a minute by default.

    Args:
        source: A file of graph6, sparse6, digraph6 or planar_code; by default, standard input.
            In Python, also any iterable of NetworkX graphs, and the result then has the `graphs`.
        output: The file to write; - is standard output. If the run is interrupted or meets a bad
            record, what is finished is kept beside it, with "-unfinished" in its name.
            In Python, with no output, the result has the `data`.
        has: A property to have: hamiltonian, traceable, uniquely-hamiltonian,
            hamiltonian-connected, laceable, hypohamiltonian or hypotraceable.
            In Python, one or a list.
        lacks: A property to lack.
        count: Only count the graphs that qualify.
        **words: How to run, as for `solve`.

    Returns:
        The totals. Each undecided graph also gets a warning.

    Raises:
        InputError: A record is bad. Standard output has then had the graphs before it.

    Examples:
        >>> import networkx as nx
        >>> filter(map(nx.cycle_graph, range(3, 9)), has="laceable").count
        1
    """
    tests = _tests("has", has, True) + _tests("lacks", lacks, False)
    if not tests:
        raise InputError(f"give --has or --lacks, with one of {', '.join(PROPERTIES)}")
    running = running_words(words, GRAPH_SECONDS)
    settings = settings_of(running)
    if output is not None and not isinstance(source, str | os.PathLike):
        raise InputError("output is for a stream; NetworkX graphs come back as `graphs`")
    require_outputs([None if count else output], [source])

    totals, is_proved, ticker = Counter[int](), True, Ticker(settings)
    kept, graphs = io.BytesIO(), list[Any]()
    with contextlib.ExitStack() as stack:
        if isinstance(source, str | os.PathLike):
            stream = batches(stack.enter_context(opened(source)))
        else:
            stream = batches_of([source] if is_networkx(source) else source)
        file: BinaryIO = kept
        if output is not None and not count:
            file = stack.enter_context(_whole_or_unfinished(output, totals))
        by_solvers = functools.partial(_by_solvers, tests, running | {"jobs": 1, "progress": False})
        kinds = [(PROPERTIES[name], wanted) for name, wanted in tests]
        parts = sifted(stream, kinds, by_solvers, settings.jobs)
        for part in stack.enter_context(contextlib.closing(parts)):
            if part is None:
                continue
            batch, answers = part.batch, part.facts[:, 0]
            if not count and batch.objects:
                graphs.extend(itertools.compress(batch.objects, answers == YES))
            elif not count:
                file.write(batch.records(answers == YES))
                file.flush()
            totals.update({each: int(np.sum(answers == each)) for each in (YES, NO, LEFT)})
            is_proved &= bool(part.facts[:, 1].all())
            ticker.tick(f"{totals[YES]:,} of {totals.total():,} graphs qualify so far")
    evidence: Literal["solver", "proof"] = "proof" if is_proved else "solver"
    return Filtered(totals[YES], totals.total(), totals[LEFT], evidence, kept.getvalue(), graphs)
