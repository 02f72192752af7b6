"""Look for an obstruction in a graph, the simplest kinds first."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator

import numpy as np
from scipy.sparse.csgraph import breadth_first_order

from hamtour import tuning
from hamtour.evidence.certify import shortened
from hamtour.graphs import sparse
from hamtour.model.board import Board
from hamtour.model.graph import Array, Graph, Move
from hamtour.model.outcome import Json, Outcome
from hamtour.model.problem import Circuit, Problem
from hamtour.solver.obstructions import instant
from hamtour.solver.obstructions.instant import (
    cannot_alternate,
    chessboard_colours,
    outcome_of,
    witness,
)
from hamtour.solver.obstructions.separators import separator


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


def _contradiction(circuit: Circuit) -> list[Move] | None:
    """Forced moves in order, of which the last closes a short cycle or overloads a cell."""
    graph = circuit.graph
    made: defaultdict[int, list[int]] = defaultdict(list)
    other_end: dict[int, int] = {}
    moves: list[Move] = []
    waiting = deque(np.flatnonzero(graph.degrees == 2).tolist())

    def near(v: int) -> list[int]:
        return graph.heads[graph.indptr[v] : graph.indptr[v + 1]].tolist()

    def possible(a: int, b: int) -> bool:
        early = other_end.get(a) == b and len(moves) < graph.n - 1
        return len(made[a]) < 2 and len(made[b]) < 2 and not early

    def make(a: int, b: int) -> None:
        moves.append((a, b))
        x, y = other_end.pop(a, a), other_end.pop(b, b)
        other_end[x], other_end[y] = y, x
        waiting.extend((x, y))
        for v, w in ((a, b), (b, a)):
            made[v].append(w)
            waiting.extend(near(v) if len(made[v]) == 2 else ())

    for a, b in circuit.forced:
        if b not in made[a]:
            if graph.arc(a, b) < 0 or not possible(a, b):
                return [*moves, (a, b)]
            make(a, b)
    while waiting:
        a = waiting.popleft()
        if len(made[a]) == 2 or (a == circuit.hub and waiting):  # the hub is costly to look at
            continue
        others = [w for w in near(a) if w not in made[a]]
        choices = [w for w in others if possible(a, w)]
        if len(choices) + len(made[a]) < 2:
            lost = sorted(set(others) - set(choices), key=lambda w: w != other_end.get(a))
            return [*moves, (a, lost[0])] if lost else None
        if len(choices) + len(made[a]) == 2:
            make(a, choices[0])
    return None


def forced(problem: Problem) -> Json | None:
    moves = None if problem.directed else _contradiction(problem.circuit)
    if moves is None:
        return None
    found = witness("forced") | {"moves": [[int(a), int(b)] for a, b in moves]}
    is_short = len(moves) <= tuning.MOST_SHORTENED_MOVES
    return shortened(problem, found, "moves") if is_short else found


def _open_moves(circuit: Circuit) -> tuple[Graph, Array]:
    """The moves still to choose from, and how many of them each vertex needs."""
    graph = circuit.graph
    if graph.directed:
        keep = np.ones(graph.arcs, dtype=bool)
        after, before = dict(circuit.forced), {b: a for a, b in circuit.forced}
        tails, heads = graph.tails, graph.heads
        for only, near, far in ((after, tails, heads), (before, heads, tails)):
            allowed = np.full(graph.n, -1)
            allowed[list(only)] = list(only.values())
            keep &= (allowed[near] < 0) | (allowed[near] == far)
        return graph.keeping(keep), np.ones(graph.n, dtype=np.int32)
    forced = sorted({(min(move), max(move)) for move in circuit.forced})
    used = np.bincount(np.array(forced, dtype=np.int64).reshape(-1), minlength=graph.n)
    return graph.without(forced), np.maximum(0, 2 - used).astype(np.int32)


def hall(problem: Problem) -> Json | None:
    """There is no cover by cycles if a maximum flow falls short. Its cut violates Hall's condition.

    The cut is the vertices that compete for moves with one whose need the flow cannot meet.
    """
    graph, needs = _open_moves(problem.circuit)
    n = graph.n
    network, flow = sparse.transport(graph, needs)
    source = 2 * n
    if flow.flow_value == needs.sum():
        return None
    residual = (network - flow.flow) > 0
    starved = int(residual[[source]].indices.min())
    reached = breadth_first_order(residual[:source, :source], starved, return_predecessors=False)
    return witness("hall", reached[reached < n])


def _attempts(problem: Problem, thorough: bool) -> Iterator[Json | None]:
    yield degree(problem)
    yield disconnected(problem)
    yield colours(problem)
    if isinstance(problem.space, Board):
        yield instant.symmetry(problem, problem.space)
    flows = thorough or problem.graph.arcs <= tuning.MOST_FLOW_ARCS
    if flows:
        yield separator(problem, False)
    yield forced(problem)
    if flows:
        yield hall(problem)
    if thorough:
        yield separator(problem, True)


def find(problem: Problem, thorough: bool = False) -> Outcome | None:
    """A "none" that rests on an obstruction, not yet certified.

    The cost is that of a maximum flow. `thorough` runs the flows on large graphs too, and spends up
    to a second on small ones trying sets of two and three vertices.
    """
    if outcome := instant.find(problem):
        return outcome
    if problem.n == 1 and problem.path:
        return None
    return outcome_of(next(filter(None, _attempts(problem, thorough)), None))
