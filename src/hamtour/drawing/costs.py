"""What a picture shows of a cost: the turns, the crossings, or the places that weights imply."""

from __future__ import annotations

import numpy as np

from hamtour.drawing import colours
from hamtour.drawing.legend import Key
from hamtour.drawing.scene import Dots, Shape
from hamtour.drawing.stage import Stage
from hamtour.drawing.wording import cost_kind, counted
from hamtour.model.graph import Array, Network
from hamtour.model.problem import Problem

TURN = 0xFBD9A5


def _kind(problem: Problem) -> str | None:
    return None if problem.objective is None else cost_kind(problem.objective.cost)


def tint_turns(problem: Problem, tour: Array, tints: Array, keys: list[Key]) -> None:
    if problem.objective is not None and _kind(problem) == "turns":
        cells = problem.objective.cost.pairs(problem, problem.moves_of(tour))[:, 2]
        tints[cells] = TURN
        keys.append(Key("tint", TURN, counted(len(cells), "turn")))


def crossing_marks(stage: Stage, problem: Problem, tour: Array, keys: list[Key]) -> list[Shape]:
    if _kind(problem) != "crossings":
        return []
    from hamtour.costs.crossings import crossings

    board = problem.board("crossings")
    points = crossings(board, problem.moves_of(tour))[1] - board.coordinates(tour[:1])
    keys.append(Key("dot", colours.RED, counted(len(points), "crossing")))
    places = stage.places(tour[:1]) + stage.unit * points[:, ::-1]
    return [Dots(places, colours.RED, max(1.2, stage.unit / 16))]


def points_of(problem: Problem) -> Array | None:
    """A graph's own points. Without them, the weights of a complete graph serve as distances."""
    space, objective, n = problem.space, problem.objective, problem.n
    if not isinstance(space, Network) or space.points is not None:
        return getattr(space, "points", None)
    if objective is None or not problem.is_complete or n < 4:
        return None
    from scipy.sparse.linalg import eigsh

    moves, lengths = problem.legal_moves, np.zeros((n, n))
    weights = objective.cost.of_moves(problem, moves).astype(float)
    lengths[moves[:, 0], moves[:, 1]] = weights - min(0, weights.min())
    squares = ((lengths + lengths.T) / (lengths.max() or 1) + 1e-3 * (1 - np.eye(n))) ** 2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1)[:, None] + squares.mean()
    values, axes = eigsh(-centred, 2, which="LA", v0=np.cos(np.arange(n)))  # classical scaling
    return (axes * np.sqrt(abs(values)))[:, ::-1]
