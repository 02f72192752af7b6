"""The names of the picture formats, and what each can hold. Quick to import."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.limits import amount
from hamtour.runtime.suffixes import suffix_of

if TYPE_CHECKING:
    from hamtour.model.problem import Problem
    from hamtour.runtime.files import PathLike

# The most positions of a board, or vertices of a graph, that a format draws.
ROOM = {"svg": 1_000_000, "png": 4_000_000, "pdf": 250_000, "tikz": 10_000, "html": 100_000}
FORMATS = tuple(ROOM)
SUFFIXES = {"tex": "tikz", "htm": "html"} | {name: name for name in FORMATS}
MOST_VERTICES = 200_000
MOST_ARCS = 4_000_000
MOST_LAYERS = 4096
LONGEST_SIDE = 20_000


def picture_format(name: str | None, output: PathLike | None) -> str | None:
    """The picture format that a name, or else a file's suffix, asks for; None for anything else.

    >>> picture_format(None, "tour.TEX"), picture_format("grid", "tour.svg")
    ('tikz', None)
    """
    word = name or suffix_of(output)[1:]
    return SUFFIXES.get(word.lower())


def is_charted(space: object) -> bool:
    """Whether a space is drawn as a chart of bits, which has a bounded size, and not as a board."""
    return isinstance(space, Board) and space.is_cube and len(space.shape) > 2


def require_drawable(problem: Problem, format: str) -> None:
    """Refuse a picture that would be too large, without any work."""
    space, room = problem.space, ROOM[format]
    if is_charted(space):
        return
    if isinstance(space, Board):
        size = math.prod(space.shape)
        plane = space.shape[-2:]
        larger = f"; png draws {ROOM['png']:,}" if size <= ROOM["png"] else ""
        bounds = [
            (size, room, "squares", larger),
            (size // math.prod(plane), MOST_LAYERS, "layers", ""),
            (max(plane), LONGEST_SIDE, "squares along one side", ""),
        ]
    else:
        is_bare = problem.is_complete and problem.objective is not None  # drawn with no edges
        bounds = [
            (space.n, min(room, MOST_VERTICES), "vertices", ""),
            (0 if is_bare else space.graph.arcs // 2, min(4 * room, MOST_ARCS // 2), "edges", ""),
        ]
    for size, most, what, advice in bounds:
        if size > most:
            raise InputError(
                f"{space.name} is too large to draw: it has {amount(size)} {what}, "
                f"and {format} draws at most {most:,}{advice}"
            )
