"""An order of the vertices, unfolded into the steps of a sweep.

Step i finishes vertex order[i] by choosing among its edges to later vertices. The *frontier* before
it holds that vertex and every later one with a finished neighbour, sorted by when they finish; a
vertex's place in it is its *slot*. So slot 0 leaves at each step, and the steps of a strip repeat.
"""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from typing import NamedTuple

from hamtour.graphs.multigraph import Multigraph
from hamtour.model.graph import Array


class Choice(NamedTuple):
    """A way to finish a vertex that has `degree` edges so far."""

    degree: int
    first: int  # the slots, after the step, to which it is joined; -1 for no edge
    second: int
    charge: int


@dataclass(frozen=True)
class Step:
    choices: tuple[Choice, ...]
    fresh: tuple[int, ...]  # the slots, after the step, whose vertices have just come in
    most: tuple[int, ...]  # before the step, the greatest degree that each slot can have
    least: tuple[tuple[int, int], ...]  # after it, (slot, degree needed) where edges run short
    may_be_closed: bool  # before the step, whether the frontier holds all that is left


@dataclass(frozen=True, eq=False)
class Plan:
    graph: Multigraph
    order: Array
    steps: list[Step]
    edges: list[list[tuple[int, ...]]]  # the edges that each choice of each step takes
    width: int


def unfold(graph: Multigraph, order: Array) -> Plan:
    """The steps for this order. O(n (width + degree^2)). Equal steps are one object."""
    vertices = order.tolist()
    time = {v: i for i, v in enumerate(vertices)}
    charges = graph.charges.tolist()
    seen = [0] * (graph.n + 1)  # by time: how many of a vertex's edges have been decided
    degrees = graph.degrees[order].tolist()
    frontier = [0]
    known: dict[Step, Step] = {}
    steps, edges = [], []
    for now, vertex in enumerate(vertices):
        ahead = sorted((time[w], edge) for edge, w in graph.incident[vertex] if time[w] > now)
        stays = set(frontier[1:])
        after = sorted({now + 1, *stays, *(when for when, _ in ahead)})
        slot = {when: place for place, when in enumerate(after)}
        choices, taken = [], []
        for degree in range(min(2, seen[now]) + 1):
            for picks in itertools.combinations(ahead, 2 - degree):
                first, second, *_ = *(slot[when] for when, _ in picks), -1, -1
                if degree or first != second:
                    charge = sum(charges[edge] for _, edge in picks) % graph.modulus
                    choices.append(Choice(degree, first, second, charge))
                    taken.append(tuple(edge for _, edge in picks))
        most = tuple(min(2, seen[when]) for when in frontier)
        for when, _ in ahead:
            seen[when] += 1
        left = {slot[when]: degrees[when] - seen[when] for when, _ in ahead}
        step = Step(
            tuple(choices),
            tuple(slot[when] for when in after if when not in stays),
            most,
            tuple((place, 2 - spare) for place, spare in left.items() if spare < 2),
            len(frontier) == graph.n - now,
        )
        steps.append(known.setdefault(step, step))
        edges.append(taken)
        frontier = after
    return Plan(graph, order, steps, edges, max(len(step.most) for step in known))
