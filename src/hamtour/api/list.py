"""`hamtour.list`."""

from __future__ import annotations

import builtins
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from typing import Any, Unpack

import numpy as np

from hamtour.api.asking import Posed, ask
from hamtour.model.graph import Array
from hamtour.model.words import ListWords
from hamtour.questions.listing import Listing, Tours
from hamtour.questions.question import others, question_of

KINDS = (Listing,)


def table_of(items: Iterable[Any]) -> Array:
    """An array of objects, so that one `take` spells out a whole batch."""
    return np.fromiter(items, dtype=object)


def _labelled(found: Tours) -> Generator[builtins.list[Any], None, None]:
    problem, labels = found._problem, None
    with closing(found.batches):
        for tours in found.batches:
            if labels is None:
                labels = table_of(problem.space.labelled(np.arange(problem.n)))
            yield from labels.take(tours).tolist()


class TourIterator(Iterator[builtins.list[Any]]):
    """Tours, as they are found. Where the best were asked for, `value` is their cost."""

    def __init__(self, found: Tours) -> None:
        self.value, self._tours = found.value, _labelled(found)

    def __next__(self) -> builtins.list[Any]:
        return next(self._tours)

    def close(self) -> None:
        """Stop the search now."""
        self._tours.close()


def list(space: Any, **words: Unpack[ListWords]) -> TourIterator:
    """Yield each tour once, lazily.

    Args:
        space: A board or a graph, as for `solve`.
        **words: `limit`, `random`, `directed` and `up_to_symmetry`; and the rest of the problem,
            and how to run, as for `solve`. With `minimize` or `maximize`, only the best tours come.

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
    return TourIterator(ask(question_of(words, KINDS), Posed(space, others(words, KINDS))))
