"""What every cost can do. The costs themselves are in `hamtour.costs`."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from hamtour.model.graph import Array
    from hamtour.model.metric import Metric
    from hamtour.model.problem import Problem

SIGNS = {"minimize": 1, "maximize": -1}


class Cost:
    """A whole number for each move, and 1 for each of certain pairs of moves.

    `moves` is an array with the two cells of a move in each row.
    """

    name: str
    has_pairs = False
    places = 0  # the unit is 10 to the minus this
    metric: Metric | None = None  # if the costs are distances between points

    def state(self) -> dict[str, Any]:
        """As a certificate holds it."""
        return {"kind": self.name}

    def of_moves(self, problem: Problem, moves: Array) -> Array:
        """Python's own integers, where 64 bits would not do."""
        return np.zeros(len(moves), dtype=np.int64)

    def pairs(self, problem: Problem, moves: Array) -> Array:
        """A row for each pair that costs 1: the numbers of its two moves, and of its place.

        The pairs at one place are bounded together, so they should have few moves among them.
        """
        return np.zeros((0, 3), dtype=np.int64)

    def of_tour(self, problem: Problem, tour: Array) -> int:
        moves = problem.moves_of(tour)
        return sum(self.of_moves(problem, moves).tolist()) + len(self.pairs(problem, moves))

    def of_tours(self, problem: Problem, tours: Array) -> tuple[Array, float]:
        """In floating point, for tours one to a row; and about how much one move changes that."""
        if self.has_pairs:
            return np.array([self.of_tour(problem, tour) for tour in tours], dtype=float), 1
        moves = np.stack([tours, np.roll(tours, -1, axis=1)], axis=2)
        if problem.path:
            moves = moves[:, :-1]
        costs = self.of_moves(problem, moves.reshape(-1, 2)).astype(float).reshape(len(tours), -1)
        return costs.sum(axis=1), max(1, float(costs.std()))

    def restricted(self, problem: Problem, keep: Array) -> Cost:
        """On the cells that `keep` marks, numbered afresh."""
        return self

    def amount(self, units: int) -> int | Decimal:
        """So many units, as a user would write them."""
        return Decimal(f"{units}e-{self.places}") if self.places else units


def capped(costs: Array, most: int, n: int) -> Array:
    """Costs that are too high for any n moves with a total of `most` are lowered, but stay so."""
    cap = abs(most) + 1 - n * int(costs.min(initial=0))
    return np.minimum(costs, cap) if cap < int(costs.max(initial=0)) else costs


class Objective(NamedTuple):
    """The cost times the sign is to be least."""

    cost: Cost
    sign: int

    @property
    def key(self) -> str:
        return "minimize" if self.sign > 0 else "maximize"
