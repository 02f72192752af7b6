"""From a space and the words that go with it, to problems."""

from __future__ import annotations

import dataclasses
import io
import itertools
import os
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from numbers import Integral
from typing import Any

from hamtour.constraints import CONSTRAINTS
from hamtour.constraints.sums import Sums, triples
from hamtour.formats.families import is_named, named_graph, require_known_family
from hamtour.formats.given import Given
from hamtour.formats.phrases import brief, one_of
from hamtour.formats.pieces import parse_piece
from hamtour.formats.sizes import parse_size
from hamtour.model.board import Board
from hamtour.model.cost import SIGNS, Objective
from hamtour.model.errors import InputError
from hamtour.model.graph import Network
from hamtour.model.piece import Piece
from hamtour.model.problem import Problem
from hamtour.questions.options import refuse

WRAPS = {"rows": (0,), "cols": (1,), "both": (0, 1), "mobius": (1,), "klein": (0, 1)}
BOARD_WORDS = ("piece", "euclidean", "wrap", "symmetry", "uncrossed", "balanced", "cells")

Keywords = Mapping[str, Any]  # a user's keywords


def _costs(words: Keywords) -> list[Any]:
    """The costs that the words name, the objective first."""
    aims = [words[key] for key in SIGNS if words.get(key) is not None]
    return aims + [cost for cost, *_ in triples(words.get("sums") or words.get("sum") or ())]


def names_file(space: Any) -> bool:
    """Whether a space names a file, a folder or standard input. A size or a named graph is none."""
    if isinstance(space, str) and (is_named(space) or parse_size(space)):
        return False
    return isinstance(space, str | os.PathLike) and (space == "-" or os.path.exists(space))


def inputs_of(space: Any, words: Keywords) -> list[Any]:
    """Whatever may name a file that no output must replace."""
    return [space if names_file(space) else None, words.get("regions"), words.get("solver")]


def read_spaces(space: Any, words: Keywords, drawn: bool = False) -> Generator[Given, None, None]:
    """What a space holds, before the piece and the constraints. If `drawn`, points are of use."""
    if isinstance(space, tuple | list) and all(isinstance(side, Integral) for side in space):
        space = "x".join(f"{side}^1" for side in space)
    if isinstance(space, str) and (is_named(space) or parse_size(space)):
        of_tables = {word: words.get(word) for word in ("no_edge", "columns", "metric")}
        refuse(of_tables, f"applies to tables, and {brief(space)} is none")
        space = parse_size(space) or named_graph(space)
    if isinstance(space, Given | Board | Network):
        yield space if isinstance(space, Given) else Given(space)
        return
    from hamtour.formats import graph6, spaces  # a size needs none of the readers
    from hamtour.formats.sources import Source

    board = any(words.get(word) not in (None, False) for word in (*BOARD_WORDS, "waypoints"))
    asked = spaces.asked_by(words, _costs(words), board, drawn)
    if isinstance(space, str) and not os.path.exists(space):
        require_known_family(space)
        if asked.format in (None, "graph6") and graph6.looks_like([(1, space.strip() or "-")]):
            space = Source(space.strip(), io.BytesIO(space.encode()), ".g6")
    if isinstance(space, str | os.PathLike | Source):
        yield from spaces.read_spaces(space, asked)
    else:
        yield spaces.space_of(space, asked)


def wrapped(board: Board, wrap: str | None) -> Board:
    if wrap is None:
        return board
    name = one_of("wrap", str(wrap).lower().replace("columns", "cols"), WRAPS)
    axes, twisted = WRAPS[name], name in ("mobius", "klein")
    if twisted and len(board.shape) != 2:
        raise InputError(f"--wrap {wrap}: {board.name} does not have two dimensions")
    if max(axes) >= len(board.shape):
        raise InputError(f"--wrap {wrap}: {board.name} has only one dimension, which is `rows`")
    return dataclasses.replace(board, wrap=axes, twisted=twisted)


def _as_waypoints(given: Given) -> Given:
    cells = [v for v, _ in sorted(given.constraints.get("clues") or (), key=lambda clue: clue[1])]
    if len(cells) < 2 or given.constraints.get("start") is not None:
        raise InputError("--waypoints needs a picture with two numbers or more, and no S")
    constraints = {"start": cells[0], "end": cells[-1], "through": tuple(cells[1:-1])}
    return dataclasses.replace(given, constraints=constraints)


def _problem(given: Given, piece: Piece, words: Keywords) -> Problem:
    if words.get("waypoints"):
        given, words = _as_waypoints(given), {**words, "path": True}
    said = {**given.constraints, Sums.key: given.weights}
    if isinstance(given.space, Board):
        problem = Problem(wrapped(given.space, words.get("wrap")), piece, bool(words.get("path")))
    else:
        problem = Problem(given.space, path=bool(words.get("path")))
        for word in BOARD_WORDS:
            if words.get(word) not in (None, False):
                problem.board(f"--{word}")
    for key, kind in CONSTRAINTS.items():
        typed, in_file = words.get(key), said.get(key)
        if typed is None and kind.flag and kind.flag.name:
            typed = words.get(kind.flag.name)
        if typed is None and in_file is None:
            continue
        if constraint := kind.parse(typed, problem, in_file):
            problem = dataclasses.replace(problem, constraints=(*problem.constraints, constraint))
    for key, sign in SIGNS.items():
        if words.get(key) is not None:
            from hamtour.costs import read_cost  # most problems need no cost

            weighed = given.weights.get(words[key]) if isinstance(words[key], str) else None
            objective = Objective(read_cost(key, words[key], problem, weighed), sign)
            problem = dataclasses.replace(problem, objective=objective)
    return problem


def read_problems(
    space: Any, words: Keywords, drawn: bool = False
) -> Generator[Problem, None, None]:
    """The problems that a space holds, read as they are asked for.

    `space` is a size, a picture with / between its rows, a graph6 string, a file's name, "-" for
    standard input, a NetworkX graph, or what has been read: a Board, a Network or a Given.
    """
    piece = parse_piece(words.get("piece"), bool(words.get("euclidean")))
    # An iterator must serve every graph of a stream.
    lasting = {k: list(v) if isinstance(v, Iterator) else v for k, v in words.items()}
    with closing(read_spaces(space, lasting, drawn)) as spaces:
        for given in spaces:
            yield _problem(given, piece, lasting)


class Several(InputError):
    """A space holds many problems, or none. The command then answers each of the `problems`."""

    question: Any  # what a verb was asked about them

    def __init__(self, space: Any, first: list[Any], rest: Iterator[Any]) -> None:
        self.name = "standard input" if brief(space) == "-" else brief(space)
        self.problems = itertools.chain(first, rest)
        amount = "more than one graph" if first else "no graph"
        super().__init__(f"{self.name} holds {amount}, and exactly one is needed here")

    def __reduce__(self) -> tuple[Any, ...]:
        return InputError, self.args  # an open file cannot go to another process


def the_one(space: Any, problems: Iterator[Any]) -> Problem:
    """The only one of a space's problems. Raises Several."""
    if len(first := [*itertools.islice(problems, 2)]) != 1:
        raise Several(space, first, problems)
    return first[0]


def read_problem(space: Any, words: Keywords, drawn: bool = False) -> Problem:
    """The one problem that a space holds.

    >>> problem = read_problem("8x8", {"start": "a1", "require": "a1:b3", "path": True})
    >>> problem.start, problem.require
    (56, ((56, 41),))
    """
    with closing(read_problems(space, words, drawn)) as problems:
        return the_one(space, problems)
