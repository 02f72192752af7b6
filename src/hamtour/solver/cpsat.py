"""The CP-SAT engine: `add_circuit`, given cuts where that alone stalls.

It sees a graph and nothing else. A circuit model has no proof, so its "none" is the solver's word.
Budgets are in CP-SAT's deterministic seconds, which count work and so repeat exactly.
"""

from __future__ import annotations

import contextlib
import itertools
import queue
import threading
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from ortools.sat.python import cp_model

from hamtour import tuning
from hamtour.encodings.circuit import CircuitModel
from hamtour.evidence.tours import require_tour
from hamtour.graphs.merging import Cycles, cycles_of, merge
from hamtour.graphs.ordering import distances
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Circuit, Problem
from hamtour.solver.lazy import lazy_cuts, thinned
from hamtour.solver.slices import finish, limited
from hamtour.solver.unique import listed


def new_solver(jobs: int, seed: int, budget: float | None = None) -> Any:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = jobs
    solver.parameters.random_seed = seed % 2**31
    solver.parameters.catch_sigint_signal = False
    solver.parameters.symmetry_level = 0
    solver.parameters.cp_model_probing_level = 0
    if budget is not None:
        solver.parameters.max_deterministic_time = budget
    return solver


def _solve(model: CircuitModel, settings: Settings, budget: float | None = None) -> Cycles | None:
    """Merged cycles, or None if the model is infeasible. Raises Stopped if CP-SAT cannot say."""
    solver = new_solver(settings.jobs, settings.seed, budget)
    status = solver.solve(model.model)
    if status == cp_model.INFEASIBLE:
        return None
    if status != cp_model.OPTIMAL:
        raise Stopped(f"CP-SAT stopped with the status {solver.status_name(status)}")
    cover, circuit = model.successors(solver.response_proto.solution), model.circuit
    if circuit.side_constraints:
        return cycles_of(cover)
    return merge(circuit.graph, cover, circuit.forced)


def _model(circuit: Circuit) -> CircuitModel:
    """Propagation alone does not notice a part that no arc leaves, so it gets a cut."""
    model = CircuitModel(circuit)
    if not (is_reached := distances(circuit.graph, 0) >= 0).all():
        model.add_cut(np.flatnonzero(is_reached).tolist())
    return model


def _with_cuts(circuit: Circuit, model: CircuitModel, settings: Settings) -> Cycles | None:
    """Learn cuts from covers by cycles, which are easy to find, and give them to the circuit."""
    covers = CircuitModel(circuit, single=False)

    def solve() -> Cycles | None:
        return _solve(covers, settings, 5 * tuning.CPSAT_PATIENCE)

    def cut(cycles: Cycles) -> None:
        for cycle in cycles:
            covers.add_cut(cycle)
            model.add_cut(cycle)

    try:
        return finish(limited(lazy_cuts(solve, cut), tuning.CPSAT_ROUNDS))
    except Stopped:
        return _solve(model, settings)


def _cycles(circuit: Circuit, settings: Settings) -> Cycles | None:
    for thin in thinned(circuit, settings.seed):
        with contextlib.suppress(Stopped):
            if found := _solve(_model(thin), settings, 5 * tuning.CPSAT_PATIENCE):
                return found
    model = _model(circuit)
    try:
        return _solve(model, settings, tuning.CPSAT_PATIENCE)
    except Stopped:
        return _with_cuts(circuit, model, settings)


def search(problem: Problem, settings: Settings, budget: float | None = None) -> Outcome:
    """A tour, or CP-SAT's word that there is none. Call it in a worker.

    With a budget this is one run of the circuit model, which raises Stopped if that is not enough.
    """
    circuit = problem.circuit
    found = _solve(_model(circuit), settings, budget) if budget else _cycles(circuit, settings)
    if found is None:
        reason = "CP-SAT reports that there is none; it gives no proof to check."
        return Outcome("none", "cpsat", reason)
    return Outcome("found", "cpsat", tour=problem.tour_from(found[0]))


def tours(problem: Problem, settings: Settings) -> Iterator[Array]:
    """Every tour, once. The solver has one worker, since several would repeat solutions."""
    model = _model(problem.circuit)
    solver = new_solver(1, settings.seed)
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.linearization_level = 1 if problem.n > 40 else 0
    inbox: queue.Queue[Any] = queue.Queue(256)

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self) -> None:
            inbox.put(model.successors(self.response_proto.solution))

    def run() -> None:
        status = None
        try:
            status = solver.solve(model.model, Collector())
        finally:
            inbox.put((status,))

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    item: Any = None
    try:
        while not isinstance(item := inbox.get(), tuple):
            (cycle,) = cycles_of(item)
            if not problem.reversible or cycle[1] < cycle[-1]:
                yield problem.tour_from(cycle)
    finally:
        while not isinstance(item, tuple):
            solver.stop_search()
            item = inbox.get()
    if item[0] not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        raise Stopped("CP-SAT stopped before it had listed every tour")


def only_one(problem: Problem, settings: Settings) -> Outcome:
    """Two tours, or one with CP-SAT's word that there is no other. There must be a tour."""
    first, *others = itertools.islice(tours(problem, settings), 2)
    if others:
        return listed("cpsat", [first], others[0])
    require_tour(problem, first)
    reason = "The tour is checked; that it is the only one is CP-SAT's word, with no proof."
    return replace(listed("cpsat", [first], None), reason=reason)
