"""A basis of moves for {0,1}^k extends to {0,1}^(k+1), by any move in the new coordinate."""

from collections.abc import Iterator
from typing import Any

from ..basis import check_basis
from .family import Family, Known, Sizes, firsts


def check(family: Family, sizes: Sizes, lemma: dict[str, Any]) -> Iterator[Known]:
    check_basis(family.problem(firsts(sizes)), lemma.get("basis"))
    yield Known(sizes, True)
