"""`solve` on a file of many graphs."""

from __future__ import annotations

import os
from collections.abc import Generator
from typing import TYPE_CHECKING, Any

from hamtour.formats.families import is_named
from hamtour.formats.sizes import parse_size
from hamtour.model.problem import Problem
from hamtour.model.words import ProblemWords
from hamtour.questions.reading import read_problems

if TYPE_CHECKING:
    from hamtour.streams.tours import Toured


def problems_or_tours(space: Any, words: ProblemWords) -> Generator[Problem | Toured, None, None]:
    """The problems of a space. In a long stream, the easy ones come with their tours.

    It serves only the plain question, with no word but `path`.
    """
    is_file = isinstance(space, str) and (space == "-" or os.path.exists(space))
    if not is_file or os.path.isdir(space) or is_named(space) or parse_size(space):
        yield from read_problems(space, words)
        return
    from hamtour.formats.sources import opened
    from hamtour.formats.spaces import format_at_start
    from hamtour.streams.tours import Toured, toured_if_easy

    with opened(space) as source:
        if format_at_start(source) != "graph6":
            yield from read_problems(source, words)
            return
        for item in toured_if_easy(source, bool(words.get("path"))):
            yield from [item] if isinstance(item, Toured) else read_problems(item, words)
