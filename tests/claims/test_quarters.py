"""Puzzle 339 by a second method: list the pieces first, and only then look for tours."""

import brute
import numpy as np

import hamtour
from hamtour.claims import quarters
from hamtour.claims.quarters import HIS_CUT
from hamtour.model.board import Board
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem


def connected_quarters():
    """Redelmeier's enumeration of the polyominoes at the corner that miss their own turns."""

    def grow(piece, barred, untried, seen):
        if len(piece) == 16:
            yield piece
        for i, (r, c) in enumerate(untried):
            if (r, c) not in barred:
                near = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
                new = [x for x in near if x not in seen and min(x) >= 0 and max(x) < 8]
                turns = {(c, 7 - r), (7 - r, 7 - c), (7 - c, r)}
                yield from grow(
                    [*piece, 8 * r + c], barred | turns, untried[i + 1 :] + new, seen | {*new}
                )

    return grow([], set(), [(0, 0)], {(0, 0)})


def test_both_methods_find_dudeneys_cut_and_its_mirror_image():
    board = Problem(Board((8, 8)))
    near = [set(cells) for cells in board.graph.neighbours]
    expected = {}
    for cells in map(set, connected_quarters()):
        if all(len(near[cell] & cells) >= 2 for cell in cells):
            piece = np.isin(np.arange(64), list(cells)).reshape(8, 8)
            if tours := brute.tours(Problem(Board((8, 8), piece))):
                expected[quarters.picture(piece)] = len(tours)
    assert quarters.cuts(board, Settings())["_computed"] == expected
    assert len(expected) == 2 and expected[HIS_CUT] == 1


def test_the_sixteen_paths_have_fourteen_pairs_of_ends():
    paths = list(hamtour.list("4x3", path=True, directed=True))
    assert (len(paths), len({(path[0], path[-1]) for path in paths})) == (16, 14)
