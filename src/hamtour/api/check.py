"""`hamtour.check`."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import Any, Unpack

from hamtour.api.answers import Answer, Verdict
from hamtour.api.options import problem_words
from hamtour.check.fields import Invalid, amount
from hamtour.evidence.certificates import judge, read_certificate
from hamtour.evidence.tours import first_flaw
from hamtour.formats.problems import read_problem
from hamtour.model.errors import InputError
from hamtour.model.problem import Problem
from hamtour.model.words import ProblemWords
from hamtour.runtime.files import PathLike
from hamtour.runtime.suffixes import require_stem


def check_written(source: Any, problem: Problem, format: str | None) -> Verdict:
    from hamtour.formats.tours import NotATour, read_tour

    try:
        written = read_tour(source, problem, format)
    except NotATour as flaw:
        return Verdict(False, str(flaw))
    if reason := first_flaw(problem, written.order, written.spell):
        return Verdict(False, reason)
    first, last = int(written.order[0]), int(written.order[-1])
    closes = problem.n > 2 and problem.is_move(last, first)
    kind = "closed tour" if not problem.path else "re-entrant path" if closes else "path"
    return Verdict(True, f"A {kind} of {amount(problem.n)} {problem.nouns}, checked step by step.")


def _check_certificate(source: Any, export: PathLike | None) -> Verdict:
    certificate = read_certificate(source)
    try:
        reason, problem, _ = judge(certificate)
    except Invalid as flaw:
        return Verdict(False, str(flaw))
    if export is not None:
        from hamtour.evidence.export import export_proof

        export_proof(certificate, export)
    return Verdict(True, f"{reason} The problem: {problem}.")


def check(
    source: Any,
    *,
    on: Any = None,
    format: str | None = None,
    export: PathLike | None = None,
    **words: Unpack[ProblemWords],
) -> Verdict:
    """Check a certificate (a file, a dict or an Answer) or a sweep's folder, with no solver.

    With `on`, `source` is a tour of that space: a file, or a sequence of cells or labels.

    >>> check([(0, 0), (0, 1), (1, 0), (1, 1)], on="2x2", piece="wazir").valid
    False
    """
    stated = problem_words(words)
    if export is not None:
        require_stem("--export", export)
    if on is not None:
        if export is not None:
            raise InputError("--export takes a certificate, not a written tour")
        tour = source.tour if isinstance(source, Answer) else source
        problem = read_problem(on, stated)
        return replace(check_written(tour, problem, format), read=problem.space.read)
    for word, value in {**stated, "format": format}.items():
        if value not in (None, False):
            raise InputError(f"--{word} needs --on: a certificate states its own problem")
    if isinstance(source, Answer):
        if source.certificate is None:
            return Verdict(False, "the answer comes with no evidence that can be checked")
        source = source.certificate
    if not isinstance(source, dict | str | os.PathLike):
        raise InputError("expected a certificate; to check a tour, give the space as `on`")
    if not isinstance(source, dict) and os.path.isdir(source):
        from hamtour.sweeps.audit import check_folder

        return Verdict(*check_folder(source))
    return _check_certificate(source, export)
