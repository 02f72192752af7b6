"""Tours of a strip with a stretch that repeats.

The SAT solver is asked for a tour in which one stretch comes twice: each move of the second copy
shares its variable with a move of the first. Such a tour often has the same state before and after
a copy. On a flat board the stretch is in the middle. On any other the strip is folded in half, and
the stretch has a part near each end.
"""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Callable, Iterator, Sequence

import networkx as nx
import numpy as np
from pysat.card import CardEnc
from pysat.solvers import Cadical195

from hamtour.constraints import constrained
from hamtour.graphs import sparse
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Json
from hamtour.model.problem import Problem
from hamtour.scheduling.tiling import Tiler
from hamtour.theorems.family import Family, Side
from hamtour.theorems.lemmas import lemma, size_at
from hamtour.tuning import (
    MOST_PERIOD,
    MOST_STRETCH_DEGREE,
    MOST_TILE_CELLS,
    STRETCH_CONFLICTS,
    STRETCH_COVERS,
)

Moves = Callable[[tuple[int, ...]], tuple[tuple[int, int], ...]]  # on a board with these sides

BAND = 2  # jumps; the width of the rows that may cross a cut, on a folded strip
PROVEN_EFFORT = 5  # times as much, for a step that has served one residue


class _Strip:
    """A problem whose stretch of `period` columns comes twice, from the column `begin`."""

    def __init__(
        self, problem: Problem, axis: int, begin: int, period: int, is_folded: bool
    ) -> None:
        self.problem, self.begin, self.period = problem, begin, period
        board = problem.board("a strip")
        at = board.coordinates(np.arange(board.n))
        along, across = at[:, axis], at[:, axis - 1]
        is_far = (2 * along >= board.shape[axis]) & is_folded
        self.column = np.where(is_far, board.shape[axis] - 1 - along, along)
        stride = math.prod(board.shape[axis + 1 :])
        self.back = np.arange(board.n) - np.where(is_far, -1, 1) * period * stride
        self.off_centre = abs(2 * across + 1 - board.shape[axis - 1]) * is_folded
        self.graph = problem.circuit.graph
        self.edges = self.graph.edges
        self.number = {frozenset(edge): i for i, edge in enumerate(self.edges.tolist())}

    def variables(self) -> Array:
        """One for each move, which it shares with its copy and with its symmetric images."""
        moves, second = self.problem.graph.edges, self.begin + self.period
        columns = np.sort(self.column[moves], axis=1)
        copies = moves[(columns[:, 1] >= second) & (columns[:, 0] < second + self.period)]
        tied = [(copies, self.back[copies])]
        if self.problem.image is not None:
            tied.append((moves, self.problem.image[moves]))
        pairs = [
            [self.number[frozenset(move)] for move in pair]
            for ours, theirs in tied
            for pair in zip(ours.tolist(), theirs.tolist(), strict=True)
        ]
        return sparse.components(Graph.from_edges(len(self.edges), pairs)) + 1

    def _barred(self, band: int) -> list[int]:
        """On a wide strip states seldom repeat, unless only a band of rows may cross a cut."""
        moves = self.problem.graph.edges
        crosses = (self.column[moves] < self.begin).sum(axis=1) == 1
        barred = moves[crosses & (self.off_centre[moves].max(axis=1) > band)]
        return [self.number[frozenset(move)] for move in barred.tolist()]

    def _state(self, tour: list[int], cut: int, cells: Array) -> set[frozenset[object]]:
        """For each piece behind the cut, the moves by which it crosses; None for a path's end."""
        behind = self.column[tour] < cut
        moves = [frozenset(move) for move in itertools.pairwise(cells[[*tour, tour[0]]].tolist())]
        ends: list[object] = [moves[i] for i in np.flatnonzero(np.diff(behind))]
        if self.problem.path:
            ends = [None] * int(behind[0]) + ends + [None] * int(behind[-1])
        else:
            ends += [moves[-1]] * int(behind[0] != behind[-1])
            ends = [*ends[1:], ends[0]] if behind[0] else ends
        return set(map(frozenset, zip(ends[::2], ends[1::2], strict=True)))

    def repeat_from(self, tour: list[int]) -> int | None:
        for cut in (self.begin, self.begin + self.period):
            before = self._state(tour, cut, np.arange(self.problem.n))
            if before == self._state(tour, cut + self.period, self.back):
                return cut
        return None

    def search(self, band: int, effort: float, seed: int) -> Json | None:
        """Covers by cycles, with a cut for each short cycle, until one is a tour that repeats."""
        variables, edges, n = self.variables(), self.edges, self.problem.n
        at_cells = np.split(variables[self.graph.edge_numbers()], self.graph.indptr[1:-1])
        with Cadical195() as solver:
            solver.configure({"phase": 0, "seed": seed % 10**9})
            for moves in (each.tolist() for each in at_cells[:n]):
                solver.append_formula(itertools.combinations(moves, len(moves) - 1))
                solver.append_formula(itertools.combinations([-move for move in moves], 3))
            if self.problem.path:
                ends = CardEnc.equals(at_cells[n].tolist(), 2, top_id=int(variables.max()))
                solver.append_formula(ends.clauses)
            solver.append_formula(
                [-variable] for variable in variables[self._barred(band)].tolist()
            )
            for move in self.problem.circuit.required:
                solver.add_clause([int(variables[self.number[frozenset(move)]])])
            for _ in range(int(effort * STRETCH_COVERS)):
                left = int(effort * STRETCH_CONFLICTS) - solver.accum_stats()["conflicts"]
                solver.conf_budget(max(1, left))
                if left <= 0 or not solver.solve_limited():
                    return None
                made = np.array(solver.get_model())[variables - 1] > 0
                cycles = sparse.components(Graph.from_edges(self.graph.n, edges[made]))
                for cycle in np.argsort(np.bincount(cycles))[:-1]:
                    leaves = (cycles[edges] == cycle).sum(axis=1) == 1
                    solver.add_clause(np.unique(variables[leaves]).tolist())
                if not cycles.any():
                    order = nx.dfs_preorder_nodes(nx.Graph(edges[made].tolist()), self.graph.n - 1)
                    tour = [v for v in order if v < n]
                    if (cut := self.repeat_from(tour)) is not None:
                        return {"tour": tour, "repeat_from": cut}
                    column = self.column[edges[:, 0]] - self.begin
                    stretch = made & (column >= 0) & (column < self.period)
                    solver.add_clause((-np.unique(variables[stretch])).tolist())
        return None


def _steps(family: Family) -> list[int]:
    """The lengths of a stretch, in the order in which they are tried.

    On a flat strip the longest jump zigzags, and a stretch in step with it is likelier. On a
    surface many strips serve one region, so their steps need a small common multiple.
    """
    steps = range(2, 8 * family.reach + 1, 2)
    if family.is_flat:
        return sorted(steps, key=lambda step: 3 * step if step % (2 * family.reach) else step)
    return [step for step in steps if MOST_PERIOD % step == 0]


def stretches(
    family: Family,
    region: Sequence[Side],
    tiler: Tiler,
    wanted: Callable[[int], set[int]],
    margins: Sequence[int],
    required: Moves = lambda sides: (),
) -> Iterator[Json]:
    """Lemmas for a strip, shortest first. `wanted` gives the open lengths' residues for a step.

    A margin is what a board has besides the two copies, measured in jumps.
    """
    axis, reach = next(i for i, side in enumerate(region) if isinstance(side, str)), family.reach

    @functools.cache
    def toured(length: int) -> Problem | None:
        sides = size_at(region, [length])
        problem = constrained(family.problem(sides), require=required(sides))
        outcome = tiler.decide(problem, prove=False) if problem.n <= MOST_TILE_CELLS else None
        return None if outcome is None or outcome.tour is None else problem

    def search(length: int, step: int, effort: float) -> Json | None:
        problem = toured(length)
        if problem is None or np.diff(problem.graph.indptr).max() > MOST_STRETCH_DEGREE:
            return None
        if family.is_flat:
            strip = _Strip(problem, axis, length // 2 - step, step, is_folded=False)
        else:
            spare = length // 2 - step
            begin = min(spare - reach, max(2 * reach, spare // 2))
            strip = _Strip(problem, axis, begin, step // 2, is_folded=True)
        found = strip.search(BAND * reach, effort * math.sqrt(tiler.rounds), tiler.seed)
        steps = [step if isinstance(side, str) else 0 for side in region]
        rule = "stretch" if family.is_flat else "fold"
        return found and lemma(rule, size_at(region, [length]), steps, **found)

    samples = [margin * reach + 4 + more for margin in margins for more in range(4)]
    residues, period = wanted(4), 1
    if not any(toured(length) for length in samples if length % 4 in residues):
        return
    for step in _steps(family):
        least, effort = [margin * reach + 2 * step for margin in margins], 1
        for residue in sorted(wanted(step)) if math.lcm(period, step) <= MOST_PERIOD else ():
            lengths = [length + (residue - length) % step for length in least]
            for tried, length in enumerate(lengths):
                if found := search(length, step, effort):
                    least, effort, period = least[tried:], PROVEN_EFFORT, math.lcm(period, step)
                    yield found
                    break
            else:
                if effort == 1 and any(map(toured, lengths)):
                    break  # this step is unpromising
