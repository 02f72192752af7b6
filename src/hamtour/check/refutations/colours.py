"""Every move changes colour, so a tour alternates. Then the counts and the known steps must fit."""

from collections.abc import Callable
from typing import Any

from .. import sentences as say
from ..fields import Invalid, need
from ..statement import Statement
from .sets import named_cells


def check(problem: Statement, fields: dict[str, Any]) -> str:
    """The cells named are one colour. If there are none, the colours are the chessboard's."""
    cells = named_cells(problem, fields)
    colour: Callable[[int], int]
    if cells:
        need(problem.hub not in cells, "the hub has no colour")
        for v in problem.cells():
            alike = any((w in cells) == (v in cells) for w in problem.out(v) if w != problem.hub)
            need(not alike, "a move joins two cells of one colour")
        colour, counts = cells.__contains__, (problem.n - len(cells), len(cells))
    else:
        need(problem.board().colour_change() == 1, "a move may keep the chessboard colour")
        colour, counts = problem.board().colour, problem.board().colour_counts()
    excess = abs(counts[0] - counts[1])
    if excess > (1 if problem.path else 0):
        return say.unequal_colours(problem, counts)
    first = counts.index(max(counts)) if excess else None  # the colour of step 1
    decided_by = None
    for v, step in problem.steps:
        implied = (colour(v) + step - 1) % 2
        if first is None:
            first, decided_by = implied, (v, step)
        elif implied != first:
            return say.wrong_colour(problem, v, step, decided_by)
    raise Invalid("the colours allow a tour")
