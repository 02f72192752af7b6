"""A weight for each move, taken exactly."""

from __future__ import annotations

import contextlib
import numbers
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from typing import Any

import numpy as np

from hamtour.formats.cells import Finder
from hamtour.formats.phrases import brief
from hamtour.model import limits
from hamtour.model.cost import Cost
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.metric import Metric
from hamtour.model.problem import Problem


class Weights(Cost):
    """`values` are whole, and in the order of the space's moves, the forbidden ones too."""

    def __init__(self, name: str, values: Array, places: int) -> None:
        is_small = values.dtype != object or abs(values).max(initial=0) < 2**53
        self.name, self.places = name, places
        self.values = values.astype(np.int64) if is_small else values

    def state(self) -> dict[str, Any]:
        fields = {"kind": "weights", "name": self.name, "places": self.places}
        return fields | {"values": self.values.tolist()}

    def of_moves(self, problem: Problem, moves: Array) -> Array:
        return self.values[problem.numbers_of(moves)]

    def restricted(self, problem: Problem, keep: Array) -> Weights:
        return Weights(self.name, self.values[keep[problem.legal_moves].all(axis=1)], self.places)


class Distances(Weights):
    """Weights that a rule gives. No table of them is made."""

    metric: Metric

    def __init__(self, name: str, metric: Metric) -> None:
        self.name, self.metric, self.places = name, metric, metric.places

    def state(self) -> dict[str, Any]:
        fields = {"kind": "weights", "name": self.name, "places": self.places}
        return fields | {"rule": self.metric.rule, "points": self.metric.points.tolist()}

    def of_moves(self, problem: Problem, moves: Array) -> Array:
        return self.metric.between(moves)

    def restricted(self, problem: Problem, keep: Array) -> Weights:
        return Distances(self.name, replace(self.metric, points=self.metric.points[keep]))


def exact(value: Any) -> Decimal | str:
    """The number, or else what is wrong with it. A float is the decimal that it prints as."""
    if value is None or value == "":
        return "is missing"
    with contextlib.suppress(InvalidOperation, ValueError):
        if isinstance(value, Fraction):
            number = Decimal(value.numerator) / value.denominator
            return number if number == value else f"is {value}, which is no decimal"
        if isinstance(value, numbers.Real | Decimal | str | np.bool_):
            number = Decimal(int(value) if isinstance(value, bool | np.bool_) else str(value))
            if not number.is_finite():
                return f"is {brief(value)}, which is not finite"
            if max(number.adjusted(), -int(number.as_tuple().exponent)) > limits.WEIGHT_DIGITS:
                return f"has over {limits.WEIGHT_DIGITS} digits before or after the point"
            return number
    return f"is {brief(repr(value))}, which is not a number"


def _whole(values: Sequence[Any] | Array, subject: Callable[[int], str]) -> tuple[Array, int]:
    """In units of the last decimal place that any of them has, and the number of places."""
    if isinstance(values, list) and all(type(x) is int and abs(x) < 2**53 for x in values):
        return np.array(values, dtype=np.int64), 0
    if isinstance(values, np.ndarray) and values.dtype.kind in "iuf":
        if (abs(values) < 2**53).all() and (values == np.rint(values)).all():
            return values.astype(np.int64), 0
        values = values.tolist()
    fractions = []
    for i, value in enumerate(values):
        if isinstance(number := exact(value), str):
            raise InputError(f"{subject(i)} {number}")
        fractions.append(number.as_integer_ratio())
    places = 0
    for denominator in {denominator for _, denominator in fractions}:
        while 10**places % denominator:
            places += 1
    return np.array([a * 10**places // b for a, b in fractions], dtype=object), places


def weights_of(
    problem: Problem, name: str, moves: Array, values: Sequence[Any] | Array, places: int = 0
) -> Weights:
    """From moves, in any order, and their values times 10^places. Each move needs one value."""
    space = problem.space

    def subject(move: Array) -> str:
        ends = ":".join(brief(space.spell(v)) for v in move.tolist())
        return f"{space.name}: the {brief(name)} of {ends}"

    proper = np.flatnonzero(moves[:, 0] != moves[:, 1])
    if len(proper) < len(moves):
        moves = moves[proper]
        values = (
            values[proper]
            if isinstance(values, np.ndarray)
            else [values[i] for i in proper.tolist()]
        )
    whole, more_places = _whole(values, lambda i: subject(moves[i]))
    every, rows = problem.legal_moves, problem.numbers_of(moves)
    if len(lacking := np.flatnonzero(np.bincount(rows, minlength=len(every)) == 0)):
        raise InputError(f"{subject(every[lacking[0]])} is missing")
    result = np.zeros(len(every), dtype=whole.dtype)
    result[rows] = whole
    weights = Weights(name, result, places + more_places)
    if len(clashes := np.flatnonzero(result[rows] != whole)):
        first, second = (weights.amount(int(each[clashes[0]])) for each in (whole, result[rows]))
        advice = "" if problem.directed else "; if direction matters, give a digraph or arcs"
        raise InputError(f"{subject(moves[clashes[0]])} is both {first} and {second}{advice}")
    return weights


def weights_by_function(problem: Problem, function: Callable[[Any, Any], Any]) -> Weights:
    """It is asked about each move, in both directions unless the graph is directed."""
    moves, space, values = problem.legal_moves, problem.space, []
    moves = moves if problem.directed else np.concatenate([moves, moves[:, ::-1]])
    for a, b in zip(space.labelled(moves[:, 0]), space.labelled(moves[:, 1]), strict=True):
        try:
            values.append(function(a, b))
        except Exception as error:
            call = f"the cost of {brief(repr(a))} and {brief(repr(b))}"
            raise InputError(f"{call} raised {brief(repr(error))}") from error
    return weights_of(problem, "cost", moves, values)


def _default(costs: Mapping[Any, Any], move: tuple[Any, Any]) -> Any:
    """What a defaultdict or a Counter says of a move that is not among its keys."""
    if isinstance(costs, defaultdict) and costs.default_factory is not None:
        return costs.default_factory()  # to look it up would add a key to the user's dict
    try:
        return costs[move]
    except KeyError:
        return None


def weights_by_dict(problem: Problem, flag: str, costs: Mapping[Any, Any]) -> Weights:
    """Its keys are moves. It must have every move, or else a default.

    Only a sum may be over some of the moves, which is how they are counted.
    """
    space, finder = problem.space, Finder(problem.space)
    moves = np.array([next(finder.moves(flag, [key])) for key in costs], np.int64).reshape(-1, 2)
    for key, (a, b) in zip(costs, moves.tolist(), strict=True):
        if a != b and not problem.is_move(a, b):
            raise InputError(f"--{flag}: {brief(repr(key))} has a cost, but is not a move")
    given = problem.numbers_of(moves[moves[:, 0] != moves[:, 1]])
    others = np.delete(problem.legal_moves, given, axis=0)
    values = list(costs.values())
    for move in zip(space.labelled(others[:, 0]), space.labelled(others[:, 1]), strict=True):
        value = _default(costs, move)
        if value is None and flag != "sum":
            raise InputError(
                f"--{flag}: the dict leaves out {len(others):,} of the moves, such as "
                f"{brief(repr(move))}; if those cost 0, give defaultdict(int, costs)"
            )
        values.append(0 if value is None else value)
    return weights_of(problem, "cost", np.concatenate([moves, others]), values)
