"""Symmetric tours, from tours of the graph of orbits.

A symmetry either moves a tour along itself or reverses it. In the first case the tour repeats a
cycle of the orbits, and a cycle of the orbits unfolds into one tour about half of the time. In the
second it goes out along a path of the orbits and back along that path's image, and turns at each
end on a fixed vertex or on an edge from a vertex to its image. Such a path always unfolds.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from hamtour import tuning
from hamtour.evidence.tours import first_flaw
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array, Graph
from hamtour.model.problem import Circuit, Problem
from hamtour.solver.sat import native
from hamtour.solver.slices import Sliced, limited
from hamtour.solver.task import Impossible, task_of


@dataclass(frozen=True, eq=False)
class Fold:
    whole: Circuit
    powers: Array  # powers[j, v] is where j applications of the symmetry send v
    leaders: Array  # the least vertex of each orbit
    circuit: Circuit  # on the orbits; a hub closes the path of a reversed tour

    def _walk(self, orbits: list[int]) -> list[int]:
        """A walk through these orbits, along forced moves where there is a choice."""
        graph, forced = self.whole.graph, {frozenset(move) for move in self.whole.forced}
        members = self.powers.T[self.leaders[orbits]].tolist()
        walk = [members[0][0]]
        for choices in members[1:]:
            here = walk[-1]
            choices.sort(key=lambda v: frozenset((here, v)) not in forced)
            walk.append(next((v for v in choices if graph.arc(here, v) >= 0), choices[0]))
        return walk

    def unfold(self, cycle: list[int]) -> Array:
        """A closed walk of the whole graph. The caller checks whether it is a tour."""
        if self.circuit.hub is not None:
            at = cycle.index(self.circuit.hub)
            out = np.array(self._walk(cycle[at + 1 :] + cycle[:at]))
            back = self.powers[1, out]
            return np.concatenate([out, back[back != out][::-1]])
        *lap, again = self._walk([*cycle, cycle[0]])
        order, turn = len(self.powers), self.powers[:, lap[0]].tolist().index(again)
        return np.concatenate([self.powers[turn * j % order, lap] for j in range(order)])


def folds(problem: Problem) -> Iterator[Fold]:
    """The ways to fold a problem whose only side constraint is a symmetry."""
    circuit, image = problem.circuit, problem.image
    graph = circuit.graph
    if image is None:
        return
    everyone = np.arange(graph.n)
    turns = [everyone]
    while (image[turns[-1]] != everyone).any():
        turns.append(image[turns[-1]])
    powers = np.array(turns)
    leaders, orbit = np.unique(powers.min(axis=0), return_inverse=True)
    count, edges = len(leaders), orbit[graph.edges]
    forced = [(int(orbit[a]), int(orbit[b])) for a, b in circuit.forced if orbit[a] != orbit[b]]
    if count < 3:
        return
    if count * len(powers) == graph.n:
        cyclic = Circuit(Graph.from_edges(count, edges), None, tuple(forced))
        yield Fold(circuit, powers, leaders, cyclic)
    fixed = orbit[image == everyone].tolist()
    if len(powers) == 2 and len(fixed) <= 2:
        ends = [*edges[edges[:, 0] == edges[:, 1], 0].tolist(), *fixed]
        if len(set(ends)) >= 2:
            closed = Graph.from_edges(count + 1, np.vstack([edges, [(v, count) for v in ends]]))
            turning = (*forced, *((v, count) for v in fixed))
            yield Fold(circuit, powers, leaders, Circuit(closed, count, turning))


def _cycle_of_orbits(circuit: Circuit, attempt: int, seed: int) -> Sliced[list[int] | None]:
    """One short try for a cycle: by SAT at first, if the graph is not large, and then by covers."""
    if attempt < tuning.FOLDS_BY_SAT and circuit.graph.arcs <= tuning.FLOW_ARCS:
        return native.find(circuit, seed + attempt)
    from hamtour.solver.covers.search import find

    try:
        cycle = yield from limited(find(task_of(circuit), seed + attempt), tuning.FOLD_SLICES)
    except (Impossible, Stopped):
        return None
    return None if cycle is None else cycle.tolist()


def symmetric_tour(problem: Problem, seed: int) -> Sliced[Array | None]:
    for attempt, fold in itertools.product(range(tuning.FOLDS), folds(problem)):
        if cycle := (yield from _cycle_of_orbits(fold.circuit, attempt, seed)):
            tour = problem.tour_from(fold.unfold(cycle))
            if len(np.unique(tour)) == problem.n and first_flaw(problem, tour) is None:
                return tour
        yield
    return None
