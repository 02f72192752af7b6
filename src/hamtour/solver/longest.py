"""A bound on the length of a tour, from the pieces that removing a set of cells leaves."""

from __future__ import annotations

import itertools

import numpy as np

from hamtour.graphs import sparse
from hamtour.model.problem import Circuit, Problem
from hamtour.solver.obstructions.separators import candidates
from hamtour.tuning import BOUND_CANDIDATES


def reach(problem: Problem, cells: set[int]) -> int:
    """A bound on a tour's length: it passes between the pieces left by `cells` through them."""
    removed = np.isin(np.arange(problem.n), list(cells))
    components, pieces = sparse.components(problem.graph), sparse.pieces(problem.graph, removed)
    _, members, sizes = np.unique(pieces[~removed], return_index=True, return_counts=True)
    homes, best = components[~removed][members], int(sizes.max(initial=0))
    for home, count in zip(*np.unique(components[removed], return_counts=True), strict=True):
        met = np.sort(sizes[homes == home])[::-1][: count + 1 if problem.path else count]
        best = max(best, int(count + met.sum()))
    return best


def tightest(problem: Problem) -> tuple[int, set[int]]:
    """The least bound on a tour's length that removing some set of cells gives, and that set."""
    sets = itertools.islice(candidates(Circuit(problem.graph), False), BOUND_CANDIDATES)
    bounds = [(reach(problem, cells), cells) for cells in [set[int](), *sets]]
    return min(bounds, key=lambda bound: bound[0])
