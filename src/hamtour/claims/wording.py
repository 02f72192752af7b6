"""Shorthand that the built-in claims share."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from hamtour.model.board import Board
from hamtour.sweeps.cases import Case, Result

Predicate = Callable[[Case, Result], bool]
SOLVERS = ("sat", "cpsat")


def on(*sides: int, **words: Any) -> Case:
    """A case on the box with these sides."""
    return Case(Board(sides).name, words)


def without(sides: tuple[int, ...], cell: tuple[int, ...], **words: Any) -> Case:
    mask = np.ones(sides, dtype=bool)
    mask[cell] = False
    title = f"{Board(sides).name} less ({','.join(map(str, cell))})"
    return Case(Board(sides, mask), words, title=title)


def rectangles(most: int, least: int = 1) -> Iterator[tuple[int, int]]:
    """Every m x n with least <= m <= n <= most."""
    return ((m, n) for n in range(least, most + 1) for m in range(least, n + 1))


def sides(case: Case) -> tuple[int, ...]:
    return case.shape or ()


def colour(cell: str) -> int:
    return sum(map(int, cell.split(","))) % 2


def leap(case: Case) -> tuple[int, int]:
    """The (a, b) of a case whose piece is written "a,b"."""
    a, b = map(int, str(case.piece).split(","))
    return a, b


def exactly_when(rule: Callable[..., object]) -> Predicate:
    """There is a tour exactly when `rule` holds of the board's sides."""
    return lambda case, result: result.found == bool(rule(*sides(case)))


def always(case: Case, result: Result) -> bool:
    return result.found


def never(case: Case, result: Result) -> bool:
    return result.status == "none"
