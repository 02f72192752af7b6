"""Parts: a few moves, with the pairs among them that cost. A part is bounded by its convex hull."""

from __future__ import annotations

import functools
import itertools
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from hamtour import tuning
from hamtour.model.graph import Array, Graph
from hamtour.optimising.linear.highs import add_rows, new_model

OUTSIDE = 20.0  # the price of each unit by which a point lies outside the hull
INWARD = 0.01  # a point is moved so far toward the middle, so that its bound is a facet
DENOMINATORS = (1, 2, 3, 4, 6, 12, 60)

Shape = tuple[tuple[tuple[int, int], ...], tuple[int, ...], tuple[tuple[int, int], ...]]


@functools.lru_cache(4096)
def _ways(shape: Shape) -> tuple[Array, Array]:
    """The sets of moves that a tour may make, a row each, and how many pairs each has."""
    moves, needs, pairs = shape
    ends = np.eye(len(needs), dtype=np.int64)[np.array(moves)].sum(axis=1)
    ways = np.zeros((1, len(moves)), dtype=np.int64)
    for move in np.eye(len(moves), dtype=np.int64):
        more = ways + move
        ways = np.concatenate([ways, more[(more @ ends <= 2).all(axis=1)]])
    ways = ways[(ways @ ends >= needs).all(axis=1)]
    first, second = np.array(pairs, dtype=np.int64).reshape(-1, 2).T
    return ways.astype(float), (ways[:, first] * ways[:, second]).sum(axis=1).astype(float)


@functools.lru_cache(4096)
def _hull(shape: Shape, sign: int) -> Any:
    """The least score of a mixture of ways, given the mixture's share of each move."""
    ways, counts = _ways(shape)
    k, unit = ways.shape[1], np.eye(ways.shape[1] + 1)[:, :-1]
    cost = np.concatenate([np.zeros(k), np.full(2 * k, OUTSIDE), sign * counts])
    model = new_model(cost, np.zeros(len(cost)), np.full(len(cost), np.inf))
    matrix = np.hstack([-unit, unit, -unit, np.vstack([ways.T, np.ones(len(ways))])])
    sides = np.append(np.zeros(k), 1)
    add_rows(model, [(np.flatnonzero(row), row[row != 0]) for row in matrix], sides, sides)
    return model


@dataclass(frozen=True, eq=False)
class Part:
    """`shape` has the moves' ends, numbered afresh; how many of them each end needs; the pairs."""

    moves: Array
    shape: Shape

    @property
    def pairs(self) -> tuple[tuple[int, int], ...]:
        return self.shape[2]

    @functools.cached_property
    def ways(self) -> Array:
        return _ways(self.shape)[0]

    @functools.cached_property
    def counts(self) -> Array:
        return _ways(self.shape)[1]

    def facet(self, point: Array, sign: int) -> tuple[int, ...]:
        """The coefficients, of the count and then of the moves, that bound the score best there."""
        model, k = _hull(self.shape, sign), len(self.moves)
        point = (1 - INWARD) * point + INWARD * self.ways.mean(axis=0)
        model.changeColsBounds(k, np.arange(k, dtype=np.int32), point, point)
        model.run()
        slopes = np.array(model.getSolution().row_dual[:k])
        is_whole = (d for d in DENOMINATORS if abs(d * slopes - np.rint(d * slopes)).max() < 1e-6)
        denominator = next(is_whole, DENOMINATORS[-1])
        return -sign * denominator, *np.rint(denominator * slopes).astype(int).tolist()


def _merged(groups: list[set[int]]) -> list[set[int]]:
    """Sets that share several moves are joined, the closest first, while they stay small."""
    having = defaultdict(list)
    for g, group in enumerate(groups):
        for move in group:
            having[move].append(g)
    shared = Counter(pair for each in having.values() for pair in itertools.combinations(each, 2))
    joined = DisjointSet(range(len(groups)))
    for (g, h), count in shared.most_common():
        union = groups[joined[g]] | groups[joined[h]]
        if count > 1 and len(union) <= tuning.PART_MOVES:
            joined.merge(g, h)
            groups[joined[g]] = union
    return [group for g, group in enumerate(groups) if joined[g] == g]


def _grouped(pairs: Array, ends: list[list[int]]) -> list[list[int]]:
    """The moves at each place, in several sets if they are too many and have no end in common."""
    places: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for first, second, place in pairs.tolist():
        places[place].append((first, second))
    groups: list[set[int]] = []
    for _, here in sorted(places.items()):
        moves = {move for pair in here for move in pair}
        is_star = bool(set.intersection(*({*ends[move]} for move in moves)))
        if is_star or len(moves) <= tuning.PART_MOVES:
            groups.append(moves)
            continue
        sets: list[set[int]] = []
        for pair in here:
            roomy = (each for each in sets if len(each.union(pair)) <= tuning.PART_MOVES)
            if (best := max(roomy, key=lambda each: len(each & {*pair}), default=None)) is None:
                sets.append(best := set())
            best.update(pair)
        groups += sets
    return [sorted(group) for group in _merged(groups)]


def parts_of(pairs: Array, moves: Array, graph: Graph, may_skip: bool) -> list[Part]:
    """Each pair belongs to the first part that has both its moves, as it does for the checker."""
    if not len(pairs):
        return []
    ends, degrees = moves.tolist(), graph.degrees.tolist()
    groups = _grouped(pairs, ends)
    having: dict[int, dict[int, int]] = defaultdict(dict)
    for p, group in enumerate(groups):
        for place, move in enumerate(group):
            having[move][p] = place
    owned: list[list[tuple[int, int]]] = [[] for _ in groups]
    for first, second, _ in pairs.tolist():
        p = min(having[first].keys() & having[second].keys())
        owned[p].append((having[first][p], having[second][p]))
    parts = []
    for group, own in zip(groups, owned, strict=True):
        vertices, renamed, counts = np.unique(moves[group], return_inverse=True, return_counts=True)
        elsewhere = (degrees[v] - count for v, count in zip(vertices, counts.tolist(), strict=True))
        needs = tuple(0 if may_skip else max(0, 2 - others) for others in elsewhere)
        shape = tuple((a, b) for a, b in renamed.reshape(-1, 2).tolist()), needs, tuple(sorted(own))
        parts.append(Part(np.array(group), shape))
    return parts
