"""The SAT solvers that --solver can name: python-sat's, and programs. None of them is believed."""

from __future__ import annotations

import contextlib
import re
import signal
import time
from collections.abc import Sequence
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen
from typing import Any

import numpy as np
from pysat.solvers import Solver, SolverNames

from hamtour.encodings.dimacs import write_clauses
from hamtour.formats.phrases import brief
from hamtour.formats.proofs import read_model
from hamtour.model import limits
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
EXIT_CODES = (0, 10, 20)  # no answer, satisfiable, unsatisfiable
CONFLICTS = re.compile(rb"^c[ \t]+conflicts[ \t]*:[ \t]*(\d{1,18})\b", re.M)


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
        began = time.perf_counter()
        is_satisfiable = solver.solve()
        effort = conflicts_of(solver), time.perf_counter() - began
        if is_satisfiable:
            return Verdict(np.array(solver.get_model()), None, *effort)
        proof = None
        with contextlib.suppress(NotImplementedError):
            proof = "\n".join([*solver.get_proof(), "0"]).encode() if logs else None
        system.require_temporary_room()
        return Verdict(None, proof, *effort)


def _output(words: list[str], name: str) -> bytes:
    try:
        process = Popen(words, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT)
    except OSError as error:
        raise InputError(f"--solver {name}: cannot start it: {error.strerror}") from None
    with process:
        output = process.stdout.read(limits.FILE_BYTES) if process.stdout else b""
        if len(output) == limits.FILE_BYTES:
            process.kill()
            raise Stopped(f"{name} printed over {limits.FILE_BYTES // 2**20} MB")
    if process.returncode < 0:
        raise Stopped(f"{name} crashed: {signal.strsignal(-process.returncode)}", "killed")
    if process.returncode not in EXIT_CODES:
        raise Stopped(f"{name} ended with exit code {process.returncode}{_last_words(output)}")
    return output


def _last_words(output: bytes) -> str:
    line = output.strip().rpartition(b"\n")[2].decode(errors="replace")
    return f", after printing `{brief(line, most=100)}`" if line else ""


def _by_program(command: str, clauses: ClauseList, settings: Settings) -> Verdict:
    """Call it as in the SAT Competition: PROGRAM FORMULA PROOF. The worker's limits cover it.

    Raises Stopped if it crashes, gives up, or prints something else.
    """
    name, folder = brief(command), Path(str(settings.scratch))
    formula, proof = folder / "formula.cnf", folder / "proof"
    proof.unlink(missing_ok=True)
    with formula.open("wb") as file:
        file.write(b"p cnf %d %d\n" % (clauses.variables, len(clauses)))
        write_clauses(file, clauses)
    began = time.perf_counter()
    with system.group_dies_with_worker():
        try:
            output = _output([*system.program_words(command), str(formula), str(proof)], name)
        finally:
            system.require_temporary_room(settings.scratch)
    seconds = time.perf_counter() - began
    said = set(re.findall(rb"^s[ \t]+((?:UN)?SATISFIABLE)\s*$", output, re.M))
    conflicts = next(map(int, reversed(CONFLICTS.findall(output))), None)
    if said == {b"UNSATISFIABLE"}:
        is_usable = proof.is_file() and proof.stat().st_size <= limits.PROOF_BYTES
        return Verdict(None, proof.read_bytes() if is_usable else None, conflicts, seconds)
    if said != {b"SATISFIABLE"}:
        raise Stopped(
            f"{name} gave no line `s SATISFIABLE` or `s UNSATISFIABLE`{_last_words(output)}"
        )
    try:
        model = read_model(b"\n".join(re.findall(rb"^v[ \t].*$", output, re.M)), "its model")
    except InputError as flaw:
        raise Stopped(f"{name} printed garbage: {flaw}") from None
    if model is None:
        raise Stopped(f"{name} says `s SATISFIABLE`, but prints no model")
    return Verdict(model, None, conflicts, seconds)


def run_once(clauses: ClauseList, settings: Settings) -> Verdict:
    """One run of the chosen solver. A model is checked against the clauses."""
    name = settings.solver or DEFAULT
    if name.lower() in LIBRARY:
        verdict = _by_library(LIBRARY[name.lower()], clauses)
    else:
        verdict = _by_program(name, clauses, settings)
    if verdict.model is not None and (flaw := clauses.first_false(verdict.model)) is not None:
        raise Stopped(f"the model that {name} gave makes clause {flaw + 1:,} false")
    return verdict


class Restarted:
    """Looks like an incremental solver of python-sat, but starts afresh for each call."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._clauses: list[Sequence[int]] = []
        self.add_clause = self._clauses.append
        self.verdict = Verdict(None, None, None, 0.0)  # the last one, with the effort of all

    def solve(self) -> bool:
        verdict = run_once(ClauseList.of(self._clauses), self._settings)
        told = [each.conflicts for each in (self.verdict, verdict) if each.conflicts is not None]
        seconds = self.verdict.seconds + verdict.seconds
        self.verdict = verdict._replace(conflicts=sum(told) if told else None, seconds=seconds)
        return verdict.model is not None

    def get_model(self) -> Any:
        return self.verdict.model

    def accum_stats(self) -> dict[str, int | None]:
        return {"conflicts": self.verdict.conflicts}


def incremental(settings: Settings) -> Any:
    """The chosen solver, in a shape that takes more clauses between calls."""
    name = LIBRARY.get((settings.solver or DEFAULT).lower())
    return Restarted(settings) if name is None or name in NOT_INCREMENTAL else _from_library(name)
