"""Backtracking with forced moves, for small graphs. An exhausted search is itself the proof.

The checker replays the branches with forced moves of its own. It must reach the same state after
each, so the rules are the same three: a vertex with no edge to spare takes them all, a vertex that
has its two loses the rest, and no edge may close a short cycle.
"""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass

from hamtour.model.outcome import Outcome
from hamtour.model.problem import Circuit, Problem
from hamtour.tuning import CASES_SLICE

MOST_VERTICES = 5_000  # the checker's limit


class _Contradiction(Exception):
    pass


@dataclass(slots=True)
class _State:
    undecided: list[int]  # for each vertex, the other ends of its undecided edges, as bits
    needed: list[int]  # how many more edges each vertex needs
    far_end: list[int]  # for an end of a chain of chosen edges, the chain's other end
    missing: int  # how many more edges the cycle needs

    def copy(self) -> _State:
        return _State(self.undecided[:], self.needed[:], self.far_end[:], self.missing)

    def exclude(self, a: int, b: int, changed: list[int]) -> None:
        self.undecided[a] &= ~(1 << b)
        self.undecided[b] &= ~(1 << a)
        changed += a, b

    def include(self, a: int, b: int, changed: list[int]) -> None:
        if not (self.needed[a] and self.needed[b] and self.undecided[a] >> b & 1):
            raise _Contradiction
        self.exclude(a, b, changed)
        self.needed[a] -= 1
        self.needed[b] -= 1
        self.missing -= 1
        one, other = self.far_end[a], self.far_end[b]
        self.far_end[one], self.far_end[other] = other, one
        if self.missing > 1 and self.undecided[one] >> other & 1:
            self.exclude(one, other, changed)

    def propagate(self, changed: list[int]) -> None:
        undecided, needed = self.undecided, self.needed
        while changed:
            v = changed.pop()
            choices = undecided[v].bit_count()
            if choices < needed[v]:
                raise _Contradiction
            if needed[v] == 0:
                while undecided[v]:
                    self.exclude(v, undecided[v].bit_length() - 1, changed)
            elif choices == needed[v]:
                self.include(v, undecided[v].bit_length() - 1, changed)

    def branch(self, last: int) -> tuple[int, int]:
        """An edge at the vertex with the fewest choices, preferring the end of the last chain."""
        undecided, needed = self.undecided, self.needed
        unfinished = (v for v in range(len(needed)) if needed[v])
        v = min(unfinished, key=lambda v: (undecided[v].bit_count() + needed[v], v != last))
        return v, undecided[v].bit_length() - 1


def _first_state(circuit: Circuit) -> _State:
    n = circuit.graph.n
    undecided = [sum(1 << w for w in near) for near in circuit.graph.neighbours]
    state, changed = _State(undecided, [2] * n, list(range(n)), n), list(range(n))
    for a, b in sorted({(min(move), max(move)) for move in circuit.forced}):
        state.include(a, b, changed)
    state.propagate(changed)
    return state


def refute(problem: Problem, most_branches: int) -> Generator[None, None, Outcome | None]:
    """A proof by cases; None if the search meets a cycle, or needs more branches than allowed.

    For undirected graphs of at least three vertices. Side constraints are ignored, which only adds
    tours. Pauses after each slice of work.
    """
    branches: list[list[int]] = []
    try:
        stack = [_first_state(problem.circuit)]
    except _Contradiction:
        stack = []
    while stack:
        state = stack.pop()
        if not state.missing or len(branches) == most_branches:
            return None
        a, b = state.branch(branches[-1][1] if branches else 0)
        branches.append([a, b])
        for child, decide in ((state.copy(), _State.exclude), (state, _State.include)):
            changed: list[int] = []
            try:
                decide(child, a, b, changed)
                child.propagate(changed)
            except _Contradiction:
                continue
            stack.append(child)
        if len(branches) % (CASES_SLICE // problem.n) == 0:
            yield
    witness = {"evidence": "proof", "kind": "cases", "branches": branches}
    return Outcome("none", "cases", witness=witness)
