"""A family of boards with free sides, as the user writes it: MxN, 5xN, NxN, 4^K, N^K."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, replace

from hamtour.constraints import constrained
from hamtour.formats.phrases import brief
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.outcome import Json
from hamtour.model.piece import Piece
from hamtour.model.problem import Problem

Side = int | str  # a length, or a letter

_TERM = r"([0-9]+|[A-WYZ])"
_FACTOR = re.compile(rf"\s*{_TERM}\s*(?:\^\s*{_TERM}\s*)?")


@dataclass(frozen=True)
class Family:
    """Boxes with these sides; or powers such as 4^K, whose `sides` are base and dimension."""

    sides: tuple[Side, ...]
    is_power: bool
    piece: Piece
    path: bool
    wrap: tuple[int, ...] = ()
    twisted: bool = False
    symmetry: str | None = None

    @property
    def is_flat(self) -> bool:
        return not self.wrap and self.symmetry is None

    @property
    def has_like_axes(self) -> bool:
        return len(self.wrap) != 1 and not self.twisted and not self.is_power

    def problem(self, size: tuple[int, ...], path: bool | None = None) -> Problem:
        shape = (size[0],) * size[1] if self.is_power else size
        board = Board(shape, wrap=self.wrap, twisted=self.twisted)
        problem = Problem(board, self.piece, self.path if path is None else path)
        return constrained(problem, symmetry=self.symmetry)

    def state(self) -> Json:
        """As a certificate states it."""
        fields: Json = {"sides": list(self.sides)}
        if self.is_power:
            fields = {"base": self.sides[0], "sides": [self.sides[1]]}
        fields |= {
            "leaps": [list(leap) for leap in self.piece.leaps],
            "lengths": list(self.piece.lengths),
            "wrap": list(self.wrap),
            "twisted": self.twisted,
            "symmetry": self.symmetry,
        }
        return {key: value for key, value in fields.items() if value} | {"path": self.path}


def factors_of(text: str) -> list[tuple[Side, Side]]:
    """Each side with its exponent. Numbers may be of any size.

    >>> factors_of("5 x n"), factors_of("4^K")
    ([(5, 1), ('N', 1)], [(4, 'K')])
    """
    words = re.split("[X×*]", text.upper().replace("**", "^").replace("{0,1}", "2"))
    matches = [_FACTOR.fullmatch(word) for word in words]
    if None in matches or len(text) > limits.SIZE_CHARACTERS:
        raise InputError(f"{brief(text)} is not a size such as 8x9, or a family such as MxN or 2^K")
    terms = [(match[1], match[2] or "1") for match in matches if match]
    if any(not term.strip("0") for pair in terms for term in pair):
        raise InputError(f"{brief(text)}: sides and dimensions are from 1 up")

    def value(term: str) -> Side:
        return int(term) if term.isdecimal() else term

    return [(value(side), value(exponent)) for side, exponent in terms]


def read_family(text: object, piece: Piece, path: bool) -> Family:
    factors, shown = factors_of(str(text)), brief(text)
    if any(isinstance(exponent, str) for _, exponent in factors):
        (base, letter), *others = factors
        if others or base == letter:
            raise InputError(f"{shown}: a free dimension goes with one other side: 4^K, or N^K")
        if isinstance(base, str):
            return _within_reach(Family((base, letter), True, piece, path))
        if base > limits.THEOREM_BASE or max(piece.squared_lengths) > limits.THEOREM_LENGTH:
            raise InputError(
                f"{shown}: the limits are a side of {limits.THEOREM_BASE}, and jumps of "
                f"squared length {limits.THEOREM_LENGTH:,}"
            )
        return Family((base, letter), True, piece, path)
    if sum(int(exponent) for _, exponent in factors) > limits.THEOREM_AXES:
        raise InputError(f"{shown}: the limit is {limits.THEOREM_AXES} sides; 4^K has any number")
    sides = tuple(side for side, exponent in factors for _ in range(int(exponent)))
    letters = {side for side in sides if isinstance(side, str)}
    if not letters:
        raise InputError(
            f"{shown} has no free side, such as the N of 5xN; `solve` answers one size"
        )
    if len(letters) > limits.THEOREM_LETTERS:
        raise InputError(f"{shown}: the limit is {limits.THEOREM_LETTERS} free sides")
    if math.prod(side for side in sides if isinstance(side, int)) > limits.THEOREM_SECTION:
        raise InputError(
            f"{shown}: the limit on the fixed sides' product is {limits.THEOREM_SECTION}"
        )
    return _within_reach(Family(sides, False, piece, path))


def _within_reach(family: Family) -> Family:
    if family.piece.reach > limits.THEOREM_REACH:
        raise InputError(
            f"--piece {family.piece.name}: `prove` takes leaps of up to {limits.THEOREM_REACH}"
        )
    return family


def on_surface(family: Family, board: Board, symmetry: str | None) -> Family:
    """With the joins of this board."""
    family = replace(family, wrap=board.wrap, twisted=board.twisted, symmetry=symmetry)
    if not family.is_flat and (len(family.sides) != 2 or family.path or family.is_power):
        raise InputError("`prove` takes --wrap and --symmetry for closed tours with two sides")
    if symmetry == "rot90" and (family.sides[0] != family.sides[1] or family.wrap):
        raise InputError("--symmetry rot90: `prove` takes it on NxN, with no --wrap")
    return family


def read_size(text: object, is_power: bool) -> list[int] | None:
    """A box's sides, or a power's base and dimension. None if no such family has this size."""
    factors = factors_of(str(text))
    if any(isinstance(term, str) for factor in factors for term in factor):
        raise InputError(f"--at {brief(text)}: give one size, with numbers in place of letters")
    axes = sum(int(exponent) for _, exponent in factors)
    if is_power:
        return [int(factors[0][0]), axes] if len({side for side, _ in factors}) == 1 else None
    if axes > limits.THEOREM_AXES:
        return None
    return [int(side) for side, exponent in factors for _ in range(int(exponent))]
