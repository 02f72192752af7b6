"""`hamtour list`."""

from __future__ import annotations

import io
import itertools
import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import BinaryIO

import numpy as np

from hamtour.api.list import batches, table_of
from hamtour.cli import flags
from hamtour.cli.count import add_question_flags
from hamtour.cli.exits import Exit, discard_output, of_statuses
from hamtour.cli.text import printable, show_read, tallied
from hamtour.drawing.names import picture_format
from hamtour.formats.writers import IMPLIED, choose_format, write_tour
from hamtour.model.board import Board
from hamtour.model.errors import InputError, Stopped
from hamtour.model.graph import Array
from hamtour.model.problem import Problem
from hamtour.questions.options import problem_words
from hamtour.questions.reading import read_problems
from hamtour.runtime.files import is_device, writing
from hamtour.runtime.suffixes import require_suffix, suffix_of


def configure(parser: ArgumentParser) -> None:
    add_question_flags(parser)
    add = parser.add_argument_group("output").add_argument
    add("--limit", metavar="N", type=int, help="stop after this many tours")
    add("--random", action="store_true", help="independent, exactly uniform draws; they may repeat")
    add("-o", "--output", metavar="FILE", help="write the tours here")
    add("--format", metavar="NAME", help="grid, algebraic, binary, ... (default: a tour a line)")


def _format(problem: Problem, arguments: Namespace) -> str | None:
    """A format's name, or None for a tour a line."""
    name, output = arguments.format, arguments.output
    if picture_format(name, output):
        raise InputError("`list` draws no pictures; `solve -o` and `draw` do, of one tour")
    if arguments.json and name is not None and name.lower() != "json":
        raise InputError(f"--json and --format {name} ask for different output; give one")
    if arguments.json:
        return "json"
    if name is None and suffix_of(output) not in IMPLIED:
        return None
    return choose_format(problem, name, output)


def _word(problem: Problem, vertex: int) -> str:
    """A cell as one word of a line. A label that would not be one word goes in quotes."""
    text = problem.space.spell(vertex)
    if isinstance(problem.space, Board) or (text.isprintable() and text and not {*text} & {*' "'}):
        return text
    return printable(json.dumps(text, ensure_ascii=False))


def _lines(problem: Problem, source: Iterable[Array], as_json: bool, graph: int) -> Iterator[bytes]:
    head, between, tail = f"graph {graph}: " if graph else "", " ", "\n"
    if as_json:
        head, between = "{" + (f'"graph": {graph}, ' if graph else "") + '"tour": [', ", "
        tail = "]}\n"
    words = None
    for tours in source:
        if words is None and as_json:
            labels = problem.space.labelled(np.arange(problem.n))
            words = table_of(map(json.JSONEncoder(default=str).encode, labels))
        elif words is None:
            words = table_of(_word(problem, v) for v in range(problem.n))
        text = (tail + head).join(map(between.join, words.take(tours).tolist()))
        yield (head + text + tail).encode("utf-8", "backslashreplace")


def _blocks(problem: Problem, source: Iterable[Array], format: str, csv: bool) -> Iterator[bytes]:
    """Each tour as `solve` writes it, with a blank line between tours of text."""
    gap = b""
    for tours in source:
        text = io.BytesIO()
        for tour in [tours.reshape(-1)] if format == "binary" else tours:
            text.write(gap)
            write_tour(text, problem, [tour], format, csv)
            gap = b"" if format == "binary" else b"\n"
        yield text.getvalue()


def _write(file: BinaryIO, problem: Problem, arguments: Namespace, graph: int) -> str:
    """List a problem's tours and give its status. `graph` is its number, if it is one of many."""
    format = _format(problem, arguments)
    require_suffix(arguments.output or "-", format or "text")
    if graph and format not in (None, "json"):
        raise InputError(f"{arguments.space} holds several graphs, which only --json tells apart")
    more = (getattr(arguments, name) for name in ("limit", "random", "directed", "up_to_symmetry"))
    prefix = f"hamtour: graph {graph}: " if graph else "hamtour: "
    status = "found" if arguments.limit == 0 else "none"
    try:
        with closing(batches(problem, flags.words_of(arguments), *more)) as source:
            if not graph:
                show_read(problem)
            if format is None or format == "json":
                chunks = _lines(problem, source, format == "json", graph)
            else:
                chunks = _blocks(problem, source, format, suffix_of(arguments.output) == ".csv")
            for chunk in chunks:
                status = "found"
                file.write(chunk)
                file.flush()
    except BrokenPipeError:
        if graph:
            raise
        discard_output()
    except Stopped as why:
        more_left = "the list is not complete: " if status == "found" else ""
        print(f"{prefix}unknown: {more_left}{printable(str(why))}", file=sys.stderr)
        return "unknown"
    if status == "none":
        print(f"{prefix}there is no tour; `hamtour solve` says why", file=sys.stderr)
    return status


def run(arguments: Namespace) -> Exit:
    output = "-" if arguments.output is None else arguments.output
    if arguments.random and output != "-" and arguments.limit is arguments.timeout is None:
        raise InputError("--random draws without end, so -o needs --limit")
    problems = read_problems(arguments.space, problem_words(flags.words_of(arguments)))
    first = [*itertools.islice(problems, 2)]
    numbered = enumerate(first)
    if len(first) > 1:
        numbered = enumerate(tallied(itertools.chain(first, problems)), 1)
    with writing(output) as file:
        try:
            return of_statuses(_write(file, problem, arguments, n) for n, problem in numbered)
        except KeyboardInterrupt:
            if output == "-" or is_device(output) or file.tell() == 0:
                raise
    raise KeyboardInterrupt  # but only once the tours so far are safe in their file
