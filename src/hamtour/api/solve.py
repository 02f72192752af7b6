"""`hamtour.solve`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Unpack

from hamtour.api.asking import Posed, ask, inputs_of
from hamtour.api.delivery import Delivery, Outputs, names_of
from hamtour.formats.sizes import parse_size
from hamtour.model.errors import InputError
from hamtour.model.words import SolveWords
from hamtour.questions import options
from hamtour.questions.answers import Answer
from hamtour.questions.decisions import DECISIONS, Exists
from hamtour.questions.question import Question, options_of, others, question_of
from hamtour.questions.reading import read_problems
from hamtour.questions.stream import problems_or_tours
from hamtour.runtime.files import PathLike


def _space_of(space: Any, text: str | None, cut_out: bool) -> Any:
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


def _is_plain(question: Question[Answer], words: Mapping[str, Any]) -> bool:
    """Whether any cycle, or any path, would do, by any method."""
    said = {word for word, value in words.items() if options.is_given(value)}
    harmless = {"path", "engine", "timeout", "memory", "jobs", "progress"}
    return question == Exists() and said <= harmless


def solve(
    space: Any = None,
    *,
    text: str | None = None,
    cut_out: bool = False,
    certificate: PathLike | None = None,
    output: Outputs = None,
    format: str | None = None,
    **words: Unpack[SolveWords],
) -> Answer:
    """Find a tour, or prove that there is none.

    Args:
        space: A size such as "8x8" or "2^6"; a file's name; a picture with / between its rows; a
            NetworkX graph, a list of edges, a dict of lists or a matrix; or a Boolean array.
        text: Make the board from these letters. `space` is then its size, or None.
        cut_out: The letters of `text` are holes.
        certificate: Write the evidence to this file.
        output: A file or several. Each gets the tour, or a picture if its suffix is that of one.
        format: The notation or the kind of picture for `output`.
        **words: The rest of the problem, the question, and how to run: each flag of the command,
            and `progress`. A cell may be a tuple, a move a pair of cells, and a cost a dict from
            moves or a function of two cells.

    Returns:
        An `Answer`, whose evidence has been checked. Its status is "unknown" if time or memory ran
        out.

    Raises:
        InputError: The input is bad, or past a limit. If a file could not be written, the error's
            `answer` has the answer.
        KeyboardInterrupt: If a best tour was sought, its `answer` has the best so far.

    Examples:
        >>> solve("3x4", path=True, start=(0, 0)).tour[:3]
        [(0, 0), (1, 2), (2, 0)]
        >>> answer = solve("2^100", piece="sqrt33", at=1)
        >>> answer.status, answer.evidence, sum(answer.cell)
        ('found', 'basis', 33)
    """
    if format is not None and not output:
        raise InputError("format needs output, the file to write")
    question, rest = question_of(words, DECISIONS), others(words, DECISIONS)
    delivery = Delivery(certificate, names_of(output), format)
    delivery.require_free(inputs_of(space, rest))
    read = problems_or_tours if _is_plain(question, rest) else read_problems
    return ask(question, Posed(_space_of(space, text, cut_out), rest, read), delivery)


_WORDS = options.problem_flags() | options.COST | options_of(DECISIONS) | options.RUNNING
solve.__doc__ = f"{solve.__doc__}\n    Keyword Args:\n" + "".join(
    f"        {word}: {flag.help}\n" for word, flag in (_WORDS | options.SAT).items()
)
