"""A set that no move leaves. A path in a digraph may end in such a set, so none may enter it."""

from typing import Any

from .. import sentences as say
from ..fields import need
from ..statement import Statement
from .sets import named_cells


def check(problem: Statement, fields: dict[str, Any]) -> str:
    cells = named_cells(problem, fields)
    need(0 < len(cells) < problem.n and problem.hub not in cells, "the set is empty, or everything")
    near = problem.beside if problem.path else problem.out
    closed = all(w in cells or w == problem.hub for v in cells for w in near(v))
    need(closed, "a move leaves the set")
    return say.disconnected(problem, cells)
