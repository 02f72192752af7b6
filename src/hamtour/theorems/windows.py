"""Refutations that look only at the ends of a board."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence

import numpy as np

from hamtour.model.board import Board
from hamtour.model.graph import Graph, Network
from hamtour.model.outcome import Json
from hamtour.model.problem import Problem
from hamtour.scheduling.tiling import Tiler
from hamtour.theorems.family import Family, Side
from hamtour.theorems.lemmas import lemma
from hamtour.tuning import MOST_WINDOW_CELLS


def _window_graph(family: Family, region: Sequence[Side], depth: int, ends: int) -> Graph:
    """The cells within `depth` of the ends, where all that can jump further in are joined."""
    free = [axis for axis, side in enumerate(region) if isinstance(side, str)]
    reach = family.piece.reach
    board = Board(tuple(ends * depth + reach if isinstance(s, str) else s for s in region))
    along = board.coordinates(np.arange(board.n))[:, free]
    inside = np.asarray(((along < depth) | (along >= depth + reach)).all(axis=1))
    graph, number = Problem(board, family.piece).graph, np.cumsum(inside) - 1
    rim = np.unique(graph.tails[inside[graph.tails] & ~inside[graph.heads]])
    joined = np.array(list(itertools.combinations(rim.tolist(), 2)), dtype=np.int64).reshape(-1, 2)
    edges = np.concatenate([graph.edges[inside[graph.edges].all(axis=1)], joined])
    return Graph.from_edges(int(inside.sum()), number[edges])


def window(family: Family, region: Sequence[Side], depth: int, tiler: Tiler) -> Json | None:
    """A path has two ends of its own to spend, so both ends of the board are set against it."""
    ends = 2 if family.path else 1
    sides = [ends * depth if isinstance(side, str) else side for side in region]
    if not 3 <= math.prod(sides) <= MOST_WINDOW_CELLS:
        return None
    graph = _window_graph(family, region, depth, ends)
    outcome = tiler.decide(Problem(Network(graph, range(graph.n)), path=family.path))
    if outcome is None or outcome.status != "none" or outcome.witness is None:
        return None
    steps = [1 if isinstance(side, str) else 0 for side in region]
    return lemma("window", sides, steps, ends=ends, refutation=outcome.witness)
