"""Showing a record whatever becomes of its files, and what its space was read as."""

from __future__ import annotations

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TextIO, TypeVar

import numpy as np

from hamtour.api.delivery import Delivery, ReaderLeft
from hamtour.cli.terminal import answer_known, discard_output, printable, say
from hamtour.formats.writers import choose_format, write_tour
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError, Interrupted, Unwritten
from hamtour.model.graph import Array, Reading
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.questions.answers import Answer, Record
from hamtour.questions.options import refuse
from hamtour.questions.reading import Several

if TYPE_CHECKING:
    from hamtour.questions.count import Count
    from hamtour.questions.streams import Alike

R = TypeVar("R")

FOR_ONE = ("output", "format", "certificate", "checkpoint", "scheduler")  # and not for a stream
MOST_SHOWN = (60, 120)  # rows and columns of a board that was read
OFFER_SECONDS = 10.0
MOST_OFFERED = 20  # cells to drop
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


def summary(record: Answer | Count, between: str = ": ") -> str:
    """The answer, its reason and its method. Of a length, it also says how that was measured."""
    reason, basis = record.reason, f"engine: {record.engine}"
    if record.value is not None and (metric := distances(record.read)):
        reason += f" Distances are {metric}."
    if isinstance(record, Answer) and record.evidence is not None:
        basis = f"evidence: {record.evidence}, {basis}"
    return f"{record.headline()}{between}{printable(reason)} [{basis}]"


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


def _cells(cells: list[Any], most: int | None = None) -> str:
    more = f" and {len(cells) - most:,} more" if most and len(cells) > most else ""
    return " ".join(f"({','.join(map(str, cell))})" for cell in cells[:most]) + more


def offer_nearest(problem: Problem, settings: Settings) -> None:
    """For a shape with no tour, say which cells to drop. The answer itself stays "none"."""
    if not isinstance(problem.space, Board) or problem.space.mask is None or problem.clues:
        return
    from hamtour.questions.nearest import nearest

    sys.stdout.flush()
    deadline = time.monotonic() + min(OFFER_SECONDS, settings.seconds_left)
    with suppress(InputError):
        near = nearest(problem, "auto", replace(settings, deadline=deadline))
        if near and near.dropped:
            cells = _cells(near.dropped, MOST_OFFERED)
            print(f"Dropping {cells} leaves a board that has a tour; --nearest tours it.")


def print_answer(answer: Answer, stream: TextIO, with_tour: bool) -> None:
    """The tour goes to standard output, and all else to `stream`."""
    problem, tour = answer._problem, answer._outcome.tour
    print(summary(answer), file=stream)
    if answer.dropped:
        print(f"Dropped: {_cells(answer.dropped)}", file=sys.stderr)
    if with_tour and tour is not None and len(tour) <= limits.LISTED_CELLS:
        Delivery().write(answer, "-", Settings())
    elif with_tour and answer.status == "found" and answer.holds is None:
        print("The tour is too long to show: write it with -o FILE, or look into it with --at N.")
    for other in answer._outcome.others:
        heading = "The next:" if answer.tours else "The solution is not unique. A second one:"
        print(heading, file=stream, flush=True)
        write_tour(stream.buffer, problem, [np.array(other)], choose_format(problem, None, None))


def located(answer: Answer, words: Mapping[str, Any]) -> str:
    """The position of a cell; or the cell at a position, as it is typed."""
    if "at" not in words:
        return str(answer.index)
    if isinstance(space := answer._problem.space, Board):
        return ("" if space.is_cube else ",").join(map(str, answer.cell))
    return printable(answer.cell)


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


def _lines(alike: Alike, first: int, as_json: bool) -> str:
    """What each graph's own record would print, but made for all at once."""
    records, kinds, tours, first_label = alike
    if as_json:
        fields = ({k: v for k, v in each.record().items() if k not in tours} for each in records)
        heads, before = [json.dumps(each)[:-1] for each in fields], []
        form = "%s" + "".join(f', "{key}": [%s]' for key in tours) + "}\n"
        after = [_spelled(rows, first_label, ", ", 0) for rows in tours.values()]
    else:
        heads, before = [*map(summary, records)], [range(first, first + len(kinds))]
        form = "graph %d: %s%s\n" if tours else "graph %d: %s\n"
        after = [_spelled(tours["tour"], first_label, " ", 1)] if tours else []
    each_head = map([head.encode() for head in heads].__getitem__, kinds.tolist())
    text = b"".join(map(form.encode().__mod__, zip(*before, each_head, *after, strict=True)))
    return text.translate(None, b"\0").decode()


def _each_shown(stream: Several, words: Mapping[str, Any], as_json: bool) -> Iterator[Any]:
    """Print a line for each graph of a stream, and give the records."""
    from hamtour.questions.streams import Alike, answers

    refuse(
        {word: words.get(word) for word in FOR_ONE},
        f"serves one problem, and {stream.name} holds several; "
        "use --json, or `hamtour sweep --out DIR` for certificates",
    )
    with closing(answers(stream.question, stream.problems, words)) as items:
        for number, item in numbered(items):
            if isinstance(item, Alike):
                print(_lines(item, number, as_json), end="", flush=True)
            elif as_json:
                print_json(item.record())
            elif isinstance(item, Answer) and item.index is not None:
                print(f"graph {number}: {summary(item)}", located(item, words), flush=True)
            else:
                tour = item.tour if isinstance(item, Answer) else None
                print(f"graph {number}: {summary(item)}", *tour or (), flush=True)
            yield from item.records if isinstance(item, Alike) else [item]


def all_shown(
    verb: Callable[..., R], words: Mapping[str, Any], as_json: bool, show: Callable[[R, bool], None]
) -> Iterable[R]:
    """As `shown`, for a verb that also answers each graph of a stream."""
    try:
        return [shown(verb, words, as_json, show)]
    except Several as stream:
        return _each_shown(stream, words, as_json)
