"""A proof by cases, for small graphs: the branches of a backtracking search that met no cycle.

The checker replays them with forced moves of its own. Its three rules are those of the search, so
it reaches the same state after each branch.
"""

from __future__ import annotations

import numpy as np

from hamtour import tuning
from hamtour.graphs.backtrack import Backtrack
from hamtour.model.outcome import Outcome
from hamtour.model.problem import Problem
from hamtour.solver.slices import Sliced

MOST_VERTICES = 5_000  # the checker's limit


def refute(problem: Problem) -> Sliced[Outcome | None]:
    """None if the search meets a cycle, or is too long. Side constraints are ignored."""
    graph, branches = problem.circuit.graph, list[int]()
    if graph.directed or not 3 <= graph.n <= MOST_VERTICES:
        return None
    edges, arcs = graph.edges, [graph.arc(*sorted(move)) for move in problem.circuit.forced]
    if graph.degrees.min() >= 2 and -1 not in arcs:  # or else the checker needs no branch
        forced = np.zeros(graph.arcs, dtype=bool)
        forced[arcs] = True
        search = Backtrack(graph.n, edges, forced=forced[graph.tails < graph.heads])
        while not search.finished:
            if search.work:
                yield
            has_tour = search.finds_one(tuning.CASES_SLICE, branches)
            if has_tour or len(branches) > tuning.MOST_BRANCHES:
                return None
    witness = {"evidence": "proof", "kind": "cases", "branches": edges[branches].tolist()}
    return Outcome("none", "cases", witness=witness)
