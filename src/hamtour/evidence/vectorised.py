"""The checker's definition of a tour again, with NumPy: for very long tours, and for many at once.

It takes the space and the constraints from the checker's statement, not from the model, and it is
tested against the checker. It only says yes or no. A constraint that has no quick test here is left
to the checker's own.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from hamtour.check.kernel.reading import Invalid
from hamtour.check.kernel.spaces import Board
from hamtour.check.kernel.statement import Statement
from hamtour.model.graph import Array

BLOCK = 2**16  # small enough that a block's temporaries stay in the cache
MOST_FOR_MATRIX = 1024  # vertices

Rule = Callable[[Array], Array]  # from rows of vertices, to whether a move joins each to the next


def _gaps(board: Board, places: Array) -> Iterator[tuple[int, Array]]:
    """For each axis, how far apart successive places are along it."""
    for axis in range(len(board.shape) - 1, 0, -1):
        higher = places // board.shape[axis]
        yield axis, np.abs(np.diff(places - higher * board.shape[axis]))
        places = higher
    yield 0, np.abs(np.diff(places))


def _rule_of_board(board: Board) -> Rule:
    """Read as coordinates, a step's gaps name a place that the piece must reach from the corner."""
    if board.is_cube:
        weights = np.isin(np.arange(64), [*board.weights()])
        return lambda cells: weights.take(np.bitwise_count(cells[:, 1:] ^ cells[:, :-1]))
    targets = board.box.moves_from(0)
    legal = np.zeros(max(targets, default=0) + 2, dtype=bool)  # the last stands for all beyond
    legal[targets] = True
    places = None if board.places is None else np.array(board.places)
    kind = np.int32 if math.prod(board.shape) < 2**31 else np.int64

    def joined(cells: Array) -> Array:
        at = (cells if places is None else places[cells]).astype(kind, copy=False)
        return legal.take(sum(gap * board.strides[i] for i, gap in _gaps(board, at)), mode="clip")

    return joined


def _rule(problem: Statement) -> Rule:
    space, n = problem.space, problem.n
    if isinstance(space, Board) and n > MOST_FOR_MATRIX:
        return _rule_of_board(space)
    if isinstance(space, Board):
        pairs = np.indices((n, n)).reshape(2, -1).T
        matrix = _rule_of_board(space)(pairs).reshape(-1)
        return lambda cells: matrix.take(cells[:, :-1] * n + cells[:, 1:])
    arcs = np.array([*(a * n + b for a in sorted(space.out) for b in space.moves_from(a)), n * n])
    if n <= MOST_FOR_MATRIX:
        matrix = np.bincount(arcs) > 0
        return lambda cells: matrix.take(cells[:, :-1] * n + cells[:, 1:])

    def joined(cells: Array) -> Array:
        steps = cells[:, :-1].astype(np.int64) * n + cells[:, 1:]
        return np.asarray(arcs[arcs.searchsorted(steps)] == steps)

    return joined


def _are_permutations(tours: Array, n: int) -> bool:
    if tours.shape[1] != n or tours.min() < 0 or tours.max() >= n:
        return False
    seen, starts = np.zeros(tours.size, dtype=bool), np.arange(len(tours))[:, None] * n
    for low in range(0, n, BLOCK):
        seen[tours[:, low : low + BLOCK] + starts] = True
    return bool(seen.all())


def _has_steps(problem: Statement, constraint: Any, tours: Array) -> bool:
    return all((tours[:, step - 1] == cell).all() for cell, step in constraint.steps)


def _made(problem: Statement, moves: Any, tours: Array) -> Array:
    """For each tour and each move, whether the tour makes it."""
    step = np.empty_like(tours)
    np.put_along_axis(step, tours, np.arange(problem.n, dtype=tours.dtype)[None], axis=1)
    tails, heads = np.array(moves, dtype=np.int64).reshape(-1, 2).T
    gaps = step[:, heads].astype(np.int64) - step[:, tails]
    allowed = [1] if problem.path else [1, 1 - problem.n]
    return np.isin(gaps, allowed if problem.directed else [*allowed, *(-gap for gap in allowed)])


def _finishes_regions(problem: Statement, constraint: Any, tours: Array) -> bool:
    regions = np.array(constraint.value)[tours]
    changes = (regions != np.roll(regions, 1, axis=1))[:, 1 if problem.path else 0 :].sum(axis=1)
    return bool((changes <= len(set(constraint.value)) - (1 if problem.path else 0)).all())


def _images(board: Board, symmetry: str, cells: Array) -> Array:
    places = None if board.places is None else np.array(board.places)
    here, side = cells if places is None else places[cells], board.shape[-1]
    row = here // side
    column = here - row * side
    if symmetry == "rot90":
        there = column * side + (side - 1 - row)
    elif symmetry == "rot180":
        there = math.prod(board.shape) - 1 - here
    else:
        there = row * side + (side - 1 - column)
    return there if places is None else np.searchsorted(places, there)


def _is_symmetric(problem: Statement, constraint: Any, tours: Array) -> bool:
    """The image of the sequence must be the sequence again, perhaps reversed or rotated."""
    images = _images(problem.board(), constraint.value, tours)
    kept = np.zeros(len(tours), dtype=bool)
    for way in (tours, tours[:, ::-1]):
        shifts = (
            np.zeros(len(tours), int) if problem.path else (way == images[:, :1]).argmax(axis=1)
        )
        for shift in set(shifts.tolist()):
            kept |= (np.roll(way, -shift, axis=1) == images).all(axis=1)
        if kept.all():
            return True
    return False


QUICK_TESTS: dict[str, Callable[[Statement, Any, Array], bool]] = {
    "start": _has_steps,
    "end": _has_steps,
    "clues": _has_steps,
    "require": lambda problem, given, tours: bool(_made(problem, given.value, tours).all()),
    "forbid": lambda problem, given, tours: not _made(problem, given.value, tours).any(),
    "regions": _finishes_regions,
    "symmetry": _is_symmetric,
}


def _passes_checker(problem: Statement, constraint: Any, tours: Array) -> bool:
    try:
        for tour in tours.tolist():
            constraint.check(tour, str)
    except Invalid:
        return False
    return True


class Screen:
    """Judges complete tours of one problem, one to a row, in linear time."""

    def __init__(self, problem: Statement) -> None:
        self.problem, self._joined = problem, _rule(problem)

    def first_illegal_step(self, tours: Array) -> int | None:
        """The least i such that, in some tour, no move leads from entry i to entry i + 1."""
        for low in range(0, tours.shape[1] - 1, BLOCK):
            good = self._joined(tours[:, low : low + BLOCK + 1])
            if not good.all():
                return low + int(good.all(axis=0).argmin())
        return None

    def accepts(self, tours: Array) -> bool:
        """Whether every row is a tour."""
        problem = self.problem
        shortest = 1 if problem.path else 2 if problem.directed else 3
        return (
            problem.n >= shortest
            and _are_permutations(tours, problem.n)
            and self.first_illegal_step(tours) is None
            and (problem.path or bool(self._joined(tours[:, [-1, 0]]).all()))
            and all(
                QUICK_TESTS.get(key, _passes_checker)(problem, constraint, tours)
                for key, constraint in problem.constraints.items()
            )
        )
