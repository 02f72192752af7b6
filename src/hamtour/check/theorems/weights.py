"""A periodic counting argument on a strip. Hall sets, separators and closed sets are instances.

Give each cell a weight, and each move the sum of its two cells' weights. The moves of a closed tour
weigh twice the cells' total. The moves of positive weight together exceed that by some *slack*, and
each move of negative weight that the tour makes uses up that much of it. A path's moves lack the
weights of its two ends, which adds to its slack. The cells are also split into parts, between which
a tour must move. If the slack is too small even for that, there is no tour.

Weights and parts are given on the least strip. Longer strips repeat one stretch of it, which is at
least as long as a jump. Each repeat therefore adds the same cells and the same moves.
"""

from collections.abc import Iterator
from typing import Any

from ..fields import need, number, numbers
from .family import Family, Known, Sizes, firsts, free_axes


def check(family: Family, sizes: Sizes, lemma: dict[str, Any]) -> Iterator[Known]:
    need(len(free_axes(sizes)) == 1, "weights are for strips")
    (axis,) = free_axes(sizes)
    (length, period), least = sizes[axis], family.board(firsts(sizes))
    need(period >= family.reach, "the repeated stretch is shorter than a jump")
    begin = number(lemma.get("repeat_from"), "the start of the stretch", 0, length - period)
    weights = numbers(lemma.get("weights"), "the weights", -(10**9), 10**9)
    parts = numbers(lemma.get("parts"), "the parts", 0, least.n)
    need(len(weights) == len(parts) == least.n >= 2, "a cell has no weight or no part")

    slacks, tolls = [], set()
    for added in (0, period):
        shape = firsts(sizes)
        shape[axis] += added
        board, original = family.board(shape), []
        for cell in range(board.n):
            at = board.coordinates(cell)
            if at[axis] >= begin + period:
                at[axis] -= added
            original.append(sum(x * stride for x, stride in zip(at, least.strides, strict=True)))
        slack = -2 * sum(weights[u] for u in original)
        for cell, u in enumerate(original):
            for v in (original[other] for other in board.moves_from(cell) if other > cell):
                slack += max(0, weights[u] + weights[v])
                if parts[u] != parts[v]:
                    tolls.add(max(0, -weights[u] - weights[v]))
        slacks.append(slack)
    need(slacks[1] <= slacks[0], "the slack grows with the length")
    count = len(set(parts))
    slack = slacks[0] + 2 * max(weights) if family.path else slacks[0]
    crossings = count - 1 if family.path or count == 1 else count
    impassable = count > 1 and not tolls
    need(impassable or slack < crossings * min(tolls, default=0), "the weights leave slack enough")
    yield Known(sizes, False)
