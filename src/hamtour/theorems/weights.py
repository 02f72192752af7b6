"""Periodic weights that refute a strip: dual solutions of the program for covers by cycles."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from scipy import sparse as matrices
from scipy.optimize import linprog

from hamtour.graphs import sparse
from hamtour.model.board import Board
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Json
from hamtour.model.problem import Problem
from hamtour.theorems.family import Family, Side
from hamtour.theorems.lemmas import Progress, lemma, size_at

MOST_DENOMINATOR = 60
MOST_READ = 100  # cells in a pattern for which light weights, easier to read, are tried first
HEAVIEST = 1000  # a weight, where the unit is the toll for a move that no cover can make


class _Pattern:
    """Kinds of cell, and the moves between them on a strip and on a longer one."""

    def __init__(self, family: Family, boards: Sequence[Board], kinds_of: Sequence[Array]) -> None:
        self.n = int(kinds_of[0].max()) + 1
        cells = [np.bincount(kind, minlength=self.n) for kind in kinds_of]
        edges = (Problem(board, family.piece).graph.edges for board in boards)
        moves = [np.sort(kind[each], axis=1) for kind, each in zip(kinds_of, edges, strict=True)]
        self.moves, kinds = np.unique(np.concatenate(moves), axis=0, return_inverse=True)
        short, long = np.split(kinds.reshape(-1), [len(moves[0])])
        counts = [np.bincount(kind, minlength=len(self.moves)) for kind in (short, long)]
        # The slack, as a function of the cells' weights and of the moves' weights above zero.
        self.slack = np.concatenate([-2 * cells[0], counts[0]])
        self.growth = np.concatenate([-2 * cells[1], counts[1]]) - self.slack

    def slack_of(self, weights: Array) -> tuple[int, int]:
        values = np.concatenate([weights, np.maximum(0, weights[self.moves].sum(axis=1))])
        return int(self.slack @ values), int(self.growth @ values)

    def refutes(self, weights: Array, parts: Array, path: bool) -> bool:
        slack, growth = self.slack_of(weights)
        count, ends = int(parts.max()) + 1, parts[self.moves]
        tolls = -weights[self.moves[ends[:, 0] != ends[:, 1]]].sum(axis=1)
        crossings = count - 1 if path or count == 1 else count
        slack += 2 * int(weights.max()) if path else 0
        return growth <= 0 and slack < crossings * int(tolls.min(initial=10**9))

    def _sums(self) -> Any:
        rows = np.repeat(np.arange(len(self.moves)), 2)
        shape = len(self.moves), self.n
        return matrices.coo_array((np.ones(len(rows)), (rows, self.moves.reshape(-1))), shape)

    def least_slack(self) -> Array | None:
        """Weights from -1 to 1 with the least slack that does not grow."""
        m = len(self.moves)
        above = matrices.hstack([self._sums(), -matrices.eye_array(m)])
        rows = matrices.vstack([above, matrices.coo_array(self.growth[None])])
        bounds = [(-1, 1)] * self.n + [(0, None)] * m
        return self._whole(linprog(self.slack, rows, np.zeros(m + 1), bounds=bounds))

    def most_tolls(self, heaviest: int) -> Array | None:
        """Weights with no slack, under which as many moves as possible are negative."""
        m, identity = len(self.moves), matrices.eye_array(len(self.moves))
        no_slack = np.hstack([[self.slack, self.growth], np.zeros((2, m))])
        above = matrices.hstack([self._sums(), -identity, identity])
        rows = matrices.vstack([above, matrices.coo_array(no_slack)])
        bounds = [(-heaviest, heaviest)] * self.n + [(0, None)] * m + [(0, 1)] * m
        costs = np.concatenate([np.zeros(self.n + m), -np.ones(m)])
        return self._whole(linprog(costs, rows, np.zeros(m + 2), bounds=bounds))

    def _whole(self, solution: Any) -> Array | None:
        if not solution.success:
            return None
        exact = [Fraction(x).limit_denominator(MOST_DENOMINATOR) for x in solution.x[: self.n]]
        scale = math.lcm(*(x.denominator for x in exact))
        return np.array([int(x * scale) for x in exact]) if scale < 10**5 else None

    def candidates(self) -> Iterator[tuple[Array, Array]]:
        """Weights, and the parts that their moves of negative weight keep apart."""
        yield np.zeros(self.n, dtype=int), sparse.components(Graph.from_edges(self.n, self.moves))
        for heaviest in (0, 1, HEAVIEST) if self.n <= MOST_READ else (0, HEAVIEST):
            weights = self.most_tolls(heaviest) if heaviest else self.least_slack()
            if weights is not None:
                free = self.moves[weights[self.moves].sum(axis=1) >= 0]
                yield weights, sparse.components(Graph.from_edges(self.n, free))


def weights(
    family: Family, sides: tuple[int, ...], axis: int, begin: int, period: int
) -> Json | None:
    boards, originals = [], []
    for added in (0, period):
        board = Board((*sides[:axis], sides[axis] + added, *sides[axis + 1 :]))
        at = board.coordinates(np.arange(board.n))
        at[at[:, axis] >= begin + period, axis] -= added
        boards.append(board)
        originals.append(np.ravel_multi_index(tuple(at.T), sides))
    # First with each column like the next but one, which is easier to find, and to read.
    at = boards[0].coordinates(cells := np.arange(boards[0].n))
    at[:, axis] %= 2
    alternating = np.unique(at, axis=0, return_inverse=True)[1].reshape(-1)
    for kind_of in (alternating, cells):
        pattern = _Pattern(family, boards, [kind_of[each] for each in originals])
        if not len(pattern.moves):
            continue
        for values, parts in pattern.candidates():
            if pattern.refutes(values, parts, family.path):
                steps = [period if i == axis else 0 for i in range(len(sides))]
                evidence = {"weights": values[kind_of].tolist(), "parts": parts[kind_of].tolist()}
                return lemma("weights", sides, steps, repeat_from=begin, **evidence)
    return None


def rings(family: Family, region: Sequence[Side], progress: Progress) -> Iterator[Json]:
    """On a strip whose ends are joined all columns are alike, so a row needs just one weight."""
    axis = int(isinstance(region[1], str))
    width, reach = region[1 - axis], family.piece.reach
    if family.wrap != (axis,) or isinstance(width, str):
        return
    board = Board((width, 2 * reach + 1), wrap=(1,))
    edges, rows = Problem(board, family.piece).graph.edges, np.arange(board.n) // board.shape[1]
    pattern = _Pattern(family, [board] * 2, [rows] * 2)
    (tails, heads), columns = rows[edges].T, edges % board.shape[1]
    onward = (columns[:, 1] - columns[:, 0] + reach) % board.shape[1] - reach
    for values, _ in pattern.candidates() if len(edges) else [(np.ones(width, dtype=int), None)]:
        values = values + values[::-1] if (values != values[::-1]).any() else values
        slack, free = pattern.slack_of(values)[0], values[tails] + values[heads] >= 0
        if slack > 0:
            continue
        for step in range(1, 2 * reach + 1):
            cells = np.arange(width * step).reshape(width, step)
            moves = [
                np.column_stack([cells[tails, x], cells[heads, (x + onward) % step]])[free]
                for x in range(step)
            ]
            for (residue,) in sorted(progress.open_residues(region, step)):
                beyond = np.roll(cells[::-1] if family.twisted else cells, -residue, axis=1)
                joined = np.concatenate([*moves, np.column_stack([cells.flat, beyond.flat])])
                parts = sparse.components(Graph.from_edges(cells.size, joined))
                if slack < 0 or parts.any():
                    evidence = {"weights": values.tolist(), "parts": parts.tolist()}
                    steps = [step if i == axis else 0 for i in range(2)]
                    yield lemma("ring", size_at(region, [step + residue]), steps, **evidence)
