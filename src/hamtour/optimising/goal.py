"""What is sought, as a number to make least: a tour's *score*."""

from __future__ import annotations

from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Literal

import numpy as np

from hamtour.model.graph import Array, Complete
from hamtour.model.metric import Metric
from hamtour.model.outcome import Optimum
from hamtour.model.problem import Problem


@dataclass(frozen=True, eq=False)
class Goal:
    """The score is the cost times its sign; with `longest`, minus the number of cells.

    With neither, every tour scores 0, and the question is whether there is one.
    """

    problem: Problem
    longest: bool = False

    @property
    def sign(self) -> int:
        objective = self.problem.objective
        return -1 if self.longest else 1 if objective is None else objective.sign

    @property
    def question(self) -> Literal["longest", "optimum"]:
        return "longest" if self.longest else "optimum"

    @cached_property
    def plain(self) -> Problem:
        return replace(self.problem, objective=None)

    def score(self, tour: Array) -> int:
        if (objective := self.problem.objective) is not None:
            return objective.sign * objective.cost.of_tour(self.problem, tour)
        return -len(tour) if self.longest else 0

    def amount(self, score: int) -> int | Decimal:
        """The value that a score stands for."""
        objective, units = self.problem.objective, self.sign * score
        return units if objective is None else objective.cost.amount(units)

    def spell(self, score: int) -> str:
        return f"{Decimal(self.amount(score)):,f}"

    def optimum(self, tour: Array, bound: int | None, evidence: str | None) -> Optimum:
        limit = None if bound is None else self.amount(bound)
        return Optimum(self.amount(self.score(tour)), limit, evidence)

    def whole_optimum(self) -> Optimum:
        """Of a complete tour, as the longest."""
        return Optimum(self.problem.n, self.problem.n, "proof")

    def _real(self, moves: Array) -> Array:
        return np.flatnonzero((moves < self.problem.n).all(axis=1))

    def of_moves(self, moves: Array) -> Array:
        """For moves of the circuit. Those at its hub score nothing."""
        if (objective := self.problem.objective) is None:
            return np.zeros(len(moves), dtype=np.int64)
        real = self._real(moves)
        costs = objective.cost.of_moves(self.problem, moves[real])
        scores = np.zeros(len(moves), dtype=costs.dtype)
        scores[real] = objective.sign * costs
        return scores

    def pairs(self, moves: Array) -> Array:
        """As `Cost.pairs`, for moves of the circuit. Each pair scores `sign`."""
        if (objective := self.problem.objective) is None:
            return np.zeros((0, 3), dtype=np.int64)
        real = self._real(moves)
        pairs = objective.cost.pairs(self.problem, moves[real])
        return np.column_stack([real[pairs[:, :2]], pairs[:, 2]])

    @cached_property
    def of_arcs(self) -> Array:
        graph = self.problem.circuit.graph
        return self.of_moves(np.column_stack([graph.tails, graph.heads]))

    @property
    def metric(self) -> Metric | None:
        return self.problem.objective and self.problem.objective.cost.metric

    def row(self, v: int) -> Array:
        """The score of the move from v to each vertex, in floating point, or else infinity.

        On a sphere it may be a unit too low.
        """
        graph, n = self.problem.circuit.graph, self.problem.n
        scores = np.zeros(graph.n)
        if not (self.metric and isinstance(graph, Complete)):
            scores += np.inf
            scores[graph.heads_of(v)] = self.of_arcs[graph.indptr[v] : graph.indptr[v + 1]]
            return scores
        if v < n:
            scores[:n] = self.sign * self.metric.around(v)
        scores[v] = scores[graph.missing.heads_of(v)] = np.inf
        return scores
