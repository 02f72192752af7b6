"""A quick first try by SAT, with one variable an edge and native cardinality constraints.

"Exactly two edges at each vertex" is two constraints for MiniCard, where the arc formula takes some
sixty clauses, so a large graph with many tours is solved before that formula could be loaded. The
loop of merges and cuts is the same. MiniCard logs no proof, so this only ever finds.
"""

from __future__ import annotations

import itertools

import numpy as np
from pysat.solvers import Minicard

from hamtour.graphs.merging import merge
from hamtour.model.graph import Array
from hamtour.model.outcome import Json, Outcome, statistics_of
from hamtour.model.problem import Circuit, Problem
from hamtour.solver.thinning import thinned
from hamtour.tuning import NATIVE_CONFLICTS, NATIVE_ROUNDS, SUGGESTED_EDGES


def _directed(pairs: list[list[int]]) -> Array:
    """Successors, from each vertex's two neighbours."""
    after = [-1] * len(pairs)
    for v in range(len(pairs)):
        before = pairs[v][0]
        while after[v] < 0:
            after[v] = sum(pairs[v]) - before
            before, v = v, after[v]
    return np.array(after)


def _found(circuit: Circuit, seed: int) -> tuple[list[int], Json] | None:
    """A cycle and the statistics, or None to give up. A dense graph is thinned first."""
    if circuit.graph.directed or circuit.side_constraints:
        return None
    graph = next(thinned(circuit, seed), circuit).graph
    forced = [graph.arc(*move) for move in circuit.forced]
    if graph.degrees.min() < 2 or -1 in forced:
        return None
    variables = graph.edge_numbers() + 1
    with Minicard() as solver:
        edges, others = variables.tolist(), (-variables).tolist()
        for low, high in itertools.pairwise(graph.indptr.tolist()):
            solver.add_atmost(edges[low:high], 2)
            solver.add_atmost(others[low:high], high - low - 2)
        for arc in forced:
            solver.add_clause([edges[arc]])
        if seed:
            solver.set_phases(
                np.random.default_rng(seed).choice(variables, SUGGESTED_EDGES).tolist()
            )
        solver.conf_budget(NATIVE_CONFLICTS + graph.n // 4)
        added = 0
        for _ in range(NATIVE_ROUNDS):
            if not solver.solve_limited():
                break
            taken = np.array(solver.get_model())[variables - 1] > 0
            cover = _directed(graph.heads[taken].reshape(-1, 2).tolist())
            cycles = merge(circuit.graph, cover, circuit.forced)
            if len(cycles) == 1:
                clauses = 2 * graph.n + len(forced) + added
                conflicts = solver.accum_stats()["conflicts"]
                return cycles[0], statistics_of(graph.arcs // 2, clauses, conflicts, added)
            home = np.empty(graph.n, dtype=np.int64)
            for number, cycle in enumerate(cycles):
                home[cycle] = number
            leaving = np.flatnonzero(home[graph.tails] != home[graph.heads])
            cuts: list[list[int]] = [[] for _ in cycles]
            for arc, number in zip(
                leaving.tolist(), home[graph.tails[leaving]].tolist(), strict=True
            ):
                cuts[number].append(edges[arc])
            solver.append_formula(cuts)
            added += len(cuts)
    return None


def find(circuit: Circuit, seed: int) -> list[int] | None:
    found = _found(circuit, seed)
    return found[0] if found else None


def search(problem: Problem, seed: int) -> Outcome | None:
    if (found := _found(problem.circuit, seed)) is None:
        return None
    cycle, statistics = found
    return Outcome("found", "sat", tour=problem.tour_from(cycle), statistics=statistics)
