"""A certificate's clausal proof in the formats that outside checkers read."""

from __future__ import annotations

import os
from collections.abc import Iterable

from hamtour.check.certificate import current, statement_of
from hamtour.check.formula import Formula
from hamtour.check.refutations.clauses import parse
from hamtour.check.tours import read_tour
from hamtour.model.errors import InputError
from hamtour.model.outcome import Json
from hamtour.runtime.files import PathLike, write_text


def _text(clauses: Iterable[list[int]]) -> str:
    return "".join(" ".join([*map(str, clause), "0\n"]) for clause in clauses)


def export_proof(certificate: Json, stem: PathLike) -> None:
    """Write STEM.cnf, STEM.drat and STEM.lrat for a certificate that has been checked."""
    certificate = current(certificate)
    claim, witness = certificate["claim"], certificate.get("witness") or {}
    proof = witness if claim == "exists" else witness.get("refutation") or {}
    if proof.get("kind") != "clauses":
        raise InputError("--export: this certificate has no clausal proof; solve with --engine sat")
    problem = statement_of(certificate)
    first = read_tour(problem, certificate["tour"]) if certificate["status"] == "found" else []
    if claim == "longest":
        formula = Formula(problem, len(first) + 1, [])
    elif claim == "count":
        others = [read_tour(problem, tour) for tour in witness["others"]]
        formula = Formula(problem, problem.n, [first, *others])
    else:
        formula = Formula(problem, problem.n, [])
    clauses = formula.build(proof["premises"])
    lemmas = [parse(line, i, len(clauses) + i)[0] for i, line in enumerate(proof["lines"], 1)]
    variables = max((abs(x) for clause in clauses + lemmas for x in clause), default=0)
    name = os.fspath(stem)
    write_text(f"{name}.cnf", f"p cnf {variables} {len(clauses)}\n{_text(clauses)}")
    write_text(f"{name}.drat", _text(lemmas))
    write_text(f"{name}.lrat", "".join(f"{line}\n" for line in proof["lines"]))
