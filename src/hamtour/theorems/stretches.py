"""Tours of a strip with a stretch that repeats, for strips too narrow to have ports.

Each tour that the solver finds is a walk through states, one for each cut between two columns. Any
walk from the first state to the last is a tour too, and a closed walk is a stretch that repeats.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping

import networkx as nx
import numpy as np

from hamtour.model.graph import Array
from hamtour.model.outcome import Json
from hamtour.theorems.lemmas import lemma
from hamtour.tuning import LONGEST_STRETCH, MOST_LOOPED

FIRST, LAST = 0, 1


def _walks(
    onward: Mapping[int, Iterable[int]], start: int, steps: int
) -> list[dict[int, list[int]]]:
    """For each number of steps, a walk to each state that is reached."""
    walks = [{start: [start]}]
    for _ in range(steps):
        walks.append({w: [*walk, w] for v, walk in walks[-1].items() for w in onward[v]})
    return walks


class States:
    """The states of some tours of one strip. Inside, cells are numbered column by column."""

    def __init__(self, across: tuple[int, ...], axis: int, path: bool) -> None:
        self.across, self.axis, self.path = across, axis, path
        self.width = math.prod(across)
        self._numbers: dict[frozenset[frozenset[object]], int] = {}
        self._graph = nx.DiGraph()  # an arc holds the moves that begin in its column

    def sides(self, length: int) -> tuple[int, ...]:
        return *self.across[: self.axis], length, *self.across[self.axis :]

    def _cells(self, length: int) -> Array:
        """The board's own numbers of the cells."""
        cells = np.arange(length * self.width).reshape(self.sides(length))
        return np.moveaxis(cells, self.axis, 0).reshape(-1)

    def _state(self, moves: Array) -> int:
        """For the tour's moves in order, numbered from the cut."""
        crossing = moves[(moves[:, 0] < 0) != (moves[:, 1] < 0)]
        ends: list[object] = [frozenset(move) for move in crossing.tolist()]
        if moves[0, 0] < 0:
            ends = [None, *ends] if self.path else [*ends[1:], ends[0]]
        state = frozenset(map(frozenset, itertools.zip_longest(ends[::2], ends[1::2])))
        return self._numbers.setdefault(state, len(self._numbers) + 2)

    def add(self, tour: list[int]) -> None:
        length = len(tour) // self.width
        order = np.argsort(self._cells(length))[tour if self.path else [*tour, tour[0]]]
        moves = np.column_stack([order[:-1], order[1:]])
        states = [FIRST, *(self._state(moves - c * self.width) for c in range(1, length)), LAST]
        columns = moves.min(axis=1) // self.width
        for column, arc in enumerate(itertools.pairwise(states)):
            self._graph.add_edge(*arc, moves=moves[columns == column] - column * self.width)

    def _loops(self) -> list[dict[int, list[int]]]:
        """For each period, a closed walk of that length from each state that has one."""
        loops: list[dict[int, list[int]]] = [{} for _ in range(LONGEST_STRETCH + 1)]
        for part in nx.strongly_connected_components(self._graph):
            onward = {v: [w for w in self._graph.succ[v] if w in part] for v in part}
            for state in (v for v in sorted(part)[:MOST_LOOPED] if onward[v]):
                for period, walks in enumerate(_walks(onward, state, LONGEST_STRETCH)):
                    if period and state in walks:
                        loops[period][state] = walks[state]
        return loops

    def _tour(self, states: list[int]) -> list[int]:
        arcs = enumerate(itertools.pairwise(states))
        moves = np.concatenate(
            [self._graph.edges[arc]["moves"] + c * self.width for c, arc in arcs]
        )
        graph = nx.Graph(self._cells(len(states) - 1)[moves].tolist())
        return list(nx.dfs_preorder_nodes(graph, min(graph, key=graph.degree)))

    def lemmas(self, longest: int, share: float) -> Iterator[Json]:
        """A lemma for each residue, for the least period that serves this share of all lengths."""
        loops = self._loops()
        if not any(loops):
            return
        heads = _walks(self._graph.succ, FIRST, longest)
        tails = _walks(self._graph.pred, LAST, longest)
        splits = sorted(itertools.product(range(1, longest), repeat=2), key=sum)
        for period, loop in enumerate(loops):
            found: dict[int, tuple[int, list[int]]] = {}
            before, after = ([loop.keys() & walks for walks in ways] for ways in (heads, tails))
            for a, b in splits if loop else ():
                if (a + b) % period not in found and (shared := before[a] & after[b]):
                    state = min(shared)
                    walk = [*heads[a][state][:-1], *loop[state], *tails[b][state][-2::-1]]
                    found[(a + b) % period] = a, walk
            if found and len(found) >= share * period:
                steps = [period if i == self.axis else 0 for i in range(len(self.across) + 1)]
                for begin, walk in found.values():
                    sides = self.sides(len(walk) - 1)
                    yield lemma("stretch", sides, steps, tour=self._tour(walk), repeat_from=begin)
                return
