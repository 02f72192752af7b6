"""One question about each graph of a stream. A small graph is answered with no Problem built."""

from __future__ import annotations

import itertools
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from hamtour.formats import graph6
from hamtour.formats.given import Given, noted
from hamtour.formats.sources import opened
from hamtour.formats.spaces import format_at_start
from hamtour.model.graph import Array, Graph, Network, Reading
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.model.properties import EVERY_TOUR
from hamtour.questions.answers import Record
from hamtour.questions.decisions import Exists
from hamtour.questions.options import settings_of
from hamtour.questions.question import Question
from hamtour.questions.reading import read_problems
from hamtour.runtime.pool import in_threads
from hamtour.streams.batches import Batch, batches
from hamtour.streams.sieve import Found, Run, sifted


class Alike(NamedTuple):
    """Consecutive graphs that were answered. Those that differ only in tours share a record."""

    records: list[Any]
    kinds: Array  # for each graph, the place of its record
    tours: dict[str, Array]  # by JSON key, a row for each graph
    first_label: int

    def tally(self) -> list[tuple[Any, int]]:
        """Each record, with the number of its graphs."""
        return [*zip(self.records, np.bincount(self.kinds).tolist(), strict=True)]


class _Left(Exists):
    """About a graph that the compiled search has left."""

    def outcome(self, problem: Problem, settings: Settings) -> Outcome:
        from hamtour.scheduling import plans, turns

        glance = turns.race([plans.glancing(problem)], problem, settings)
        return glance or super().outcome(problem, settings)


def _problem(batch: Batch, at: int, path: bool) -> Problem | None:
    graph = batch.graph(at)
    return None if graph is None else Problem(noted(Given(graph), batch.format).space, path=path)


def problems_or_batches(name: str, words: Any) -> Iterator[Problem | Batch]:
    """What a file holds. A stream of two graphs or more is left in batches, two at least."""
    with opened(name) as source:
        format = format_at_start(source)
        top = source.preview().partition("\n")[0] if format == "graph6" else ""
        if format != "planar_code" and not graph6.looks_like([(1, top.strip() or "-")]):
            yield from read_problems(source, words)  # which also knows what to make of a title
            return
        stream, early, problems = batches(source, tidied=True), [], list[Problem]()
        for batch in stream:
            early += [batch.part(0, 1), batch.part(1, len(batch.ends))]
            read = (_problem(batch, at, bool(words.get("path"))) for at in range(len(batch.ends)))
            problems += itertools.islice(filter(None, read), 2 - len(problems))
            if len(problems) == 2:
                yield from itertools.chain((part for part in early if len(part.ends)), stream)
                return
        yield from problems


def _alike(question: Question[Any], run: Run, path: bool) -> Alike:
    def record(found: Found) -> Record:
        n, directed = found.vertices, bool(found.directed)
        edges = found.arcs if directed else found.arcs // 2
        read = Reading(format=run.batch.format, vertices=n, edges=edges, directed=directed)
        read["metric"] = None
        bare = Graph(n, np.zeros(n + 1, np.int64), np.zeros(0, np.int32), directed)
        problem = Problem(Network(bare, range(n), read=read), path=path)
        answer = question.of_search(problem, found.answer)
        return replace(answer, seconds=run.seconds, _question=question)

    keys = np.ravel_multi_index(tuple(run.facts.T), run.facts.max(axis=0) + 1)
    _, firsts, kinds = np.unique(keys, return_index=True, return_inverse=True)
    records = [record(Found(*row)) for row in run.facts[firsts].tolist()]
    tours = {key: run.tours[:, at] for at, key in enumerate(question.shows)}
    return Alike(records, kinds, tours, 1 if run.batch.header else 0)


def answers(
    question: Question[Any], items: Iterator[Any], words: Mapping[str, Any]
) -> Generator[Record | Alike, None, None]:
    """For problems or batches, in order. Each gets one core, and several are at work at a time.

    The search's word is taken only for a count. Any other answer must rest on checked tours.
    """
    path, jobs = bool(words.get("path")), settings_of(words).jobs
    question, kind = replace(question, alone=False), question.as_property(path)
    first = [*itertools.islice(items, 1)]
    items = itertools.chain(first, items)

    def asked(item: Problem | Batch) -> Record | None:
        problem = _problem(item, 0, path) if isinstance(item, Batch) else item
        alone = replace(settings_of(words), jobs=1)
        return None if problem is None else question.ask(problem, alone)

    def will_do(found: Found) -> Any:
        is_count = kind is not None and kind.others == EVERY_TOUR
        return (found.vertices > 2) & ((found.is_proved == 1) | is_count)

    if kind is not None and first and isinstance(first[0], Batch):
        question = _Left(alone=False) if isinstance(question, Exists) else question
        parts = sifted(items, [(kind, True)], asked, jobs, len(question.shows), will_do)
    else:
        parts = in_threads(asked, items, jobs)
    with closing(parts):
        for part in parts:
            if part is not None:  # as for a blank line
                yield _alike(question, part, path) if isinstance(part, Run) else part
