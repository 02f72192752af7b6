"""`hamtour.count` and `hamtour.list`."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import Any, Unpack, cast

from hamtour.api.asking import ask, with_keywords
from hamtour.api.delivery import Delivery
from hamtour.model.errors import InputError
from hamtour.model.words import CountWords, ListWords
from hamtour.questions.count import Count, Counting, Listing, Tours
from hamtour.questions.question import others, question_of
from hamtour.questions.recurrence import is_family, recurrence_of
from hamtour.runtime.files import PathLike, is_device


@with_keywords([Counting])
def count(
    space: Any,
    *,
    certificate: PathLike | None = None,
    checkpoint: PathLike | None = None,
    scheduler: str | None = None,
    **words: Unpack[CountWords],
) -> Count:
    """Count tours exactly.

    A tour and its reverse count as one, unless `directed` is set, the constraints fix a direction
    or the graph is directed. With a cost to minimize or maximize, only the best tours count.

    Args:
        space: A board or a graph, as for `solve`; or a strip such as 3xN, for its recurrence.
        certificate: Write evidence to this file, from which `check` verifies the count.
        checkpoint: Save a long count in this file, and not in the cache folder.
        scheduler: Split the count over the workers of the Dask scheduler at this address.
        **words: As for `solve`, and as below.

    Returns:
        A `Count`. Its count is None if time or memory ran out; a long count then resumes when it is
        asked for again. For a strip, it is of the subclass `Recurrence`.

    Raises:
        InputError: The input is bad, or past a limit.
        KeyboardInterrupt: During a confirmation or a recount, its `answer` has the count.

    Examples:
        >>> result = count("4x3", path=True, directed=True)
        >>> result.count, result.convention
        (16, 'directed')
    """
    asked, rest = cast(Counting, question_of(words, [Counting])), others(words, [Counting])
    certifies = certificate is not None
    question = replace(asked, certifies=certifies, checkpoint=checkpoint, scheduler=scheduler)
    if is_family(space):
        return recurrence_of(space, question, rest)
    if checkpoint is not None and (os.fspath(checkpoint) == "-" or is_device(checkpoint)):
        raise InputError(f"--checkpoint {os.fspath(checkpoint)}: give the name of an ordinary file")
    return ask(question, space, rest, Delivery(certificate, checkpoint=checkpoint))


@with_keywords([Listing])
def list(space: Any, **words: Unpack[ListWords]) -> Tours:
    """Give each tour once, as it is found. With a cost, only the best tours come.

    Args:
        space: A board or a graph, as for `solve`.
        **words: As for `count`, and as below.

    Returns:
        An iterator of checked tours, each a list of cells or labels. That no other is left
        when it ends is the word of a search.

    Raises:
        InputError: At once, if the input is bad or past a limit.
        Stopped: In place of the next tour, if time or memory runs out or a uniform draw is out of
            reach.

    Examples:
        >>> next(list("2x2", piece="wazir"))
        [(0, 0), (0, 1), (1, 1), (1, 0)]
    """
    return ask(question_of(words, [Listing]), space, others(words, [Listing]), Delivery())
