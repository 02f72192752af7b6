"""Lemmas for the boards n^K: each dimension in turn, until one has a tour that can be stacked."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from hamtour.constraints import constrained
from hamtour.constructive import cube
from hamtour.model.board import Board
from hamtour.model.outcome import Json
from hamtour.model.problem import Problem
from hamtour.scheduling.tiling import Tiler, exchanges, neighbours_on
from hamtour.solver.obstructions import instant
from hamtour.theorems.family import Family
from hamtour.theorems.lemmas import Found, Progress, changes_of_colour, is_divided, lemma, single
from hamtour.tuning import MOST_LAYER_ARCS, TILE_ATTEMPTS


def _in_no_dimension(family: Family, side: int) -> Json | None:
    piece = family.piece
    if is_divided(family, [side, side]):
        return lemma("divisibility", [1], [1])
    if side % 2 and not family.path and changes_of_colour(family, [side, side]) == {True}:
        return lemma("colours", [1], [1])
    if not piece.lengths and all(b > side // 2 for _, b in piece.leaps):
        return lemma("stuck", [1], [1], coordinate=side // 2)
    return None


def _between_layers(problem: Problem, gap: int) -> set[tuple[int, int]]:
    """The moves from a layer to one that lies `gap` further on."""
    n, shape = problem.n, problem.board("layers").shape
    mask = np.zeros((gap + 1, n), dtype=bool)
    mask[[0, gap]] = True
    edges = Problem(Board((gap + 1, *shape), mask), problem.piece).graph.edges
    edges = edges[(edges[:, 0] < n) & (edges[:, 1] >= n)]
    return set(zip(edges[:, 0].tolist(), (edges[:, 1] - n).tolist(), strict=True))


def _systems(problem: Problem, side: int, tour: list[int]) -> list[list[list[int]]] | None:
    """Two trees of ports on the layers, with no move in common."""
    beside = neighbours_on([tour], closed=True)
    ports: dict[int, list[tuple[int, int, int, int]]] = {}
    systems, barred = [], set[frozenset[int]]()
    for _ in range(2):
        used: defaultdict[int, set[frozenset[int]]] = defaultdict(set, {0: set()})
        system: list[list[int]] = []
        pairs = sorted(
            itertools.permutations(range(side), 2), key=lambda pair: abs(pair[0] - pair[1])
        )
        while len(used) < side:
            for old, new in (pair for pair in pairs if pair[0] in used and pair[1] not in used):
                gap = abs(old - new)
                if gap not in ports:
                    found = exchanges(beside, beside, _between_layers(problem, gap))
                    ports[gap] = list(itertools.islice(found, 1000))
                free = (p for p in ports[gap] if frozenset(p[:2]) not in barred | used[old])
                if port := next((p for p in free if frozenset(p[2:]) not in barred), None):
                    used[old].add(frozenset(port[:2]))
                    used[new].add(frozenset(port[2:]))
                    system.append([old, new, *port])
                    break
            else:
                return None
        barred = barred.union(*used.values())
        systems.append(system)
    return systems


def _stack(family: Family, k: int, side: int, tiler: Tiler) -> Json | None:
    problem = family.problem((k,), path=False)
    for attempt in range(TILE_ATTEMPTS):
        if (tours := tiler.tour((side,) * k, False, attempt)) is None:
            return None
        if systems := _systems(problem, side, tours[0]):
            return lemma("stack", [k], [1], tour=tours[0], ports=systems)
    return None


def _snake(family: Family, k: int, side: int, tiler: Tiler) -> Json | None:
    """A path whose ends can each move to an image of themselves in the next layer."""
    problem = family.problem((k,))
    if not family.path or tiler.tour((side,) * k, True, 0) is None:
        return None
    at = problem.board("layers").coordinates(np.arange(problem.n))
    orbits = np.sort(np.minimum(at, side - 1 - at), axis=1)
    ends = sorted({a for a, b in _between_layers(problem, 1) if (orbits[a] == orbits[b]).all()})
    if side % 2 and changes_of_colour(family, [side, side]) == {True}:
        ends = [cell for cell in ends if at[cell].sum() % 2 == 0]
    for start, end in itertools.islice(itertools.combinations(ends, 2), 3 * TILE_ATTEMPTS):
        outcome = tiler.decide(constrained(problem, start=start, end=end), prove=False)
        if outcome is not None and outcome.tour is not None:
            return lemma("snake", [k], [1], tour=outcome.tour.tolist())
    return None


def _proposals(
    family: Family, side: int, progress: Progress, tiler: Tiler
) -> Iterator[Json | None]:
    yield _in_no_dimension(family, side)
    for k in range(1, max(family.piece.squared_lengths) + 20):
        problem = family.problem((k,))
        if progress.has((k,)):
            continue
        if words := cube.basis_for(problem):
            yield lemma("basis", [k], [1], basis=[format(word, f"0{k}b") for word in words])
        elif outcome := instant.find(problem):
            yield single((k,), outcome)
        elif problem.n <= MOST_LAYER_ARCS and problem.arc_bound(MOST_LAYER_ARCS) <= MOST_LAYER_ARCS:
            stacked = _stack(family, k, side, tiler) or _snake(family, k, side, tiler)
            yield stacked or single((k,), tiler.decide(problem))
        else:
            return


def lemmas(family: Family, progress: Progress, seed: int, rounds: int) -> Found:
    """Call it in a worker."""
    tiler = Tiler(family.piece, family.path, seed, rounds)
    for found in progress.checked(family, _proposals(family, family.base or 0, progress, tiler)):
        yield found
        if not progress.open_residues(family.sides, 1):
            return
