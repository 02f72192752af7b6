"""A leaper's tours of all large rectangles, from blocks with three lengths of side.

Two even lengths whose halves are coprime add up to every large even number. With an odd length
too, they add up to every large number.
"""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Iterator, Sequence

from hamtour.constraints import constrained
from hamtour.model.outcome import Json
from hamtour.scheduling.tiling import Tiler
from hamtour.theorems.family import Family
from hamtour.theorems.lemmas import Progress, is_divided, lemma
from hamtour.theorems.surfaces import corner_ports
from hamtour.tuning import MOST_BLOCK_CELLS, THEOREM_ROUNDS


def _all_sums_from(lengths: Sequence[int], step: int) -> int:
    """The least number from which every multiple of the step is a sum of these lengths."""
    sums, bound = {0}, math.prod(lengths[:2]) + max(lengths)
    for n in range(1, bound):
        if any(n - length in sums for length in lengths):
            sums.add(n)
    return max(n for n in range(0, bound, step) if n == 0 or n not in sums) + step


def lemmas(family: Family, seed: int) -> Iterator[Json]:
    """One checked lemma, unless the search fails. Call it in a worker."""
    if is_divided(family, [math.inf] * 2):
        return
    tiler = Tiler(family.piece, False, seed, THEOREM_ROUNDS[0])

    @functools.cache
    def block(height: int, width: int) -> Json | None:
        below, right = corner_ports(family, height), corner_ports(family, width)
        if not below or not right or height * width > MOST_BLOCK_CELLS:
            return None
        ports = [
            [row * width + column for row, column in below[0][:2]],
            [row * width + column for column, row in right[0][:2]],
        ]
        problem = constrained(family.problem((height, width), False), require=[*map(tuple, ports)])
        tour = tiler.find(problem)
        return None if tour is None else {"tour": tour, "ports": ports}

    def serve(heights: Sequence[int], widths: Sequence[int]) -> bool:
        return all(itertools.starmap(block, itertools.product(heights, widths)))

    evens = range(2 * family.piece.reach + 2, math.isqrt(MOST_BLOCK_CELLS), 2)
    pairs = ((a, b) for a in evens if block(a, a) for b in evens if math.gcd(a, b) == 2)
    heights = next((pair for pair in pairs if serve(pair, pair)), None)
    odd = heights and next((n - 1 for n in evens if serve(heights, [n - 1])), None)
    if heights and odd:
        widths = [*heights, odd]
        found = [block(*shape) or {} for shape in itertools.product(heights, widths)]
        sides = _all_sums_from(heights, 2), _all_sums_from(widths, 1)
        evidence = {"heights": list(heights), "widths": widths}
        evidence |= {"tours": [x["tour"] for x in found], "ports": [x["ports"] for x in found]}
        for checked, _ in Progress().checked(family, [lemma("blocks", sides, [2, 1], **evidence)]):
            yield checked
