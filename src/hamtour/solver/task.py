"""What the finders are given, and how they answer.

A finder works in slices. It returns a cycle, returns None to give up, or raises Impossible.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from hamtour.graphs.merging import forced_moves
from hamtour.model.graph import Array, Graph, Move
from hamtour.model.outcome import Json, Outcome, Settings
from hamtour.model.problem import Circuit, Problem
from hamtour.solver.slices import Sliced

Finder: TypeAlias = "Sliced[Array | None]"
# For a method that needs tours of other problems: a brief search by all of `auto`.
Find: TypeAlias = "Callable[[Problem, Settings], Array | None]"


class Impossible(Exception):
    """A finder has shown that there is no cycle: unless it has a proof, only to itself."""

    def __init__(self, proof: Json | None = None) -> None:
        self.proof = proof


def unproved(engine: str) -> Outcome:
    reason = "An exhaustive search found no tour, but left no proof that could be checked."
    return Outcome("none", engine, reason)


@dataclass(frozen=True, eq=False)
class Task:
    """Find a Hamiltonian cycle of an undirected graph through the `forced` edges.

    Each of those is in the graph and has its lower end first, and at most two meet at a vertex.
    """

    graph: Graph
    forced: frozenset[Move] = frozenset()


def task_of(circuit: Circuit) -> Task:
    """Side constraints are left out. A digraph's vertex v becomes a forced edge from v to n + v."""
    graph, n = circuit.graph, circuit.graph.n
    forced = forced_moves(graph, circuit.forced)
    if forced is None or n < (2 if graph.directed else 3):
        raise Impossible
    if graph.directed:
        forced = [(b, n + a) for a, b in forced] + [(v, n + v) for v in range(n)]
        graph = Graph.from_edges(2 * n, np.concatenate([graph.edges + np.array([n, 0]), forced]))
    return Task(graph, frozenset(forced))


def answer(problem: Problem, engine: str, find: Callable[[Task], Finder]) -> Sliced[Outcome | None]:
    """What a finder makes of the problem's task. It is not yet certified."""
    graph = problem.circuit.graph
    try:
        cycle = yield from find(task_of(problem.circuit))
    except Impossible as why:
        if why.proof is None or graph.directed:  # the checker knows nothing of split vertices
            return unproved(engine)
        return Outcome("none", engine, witness=why.proof)
    if cycle is None:
        return None
    if graph.directed:
        turned = np.roll(cycle, -int(np.argmin(cycle)))
        forward = turned if turned[1] == graph.n else turned[::-1]
        cycle = forward[forward < graph.n]
    return Outcome("found", engine, tour=problem.tour_from(cycle))
