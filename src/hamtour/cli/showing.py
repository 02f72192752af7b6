"""Showing a record whatever becomes of its files, and what its space was read as."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from typing import TYPE_CHECKING, Any, TextIO, TypeVar

import numpy as np

from hamtour.api.asking import Several
from hamtour.api.delivery import ReaderLeft
from hamtour.cli.terminal import Exit, answer_known, discard_output, of_statuses, say
from hamtour.model.board import Board
from hamtour.model.errors import InputError, Interrupted, Unwritten
from hamtour.model.graph import Array, Reading
from hamtour.model.problem import Problem
from hamtour.questions.answers import Answer, Record
from hamtour.questions.options import flag_of

if TYPE_CHECKING:
    from hamtour.questions.streams import Alike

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
    for item in records:
        yield graphs + 1, item
        for record, times in [(item, 1)] if isinstance(item, Record) else item.tally():
            read: Any = record.read
            graphs += times
            directed += times * read["directed"]
            vertices += times * read["vertices"]
            edges += times * (read["edges"] or 0)
    if graphs:
        say(
            f"read {graphs:,} graphs, {directed or 'none'} of them directed, with {vertices:,} "
            f"vertices and {edges:,} edges in all (format: {read['format']})"
        )


def _spelled(tours: Array, first_label: int, between: str, lead: int) -> list[bytes]:
    """Each row's labels, with zero bytes among them. It begins with `lead` bytes of `between`."""
    from hamtour.streams.kernels import NO_VERTEX

    labels = np.array([*(f"{between}{first_label + v}" for v in range(NO_VERTEX)), ""], "S4")
    text = labels.take(tours).view(np.uint8)
    text[:, lead : len(between)] = 0
    return text.view(f"S{text.shape[1]}").ravel().tolist()


def _lines(alike: Alike, first: int, line: Callable[[Any], str] | None) -> str:
    """What each graph's own record would print, but made for all at once. With no `line`, JSON."""
    records, kinds, tours, first_label = alike
    if line is None:
        fields = ({k: v for k, v in each.record().items() if k not in tours} for each in records)
        heads, before = [json.dumps(each)[:-1] for each in fields], []
        form = "%s" + "".join(f', "{key}": [%s]' for key in tours) + "}\n"
        after = [_spelled(rows, first_label, ", ", 0) for rows in tours.values()]
    else:
        heads, before = [*map(line, records)], [range(first, first + len(kinds))]
        form = "graph %d: %s%s\n" if tours else "graph %d: %s\n"
        after = [_spelled(tours["tour"], first_label, " ", 1)] if tours else []
    each_head = map([head.encode() for head in heads].__getitem__, kinds.tolist())
    text = b"".join(map(form.encode().__mod__, zip(*before, each_head, *after, strict=True)))
    return text.translate(None, b"\0").decode()


def each_printed(
    stream: Several, words: Mapping[str, Any], as_json: bool, line: Callable[[Any], str]
) -> Iterator[Any]:
    """Print a line for each graph of a stream, and give the records."""
    from hamtour.questions.streams import Alike, answers

    for word in FOR_ONE:
        if word in words:
            raise InputError(
                f"{flag_of(word)} serves one problem, and {stream.name} holds several; "
                "use --json, or `hamtour sweep --out DIR` for certificates"
            )
    with closing(answers(stream.question, stream.problems, words)) as items:
        for number, item in numbered(items):
            if isinstance(item, Alike):
                print(_lines(item, number, None if as_json else line), end="", flush=True)
            elif as_json:
                print_json(item.record())
            else:
                print(f"graph {number}: {line(item)}", flush=True)
            yield from item.records if isinstance(item, Alike) else [item]
