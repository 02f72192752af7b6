"""A quick first try by SAT, with one variable an edge and native cardinality constraints.

"Exactly two edges at each vertex" is two constraints for MiniCard, where the arc formula takes some
sixty clauses, so a large graph with many tours is solved before that formula could be loaded.
MiniCard logs no proof, so this only ever finds.
"""

from __future__ import annotations

import contextlib
import itertools
import time

import numpy as np
from pysat.solvers import Minicard

from hamtour import tuning
from hamtour.graphs.merging import Cycles, joined, links_of
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Json, Outcome
from hamtour.model.problem import Circuit, Problem
from hamtour.solver.lazy import lazy_cuts, statistics_of, thinned
from hamtour.solver.slices import finish, limited


def _found(circuit: Circuit, seed: int) -> tuple[list[int], Json] | None:
    """A cycle and the statistics, or None to give up. A dense graph is thinned first."""
    if circuit.graph.directed or circuit.side_constraints:
        return None
    graph = next(thinned(circuit, seed), circuit).graph
    forced = [graph.arc(*move) for move in circuit.forced]
    if graph.degrees.min() < 2 or -1 in forced:
        return None
    locks = links_of(graph.n, circuit.forced, directed=False)
    variables, cuts, seconds = graph.edge_numbers() + 1, 0, 0.0

    def solve() -> Cycles | None:
        nonlocal seconds
        began = time.perf_counter()
        is_satisfiable = solver.solve_limited()
        seconds += time.perf_counter() - began
        if not is_satisfiable:
            return None
        taken = np.array(solver.get_model())[variables - 1] > 0
        return joined(circuit.graph, graph.heads[taken], locks).as_lists()

    def cut(cycles: Cycles) -> None:
        nonlocal cuts
        for cycle in cycles:
            inside = np.isin(np.arange(graph.n), cycle)
            solver.add_clause(variables[inside[graph.tails] & ~inside[graph.heads]].tolist())
        cuts += len(cycles)

    with Minicard() as solver, contextlib.suppress(Stopped):
        edges, others = variables.tolist(), (-variables).tolist()
        for low, high in itertools.pairwise(graph.indptr.tolist()):
            solver.add_atmost(edges[low:high], 2)
            solver.add_atmost(others[low:high], high - low - 2)
        for arc in forced:
            solver.add_clause([edges[arc]])
        if seed:
            suggested = np.random.default_rng(seed).choice(variables, tuning.SUGGESTED_EDGES)
            solver.set_phases(suggested.tolist())
        solver.conf_budget(tuning.NATIVE_CONFLICTS + graph.n // 4)
        if cycles := finish(limited(lazy_cuts(solve, cut), tuning.NATIVE_ROUNDS)):
            clauses, conflicts = 2 * graph.n + len(forced) + cuts, solver.accum_stats()["conflicts"]
            return cycles[0], statistics_of(graph.arcs // 2, clauses, conflicts, seconds, cuts)
    return None


def find(circuit: Circuit, seed: int) -> Array | None:
    found = _found(circuit, seed)
    return np.array(found[0]) if found else None


def search(problem: Problem, seed: int) -> Outcome | None:
    if (found := _found(problem.circuit, seed)) is None:
        return None
    cycle, statistics = found
    return Outcome("found", "sat", tour=problem.tour_from(cycle), statistics=statistics)
