"""Symmetric tours, from cycles through the orbits, in the multigraphs that a count would use.

The search for a cycle ignores the charges. Where the symmetry turns the tour, they come out right
about half of the time. Where it reflects the tour, there are none.
"""

from __future__ import annotations

import itertools

import numpy as np

from hamtour import tuning
from hamtour.graphs.multigraph import Multigraph, from_edges, restate
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Outcome
from hamtour.model.problem import Circuit, Problem
from hamtour.solver import covers
from hamtour.solver.sat import native
from hamtour.solver.slices import Sliced, limited
from hamtour.solver.task import Finder, Task


def _cycle(graph: Graph, attempt: int, seed: int) -> Finder:
    """One short try: by SAT at first, if the graph is not large, and then by covers."""
    if attempt < tuning.FOLDS_BY_SAT and graph.arcs <= tuning.FLOW_ARCS:
        return native.find(Circuit(graph), seed + attempt)
    try:
        return (yield from limited(covers.find(Task(graph), seed + attempt), tuning.FOLD_SLICES))
    except Stopped:
        return None


def _edges_along(part: Multigraph, cycle: Array, seed: int) -> Array:
    """An edge for each step of a cycle. Of parallel ones, one is drawn at random."""
    shuffled = np.random.default_rng(seed).permutation(len(part.edges))
    first, second = np.argsort(cycle)[part.edges[shuffled]].T
    edges = np.empty(part.n, np.int64)
    for here, there in ((first, second), (second, first)):
        is_step = (here + 1) % part.n == there
        edges[here[is_step]] = shuffled[is_step]
    return edges


def symmetric_tour(problem: Problem, seed: int) -> Sliced[Outcome | None]:
    """For a problem whose only side constraint is a symmetry."""
    parts = [part for part in restate(problem, problem.image) if part.n >= 3]
    for attempt, part in itertools.product(range(tuning.FOLDS), parts):
        if (cycle := (yield from _cycle(part.simple, attempt, seed))) is not None:
            edges = _edges_along(part, cycle, seed + attempt)
            if part.charges[edges].sum() % part.modulus in part.accepted:
                return Outcome("found", "folding", tour=from_edges(problem, part, edges[None])[0])
        yield
    return None
