"""The best tour by CP-SAT. Its tours are checked, and its bound is its word."""

from __future__ import annotations

import math
from typing import Any

from ortools.sat.python import cp_model

from hamtour.encodings.circuit import CircuitModel
from hamtour.graphs.merging import cycles_of
from hamtour.optimising.goal import Goal
from hamtour.optimising.records import Records
from hamtour.solver.cpsat import new_solver


def _score(goal: Goal, circuit: CircuitModel) -> Any:
    """As a linear expression; None if its numbers are too large."""
    if goal.problem.objective is None:
        return sum(circuit.skips.values()) - goal.problem.n
    total = circuit.total(goal.problem, goal.problem.objective.cost)
    return None if total is None else goal.sign * total


def improve(records: Records, seed: int, budget: float | None, jobs: int = 1) -> bool:
    """Seek tours that beat the record. Returns whether CP-SAT has no more to say."""
    goal = records.goal
    circuit = CircuitModel(goal.problem.circuit, partial=goal.longest)
    if (score := _score(goal, circuit)) is None:
        return True
    circuit.model.minimize(score)
    circuit.model.add(score <= records.ceiling() - 1)

    class Listener(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self) -> None:
            records.offer(cycles_of(circuit.successors(self.response_proto.solution))[0])

    def post(bound: float) -> None:
        records.notices.post("solver", min(math.ceil(bound - 1e-6), records.ceiling()), "CP-SAT")

    solver = new_solver(jobs, seed, budget)
    solver.best_bound_callback = post
    status = solver.solve(circuit.model, Listener())
    if status in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        post(solver.objective_value if status == cp_model.OPTIMAL else records.ceiling())
    return status != cp_model.FEASIBLE and status != cp_model.UNKNOWN
