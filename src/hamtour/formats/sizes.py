"""Boards given by their size: 8x8, 3x4x5, 2^6."""

from __future__ import annotations

import re
import unicodedata

from hamtour.formats.phrases import brief
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.errors import InputError

_NUMBER = r"[-+]?[0-9]+"
_FACTOR = re.compile(rf"({_NUMBER})(?:\s*\^\s*({_NUMBER}))?")


def _whole(digits: str) -> int:
    """A number's value; one with too many digits only has to be past every limit."""
    return int(digits[:30])


def parse_size(text: str) -> Board | None:
    """The board that a size names, or None if the text is not written as a size.

    >>> [parse_size(text).shape for text in ("8 X 8", "3x4x5", "2^3", "5x2^2")]
    [(8, 8), (3, 4, 5), (2, 2, 2), (5, 2, 2)]
    """
    tidy = re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", text.strip())
    tidy = unicodedata.normalize("NFKC", tidy).lower().replace("**", "^")
    tidy = re.sub(r"^\{0, ?1\}", "2", tidy)
    factors = [_FACTOR.fullmatch(part.strip()) for part in re.split("[x×✕*]|by", tidy)]
    powers = [(_whole(m[1]), _whole(m[2] or "1")) for m in factors if m]
    if len(powers) < len(factors) or (len(powers) == 1 and "^" not in tidy):
        return None
    shown = brief(text.strip())
    if not all(1 <= side <= limits.SIDE for side, _ in powers):
        raise InputError(f"{shown}: each side of a board must be from 1 to {limits.SIDE:,}")
    counts = [count for _, count in powers]
    if min(counts) < 1 or sum(counts) > limits.DIMENSIONS:
        raise InputError(f"{shown}: a board must have from 1 to {limits.DIMENSIONS:,} dimensions")
    return Board(tuple(side for side, count in powers for _ in range(count)))
