"""Showing a record whatever becomes of its files, and what its space was read as."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from typing import Any, TextIO, TypeVar

from hamtour.api.asking import Several
from hamtour.api.delivery import ReaderLeft
from hamtour.cli.terminal import Exit, answer_known, discard_output, of_statuses, say
from hamtour.model.board import Board
from hamtour.model.errors import InputError, Interrupted, Unwritten
from hamtour.model.graph import Reading
from hamtour.model.problem import Problem
from hamtour.questions.answers import Answer, Record
from hamtour.questions.options import flag_of, settings_of

R = TypeVar("R")

FOR_ONE = ("output", "format", "certificate", "checkpoint", "scheduler")  # and not for a stream
MOST_SHOWN = (60, 120)
METRICS = {
    "plane": "in the plane, in the units of the coordinates",
    "globe": "on the globe, in kilometres",
}


def print_json(record: Mapping[str, Any]) -> None:
    print(json.dumps(record, default=str), flush=True)


def text_stream(words: Mapping[str, Any]) -> TextIO:
    """Standard output, unless a file that was asked for goes there."""
    return sys.stderr if "-" in (words.get("certificate"), *words.get("output", ())) else sys.stdout


def distances(read: Reading | None) -> str | None:
    """How far apart a file's points were taken to be, in words."""
    metric = None if read is None else read.get("metric")
    return metric and METRICS.get(metric, f"by TSPLIB's rule {metric}")


def reason_of(record: Record) -> str:
    """A record's reason. Where it gives a length, it also says how that was measured."""
    metric = distances(record.read) if record.value is not None else None
    return f"{record.reason} Distances are {metric}." if metric else record.reason


def say_read(read: Reading | None, board: str = "board") -> None:
    """Say on standard error what a file was read as."""
    if read is None:
        return
    if read["edges"] is None:
        what = f"a {board} with {read['vertices']:,} cells"
    elif read["directed"]:
        what = f"a directed graph with {read['vertices']:,} vertices and {read['edges']:,} arcs"
    else:
        what = f"an undirected graph with {read['vertices']:,} vertices and {read['edges']:,} edges"
    if metric := distances(read):
        what += f", and distances {metric}"
    say(f"read {what} (format: {read['format']})")


def show_read(problem: Problem) -> None:
    """Say what a problem's file was read as, and show a board that is small enough."""
    space = problem.space
    say_read(space.read, f"{space.name} board")
    if space.read is None or not isinstance(space, Board):
        return
    if all(side <= most for side, most in zip(space.shape, MOST_SHOWN, strict=False)):
        from hamtour.formats.pictures import picture_of

        print(picture_of(problem), file=sys.stderr)


def shown(
    verb: Callable[..., R], words: Mapping[str, Any], as_json: bool, show: Callable[[R, bool], None]
) -> R:
    """Call a verb and show its record, also after Ctrl-C or if a file could not be written.

    `show` is told whether a file failed, so that it can print what that would have held.
    """
    if as_json and text_stream(words) is not sys.stdout:
        raise InputError("--json and an output named - do not both fit standard output")
    try:
        record = verb(**words)
    except ReaderLeft as stop:
        discard_output()
        return stop.answer
    except (Interrupted, Unwritten) as stop:
        with answer_known():
            show(stop.answer, isinstance(stop, Unwritten))
        raise
    with answer_known():
        show(record, False)
    return record


def of_answer(answer: Answer, words: Mapping[str, Any]) -> Exit:
    """With no certificate where one was asked for, the code is neither yes nor no."""
    is_missing = "certificate" in words and not answer._outcome.has_certificate
    return of_statuses(["unknown" if is_missing else answer.status])


def numbered(records: Iterable[Any]) -> Iterator[tuple[int, Any]]:
    """A stream's records, each after the number of its graph. At the end, say what was read."""
    graphs = directed = vertices = edges = 0
    for record in records:
        yield graphs + 1, record
        reads: Any = [record.read] if isinstance(record, Record) else record.reads
        for read in reads:
            graphs += 1
            directed += read["directed"]
            vertices += read["vertices"]
            edges += read["edges"] or 0
    if graphs:
        say(
            f"read {graphs:,} graphs, {directed or 'none'} of them directed, with {vertices:,} "
            f"vertices and {edges:,} edges in all (format: {read['format']})"
        )


def each_answered(stream: Several, words: Mapping[str, Any]) -> Iterator[tuple[int, Any]]:
    """Each graph's number and record. Each gets one core, and several are at work at a time.

    An item that is no problem has been answered already, and is passed on.
    """
    from hamtour.runtime.pool import in_threads

    for word in FOR_ONE:
        if word in words:
            raise InputError(
                f"{flag_of(word)} serves one problem, and {stream.name} holds several; "
                "use --json, or `hamtour sweep --out DIR` for certificates"
            )
    question = replace(stream.question, alone=False)

    def work(item: Any) -> Any:
        if not isinstance(item, Problem):
            return item
        return question.ask(item, replace(settings_of(words), jobs=1))

    with closing(in_threads(work, stream.problems, settings_of(words).jobs)) as records:
        yield from numbered(records)
