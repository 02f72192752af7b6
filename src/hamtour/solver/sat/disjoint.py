"""Several tours that share no move, by SAT: a copy of the formula for each, with lazy cuts."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from hamtour import tuning
from hamtour.constraints import constrained
from hamtour.encodings.arcs import ArcFormula, Clauses, Group
from hamtour.evidence.certify import certify
from hamtour.graphs.merging import Cycles, cycles_of
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.solver.lazy import lazy_cuts
from hamtour.solver.sat.search import Search
from hamtour.solver.slices import finish
from hamtour.solver.task import Find


class Layers(ArcFormula):
    """Variable x of one tour's formula is the variable (i, x) in the copy for tour i."""

    def __init__(self, problem: Problem, count: int) -> None:
        super().__init__(problem.circuit)
        self.one, self.count, self.moves = ArcFormula(problem.circuit), count, problem.graph.edges
        self.listed = count * self.graph.arcs

    def _copy(self, layer: int, x: int) -> int:
        is_arc = abs(x) <= self.graph.arcs
        copy = layer * self.graph.arcs + abs(x) if is_arc else self.var(layer, abs(x))
        return copy if x > 0 else -copy

    def base(self, but: str = "") -> Iterator[Group]:
        for layer in range(self.count):
            yield from (("layer", (layer, *group)) for group in self.one.base())
        yield from (("apart", (u, v)) for u, v in self.moves.tolist())

    def clauses(self, group: Group) -> Clauses:
        rule, argument = group
        if rule == "layer":
            layer, clauses = argument[0], self.one.clauses(argument[1:])
            return ([self._copy(layer, x) for x in clause] for clause in clauses)
        copies = [self._copy(i, x) for i in range(self.count) for x in self.ways(argument)]
        return self.at_most_one(copies, argument)


def _together(problem: Problem, count: int, seed: int, conflicts: int) -> list[Array] | Search:
    """The tours, or else the search that refuted them. Raises Stopped after so many conflicts."""
    search, graph = Search(Layers(problem, count), seed), problem.circuit.graph
    rounds = itertools.count(1)  # each counts as a conflict

    def solve() -> Cycles | None:
        if not search.is_satisfiable(conflicts - next(rounds)):
            return None
        chosen = np.array(search.solver.get_model()[: count * graph.arcs]).reshape(count, -1) > 0
        covers = (graph.successors(np.flatnonzero(layer)) for layer in chosen)
        return [cycle for cover in covers for cycle in cycles_of(cover)]

    def cut(cycles: Cycles) -> None:
        short = {tuple(sorted(cycle)) for cycle in cycles if len(cycle) < graph.n}
        search.add(("layer", (i, "cut", inside)) for inside in sorted(short) for i in range(count))

    cycles = finish(lazy_cuts(solve, cut, count))
    return search if cycles is None else [*map(problem.tour_from, cycles)]


def _peeled(
    problem: Problem, count: int, settings: Settings, conflicts: int, find: Find
) -> list[Array] | None:
    """Take tours away one by one, and seek only the last few together."""
    tours: list[Array] = []
    while (tour := find(problem, settings)) is not None:
        if count - len(tours) <= tuning.DISJOINT_LAST:
            with contextlib.suppress(Stopped):
                rest = _together(problem, count - len(tours), settings.seed, conflicts)
                return tours + rest if isinstance(rest, list) else None
            return None
        tours.append(tour)
        used = [(a, b) for a, b in problem.moves_of(tour).tolist()]
        problem = constrained(problem, forbid=(*problem.forbid, *used))
    return None


def _found(problem: Problem, tours: list[Array]) -> Outcome:
    witness = {"evidence": "tour", "number": len(tours), "others": [t.tolist() for t in tours[1:]]}
    return certify(problem, Outcome("found", "sat", "", tours[0], witness, claim="disjoint"))


def search(problem: Problem, settings: Settings, count: int, find: Find) -> Outcome:
    """A certified outcome. It runs until it has one: call it in a worker."""
    graph = problem.graph
    moves = graph.degrees + (np.bincount(graph.heads, minlength=graph.n) if graph.directed else 0)
    if problem.n == count == 1:  # the one path with no move
        return _found(problem, [np.zeros(1, dtype=np.int64)])
    if moves.min() < (1 if problem.path else 2) * count:
        witness = {"evidence": "obstruction", "number": count, "cell": int(moves.argmin())}
        return certify(problem, Outcome("none", "obstruction", witness=witness, claim="disjoint"))
    for attempt in itertools.count():
        how = replace(settings, seed=settings.seed + attempt)
        conflicts = tuning.DISJOINT_CONFLICTS * 2 ** (attempt // 4)
        if not problem.require and (tours := _peeled(problem, count, how, conflicts, find)):
            return _found(problem, tours)
        with contextlib.suppress(Stopped):
            if problem.require or attempt % 4 == 0:
                found = _together(problem, count, how.seed, conflicts)
                break
    if isinstance(found, list):
        return _found(problem, found)
    witness = {key: value for key, value in found.refutation().items() if key != "kind"}
    witness["number"] = count
    return certify(problem, Outcome("none", "sat", witness=witness, claim="disjoint"))
