"""Dudeney's puzzles 338 and 339, which cut the chessboard into four."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

import numpy as np

from hamtour.claims.tasks import computed
from hamtour.evidence.tours import require_tour
from hamtour.model.board import Board
from hamtour.model.graph import Array
from hamtour.model.outcome import Json, Settings
from hamtour.model.problem import Problem

SIDE = 8
COMPARTMENTS = "/".join(["AAABBBBB"] * 4 + ["CCCDDDDD"] * 4)  # of puzzle 338
HIS_CUT = "AAAAAABB/AAAAABBB/DAAAABBB/DDDABBBB/DDDDCBBB/DDDCCCCB/DDDCCCCC/DDCCCCCC"


def _walks(problem: Problem) -> Iterator[list[int]]:
    """Each closed walk through cell 0 that meets every orbit once, in one direction."""
    cells = np.arange(problem.n).reshape(SIDE, SIDE)
    orbit = np.min([np.rot90(cells, turns) for turns in range(4)], axis=0).reshape(-1).tolist()
    near = problem.graph.neighbours
    first, last = near[0]

    def extend(walk: list[int], met: set[int]) -> Iterator[list[int]]:
        if len(walk) == problem.n // 4 - 1 and last in near[walk[-1]]:
            yield [*walk, last]
        for cell in near[walk[-1]]:
            if orbit[cell] not in met:
                yield from extend([*walk, cell], met | {orbit[cell]})

    return extend([0, first], {orbit[cell] for cell in (0, first, last)})


def picture(piece: Array) -> str:
    """The cut as rows of letters: A has the top left corner, and B, C and D follow clockwise."""
    letters = np.empty((SIDE, SIDE), dtype="U1")
    for turns, letter in enumerate("ABCD"):
        letters[np.rot90(piece, -turns)] = letter
    return "/".join(map("".join, letters))


def piece_of(cut: str, letter: str = "A") -> Board:
    return Board((SIDE, SIDE), np.array([mark == letter for mark in cut.replace("/", "")]))


def cuts(problem: Problem, settings: Settings) -> Json:
    """Dudeney's puzzle 339: each cut of the chessboard into four pieces that have a closed tour,
    with the number of those tours. Mirror images count separately.

    The pieces sought are quarter turns of one another, so each has one cell of every orbit of the
    turn. A piece's tour is then a closed walk from a corner that meets each orbit once.
    """
    from scipy import ndimage

    found: Counter[str] = Counter()
    for walk in _walks(problem):
        piece = np.bincount(walk, minlength=problem.n).reshape(SIDE, SIDE) > 0
        if ndimage.label(piece)[1] == 1:  # it is connected
            board = Board(piece.shape, piece)
            require_tour(Problem(board), board.vertices(np.array(walk)))
            found[picture(piece)] += 1
    reason = f"An exhaustive search finds {len(found)} cuts."
    return computed(bool(found), "search", "search", reason, dict(sorted(found.items())))
