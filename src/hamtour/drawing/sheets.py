"""Puzzles on paper: a page for each, in black and white, and the answers at the back."""

from __future__ import annotations

import itertools
import math
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from hamtour.drawing.colours import GREY, INK, WHITE
from hamtour.drawing.scene import (
    LETTER_WIDTH,
    Anchor,
    Boxes,
    Dots,
    Lines,
    Scene,
    Shape,
    Texts,
    arrowheads,
    frames,
)
from hamtour.model.board import Board
from hamtour.model.graph import Array
from hamtour.model.moves import magnitudes
from hamtour.model.problem import Problem

PAPERS = {"a4": (793.7, 1122.52), "letter": (816.0, 1056.0)}
EDGE, DIAGRAM, TOP = 64, 140, 300  # the margin; the picture of the move; where a puzzle begins
MOST_DRAWN, MOST_DEGREE = 40, 4  # a larger or denser graph is set out as a list
MOST_SMALL = 150  # cells of a board whose answers go six to a page
WRAPS = {(0,): "top or bottom edge", (1,): "left or right edge", (0, 1): "edge"}

Numbers = dict[int, int]  # the number that stands in each cell


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def _line(text: str, x: float, y: float, size: float, anchor: Anchor = "start") -> Shape:
    return Texts(np.array([[x, y]]), INK, [text], size, anchor)


def _written(numbers: Numbers, places: Array, size: float, n: int) -> Shape:
    size *= min(1, 2.4 / len(str(n)))
    return Texts(places[list(numbers)], INK, [str(k) for k in numbers.values()], size)


def _flat_board(problem: Problem) -> Board | None:
    space = problem.space
    return space if isinstance(space, Board) and len(space.shape) == 2 else None


def _is_drawn(problem: Problem) -> bool:
    return problem.n <= MOST_DRAWN and len(problem.graph.edges) <= MOST_DEGREE * problem.n / 2


def _squares(board: Board, numbers: Numbers, area: Area) -> list[Shape]:
    rows, columns = board.shape
    unit = min(area.width / columns, area.height / rows, 110)
    left = area.left + (area.width - unit * columns) / 2
    places = (board.coordinates(np.arange(board.n))[:, ::-1] + 0.5) * unit + [left, area.top]
    return [
        Boxes(np.array([[left, area.top, unit * columns, unit * rows]]), GREY),  # shows in holes
        Boxes(np.hstack([places - unit / 2, np.full_like(places, unit)]), WHITE),
        Lines(frames(places, unit), INK, 1.2),
        _written(numbers, places, 0.46 * unit, board.n),
    ]


def _circles(problem: Problem, numbers: Numbers, area: Area) -> list[Shape]:
    from hamtour.drawing.networks import NetworkStage  # SciPy is slow to import

    places = NetworkStage(problem, None, quick=False).places(np.arange(problem.n))
    places = places - places.min(axis=0)
    radius, size = min(26, 90 / math.sqrt(problem.n)), np.array([area.width, area.height])
    places *= ((size - 5 * radius) / np.maximum(places.max(axis=0), 1)).min()
    places += [area.left + (area.width - places[:, 0].max()) / 2, area.top + 1.5 * radius]
    edges = places[problem.graph.edges].reshape(-1, 4)
    if problem.directed:
        edges = np.concatenate([edges, arrowheads(edges, radius + 1, 10)])
    names = [problem.space.spell(v) for v in range(problem.n)]
    beneath = places + np.array([0, radius + 9])
    halves = np.array([[LETTER_WIDTH * 6 * len(name), 7] for name in names])
    return [
        Lines(edges, INK, 1.2),
        Boxes(np.hstack([beneath - halves, 2 * halves]), WHITE),
        Dots(places, WHITE, radius),
        Dots(places, INK, radius, rim=1.5),
        Texts(beneath, INK, names, 12),
        _written(numbers, places, radius, problem.n),
    ]


def _listed(problem: Problem, numbers: Numbers, area: Area) -> list[Shape]:
    """A row for each vertex: a box for its number, its name, and where it leads."""
    spell, n = problem.space.spell, problem.n
    neighbours = enumerate(problem.graph.neighbours)
    rows = [f"{spell(v)}:  {',  '.join(map(spell, heads))}" for v, heads in neighbours]
    length = 1.5 + 0.5 * LETTER_WIDTH * max(map(len, rows))  # in units of a row's height
    units = {
        k: min(40, area.height / math.ceil(n / k), area.width / k / length) for k in range(1, 9)
    }
    across = max(units, key=lambda k: units[k])  # the number of columns that gives most room
    unit = min(40, units[across])
    column, row = np.divmod(np.arange(n), math.ceil(n / across))
    places = np.column_stack([column * area.width / across, row * unit]) + unit / 2
    places += [area.left, area.top]
    return [
        Lines(frames(places, unit), INK, 1),
        Texts(places + np.array([0.8 * unit, 0]), INK, rows, 0.5 * unit, "start"),
        _written(numbers, places, 0.55 * unit, n),
    ]


def _figure(problem: Problem, numbers: Numbers, area: Area) -> list[Shape]:
    if (board := _flat_board(problem)) is not None:
        return _squares(board, numbers, area)
    return (_circles if _is_drawn(problem) else _listed)(problem, numbers, area)


def _the_move(problem: Problem, board: Board, right: float, top: float) -> list[Shape]:
    """A ring, and a dot wherever the piece can go from there."""
    signs = list(itertools.product((1, -1), repeat=2))
    jumps = np.array([*magnitudes(board, problem.piece)] or [(0, 0)])[:, ::-1]
    jumps = (jumps[:, None] * signs).reshape(-1, 2)
    reach = max(1, int(jumps.max()))
    unit, centre = DIAGRAM / (2 * reach + 1), np.array([[right - DIAGRAM / 2, top + DIAGRAM / 2]])
    squares = np.array([*itertools.product(range(-reach, reach + 1), repeat=2)])
    return [
        Lines(frames(centre + unit * squares, unit), GREY, 0.8),
        Dots(centre, INK, 0.3 * unit, rim=0.08 * unit),
        Dots(centre + unit * jumps, INK, 0.2 * unit),
        _line("One move", centre[0, 0], top + DIAGRAM + 14, 14, "middle"),
    ]


def _rules(problem: Problem, last: int) -> list[str]:
    if (board := _flat_board(problem)) is not None:
        place = "square" if board.mask is None else "white square"
        move = "The small picture shows one move: from the ring to any dot."
        if board.wrap:
            move += f" If you go off the {WRAPS[board.wrap]}, come back at the opposite one."
        if board.twisted:
            move += " Left and right are joined upside down: the top row meets the bottom row."
    elif _is_drawn(problem):
        place = "circle"
        move = f"One move follows one {'arrow' if problem.directed else 'line'}."
    else:
        place, move = "box", "One move goes from a box to any of the names that follow its own."
    if not problem.clues and problem.start is not None:
        task = [
            f"Start at 1 and finish at {last}. Visit every {place} just once.",
            "Reach the numbers in their order, with as many moves between them as you need.",
        ]
    else:
        task = [
            f"Write the numbers from 1 to {problem.n}, one in each {place}.",
            "Each number must be one move after the number before it.",
        ]
    closing = [] if problem.path else [f"From {problem.n}, one more move must lead back to 1."]
    return [*task, *closing, move, "There is only one answer."]


def numbers_shown(puzzle: Problem) -> Numbers:
    """Its clues, or else the order of its waypoints."""
    return dict(puzzle.clues) or {v: k for k, v in enumerate(puzzle.stops, 1)}


def sheet(puzzle: Problem, title: str, paper: str) -> Scene:
    """One puzzle with its rules."""
    (width, height), numbers = PAPERS[paper], numbers_shown(puzzle)
    shapes = [_line(title, EDGE, EDGE + 10, 30)]
    room = width - 2 * EDGE
    if (board := _flat_board(puzzle)) is not None:
        shapes += _the_move(puzzle, board, width - EDGE, EDGE + 40)
        room -= DIAGRAM + 10
    rules = _rules(puzzle, len(numbers))
    lines = [line for rule in rules for line in textwrap.wrap(rule, int(room / 7.8))]
    shapes += [_line(line, EDGE, EDGE + 52 + 23 * row, 16) for row, line in enumerate(lines)]
    area = Area(EDGE, TOP, width - 2 * EDGE, height - TOP - EDGE)
    return Scene(width, height, shapes + _figure(puzzle, numbers, area), title)


def answer_pages(puzzle: Problem, tours: Sequence[Array], paper: str) -> list[Scene]:
    """Each tour as the steps at which it visits the cells."""
    width, height = PAPERS[paper]
    is_small = _flat_board(puzzle) is not None and puzzle.n <= MOST_SMALL
    across, down = (2, 3) if is_small else (1, 1)
    wide, high = (width - 2 * EDGE) / across, (height - 2 * EDGE - 40) / down
    blank = Scene(width, height, [_line("Answers", EDGE, EDGE + 10, 30)], "Answers")
    pages: list[Scene] = []
    for number, tour in enumerate(tours):
        row, column = divmod(number % (across * down), across)
        if row == column == 0:
            pages.append(replace(blank, shapes=[*blank.shapes]))
        left, top = EDGE + column * wide, EDGE + 40 + row * high
        steps = {v: step for step, v in enumerate(tour.tolist(), 1)}
        pages[-1].shapes.append(
            _line(f"Puzzle {number + 1}", left + wide / 2, top + 14, 16, "middle")
        )
        pages[-1].shapes += _figure(puzzle, steps, Area(left + 10, top + 30, wide - 20, high - 40))
    return pages
