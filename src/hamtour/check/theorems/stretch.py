"""A tour of a strip, in which one stretch can be repeated.

A cut between two columns leaves pieces of the tour behind it. Its *state* is, for each piece, the
two moves by which that crosses the cut. The rest of the tour fits anything with this state. So if
two cuts have one state, the stretch between them can follow itself, and leaves that state again.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from ..fields import need, number
from ..tours import check_tour, read_tour
from .family import Family, Known, Sizes, firsts, free_axes


def _state(walk: Sequence[list[int]], axis: int, cut: int, closed: bool) -> set[frozenset[Any]]:
    """Cells are placed from the cut. An end of the whole path has None in place of a move."""
    cells: list[Any] = [(*at[:axis], at[axis] - cut, *at[axis + 1 :]) for at in walk]
    if closed:
        first = next(i for i, at in enumerate(cells) if at[axis] >= 0)
        cells = [*cells[first:], *cells[: first + 1]]
    ends: list[Any] = [None] if cells[0][axis] < 0 else []
    steps = itertools.pairwise(cells)
    ends += [frozenset((a, b)) for a, b in steps if (a[axis] < 0) != (b[axis] < 0)]
    ends += [None] if cells[-1][axis] < 0 else []
    return set(map(frozenset, zip(ends[::2], ends[1::2], strict=True)))


def check(family: Family, sizes: Sizes, lemma: dict[str, Any]) -> Iterator[Known]:
    need(len(free_axes(sizes)) == 1, "a repeated stretch is for strips")
    (axis,) = free_axes(sizes)
    (length, period), problem = sizes[axis], family.problem(firsts(sizes))
    begin = number(lemma.get("repeat_from"), "the start of the stretch", 1, length - period - 1)
    tour = read_tour(problem, lemma.get("tour"))
    check_tour(problem, tour)
    walk = [problem.board().coordinates(cell) for cell in tour]
    before, after = (_state(walk, axis, cut, not family.path) for cut in (begin, begin + period))
    need(before == after, "the stretch does not end in the state in which it began")
    yield Known(sizes, True)
