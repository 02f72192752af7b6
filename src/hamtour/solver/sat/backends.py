"""The SAT solvers that --solver can name: python-sat's, and programs."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from pysat.solvers import Solver, SolverNames

from hamtour.model.clauses import ClauseList, Verdict
from hamtour.model.errors import InputError, Stopped
from hamtour.model.outcome import Settings
from hamtour.runtime import system

DEFAULT = "cadical195"
NOT_INCREMENTAL = ("kissat404",)  # a second call aborts the process
WRONG_PROOFS = ("maplesat",)  # python-sat's build writes invalid ones, so it is asked for none
LIBRARY = {
    alias: name
    for name, aliases in vars(SolverNames).items()
    if not name.startswith("_")
    for alias in (name, *aliases)
}


def _from_library(name: str, with_proof: bool = False) -> Any:
    try:
        return Solver(name=getattr(SolverNames, name)[0], with_proof=with_proof)
    except AssertionError as error:  # python-sat's way to say that a package is missing
        raise InputError(f"--solver {name}: {error}") from None


def conflicts_of(solver: Any) -> int | None:
    with contextlib.suppress(NotImplementedError):
        return solver.accum_stats()["conflicts"]
    return None


def _by_library(name: str, clauses: ClauseList) -> Verdict:
    logs = name not in WRONG_PROOFS
    try:
        solver = _from_library(name, with_proof=logs)
    except NotImplementedError:
        solver, logs = _from_library(name), False
    with solver:
        for clause in clauses:
            solver.add_clause(clause)
        if solver.solve():
            return Verdict(np.array(solver.get_model()), None, conflicts_of(solver))
        proof = None
        with contextlib.suppress(NotImplementedError):
            proof = "\n".join([*solver.get_proof(), "0"]).encode() if logs else None
        system.require_temporary_room()
        return Verdict(None, proof, conflicts_of(solver))


def run_once(clauses: ClauseList, settings: Settings) -> Verdict:
    """One run of the chosen solver. A model is checked against the clauses."""
    name = settings.solver or DEFAULT
    if name.lower() in LIBRARY:
        verdict = _by_library(LIBRARY[name.lower()], clauses)
    else:
        from hamtour.solver.sat.programs import run_program

        verdict = run_program(name, clauses, settings)
    if verdict.model is not None and (flaw := clauses.first_false(verdict.model)) is not None:
        raise Stopped(f"the model that {name} gave makes clause {flaw + 1:,} false")
    return verdict


class Restarted:
    """Looks like an incremental solver of python-sat, but starts afresh for each call."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._clauses: list[Sequence[int]] = []
        self.add_clause = self._clauses.append
        self.verdict = Verdict(None, None, None)  # the last one, with the conflicts of all

    def solve(self) -> bool:
        verdict = run_once(ClauseList.of(self._clauses), self._settings)
        told = [each.conflicts for each in (self.verdict, verdict) if each.conflicts is not None]
        self.verdict = verdict._replace(conflicts=sum(told) if told else None)
        return verdict.model is not None

    def get_model(self) -> Any:
        return self.verdict.model

    def accum_stats(self) -> dict[str, int | None]:
        return {"conflicts": self.verdict.conflicts}


def incremental(settings: Settings) -> Any:
    """The chosen solver, in a shape that takes more clauses between calls."""
    name = LIBRARY.get((settings.solver or DEFAULT).lower())
    return Restarted(settings) if name is None or name in NOT_INCREMENTAL else _from_library(name)
