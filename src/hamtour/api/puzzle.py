"""`hamtour.puzzle`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Unpack

from hamtour.api.asking import ask
from hamtour.api.delivery import Delivery, Outputs, names_of
from hamtour.constraints import constrained
from hamtour.drawing.names import picture_format
from hamtour.formats.pictures import picture_of
from hamtour.model import limits
from hamtour.model.errors import InputError
from hamtour.model.outcome import Json, Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.model.words import Words
from hamtour.questions.answers import Answer, answer_of
from hamtour.questions.decisions import Exists
from hamtour.questions.options import problem_words
from hamtour.runtime import workers
from hamtour.runtime.files import PathLike, write_text, writing


def _make(*job: Any) -> tuple[Any, Outcome]:
    from hamtour.solver.sat import puzzles  # only a worker needs the solver

    return puzzles.make(*job)


@dataclass(frozen=True, kw_only=True)
class Puzzling(Exists):
    """Which clues leave exactly one tour?"""

    key = "puzzle"

    def answer(self, problem: Problem, settings: Settings) -> Answer:
        if problem.clues or problem.n > limits.PUZZLE_CELLS:
            raise InputError(
                f"a puzzle is made on at most {limits.PUZZLE_CELLS:,} cells, with no clue given"
            )
        outcome = self.outcome(problem, settings)
        if outcome.tour is None:
            return answer_of(problem, outcome)
        job = problem, settings, outcome.tour
        clues, outcome = workers.call(_make, *job, settings=settings)
        return answer_of(constrained(problem, clues=clues), outcome)

    def cells(self, record: Answer) -> Json:
        return {"clues": record.clues}


class Sheets(Delivery):
    """A puzzle's outputs show its clues, where those of `solve` show a tour."""

    def format_of(self, output: str, problem: Problem) -> str:
        return picture_format(None, output) or "text"

    def write(self, answer: Answer, output: str, settings: Settings) -> None:
        if answer.status != "found":
            return
        if (format := picture_format(None, output)) is None:
            write_text(output, text_of(answer._problem))
            return
        from hamtour.drawing.render import render_sheet

        with writing(output) as file:
            file.write(render_sheet(answer._problem, answer._outcome, format))


def text_of(problem: Problem) -> str:
    """A board as the picture that `solve` reads, and a graph's clues as its flags."""
    flags = (f"--clue {problem.typed(v)}={step}" for v, step in problem.clues)
    return f"{picture_of(problem) or ' '.join(flags)}\n"


def puzzle(
    space: Any,
    *,
    output: Outputs = (),
    certificate: PathLike | None = None,
    **words: Unpack[Words],
) -> Answer:
    """Make a puzzle: clues that leave exactly one tour, none of them spare.

    As a path, the piece king makes a Hidato, and the wazir a Numbrix.

    Args:
        space: A board or a graph, as for `solve`.
        output: Write the picture that `solve` reads; or as .pdf, .svg, .png, .html or .tex, a sheet
            with the puzzle and its solution. In Python, a file or a list of files.
        certificate: Write the proof that the solution is unique to this file.
        **words: The rest of the problem, and how to run, as for `solve`. A `seed` gives another.

    Returns:
        An `Answer` with the `clues` and the `tour`. Its status is "none" if the space has no tour.

    Raises:
        InputError: The input is bad, or past a limit.

    Examples:
        >>> made = puzzle("3x4", path=True)
        >>> made.unique, len(made.clues) > 0
        (True, True)
    """
    if words.get("waypoints"):
        raise InputError("a puzzle's numbers are steps, so give its waypoints by --through")
    problem_words(words)  # refuses a cost
    return ask(Puzzling(), space, words, Sheets(certificate, names_of(output)))
