"""Computations that claims need besides solving and counting. Each runs in a worker."""

from __future__ import annotations

from typing import Any

import numpy as np

from hamtour.constructive import cube
from hamtour.evidence.certificates import certificate_of
from hamtour.evidence.certify import certify
from hamtour.evidence.tours import first_flaw
from hamtour.graphs.gray import Walk
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Json, Outcome, Settings
from hamtour.model.problem import Problem


def computed(found: bool, evidence: str, engine: str, reason: str, value: Any = None) -> Json:
    said = {"status": "found" if found else "none", "evidence": evidence, "reason": reason}
    return said | {"engine": engine, "_computed": value}


def _basis(problem: Problem) -> list[int]:
    words = cube.basis_for(problem)
    if words is None:
        raise Stopped("the construction does not apply")
    return words


def walked(problem: Problem, settings: Settings) -> Json:
    """The cube's constructed cycle, laid out and checked at every step."""
    tour = np.concatenate([*Walk(problem, _basis(problem)).blocks()])
    reason = certify(problem, Outcome("found", "construct", tour=tour)).reason
    return computed(True, "tour", "construct", reason)


def by_basis(problem: Problem, settings: Settings) -> Json:
    words = _basis(problem)
    witness = {"evidence": "basis", "basis": [format(w, f"0{len(words)}b") for w in words]}
    outcome = certify(problem, Outcome("found", "construct", witness=witness))
    fields = computed(True, "basis", "construct", outcome.reason)
    return fields | {"certificate": certificate_of(problem, outcome)}


def complemented(problem: Problem, settings: Settings) -> Json:
    """Whether the Gray code with every second word complemented is a tour."""
    positions = np.arange(problem.n)
    gray, all_ones = positions ^ (positions >> 1), problem.n - 1
    words = np.where(positions % 2 == 1, gray ^ all_ones, gray)
    flaw = first_flaw(problem, words)
    reason = "The sequence is a closed tour." if flaw is None else f"In the sequence, {flaw}."
    return computed(flaw is None, "tour" if flaw is None else "flaw", "construct", reason)


def components(problem: Problem, settings: Settings) -> Json:
    """Found if the graph is connected. The value says if a component has both colours."""
    from hamtour.graphs import sparse

    home = sparse.components(problem.graph)
    colour = problem.board("colours").coordinates(np.arange(problem.n)).sum(axis=1) % 2
    count = int(home.max()) + 1
    mixed = len(np.unique(2 * home + colour)) > count
    reason = f"The graph has {count} component{'s' if count > 1 else ''}."
    return computed(count == 1, "components", "search", reason, mixed)
