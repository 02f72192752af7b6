"""Filling in a puzzle as a person does, with no guess. A level is a list of deductions.

The first and the last number are given, so every other has one before it and one after it.
A set of cells is an integer, with a bit for each.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from hamtour.model.problem import Problem

Numbers = dict[int, int]  # the cell of each number that is written in
Found = Iterator[tuple[int, int]]  # a number, and the set of cells where it can stand


def _cells(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def _union(sets: Iterable[int]) -> int:
    union = 0
    for each in sets:
        union |= each
    return union


class Solver:
    def __init__(self, problem: Problem) -> None:
        self.n, graph = problem.n, problem.graph
        self.onward, self.backward = [0] * self.n, [0] * self.n
        for tail, head in zip(graph.tails.tolist(), graph.heads.tolist(), strict=True):
            self.onward[tail] |= 1 << head
            self.backward[head] |= 1 << tail

    def _empty(self, numbers: Numbers) -> int:
        return (1 << self.n) - 1 - sum(1 << cell for cell in numbers.values())

    def next_step(self, numbers: Numbers) -> Found:
        """A number stands one move from the number before it, and from the number after it."""
        empty = self._empty(numbers)
        for k in range(2, self.n):
            if k not in numbers:
                after = self.onward[numbers[k - 1]] if k - 1 in numbers else empty
                before = self.backward[numbers[k + 1]] if k + 1 in numbers else empty
                yield k, empty & after & before

    def distance(self, numbers: Numbers) -> Found:
        """It stands as many moves from the nearest written numbers as it differs from them."""
        empty = self._empty(numbers)
        places = {k: empty for k in range(2, self.n) if k not in numbers}
        rising = range(1, self.n + 1)
        for order, moves in ((rising, self.onward), (rising[::-1], self.backward)):
            here = 0
            for k in order:
                if k in numbers:
                    here = 1 << numbers[k]
                else:
                    here = places[k] = places[k] & _union(moves[cell] for cell in _cells(here))
        return iter(places.items())

    def last_chance(self, numbers: Numbers) -> Found:
        """A cell that only one number can reach must have that number."""
        places = dict(self.distance(numbers))
        reached = shared = 0
        for cells in places.values():
            shared |= reached & cells
            reached |= cells
        return ((k, cells & ~shared) for k, cells in places.items())

    def cut_off(self, numbers: Numbers) -> Found:
        """The next number may not go where it would leave an empty cell a dead end."""
        for k, cells in self.distance(numbers):
            if k - 1 in numbers or k + 1 in numbers:
                safe = (c for c in _cells(cells) if not self._has_dead_end(numbers | {k: c}))
                yield k, sum(1 << cell for cell in safe)

    def _has_dead_end(self, numbers: Numbers) -> bool:
        """An empty cell needs two neighbours that are empty, or whose numbers still lack one."""
        empty = usable = self._empty(numbers)
        for k, cell in numbers.items():
            if (k > 1 and k - 1 not in numbers) or (k < self.n and k + 1 not in numbers):
                usable |= 1 << cell
        ways = ((self.onward[cell] | self.backward[cell]) & usable for cell in _cells(empty))
        return any(each.bit_count() < 2 for each in ways)

    def solves(self, clues: Numbers, level: str) -> bool:
        """Whether the level's deductions fill in every number. The easiest is tried first."""
        numbers = dict(clues)
        while len(numbers) < self.n:
            for deduction in LEVELS[level]:
                found = deduction(self, numbers)
                forced = {k: cells.bit_length() - 1 for k, cells in found if cells.bit_count() == 1}
                if forced:
                    numbers |= forced
                    break
            else:
                return False
        return True


LEVELS = {
    "easy": (Solver.next_step,),
    "medium": (Solver.next_step, Solver.distance),
    "hard": (Solver.next_step, Solver.distance, Solver.last_chance, Solver.cut_off),
}
