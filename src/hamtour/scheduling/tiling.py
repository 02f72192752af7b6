"""Tiles with ports, from which every larger board is glued. docs/theorems.md has the argument."""

from __future__ import annotations

import itertools
import math
import operator
from collections.abc import Iterator, Sequence

import numpy as np

from hamtour import tuning
from hamtour.evidence.certify import certify
from hamtour.model.board import Board
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.piece import Piece
from hamtour.model.problem import Problem
from hamtour.model.tiling import Kind, Layout, Port, Tiling, joints_of, kinds_of, shape_of
from hamtour.runtime.compiled import kernel
from hamtour.scheduling.searches import decide_briefly
from hamtour.solver.obstructions import instant

NO_CELL = -1
Shape = tuple[int, ...]
Cover = list[list[int]]  # the cycles of a tile; for the corner tile, its one tour
Edge = frozenset[int]


def neighbours_on(walks: Cover, closed: bool) -> dict[int, list[int]]:
    beside: dict[int, list[int]] = {v: [] for walk in walks for v in walk}
    for walk in walks:
        for a, b in itertools.pairwise([*walk, walk[0]] if closed else walk):
            beside[a].append(b)
            beside[b].append(a)
    return beside


def exchanges(
    ours: dict[int, list[int]], theirs: dict[int, list[int]], across: set[tuple[int, int]]
) -> Iterator[Port]:
    """Each move ab of ours and cd of theirs for which ac and bd are among the moves `across`."""
    for a, c in sorted(across):
        for b, d in itertools.product(ours[a], theirs[c]):
            if a < b and (b, d) in across:
                yield a, b, c, d


class Tiler:
    """Finds tours of small boxes for one piece, with bounded effort, and remembers them."""

    def __init__(self, piece: Piece, path: bool, seed: int, rounds: int) -> None:
        self.piece, self.path, self.seed, self.rounds = piece, path, seed, rounds
        self._tours: dict[tuple[Shape, bool, int], list[int] | None] = {}
        self._covers: dict[tuple[Shape, int], Cover | None] = {}

    def decide(self, problem: Problem, attempt: int = 0, prove: bool = True) -> Outcome | None:
        """None if the effort is not enough. Without `prove`, a "none" may lack evidence."""
        settings = Settings(seed=self.seed + attempt)
        return instant.find(problem) or decide_briefly(problem, settings, self.rounds, prove)

    def find(self, problem: Problem, attempt: int = 0) -> list[int] | None:
        """A tour. None if there is none, or if the effort is not enough."""
        outcome = self.decide(problem, attempt, prove=False)
        return None if outcome is None or outcome.tour is None else outcome.tour.tolist()

    def tour(self, shape: Shape, path: bool, attempt: int) -> Cover | None:
        """Another attempt gives another tour, if the first gave one."""
        if attempt and self.tour(shape, path, 0) is None:
            return None
        if (shape, path, attempt) not in self._tours:
            problem = Problem(Board(shape), self.piece, path)
            self._tours[shape, path, attempt] = self.find(problem, attempt)
        tour = self._tours[shape, path, attempt]
        return None if tour is None else [tour.copy()]

    def cover(self, shape: Shape, attempt: int) -> Cover | None:
        """A closed tour; or, where there is none, a cover by a few cycles."""
        from hamtour.solver.sat.search import cover_by_cycles

        if (shape, attempt) not in self._covers:
            cover = self.tour(shape, False, attempt)
            if cover is None:
                cover = cover_by_cycles(Problem(Board(shape), self.piece), self.seed + attempt)
            has_few_cycles = cover is not None and len(cover) <= tuning.MOST_TILE_CYCLES
            self._covers[shape, attempt] = cover if has_few_cycles else None
        return self._covers[shape, attempt]

    def _across(self, parent: Shape, child: Shape, axis: int) -> set[tuple[int, int]]:
        """The moves from a tile to the next one along an axis."""
        both = Board((*parent[:axis], parent[axis] + child[axis], *parent[axis + 1 :]))
        graph = Problem(both, self.piece).graph
        tails, heads = both.coordinates(graph.tails), both.coordinates(graph.heads)
        heads[:, axis] -= parent[axis]
        crosses = (tails[:, axis] < parent[axis]) & (heads[:, axis] >= 0)
        here = np.ravel_multi_index(tuple(tails[crosses].T), parent)
        there = np.ravel_multi_index(tuple(heads[crosses].T), child)
        return set(zip(here.tolist(), there.tolist(), strict=True))

    def _ports(
        self, sides: Shape, steps: Shape, covers: dict[Kind, Cover]
    ) -> list[list[Port]] | None:
        """For each joint, the first port of each cycle that shares no move with an earlier one."""
        beside = {k: neighbours_on(c, any(k) or not self.path) for k, c in covers.items()}
        to_children: dict[Kind, set[Edge]] = {kind: set() for kind in covers}
        to_parents: dict[Kind, set[Edge]] = {kind: set() for kind in covers}
        shapes, found = {kind: shape_of(sides, steps, kind) for kind in covers}, []
        for parent, axis, child in joints_of(steps):
            across = self._across(shapes[parent], shapes[child], axis)
            cycle_of = {v: i for i, cycle in enumerate(covers[child]) for v in cycle}
            ports: dict[int, Port] = {}
            for a, b, c, d in exchanges(beside[parent], beside[child], across):
                ours, theirs = frozenset((a, b)), frozenset((c, d))
                used = to_children[parent] | to_parents[parent]
                is_taken = ours in used or theirs in to_children[child]
                if cycle_of[c] not in ports and not is_taken and (parent, ours) != (child, theirs):
                    ports[cycle_of[c]] = a, b, c, d
                    to_children[parent].add(ours)
                    to_parents[child].add(theirs)
            if len(ports) < len(covers[child]):
                return None
            found.append([ports[i] for i in range(len(ports))])
        return found

    def tiling(self, sides: Shape, steps: Shape) -> Tiling | None:
        """Tiles for the boards whose sides are `sides` plus any multiples of `steps`."""
        if math.prod(map(max, sides, steps)) > tuning.MOST_TILE_CELLS:
            return None
        for attempt in range(tuning.TILE_ATTEMPTS):
            covers = {}
            for kind in kinds_of(steps):
                shape = shape_of(sides, steps, kind)
                if any(kind):
                    cover = self.cover(shape, attempt)
                else:
                    cover = self.tour(shape, self.path, attempt)
                if cover is None:
                    return None
                covers[kind] = cover
            if ports := self._ports(sides, steps, covers):
                return Tiling(sides, steps, self.path, list(covers.values()), ports)
        return None

    def steps(self, sides: Sequence[int | None]) -> Iterator[Shape]:
        """Steps for the axes whose side is None. First those whose tile is one tour."""
        lengths = range(2, (8 if sides.count(None) > 1 else 14) * self.piece.reach + 1, 2)
        for is_toured in (True, False):
            for length in lengths:
                shape = tuple(side or length for side in sides)
                if math.prod(shape) > tuning.MOST_TILE_CELLS:
                    break
                has_tour = self.tour(shape, False, 0) is not None
                if has_tour == is_toured and (has_tour or self.cover(shape, 0)):
                    yield tuple(length if side is None else 0 for side in sides)


def find_tiling(problem: Problem, settings: Settings) -> Tiling | None:
    """Tiles for one large box. Short sides are left whole, unless all are short."""
    shape = problem.board("tiling").shape
    tiler = Tiler(problem.piece, problem.path, settings.seed, rounds=2)
    least = 3 * tiler.piece.reach + 1
    long = 6 * least if max(shape) >= 6 * least else 2 * least
    free = [side if side < long else None for side in shape]
    if None not in free:
        return None
    for steps in itertools.islice(tiler.steps(free), 3):
        for more in range(4):
            sides = tuple(
                least + (side - least) % step + more * step if step else side
                for side, step in zip(shape, steps, strict=True)
            )
            if all(map(operator.le, sides, shape)) and (tiling := tiler.tiling(sides, steps)):
                return tiling
    return None


@kernel
def _follow(sums: Array, before: int, first: int) -> Array:
    """Walk a tour, given the sum of each cell's two neighbours on it."""
    tour = np.empty_like(sums)
    here = first
    for step in range(len(sums)):
        tour[step] = here
        before, here = here, sums[here] - before
    return tour


def glue(tiling: Tiling, shape: tuple[int, ...]) -> Array:
    """The tour in visiting order, for a box of under 2^30 cells. About 16 bytes a cell."""
    layout, sums = Layout(tiling, shape), np.empty(math.prod(shape), np.int32)
    before = first = NO_CELL
    for kind, cells in layout.walks():
        sums[cells] = np.roll(cells, 1, axis=1) + np.roll(cells, -1, axis=1)
        if not any(kind):
            before, first = int(cells[0, -1]), int(cells[0, 0])
    if tiling.path:
        sums[first] += NO_CELL - before
        sums[before] += NO_CELL - first
        before = NO_CELL
    for a, b, c, d in (ports.T for ports in layout.ports()):
        for cell, lost, gained in ((a, b, c), (b, a, d), (c, d, a), (d, c, b)):
            sums[cell] += gained - lost
            if ((cell == first) & (lost == before)).any():
                before = int(gained[cell == first][0])
    return _follow(sums, before, first)


def tiled(problem: Problem, settings: Settings) -> Outcome | None:
    """A certified tour of a large box, or None if no tiles are found. Call it in a worker."""
    if (tiling := find_tiling(problem, settings)) is None:
        return None
    tour = glue(tiling, problem.board("tiling").shape)
    return certify(problem, Outcome("found", "construct", tour=tour))
