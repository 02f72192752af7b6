"""Few and wide sets of sizes that together are exactly the parts with one verdict."""

import itertools
import math
from collections.abc import Iterator

from .coverage import Part
from .family import Family, Lengths, Sizes


def _orders(family: Family, sizes: Sizes) -> set[Sizes]:
    return set(itertools.permutations(sizes)) if family.symmetric else {sizes}


def _widenings(lengths: Lengths, steps: set[int]) -> Iterator[Lengths]:
    yield lengths
    for step in (step for step in steps if lengths.step % step == 0):
        yield Lengths(lengths.first, step)
        yield Lengths((lengths.first - 1) % step + 1, step)


def _width(sizes: Sizes) -> tuple[int, float, int]:
    """More free letters first, then the denser set, then the one that begins sooner."""
    steps = [lengths.step for lengths in sizes if lengths.step]
    return len(steps), 1 / math.prod(steps), -sum(lengths.first for lengths in sizes)


def summary(family: Family, parts: list[Part], verdict: bool | None) -> list[Sizes]:
    """Each part in turn is widened for as long as it meets no part with another verdict."""
    wanted = sorted(part.sizes for part in parts if part.found is verdict)
    others = [part.sizes for part in parts if part.found is not verdict]
    periods = {lengths.step for sizes in wanted for lengths in sizes}
    family.budget.spend(sum(periods), "wording the theorem")
    steps = {step for period in periods for step in range(1, period + 1) if period % step == 0}

    def is_true(sizes: Sizes) -> bool:
        orders = _orders(family, sizes)
        family.budget.spend(len(orders), "wording the theorem")
        for tried, other in enumerate(others):
            if any(all(map(Lengths.meets, order, other)) for order in orders):
                family.budget.spend(tried * len(orders) // 4, "wording the theorem")
                others.insert(0, others.pop(tried))  # it is likely to rule out the next one too
                return False
        family.budget.spend(len(others) * len(orders) // 4, "wording the theorem")
        return True

    def inside(sizes: Sizes, wider: Sizes) -> bool:
        orders = _orders(family, wider)
        family.budget.spend(len(orders), "wording the theorem")
        return any(all(map(Lengths.within, sizes, order)) for order in orders)

    chosen: list[Sizes] = []
    for sizes in wanted:
        if not any(inside(sizes, wider) for wider in chosen):
            widenings = [set(_widenings(lengths, steps)) for lengths in sizes]
            sorting = 4 * math.prod(map(len, widenings))
            family.budget.spend(len(steps) + sorting, "wording the theorem")
            options = itertools.product(*widenings)
            ranked = sorted(options, key=lambda option: (_width(option), option), reverse=True)
            chosen.append(next(option for option in ranked if option == sizes or is_true(option)))
    for clause in chosen[::-1]:
        family.budget.spend(len(chosen) // 4, "wording the theorem")
        rest = [other for other in chosen if other != clause]
        its_own = (sizes for sizes in wanted if inside(sizes, clause))
        if all(any(inside(sizes, other) for other in rest) for sizes in its_own):
            chosen = rest
    return chosen
