"""Methods for the longest tour that need no linear program."""

from __future__ import annotations

import contextlib
import itertools

import numpy as np

from hamtour import tuning
from hamtour.encodings.arcs import ArcFormula
from hamtour.evidence.certify import certify
from hamtour.graphs import sparse
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array, Network
from hamtour.model.outcome import Outcome
from hamtour.model.problem import Problem
from hamtour.optimising.records import Records
from hamtour.solver.obstructions.instant import witness
from hamtour.solver.obstructions.separators import tightest
from hamtour.solver.sat.search import Search
from hamtour.solver.slices import Sliced, limited, wait


def _cycle_within(records: Records, keep: Array) -> list[int] | None:
    """A tour of exactly these cells."""
    problem, cells = records.goal.plain, np.flatnonzero(keep)
    space = Network(problem.graph.induced(keep), range(len(cells)))
    kept = (each.restricted(problem, keep) for each in problem.constraints if each.key != "forbid")
    smaller = Problem(space, path=problem.path, constraints=tuple(filter(None, kept)))
    tour = records.find(smaller, records.settings)
    return None if tour is None else problem.cycle_from(cells[tour])


def dropping(records: Records, seed: int) -> Sliced[Outcome | None]:
    """Bound the length by removing a set. Then drop so many cells that the rest might be toured.

    Those go first that lie in the smallest pieces which the set leaves, and have the fewest moves.
    """
    problem, random = records.goal.plain, np.random.default_rng(seed)
    top, removed = tightest(problem)
    refutation = witness("bound", removed)
    if top >= problem.n - 1 and (given := records.notices.best("proof")) is not None:
        top, refutation = -given, records.notices.content("proof", given)
    is_removed = np.isin(np.arange(problem.n), [*removed])
    pieces = sparse.pieces(problem.graph, is_removed)
    is_needed = np.isin(np.arange(problem.n), [*problem.steps, *itertools.chain(*problem.require)])
    for more, attempt in itertools.product(range(3), range(tuning.DROP_TRIES)):
        if problem.side_constraints or top - more <= max(-records.ceiling(), 3, is_needed.sum()):
            break
        noise = random.random(problem.n) * (1 + 4 * attempt)
        order = np.lexsort(
            (problem.graph.degrees + noise, np.bincount(pieces)[pieces], is_removed, is_needed)
        )
        dropped = [*order[: problem.n - top]]
        dropped += [v for v in order[::-1] if not is_needed[v]][:more]
        if cycle := _cycle_within(records, ~np.isin(np.arange(problem.n), dropped)):
            records.offer(cycle)
        yield
    while records.ceiling() == 0:
        yield
    return records.prove(-top, refutation, "obstruction") if top < problem.n else None


def lengthening(records: Records, seed: int) -> Sliced[Outcome | None]:
    """By SAT: ask for ever fewer cells until there is a tour, and then for one more each time."""
    problem, drop = records.goal.plain, 1
    loading = problem.circuit.graph.arcs // tuning.CLAUSE_ARCS
    while problem.n - drop > max(1, -records.ceiling()):
        search = Search(ArcFormula(problem.circuit, problem.n - drop), seed)
        yield from wait(loading)
        with contextlib.suppress(Stopped):
            if cycle := (yield from limited(search.slices(), tuning.PROBE_SLICES)):
                records.offer(cycle)
        drop *= 2
    while (least := 1 - records.ceiling()) <= problem.n:
        search = Search(ArcFormula(problem.circuit, least), seed)
        yield from wait(loading)
        if cycle := (yield from search.slices()):
            records.offer(cycle)
        elif least > 1:
            return records.prove(1 - least, search.refutation(), "sat")
        else:
            claim = {"evidence": "proof", "longest": True, "refutation": search.refutation()}
            return certify(problem, Outcome("none", "sat", witness=claim, claim="longest"))
    return None
