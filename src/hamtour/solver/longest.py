"""The longest tour: as many cells as possible, with evidence that one more cannot be."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

import numpy as np

from hamtour.encodings.arcs import ArcFormula
from hamtour.evidence.certify import certify
from hamtour.evidence.tours import require_partial_tour
from hamtour.graphs import sparse
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Json, Outcome, Settings, Status
from hamtour.model.problem import Circuit, Problem
from hamtour.solver.obstructions.separators import candidates
from hamtour.solver.obstructions.witness import witness
from hamtour.solver.sat import Search
from hamtour.tuning import BOUND_CANDIDATES, PROBE_CONFLICTS, PROOF_CONFLICTS


def reach(problem: Problem, cells: set[int]) -> int:
    """A bound on a tour's length: it passes between the pieces left by `cells` through them."""
    removed = np.isin(np.arange(problem.n), list(cells))
    components, pieces = sparse.components(problem.graph), sparse.pieces(problem.graph, removed)
    _, members, sizes = np.unique(pieces[~removed], return_index=True, return_counts=True)
    homes, best = components[~removed][members], int(sizes.max(initial=0))
    for home, count in zip(*np.unique(components[removed], return_counts=True), strict=True):
        met = np.sort(sizes[homes == home])[::-1][: count + 1 if problem.path else count]
        best = max(best, int(count + met.sum()))
    return best


def _tightest(problem: Problem) -> tuple[int, set[int]]:
    """The least bound on a tour's length that removing some set of cells gives, and that set."""
    sets = itertools.islice(candidates(Circuit(problem.graph), False), BOUND_CANDIDATES)
    bounds = [(reach(problem, cells), cells) for cells in [set[int](), *sets]]
    return min(bounds, key=lambda bound: bound[0])


def _probes(problem: Problem, top: int, needed: set[int], seed: int) -> Array | None:
    """A long tour, found cheaply by asking for ever fewer cells. It may not be the longest."""
    for drop in itertools.takewhile(lambda drop: drop < top, (2**i - 1 for i in itertools.count())):
        run = Search(ArcFormula(problem.circuit, top - drop), seed)
        visit = [-skip for v in needed for skip in run.formula.skip(v)] if drop == 0 else []
        try:
            if cycle := run.cycle(PROBE_CONFLICTS + problem.n, visit):
                return problem.tour_from(cycle)
        except Stopped:
            continue
    return None


def _so_far(problem: Problem, tour: Array, engine: str) -> Outcome:
    require_partial_tour(problem, tour)
    reason = f"The longest tour found visits {len(tour):,} of the {problem.n:,} {problem.nouns}"
    return Outcome("unknown", engine, reason, tour)


def _on_cpsats_word(problem: Problem, settings: Settings) -> Outcome:
    from hamtour.solver import cpsat

    tour = cpsat.longest(problem, settings)
    if tour is None:
        reason = "CP-SAT reports no tour of any length; it gives no proof."
        return Outcome("none", "cpsat", reason, claim="longest")
    reason = f"{_so_far(problem, tour, 'cpsat').reason}; that none is longer is CP-SAT's word only."
    return Outcome("found", "cpsat", reason, tour, {"evidence": "solver"}, claim="longest")


def _ever_longer(
    problem: Problem,
    settings: Settings,
    refutation: Json | None,
    top: int,
    needed: set[int],
    conflicts: int | None,
) -> Iterator[Outcome]:
    """Ever longer tours as "unknown", then the certified answer.

    `refutation` shows that no tour is longer than `top`, and one so long must visit `needed`.
    """
    best = _probes(problem, top, needed, settings.seed)
    while (length := 0 if best is None else len(best)) < top:
        if best is not None:
            yield _so_far(problem, best, "sat")
        run = Search(ArcFormula(problem.circuit, length + 1), settings.seed)
        try:
            cycle = run.cycle(conflicts)
        except Stopped:
            yield _on_cpsats_word(problem, settings)
            return
        if cycle is None:
            refutation = run.refutation()
            break
        best = problem.tour_from(cycle)
    evidence = "tour" if best is not None else (refutation or {}).get("evidence")
    claim = {"evidence": evidence, "longest": True, "refutation": refutation}
    status: Status = "none" if best is None else "found"
    yield certify(problem, Outcome(status, "sat", "", best, claim, claim="longest"))


def by_sat(problem: Problem, settings: Settings, refutation: Json | None) -> Iterator[Outcome]:
    top = problem.n if refutation is None else problem.n - 1
    yield from _ever_longer(problem, settings, refutation, top, set(), None)


def by_cpsat(problem: Problem, settings: Settings, refutation: Json | None) -> Iterator[Outcome]:
    yield _on_cpsats_word(problem, settings)


def by_any_means(
    problem: Problem, settings: Settings, refutation: Json | None
) -> Iterator[Outcome]:
    top, needed = problem.n if refutation is None else problem.n - 1, set[int]()
    bound, cells = _tightest(problem)
    if bound < top:
        refutation = witness("bound", cells)
    if bound < problem.n:
        top, needed = bound, cells
    yield from _ever_longer(problem, settings, refutation, top, needed, PROOF_CONFLICTS)
