"""A set needs more moves than its neighbours can take, so no cycles can cover it."""

from collections import Counter
from typing import Any

from .. import sentences as say
from ..fields import need
from ..statement import Statement
from .sets import named_cells


def check(problem: Statement, fields: dict[str, Any]) -> str:
    cells = named_cells(problem, fields)
    if problem.directed:
        after, before = dict(problem.must), {b: a for a, b in problem.must}
        arcs = ((v, w) for v in cells for w in problem.out(v))
        demand = len(cells)
        supply = len({w for v, w in arcs if after.get(v, w) == w and before.get(w, v) == v})
    else:
        must = {frozenset(move) for move in problem.must}
        used = Counter(v for move in must for v in move)
        offers = Counter(w for v in cells for w in problem.out(v) if frozenset((v, w)) not in must)
        demand = sum(2 - used[v] for v in cells)
        supply = sum(min(count, max(0, 2 - used[w])) for w, count in offers.items())
    need(demand > supply, "the set satisfies Hall's condition")
    return say.hall(problem, cells, demand, supply)
