"""An order of the vertices, unfolded into the steps of a sweep.

Step i finishes vertex order[i] by choosing among its edges to later vertices. The *frontier* before
it holds that vertex and every later one with a finished neighbour, sorted by when they finish; a
vertex's place in it is its *slot*. So slot 0 leaves at each step, and the steps of a strip repeat.

`successors` says in Python alone what a step does. It is the kernels' twin, and the quicker way for
small counts. Its state is a byte for each slot: UNTOUCHED, FULL, or the slot at its path's far end.
"""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from hamtour.graphs.multigraph import Multigraph
from hamtour.model.graph import Array

UNTOUCHED, FULL = 255, 254
FIRST = bytes([UNTOUCHED])  # the state before any step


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


def _degree(mate: int) -> int:
    return 0 if mate == UNTOUCHED else 2 if mate == FULL else 1


def _link(slots: bytearray, a: int, b: int) -> bool:
    """Join two slots by a path through finished vertices. False if that closed a cycle."""
    x = a if slots[a] == UNTOUCHED else slots[a]
    y = b if slots[b] == UNTOUCHED else slots[b]
    slots[a] = slots[b] = FULL
    if x == b:
        return False
    slots[x], slots[y] = y, x
    return True


def successors(step: Step) -> Callable[[bytes], list[tuple[bytes, int]]]:
    """The step as a function: from a state, to the state and the charge of each possible choice.

    A cycle may close only when it fills the frontier, and leads nowhere if more vertices follow.
    """
    width = len(step.most) - 1 + len(step.fresh)
    kept = [slot for slot in range(width) if slot not in step.fresh]
    renumber = bytes([width, *kept, *range(len(kept) + 1, 256)])
    choices = [[c for c in step.choices if c.degree == degree] for degree in range(3)]

    def after(state: bytes) -> list[tuple[bytes, int]]:
        if state[0] == FULL and not step.may_be_closed and state.count(FULL) == len(state):
            return []
        base = bytearray(state[1:].translate(renumber))
        for slot in step.fresh:
            base.insert(slot, UNTOUCHED)
        base.append(renumber[state[0]])  # the vertex that leaves gets one last slot
        found = []
        for degree, first, second, charge in choices[_degree(state[0])]:
            slots = base.copy()
            if degree < 2:
                other = width if degree else second
                if slots[first] == FULL or slots[other] == FULL:
                    continue
                if not _link(slots, first, other) and slots.count(FULL) < width + degree:
                    continue
            for slot, least in step.least:
                if _degree(slots[slot]) < least:
                    break
            else:
                found.append((bytes(slots[:-1]), charge))
        return found

    return after


def interpret(plan: Plan, budget: float = math.inf) -> int | None:
    """The number of accepted cycles, or None once more than `budget` states have been seen."""
    layer = {(FIRST, 0): 1}
    for step in plan.steps:
        budget -= len(layer)
        if budget < 0:
            return None
        follow = successors(step)
        after: dict[tuple[bytes, int], int] = defaultdict(int)
        for (state, charge), ways in layer.items():
            for target, added in follow(state):
                after[target, (charge + added) % plan.graph.modulus] += ways
        layer = after
    return sum(ways for (_, charge), ways in layer.items() if charge in plan.graph.accepted)
