"""`hamtour.list`."""

from __future__ import annotations

import builtins
from collections.abc import Generator, Iterable
from contextlib import closing
from typing import Any, Unpack

import numpy as np

from hamtour import engines
from hamtour.counting import scope
from hamtour.model.graph import Array
from hamtour.model.problem import Problem
from hamtour.model.words import Words
from hamtour.questions.options import problem_words, settings_of, whole_number
from hamtour.questions.reading import read_problem
from hamtour.runtime import workers


def batches(
    problem: Problem,
    words: Words,
    limit: int | None,
    random: bool,
    directed: bool,
    up_to_symmetry: bool,
) -> Generator[Array, None, None]:
    """Checked tours as rows of vertices. Bad input is refused now; the work starts on demand."""
    engine, settings = engines.chosen(words, "list"), settings_of(words)
    limit = None if limit is None else whole_number("limit", limit, 0)
    if scope.settled(problem, engine, "list") or limit == 0:
        return (batch for batch in builtins.list[Array]())
    question = problem, engine, settings, directed, up_to_symmetry, random, limit
    return workers.stream("hamtour.counting.listing:batches", *question, settings=settings)


def table_of(items: Iterable[Any]) -> Array:
    """An array of objects, so that one `take` spells out a whole batch."""
    return np.fromiter(items, dtype=object)


def _labelled(
    problem: Problem, source: Generator[Array, None, None]
) -> Generator[builtins.list[Any], None, None]:
    labels = None
    with closing(source):
        for tours in source:
            if labels is None:
                labels = table_of(problem.space.labelled(np.arange(problem.n)))
            yield from labels.take(tours).tolist()


def list(
    space: Any,
    *,
    limit: int | None = None,
    random: bool = False,
    directed: bool = False,
    up_to_symmetry: bool = False,
    **words: Unpack[Words],
) -> Generator[builtins.list[Any], None, None]:
    """Yield each tour once, lazily.

    Args:
        space: A board or a graph, as for `solve`.
        limit: Stop after so many tours.
        random: Draw tours independently and exactly uniformly. They may then repeat, and only
            `limit` ends them.
        directed: Yield a tour and its reverse as two.
        up_to_symmetry: Yield one of the tours that rotations and reflections exchange.
        **words: The rest of the problem, and how to run, as for `solve`.

    Returns:
        An iterator of checked tours, each a list of cells or labels.

    Raises:
        InputError: At once, if the input is bad or past a limit.
        Stopped: In place of the next tour, if time or memory runs out or a uniform draw is out of
            reach.

    Examples:
        >>> next(list("2x2", piece="wazir"))
        [(0, 0), (0, 1), (1, 1), (1, 0)]
    """
    problem = read_problem(space, problem_words(words))
    return _labelled(problem, batches(problem, words, limit, random, directed, up_to_symmetry))
