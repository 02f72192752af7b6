"""What a solver elsewhere wrote about a formula of `encode`: a model, or a proof."""

from __future__ import annotations

from hamtour.encodings.cnf import Cnf
from hamtour.encodings.dimacs import from_file
from hamtour.encodings.table import encoded
from hamtour.evidence.certify import certify
from hamtour.evidence.clausal import witness_from
from hamtour.evidence.hints import Flawed
from hamtour.formats.proofs import read_model, read_proof
from hamtour.graphs.merging import cycles_of
from hamtour.model.clauses import ClauseList, Drat
from hamtour.model.errors import Refused
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome
from hamtour.model.problem import Problem


def _tour(problem: Problem, cnf: Cnf, model: Array) -> Outcome | str:
    formula = cnf.formula
    if (largest := abs(model).max(initial=0)) > formula.variables:
        return f"the model has the variable {largest:,}, and there are {formula.variables:,}"
    model = from_file(formula, model)
    if (flaw := cnf.clauses.first_false(model)) is not None:
        return f"the model makes clause {flaw + 1:,} false"
    if len(cycles := cycles_of(formula.successors(model))) > 1:
        return f"the model is a cover by {len(cycles):,} cycles, and no tour"
    return Outcome("found", "check", tour=problem.tour_from(cycles[0]))


def judge(problem: Problem, data: bytes, name: str, encoding: str, seed: int) -> Outcome | str:
    """The certified outcome, or else the flaw. Call it in a worker."""
    model = read_model(data, name)
    proof = read_proof(data, name) if model is None else []
    formula = encoded(problem, encoding, seed)
    cnf = Cnf(formula, formula.groups())
    if isinstance(proof, Drat):
        literals = from_file(formula, proof.clauses.literals)
        proof = Drat(ClauseList(literals, proof.clauses.starts), proof.deletes)
    elif seed:
        lemmas = ClauseList.of(step.clause for step in proof)
        lemmas = ClauseList(from_file(formula, lemmas.literals), lemmas.starts)
        proof = [step._replace(clause=each) for step, each in zip(proof, lemmas, strict=True)]
    try:
        if model is None:
            return certify(problem, Outcome("none", "check", witness=witness_from(cnf, proof)))
        outcome = _tour(problem, cnf, model)
        return outcome if isinstance(outcome, str) else certify(problem, outcome)
    except Flawed as flaw:
        return str(flaw)
    except Refused:
        if model is not None or isinstance(proof, Drat):
            raise
        return "a lemma of the proof does not follow from its hints"
