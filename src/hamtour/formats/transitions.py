"""A tour of {0,1}^k as its transition sequence: for each move, the coordinates that it changes."""

from __future__ import annotations

import itertools
import operator
import re
from collections.abc import Iterable
from typing import BinaryIO

import numpy as np

from hamtour.formats.given import warn
from hamtour.formats.phrases import brief
from hamtour.formats.written import Written, bad_step
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array

_FROM = re.compile(r"\s*from\s+([01]+)\b", re.I)


def write_transitions(
    file: BinaryIO, board: Board, blocks: Iterable[Array], is_closed: bool
) -> None:
    """A line for each move, with axes from 0. A tour that does not begin at zero says where."""
    k, vertices = len(board.shape), (v for block in blocks for v in block.tolist())
    first = next(vertices)
    if first or board.n < 8:  # so few moves could be taken for cells
        file.write(f"from {board.spell(first)}\n".encode())
    for a, b in itertools.pairwise(
        itertools.chain([first], vertices, [first] if is_closed else [])
    ):
        file.write(
            ",".join(str(i) for i, bit in enumerate(f"{a ^ b:0{k}b}") if bit == "1").encode()
            + b"\n"
        )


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
    if re.search(r"[^\d\s,]", text) or len(moves := _moves(text, board)) not in (
        board.n - 1,
        board.n,
    ):
        return False
    axes = [move.split(",") for move in set(moves)]
    known = {str(axis) for axis in range(len(board.shape) + 1)}
    return all(len({*each}) == len(each) and {*each} <= known for each in axes)


def read_transitions(name: str, text: str, board: Board) -> Written:
    """Axes count from 1 if there is an axis k and no axis 0."""
    k, start = len(board.shape), _FROM.match(text)
    if start and len(start[1]) != k:
        raise InputError(f"{name}: the first cell, {brief(start[1])}, does not have {k} bits")
    moves = _moves(text[start.end() :] if start else text, board)
    if odd := [move for move in moves if not re.fullmatch(r"\d{1,5}(,\d{1,5})*", move)]:
        raise InputError(f"{name}: {brief(odd[0])} is not a list of axes")
    axes = [{*map(int, move.split(","))} for move in moves]
    base = int(any(k in each for each in axes) and not any(0 in each for each in axes))
    if base:
        warn("the axes are read as counting from 1, since they fit so")
    for step, each in enumerate(axes):
        if max(each) >= k + base:
            raise bad_step(step + 1, moves[step], f"is past the last axis, {k - 1}")
    flips = (sum(1 << k - 1 + base - axis for axis in each) for each in axes)
    order = [*itertools.accumulate(flips, operator.xor, initial=int(start[1], 2) if start else 0)]
    return Written(np.array(order, dtype=np.int64), lambda step: board.spell(order[step]))
