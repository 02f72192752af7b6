"""How many tours are there?"""

from __future__ import annotations

import decimal
import os
import time
import warnings
from dataclasses import dataclass, field, replace

from hamtour import engines
from hamtour.counting import scope
from hamtour.counting.checkpoint import place_of
from hamtour.evidence.certificates import certificate_of, write_certificate
from hamtour.model.errors import Cause, Fault, InputError, Stopped
from hamtour.model.graph import Reading
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.model.words import Words
from hamtour.questions.exists import decide
from hamtour.questions.options import settings_of
from hamtour.runtime import workers
from hamtour.runtime.files import PathLike, require_writable
from hamtour.runtime.progress import report

MOST_CERTIFIED = 10_000  # tours in a certificate
MOST_CERTIFIED_CELLS = 1_000_000
PRINTABLE_BITS = 2000  # Python can be set to refuse to print more than 640 digits


class _Long(int):
    """An integer that prints in full, whatever Python's limit on digits is."""

    def __repr__(self) -> str:
        return f"{decimal.Decimal(self):f}"

    def __format__(self, spec: str) -> str:
        if spec.rstrip("d") in ("", ","):
            return format(decimal.Decimal(self), f"{spec.rstrip('d')}f")
        return super().__format__(spec)


@dataclass(frozen=True)
class Count:
    """The answer to `count`. `int()` gives the number, and raises Stopped if it is unknown."""

    count: int | None  # None when time or memory ran out, or the count is out of reach
    convention: str  # what was counted, such as "undirected" or "directed;up-to-symmetry"
    engine: str
    seconds: float
    reason: str  # what the count rests on, or why there is none
    cause: Cause | None = field(default=None, repr=False)  # why there is none, for programs
    read: Reading | None = field(default=None, repr=False, compare=False)  # as in Answer

    def __post_init__(self) -> None:
        if self.count is not None and self.count.bit_length() > PRINTABLE_BITS:
            object.__setattr__(self, "count", _Long(self.count))

    def __int__(self) -> int:
        if self.count is None:
            raise Stopped(self.reason, self.cause or "gave up")
        return int(self.count)

    def __bool__(self) -> bool:
        return int(self) > 0


def count_problem(
    problem: Problem,
    engine: str,
    settings: Settings,
    directed: bool = False,
    up_to_symmetry: bool = False,
    checkpoint: PathLike | None = None,
) -> Count:
    """Count in a worker. Limits of time and memory end in a count of None."""
    began = time.perf_counter()
    total: int | None
    cause = None
    if outcome := scope.settled(problem, engine, "count"):
        if problem.arc_bound(0) == 0:  # `solve` can say which flag would let the piece move
            outcome = decide(problem, "auto", settings)
        total, engine, reason = 0, outcome.engine, outcome.reason
    else:
        place = place_of(problem, directed, up_to_symmetry, checkpoint)
        question = problem, engine, settings, directed, up_to_symmetry, place
        try:
            target = "hamtour.counting.tally:tally"
            total, engine, reason = workers.call(target, *question, settings=settings)
        except Stopped as why:
            saved = os.path.isfile(place.path)
            resume = f"; the same command resumes from {place.path}" if saved else ""
            total, reason, cause = None, f"No count: {why}{resume}.", why.cause
    convention = str(scope.convention(problem, directed, up_to_symmetry))
    seconds = round(time.perf_counter() - began, 4)
    report(settings, engine, seconds, reason)
    return Count(total, convention, engine, seconds, reason, cause, problem.space.read)


def _evidence(problem: Problem, engine: str, settings: Settings, tours: int) -> Outcome:
    """Raises Stopped if there can be no certificate, or none in time."""
    most = min(MOST_CERTIFIED, MOST_CERTIFIED_CELLS // max(1, problem.n))
    if tours > most:
        raise Stopped(f"a certificate lists every tour, and the limit here is {most:,} tours")
    if tours:
        target = "hamtour.counting.tally:complete_list"
        return workers.call(target, problem, engine, settings, most, settings=settings)
    outcome = decide(problem, "sat" if engine == "sat" else "auto", settings)
    if outcome.evidence == "solver":
        outcome = decide(problem, "sat", settings)
    if outcome.status == "unknown":
        raise Stopped("the proof that there is no tour was not finished")
    return outcome


def _certified(
    result: Count,
    convention: scope.Convention,
    problem: Problem,
    engine: str,
    settings: Settings,
    path: PathLike,
) -> Count:
    """Write the certificate, or warn in one line that there is none."""
    began = time.perf_counter()
    directions = 2 if problem.reversible and convention.directed else 1
    try:
        if result.count is None:
            raise Stopped("there is no count")
        outcome = _evidence(
            problem, engine, settings, (result.count + directions - 1) // directions
        )
    except Stopped as why:
        warnings.warn(f"no certificate was written: {why}", stacklevel=4)
        return result
    listed = 1 + len(outcome.others) if outcome.status == "found" else 0
    classes = convention.up_to_symmetry and listed > 0 and result.count > 0
    if listed * directions != result.count and not classes:
        raise Fault(f"the count is {result.count}, yet its certificate lists {listed} tours")
    write_certificate(path, certificate_of(problem, outcome))
    reason = "Certified"
    if directions == 2 and listed:
        reason += ", each tour in one of its two directions"
    if classes:
        reason += ", though not the sorting into classes"
    reason += f": {outcome.reason[0].lower()}{outcome.reason[1:]}"
    seconds = round(result.seconds + time.perf_counter() - began, 4)
    return replace(result, seconds=seconds, reason=reason)


def answer(
    problem: Problem,
    words: Words,
    directed: bool,
    up_to_symmetry: bool,
    certificate: PathLike | None = None,
    checkpoint: PathLike | None = None,
) -> Count:
    """`count`, for a problem that has been read."""
    engine, settings = engines.chosen(words, "count"), settings_of(words)
    if certificate is not None:
        require_writable(certificate, "json")
    if checkpoint is not None:
        require_writable(checkpoint)
        name = os.fspath(checkpoint)
        if name == "-" or (os.path.exists(name) and not os.path.isfile(name)):
            raise InputError(f"--checkpoint {name}: give the name of an ordinary file")
        if scope.lister_of(scope.engine_for(problem, engine)):
            warnings.warn("a count by a solver has no checkpoints", stacklevel=3)
    result = count_problem(problem, engine, settings, directed, up_to_symmetry, checkpoint)
    if certificate is None:
        return result
    convention = scope.convention(problem, directed, up_to_symmetry)
    return _certified(result, convention, problem, engine, settings, certificate)
