"""`hamtour.puzzle`."""

from __future__ import annotations

import contextlib
import itertools
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Unpack, overload

from hamtour.api.asking import ask
from hamtour.api.delivery import Delivery, Outputs, names_of, write_each
from hamtour.constraints import constrained
from hamtour.drawing import sheets
from hamtour.drawing.names import picture_format
from hamtour.evidence.certificates import write_certificate
from hamtour.formats.phrases import one_of
from hamtour.formats.pictures import picture_of
from hamtour.model import limits
from hamtour.model.errors import InputError, Interrupted, Stopped
from hamtour.model.outcome import Json, Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.model.words import Words
from hamtour.puzzles.deductions import LEVELS
from hamtour.questions.answers import Answer, answer_of
from hamtour.questions.decisions import Exists
from hamtour.questions.options import problem_words, settings_of, whole_number
from hamtour.questions.reading import inputs_of
from hamtour.runtime import workers
from hamtour.runtime.files import PathLike, require_outputs, writing
from hamtour.runtime.suffixes import require_suffix


def _puzzles(*job: Any) -> Iterator[tuple[Problem, Outcome]]:
    from hamtour.puzzles import making  # only a worker needs the solver

    return making.puzzles(*job)


@dataclass(frozen=True, kw_only=True)
class Puzzling(Exists):
    """Is there a tour to make puzzles of? Their records have its keys."""

    key = "puzzle"

    level: str | None
    waypoints: bool

    def answer(self, problem: Problem, settings: Settings) -> Answer:
        if problem.clues or not 2 <= problem.n <= limits.PUZZLE_CELLS:
            raise InputError(
                f"a puzzle is made on 2 to {limits.PUZZLE_CELLS:,} cells, with no clue given"
            )
        return super().answer(problem, settings)

    def cells(self, record: Answer) -> Json:
        through = {"through": record.through} if self.waypoints else {}
        return {"clues": record.clues, "level": self.level} | through


def text_of(puzzle: Problem) -> str:
    """A board as the picture that `solve` reads, and a graph's clues as its flags."""
    numbers = tuple(sheets.numbers_shown(puzzle).items())
    picture = picture_of(constrained(replace(puzzle, constraints=()), clues=numbers))
    flags = (f"{each.name()} {word}" for each in puzzle.constraints for word in each.words(puzzle))
    return f"{picture or ' '.join(flags)}\n"


def _files(path: PathLike, number: int) -> list[tuple[PathLike, slice]]:
    """Each file's share of the puzzles. Of several, p.txt becomes p-01.txt, p-02.txt and so on."""
    if number == 1 or path == "-" or picture_format(None, path) == "pdf":
        return [(path, slice(number))]
    stem, dot, suffixes = Path(path).name.partition(".")
    names = (f"{stem}-{k:0{len(str(number))}}{dot}{suffixes}" for k in range(1, number + 1))
    return [(Path(path).with_name(name), slice(k, k + 1)) for k, name in enumerate(names)]


def _write(path: PathLike, made: Sequence[Answer], share: slice, paper: str) -> None:
    """Only a PDF has the answers."""
    from hamtour.drawing import render

    puzzles, format = [each._problem for each in made[share]], picture_format(None, path)
    level = f": {made[0].level}" if made[0].level else ""
    numbered = enumerate(puzzles, (share.start or 0) + 1)
    pages = (sheets.sheet(puzzle, f"Puzzle {k}{level}", paper) for k, puzzle in numbered)
    if format is None:
        data = "\n".join(map(text_of, puzzles)).encode()
    elif format == "pdf":
        from hamtour.drawing import pdf

        tours = [each._outcome.tour for each in made if each._outcome.tour is not None]
        data = pdf.encode(*pages, *sheets.answer_pages(puzzles[0], tours, paper))
    else:
        data = render.encode(next(pages), format)
    with writing(path) as file:
        file.write(data)


def _answers(first: Answer, question: Puzzling, settings: Settings) -> Iterator[Answer]:
    """Puzzles of the space that `first` tours. If they or the time run out, an unknown is last."""
    if first.status != "found":
        yield first
        return
    job = first._problem, settings, first._outcome.tour, question.level, question.waypoints
    began = time.perf_counter() - first.seconds
    try:
        with contextlib.closing(workers.stream(_puzzles, *job, settings=settings)) as made:
            for problem, outcome in made:
                seconds, began = round(time.perf_counter() - began, 4), time.perf_counter()
                answer = answer_of(problem, outcome)
                yield replace(answer, seconds=seconds, level=question.level, _question=question)
    except Stopped as why:
        yield question.unanswered(why, first._problem)


@overload
def puzzle(space: Any, *, number: None = None, **words: Any) -> Answer: ...
@overload
def puzzle(space: Any, *, number: int, **words: Any) -> list[Answer]: ...
def puzzle(  # type: ignore[misc]
    space: Any,
    *,
    level: str | None = None,
    number: int | None = None,
    output: Outputs = (),
    paper: str = "a4",
    certificate: PathLike | None = None,
    **words: Unpack[Words],
) -> Answer | list[Answer]:
    """Make a puzzle: clues that leave exactly one way to number the cells.

    As a path, the piece king makes a Hidato, and the wazir a Numbrix. With waypoints, the clues
    give only an order. Constraints choose the solution, and are no part of the puzzle.

    Args:
        space: A board or a graph, as for `solve`.
        level: Easy, medium or hard: solvable with no guess. Without it, no clue is spare.
        number: Make so many different puzzles. Each file but a PDF then gets their numbers.
        output: Write the picture that `solve` reads; as .svg, .png, .html or .tex, a sheet; as
            .pdf, a booklet with the answers at the back. In Python, a file or a list of files.
        paper: The size of a sheet: a4 or letter.
        certificate: Write the proof that the solution is unique to this file.
        **words: The rest of the problem, and how to run, as for `solve`. A `seed` gives another.

    Returns:
        An `Answer` with the `clues` or `through`, the `level` and the `tour`; with `number`, a
        list. Its status is "none" if the space has no tour. A list ends at its first "unknown".

    Raises:
        InputError: The input is bad, or past a limit.

    Examples:
        >>> made = puzzle("3x4", path=True)
        >>> made.unique, len(made.clues) > 0
        (True, True)
    """
    question = Puzzling(
        level=None if level is None else one_of("level", level, LEVELS),
        waypoints=bool(words.pop("waypoints", False)),
    )
    if question.waypoints and level is not None:
        raise InputError("a --level counts steps between numbers, which --waypoints do not give")
    words["path"] = bool(words.get("path")) or question.waypoints
    problem_words(words)  # refuses a cost
    paper = one_of("paper", paper, sheets.PAPERS)
    wanted = 1 if number is None else whole_number("number", number, 1, limits.PUZZLES)
    outputs = [file for path in names_of(output) for file in _files(path, wanted)]
    certificates = [] if certificate is None else [name for name, _ in _files(certificate, wanted)]
    require_outputs([*certificates, *(name for name, _ in outputs)], inputs_of(space, words))
    for path in names_of(output):
        require_suffix(path, picture_format(None, path) or "text")
    Delivery(certificate).require_free(())
    settings, answers, is_interrupted = settings_of(words), list[Answer](), False
    first = ask(question, space, words, Delivery())
    try:
        for answer in itertools.islice(_answers(first, question, settings), wanted):
            answers.append(answer)
    except KeyboardInterrupt:
        if not answers:
            raise
        is_interrupted = True
    result = answers[0] if number is None else answers
    made = [answer for answer in answers if answer.status == "found"]
    proofs = zip(certificates, (answer.certificate for answer in answers), strict=False)
    writers = [partial(write_certificate, path, proof) for path, proof in proofs if proof]
    writers += [partial(_write, path, made, share, paper) for path, share in outputs if made[share]]
    write_each(result, writers)
    if is_interrupted:
        raise Interrupted(result)
    return result
