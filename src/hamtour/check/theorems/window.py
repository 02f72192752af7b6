"""A refutation that looks only at one end, or both ends, of each free axis.

The *window* is the cells at those ends, and its *rim* those of them from which a jump could leave
their end. A tour that leaves the window does so from the rim, and comes back to the rim. So with
any two cells of the rim joined, the window has a tour whenever a board of these sizes has one.
"""

import itertools
import math
from collections.abc import Iterator
from typing import Any

from ..fields import need, number
from ..limits import TooLarge
from ..refutations import refute
from ..statement import Statement
from .family import Family, Known, Sizes, firsts, free_axes

MOST_CELLS = 1_000


def check(family: Family, sizes: Sizes, lemma: dict[str, Any]) -> Iterator[Known]:
    ends, free = number(lemma.get("ends"), "the number of ends", 1, 2), free_axes(sizes)
    need(all(sizes[axis].first % ends == 0 for axis in free), "the two ends are not equally deep")
    n = math.prod(firsts(sizes))
    need(n >= 3, "the window is too small for a cycle")
    if n > MOST_CELLS:
        raise TooLarge(f"a window is checked up to {MOST_CELLS:,} cells")
    family.budget.spend(n * n, "building the window")
    # The least board, with a gap too wide to jump after its first end.
    board = family.board([first + family.reach if step else first for first, step in sizes])

    def place(cell: tuple[int, ...]) -> int:
        past_gap = [axis for axis in free if cell[axis] >= sizes[axis].first // ends]
        shift = sum(family.reach * board.strides[axis] for axis in past_gap)
        return shift + sum(x * stride for x, stride in zip(cell, board.strides, strict=True))

    cells = itertools.product(*map(range, firsts(sizes)))
    vertex = {place(cell): v for v, cell in enumerate(cells)}
    edges, rim = set(), set()
    for here, v in vertex.items():
        for there in board.moves_from(here):
            if there in vertex:
                edges.add((v, vertex[there]))
            else:
                rim.add(v)
    edges.update(itertools.combinations(rim, 2))
    graph = {"vertices": n, "directed": False, "edges": [list(edge) for edge in edges]}
    refute(
        Statement({"graph": graph, "path": family.path}, family.budget), lemma.get("refutation"), n
    )
    yield Known(sizes, False)
