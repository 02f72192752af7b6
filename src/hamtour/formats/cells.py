"""Cells and moves as people name them: 2,3 or (2, 3) or d6 or 0110, and a graph's labels."""

from __future__ import annotations

import numbers
import re
import unicodedata
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import Any

from hamtour.formats.phrases import brief
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Move, Network

_INTEGER = re.compile(r"[-+]?[0-9]{1,30}")
_SQUARE = re.compile(r"([a-z]{1,7})([0-9]{1,30})")


class NoSuchCell(Exception):
    """The message is a predicate: what is wrong with the cell that was named."""


def square(text: str, board: Board) -> tuple[int, int] | None:
    """The row and column of a square in algebraic notation, in which a1 is the bottom left."""
    match = _SQUARE.fullmatch(text.lower())
    if not match or len(board.shape) != 2:
        return None
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("a") + 1
    return board.shape[0] - int(match[2]), column - 1


def coordinates(cell: Any, board: Board) -> tuple[int, ...] | None:
    """The coordinates that a string or a sequence gives, whether or not the board has them."""
    if isinstance(cell, numbers.Integral):
        return (int(cell),)
    if isinstance(cell, str):
        text, k = cell.strip(), len(board.shape)
        if len(text) == k > 1 and max(board.shape) <= 2 and not text.strip("01"):
            return tuple(map(int, text))
        parts = re.split(r"\s*[,;]\s*|\s+", text.strip("()[] "))
        if all(map(_INTEGER.fullmatch, parts)):
            return tuple(map(int, parts))
        return square(text, board)
    words = map(str, cell if isinstance(cell, Iterable) else (cell,))
    digits = [word.strip().removesuffix(".0") for word in words]
    return tuple(map(int, digits)) if all(map(_INTEGER.fullmatch, digits)) else None


def absence(cell: tuple[int, ...], board: Board) -> str:
    """Why the board has no cell at these coordinates."""
    if len(cell) != len(board.shape):
        return f"does not have the {len(board.shape)} coordinates of a cell of {board.name}"
    if all(0 <= digit < side for digit, side in zip(cell, board.shape, strict=True)):
        return "is a hole"
    return f"is off the {board.name} board"


class Finder:
    """Finds the vertex that a user's name for it means."""

    def __init__(self, space: Board | Network) -> None:
        self.space = space
        self.labels = space.labels if isinstance(space, Network) else ()

    def vertex(self, cell: Any) -> int:
        """A negative coordinate counts from the far side. Raises NoSuchCell if there is none."""
        if isinstance(self.space, Network):
            found = self.labelled(cell)
            if found is None:
                raise NoSuchCell(f"is not a vertex of {self.space.name}")
            return found
        digits = coordinates(cell, self.space)
        if digits is None:
            flat = len(self.space.shape) == 2
            example = "row,col from 0, or a1" if flat else "coordinates from 0, with commas"
            raise NoSuchCell(f"is not the name of a cell: write {example}")
        if "-" in str(cell) and len(digits) == len(self.space.shape):  # a9 is not row -1 of 8x8
            sides = zip(digits, self.space.shape, strict=True)
            digits = tuple(digit + side if digit < 0 else digit for digit, side in sides)
        found = self.space.vertex(digits)
        if found is None:
            raise NoSuchCell(absence(digits, self.space))
        return found

    def knows(self, cell: Any) -> bool:
        try:
            self.vertex(cell)
        except NoSuchCell:
            return False
        return True

    def labelled(self, label: Any) -> int | None:
        """The vertex with this label, or failing that the one whose label is spelled like it."""
        labels = self.labels
        if isinstance(labels, range):
            text = str(label).strip()
            known = _INTEGER.fullmatch(text) and int(text) in labels
            return labels.index(int(text)) if known else None
        label = hashable(label)
        if label in self._by_label:
            return self._by_label[label]
        text = unicodedata.normalize("NFC", str(label))
        return self._by_spelling.get(text, self._by_spelling.get(text.strip()))

    @cached_property
    def _by_label(self) -> dict[Hashable, int]:
        return {label: v for v, label in enumerate(self.labels)}

    @cached_property
    def _by_spelling(self) -> dict[str, int]:
        """A tuple may be written with no spaces, and then with no brackets."""
        tuples = ((v, x) for v, x in enumerate(self.labels) if isinstance(x, tuple))
        bare = {",".join(map(str, label)): v for v, label in tuples}
        exact = {str(label): v for v, label in enumerate(self.labels)}
        return bare | {f"({text})": v for text, v in bare.items()} | exact

    def cell(self, flag: str, value: Any) -> int:
        """The vertex that a flag names."""
        try:
            return self.vertex(value)
        except NoSuchCell as error:
            raise InputError(f"--{flag} {brief(value)} {error}") from None

    def moves(self, flag: str, value: Any) -> Iterator[Move]:
        """The moves that a flag names: "A:B", a pair of cells, or any number of either."""
        if value is None:
            return
        many = isinstance(value, Iterable) and not isinstance(value, str)
        items = list(value) if many else [value]
        if many and len(items) == 2 and self._is_one_move(items, isinstance(value, tuple)):
            items = [items]
        for item in items:
            ends = self._split(flag, item) if isinstance(item, str) else item
            pair = tuple(ends) if isinstance(ends, Iterable) else ()
            if len(pair) != 2:
                raise InputError(f"--{flag} {brief(item)}: a move is A:B, or a pair of cells")
            yield self.cell(flag, pair[0]), self.cell(flag, pair[1])

    def _is_one_move(self, items: list[Any], is_tuple: bool) -> bool:
        """Whether two items are the ends of a move. If they may be two moves, a list means so."""
        if not any(map(self.knows, items)):
            return False
        return is_tuple or not all(map(self._may_be_move, items))

    def _may_be_move(self, item: Any) -> bool:
        if isinstance(item, str):
            return ":" in item and (not self.knows(item) or bool(self._readings(item)))
        return isinstance(item, tuple | list) and len(item) == 2 and all(map(self.knows, item))

    def _readings(self, text: str) -> list[tuple[str, str]]:
        halves = ((text[: m.start()], text[m.end() :]) for m in re.finditer(":", text))
        return [(a, b) for a, b in halves if self.knows(a) and self.knows(b)]

    def _split(self, flag: str, text: str) -> Iterable[str]:
        """The two ends of "A:B". Labels may hold colons, so each colon is tried."""
        if text.count(":") <= 1:
            return text.split(":")
        readings = self._readings(text)
        if len(readings) > 1:
            raise InputError(
                f"--{flag} {brief(text)} can be split in {len(readings)} ways; "
                "put spaces round the colon that separates the two labels"
            )
        if not readings:
            raise InputError(f"--{flag} {brief(text)}: no colon here has a cell on either side")
        return readings[0]


def hashable(label: Any) -> Hashable:
    """JSON has no tuples, so a list stands for one."""
    if isinstance(label, list | tuple):
        return tuple(map(hashable, label))
    return label if isinstance(label, Hashable) else str(label)
