"""Given one tour: a second, or the evidence that there is none."""

from __future__ import annotations

import itertools

from hamtour.evidence.certify import certify
from hamtour.evidence.tours import require_tour
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.solver import reversal


def _two(problem: Problem, engine: str, first: Array, second: Array) -> Outcome:
    witness = {"evidence": "tour", "others": [second.tolist()]}
    return certify(problem, Outcome("found", engine, "", first, witness, claim="distinct"))


def by_sat(problem: Problem, settings: Settings, first: Array) -> Outcome:
    from hamtour.solver import sat

    return certify(problem, sat.no_others(problem, [first], settings))


def by_cpsat(problem: Problem, settings: Settings, first: Array) -> Outcome:
    from hamtour.solver import cpsat

    first, *others = itertools.islice(cpsat.tours(problem, settings), 2)
    if others:
        return _two(problem, "cpsat", first, others[0])
    require_tour(problem, first)
    reason = "The tour is checked; that it is the only one is CP-SAT's word, with no proof."
    witness = {"evidence": "solver", "others": []}
    return Outcome("found", "cpsat", reason, first, witness, claim="count")


def by_any_means(problem: Problem, settings: Settings, first: Array) -> Outcome:
    if (second := reversal.another(problem, first)) is not None:
        return _two(problem, "reversal", first, second)
    return by_sat(problem, settings, first)
