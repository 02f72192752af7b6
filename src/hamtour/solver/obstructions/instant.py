"""Obstructions that need no graph, and so take no time on a board of any size."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from hamtour import tuning
from hamtour.model.board import Board
from hamtour.model.moves import magnitudes, targets
from hamtour.model.outcome import Json, Outcome
from hamtour.model.problem import Problem


def witness(kind: str, cells: Any = ()) -> Json:
    named = {"cells": sorted(map(int, cells))} if len(cells) else {}
    return {"evidence": "obstruction", "kind": kind} | named


def outcome_of(found: Json | None) -> Outcome | None:
    return None if found is None else Outcome("none", "obstruction", witness=found)


def cannot_alternate(problem: Problem, dark: int, is_dark: Callable[[int], bool]) -> bool:
    """If every move changes colour: whether the counts or the known steps rule out a tour."""
    excess = 2 * dark - problem.n
    if abs(excess) > problem.colour_slack:
        return True
    begins_dark = {is_dark(v) == (step % 2 == 1) for v, step in problem.steps.items()}
    if excess:
        begins_dark.add(excess > 0)
    return len(begins_dark) == 2


def _degree_up_to_two(board: Board, jumps: Iterable[tuple[int, ...]], v: int) -> int:
    """2 also stands for a cell that has too many jumps to try."""
    here, found, work = board.label(v), set[int](), 0
    for jump in jumps:
        for target in itertools.chain([None], targets(board, here, jump)):
            work += len(here)
            if target is not None and target != v:
                found.add(target)
            if len(found) == 2 or work > tuning.INSTANT_WORK:
                return 2
    return len(found)


def degree(problem: Problem, board: Board) -> Json | None:
    """Few moves are likeliest at a corner and, for a long leap, at the centre."""
    n = problem.n
    centre = Board(board.shape).vertex([side // 2 for side in board.shape]) or 0
    is_small = n <= tuning.INSTANT_FEW_CELLS and len(board.shape) < 4
    cells = range(n) if is_small else [0, 1, 2, n - 1, centre]
    weak: dict[int, int] = {}
    listed = [*magnitudes(board, problem.piece)] if is_small else []
    for v in cells:
        jumps = listed or magnitudes(board, problem.piece)
        if v < n and (moves := _degree_up_to_two(board, jumps, v)) < 2:
            weak[v] = moves
            if moves == 0:
                return witness("degree", [v])
    if weak and not problem.path:
        return witness("degree", list(weak)[:1])
    for count in range(1, min(len(weak), 3) + 1):
        if len({*list(weak)[:count], problem.start, problem.end} - {None}) > 2:
            return witness("degree", list(weak)[:count])
    return None


def colour_changes(problem: Problem, board: Board) -> set[bool]:
    """For each jump that might fit the board, whether it changes the chessboard colour."""
    if any(map(board.changes_colour_across, board.wrap)):
        return {False, True}
    widest, diagonal = max(board.shape) - 1, sum((side - 1) ** 2 for side in board.shape)
    lengths = [a * a + b * b for a, b in problem.piece.leaps if board.wrap or b <= widest]
    lengths += [h for h in problem.piece.lengths if board.wrap or h <= diagonal]
    return {length % 2 == 1 for length in lengths}


def _is_dark(board: Board, v: int) -> bool:
    return sum(board.label(v)) % 2 == 1


def chessboard_colours(problem: Problem, board: Board) -> Json | None:
    dark = board.n // 2
    if board.mask is not None:
        dark = int((board.coordinates(np.arange(board.n)).sum(axis=1) % 2).sum())
    changes = colour_changes(problem, board)
    if changes == {False} and 0 < dark < board.n:
        return witness("parity")
    if changes == {True} and cannot_alternate(problem, dark, lambda v: _is_dark(board, v)):
        return witness("colours")
    return None


def _can_rotate(problem: Problem, board: Board, image_of_first: int, order: int) -> bool:
    """Whether the symmetry can move a cycle on by n/order steps."""
    steps, rest = divmod(problem.n, order)
    recolours = _is_dark(board, 0) != _is_dark(board, image_of_first)
    alternates = colour_changes(problem, board) == {True}
    return not problem.path and rest == 0 and not (alternates and recolours != (steps % 2 == 1))


def symmetry(problem: Problem, board: Board) -> Json | None:
    """A symmetry that can neither move a tour along itself nor reverse it."""
    if problem.symmetry is None or problem.n < 3:
        return None
    if problem.symmetry == "rot90":
        row, column = board.label(0)
        turned = board.vertex((column, board.shape[0] - 1 - row)) or 0
        return None if _can_rotate(problem, board, turned, 4) else witness("symmetry")
    image = np.asarray(problem.image)[: problem.n]
    fixed = int((image == np.arange(problem.n)).sum())
    edges = problem.graph.edges
    swaps = int((image[edges[:, 0]] == edges[:, 1]).sum())
    can_reverse = fixed <= (1 if problem.path else 2) <= fixed + swaps
    can_rotate = fixed == 0 and _can_rotate(problem, board, int(image[0]), 2)
    return None if fixed == problem.n or can_reverse or can_rotate else witness("symmetry")


def find(problem: Problem) -> Outcome | None:
    board = problem.space
    if not isinstance(board, Board) or (problem.path and board.n == 1):
        return None
    if board.mask is not None and board.n > tuning.INSTANT_HOLED_CELLS:
        return None
    found = degree(problem, board) or chessboard_colours(problem, board)
    few_cells = math.prod(board.shape) <= tuning.INSTANT_HOLED_CELLS
    small = few_cells and problem.arc_bound(10**6) <= 10**6
    if found is None and problem.symmetry and (problem.symmetry == "rot90" or small):
        found = symmetry(problem, board)
    return outcome_of(found)
