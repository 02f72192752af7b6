"""Whether two statements are of one problem, whatever the order in which they list things."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import Any

from .kernel.constraints import Constraint, Sums
from .kernel.costs import Cost, Distances, Weights
from .kernel.reading import Json, Move
from .kernel.spaces import Board, Graph
from .kernel.statement import Statement


class _Meaning:
    """What another statement of the same problem has in common with this one.

    A graph's vertices are known by their labels, or by their numbers if two share a label.
    """

    def __init__(self, problem: Statement, lists_pairs: bool) -> None:
        self.problem, self.lists_pairs, space = problem, lists_pairs, problem.space
        is_labelled = isinstance(space, Graph) and len(set(space.labels)) == space.n
        self.labels = space.labels if isinstance(space, Graph) and is_labelled else None

    def name(self, v: int) -> Hashable:
        return v if self.labels is None else self.labels[v]

    def move(self, a: int, b: int) -> Hashable:
        ends = self.name(a), self.name(b)
        return ends if self.problem.directed else frozenset(ends)

    def moves(self, moves: Iterable[Move]) -> set[Hashable]:
        return {self.move(a, b) for a, b in moves}

    def arcs(self) -> Iterable[Move]:
        problem = self.problem
        return ((a, b) for a in problem.cells() for b in problem.space.moves_from(a))

    def space(self) -> Json:
        space = self.problem.space
        if isinstance(space, Board):
            holes = space.places if space.n < math.prod(space.shape) else None
            piece = space.leaps, space.lengths
            return {
                "size": space.shape,
                "holes": holes,
                "wrapped edges": (space.wrap, space.twisted),
                "piece": piece,
            }
        vertices = list(space.labels) if self.labels is None else set(self.labels)
        edges = self.moves(self.arcs()) if self.lists_pairs else "all"
        return {"direction": space.directed, "vertices": vertices, "edges": edges}

    def cost(self, cost: Cost) -> Any:
        if not isinstance(cost, Weights):
            return cost.fields
        if isinstance(cost, Distances) and not self.lists_pairs:
            points = {self.name(v): point for v, point in enumerate(cost.points)}
            return cost.fields["rule"], cost.places, points
        moves = ((a, b) for a, b in self.arcs() if a < b or self.problem.directed)
        weights = {self.move(a, b): cost.of_move(a, b) for a, b in moves}
        unit = 10**cost.places
        return {move: Fraction(x, unit) for move, x in weights.items()} if unit > 1 else weights

    def constraint(self, key: str, given: Constraint) -> Any:
        if key in ("start", "end", "clues"):
            return {(self.name(v), step) for v, step in given.steps}
        if key in ("require", "forbid"):
            return self.moves(given.value)
        if key == "through":
            return [*map(self.name, given.value)]
        if key == "regions":
            members = defaultdict(set)
            for v, region in enumerate(given.value):
                members[region].add(self.name(v))
            return set(map(frozenset, members.values()))
        if isinstance(given, Sums):
            ordered = sorted(given.ranges, key=lambda each: (each.cost.name, str(each[1:])))
            return [(self.cost(cost), cost.places, low, high) for cost, low, high in ordered]
        return self.labels and list(self.labels), given.value

    def whole(self, with_objective: bool) -> Json:
        problem = self.problem
        meaning = self.space() | {"kind of tour": problem.path}
        if with_objective and problem.objective is not None:
            meaning["objective"] = self.cost(problem.objective[0]), problem.objective[1]
        return meaning | {key: self.constraint(key, c) for key, c in problem.constraints.items()}


def differences(one: Statement, other: Statement, with_objective: bool = True) -> list[str]:
    """The respects in which two statements are not of one problem."""
    if type(one.space) is not type(other.space):
        return ["kind of space"]
    if one.n != other.n:
        return ["size"]
    lists_pairs = not all(isinstance(x, Graph) and x.is_complete for x in (one.space, other.space))
    ours, theirs = (_Meaning(each, lists_pairs).whole(with_objective) for each in (one, other))
    return [key for key in ours | theirs if ours.get(key) != theirs.get(key)]
