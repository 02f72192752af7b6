"""Cells with too few moves to be passed through. Only a path's two ends need not be."""

from collections.abc import Callable
from typing import Any

from .. import sentences as say
from ..fields import Invalid, need
from ..statement import Statement
from .sets import named_cells


def check(problem: Statement, fields: dict[str, Any]) -> str:
    cells = named_cells(problem, fields)
    need(cells and problem.hub not in cells, "no cell is named")

    def most(near: Callable[[int], list[int]]) -> int:
        return max(sum(w != problem.hub for w in near(v)) for v in cells)

    if problem.directed:
        sides = [("in", problem.into, problem.start), ("out", problem.out, problem.end)]
        for side, near, end in sides:
            if most(near) == 0 and (not problem.path or len((cells | {end}) - {None}) > 1):
                return say.no_arc(problem, cells, side)
        raise Invalid("the vertices named have arcs enough")
    moves = most(problem.out)
    need(moves < 2, "a cell named has two moves or more")
    ends = (cells | {problem.start, problem.end}) - {None}
    need(moves == 0 or not problem.path or len(ends) > 2, "the cells named can be the path's ends")
    return say.too_few_moves(problem, cells, moves, len(ends))
