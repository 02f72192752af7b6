"""Low degree, disconnection and unequal colours."""

from __future__ import annotations

import numpy as np

from hamtour.graphs import sparse
from hamtour.model.board import Board
from hamtour.model.outcome import Json
from hamtour.model.problem import Problem
from hamtour.solver.obstructions.instant import chessboard_colours
from hamtour.solver.obstructions.witness import cannot_alternate, witness


def degree(problem: Problem) -> Json | None:
    graph = problem.graph
    if graph.directed:
        entering = np.bincount(graph.heads, minlength=graph.n)
        for counts, end in ((entering, problem.start), (graph.degrees, problem.end)):
            stuck = np.flatnonzero(counts == 0)[:2].tolist()
            if stuck and (not problem.path or len({*stuck, end} - {None}) > 1):
                return witness("degree", stuck)
        return None
    degrees = graph.degrees
    if degrees.min() < (1 if problem.path else 2):
        return witness("degree", [degrees.argmin()])
    ends = np.flatnonzero(degrees == 1)[:3].tolist()
    must_be_ends = {*ends, problem.start, problem.end} - {None}
    return witness("degree", ends) if len(must_be_ends) > 2 else None


def disconnected(problem: Problem) -> Json | None:
    if problem.directed and not problem.path:
        parts = sparse.smallest_sinks(problem.graph, 1)
        return witness("disconnected", np.flatnonzero(parts[0])) if parts else None
    home = sparse.components(problem.graph)
    smallest = home == np.bincount(home).argmin()
    return None if smallest.all() else witness("disconnected", np.flatnonzero(smallest))


def colours(problem: Problem) -> Json | None:
    dark = sparse.two_colours(problem.graph)
    if dark is None:
        return None
    if 2 * dark.sum() < problem.n:
        dark = ~dark
    if not cannot_alternate(problem, int(dark.sum()), lambda v: bool(dark[v])):
        return None
    if isinstance(problem.space, Board) and (short := chessboard_colours(problem, problem.space)):
        return short  # which needs no list of cells
    return witness("colours", np.flatnonzero(dark))
