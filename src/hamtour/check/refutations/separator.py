"""Removing s vertices cuts a cycle into at most s paths, less one for each move among them."""

from typing import Any

from .. import sentences as say
from ..fields import need
from ..graph import Graph
from ..statement import Statement
from .sets import named_cells, pieces

EXPLORED = 50_000  # cells of one piece of a box; all larger pieces count as one


def check(problem: Statement, fields: dict[str, Any]) -> str:
    cells = named_cells(problem, fields)
    among = {frozenset(move) for move in problem.must if set(move) <= cells}
    allowed = max(1, len(cells) - len(among))
    is_listed = isinstance(problem.space, Graph) or problem.space.places is not None
    if is_listed or problem.n <= EXPLORED + 100 * len(cells):
        seeds, most = problem.vertices(), problem.size
    else:
        seeds, most = [w for v in cells - {problem.hub} for w in problem.out(v)], EXPLORED
    sizes = [len(piece) for piece in pieces(problem, cells, seeds, most)]
    count = len(sizes) + (1 if len(cells) + sum(sizes) < problem.size else 0)
    need(count > allowed, "removing the set leaves too few pieces")
    return say.separator(problem, cells, count, allowed, bool(among))
