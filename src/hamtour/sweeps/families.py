"""From ranges, files and folders to a list of cases."""

from __future__ import annotations

import itertools
import os
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from hamtour.formats.families import is_member, is_named
from hamtour.formats.given import Given
from hamtour.formats.objects import is_networkx
from hamtour.formats.sources import opened
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.questions.options import (
    COST,
    READING,
    encoding_named,
    flag_of,
    is_given,
    problem_words,
    settings_of,
)
from hamtour.questions.question import others
from hamtour.questions.reading import BOARD_WORDS, read_problem, read_spaces
from hamtour.sweeps import ranges
from hamtour.sweeps.cases import KINDS, REPEATABLE, Case, problem_in, question_for
from hamtour.sweeps.comparison import COMPARED
from hamtour.sweeps.rows import LINE, digest_of

READING_WORDS = (*READING, *COST, "cells", "waypoints", "sums", "sum")


def _runs(words: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """The words, once for each pair of an encoding and a solver that they list."""

    def listed(value: Any) -> Sequence[Any]:
        return value if isinstance(value, list | tuple) and value else [value or None]

    encodings = [name and encoding_named(name) for name in listed(words.get("encoding"))]
    solvers = [name and str(name) for name in listed(words.get("solver"))]
    for encoding, solver in itertools.product(encodings, solvers):
        yield {**words, "encoding": encoding, "solver": solver}


def _checked(words: Mapping[str, Any], task: str) -> dict[str, Any]:
    """The words that say something, in one order, so that equal questions are spelled alike."""
    given = others(words, KINDS)
    problem_words(given, with_objective=True)
    settings_of(given)
    question = question_for(task, words)
    is_implied = question.engine == "auto" or any(given.get(word) for word in COMPARED)
    given |= question.state() | {"engine": None if is_implied else question.engine, task: None}
    if isinstance(given.get("columns"), list | tuple):
        given["columns"] = ",".join(map(str, given["columns"]))
    for word, value in given.items():
        is_one = isinstance(value, str | tuple | Mapping) or not isinstance(value, Iterable)
        if flag_of(word) in REPEATABLE and not is_one:
            given[word] = [*value]
    return {word: given[word] for word in sorted(given) if is_given(given[word])}


def _require_few_lines(path: Any, before: int) -> None:
    """Count a long stream's lines, which is far quicker than reading its graphs."""
    if _is_file(path):
        with opened(path) as source:
            for chunk in source.chunks():
                before += chunk.count(b"\n")
                ranges.require_few(source.name, before - 1)


class _Content(NamedTuple):
    """One board or graph of a file or of an object."""

    name: str
    given: Given
    origin: str  # as in Case
    with_path: str  # the name, with the file's path as it was typed


def _is_file(space: Any) -> bool:
    return isinstance(space, str | os.PathLike) and space != "-" and os.path.isfile(space)


def _label(path: Any, labels: dict[str, str]) -> str:
    """A file's name with no folder: unlike any size, and unlike the `labels` of other files."""
    real, name = os.path.realpath(path), os.path.basename(path)
    if real not in labels:
        if is_named(name) or _reads_as_size(name):
            name = f"./{name}"
        numbered = (f"{name} ({number})" for number in itertools.count(2))
        taken = set(labels.values())
        labels[real] = next(x for x in itertools.chain([name], numbered) if x not in taken)
    return labels[real]


def _reads_as_size(name: str) -> bool:
    try:
        return ranges.is_size(name)
    except InputError:
        return True


def _contents(
    space: Any, words: Mapping[str, Any], before: int, labels: dict[str, str]
) -> list[_Content]:
    """Each board or graph of one file or object. `before` cases come before these."""
    reading = problem_words({word: words.get(word) for word in READING_WORDS}, True)
    label, origin = "", ""
    if _is_file(space):
        label, origin = _label(space, labels), digest_of(os.path.realpath(space))
    found: list[_Content] = []
    for given in read_spaces(space, reading):
        name = with_path = given.space.name
        if label:
            line = match[0] if (match := LINE.search(name)) else ""
            name, with_path = label + line, os.fspath(space) + line
        elif isinstance(space, str | os.PathLike):
            name = with_path = os.fspath(space) if isinstance(given.space, Board) else name
        elif not (isinstance(given.space, Board) and given.space.is_box):
            name = with_path = f"{(is_networkx(space) and space.name) or name} #{before + 1}"
        if len(found) == 1:
            _require_few_lines(space, before)
        found.append(_Content(name, given, origin, with_path))
        ranges.require_few(name, before + len(found))
    return found


def _in_natural_order(name: str) -> list[Any]:
    return [int(part) if at % 2 else part for at, part in enumerate(re.split("([0-9]+)", name))]


def _folder(
    path: Any, words: Mapping[str, Any], before: int, labels: dict[str, str]
) -> list[_Content]:
    """The contents of each file in a folder. A folder often holds notes too, which are skipped."""
    found: list[_Content] = []
    for name in sorted(os.listdir(path), key=_in_natural_order):
        file = os.path.join(path, name)
        if os.path.isfile(file) and not name.startswith("."):
            try:
                found += _contents(file, words, before + len(found), labels)
            except ranges.TooMany:
                raise
            except InputError as error:
                warnings.warn(f"left out of the family: {error}", stacklevel=2)
    if not found:
        raise InputError(f"the folder {path} holds no board and no graph")
    return found


def _without_paths(case: Case, name: str) -> Case:
    """A case whose files have been read, with only their names."""
    words = dict(case.words)
    if _is_file(words.get("regions")):
        words["regions"] = os.path.basename(words["regions"])
    if name == case.name and words.get("regions") == case.words.get("regions"):
        return case
    return replace(case, words=words, title=name, _with_paths=case)


def _read_case(content: _Content, words: Mapping[str, Any], task: str) -> Case:
    name, given, origin, with_path = content
    try:
        problem = problem_in(given, words)
    except InputError as error:
        raise InputError(str(error) if name in str(error) else f"{name}: {error}") from None
    return _without_paths(Case(given.space, words, task, with_path, problem, origin), name)


def _sized(text: str, questions: Sequence[Mapping[str, Any]], task: str) -> Iterator[Case]:
    for size in ranges.expand(text):
        for words in questions:
            case = Case(size, words, task)
            if "regions" in words:
                case = _without_paths(replace(case, _read=case.problem()), size)
            yield case


def _require_sense(cases: Sequence[Case], words: Mapping[str, Any]) -> None:
    """Words that miss some sizes cost those cases. Words that fit no case are bad input."""
    if not any(isinstance(case.space, str | Board) for case in cases):
        read_problem(cases[0].space, problem_words({w: words.get(w) for w in BOARD_WORDS}))
    first = None
    for case in reversed(cases):
        try:
            case.problem()
        except InputError as error:
            first = first or error
        else:
            return
    raise InputError(str(first))


def family(*spaces: Any, piece: Any = None, count: bool = False, **words: Any) -> list[Case]:
    """Name the cases of every space with every piece, without solving them.

    Args:
        *spaces: A size, in which any number may be a range; a file or a folder; or a graph.
            Files are read now, so a case can run on a machine that lacks them.
        piece: A piece, a range of pieces such as "sqrt1..11", or a list of these.
        count: The cases are counts.
        **words: The other keywords of `solve`, or of `count`. `encoding` and `solver` may be lists.

    Returns:
        A list of `Case`, for a `Claim` to range over.

    Examples:
        >>> [str(case) for case in family("2^3..4", piece="sqrt1..2")]
        ['2^3 --piece sqrt1', '2^3 --piece sqrt2', '2^4 --piece sqrt1', '2^4 --piece sqrt2']
    """
    if not spaces:
        raise InputError("give at least one SPACE, such as 3..8x3..8, 2^2..10 or a file")
    task = "count" if count else "solve"
    runs = [_checked(run, task) for run in _runs(words)]
    pieces = ranges.pieces(piece)
    on_boards = [run if p is None else {"piece": p} | run for p in pieces for run in runs]
    on_graphs = [{w: value for w, value in run.items() if w not in BOARD_WORDS} for run in runs]
    sizes = {at: s for at, s in enumerate(spaces) if isinstance(s, str) and ranges.is_size(s)}
    total = 0
    for text in sizes.values():
        total += ranges.how_many(text) * len(on_boards)
        ranges.require_few(text, total)
    cases: dict[tuple[Any, ...], Case] = {}
    labels: dict[str, str] = {}
    for at, space in enumerate(spaces):
        if at in sizes:
            more = _sized(space, on_boards, task)
        elif isinstance(space, str) and is_named(space):
            ranges.require_few(space, ranges.how_many(space))
            names = filter(is_member, ranges.expand(space.lower().replace(" ", "")))
            more = (Case(name, question, task) for name in names for question in on_graphs)
        else:
            is_folder = isinstance(space, str | os.PathLike) and os.path.isdir(space)
            more = (
                _read_case(content, question, task)
                for content in (_folder if is_folder else _contents)(
                    space, runs[0], len(cases), labels
                )
                for question in (on_boards if isinstance(content.given.space, Board) else on_graphs)
            )
        for case in more:
            cases.setdefault((case.name, *map(case.words.get, ("piece", *COMPARED))), case)
        ranges.require_few(str(space), len(cases))
    if not cases:
        raise InputError(f"{spaces[0]} holds no graph")
    _require_sense([*cases.values()], on_boards[0])
    return [*cases.values()]
