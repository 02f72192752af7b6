"""Split all the sizes of a family into finitely many parts, on each of which the lemmas agree.

Past a threshold, whether a lemma applies depends only on the letters' residues. So the sizes in
which every letter is past it fall into one part for each choice of residues. In any other size some
letter has one of finitely many values, and what is left is a family with one letter less.
"""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from ..fields import need
from .family import Family, Known, Lengths, Sizes


class Part(NamedTuple):
    sizes: Sizes  # a set for each letter
    found: bool | None  # None where no lemma applies


def _verdict(family: Family, sizes: Sizes, facts: list[Known]) -> bool | None:
    """Each part lies wholly inside a fact's sizes, or wholly outside."""
    family.budget.spend(1 + len(facts) // 4, "covering every size")
    verdicts = {found for known, found in facts if all(map(Lengths.within, sizes, known))}
    need(len(verdicts) < 2, "two lemmas contradict each other")
    return verdicts.pop() if verdicts else None


def _parts(family: Family, fixed: dict[int, int], facts: list[Known]) -> Iterator[Part]:
    """The sizes with these values for these letters. `facts` are those that allow them."""
    letters = range(len(family.letters))
    free = [i for i in letters if i not in fixed]
    # In a symmetric family the letters may be taken to ascend: the rest are the same boards.
    least = max(fixed.values(), default=1) if family.symmetric else 1
    threshold = max([least, *(fact.sizes[i].first + 1 for fact in facts for i in free)])
    far = [fact for fact in facts if all(fact.sizes[i].step for i in free)]
    period = math.lcm(*(fact.sizes[i].step for fact in far for i in free))
    family.budget.require(period ** len(free) + threshold, "covering every size")
    for firsts in itertools.product(range(threshold, threshold + period), repeat=len(free)):
        chosen = {i: Lengths(first, period) for i, first in zip(free, firsts, strict=True)}
        sizes = tuple(chosen[i] if i in chosen else Lengths(fixed[i]) for i in letters)
        yield Part(sizes, _verdict(family, sizes, far))
    for i in free[:1] if family.symmetric else free:
        for value in range(least, threshold):
            family.budget.spend(1 + len(facts) // 20, "covering every size")
            allowing = [fact for fact in facts if fact.sizes[i].has(value)]
            yield from _parts(family, fixed | {i: value}, allowing)


def parts_of(family: Family, facts: list[Known]) -> list[Part]:
    """Parts whose union is every size, up to the letters' order if the family is symmetric."""
    return list(dict.fromkeys(_parts(family, {}, facts)))
