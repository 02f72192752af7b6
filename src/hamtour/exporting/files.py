"""A certificate's refutation as a DIMACS formula, with proofs in DRAT and in LRAT."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from hamtour.check.certificate import current, statement_of
from hamtour.check.kernel.premises import Formula
from hamtour.check.kernel.refutations import refute
from hamtour.check.obstructions import expand
from hamtour.check.sentences import described
from hamtour.encodings.dimacs import write_clauses, write_dimacs
from hamtour.evidence.certify import gate
from hamtour.evidence.clausal import Deletion, lrat_line, renumbered, with_deletions, witness_of
from hamtour.evidence.statements import problem_of
from hamtour.formats.proofs import read_lines
from hamtour.model.clauses import ClauseList, Step
from hamtour.model.errors import InputError, Stopped
from hamtour.model.outcome import Json, Settings
from hamtour.runtime import workers
from hamtour.runtime.files import PathLike, require_outputs, writing
from hamtour.runtime.suffixes import require_stem

SUFFIXES = ("cnf", "drat", "lrat")
MEMORY = 2**31  # bytes, unless the user gives a limit


def _write_proofs(folder: Path, premises: ClauseList, steps: Sequence[Step]) -> None:
    count = len(premises)
    steps = renumbered(steps, count, {})
    lemmas = {step.number: step.clause for step in steps}
    with (folder / "drat").open("wb") as drat, (folder / "lrat").open("w") as lrat:
        for line in with_deletions(premises, steps):
            lrat.write(lrat_line(line) + "\n")
            if not isinstance(line, Deletion):
                write_clauses(drat, [line.clause])
                continue
            for number in line.clauses:
                clause = premises[number - 1] if number <= count else lemmas[number]
                if len(clause) > 1:  # checkers of DRAT differ on what deleting a unit means
                    drat.write(b"d ")
                    write_clauses(drat, [clause])


def write_files(certificate: Json, refutation: Json, folder: Path, memory: int = MEMORY) -> None:
    """The part that runs in a worker. The checker replays the proof before it is written."""
    from hamtour.exporting.arguments import Claim, Refuted, clausal

    statement, problem = statement_of(certificate), problem_of(certificate["problem"])
    title, least, tours = described(statement), problem.n, []
    if certificate["claim"] == "longest":
        first = statement.tour(certificate["tour"], whole=False) if "tour" in certificate else []
        least = certificate["witness"].get("bound", len(first)) + 1
        title += f", that may skip cells but visits at least {least}"
    elif certificate["claim"] == "count":
        tours = [*map(statement.tour, [certificate["tour"], *certificate["witness"]["others"]])]
        title += f", besides the {len(tours)} that the certificate lists"
    known = [problem.cycle_from(np.array(tour)) for tour in tours]
    found = clausal(Claim(problem, least, known, memory), refutation)
    with (folder / "cnf").open("wb") as file:
        if isinstance(found, Refuted):
            premises, steps = found.cnf.clauses, found.steps
            witness = witness_of(found.cnf, steps)
            with gate("the exported proof"):
                afresh = statement_of(certificate | {"witness": witness})  # with its budget
                refute(afresh, witness, expand, least, tours)
            write_dimacs(file, problem, found.cnf.formula, title, found.cuts)
        else:
            premises = ClauseList.of(Formula(statement, least, tours).build(found["premises"]))
            steps = read_lines(found["lines"])
            file.write(f"c A certificate's premises. They hold if there is {title!a}.\n".encode())
            file.write(b"p cnf %d %d\n" % (premises.variables, len(premises)))
            write_clauses(file, premises)
    _write_proofs(folder, premises, steps)


def _heading(proofs: Iterable[PathLike]) -> bytes:
    """The formula's first line, by which a later export knows all three files for its own."""
    digests = []
    for proof in proofs:
        with open(proof, "rb") as file:
            digests.append(hashlib.file_digest(file, "sha256").hexdigest()[:16])
    return f"c Exported with the proofs whose SHA-256 begin {' and '.join(digests)}.\n".encode()


def require_free(stem: PathLike, inputs: Iterable[object]) -> None:
    """Refuse, before the check, unless all that would be replaced is an earlier export's."""
    require_stem("--export", stem)
    formula, *proofs = names = [f"{os.fspath(stem)}.{suffix}" for suffix in SUFFIXES]
    require_outputs(names, inputs)
    if all(map(os.path.isfile, names)):
        with open(formula, "rb") as file:
            if file.readline(200) == _heading(proofs):
                return
    if name := next(filter(os.path.exists, names), None):
        raise InputError(f"--export {os.fspath(stem)} would replace {name}; give another name")


def export_proof(certificate: Json, stem: PathLike, settings: Settings) -> None:
    """Write STEM.cnf, STEM.drat and STEM.lrat for a certificate that has been checked."""
    certificate, name = current(certificate), os.fspath(stem)
    witness = certificate.get("witness") or {}
    if certificate["claim"] in ("theorem", "optimum", "disjoint", "property", "recount"):
        raise InputError(
            f"--export: no clausal proof is made for `{certificate['claim']}`; use --bundle"
        )
    refutation = witness if "kind" in witness else witness.get("refutation")
    if refutation is None:
        raise InputError("--export: this certificate rules no tour out, so it has no refutation")
    with tempfile.TemporaryDirectory(prefix="hamtour-") as folder:
        try:
            settings = replace(settings, memory=settings.memory or MEMORY)
            job = certificate, refutation, Path(folder), settings.memory
            workers.call(write_files, *job, settings=settings)
        except Stopped as why:
            raise InputError(f"--export: {why}") from None
        for suffix in SUFFIXES:
            with open(Path(folder, suffix), "rb") as made, writing(f"{name}.{suffix}") as file:
                if suffix == "cnf":
                    file.write(_heading(Path(folder, proof) for proof in SUFFIXES[1:]))
                shutil.copyfileobj(made, file)
