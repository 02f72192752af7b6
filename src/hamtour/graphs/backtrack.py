"""Visit every Hamiltonian cycle by backtracking on edges: to list, to count, and to refute.

The search can be paused, since all of its state is in arrays.
"""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import deferred

FREE, DROPPED, TAKEN = range(3)
DEPTH, TRAIL, TAKEN_SO_FAR = range(3)
WINDOW = 2048  # vertices that are looked at for each decision
BRANCH_WORK = 8  # at the least: 4 for each decision, and 4 for each edge that is settled
SLICE = 10_000_000  # about 0.05 s


class Given(NamedTuple):
    """The multigraph, which the search only reads. Edge e joins ends[2e] and ends[2e + 1]."""

    starts: Array  # where each vertex's edges begin in `edge_at`
    edge_at: Array
    ends: Array
    charges: Array  # of each edge
    accepted: Array  # for each residue, whether a cycle with that total charge counts
    favoured: Array  # for each edge, whether to try it first
    forced: Array  # and whether every cycle must take it


class State(NamedTuple):
    """All that the search changes, and so all that a checkpoint needs."""

    control: Array  # the entries DEPTH, TRAIL and TAKEN_SO_FAR
    status: Array  # of each edge: FREE, DROPPED or TAKEN
    used: Array  # for each vertex, how many of its edges are taken
    spare: Array  # and how many are not dropped
    mate: Array  # for an end of a path, its other end
    far: Array  # for a taken edge, the two ends of the path that it made
    trail: Array  # the settled edges, in order
    chosen: Array  # the taken edges, in order
    firsts: Array  # for each depth, the first vertex that was unfinished
    decisions: Array  # for each depth
    marks: Array  # for each depth, the length of the trail before its decision


@deferred
def _search(
    given: Given, current: State, out: Array, log: Array, budget: int
) -> tuple[int, int, int]:
    """Go on until `out` is full or the budget is spent. `log` gets each edge that it branches on.

    Either may be empty, and is then ignored. Returns how many cycles, branches and work.

    A decision takes an edge (e + 1) and later drops it (-e - 1); the root is 0. `trail` lists the
    edges that are settled, and is also the queue of those whose consequences are still to draw: a
    vertex with two edges drops the rest, one with only two left takes both, and an edge that would
    close a short cycle is dropped.
    It branches at a vertex with few choices, among those that follow the first unfinished one.
    """
    starts, edge_at, ends, charges, accepted, favoured, forced = given
    control, status, used, spare, mate, far, trail, chosen, firsts, decisions, marks = current
    n = len(used)
    depth, top, taken = control[DEPTH], control[TRAIL], control[TAKEN_SO_FAR]
    found = branches = work = 0
    while depth and work < budget and (found < len(out) or not len(out)):
        decision, done = decisions[depth - 1], top
        if decision:
            status[abs(decision) - 1] = TAKEN if decision > 0 else DROPPED
            trail[top] = abs(decision) - 1
            top += 1
        else:
            for e in range(len(status)):
                if forced[e] or spare[ends[2 * e]] == 2 or spare[ends[2 * e + 1]] == 2:
                    status[e], trail[top] = TAKEN, e
                    top += 1
        while done < top:
            e = trail[done]
            a, b, state = ends[2 * e], ends[2 * e + 1], status[e]
            if state == TAKEN:
                x, y = mate[a], mate[b]
                if used[a] == 2 or used[b] == 2 or (x == b and taken < n - 1):
                    break
                used[a] += 1
                used[b] += 1
                mate[x], mate[y], far[2 * e], far[2 * e + 1] = y, x, x, y
                chosen[taken] = e
                taken += 1
                near = x if starts[x + 1] - starts[x] < starts[y + 1] - starts[y] else y
                if taken < n - 1:
                    for at in range(starts[near], starts[near + 1]):
                        f = edge_at[at]
                        if status[f] == FREE and ends[2 * f] + ends[2 * f + 1] == x + y:
                            status[f], trail[top] = DROPPED, f
                            top += 1
            else:
                if spare[a] == 2 or spare[b] == 2:
                    break
                spare[a] -= 1
                spare[b] -= 1
            done += 1
            work += 4
            opposite = DROPPED if state == TAKEN else TAKEN
            for v in (a, b):
                if (used[v] if state == TAKEN else spare[v]) == 2 and used[v] != spare[v]:
                    for at in range(starts[v], starts[v + 1]):
                        if status[edge_at[at]] == FREE:
                            status[edge_at[at]], trail[top] = opposite, edge_at[at]
                            top += 1
        work += 4
        if done == top and taken < n:
            first = firsts[depth - 1]
            while used[first] == 2:
                first += 1
            best, least = 0, len(status) + 9
            for v in range(first, min(n, first + WINDOW)):
                if used[v] < 2 and spare[v] - 2 * used[v] < least:
                    best, least = v, spare[v] - 2 * used[v]
                    if least == 1:
                        break
            work += min(n, WINDOW) // 8
            least = len(status) + 9
            for at in range(starts[best], starts[best + 1]):
                f = edge_at[at]
                v = ends[2 * f] + ends[2 * f + 1] - best
                score = 0 if favoured[f] else spare[v] - used[v]
                if status[f] == FREE and score < least:
                    decisions[depth], least = f + 1, score
            marks[depth], firsts[depth] = top, first
            if len(log):
                log[branches] = decisions[depth] - 1
            depth, branches = depth + 1, branches + 1
            continue
        if done == top:
            charge = 0
            if len(accepted) > 1:
                for i in range(n):
                    charge += charges[chosen[i]]
            if accepted[charge % len(accepted)]:
                if len(out):
                    for i in range(n):
                        out[found, i] = chosen[i]
                found += 1
        while depth and decisions[depth - 1] <= 0:
            depth -= 1
        if depth:
            decisions[depth - 1] = -decisions[depth - 1]
            while top > marks[depth - 1]:
                top -= 1
                e = trail[top]
                a, b = ends[2 * e], ends[2 * e + 1]
                if top < done and status[e] == TAKEN:
                    used[a] -= 1
                    used[b] -= 1
                    mate[far[2 * e]], mate[far[2 * e + 1]] = a, b
                    taken -= 1
                elif top < done:
                    spare[a] += 1
                    spare[b] += 1
                status[e] = FREE
    control[DEPTH], control[TRAIL], control[TAKEN_SO_FAR] = depth, top, taken
    return found, branches, work


class Backtrack:
    """A search over a multigraph with no loop, three vertices or more, and no degree below 2."""

    def __init__(
        self,
        n: int,
        edges: Array,
        charges: Array | None = None,
        accepted: Sequence[bool] = (True,),
        favoured: Array | None = None,
        forced: Array | None = None,
    ) -> None:
        """As in `Given`. If the favoured edges make a cycle, it is found without a miss."""
        m, ends = len(edges), edges.reshape(-1)
        degrees = np.bincount(ends, minlength=n)
        starts, edge_at = np.append(0, degrees.cumsum()), np.argsort(ends, kind="stable") // 2
        given = starts, edge_at, ends, charges, accepted, favoured, forced
        self._given = Given._make(
            np.zeros(m, np.int64) if part is None else np.array(part, np.int64) for part in given
        )
        state = [np.array([1, 0, 0]), np.zeros(m), np.zeros(n), degrees, np.arange(n)]
        state += [np.zeros(size) for size in (2 * m, m, n, m + 1, m + 1, m + 1)]
        self.state = np.concatenate(state).astype(np.int64)  # the fields of a State, end to end
        cuts = [0, *itertools.accumulate(map(len, state))]
        self._parts = State._make(self.state[low:high] for low, high in itertools.pairwise(cuts))
        self.n = n
        self.work = 0

    @property
    def finished(self) -> bool:
        return bool(self.state[DEPTH] == 0)

    @property
    def share_done(self) -> float:
        """A rough share of the search that is over, as if each decision halved what is left."""
        decisions = self._parts.decisions[1 : min(self.state[DEPTH], 1000)]
        return 1.0 if self.finished else float((0.5 ** (1 + np.flatnonzero(decisions < 0))).sum())

    def _run(self, most: int, budget: int, log: list[int] | None = None) -> tuple[int, Array]:
        """How many cycles were passed, and unless `most` is 0 their edges, a cycle to a row."""
        out = np.zeros((most, self.n), np.int32)
        edges = np.zeros(0 if log is None else budget // BRANCH_WORK + 2, np.int32)
        found, branches, work = _search(self._given, self._parts, out, edges, budget)
        self.work += work
        if log is not None:
            log += edges[:branches].tolist()
        return found, out[:found]

    def finds_one(self, work: int, log: list[int] | None = None) -> bool:
        """Whether so much more work turns up a cycle. `log` gets the edges that it branches on."""
        return self._run(1, work, log)[0] > 0

    def count_some(self, work: int | None = None) -> int:
        """Search for a moment, and say how many cycles were passed."""
        return self._run(0, work or SLICE)[0]

    def list_some(self, most: int) -> Array:
        """Search for a moment, and return the cycles that were found, each as a row of edges."""
        return self._run(most, SLICE)[1]
