"""A SAT solver as a program, called as in the SAT Competition: PROGRAM FORMULA PROOF.

It runs as a child of a worker, whose limits cover it. Nothing that it says is believed.
"""

from __future__ import annotations

import re
import signal
import subprocess
from pathlib import Path

from hamtour.encodings.dimacs import write_clauses
from hamtour.formats.phrases import brief
from hamtour.formats.proofs import read_model
from hamtour.model import limits
from hamtour.model.clauses import ClauseList, Verdict
from hamtour.model.errors import InputError, Stopped
from hamtour.model.outcome import Settings
from hamtour.runtime import system

EXIT_CODES = (0, 10, 20)  # no answer, satisfiable, unsatisfiable
CONFLICTS = re.compile(rb"^c[ \t]+conflicts[ \t]*:[ \t]*(\d{1,18})\b", re.M)


def _output(words: list[str], name: str) -> bytes:
    try:
        process = subprocess.Popen(
            words,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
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


def run_program(command: str, clauses: ClauseList, settings: Settings) -> Verdict:
    """Raises Stopped if the program crashes, gives up, or prints something else."""
    name, folder = brief(command), Path(str(settings.scratch))
    formula, proof = folder / "formula.cnf", folder / "proof"
    proof.unlink(missing_ok=True)
    with formula.open("wb") as file:
        file.write(b"p cnf %d %d\n" % (clauses.variables, len(clauses)))
        write_clauses(file, clauses)
    with system.group_dies_with_worker():
        try:
            output = _output([*system.program_words(command), str(formula), str(proof)], name)
        finally:
            system.require_temporary_room(settings.scratch)
    said = set(re.findall(rb"^s[ \t]+((?:UN)?SATISFIABLE)\s*$", output, re.M))
    conflicts = next(map(int, reversed(CONFLICTS.findall(output))), None)
    if said == {b"UNSATISFIABLE"}:
        is_usable = proof.is_file() and proof.stat().st_size <= limits.PROOF_BYTES
        return Verdict(None, proof.read_bytes() if is_usable else None, conflicts)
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
    return Verdict(model, None, conflicts)
