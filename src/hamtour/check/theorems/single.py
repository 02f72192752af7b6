"""One size, by the evidence of an ordinary certificate."""

from collections.abc import Iterator
from typing import Any

from ..claims import exists
from ..fields import choice, need
from .family import Family, Known, Sizes, firsts, free_axes


def check(family: Family, sizes: Sizes, lemma: dict[str, Any]) -> Iterator[Known]:
    need(not free_axes(sizes), "this evidence is about one size only")
    found = choice(lemma.get("status"), "its status", {"found": True, "none": False})
    exists.check(family.problem(firsts(sizes)), found, lemma.get("tour"), lemma.get("witness"))
    yield Known(sizes, found)
