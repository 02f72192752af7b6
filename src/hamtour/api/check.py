"""`hamtour.check`."""

from __future__ import annotations

import contextlib
import os
import re
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from hamtour.check import sentences
from hamtour.check.comparison import differences
from hamtour.check.kernel.claims import Proved
from hamtour.check.kernel.reading import Invalid, amount, need
from hamtour.check.kernel.statement import Statement
from hamtour.evidence import certificates
from hamtour.evidence.statements import state
from hamtour.evidence.tours import first_flaw
from hamtour.formats.phrases import brief
from hamtour.formats.sources import Source, opened
from hamtour.model import limits
from hamtour.model.cost import SIGNS, Cost
from hamtour.model.errors import InputError, Stopped
from hamtour.model.outcome import Json, Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.model.words import FamilyWords, ObjectiveWords
from hamtour.questions.answers import Answer, Theorem, Verdict
from hamtour.questions.options import problem_words, refuse, settings_of
from hamtour.questions.reading import read_problem
from hamtour.runtime import workers
from hamtour.runtime.files import PathLike

# With the evidence: a certificate, a sweep's folder, or what a certificate can be made from.
Checked = tuple[Verdict, Json | str | tuple[Problem, Outcome] | None]
OF_ALL_TOURS = ("count", "recount", "distinct")


def _written_tour(source: Any, problem: Problem, format: str | None) -> Checked:
    from hamtour.formats.tours import NotATour, read_tour

    try:
        written = read_tour(source, problem, format)
    except NotATour as flaw:
        return Verdict(False, str(flaw)), None
    if reason := first_flaw(problem, written.order, written.spell, limits.LISTED_CELLS):
        from hamtour.questions.exists import completion

        completable, said = completion(problem, written.order)
        reason = f"{reason}. {said}" if said else reason
        return Verdict(False, reason, completable=completable), None
    first, last = int(written.order[0]), int(written.order[-1])
    kind = "closed tour"
    if problem.path:
        kind = "re-entrant path" if problem.n > 2 and problem.is_move(last, first) else "path"
    reason = f"A {kind} of {amount(problem.n)} {problem.nouns}, checked step by step."
    if problem.objective is not None:
        cost = problem.objective.cost
        reason += f" Its value is {cost.amount(cost.of_tour(problem, written.order)):,}."
    return Verdict(True, reason), (problem, Outcome("found", "check", tour=written.order))


def _theorem(certificate: Json, on: Any, words: Any, at: Sequence[str]) -> Verdict:
    from hamtour.api.prove import family_in
    from hamtour.exporting.proofs import Proof
    from hamtour.theorems.family import read_size

    if on is not None and not re.search("[A-WYZa-wyz]", str(on)):
        raise InputError(f"--on {brief(on)}: name a family, such as MxN; ask for a size with --at")
    unfit = {word: words[word] for word in words if word not in FamilyWords.__annotations__}
    refuse(unfit, "does not apply to a theorem")
    asked = None if on is None else family_in(on, words).state()
    proof = Proof(certificate)
    if asked and (found := proof.differences(asked)):
        raise Invalid(
            f"the theorem is about another family, which differs in: {', '.join(found)}. "
            f"It says: {proof.theorem.sentence}"
        )
    verdict = Verdict(True, proof.theorem.sentence)
    for text in at:
        size = proof.at(text, read_size(text, proof.family.is_power))
        verdict.sizes[text], verdict.reasons[text] = size.status, size.reason
    return verdict


def _certificate(certificate: Json, problem: Problem | None) -> Checked:
    proved = certificates.judge(certificate)
    reason = sentences.whole(proved)
    if problem is not None and problem.objective is not None and proved.claim in OF_ALL_TOURS:
        reason += _among_the_best(certificate, proved, problem, problem.objective.cost)
    elif problem is not None:
        _require_same(proved, Statement(state(problem)))
    return Verdict(True, reason), certificate


def _among_the_best(certificate: Json, proved: Proved, problem: Problem, asked: Cost) -> str:
    """If all the tours within a bound are listed, and they cost the same, they are the best."""
    from hamtour.questions.best import all_tie

    if not proved.found or all_tie(problem, asked):
        _require_same(proved, Statement(state(replace(problem, objective=None))))
        return " Every move costs the same, so each tour is a best one." if proved.found else ""
    stated = {key: value for key, value in certificate["problem"].items() if key != "sums"}
    sums = certificate["problem"].get("sums")
    need(
        proved.claim == "count" and bool(sums),
        "the certificate does not show that no tour is better",
    )
    *others, (cost, low, high) = sums
    need(low is None or high is None, "the certificate says nothing of tours outside its range")
    stated["minimize" if low is None else "maximize"] = cost
    if others:
        stated["sums"] = others
    best: Any = Statement(stated)
    _require_same(proved._replace(problem=best, claim="optimum"), Statement(state(problem)))
    totals = set(map(best.objective[0].of_tour, [proved.tour, *certificate["witness"]["others"]]))
    need(len(totals) == 1, "the tours that are listed do not all have the best value")
    return " They are exactly the best tours."


def _require_same(proved: Proved, asked: Statement) -> None:
    """Only an optimum is about a cost, though where there is no tour there is no best one."""
    is_optimum = proved.claim == "optimum"
    if found := differences(proved.problem, asked, with_objective=is_optimum):
        raise Invalid(
            f"the certificate is about another problem, which differs in: {', '.join(found)}. "
            f"It is about {sentences.described(proved.problem)}."
        )
    has_none = proved.claim in ("exists", "longest", "recount") and not proved.found
    need(asked.objective is None or is_optimum or has_none, "the certificate claims no best tour")


def _judged(*job: Any) -> Outcome | str:
    from hamtour.questions.outside import judge  # only the worker needs the encodings

    return judge(*job)


def _from_solver(file: Source, problem: Problem, settings: Settings) -> Checked:
    encoding = settings.encoding or "remainders"
    job = problem, file.data(limits.PROOF_BYTES), file.name, encoding, settings.seed
    formula = f"the formula by {encoding}"
    if settings.seed:
        formula += f" with seed {settings.seed}"
    about = sentences.described(Statement(state(problem)))
    try:  # compiled code would not stop for Ctrl-C in this process
        outcome = workers.call(_judged, *job, settings=settings)
    except Stopped as why:
        raise InputError(f"the proof is past a limit: {why}") from None
    if isinstance(outcome, str):
        raise Invalid(f"{outcome}, in {formula} for {about}")
    reason = f"{outcome.reason} The problem: {about}, as {formula}."
    return Verdict(True, reason), (problem, outcome)


def _asked_problem(certificate: Json | None, on: Any, words: Any) -> Problem:
    """If the user names no cost, that of a certificate with a tour is read from `on` too."""
    if certificate and certificate.get("status") == "found" and not SIGNS.keys() & words.keys():
        stated = certificate.get("problem")
        for key in SIGNS:
            if isinstance(stated, dict) and isinstance(cost := stated.get(key), dict):
                name = cost.get("name") or f"{cost.get('kind')}{cost.get('axis', '')}"
                problem = read_problem(on, words | {key: str(name)})
                is_best = certificate.get("claim") == "optimum"
                return problem if is_best else replace(problem, objective=None)
    return read_problem(on, words)


def _checked(
    source: Any, on: Any, words: Any, at: Sequence[str], format: str | None, settings: Settings
) -> Checked:
    """A file's start tells a certificate from a tour, a model or a proof. Raises Invalid."""
    from hamtour.formats.proofs import is_from_solver

    certificate, is_file = None, isinstance(source, Source)
    if isinstance(source, Answer | Theorem):
        certificate = source.certificate
        need(certificate is not None, "the answer comes with no evidence that can be checked")
        if on is not None and isinstance(source, Answer) and source.status == "found":
            source = source.tour or source
    elif isinstance(source, dict) or (
        is_file and (on is None or certificates.is_certificate(source.head()))
    ):
        certificate = certificates.read_certificate(source)
    elif on is None:
        raise InputError("expected a certificate; to check a tour, give the space as `on`")
    if certificate is not None and certificate.get("claim") == "theorem":
        return _theorem(certificate, on, words, at), certificate
    refuse({"at": at}, "takes a theorem, from `prove`; this is about one problem")
    if on is None and certificate is not None:
        return _certificate(certificate, None)
    problem, is_said = _asked_problem(certificate, on, words), settings.encoding or settings.seed
    try:
        if certificate is not None and not isinstance(source, list):
            verdict, evidence = _certificate(certificate, problem)
        elif is_file and not format and (is_said or is_from_solver(source.head(), source.suffix)):
            verdict, evidence = _from_solver(source, problem, settings)
        else:
            verdict, evidence = _written_tour(source, problem, format)
    except Invalid as flaw:
        verdict, evidence = Verdict(False, str(flaw)), None
    return replace(verdict, read=problem.space.read), evidence


def check(
    source: Any,
    *,
    on: Any = None,
    at: str | Sequence[str] = (),
    format: str | None = None,
    encoding: str | None = None,
    seed: int = 0,
    export: PathLike | None = None,
    bundle: PathLike | None = None,
    timeout: float | None = None,
    memory: int | str | None = None,
    **words: Unpack[ObjectiveWords],
) -> Verdict:
    """Check a certificate, a sweep's folder or a written tour, with no solver.

    Args:
        source: A certificate or a sweep's folder. If a space is given, it may also be a tour; or a
            SAT solver's model, DRAT proof or LRAT proof, for the formula that `encode` writes.
            In Python, also a dict, an `Answer`, a `Theorem`, or a tour as a sequence of cells.
        on: A space, or for a theorem a family. A certificate is then valid only if it is about the
            very problem stated here.
        at: Read a size such as 9x1000000 or 2^5000 off a theorem. In Python, one or a list, and the
            verdict's `sizes` gives each as "found", "none" or, if it is left open, "unknown". Its
            `reasons` has the lemma that settles each.
        format: The notation of a written tour, if that is unclear.
        encoding: That of the formula which a model or a proof is for. The default is "remainders".
        seed: The one that `encode` was given.
        export: Write a formula, and the evidence as its refutation, to this name plus .cnf, .drat
            and .lrat.
        bundle: Make this folder for a referee, with the evidence, a checker that runs alone, and a
            Lean project. In Python, the verdict's `lean` says whether the last could be written.
        timeout: The seconds allowed for an export, or for working through a solver's proof.
        memory: The memory allowed for those, such as "8G". An export has 2 GB by default.
        **words: With `on`, the rest of the problem, as for `solve`.

    Returns:
        A `Verdict`, whose reason says what is proved and of which problem, or names the first flaw.

    Raises:
        InputError: The source cannot be read, or is past a limit. That is no verdict.

    Examples:
        >>> check([(0, 0), (0, 1), (1, 0), (1, 1)], on="2x2", piece="wazir").reason
        'step 3, from (0,1) to (1,0), is not a legal move'
    """
    stated = problem_words(words, with_objective=True)
    sizes = [at] if isinstance(at, str) else [*map(str, at)]
    of_formula = {"encoding": encoding, "seed": seed or None}
    settings = settings_of(of_formula | {"timeout": timeout, "memory": memory})
    is_path, inputs = isinstance(source, str | os.PathLike), [source, on, words.get("regions")]
    if is_folder := is_path and os.path.isdir(source):
        why = f"takes one certificate, such as one in {source}/certificates"
        refuse({"on": on, "at": sizes, "export": export}, why)
    if on is None:
        why = "needs --on: a certificate states its own problem"
        refuse(stated | of_formula | {"format": format}, why)
    if export is not None:
        from hamtour.exporting import files as exports

        exports.require_free(export, inputs)
    if bundle is not None:
        from hamtour.evidence.bundle import LEAN, require_free, write_bundle

        require_free(bundle, inputs)
    if is_folder:
        from hamtour.sweeps.audit import check_folder

        checked: Checked = Verdict(*check_folder(source)), os.fspath(source)
    else:
        try:
            with opened(source) if is_path else contextlib.nullcontext(source) as given:
                checked = _checked(given, on, stated, sizes, format, settings)
        except Invalid as flaw:
            return Verdict(False, str(flaw))
    verdict, evidence = checked
    if not verdict.valid or (export is None and bundle is None):
        return verdict
    if isinstance(evidence, tuple):
        evidence = certificates.certificate_of(*evidence)
    if export is not None and isinstance(evidence, dict):
        exports.export_proof(evidence, export, settings)
    if bundle is not None and isinstance(evidence, dict | str):
        from hamtour.formal.project import write_project

        lack = write_project(Path(bundle, LEAN), evidence)
        write_bundle(bundle, evidence, verdict.reason, lack)
        if lack is not None:
            warnings.warn(f"the bundle has no Lean project: {lack} has no proof yet", stacklevel=2)
        return replace(verdict, lean=lack is None)
    return verdict
