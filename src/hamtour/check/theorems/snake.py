"""Copies of a path, laid end to end through the layers of one more dimension.

Each end of the path must be one move from an image of itself in the next layer, under a symmetry of
the board. The next layer then takes that image of the path, walked backwards. The new path's ends
are images of the old ones, so the same holds of them.
"""

from collections.abc import Iterator
from typing import Any

from ..fields import need
from ..tours import check_tour, read_tour
from .family import Family, Known, Sizes, firsts


def check(family: Family, sizes: Sizes, lemma: dict[str, Any]) -> Iterator[Known]:
    need(family.path, "this makes paths, not closed tours")
    problem = family.problem(firsts(sizes))
    tour, board = read_tour(problem, lemma.get("tour")), problem.board()
    check_tour(problem, tour)
    two_layers = family.board([2, *board.shape])

    def orbit(cell: int) -> list[int]:
        return sorted(min(x, board.shape[0] - 1 - x) for x in board.coordinates(cell))

    for end in (tour[0], tour[-1]):
        above = (cell - board.n for cell in two_layers.moves_from(end) if cell >= board.n)
        need(orbit(end) in map(orbit, above), "no move leads from an end to an image of it")
    yield Known(sizes, True)
