"""From ranges, files and folders to a list of cases.

A range may stand for any number of a size or a piece: 3..12x3..40, 2^2..12, sqrt1..11, 1,2..5.
"""

from __future__ import annotations

import itertools
import math
import os
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from hamtour.check.folders import digest_of
from hamtour.formats.families import is_member, is_named
from hamtour.formats.given import Given
from hamtour.formats.objects import is_networkx
from hamtour.formats.phrases import brief
from hamtour.formats.pieces import parse_piece
from hamtour.formats.sizes import parse_size
from hamtour.formats.sources import opened
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.questions.options import COST, READING, flag_of, is_given, problem_words, settings_of
from hamtour.questions.question import others
from hamtour.questions.reading import BOARD_WORDS, read_problem, read_spaces
from hamtour.sweeps.cases import KINDS, REPEATABLE, Case, question_for
from hamtour.sweeps.journal import COMPARED, LINE

READING_WORDS = (*READING, *COST, "cells", "waypoints", "sums", "sum")
MOST_CASES = 1_000_000
_RANGE = re.compile(r"([0-9]{1,30})\.\.([0-9]{1,30})")


class TooMany(InputError):
    """A family past the limit."""


def require_few(name: str, cases: int) -> None:
    if cases > MOST_CASES:
        raise TooMany(
            f"{brief(name)} brings the family to {limits.amount(cases)} cases or more, "
            f"and the limit is {MOST_CASES:,}"
        )


def _spans(text: str) -> list[range]:
    ends = [(int(low), int(high)) for low, high in _RANGE.findall(text)]
    for low, high in ends:
        if low > high:
            raise InputError(f"{brief(text)}: the range {low}..{high} is empty; swap its ends")
    return [range(low, high + 1) for low, high in ends]


def how_many(text: str) -> int:
    return math.prod(span.stop - span.start for span in _spans(text))


def expand(text: str) -> Iterator[str]:
    """The text with each range replaced by each of its numbers. The last range turns fastest.

    >>> [*expand("2..3^4..5")]
    ['2^4', '2^5', '3^4', '3^5']
    """
    form = _RANGE.sub("{}", text.strip().replace("{", "{{").replace("}", "}}"))
    return (form.format(*numbers) for numbers in itertools.product(*_spans(text)))


def is_range(space: Any) -> bool:
    """A size or a named graph, or a range of either. Raises InputError if an end is no board."""
    if not isinstance(space, str):
        return False
    return is_named(space) or all(parse_size(_RANGE.sub(end, space)) for end in (r"\1", r"\2"))


def pieces(given: Any) -> list[str | None]:
    """Each distinct piece of one name or range, or of a list of them.

    >>> pieces(["1..2,1..2", "knight", "sqrt4..5", (2, 3)])
    ['1,1', '1,2', '2,2', 'sqrt4', 'sqrt5', '2,3']
    """
    if given is None:
        return [None]
    many = isinstance(given, list | tuple) and not all(isinstance(item, int) for item in given)
    items = given if many else [given]
    texts = [",".join(map(str, i)) if isinstance(i, list | tuple) else str(i) for i in items]
    require_few(f"--piece {' '.join(texts)}", sum(map(how_many, texts)))
    distinct: dict[object, str | None] = {}
    for text in texts:
        for name in expand(text):
            if name != "0,0" or how_many(text) == 1:
                piece = parse_piece(name)
                distinct.setdefault((piece.leaps, piece.lengths), name)
    return [*distinct.values()]


def _runs(words: Mapping[str, Any], task: str) -> Iterator[dict[str, Any]]:
    """The words, once for each pair of an encoding and a solver that they list."""

    def listed(value: Any) -> Sequence[Any]:
        return value if isinstance(value, list | tuple) and value else [value or None]

    for encoding, solver in itertools.product(*(listed(words.get(word)) for word in COMPARED)):
        yield _checked({**words, "encoding": encoding, "solver": solver and str(solver)}, task)


def _checked(words: Mapping[str, Any], task: str) -> dict[str, Any]:
    """The words that say something, in one order, so that equal questions are spelled alike."""
    given = others(words, KINDS)
    problem_words(given, with_objective=True)
    given["encoding"] = settings_of(given).encoding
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
                require_few(source.name, before - 1)


def _is_file(space: Any) -> bool:
    return isinstance(space, str | os.PathLike) and space != "-" and os.path.isfile(space)


class _Family:
    """The cases so far. Each has a name that no other has, and that holds no path."""

    def __init__(self, task: str, runs: list[dict[str, Any]], pieces: list[str | None]) -> None:
        self.task, self.cases = task, dict[tuple[Any, ...], Case]()
        self.on_boards = [run if p is None else {"piece": p} | run for p in pieces for run in runs]
        self.on_graphs = [{w: run[w] for w in run if w not in BOARD_WORDS} for run in runs]
        self._reading = {word: runs[0].get(word) for word in READING_WORDS}
        self._labels: dict[str, str] = {}  # by each file's real path
        self._taken: set[str] = set()

    def _add(self, case: Case) -> None:
        if _is_file(regions := case.words.get("regions")):
            case = replace(case, words={**case.words, "regions": os.path.basename(str(regions))})
        self.cases.setdefault((case.name, *map(case.words.get, ("piece", *COMPARED))), case)
        require_few(case.name, len(self.cases))

    def runs_of(self, text: str) -> list[dict[str, Any]]:
        return self.on_graphs if is_named(text) else self.on_boards

    def add_range(self, text: str) -> None:
        """Of sizes or of named graphs. A case is read now only if it has regions."""
        names = expand(text)
        if is_named(text):
            names = filter(is_member, expand(text.lower().replace(" ", "")))
        for name, words in itertools.product(names, self.runs_of(text)):
            read = read_problem(name, words) if "regions" in words else None
            self._add(Case(name, words, self.task, _read=read))

    def _label(self, path: Any) -> str:
        """A file's name, made unlike any size, any named graph and any other file's label."""
        real, name = os.path.realpath(path), os.path.basename(path)
        if real not in self._labels:
            name = f"./{name}" if _reads_as_range(name) else name
            names = itertools.chain([name], (f"{name} ({n})" for n in itertools.count(2)))
            self._labels[real] = next(x for x in names if x not in self._taken)
            self._taken.add(self._labels[real])
        return self._labels[real]

    def read(self, space: Any) -> list[tuple[str, Given]]:
        """Each board or graph of a file or an object, with its name."""
        found: list[tuple[str, Given]] = []
        label = self._label(space) if _is_file(space) else None
        for given in read_spaces(space, self._reading):
            name = given.space.name
            if label is not None:
                name = label + (line[0] if (line := LINE.search(name)) else "")
            elif isinstance(space, str):
                name = space if isinstance(given.space, Board) else name
            elif not (isinstance(given.space, Board) and given.space.is_box):
                name = f"{(is_networkx(space) and space.name) or name} #{len(self.cases) + 1}"
            if len(found) == 1:
                _require_few_lines(space, len(self.cases))
            found.append((name, given))
            require_few(name, len(self.cases) + len(found))
        return found

    def add_read(self, space: Any, found: list[tuple[str, Given]]) -> None:
        origin = digest_of(os.path.realpath(space)) if _is_file(space) else ""
        for name, given in found:
            for words in self.on_boards if isinstance(given.space, Board) else self.on_graphs:
                try:
                    problem = read_problem(given, words)
                except InputError as why:
                    raise InputError(str(why) if name in str(why) else f"{name}: {why}") from None
                self._add(Case(given.space, words, self.task, name, problem, origin))

    def add_folder(self, path: Any) -> None:
        """A folder often holds notes too, which are left out."""
        is_empty = True
        for name in sorted(os.listdir(path), key=_in_natural_order):
            file = os.path.join(path, name)
            if not os.path.isfile(file) or name.startswith("."):
                continue
            try:
                found = self.read(file)
            except TooMany:
                raise
            except InputError as error:
                warnings.warn(f"left out of the family: {error}", stacklevel=3)
            else:
                self.add_read(file, found)
                is_empty = False
        if is_empty:
            raise InputError(f"the folder {path} holds no board and no graph")


def _reads_as_range(name: str) -> bool:
    try:
        return is_range(name)
    except InputError:
        return True


def _in_natural_order(name: str) -> list[Any]:
    return [int(part) if at % 2 else part for at, part in enumerate(re.split("([0-9]+)", name))]


def _require_sense(cases: Sequence[Case], words: Mapping[str, Any]) -> None:
    """Words that miss some sizes cost those cases. Words that fit no case are bad input."""
    if not any(isinstance(case.space, str | Board) for case in cases):
        read_problem(cases[0].space, {word: words.get(word) for word in BOARD_WORDS})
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
    found = _Family(task, [*_runs(words, task)], pieces(piece))
    ranges = [text for text in spaces if is_range(text)]
    totals = itertools.accumulate(how_many(text) * len(found.runs_of(text)) for text in ranges)
    for text, total in zip(ranges, totals, strict=True):
        require_few(text, total)
    for space in spaces:
        if is_range(space):
            found.add_range(space)
        elif isinstance(space, str | os.PathLike) and os.path.isdir(space):
            found.add_folder(space)
        else:
            found.add_read(space, found.read(space))
    if not (cases := [*found.cases.values()]):
        raise InputError(f"{spaces[0]} holds no graph")
    _require_sense(cases, found.on_boards[0])
    return cases
