"""The piece cannot get from a corner to the cell beside it.

Either every jump keeps the colour, or all the lengths of all leaps have a common factor.
"""

import itertools
import math
from collections.abc import Iterator
from typing import Any

from ..fields import need
from .family import Family, Known, Sizes, firsts


def check(family: Family, sizes: Sizes, lemma: dict[str, Any]) -> Iterator[Known]:
    leaps, lengths = family.jumps(sizes)
    need(max(family.shape(firsts(sizes))) >= 2, "a board has only one cell")
    keeps_colour = all(h % 2 == 0 for h in [*lengths, *map(sum, leaps)])
    has_factor = not lengths and math.gcd(*itertools.chain(*leaps)) != 1
    need(keeps_colour or has_factor, "the jumps have no factor in common")
    yield Known(sizes, False)
