"""If every jump changes colour, a closed tour has an even number of cells."""

from collections.abc import Iterator
from typing import Any

from ..fields import need
from .family import Family, Known, Sizes


def check(family: Family, sizes: Sizes, lemma: dict[str, Any]) -> Iterator[Known]:
    leaps, lengths = family.jumps(sizes)
    need(not family.path, "a path may have an odd number of cells")
    need(all(h % 2 for h in [*lengths, *map(sum, leaps)]), "a jump keeps the colour")
    if family.base is None:
        need(all(first % 2 == 1 and step % 2 == 0 for first, step in sizes), "a side may be even")
    else:
        need(family.base % 2 == 1, "the side is even")
    yield Known(sizes, False)
