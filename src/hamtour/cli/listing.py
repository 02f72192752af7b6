"""Writing the tours of `hamtour list` as they come."""

from __future__ import annotations

import io
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from functools import cache
from typing import Any, BinaryIO, TypeAlias

import numpy as np

from hamtour.api.count import list as list_tours
from hamtour.api.delivery import Delivery
from hamtour.cli.showing import numbered, show_read
from hamtour.cli.terminal import Exit, discard_output, of_statuses, printable, say
from hamtour.drawing.names import picture_format
from hamtour.formats.writers import IMPLIED, choose_format, write_tour
from hamtour.model.board import Board
from hamtour.model.errors import InputError, Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Json
from hamtour.model.problem import Problem
from hamtour.questions.answers import UNREAD
from hamtour.questions.count import Tours, table_of
from hamtour.questions.options import settings_of
from hamtour.questions.reading import Several, inputs_of
from hamtour.runtime.files import writing
from hamtour.runtime.suffixes import require_suffix, suffix_of

NO_OTHER = "That there is no other is the word of a search; `count --certificate` can prove it."
NONE = "That is the word of a search; `hamtour solve` gives the evidence."

Speller: TypeAlias = Callable[[Array, bool], bytes]  # a batch of tours, and whether it is the first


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

    def __init__(self, files: Mapping[str, BinaryIO], format: str | None, as_json: bool) -> None:
        self.files, self.as_json = files, as_json
        self.delivery = Delivery(None, tuple(files), format)
        self.written = 0  # tours, of all graphs

    def _speller(self, found: Tours, output: str, graph: int) -> Speller:
        problem, name = found._problem, self.delivery.named_for(output)
        if picture_format(name, output):
            raise InputError("`list` draws no pictures; `solve -o` and `draw` do, of one tour")
        if self.as_json and name is not None and name.lower() != "json":
            raise InputError(f"--json and --format {name} ask for different output; give one")
        format = "json" if self.as_json else "text"
        if not self.as_json and (name is not None or suffix_of(output) in IMPLIED):
            format = choose_format(problem, name, output)
        require_suffix(output, format)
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

    def list(self, found: Tours, limit: int | None, graph: int = 0) -> str:
        """Gives the status. `graph` is the problem's number, if it is one of many."""
        before, prefix = self.written, f"graph {graph}: " if graph else ""
        if found.value is not None:
            say(f"{prefix}the best value is {found.value}")
        try:
            self._copy(found, graph)
        except BrokenPipeError:
            if graph or len(self.files) > 1:
                raise
            discard_output()
            return "found"
        except Stopped as why:
            lead = "the list is not complete: " if self.written > before else ""
            say(f"{prefix}unknown: {lead}{why}")
            return "unknown"
        listed = self.written - before
        if listed == limit:
            return "found"
        if listed:
            say(f"{prefix}that is all: {listed:,}, each checked. {NO_OTHER}")
        else:
            say(f"{prefix}there is no tour. {found.reason or NONE}")
        return "found" if listed else "none"


def _statuses(lister: _Lister, words: Mapping[str, Any]) -> Iterator[str]:
    try:
        yield lister.list(list_tours(**words), words.get("limit"))
    except Several as stream:
        lists = (stream.question.ask(problem, settings_of(words)) for problem in stream.problems)
        for graph, found in numbered(lists):
            yield lister.list(found, words.get("limit"), graph)


def write_lists(words: Json, as_json: bool) -> Exit:
    outputs = tuple(words.pop("output", ["-"]))
    if "random" in words and outputs != ("-",) and not words.keys() & {"limit", "timeout"}:
        raise InputError("--random draws without end, so -o needs --limit")
    Delivery(None, outputs).require_free(inputs_of(words["space"], words))
    with ExitStack() as stack:
        files = {name: stack.enter_context(writing(name)) for name in outputs}
        lister = _Lister(files, words.pop("format", None), as_json)
        try:
            return of_statuses(_statuses(lister, words))
        except KeyboardInterrupt:
            if not lister.written or outputs == ("-",):
                raise
    raise KeyboardInterrupt  # but only once the tours so far are safe in their files
