"""From each kind of evidence for "none" to a formula and the steps that refute it."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from hamtour.encodings.arcs import ArcFormula, Group
from hamtour.encodings.cnf import Cnf
from hamtour.encodings.positions import Positions
from hamtour.encodings.remainders import Remainders
from hamtour.encodings.table import ENCODINGS, fits
from hamtour.evidence.clausal import first_appearances, renamed, renumbered
from hamtour.evidence.hints import Flawed, elaborate
from hamtour.exporting import cases, pigeons
from hamtour.exporting.lemmas import ADVICE, Lemmas
from hamtour.formats.proofs import read_lines
from hamtour.model import limits
from hamtour.model.clauses import Drat, Step
from hamtour.model.errors import InputError, Stopped
from hamtour.model.outcome import Json
from hamtour.model.problem import Problem
from hamtour.solver.sat.search import Search
from hamtour.tuning import EXPORT_CELLS, EXPORT_CONFLICTS

BYTES_A_CLAUSE = 100
NOT_TRANSLATED = {
    "tables": "a proof by tables",
    "symmetry": "a symmetry",
    "bound": "a bound",
    "linear": "a proof by inequalities",
}


class Claim(NamedTuple):
    """There is no tour of `least` cells or more, besides the cycles in `known`."""

    problem: Problem
    least: int
    known: Sequence[list[int]]
    memory: int  # the bytes that its proof may take

    @property
    def most_clauses(self) -> int:
        return min(limits.EXPORTED_CLAUSES, self.memory // BYTES_A_CLAUSE)

    def formula(self, kind: type[ArcFormula]) -> ArcFormula | None:
        is_whole = self.least == self.problem.n
        if (is_whole or not kind.is_exact) and fits(self.problem, kind.name, self.most_clauses):
            return kind(self.problem.circuit, self.least, self.known)
        return None


class Refuted(NamedTuple):
    cnf: Cnf  # the formula's own groups, and then the cuts
    cuts: Sequence[Group]
    steps: Sequence[Step]


def _by_walks(claim: Claim) -> Refuted | None:
    """Where no arc crosses a cut, the cut would be the empty clause, and would show nothing."""
    if formula := claim.formula(Positions):
        cnf = Cnf(formula, formula.groups())
        with contextlib.suppress(Flawed):
            return Refuted(cnf, [], elaborate(cnf.clauses, Drat.of([()])))
    return None


def _is_closed(formula: ArcFormula, cuts: Sequence[Group]) -> bool:
    return not formula.partial and any(not all(formula.clauses(cut)) for cut in cuts)


def _argue(lemmas: Lemmas, problem: Problem, witness: Json) -> None:
    kind, cells = witness["kind"], witness.get("cells", [])
    if kind == "disconnected" and problem.directed and not problem.path:
        lemmas.cut(cells)
    elif kind in ("disconnected", "parity"):
        pigeons.separator(lemmas, [problem.n] if problem.path else [])
    elif kind == "separator":
        pigeons.separator(lemmas, cells)
    elif kind in ("forced", "cases"):
        cases.refute(lemmas, witness.get("branches", []))
    elif kind == "colours":
        pigeons.colours(lemmas, problem)
    elif problem.directed:
        pigeons.successors(lemmas)
    else:
        pigeons.hall(lemmas, cells)


def _argued(claim: Claim, witness: Json) -> Refuted:
    problem = claim.problem
    needs_positions = witness["kind"] == "colours" and problem.clues
    formula = claim.formula(Positions if needs_positions else Remainders)
    if formula is None:
        raise InputError(
            f"--export: the formula passes the limit of {claim.most_clauses:,} clauses; {ADVICE}"
        )
    lemmas = Lemmas(formula, claim.memory)
    if all(formula.arcs(move) for move in problem.circuit.forced):  # or else a clause is empty
        _argue(lemmas, problem, witness)
    cnf = Cnf(formula, formula.groups())
    with contextlib.suppress(Flawed):
        return Refuted(cnf, [], elaborate(cnf.clauses, Drat.of([()])))
    cuts = [*lemmas.cuts]
    if _is_closed(formula, cuts) and (refuted := _by_walks(claim)):
        return refuted
    cnf = cnf.with_groups(cuts)
    return Refuted(cnf, cuts, elaborate(cnf.clauses, lemmas.proof()))


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value


def _placed(formula: ArcFormula, premises: Sequence[Group], steps: Sequence[Step]) -> Refuted:
    """A proof from some of the formula's groups, in the numbers of the whole."""
    cuts = [*dict.fromkeys(group for group in premises if group[0] == "cut")]
    cnf = Cnf(formula, [*formula.groups(), *cuts])
    place = {group: i for i, group in enumerate(cnf.groups)}
    kept = cnf.clauses_of(np.array([place[group] for group in premises], dtype=np.int64))
    names = dict(enumerate(first_appearances(cnf.clauses.among(kept).literals).tolist(), 1))
    steps = renumbered(steps, len(cnf.clauses), dict(enumerate((kept + 1).tolist(), 1)))
    moved = [step._replace(clause=renamed(step.clause, names, formula.variables)) for step in steps]
    return Refuted(cnf, cuts, moved)


def _within_an_encoding(claim: Claim, witness: Json) -> Refuted | None:
    premises = _as_tuples(witness["premises"])
    for kind in sorted(ENCODINGS.values(), key=lambda kind: not kind.is_exact):
        if formula := claim.formula(kind):
            others = {*premises} - {*formula.groups()}
            if all(rule == "cut" for rule, _ in others):
                by_walks = _is_closed(formula, [*others]) and _by_walks(claim)
                return by_walks or _placed(formula, premises, read_lines(witness["lines"]))
    return None


def _by_a_short_search(claim: Claim, what: str) -> Json:
    if claim.problem.n <= EXPORT_CELLS and (formula := claim.formula(ArcFormula)):
        with contextlib.suppress(Stopped):
            if (search := Search(formula)).cycle(EXPORT_CONFLICTS) is None:
                return search.refutation()
    raise InputError(
        f"--export: {what} is not translated into clauses; solve with --engine sat for a clausal "
        "proof, or hand this evidence over with --bundle"
    )


def clausal(claim: Claim, witness: Json) -> Refuted | Json:
    """A refutation of a whole formula. Failing that, a clausal witness that fits no formula."""
    if witness["kind"] in NOT_TRANSLATED:
        witness = _by_a_short_search(claim, NOT_TRANSLATED[witness["kind"]])
    if "premises" in witness:
        return _within_an_encoding(claim, witness) or witness
    return _argued(claim, witness)
