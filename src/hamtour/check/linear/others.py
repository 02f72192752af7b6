"""The tour is not a given cycle of the closed graph, as that is none of the tours in question."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from ..fields import Invalid, need, numbers
from ..tours import check_tour
from .program import Program, Row


def _numberings(program: Program, cycle: list[int]) -> Iterator[list[int]]:
    """Each way to read the cycle as a tour."""
    problem = program.problem
    for way in [cycle] if problem.directed else [cycle, cycle[::-1]]:
        for at in range(len(way)):
            if not problem.path:
                yield way[at:] + way[:at]
            elif way[at] == problem.hub:
                yield way[at + 1 :] + way[:at]


def row_other(is_wanted: Callable[[list[int]], bool], program: Program, value: Any) -> Row:
    """A cycle that has all the moves of this one is this one."""
    cycle = numbers(value, "its cycle", 0, program.problem.size - 1)
    moves = [program.move((cycle[i - 1], v)) for i, v in enumerate(cycle)]
    need(len(cycle) == len(set(cycle)) == len(set(moves)) > 1, "it is not a cycle")
    for tour in _numberings(program, cycle):
        program.problem.budget.spend(len(tour), "trying a cycle")
        is_tour = False
        with contextlib.suppress(Invalid):
            check_tour(program.problem, tour, whole=False)
            is_tour = True
        if is_tour:  # its other numberings have the same length and cost
            need(not is_wanted(tour), "its cycle is such a tour")
            break
    return Row([(1, moves)], len(moves) - 1)
