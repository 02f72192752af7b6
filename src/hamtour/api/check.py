"""`hamtour.check`."""

from __future__ import annotations

import contextlib
import os
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from hamtour.check import sentences
from hamtour.check.comparison import differences
from hamtour.check.kernel.claims import Proved
from hamtour.check.kernel.reading import Invalid, amount, need
from hamtour.check.kernel.statement import Statement
from hamtour.evidence import certificates
from hamtour.evidence.statements import state
from hamtour.evidence.tours import first_flaw
from hamtour.model import limits
from hamtour.model.cost import SIGNS, Cost
from hamtour.model.errors import InputError, Stopped
from hamtour.model.outcome import Json, Outcome, Settings, Status
from hamtour.model.problem import Problem
from hamtour.model.words import ObjectiveWords
from hamtour.questions.answers import Answer, Theorem, Verdict
from hamtour.questions.options import problem_words, settings_of
from hamtour.questions.reading import read_problem
from hamtour.runtime import workers
from hamtour.runtime.files import PathLike

if TYPE_CHECKING:
    from hamtour.formats.sources import Source

Checked = tuple[Verdict, Json | str | Outcome | None]  # with the certificate, folder or tour
OF_ALL_TOURS = ("count", "recount", "distinct")


def _written_tour(source: Any, problem: Problem, format: str | None) -> Checked:
    from hamtour.formats.tours import NotATour, read_tour

    try:
        written = read_tour(source, problem, format)
    except NotATour as flaw:
        return Verdict(False, str(flaw)), None
    if reason := first_flaw(problem, written.order, written.spell, limits.LISTED_CELLS):
        from hamtour.questions.attempts import completion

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
    return Verdict(True, reason), Outcome("found", "check", tour=written.order)


def _theorem(certificate: Json, at: Sequence[str]) -> Verdict:
    from hamtour.check.summary import name
    from hamtour.evidence.theorems import opened
    from hamtour.formats.phrases import brief
    from hamtour.theorems.family import read_size

    theorem = opened(certificate)
    sizes: dict[str, Status] = {}
    for text in at:
        size = read_size(text, theorem.family.base)
        if size is None or (letters := theorem.letters_of(size)) is None:
            raise InputError(f"--at {brief(text)}: the theorem is about {name(theorem.family)}")
        found = theorem.has_tour(*letters)
        sizes[text] = "unknown" if found is None else "found" if found else "none"
    return Verdict(True, theorem.sentence, sizes=sizes)


def _certificate(source: Any, problem: Problem | None, at: Sequence[str] = ()) -> Checked:
    try:
        certificate = certificates.read_certificate(source)
        if certificate.get("claim") == "theorem":
            if problem is not None:
                raise InputError("a theorem is about many sizes; ask about one with --at, not --on")
            return _theorem(certificate, at), certificate
        if at:
            raise InputError("--at takes a theorem, from `prove`; this is about one problem")
        proved = certificates.judge(certificate)
        reason = sentences.whole(proved)
        if problem is not None and problem.objective is not None and proved.claim in OF_ALL_TOURS:
            reason += _among_the_best(certificate, proved, problem, problem.objective.cost)
        elif problem is not None:
            _require_same(proved, Statement(state(problem)))
    except Invalid as flaw:
        return Verdict(False, str(flaw)), None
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
    stated |= {"minimize" if low is None else "maximize": cost} | (
        {"sums": others} if others else {}
    )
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
    try:  # compiled code would not stop for Ctrl-C in this process
        outcome = workers.call(_judged, *job, settings=settings)
    except Stopped as why:
        raise InputError(f"the proof is past a limit: {why}") from None
    formula = f"the formula by {encoding}"
    if settings.seed:
        formula += f" with seed {settings.seed}"
    about = sentences.described(Statement(state(problem)))
    if isinstance(outcome, str):
        return Verdict(False, f"{outcome}, in {formula} for {about}"), None
    return Verdict(True, f"{outcome.reason} The problem: {about}, as {formula}."), outcome


def _on_problem(source: Any, problem: Problem, format: str | None, settings: Settings) -> Checked:
    """`source` may be a certificate, a tour, a model or a proof. A file's start tells which."""
    from hamtour.formats.proofs import is_from_solver
    from hamtour.formats.sources import opened

    if isinstance(source, Answer) and source.status == "found" and source.tour is not None:
        source = source.tour
    if isinstance(source, Answer | Theorem | dict):
        return _alone(source, problem)
    if not isinstance(source, str | os.PathLike):
        return _written_tour(source, problem, format)
    if os.path.isdir(source):
        raise InputError(f"--on takes a certificate or a tour, and {source} is a folder")
    with opened(source) as file:
        if certificates.is_certificate(file.head()):
            return _certificate(file, problem)
        is_said = settings.encoding or settings.seed
        if format is None and (is_said or is_from_solver(file.head(), file.suffix)):
            return _from_solver(file, problem, settings)
        return _written_tour(file, problem, format)


def _asked_problem(source: Any, on: Any, words: Any) -> Problem:
    """If the user names no cost, that of a certificate with a tour is read from `on` too."""
    if isinstance(source, Answer):
        source = source.certificate
    elif isinstance(source, str | os.PathLike) and os.path.isfile(source):
        from hamtour.formats.sources import opened

        with opened(source) as file:
            data = file.data() if certificates.is_certificate(file.head()) else b""
        with contextlib.suppress(Invalid):
            has_one = b'"minimize"' in data or b'"maximize"' in data
            source = certificates.read_certificate(source) if has_one else None
    has_tour = isinstance(source, dict) and source.get("status") == "found"
    stated = source.get("problem") if has_tour and not SIGNS.keys() & words.keys() else None
    for key in SIGNS:
        if isinstance(stated, dict) and isinstance(cost := stated.get(key), dict):
            name = cost.get("name") or f"{cost.get('kind')}{cost.get('axis', '')}"
            problem = read_problem(on, words | {key: str(name)})
            return problem if source.get("claim") == "optimum" else replace(problem, objective=None)
    return read_problem(on, words)


def _alone(source: Any, problem: Problem | None = None, at: Sequence[str] = ()) -> Checked:
    if isinstance(source, Answer | Theorem):
        if source.certificate is None:
            return Verdict(False, "the answer comes with no evidence that can be checked"), None
        source = source.certificate
    if not isinstance(source, dict | str | os.PathLike):
        raise InputError("expected a certificate; to check a tour, give the space as `on`")
    if isinstance(source, dict) or not os.path.isdir(source):
        return _certificate(source, problem, at)
    if at:
        raise InputError(f"--at takes a theorem, and {source} is a folder")
    from hamtour.sweeps.audit import check_folder

    return Verdict(*check_folder(source)), os.fspath(source)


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
        on: A space. A certificate is then valid only if it is about the very problem stated here.
        at: Read a size such as 9x1000000 or 2^5000 off a theorem. In Python, one or a list, and the
            verdict's `sizes` gives each as "found", "none" or, if it is left open, "unknown".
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
    stated, problem = problem_words(words, with_objective=True), None
    if at and on is not None:
        raise InputError("--at is for a theorem, and --on for one problem; give one of them")
    settings = settings_of(
        {"encoding": encoding, "seed": seed, "timeout": timeout, "memory": memory}
    )
    inputs = [source, on, words.get("regions")]
    if export is not None:
        from hamtour.exporting import files as exports

        if isinstance(source, str | os.PathLike) and os.path.isdir(source):
            raise InputError(
                f"--export takes one certificate, such as one in {source}/certificates"
            )
        exports.require_free(export, inputs)
    if bundle is not None:
        from hamtour.evidence.bundle import LEAN, require_free, write_bundle

        require_free(bundle, inputs)
    if on is None:
        for word, value in {**stated, "format": format, "encoding": encoding, "seed": seed}.items():
            if value not in (None, False):
                raise InputError(f"--{word} needs --on: a certificate states its own problem")
        verdict, evidence = _alone(source, at=[at] if isinstance(at, str) else [*map(str, at)])
    else:
        problem = _asked_problem(source, on, stated)
        verdict, evidence = _on_problem(source, problem, format, settings)
        verdict = replace(verdict, read=problem.space.read)
    if not verdict.valid or evidence is None or (export is None and bundle is None):
        return verdict
    if isinstance(evidence, Outcome) and problem is not None:
        evidence = certificates.certificate_of(problem, evidence)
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
