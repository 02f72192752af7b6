"""How a user's word, or a certificate, names a cost."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from hamtour.costs.boards import Axis, Crossings, Turns, flat_board
from hamtour.costs.weights import (
    Distances,
    Weights,
    weights_by_dict,
    weights_by_function,
    weights_of,
)
from hamtour.formats.given import Weighed
from hamtour.formats.phrases import brief, suggestion
from hamtour.model import limits
from hamtour.model.board import Board
from hamtour.model.cost import Cost
from hamtour.model.errors import InputError
from hamtour.model.metric import Metric
from hamtour.model.problem import Problem


def _of_a_board(flag: str, name: str, problem: Problem, board: Board) -> Cost:
    if name == "turns":
        return Turns()
    if name == "crossings":
        flat_board(problem, f"--{flag} crossings")
        return Crossings()
    if (axis := re.fullmatch(r"axis(\d{1,9})", name)) and int(axis[1]) < len(board.shape):
        return Axis(int(axis[1]))
    known = ["turns", "crossings", *(f"axis{i}" for i in range(min(len(board.shape), 4)))]
    why = f"its axes go from 0 to {len(board.shape) - 1}" if axis else suggestion(name, known)
    raise InputError(f"--{flag} {brief(name)}: {board.name} has no such cost; {why}")


def read_cost(flag: str, word: Any, problem: Problem, weighed: Weighed | None) -> Cost:
    """`weighed` is what the graph's source holds under this name."""
    if (
        problem.n > limits.GRAPH_VERTICES
        or problem.arc_bound(limits.SOLVER_ARCS) > limits.SOLVER_ARCS
    ):
        raise InputError(
            f"--{flag}: {problem.space.name} has over {limits.SOLVER_ARCS // 2:,} moves"
        )
    if isinstance(word, Mapping):
        return weights_by_dict(problem, flag, word)
    if callable(word):
        return weights_by_function(problem, word)
    if not isinstance(word, str):
        raise InputError(f"--{flag} {brief(repr(word))}: expected a name, a dict or a function")
    if isinstance(problem.space, Board):
        return _of_a_board(flag, word.strip().lower(), problem, problem.space)
    if weighed is None:
        raise InputError(f"--{flag} {brief(word)}: {problem.space.name} has no weights")
    if (metric := weighed.metric) is None:
        return weights_of(problem, word, weighed.moves, weighed.values, weighed.places)
    if problem.n > limits.LISTED_POINTS:
        return Distances(word, metric)
    return Weights(word, metric.between(problem.legal_moves), metric.places)


def cost_from_statement(fields: Mapping[str, Any]) -> Cost:
    if "rule" in fields:
        points = np.array(fields["points"], dtype=float)
        return Distances(fields["name"], Metric(fields["rule"], points, fields["places"]))
    if fields["kind"] == "weights":
        return Weights(fields["name"], np.array(fields["values"], dtype=object), fields["places"])
    if fields["kind"] == "axis":
        return Axis(fields["axis"])
    return Turns() if fields["kind"] == "turns" else Crossings()
