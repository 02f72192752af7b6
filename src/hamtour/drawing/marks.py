"""What to mark so that a reader can follow an obstruction's argument on the picture."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from hamtour.drawing import colours
from hamtour.drawing.legend import Key
from hamtour.drawing.scene import UNTINTED
from hamtour.drawing.wording import counted
from hamtour.model.board import Board
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Json
from hamtour.model.problem import Problem

MOST_ARCS = 4_000_000  # past this the graph is not built, and only the witness is marked
MOST_THREADS = 700
ORANGE = int(colours.HUES[1])


class Marks:
    def __init__(self, n: int, nouns: tuple[str, str]) -> None:
        self.nouns, self.keys = nouns, list[Key]()
        self.tints, self.fills = np.full((2, n), UNTINTED, dtype=np.int32)  # of ground and dots
        self.threads: list[tuple[Array, Array]] = []  # moves, and their colours
        self.forced, self.crossed = np.zeros((0, 2), int), np.zeros(0, int)  # moves; vertices

    def counted(self, vertices: Array) -> str:
        return counted(len(vertices), *self.nouns)

    def tint(self, vertices: Array, colour: int, text: str) -> None:
        self.tints[vertices], self.fills[vertices] = colours.paler(colour, 0.72), colour
        if len(vertices):
            self.keys.append(Key("dot", colour, text))


def _edges(problem: Problem) -> Array | None:
    return problem.graph.edges if problem.arc_bound(MOST_ARCS) <= MOST_ARCS else None


def _two_sides(marks: Marks, side: Array, edges: Array | None) -> None:
    for members, colour in ((np.flatnonzero(side), colours.BLUE), (np.flatnonzero(~side), ORANGE)):
        marks.tint(members, colour, marks.counted(members))
    if edges is not None:
        inside = edges[side[edges[:, 0]] == side[edges[:, 1]]]
        marks.threads.append((inside, marks.fills[inside[:, 0]]))


def _pieces(problem: Problem, marks: Marks, removed: Array, edges: Array) -> None:
    """Give a hue to each piece that is left without the removed vertices."""
    from hamtour.graphs import sparse  # SciPy is slow to import

    left = edges[~removed[edges].any(axis=1)]
    labels = sparse.components(Graph.from_edges(problem.n, left))[~removed]
    numbers = np.unique(labels, return_inverse=True)[1]
    # A lone vertex needs no hue of its own to be seen as a piece.
    joined = np.bincount(numbers) > 1
    marks.fills[~removed] = colours.hues(np.where(joined, np.cumsum(joined), 0)[numbers])
    marks.threads.append((left, marks.fills[left[:, 0]]))
    if lone := np.count_nonzero(~joined):
        marks.keys.append(Key("dot", colours.BLUE, f"{lone:,} left alone"))
    if groups := int(joined.sum()):
        marks.keys.append(Key("line", ORANGE, counted(groups, "connected piece")))


def marks_of(problem: Problem, witness: Json, has_squares: bool = False) -> Marks:
    """On squares, the red cells are crossed out, which a grey print shows too."""
    n, kind = problem.n, witness.get("kind")
    nouns = ("cell", "cells") if has_squares else (problem.noun, problem.nouns)
    marks = Marks(n, nouns)
    cells = np.array([v for v in witness.get("cells", []) if v < n], dtype=np.int64)
    chosen = np.isin(np.arange(n), cells)
    board = problem.space if isinstance(problem.space, Board) else None

    if kind in ("parity", "colours", "disconnected"):
        if "cells" not in witness and board is not None:
            chosen = board.coordinates(np.arange(n)).sum(axis=1) % 2 == 0
        _two_sides(marks, chosen, None if kind == "colours" else _edges(problem))
    elif kind == "symmetry" and board is not None and problem.symmetry:
        image, orbit = board.image(problem.symmetry), [0]
        while image is not None and image[orbit[-1]] != 0:
            orbit.append(int(image[orbit[-1]]))
        marks.tint(np.array(orbit), colours.RED, "a cell and its images")
    elif kind == "separator":
        marks.tint(cells, colours.RED, f"{marks.counted(cells)} taken out")
        if (edges := _edges(problem)) is not None:
            _pieces(problem, marks, chosen, edges)
    elif kind in ("degree", "hall"):
        text = "with too few moves" if kind == "degree" else "short of moves"
        marks.tint(cells, colours.RED, f"{marks.counted(cells)} {text}")
        if (edges := _edges(problem)) is not None:
            theirs = edges[chosen[edges].any(axis=1)]
            marks.threads.append((theirs, np.full(len(theirs), colours.RED)))
            others = np.setdiff1d(theirs, cells)
            marks.tint(others, colours.BLUE, f"{marks.counted(others)} within reach")
    else:
        moves = np.array(witness.get("moves", []), dtype=np.int64).reshape(-1, 2)
        if not len(cells):
            cells = moves[-1:][moves[-1:] < n]  # the last move is the one that no tour can make
        moves = moves[(moves < n).all(axis=1)]
        if len(moves):
            marks.fills[moves] = colours.BLUE
            marks.forced = moves
            marks.keys.append(Key("line", colours.BLUE, "forced move"))
        marks.tint(cells, colours.RED, "where it fails")
    if has_squares and kind != "symmetry":
        marks.crossed = np.flatnonzero(marks.fills == colours.RED)
        marks.fills[marks.crossed] = UNTINTED
        marks.keys = [
            replace(k, sign="cross") if k.colour == colours.RED else k for k in marks.keys
        ]
    marks.threads = [thread for thread in marks.threads if len(thread[0]) <= MOST_THREADS]
    return marks
