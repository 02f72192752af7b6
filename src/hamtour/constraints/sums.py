"""Sums: the tour's total of a cost lies in a range."""

from __future__ import annotations

import math
import re
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from typing import Any, Self

from hamtour.constraints.ranged import Range, Ranged
from hamtour.formats.phrases import brief
from hamtour.model.constraint import Flag
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem

_NUMBER = r"[-+]?\d+(?:\.\d+)?"
_TYPED = re.compile(rf"\s*(.+?)\s*=\s*(?:({_NUMBER})?\s*\.\.\s*({_NUMBER})?|({_NUMBER}))\s*")


def triples(word: Any) -> list[tuple[Any, Any, Any]]:
    """Each cost with its two ends, from one sum or from several."""
    is_one = isinstance(word, str | Mapping) or not isinstance(word, Iterable)
    if isinstance(word, tuple) and len(word) == 3:
        is_one = not isinstance(word[1], str | tuple | list)
    items = [word] if is_one else word
    found = []
    for item in items:
        if isinstance(item, str) and (typed := _TYPED.fullmatch(item)):
            item = typed[1], typed[2] or typed[4], typed[3] or typed[4]
        if not isinstance(item, tuple | list) or len(item) != 3 or item[1] is item[2] is None:
            raise InputError(f"--sum {brief(item)}: expected COST=LOW..HIGH, less one end at most")
        found.append((item[0], item[1], item[2]))
    return found


def _end(value: Any, infinite: float) -> Fraction | None:
    from hamtour.costs.weights import exact

    if value is None or (isinstance(value, float) and value == infinite):
        return None
    if isinstance(number := exact(value), str):
        raise InputError(f"--sum: an end of the range {number}")
    return Fraction(number)


class Sums(Ranged):
    """`value` holds a Range for each."""

    key, row_rule = "sums", "sum"
    flag = Flag("COST=LOW..HIGH", "hold a cost's total to a range", repeatable=True, name="sum")

    @classmethod
    def parse(cls, word: Any, problem: Problem, in_file: Any) -> Self | None:
        """`in_file` has the weights of the graph's source, by their names."""
        ranges = []
        for name, *ends in triples(word or ()):
            from hamtour.costs import read_cost  # most problems need no cost

            cost = read_cost(
                "sum", name, problem, in_file.get(name) if isinstance(name, str) else None
            )
            low, high = _end(ends[0], -math.inf), _end(ends[1], math.inf)
            if low is not None and high is not None and low > high:
                raise InputError(
                    f"--sum {brief(cost.name)}={ends[0]}..{ends[1]}: the range is empty"
                )
            least = None if low is None else math.ceil(low * 10**cost.places)
            most = None if high is None else math.floor(high * 10**cost.places)
            ranges.append(Range(cost, least, most))
        return cls(tuple(ranges)) if ranges else None

    @classmethod
    def typed(cls, word: Any) -> list[str]:
        ends = (["" if end is None else end for end in each] for each in triples(word))
        return [
            f"{name if isinstance(name, str) else 'cost'}={low}..{high}" for name, low, high in ends
        ]

    def words(self, problem: Problem) -> list[str]:
        ends = (
            (c.name, *(end if end is None else c.amount(end) for end in both))
            for c, *both in self.value
        )
        return self.typed([*ends])

    def describe(self, problem: Problem) -> str:
        """Weights may have any name, so they are worded as no built-in cost is."""
        from hamtour.costs.weights import Weights

        sums = [
            f"the weights `{typed}`" if isinstance(each.cost, Weights) else typed
            for each, typed in zip(self.value[:3], self.words(problem), strict=False)
        ]
        return f"with {' and '.join(sums)}{' and more' if self.value[3:] else ''}"

    def state(self) -> Any:
        return [[cost.state(), low, high] for cost, low, high in self.value]

    @classmethod
    def from_statement(cls, value: Any) -> Self:
        from hamtour.costs import cost_from_statement

        return cls(tuple(Range(cost_from_statement(cost), low, high) for cost, low, high in value))

    def restricted(self, problem: Problem, keep: Array) -> Self:
        costs = (each._replace(cost=each.cost.restricted(problem, keep)) for each in self.value)
        return type(self)(tuple(costs))

    def ranges(self, problem: Problem) -> dict[Hashable, Range]:
        return dict(enumerate(self.value))
