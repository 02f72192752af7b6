"""A bound on a tour's length.

A tour stays in one component. With s cells of that removed, a cycle meets at most s of the pieces
that are left, and a path at most s + 1.
"""

from collections import Counter
from typing import Any

from .. import sentences as say
from ..fields import need
from ..statement import Statement
from .sets import named_cells, pieces


def reach(problem: Statement, cells: set[int]) -> int:
    hub, everyone = {problem.n}, problem.vertices()
    components = list(pieces(problem, hub, everyone, problem.n))
    home = {v: i for i, component in enumerate(components) for v in component}
    sizes: list[list[int]] = [[] for _ in components]
    for piece in pieces(problem, cells | hub, everyone, problem.n):
        sizes[home[piece[0]]].append(len(piece))
    removed = Counter(home[v] for v in cells - hub)
    most = 0
    for i, found in enumerate(sizes):
        met = removed[i] + 1 if problem.path else max(1, removed[i])
        most = max(most, removed[i] + sum(sorted(found, reverse=True)[:met]))
    return most


def check(problem: Statement, fields: dict[str, Any], least: int) -> str:
    cells = named_cells(problem, fields)
    most = reach(problem, cells)
    need(most < least, "the set does not bound the tour's length enough")
    return say.bound(problem, cells, most)
