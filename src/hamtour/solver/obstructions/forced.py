"""Follow forced moves until one closes a short cycle or overloads a cell."""

from __future__ import annotations

from collections import defaultdict, deque

import numpy as np

from hamtour import tuning
from hamtour.evidence.certify import shortened
from hamtour.model.graph import Move
from hamtour.model.outcome import Json
from hamtour.model.problem import Circuit, Problem
from hamtour.solver.obstructions.witness import witness


def _contradiction(circuit: Circuit) -> list[Move] | None:
    """Forced moves in order, of which the last is impossible."""
    graph = circuit.graph
    made: defaultdict[int, list[int]] = defaultdict(list)
    other_end: dict[int, int] = {}
    moves: list[Move] = []
    waiting = deque(np.flatnonzero(graph.degrees == 2).tolist())

    def near(v: int) -> list[int]:
        return graph.heads[graph.indptr[v] : graph.indptr[v + 1]].tolist()

    def possible(a: int, b: int) -> bool:
        early = other_end.get(a) == b and len(moves) < graph.n - 1
        return len(made[a]) < 2 and len(made[b]) < 2 and not early

    def make(a: int, b: int) -> None:
        moves.append((a, b))
        x, y = other_end.pop(a, a), other_end.pop(b, b)
        other_end[x], other_end[y] = y, x
        waiting.extend((x, y))
        for v, w in ((a, b), (b, a)):
            made[v].append(w)
            waiting.extend(near(v) if len(made[v]) == 2 else ())

    for a, b in circuit.forced:
        if b not in made[a]:
            if graph.arc(a, b) < 0 or not possible(a, b):
                return [*moves, (a, b)]
            make(a, b)
    while waiting:
        a = waiting.popleft()
        if len(made[a]) == 2 or (a == circuit.hub and waiting):  # the hub is costly to look at
            continue
        others = [w for w in near(a) if w not in made[a]]
        choices = [w for w in others if possible(a, w)]
        if len(choices) + len(made[a]) < 2:
            lost = sorted(set(others) - set(choices), key=lambda w: w != other_end.get(a))
            return [*moves, (a, lost[0])] if lost else None
        if len(choices) + len(made[a]) == 2:
            make(a, choices[0])
    return None


def forced(problem: Problem) -> Json | None:
    moves = None if problem.directed else _contradiction(problem.circuit)
    if moves is None:
        return None
    found = witness("forced") | {"moves": [[int(a), int(b)] for a, b in moves]}
    return (
        shortened(problem, found, "moves") if len(moves) <= tuning.MOST_SHORTENED_MOVES else found
    )
