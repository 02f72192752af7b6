"""Why no tour is left unchanged by a symmetry.

A symmetry that keeps a tour acts on it as a rotation or a reflection of a polygon, or on a path as
its reversal. Each such action has consequences that can be counted.
"""

import math
from collections.abc import Iterable
from typing import Any

from .. import sentences as say
from ..constraints.symmetry import Symmetry
from ..fields import Invalid, need
from ..statement import Statement


def _can_rotate(problem: Statement, symmetry: Symmetry, order: int) -> bool:
    """Whether the symmetry can move a closed tour on by n/order steps, or an odd multiple of it."""
    board = problem.board()
    changes_colour = board.colour(0) != board.colour(symmetry.image(0))
    steps_are_odd = problem.n // order % 2 == 1
    return problem.n % order == 0 and (
        board.colour_change() != 1 or changes_colour == steps_are_odd
    )


def _near_the_middle(problem: Statement) -> Iterable[int]:
    """Both maps reverse the last axis, so no other cell is at its image, or one move from it."""
    board = problem.board()
    if board.places is not None or board.wrap:
        return problem.cells()
    side = board.shape[-1]
    reach = max([0, *(b for _, b in board.leaps), *map(math.isqrt, board.lengths)])
    columns = range(max(0, (side - 1 - reach) // 2), min(side, (side + reach) // 2 + 1))
    problem.budget.spend(board.n // side * len(columns), "visiting the middle of the board")
    return (start + column for start in range(0, board.n, side) for column in columns)


def check(problem: Statement, fields: dict[str, Any]) -> str:
    symmetry = problem.constraints.get("symmetry")
    if not isinstance(symmetry, Symmetry) or problem.n < 3:
        raise Invalid("the problem has no symmetry, or too few cells")
    if symmetry.value == "rot90":
        need(
            problem.path or not _can_rotate(problem, symmetry, 4),
            "a quarter turn could keep a tour",
        )
        return say.no_quarter_turn(problem)
    fixed = swaps = 0
    for v in _near_the_middle(problem):
        w = symmetry.image(v)
        if v == w:
            fixed += 1
        elif v < w and problem.is_move(v, w):
            swaps += 1
    need(fixed < problem.n, "the symmetry moves no cell")
    turns = 1 if problem.path else 2  # the places where a reversed tour meets itself
    need(not fixed <= turns <= fixed + swaps, "the symmetry could reverse a tour")
    may_rotate = not problem.path and not fixed and _can_rotate(problem, symmetry, 2)
    need(not may_rotate, "the symmetry could rotate a tour")
    return say.no_involution(problem, symmetry.value, fixed, swaps)
