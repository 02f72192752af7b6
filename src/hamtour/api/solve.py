"""`hamtour.solve`."""

from __future__ import annotations

import time
from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import Any, Unpack

from hamtour.api import delivery
from hamtour.api.answers import Answer, answer_of
from hamtour.api.options import engine_of, problem_words, settings_of, whole_number
from hamtour.formats.problems import read_problem, read_problems
from hamtour.formats.sizes import parse_size
from hamtour.model.board import Board
from hamtour.model.errors import InputError, Stopped
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.model.words import Words
from hamtour.runtime.files import PathLike, require_writable
from hamtour.solver import pick, questions


def space_of(space: Any, text: str | None, cut_out: bool) -> Any:
    """The space itself, or the board that spells `text` at that size."""
    if text is None:
        if cut_out:
            raise InputError("--cut-out needs --text")
        if space is None:
            raise InputError("give a SPACE, such as 8x8, 2^6 or a file, or --text")
        return space
    size = None if space is None else parse_size(str(space))
    if space is not None and (size is None or len(size.shape) != 2):
        raise InputError(f"with --text, SPACE is the size of the board, such as 40x40, not {space}")
    from hamtour.constructive.letters import text_board

    return text_board(text, None if size is None else (size.shape[0], size.shape[1]), cut_out)


def nearest_board(
    problem: Problem, engine: str, settings: Settings
) -> tuple[Problem, Outcome, list[Any]] | None:
    from hamtour.constructive.nearest import nearest

    return nearest(problem, settings, lambda near, how: pick.decide(near, engine, how))


@dataclass(frozen=True)
class Request:
    """Everything that `solve` is asked, less the space and the files to write."""

    words: Words
    longest: bool = False
    unique: bool = False
    nearest: bool = False
    variant: str | None = None
    at: int | None = None
    index_of: Any = None

    def __post_init__(self) -> None:
        settings_of(self.words)
        asked = [f"--{flag}" for flag in ("longest", "unique", "nearest") if getattr(self, flag)]
        if len(asked) > 1:
            raise InputError(f"{asked[0]} and {asked[1]} ask different questions; give one")
        if self.at is not None and self.index_of is not None:
            raise InputError("--at and --index-of ask different questions; give one")
        if self.at is not None:
            whole_number("at", self.at, 0)
        if (
            pick.VARIANTS.get(self.variant or "", None if self.variant else self.engine)
            != self.engine
        ):
            pairs = ", ".join(f"{name} with --engine {e}" for name, e in pick.VARIANTS.items())
            raise InputError(f"--variant {self.variant}: the variants are {pairs}")

    @property
    def engine(self) -> str:
        return engine_of(self.words, "solve", pick.ENGINES)

    def problems(self, space: Any) -> Generator[Problem, None, None]:
        return read_problems(space, problem_words(self.words))

    def _outcome(self, problem: Problem, settings: Settings) -> Outcome:
        if self.longest:
            return questions.longest(problem, self.engine, settings)
        if self.unique:
            return questions.unique(problem, self.engine, settings)
        return pick.decide(problem, self.engine, settings, self.variant)

    def _nearest(
        self, problem: Problem, outcome: Outcome, settings: Settings
    ) -> tuple[Problem, Outcome, list[Any] | None]:
        if outcome.status != "none":
            return problem, outcome, [] if outcome.status == "found" else None
        try:
            near = nearest_board(problem, self.engine, settings)
        except Stopped:
            near = None
        if near is None:
            reason = f"{outcome.reason[:-1]}; no board near it with a tour was found."
            return problem, replace(outcome, reason=reason), None
        problem, outcome, dropped = near
        reason = f"{outcome.reason[:-1]}, on the board less {len(dropped):,} of its cells."
        return problem, replace(outcome, reason=reason), dropped

    def answer(self, problem: Problem, jobs: int | None = None) -> Answer:
        began, settings = time.perf_counter(), settings_of(self.words)
        settings = replace(settings, jobs=jobs or settings.jobs)
        if self.nearest and not isinstance(problem.space, Board):
            raise InputError(f"--nearest applies to boards, and {problem.space.name} is a graph")
        outcome = self._outcome(problem, settings)
        more: dict[str, Any] = {}
        if self.nearest:
            problem, outcome, more["dropped"] = self._nearest(problem, outcome, settings)
        if outcome.status == "found" and (self.at is not None or self.index_of is not None):
            more |= delivery.locate(problem, outcome, self.at, self.index_of)
        return answer_of(problem, outcome, time.perf_counter() - began, _settings=settings, **more)


def solve(
    space: Any = None,
    *,
    longest: bool = False,
    unique: bool = False,
    nearest: bool = False,
    text: str | None = None,
    cut_out: bool = False,
    variant: str | None = None,
    at: int | None = None,
    index_of: Any = None,
    certificate: PathLike | None = None,
    output: PathLike | None = None,
    format: str | None = None,
    **words: Unpack[Words],
) -> Answer:
    """Find a tour, or prove that there is none. The keywords are the flags of `hamtour solve`.

    `space` is a size such as "8x8" or "2^6", a file's name, or a NetworkX graph. Raises InputError
    for bad input. Running out of time or memory gives the status "unknown".

    >>> answer = solve("2^100", piece="sqrt33", at=1)
    >>> answer.status, answer.evidence, sum(answer.cell)
    ('found', 'basis', 33)
    """
    request = Request(words, longest, unique, nearest, variant, at, index_of)
    problem = read_problem(space_of(space, text, cut_out), problem_words(words))
    if format is not None and output is None:
        raise InputError("format needs output, the file to write")
    chosen = None if output is None else delivery.format_for(problem, format, output)
    if certificate is not None:
        require_writable(certificate, "json")
    answer = request.answer(problem)
    return delivery.written(answer, certificate, output, chosen)
