"""Methods for the longest tour that need no linear program."""

from __future__ import annotations

import itertools
from collections.abc import Generator
from typing import TypeAlias

import numpy as np

from hamtour.constraints import constrained
from hamtour.encodings.arcs import ArcFormula
from hamtour.engines import MOVES_AND_ENDS
from hamtour.evidence.certify import certify
from hamtour.graphs import sparse
from hamtour.model.graph import Array, Network
from hamtour.model.outcome import Outcome
from hamtour.model.problem import Problem
from hamtour.optimising.records import Records
from hamtour.solver import portfolio
from hamtour.solver.longest import tightest
from hamtour.solver.obstructions.witness import witness
from hamtour.solver.sat import Search
from hamtour.tuning import CLAUSE_ARCS, DROP_ROUNDS, DROP_TRIES, PROBE_SLICES

Run: TypeAlias = "Generator[None, None, Outcome | None]"


def _cycle_within(records: Records, keep: Array) -> list[int] | None:
    """A tour of exactly these cells, by a short search of `auto`."""
    problem, cells, number = records.goal.plain, np.flatnonzero(keep), np.cumsum(keep) - 1
    ends = {
        key: int(number[v]) for key in ("start", "end") if (v := problem.value_of(key)) is not None
    }
    require = tuple((int(number[a]), int(number[b])) for a, b in problem.require)
    smaller = Problem(Network(problem.graph.induced(keep), range(len(cells))), path=problem.path)
    smaller = constrained(smaller, **ends, require=require)
    outcome = portfolio.decide_briefly(smaller, records.settings, DROP_ROUNDS, prove=False)
    return (
        None if outcome is None or outcome.tour is None else problem.cycle_from(cells[outcome.tour])
    )


def dropping(records: Records, seed: int) -> Run:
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
    tries = (
        itertools.product(range(3), range(DROP_TRIES)) if problem.has_only(*MOVES_AND_ENDS) else []
    )
    for more, attempt in tries:
        if top - more <= max(-records.ceiling(), 3, is_needed.sum()):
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


def _tried(search: Search, slices: int | None) -> Generator[None, None, list[int] | bool]:
    """A cycle; or else whether the formula has been refuted."""
    yield from itertools.repeat(None, search.formula.graph.arcs // CLAUSE_ARCS)
    run = search.slices()
    try:
        for _ in range(slices) if slices else itertools.count():
            yield next(run)
    except StopIteration as end:
        return end.value or True
    return False


def lengthening(records: Records, seed: int) -> Run:
    """By SAT: ask for ever fewer cells until there is a tour, and then for one more each time."""
    problem, drop = records.goal.plain, 1
    while problem.n - drop > max(1, -records.ceiling()):
        search = Search(ArcFormula(problem.circuit, problem.n - drop), seed)
        if isinstance(cycle := (yield from _tried(search, PROBE_SLICES)), list):
            records.offer(cycle)
        drop *= 2
    while (least := 1 - records.ceiling()) <= problem.n:
        search = Search(ArcFormula(problem.circuit, least), seed)
        if isinstance(cycle := (yield from _tried(search, None)), list):
            records.offer(cycle)
        elif least > 1:
            return records.prove(1 - least, search.refutation(), "sat")
        else:
            claim = {"evidence": "proof", "longest": True, "refutation": search.refutation()}
            return certify(problem, Outcome("none", "sat", witness=claim, claim="longest"))
    return None
