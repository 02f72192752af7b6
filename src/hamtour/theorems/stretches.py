"""Tours of a strip with a stretch that repeats.

The SAT solver is asked for a cover by cycles in which one stretch comes twice: each move of the
second copy shares its variable with a move of the first. If its strands do not tangle, copies
of the stretch are laid in a strip, and `auto` completes the tour. On a flat board the stretch is in
the middle. On any other the strip is folded in half, and the stretch has a part near each end.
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
from hamtour.model.graph import Array, Graph, Move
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

Place = frozenset[tuple[tuple[int, ...], int]]  # a move's two rows, with their columns from a cut

MOST_WINDINGS = 2
WIDE = 4.5  # jumps across a folded strip, from which its strands would be too many
COPIES = (2, 3, 5, 8)  # strands that wander far need many before the state settles
COMPLETIONS = 4  # stretches that are tried, in one search with the least effort
PROVEN_EFFORT = 5  # times as much, for a step that has served one residue


class _Strip:
    """A problem in which some copies of a stretch of `period` columns follow the column `begin`."""

    def __init__(
        self, problem: Problem, axis: int, is_folded: bool, begin: int, period: int, copies: int
    ) -> None:
        self.problem, self.period, self.graph = problem, period, problem.circuit.graph
        self.cuts = range(begin, begin + copies * period + 1, period)
        board = problem.board("a strip")
        at = board.coordinates(np.arange(board.n))
        along, across = at[:, axis], np.delete(at, axis, axis=1)
        is_far = (2 * along >= board.shape[axis]) & is_folded
        self.column = np.where(is_far, board.shape[axis] - 1 - along, along).tolist()
        self.row = [*map(tuple, np.column_stack([is_far, across]).tolist())]
        width = board.shape[axis - 1]
        self.off_centre = abs(at[:, axis - 1] - (width - 1) / 2)
        reach = math.isqrt(max(problem.piece.squared_lengths))
        self.band = reach if is_folded and width > WIDE * reach else width
        self.edges = [*map(tuple, self.graph.edges.tolist())]
        # Each move that touches a copy, and where it is in the stretch.
        self.places: dict[Move, Place] = {}
        for a, b in problem.graph.edges.tolist():
            low, high = sorted((self.column[a], self.column[b]))
            if begin <= high and low < self.cuts[-1]:
                self.places[a, b] = self._from_cut(a, b, high - (high - begin) % period)

    def _from_cut(self, a: int, b: int, cut: int) -> Place:
        return frozenset((self.row[v], self.column[v] - cut) for v in (a, b))

    def _state(self, tour: list[int], cut: int) -> set[frozenset[object]]:
        """For each piece behind the cut, the moves by which it crosses; None for a path's end."""
        is_behind = {v: self.column[v] < cut for v in tour}
        steps = itertools.pairwise(tour if self.problem.path else [*tour, tour[0]])
        ends: list[object] = [
            self._from_cut(a, b, cut) for a, b in steps if is_behind[a] != is_behind[b]
        ]
        if self.problem.path:
            ends = [None] * is_behind[tour[0]] + ends + [None] * is_behind[tour[-1]]
        elif is_behind[tour[0]]:
            ends = [*ends[1:], ends[0]]
        return set(map(frozenset, zip(ends[::2], ends[1::2], strict=True)))

    def completed(self, stretch: set[Place], tiler: Tiler) -> Json | None:
        """A tour with these copies. Its `repeat_from` is None if no two cuts have one state."""
        moves = [move for move, place in self.places.items() if place in stretch]
        problem = constrained(self.problem, require=[*self.problem.value_of("require", ()), *moves])
        tour = tiler.find(problem)
        if tour is None:
            return None
        states = itertools.pairwise(self._state(tour, cut) for cut in self.cuts)
        alike = (cut for cut, (a, b) in zip(self.cuts, states, strict=False) if a == b)
        return {"tour": tour, "repeat_from": next(alike, None)}

    def _variables(self) -> Array:
        """One for each move, which it shares with its copies and with its symmetric images."""
        number = {frozenset(move): i for i, move in enumerate(self.edges)}
        first = {place: move for move, place in self.places.items()}
        tied = [(move, first[place]) for move, place in self.places.items()]
        if (image := self.problem.image) is not None:
            tied += [((a, b), (image[a], image[b])) for a, b in self.edges]
        pairs = [(number[frozenset(one)], number[frozenset(other)]) for one, other in tied]
        return sparse.components(Graph.from_edges(len(self.edges), pairs)) + 1

    def _is_barred(self, a: int, b: int) -> bool:
        """A path has no end in a copy. On a wide strip only the middle rows may cross a cut."""
        if b == self.problem.n:
            return self.cuts[0] <= self.column[a] < self.cuts[-1]
        crosses = (self.column[a] < self.cuts[0]) != (self.column[b] < self.cuts[0])
        return crosses and max(self.off_centre[a], self.off_centre[b]) > self.band

    def _tangles(self, stretch: set[Place]) -> Iterator[list[Place]]:
        """With its ends joined, the stretch is a set of cycles. These are the unpromising ones.

        A cycle that does not wind round would be a short cycle of the strip. One that winds several
        times permutes so many strands, and then the state seldom repeats.
        """
        ring = nx.MultiGraph()
        for place in stretch:
            (row, x), (other_row, y) = place
            tail = row, x % self.period
            ring.add_edge(tail, (other_row, y % self.period), place, tail=tail, onward=y - x)
        for cells in nx.connected_components(ring):
            cycle, columns = list(nx.eulerian_circuit(ring.subgraph(cells), keys=True)), 0
            for step in cycle:
                move = ring.edges[step]
                columns += move["onward"] if move["tail"] == step[0] else -move["onward"]
            if not 1 <= abs(columns) // self.period <= MOST_WINDINGS:
                yield [place for _, _, place in cycle]

    def stretches(self, effort: float, seed: int) -> Iterator[set[Place]]:
        """Each cover's short cycles and tangles are ruled out for the next."""
        variables, edges, n = self._variables(), self.graph.edges, self.problem.n
        variable = dict(zip(self.edges, variables.tolist(), strict=True))
        of_place = {place: variable[move] for move, place in self.places.items()}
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
                [-variable[move]] for move in self.edges if self._is_barred(*move)
            )
            for move in self.problem.circuit.required:
                solver.add_clause([variable[min(move), max(move)]])
            for _ in range(int(effort * STRETCH_COVERS)):
                left = int(effort * STRETCH_CONFLICTS) - solver.accum_stats()["conflicts"]
                solver.conf_budget(max(1, left))
                if left <= 0 or not solver.solve_limited():
                    return
                is_true = np.array(solver.get_model()) > 0
                cycles = sparse.components(
                    Graph.from_edges(self.graph.n, edges[is_true[variables - 1]])
                )
                for cycle in np.argsort(np.bincount(cycles))[:-1]:
                    leaves = (cycles[edges] == cycle).sum(axis=1) == 1
                    solver.add_clause(np.unique(variables[leaves]).tolist())
                stretch = {place for place, each in of_place.items() if is_true[each - 1]}
                if not (tangles := list(self._tangles(stretch))):
                    yield stretch
                for places in tangles or [list(stretch)]:
                    solver.add_clause(sorted({-of_place[place] for place in places}))


def _steps(family: Family) -> list[int]:
    """The lengths of a stretch, in the order in which they are tried.

    On a flat strip the longest jump zigzags, and a stretch in step with it is likelier. On a
    surface many strips serve one region, so their steps need a small common multiple.
    """
    steps = range(2, 8 * family.piece.reach + 1, 2)
    if family.is_flat:
        return sorted(steps, key=lambda step: 3 * step if step % (2 * family.piece.reach) else step)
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
    axis = next(i for i, side in enumerate(region) if isinstance(side, str))
    reach = family.piece.reach

    @functools.cache
    def toured(length: int) -> Problem | None:
        sides = size_at(region, [length])
        problem = constrained(family.problem(sides), require=required(sides))
        return None if problem.n > MOST_TILE_CELLS or tiler.find(problem) is None else problem

    def strip(length: int, step: int, copies: int) -> _Strip:
        """`length` is that of the board with two copies."""
        sides = size_at(region, [length + (copies - 2) * step])
        problem = constrained(family.problem(sides), require=required(sides))
        spare = length // 2 - step
        if family.is_flat:
            return _Strip(problem, axis, False, spare, step, copies)
        begin = min(spare - reach, max(2 * reach, spare // 2))
        return _Strip(problem, axis, True, begin, step // 2, copies)

    def search(length: int, step: int, effort: float) -> Json | None:
        problem, effort = toured(length), effort * math.sqrt(tiler.rounds)
        if problem is None or problem.graph.degrees.max() > MOST_STRETCH_DEGREE:
            return None
        candidates = strip(length, step, 2).stretches(effort, tiler.seed)
        for stretch in itertools.islice(candidates, int(effort * COMPLETIONS)):
            for copies in COPIES:
                longer = strip(length, step, copies)
                if (found := longer.completed(stretch, tiler)) is None:
                    break
                if found["repeat_from"] is not None:
                    steps = [step if isinstance(side, str) else 0 for side in region]
                    sides = longer.problem.board("a strip").shape
                    return lemma("stretch" if family.is_flat else "fold", sides, steps, **found)
        return None

    samples = [margin * reach + 4 + more for margin in margins for more in range(4)]
    residues, period = wanted(4), 1
    if not any(toured(length) for length in samples if length % 4 in residues):
        return
    for step in _steps(family):
        if math.lcm(period, step) > MOST_PERIOD:
            continue
        least, effort = [margin * reach + 2 * step for margin in margins], 1
        for residue in sorted(wanted(step)):
            lengths = [length + (residue - length) % step for length in least]
            for tried, length in enumerate(lengths):
                if found := search(length, step, effort):
                    least, effort, period = least[tried:], PROVEN_EFFORT, math.lcm(period, step)
                    yield found
                    break
            else:
                if effort == 1 and any(map(toured, lengths)):
                    break  # this step is unpromising
