"""`hamtour.solve`."""

from __future__ import annotations

from typing import Any, Unpack

from hamtour.api import delivery
from hamtour.formats.sizes import parse_size
from hamtour.model.errors import InputError
from hamtour.model.words import Words
from hamtour.questions.answers import Answer
from hamtour.questions.options import problem_words
from hamtour.questions.reading import read_problem
from hamtour.questions.request import Request
from hamtour.runtime.files import PathLike, require_writable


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
