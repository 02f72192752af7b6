"""Rows that a point of the relaxation may break. The caller tests which of them it does."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from hamtour import tuning
from hamtour.encodings.arcs import Group
from hamtour.graphs import sparse
from hamtour.model.graph import Array, Graph
from hamtour.optimising.linear.program import Program
from hamtour.runtime.compiled import deferred

TINY = 1e-6


class Support:
    """The moves that a point uses, with no direction, and how much it visits each vertex."""

    def __init__(self, program: Program, point: Array) -> None:
        self.program, self.n = program, program.graph.n
        used = np.flatnonzero(point[: program.first_visit] > TINY)
        self.ends, self.weights = _merged(program.moves[used].astype(np.int64), point[used], self.n)
        visits = point[program.first_visit : program.first_part]
        self.visits = visits if program.goal.longest else np.ones(self.n)

    def _cut(self, inside: Array) -> Group:
        program = self.program
        side = inside if program.goal.longest else min(inside, ~inside, key=np.sum)
        members, others = np.flatnonzero(side), np.flatnonzero(~side)
        i, j = (int(each[self.visits[each].argmax()]) for each in (members, others))
        is_small = len(members) < program.least + program.goal.problem.path
        return "cut", (i, None if is_small else j, tuple(members.tolist()))

    def subtours(self) -> Iterator[Group]:
        home = _components(self.n, self.ends)
        parts = np.unique(home[self.visits > TINY])
        if len(parts) > 1:
            for part in parts.tolist():
                yield self._cut(home == part)
            return
        if self.program.goal.longest:
            heavy = self.weights > self.visits[self.ends].min(axis=1) + TINY
            for pair in self.ends[heavy]:
                i, _ = sorted(pair.tolist(), key=lambda v: -self.visits[v])
                if self.program.least + self.program.goal.problem.path > 2:
                    yield "cut", (i, None, tuple(pair.tolist()))
        # A move of weight 1 may be contracted: some lightest cut does not part its ends.
        home = _components(self.n, self.ends[self.weights > 1 - TINY])
        kept = np.unique(home[self.visits > TINY])
        if 1 < len(kept) <= tuning.MOST_CUT_VERTICES:
            home = np.minimum(np.searchsorted(kept, home), len(kept) - 1)
            for inside in light_sets(len(kept), home[self.ends], self.weights, 2 - 1e-3):
                yield self._cut(inside[home] & (self.visits > TINY))

    def combs(self, random: np.random.Generator) -> Iterator[Group]:
        """Blossoms, here and as sets with a border of 2 are contracted one after another."""
        home, room = np.arange(self.n), tuning.COMB_VERTICES
        ends, weights = self.ends, self.weights
        while len(weights) > 6:
            for sets in _blossoms(int(home.max()) + 1, ends, weights):
                yield "comb", tuple(tuple(np.flatnonzero(each[home]).tolist()) for each in sets)
                if (room := room - sets[0][home].sum()) < 0:
                    return
            merges = _matching(ends[weights > 1 - TINY], ends[weights <= 1 - TINY], random)
            if not len(merges):
                return
            joined = _components(int(home.max()) + 1, merges)
            home, (ends, weights) = joined[home], _merged(joined[ends], weights, self.n)

    def parts(self, point: Array) -> Iterator[Group]:
        program = self.program
        for p, part in enumerate(program.parts):
            if len(part.ways):
                yield "part", (p, *part.facet(point[part.moves], program.goal.sign))


def _components(n: int, ends: Array) -> Array:
    return sparse.components(Graph.from_edges(n, ends))


def _merged(ends: Array, weights: Array, n: int) -> tuple[Array, Array]:
    """Without loops, and with parallel edges added up."""
    proper = ends[:, 0] != ends[:, 1]
    keys, inverse = np.unique(np.sort(ends[proper]) @ [n, 1], return_inverse=True)
    return np.column_stack(np.divmod(keys, n)), np.bincount(inverse, weights[proper], len(keys))


def _matching(whole: Array, fractional: Array, random: np.random.Generator) -> Array:
    """Edges of weight 1 to contract: all but one of each path, or if those are gone a few more."""
    is_inner = np.ones(max(whole.max(initial=0), fractional.max(initial=0)) + 1, dtype=bool)
    is_inner[fractional] = False
    merges, taken = [], set()
    for a, b in whole.tolist():
        if inner := [v for v in (a, b) if is_inner[v] and v not in taken]:
            merges.append((a, b))
            taken.add(inner[0])
    return np.array(merges) if merges else whole[random.random(len(whole)) < 0.3]


def _blossoms(n: int, ends: Array, weights: Array) -> Iterator[list[Array]]:
    """A handle and its teeth, as marks. The handles tried are light cuts for min(x, 1 - x)."""
    slack = np.minimum(weights, 1 - weights)
    fractional = slack > TINY
    home = _components(n, ends[fractional])
    handles = [home == part for part in np.flatnonzero(np.bincount(home) > 2).tolist()]
    for members in [np.flatnonzero(handle) for handle in handles]:
        if 5 < len(members) <= tuning.MOST_CUT_VERTICES:
            own = fractional & (home[ends[:, 0]] == home[members[0]])
            local = np.searchsorted(members, ends[own])
            for inside in light_sets(len(members), local, slack[own], 1 - 1e-2):
                for side in (inside, ~inside):
                    handles.append(np.zeros(n, dtype=bool))
                    handles[-1][members[side]] = True
    for handle in sorted(handles, key=np.count_nonzero):
        border = np.flatnonzero(handle[ends[:, 0]] != handle[ends[:, 1]])
        is_tooth = weights[border] > 0.5
        if len(border) and is_tooth.sum() % 2 == 0:
            is_tooth[slack[border].argmax()] ^= True
        if np.where(is_tooth, 1 - weights[border], weights[border]).sum() > 1 - 1e-2:
            continue
        teeth = ends[border[is_tooth]]
        is_shared = np.bincount(teeth.ravel(), minlength=n) == 2  # it changes sides
        handle, teeth = handle ^ is_shared, teeth[~is_shared[teeth].any(axis=1)]
        if len(teeth) >= 3 and len(teeth) % 2 and len(np.unique(teeth)) == teeth.size:
            marks = np.zeros((len(teeth), n), dtype=bool)
            marks[np.arange(len(teeth))[:, None], teeth] = True
            yield [handle if 2 * handle.sum() <= n else ~handle, *marks]


@deferred
def light_sets(n: int, ends: Array, weights: Array, below: float) -> Array:
    """Sets whose border weighs less than `below`, as rows of marks. If any has, one is found.

    The graph is connected. They are the cuts of the phases of Stoer and Wagner's algorithm.
    """
    home, pull, ordered = np.arange(n), np.zeros(n), np.full(n, -1)
    first, after, waiting = np.full(n, -1), np.zeros(2 * len(ends), np.int64), np.zeros(n, np.int64)
    for arc in range(len(after)):  # each vertex has a linked list of its arcs
        after[arc], first[ends[arc >> 1, arc & 1]] = first[ends[arc >> 1, arc & 1]], arc
    found, count = np.zeros((n, n), dtype=np.bool_), 0
    for phase in range(n - 1):
        before, last, size, waiting[0] = -1, -1, 1, home[0]
        pull[:] = 0
        while size:  # the vertex that is most attached to those in order comes next
            best = 0
            for i in range(1, size):
                best = i if pull[waiting[i]] > pull[waiting[best]] else best
            before, last, size = last, waiting[best], size - 1
            waiting[best], ordered[last], arc = waiting[size], phase, first[last]
            while arc >= 0:
                v = home[ends[arc >> 1, 1 - (arc & 1)]]
                if ordered[v] != phase:
                    waiting[size], size = v, size + (pull[v] == 0)
                    pull[v] += weights[arc >> 1]
                final, arc = arc, after[arc]
        if before < 0:
            break
        after[final], first[before] = first[before], first[last]
        for v in range(n):
            if home[v] == last:
                found[count, v], home[v] = pull[last] < below, before
        count += pull[last] < below
    return found[:count]
