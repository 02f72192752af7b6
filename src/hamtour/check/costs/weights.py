"""A weight for each edge or arc, listed in the sorted order of these."""

from collections import defaultdict
from fractions import Fraction
from typing import Any

from ..fields import array, need, number
from .cost import Cost


class Weights(Cost):
    keys = "name places values"

    def read(self) -> None:
        problem, self.name = self.problem, self.fields.get("name")
        need(type(self.name) is str, "the weights have no name")
        self.places = number(self.fields.get("places"), "the number of decimal places", 0, 400)
        values = array(self.fields.get("values"), "the weights")
        need(set(map(type, values)) <= {int}, "a weight is not a whole number")
        self.weights: defaultdict[int, dict[int, int]] = defaultdict(dict)
        done = 0
        for a in problem.cells():
            heads = [b for b in problem.space.moves_from(a) if problem.directed or a < b]
            need(done + len(heads) <= len(values), "a move has no weight")
            self.weights[a] = dict(zip(heads, values[done : done + len(heads)], strict=True))
            done += len(heads)
        need(done == len(values), "there are more weights than moves")

    def of_move(self, a: int, b: int) -> int:
        return self.weights[a][b] if self.problem.directed or a < b else self.weights[b][a]

    def meaning(self) -> Any:
        name, pair = self.problem.space.name, tuple if self.problem.directed else frozenset
        return {
            pair((name(a), name(b))): Fraction(weight, 10**self.places) if self.places else weight
            for a, row in self.weights.items()
            for b, weight in row.items()
        }
