"""`hamtour list`."""

from __future__ import annotations

import io
import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from functools import cache
from typing import BinaryIO, TypeAlias

import numpy as np

from hamtour.api.asking import Posed, Several, ask, inputs_of
from hamtour.api.delivery import Delivery
from hamtour.api.list import KINDS, table_of
from hamtour.cli import flags
from hamtour.cli.exits import Exit, discard_output, of_statuses
from hamtour.cli.text import Totals, printable, show_read
from hamtour.drawing.names import picture_format
from hamtour.formats.writers import IMPLIED, choose_format, write_tour
from hamtour.model.board import Board
from hamtour.model.errors import InputError, Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Json
from hamtour.model.problem import Problem
from hamtour.questions.answers import UNREAD
from hamtour.questions.listing import Tours
from hamtour.questions.options import settings_of
from hamtour.questions.question import others, question_of
from hamtour.runtime.files import writing
from hamtour.runtime.suffixes import require_suffix, suffix_of

NO_OTHER = "That there is no other is the word of a search; `count --certificate` can prove it."
NONE = "That is the word of a search; `hamtour solve` gives the evidence."

Speller: TypeAlias = Callable[[Array, bool], bytes]  # a batch of tours, and whether it is the first


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("space", metavar="SPACE", help=flags.SPACE_HELP)
    flags.add_problem_flags(parser)
    flags.add_question_flags(parser, KINDS)
    flags.add_running_flags(parser, "list")
    add = parser.add_argument_group("output").add_argument
    flags.add_output_flag(add, "write the tours here")
    add("--format", metavar="NAME", help="grid, algebraic, binary, ... (default: a tour a line)")


def _format(problem: Problem, name: str | None, output: str, as_json: bool) -> str:
    """A format's name, or "text" for a tour a line."""
    if picture_format(name, output):
        raise InputError("`list` draws no pictures; `solve -o` and `draw` do, of one tour")
    if as_json and name is not None and name.lower() != "json":
        raise InputError(f"--json and --format {name} ask for different output; give one")
    format = "json" if as_json else "text"
    if not as_json and (name is not None or suffix_of(output) in IMPLIED):
        format = choose_format(problem, name, output)
    require_suffix(output, format)
    return format


def _word(problem: Problem, vertex: int) -> str:
    """A cell as one word of a line. A label that would not be one word goes in quotes."""
    text = problem.space.spell(vertex)
    if isinstance(problem.space, Board) or (text.isprintable() and text and not {*text} & {*' "'}):
        return text
    return printable(json.dumps(text, ensure_ascii=False))


def _lines(problem: Problem, head: str, keys: Json | None) -> Speller:
    """A tour a line: after `head`, or as JSON after these keys."""
    between, tail = " ", "\n"
    if keys is not None:
        pairs = "".join(f'"{key}": {json.dumps(value)}, ' for key, value in keys.items())
        head, between, tail = f'{{{pairs}"tour": [', ", ", "]}\n"

    @cache
    def words() -> Array:
        if keys is None:
            return table_of(_word(problem, v) for v in range(problem.n))
        labels = problem.space.labelled(np.arange(problem.n))
        return table_of(map(json.JSONEncoder(default=str).encode, labels))

    def spell(tours: Array, _: bool) -> bytes:
        text = (tail + head).join(map(between.join, words().take(tours).tolist()))
        return (head + text + tail).encode("utf-8", "backslashreplace")

    return spell


def _blocks(problem: Problem, format: str, csv: bool) -> Speller:
    """Each tour as `solve` writes it, with a blank line between tours of text."""

    def spell(tours: Array, is_first: bool) -> bytes:
        text = io.BytesIO()
        for number, tour in enumerate([tours.reshape(-1)] if format == "binary" else tours):
            if format != "binary" and (number > 0 or not is_first):
                text.write(b"\n")
            write_tour(text, problem, [tour], format, csv)
        return text.getvalue()

    return spell


class _Lister:
    """Writes tours to every output, and says on standard error how each list ended."""

    def __init__(self, files: Mapping[str, BinaryIO], arguments: Namespace) -> None:
        self.files, self.arguments = files, arguments
        self.delivery = Delivery(None, tuple(files), arguments.format)
        self.written = 0  # tours, of all graphs

    def _speller(self, found: Tours, output: str, graph: int) -> Speller:
        problem, name = found._problem, self.delivery.named_for(output)
        format = _format(problem, name, output, self.arguments.json)
        if format == "json":
            return _lines(problem, "", ({"graph": graph} if graph else {}) | found.facts())
        if format == "text":
            return _lines(problem, f"graph {graph}: " if graph else "", None)
        if graph:
            raise InputError("the file holds several graphs, which only --json tells apart")
        return _blocks(problem, format, suffix_of(output) == ".csv")

    def _copy(self, found: Tours, graph: int) -> None:
        outputs = [] if found._problem is UNREAD else self.files
        spellers = {output: self._speller(found, output, graph) for output in outputs}
        if not graph:
            show_read(found._problem)
        with closing(found.batches):
            for tours in found.batches:
                for output, spell in spellers.items():
                    self.files[output].write(spell(tours, self.written == 0))
                    self.files[output].flush()
                self.written += len(tours)

    def list(self, found: Tours, graph: int = 0) -> str:
        """Gives the status. `graph` is the problem's number, if it is one of many."""
        before = self.written

        def say(text: str) -> None:
            prefix = f"graph {graph}: " if graph else ""
            print(printable(f"hamtour: {prefix}{text}"), file=sys.stderr)

        if found.value is not None:
            say(f"the best value is {found.value}")
        try:
            self._copy(found, graph)
        except BrokenPipeError:
            if graph or len(self.files) > 1:
                raise
            discard_output()
            return "found"
        except Stopped as why:
            say(f"unknown: {'the list is not complete: ' if self.written > before else ''}{why}")
            return "unknown"
        listed = self.written - before
        if listed == self.arguments.limit:
            return "found"
        if listed:
            say(f"that is all: {listed:,}, each checked. {NO_OTHER}")
        else:
            say(f"there is no tour. {found.reason if found.is_settled else NONE}")
        return "found" if listed else "none"


def _statuses(lister: _Lister, arguments: Namespace) -> Iterator[str]:
    words = flags.words_of(arguments, KINDS)
    question, posed = question_of(words, KINDS), Posed(arguments.space, others(words, KINDS))
    try:
        found = ask(question, posed)
    except Several:
        totals = Totals()
        for graph, problem in enumerate(posed, 1):
            totals.add(problem.space.read)
            yield lister.list(question.ask(problem, settings_of(words)), graph)
        totals.say()
    else:
        yield lister.list(found)


def run(arguments: Namespace) -> Exit:
    outputs = tuple(arguments.output or "-")
    if arguments.random and outputs != ("-",) and arguments.limit is arguments.timeout is None:
        raise InputError("--random draws without end, so -o needs --limit")
    Delivery(None, outputs).require_free(inputs_of(arguments.space, vars(arguments)))
    with ExitStack() as stack:
        lister = _Lister({name: stack.enter_context(writing(name)) for name in outputs}, arguments)
        try:
            return of_statuses(_statuses(lister, arguments))
        except KeyboardInterrupt:
            if not lister.written or outputs == ("-",):
                raise
    raise KeyboardInterrupt  # but only once the tours so far are safe in their files
