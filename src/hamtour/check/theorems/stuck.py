"""A cell with equal coordinates, too near the middle for any leap, has no move in any dimension."""

from collections.abc import Iterator
from typing import Any

from ..fields import need, number
from .family import Family, Known, Sizes


def check(family: Family, sizes: Sizes, lemma: dict[str, Any]) -> Iterator[Known]:
    last = family.shape([1])[0] - 1
    x = number(lemma.get("coordinate"), "the coordinate", 0, last)
    need(not family.lengths, "a Euclidean piece can move by many short steps")
    need(all(b > max(x, last - x) for _, b in family.leaps), "a leap fits from this cell")
    yield Known(sizes, False)
