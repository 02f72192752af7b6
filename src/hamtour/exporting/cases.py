"""Forced moves and proofs by cases, as lemmas about new variables for the edges.

The checker's own `Case` is followed. Each time it draws a conclusion, the lemma is written from
which unit propagation draws the same.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator, Sequence

from hamtour.check.kernel.cases import Case
from hamtour.exporting.lemmas import Lemmas
from hamtour.model.graph import Move


def _members(bits: int) -> Iterator[int]:
    while bits:
        yield (v := bits.bit_length() - 1)
        bits ^= 1 << v


class _Edges:
    """Each lemma is written once."""

    def __init__(self, lemmas: Lemmas) -> None:
        self.lemmas, formula = lemmas, lemmas.formula
        self._edges = {}
        for a, b in formula.graph.edges.tolist():
            self._edges[a, b] = self._edges[b, a] = lemmas.any_of(*formula.arcs((a, b), (b, a)))
        self.another = functools.cache(self._another)
        self.not_all = functools.cache(self._not_all)

    def variable(self, a: int, b: int) -> int:
        return self._edges[a, b]

    def _another(self, v: int, w: int) -> None:
        """The tour has an edge at v besides vw."""
        self.lemmas.add(
            *(self._edges[v, u] for u in self.lemmas.formula.graph.neighbours[v] if u != w)
        )

    def _not_all(self, *edges: Move) -> None:
        """For three edges at a vertex, or a short cycle: either direction of the first fails."""
        absent = [-self._edges[edge] for edge in edges]
        self.lemmas.add(-self.lemmas.formula.arcs(edges[0])[0], *absent[1:])
        self.lemmas.add(*absent)


class _Explained(Case):
    __slots__ = ("edges", "made")

    def __init__(self, case: Case, made: list[int], edges: _Edges) -> None:
        super().__init__(case.free, case.wants, case.mate, case.left)
        self.made, self.edges = made, edges  # `made` is as `free`, for the chosen edges

    def copy(self) -> _Explained:
        return _Explained(super().copy(), self.made[:], self.edges)

    def explain_need(self, v: int) -> None:
        if (left := self.free[v] | self.made[v]).bit_count() <= 2:
            for w in _members(left):
                self.edges.another(v, w)

    def drop(self, a: int, b: int, touched: list[int]) -> None:
        super().drop(a, b, touched)
        self.explain_need(a)
        self.explain_need(b)

    def _chain(self, end: int) -> list[int]:
        chain, behind = [end], 0
        while ahead := self.made[chain[-1]] & ~behind:
            behind = 1 << chain[-1]
            chain.append(ahead.bit_length() - 1)
        return chain

    def take(self, a: int, b: int, touched: list[int]) -> bool:
        if not (self.free[a] >> b & 1 and self.wants[a] and self.wants[b]):
            return False
        x, y = self.mate[a], self.mate[b]
        could_close = self.free[x] >> y & 1 and (x, y) != (a, b)
        self.made[a] |= 1 << b
        self.made[b] |= 1 << a
        super().take(a, b, touched)
        if could_close and not self.free[x] >> y & 1:
            self.edges.lemmas.cut(chain := self._chain(x))
            self.edges.not_all((y, x), *itertools.pairwise(chain))
        for v in (a, b):
            if not self.wants[v]:
                for w in _members(self.free[v]):
                    self.edges.not_all((v, w), *((v, u) for u in _members(self.made[v])))
        return True


def refute(lemmas: Lemmas, branches: Sequence[Move]) -> None:
    """Forced moves are a proof with no branches."""
    graph, edges = lemmas.formula.graph, _Edges(lemmas)
    everyone, free = [*range(graph.n)], [sum(1 << w for w in near) for near in graph.neighbours]
    root = _Explained(Case(free, [2] * graph.n, everyone[:], graph.n), [0] * graph.n, edges)
    for v in everyone:
        root.explain_need(v)
    must = sorted({(min(move), max(move)) for move in lemmas.formula.circuit.forced})
    for edge in must:  # the formula has each as a clause of two arcs
        lemmas.add(edges.variable(*edge))
    alive = all(root.take(a, b, everyone) for a, b in must) and root.settle(everyone)
    # Each open case with the edges that it assumes. None marks where those have been refuted.
    waiting: list[tuple[Case | None, list[int]]] = [(root, [])] if alive else []
    upcoming = iter(branches)
    while waiting:
        case, assumed = waiting.pop()
        if case is None:
            lemmas.add(*(-edge for edge in assumed))
            continue
        a, b = next(upcoming)
        cases, more = case.split(a, b), [*assumed, edges.variable(a, b)]
        waiting += [(each, assumed) for each in cases if each is case]
        waiting += [(None, more), *((each, more) for each in cases if each is not case)]
