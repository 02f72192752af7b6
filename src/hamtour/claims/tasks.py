"""Computations that claims need besides solving and counting. Each runs in a worker."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np

from hamtour.constructive import cube
from hamtour.evidence.certificates import certificate_of
from hamtour.evidence.certify import certify
from hamtour.evidence.tours import first_flaw, require_tour
from hamtour.graphs.gray import Walk
from hamtour.model.board import Board
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Json, Outcome, Settings
from hamtour.model.problem import Problem

SIDE = 8
COMPARTMENTS = "/".join(["AAABBBBB"] * 4 + ["CCCDDDDD"] * 4)  # of puzzle 338
HIS_CUT = "AAAAAABB/AAAAABBB/DAAAABBB/DDDABBBB/DDDDCBBB/DDDCCCCB/DDDCCCCC/DDCCCCCC"


def _computed(found: bool, evidence: str, engine: str, reason: str, value: Any = None) -> Json:
    said = {"status": "found" if found else "none", "evidence": evidence, "reason": reason}
    return said | {"engine": engine, "_computed": value}


def _basis(problem: Problem) -> list[int]:
    words = cube.basis_for(problem)
    if words is None:
        raise Stopped("the construction does not apply")
    return words


def walked(problem: Problem, settings: Settings) -> Json:
    """The cube's constructed cycle, laid out and checked at every step."""
    tour = np.concatenate([*Walk(problem, _basis(problem)).blocks()])
    reason = certify(problem, Outcome("found", "construct", tour=tour)).reason
    return _computed(True, "tour", "construct", reason)


def by_basis(problem: Problem, settings: Settings) -> Json:
    words = _basis(problem)
    witness = {"evidence": "basis", "basis": [format(w, f"0{len(words)}b") for w in words]}
    outcome = certify(problem, Outcome("found", "construct", witness=witness))
    fields = _computed(True, "basis", "construct", outcome.reason)
    return fields | {"certificate": certificate_of(problem, outcome)}


def complemented(problem: Problem, settings: Settings) -> Json:
    """Whether the Gray code with every second word complemented is a tour."""
    positions = np.arange(problem.n)
    gray, all_ones = positions ^ (positions >> 1), problem.n - 1
    words = np.where(positions % 2 == 1, gray ^ all_ones, gray)
    flaw = first_flaw(problem, words)
    reason = "The sequence is a closed tour." if flaw is None else f"In the sequence, {flaw}."
    return _computed(flaw is None, "tour" if flaw is None else "flaw", "construct", reason)


def components(problem: Problem, settings: Settings) -> Json:
    """Found if the graph is connected. The value says if a component has both colours."""
    from hamtour.graphs import sparse

    home = sparse.components(problem.graph)
    colour = problem.board("colours").coordinates(np.arange(problem.n)).sum(axis=1) % 2
    count = int(home.max()) + 1
    mixed = len(np.unique(2 * home + colour)) > count
    reason = f"The graph has {count} component{'s' if count > 1 else ''}."
    return _computed(count == 1, "components", "search", reason, mixed)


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
    return _computed(bool(found), "search", "search", reason, dict(sorted(found.items())))
