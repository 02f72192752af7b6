"""From a space and the words that go with it, to problems."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Generator
from contextlib import closing
from numbers import Integral
from typing import Any

from hamtour.formats.cells import Finder
from hamtour.formats.given import Given, warn
from hamtour.formats.phrases import brief, one_of
from hamtour.formats.pieces import parse_piece
from hamtour.formats.sizes import parse_size
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Move, Network
from hamtour.model.piece import Piece
from hamtour.model.problem import SYMMETRIES, Problem
from hamtour.model.words import ProblemWords

WRAPS = {"rows": (0,), "cols": (1,), "both": (0, 1)}
_BOARD_WORDS = ("piece", "euclidean", "wrap", "symmetry", "regions", "cells")


def _spaces(space: Any, words: ProblemWords) -> Generator[Given, None, None]:
    if isinstance(space, tuple | list) and all(isinstance(side, Integral) for side in space):
        space = "x".join(f"{side}^1" for side in space)
    if isinstance(space, str):
        space = parse_size(space) or space
    if isinstance(space, Given | Board | Network):
        yield space if isinstance(space, Given) else Given(space)
        return
    from hamtour.formats import spaces  # a size needs none of the readers

    format, cells = words.get("input_format"), words.get("cells")
    if isinstance(space, str | os.PathLike):
        board = any(words.get(word) not in (None, False) for word in _BOARD_WORDS)
        yield from spaces.read_spaces(space, format, cells, board)
    else:
        yield spaces.space_of(space, format)


def _wrapped(board: Board, wrap: str | None) -> Board:
    if wrap is None:
        return board
    axes = WRAPS[one_of("wrap", str(wrap).lower().replace("columns", "cols"), WRAPS)]
    if max(axes) >= len(board.shape):
        raise InputError(f"--wrap {wrap}: {board.name} has only one dimension, which is `rows`")
    return dataclasses.replace(board, wrap=axes)


def _symmetry(board: Board, word: str | None) -> str | None:
    if word is None:
        return None
    symmetry = one_of("symmetry", word, SYMMETRIES)
    if board.admits(symmetry):
        return symmetry
    cause = "the holes do not have this symmetry"
    if symmetry == "rot90" and board.shape != board.shape[:1] * 2:
        cause = f"{board.name} is not a square"
    elif symmetry == "rot90" and len(board.wrap) == 1:
        cause = "a quarter turn does not map a cylinder onto itself"
    raise InputError(f"--symmetry {symmetry}: {cause}")


def _on_board(board: Board, piece: Piece, words: ProblemWords) -> Problem:
    board = _wrapped(board, words.get("wrap"))
    regions = None
    if (picture := words.get("regions")) is not None:
        from hamtour.formats.regions import read_regions

        regions = read_regions(picture, board)
    return Problem(board, piece, regions=regions, symmetry=_symmetry(board, words.get("symmetry")))


def _on_graph(network: Network, words: ProblemWords) -> Problem:
    for word in _BOARD_WORDS:
        if words.get(word) not in (None, False):
            raise InputError(f"--{word} applies to boards, and {network.name} is a graph")
    return Problem(network)


def _moves(
    bare: Problem, finder: Finder, given: Given, words: ProblemWords
) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
    """The required and the forbidden moves, each once."""

    def distinct(moves: list[Move]) -> dict[Any, Move]:
        return {move if bare.directed else frozenset(move): move for move in moves}

    def spelled(move: Move) -> str:
        return brief(":".join(map(bare.space.spell, move)))

    require = distinct([*given.require, *finder.moves("require", words.get("require"))])
    forbid = distinct([*finder.moves("forbid", words.get("forbid"))])
    kind = "an arc" if bare.directed else "an edge"
    if isinstance(bare.space, Board):
        kind = f"a move of the {bare.piece.name}"
    for key, move in require.items():
        if not bare.is_move(*move):
            raise InputError(f"--require {spelled(move)} is not {kind}")
        if key in forbid:
            raise InputError(f"the move {spelled(move)} is both required and forbidden")
    for key, move in list(forbid.items()):
        if not bare.is_move(*move):
            warn(f"--forbid {spelled(move)} is not {kind}, so it changes nothing")
            del forbid[key]
    return tuple(require.values()), tuple(forbid.values())


def _ends(
    bare: Problem, finder: Finder, given: Given, words: ProblemWords
) -> tuple[int | None, int | None]:
    start, end = (
        None if words.get(flag) is None else finder.cell(flag, words.get(flag))
        for flag in ("start", "end")
    )
    spell = bare.space.spell
    if given.start is not None:
        if start is not None and start != given.start:
            raise InputError(f"--start {spell(start)}: the picture has S at {spell(given.start)}")
        start = given.start
    if end is not None and end == start:
        if not words.get("path"):
            end = None
        elif bare.n > 1:
            raise InputError(
                f"a path cannot start and end at {brief(spell(end))}; for a cycle, leave out --path"
            )
    for role, vertex, step in (("start", start, 1), ("end", end, bare.n)):
        for cell, clue in given.clues if vertex is not None else ():
            if vertex is not None and (cell == vertex) != (clue == step):
                raise InputError(
                    f"the {role}, {spell(vertex)}, is step {step}, "
                    f"but a clue puts step {clue} at {spell(cell)}"
                )
    return start, end


def _problem(given: Given, piece: Piece, words: ProblemWords) -> Problem:
    space = given.space
    bare = _on_board(space, piece, words) if isinstance(space, Board) else _on_graph(space, words)
    finder = Finder(bare.space)
    start, end = _ends(bare, finder, given, words)
    require, forbid = _moves(bare, finder, given, words)
    return Problem(
        bare.space,
        bare.piece,
        bool(words.get("path")),
        start,
        end,
        require,
        forbid,
        given.clues,
        bare.regions,
        bare.symmetry,
    )


def read_problems(space: Any, words: ProblemWords) -> Generator[Problem, None, None]:
    """The problems that a space holds, read as they are asked for.

    `space` is a size, a picture with / between its rows, a file's name, "-" for standard input,
    a NetworkX graph, or what has been read already: a Board, a Network or a Given.
    """
    piece = parse_piece(words.get("piece"), bool(words.get("euclidean")))
    words = words.copy()
    for word in ("require", "forbid"):  # an iterator must serve every graph of a stream
        if hasattr(words.get(word), "__next__"):
            words[word] = list(words[word])
    with closing(_spaces(space, words)) as spaces:
        for given in spaces:
            yield _problem(given, piece, words)


def read_problem(space: Any, words: ProblemWords) -> Problem:
    """The one problem that a space holds.

    >>> problem = read_problem("8x8", {"start": "a1", "require": "a1:b3", "path": True})
    >>> problem.start, problem.require
    (56, ((56, 41),))
    """
    with closing(read_problems(space, words)) as problems:
        first, second = next(problems, None), next(problems, None)
    if first is None or second is not None:
        amount = "no graph" if first is None else "more than one graph"
        name = "standard input" if space == "-" else brief(space)
        raise InputError(f"{name} holds {amount}, and exactly one is needed here")
    return first
