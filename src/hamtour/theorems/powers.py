"""Lemmas for the boards n^K: each dimension in turn, until one has a tour that can be stacked.

If the side is free too, the long sides come first, with tours that are glued from tiles.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from hamtour.constraints import constrained
from hamtour.constructive import cube
from hamtour.model import limits
from hamtour.model.outcome import Json
from hamtour.model.tiling import Tiling
from hamtour.scheduling.tiling import Tiler
from hamtour.solver.obstructions import instant
from hamtour.theorems.family import Family
from hamtour.theorems.layers import ClimbingTiler, Layers, between_layers
from hamtour.theorems.lemmas import Found, Progress, changes_of_colour, is_divided, lemma, single
from hamtour.tuning import MOST_LAYER_ARCS, STEPS_TRIED, TILE_ATTEMPTS


def _by_arithmetic(family: Family, side: int, step: int) -> Json | None:
    """For every dimension, and the sides from `side` by this step."""
    piece, room = family.piece, [math.inf if step else side] * 2
    if (side, step) == (1, 0):
        return lemma("point", [1, 1], [0, 1])
    if is_divided(family, room):
        return lemma("divisibility", [max(side, 2), 1], [step, 1])
    if side % 2 and not family.path and changes_of_colour(family, room) == {True}:
        return lemma("colours", [side, 1], [2 * step, 1])
    if family.path and 1 in piece.squared_lengths:
        return lemma("chain", [side, 1], [step, 1])
    if not step and not piece.lengths and all(b > side // 2 for _, b in piece.leaps):
        return lemma("stuck", [side, 1], [0, 1], coordinate=side // 2)
    return None


def _stack(family: Family, k: int, side: int, tiler: Tiler) -> Json | None:
    problem = family.problem((side, k), path=False)
    for attempt in range(TILE_ATTEMPTS):
        if (tours := tiler.tour((side,) * k, False, attempt)) is None:
            return None
        if found := Layers(problem, tours[0]).systems():
            return lemma("stack", [side, k], [0, 1], tour=tours[0], ports=found)
    return None


def _snake(family: Family, k: int, side: int, tiler: Tiler) -> Json | None:
    """A path whose ends can each move to an image of themselves in the next layer."""
    problem = family.problem((side, k))
    if not family.path or tiler.tour((side,) * k, True, 0) is None:
        return None
    at = problem.board("layers").coordinates(np.arange(problem.n))
    orbits = np.sort(np.minimum(at, side - 1 - at), axis=1)
    ends = sorted({a for a, b in between_layers(problem, 1) if (orbits[a] == orbits[b]).all()})
    if side % 2 and changes_of_colour(family, [side, side]) == {True}:
        ends = [cell for cell in ends if at[cell].sum() % 2 == 0]
    for start, end in itertools.islice(itertools.combinations(ends, 2), 3 * TILE_ATTEMPTS):
        tour = tiler.find(constrained(problem, start=start, end=end))
        if tour is not None:
            return lemma("snake", [side, k], [0, 1], tour=tour)
    return None


def _with_side(
    family: Family, side: int, progress: Progress, tiler: Tiler
) -> Iterator[Json | None]:
    if progress.open_residues((side, family.sides[1]), 1):
        yield _by_arithmetic(family, side, 0)
    for k in range(1, max(family.piece.squared_lengths) + 20):
        if progress.has((side, k)):
            continue
        problem = family.problem((side, k))
        if words := cube.basis_for(problem):
            basis = [format(word, f"0{k}b") for word in words]
            yield lemma("basis", [side, k], [0, 1], basis=basis)
        elif outcome := instant.find(problem):
            yield single((side, k), outcome)
        elif problem.n <= MOST_LAYER_ARCS and problem.arc_bound(MOST_LAYER_ARCS) <= MOST_LAYER_ARCS:
            stacked = _stack(family, k, side, tiler) or _snake(family, k, side, tiler)
            yield stacked or single((side, k), tiler.decide(problem))
        else:
            return


def _layered(family: Family, tiling: Tiling | None) -> Json | None:
    if tiling is None:
        return None
    side, step, k = tiling.sides[0], tiling.steps[0], len(tiling.sides)
    if tiling.path:
        return lemma("chain", [side, k], [step, 1], **tiling.stated())
    taken = {frozenset(port[:2]) for joint in tiling.ports[:k] for port in joint}
    layers = Layers(family.problem((side, k), path=False), tiling.tiles[0][0])
    for gap in range(1, family.piece.reach + 1):
        if systems := layers.systems(taken, gap):
            return lemma("tower", [side, k], [step, 1], **tiling.stated(), gap=gap, systems=systems)
    return None


def _from_tiles(family: Family, k: int, progress: Progress, tiler: Tiler) -> Iterator[Json | None]:
    """For each residue of the side, the least corner tile whose tours go on from dimension k."""
    tilers = [Tiler(tiler.piece, False, tiler.seed, tiler.rounds)]
    tilers += [ClimbingTiler(tiler.piece, True, tiler.seed, tiler.rounds)] if family.path else []
    least = 2 * family.piece.reach + 1
    for steps in itertools.islice(tilers[0].steps([None] * k), STEPS_TRIED):
        step = steps[0]
        for residue in sorted({side for side, _ in progress.open_residues(family.sides, step)}):
            sides = range(least + (residue - least) % step, 3 * least + 2 * step, step)
            tilings = (each.tiling((side,) * k, steps) for each in tilers for side in sides)
            yield next(filter(None, (_layered(family, tiling) for tiling in tilings)), None)
        if not progress.open_residues(family.sides, 1):
            return


def _of_cubes(family: Family, k: int, progress: Progress, tiler: Tiler) -> Iterator[Json]:
    """For the long sides in one dimension, by the search for boxes."""
    from hamtour.theorems import boxes  # which is slow to import

    cubes = replace(family, sides=family.sides[:1] * k, is_power=False)
    known = Progress((sizes[0],) * k for sizes in progress.within((family.sides[0], k)))
    for found, _ in boxes.Search(cubes, known, tiler).far(cubes.sides):
        yield found | {"sides": [found["sides"][0], k], "steps": [found["steps"][0], 0]}


def _with_any_side(family: Family, progress: Progress, tiler: Tiler) -> Iterator[Json | None]:
    yield _by_arithmetic(family, 1, 1)
    for k in range(1, limits.THEOREM_AXES + 1):
        if progress.open_residues(family.sides, 1):
            yield from _from_tiles(family, k, progress, tiler)
        yield from _of_cubes(family, k, progress, tiler)
    shortest = max((first for (first, step), _ in progress.settled if step), default=1)
    for side in range(1, max(shortest, 2 * family.piece.reach + 1)):
        yield from _with_side(family, side, progress, tiler)


def lemmas(family: Family, progress: Progress, seed: int, rounds: int) -> Found:
    """Call it in a worker. A certificate leaves a fixed side out of its lemmas."""
    tiler, side = Tiler(family.piece, family.path, seed, rounds), family.sides[0]
    if isinstance(side, str):
        return progress.checked(family, _with_any_side(family, progress, tiler))
    found = filter(None, _with_side(family, side, progress, tiler))
    short = (each | {"sides": each["sides"][1:], "steps": each["steps"][1:]} for each in found)
    return progress.checked(family, short)
