"""`hamtour.puzzle`."""

from __future__ import annotations

import os
import time
from collections.abc import Sequence
from typing import Any, Unpack

from hamtour.api import delivery
from hamtour.constraints import constrained
from hamtour.drawing.names import picture_format, require_drawable
from hamtour.formats.pictures import picture_of
from hamtour.model import limits
from hamtour.model.errors import InputError, Stopped
from hamtour.model.outcome import unknown
from hamtour.model.problem import Problem
from hamtour.model.words import Words
from hamtour.questions.answers import Answer, answer_of
from hamtour.questions.exists import decide
from hamtour.questions.options import problem_words, settings_of
from hamtour.questions.reading import read_problem
from hamtour.runtime import workers
from hamtour.runtime.files import PathLike, require_writable, write_text, writing


def text_of(problem: Problem) -> str:
    """A board as the picture that `solve` reads, and a graph's clues as its flags."""
    flags = (f"--clue {problem.typed(v)}={step}" for v, step in problem.clues)
    return f"{picture_of(problem) or ' '.join(flags)}\n"


def puzzle(
    space: Any,
    *,
    output: PathLike | Sequence[PathLike] = (),
    certificate: PathLike | None = None,
    **words: Unpack[Words],
) -> Answer:
    """Make a puzzle: clues that leave exactly one tour, none of them spare.

    Args:
        space: A board or a graph, as for `solve`. With `path`, the piece "king" makes a Hidato, and
            "wazir" a Numbrix.
        output: A file or several. A name that ends in .pdf, .svg, .png, .html or .tex gets a sheet
            with the puzzle and its solution, and any other the picture that `solve` reads.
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
    began, settings = time.perf_counter(), settings_of(words)
    if words.get("waypoints"):
        raise InputError("a puzzle's numbers are steps, so give its waypoints by --through")
    problem = read_problem(space, problem_words(words))
    if problem.clues or problem.n > limits.PUZZLE_CELLS:
        raise InputError(
            f"a puzzle is made on at most {limits.PUZZLE_CELLS:,} cells, with no clue given"
        )
    outputs = [output] if isinstance(output, str | os.PathLike) else output
    formats = {name: picture_format(None, name) for name in outputs}
    for name, format in formats.items():
        require_writable(name, format or "text")
        if format:
            require_drawable(problem, format)
    if certificate is not None:
        require_writable(certificate, "json")
    outcome = decide(problem, "auto", settings)
    if outcome.tour is not None:
        try:
            job = problem, settings, outcome.tour
            clues, outcome = workers.call("hamtour.solver.puzzles:make", *job, settings=settings)
            problem = constrained(problem, clues=clues)
        except Stopped as why:
            outcome = unknown("sat", why)
    answer = answer_of(problem, outcome, time.perf_counter() - began)
    for name, format in formats.items() if outcome.status == "found" else ():
        if format is None:
            write_text(name, text_of(problem))
            continue
        from hamtour.drawing.render import render_sheet

        with writing(name) as file:
            file.write(render_sheet(problem, outcome, format))
    return delivery.written(answer, certificate, None, None)
