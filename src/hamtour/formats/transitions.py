"""A tour of {0,1}^k as its transition sequence: for each move, the coordinates that it changes."""

from __future__ import annotations

import itertools
import operator
import re

import numpy as np

from hamtour.formats.given import warn
from hamtour.formats.phrases import brief
from hamtour.formats.rows import Text
from hamtour.formats.written import NotATour, Written
from hamtour.model.board import Board

_FROM = re.compile(r"\s*from\s+([01]+)\b", re.I)


def _moves(text: str, board: Board) -> list[str]:
    """Commas part the moves if nothing else does, and so does nothing at all between digits."""
    words = re.sub(r"(?m)#.*|[\[\]();]", " ", text).replace(", ", " ").replace(",\n", " ").split()
    if len(words) == 1 and board.n > 2 and (board.n > 4 or len(words[0]) > 3):
        return words[0].strip(",").split(",") if "," in words[0] else [*words[0]]
    return words


def shows_transitions(text: str, board: Board) -> bool:
    """Whether it has as many moves as a tour, each of different axes, and too few to name cells."""
    if not board.is_cube or board.n < 8 or _FROM.match(text):
        return board.is_cube and bool(_FROM.match(text))
    moves = [] if re.search(r"[^\d\s,]", text) else _moves(text, board)
    if len(moves) not in (board.n - 1, board.n):
        return False
    axes = [move.split(",") for move in set(moves)]
    known = {str(axis) for axis in range(len(board.shape) + 1)}
    return all(len({*each}) == len(each) and {*each} <= known for each in axes)


def read_transitions(file: Text, board: Board) -> Written:
    """Axes count from 1 if there is an axis k and no axis 0."""
    k, start = len(board.shape), _FROM.match(file.content)
    if start and len(start[1]) != k:
        raise file.fault(f"the first cell, {brief(start[1])}, does not have {k} bits")
    moves = _moves(file.content[start.end() if start else 0 :], board)
    if odd := [move for move in moves if not re.fullmatch(r"\d{1,5}(,\d{1,5})*", move)]:
        raise file.fault(f"{brief(odd[0])} is not a list of axes")
    axes = [{*map(int, move.split(","))} for move in moves]
    base = int(any(k in each for each in axes) and not any(0 in each for each in axes))
    if base:
        warn("the axes are read as counting from 1, since they fit so")
    for step, each in enumerate(axes):
        if max(each) >= k + base:
            raise NotATour(
                f"Step {step + 2}, {brief(moves[step])}, is past the last axis, {k - 1}."
            )
    flips = (sum(1 << k - 1 + base - axis for axis in each) for each in axes)
    order = [*itertools.accumulate(flips, operator.xor, initial=int(start[1], 2) if start else 0)]
    return Written(np.array(order, dtype=np.int64), lambda step: board.spell(order[step]))
