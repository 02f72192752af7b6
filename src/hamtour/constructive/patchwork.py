"""Disjoint cycles on most of a graph's vertices, and the repairs that keep them so.

Each vertex has up to two *mates*. With two it is on a cycle, with none it is *out*, and with one it
is *short*. A short vertex can pass its lack on in three ways: take a neighbour from one of that
neighbour's mates, take a neighbour that is out, or go out itself. A chain of such steps that ends
at another short vertex cures both. The first kind alone is the alternating path of matching theory.
"""

from __future__ import annotations

import heapq
import itertools
import random
from collections.abc import Iterable

from hamtour.graphs.merging import NOBODY, merge, successors_along
from hamtour.model.graph import Graph, Move

MOST_NEIGHBOURS = 96  # a path's hub has every cell as a neighbour; a search tries only so many
RETRIES = 4


class Patchwork:
    def __init__(
        self, near: list[list[int]], kept: Iterable[int], locked: Iterable[Move], seed: int
    ) -> None:
        """Vertices in `kept` never go out, and `locked` moves are never undone."""
        self.near, self.kept, self.chance = near, set(kept), random.Random(seed)
        self.locked = {move for a, b in locked for move in ((a, b), (b, a))}
        self.mates: list[list[int]] = [[] for _ in near]
        self.short: set[int] = set()
        self.covered = 0  # twice the number of moves made
        self.work = 0  # states searched
        self._log: list[Move] = []

    def toggle(self, a: int, b: int) -> None:
        """Make a move, or undo it if it is made."""
        self._log.append((a, b))
        for v, w in ((a, b), (b, a)):
            mates = self.mates[v]
            if w in mates:
                mates.remove(w)
                self.covered -= 1
            else:
                mates.append(w)
                self.covered += 1
            if len(mates) == 1:
                self.short.add(v)
            else:
                self.short.discard(v)

    def _options(self, v: int) -> list[int]:
        near = self.near[v]
        if len(near) <= MOST_NEIGHBOURS:
            return near
        waiting = [w for w in itertools.islice(self.short, 8) if v in self.near[w]]
        return waiting + self.chance.sample(near, MOST_NEIGHBOURS)

    def _chain(self, first: int, toll: int, limit: int) -> list[tuple[int, int, int]]:
        """The cheapest chain, by Dijkstra's method, where a step costs 1 and going out `toll`.

        A state is a short vertex and its one mate. A step (v, w, x) has v take w from x; x is
        NOBODY if w had a mate to spare, and w is NOBODY if v goes out, leaving x.
        """
        mates, locked, kept = self.mates, self.locked, self.kept
        start, goal = (first, mates[first][0]), (NOBODY, NOBODY)
        came = {start: (0, start, goal)}
        heap, searched = [(0, 0, start)], 0

        def reach(target: Move, price: int, step: Move) -> None:
            if target not in came or price < came[target][0]:
                came[target] = price, state, step
                heapq.heappush(heap, (price, -1 if target is goal else len(came), target))

        def left(x: int, by: int, price: int, step: Move) -> None:
            rest = mates[x]
            if len(rest) == 2:
                reach((x, rest[rest[0] == by]), price, step)
            elif x not in kept and x != first:
                reach(goal, price + toll, step)

        while heap and searched < limit:
            cost, _, state = heapq.heappop(heap)
            if state is goal:
                break
            if cost > came[state][0]:
                continue
            searched += 1
            v, mate = state
            for w in self._options(v):
                if w in (first, mate) or w in mates[v]:
                    continue
                if len(mates[w]) < 2:
                    reach(goal if mates[w] else (w, v), cost + 1, (w, NOBODY))
                    continue
                for x in mates[w]:
                    if (w, x) not in locked:
                        left(x, w, cost + 1, (w, x))
            if v not in kept and mates[v] and (v, mate) not in locked:
                left(mate, v, cost + toll, (NOBODY, mate))
        self.work += searched
        steps, state = [], goal
        while state in came and state != start:
            _, state, step = came[state]
            steps.append((state[0], *step))
        return steps[::-1]

    def _take(self, v: int, w: int, x: int) -> bool:
        """Make a step if it is still possible: an earlier step of its chain may have spoilt it."""
        mates = self.mates
        giver = v if w == NOBODY else w
        if len(mates[v]) != 1 or w in mates[v]:
            return False
        if x == NOBODY and len(mates[w]) == 2:
            return False
        if x != NOBODY:
            if x not in mates[giver] or (x in self.kept and len(mates[x]) == 1):
                return False
            self.toggle(giver, x)
        if w != NOBODY:
            self.toggle(v, w)
        return True

    def mend(self, v: int, toll: int, limit: int) -> bool:
        """Cure a short vertex and one other. On failure its lack may have moved elsewhere."""
        wanted = len(self.short) - 2
        for _ in range(RETRIES):
            chain = self._chain(v, toll, limit) if len(self.mates[v]) == 1 else []
            for step in chain:
                v = step[0]
                if not self._take(*step):
                    break
                if len(self.short) <= wanted:
                    return True
            if not chain:
                break
        return False

    def unravel(self, v: int) -> bool:
        """Send a short vertex out, whatever that costs."""
        (mate,) = self.mates[v]
        return v not in self.kept and self._take(v, NOBODY, mate)

    def force(self, a: int, b: int, toll: int, limit: int, loss: int) -> bool:
        """Make the move from a to b and mend the rest, if at most `loss` vertices go out in all.

        No vertex may be short. On failure nothing has changed.
        """
        self._log.clear()
        before = self.covered
        spare = [[x for x in self.mates[v] if (v, x) not in self.locked] for v in (a, b)]
        is_held = (self.mates[a] and not spare[0]) or (self.mates[b] and not spare[1])
        if b in self.mates[a] or is_held:
            return False
        lost = [self.chance.choice(options) if options else NOBODY for options in spare]
        if lost[0] == lost[1] and lost[0] in self.kept:
            return False
        for v, x in zip((a, b), lost, strict=True):
            if x != NOBODY:
                self.toggle(v, x)
        self.toggle(a, b)
        self.locked |= {(a, b), (b, a)}
        done = not self.short or self.mend(self.chance.choice(sorted(self.short)), toll, limit)
        self.locked -= {(a, b), (b, a)}
        if done and before - self.covered <= 2 * loss:
            return True
        for move in self._log[::-1]:
            self.toggle(*move)
        return False

    def merged(self, graph: Graph) -> list[list[int]]:
        """Join what cycles can be, and give them all, the longest first. No vertex may be short."""
        pairs = [mates or [v, v] for v, mates in enumerate(self.mates)]
        cycles = merge(graph, successors_along(pairs), self.locked)
        for cycle in cycles:
            for at, v in enumerate(cycle, 1):
                self.mates[v][:] = cycle[at - 2], cycle[at % len(cycle)]
        return sorted(cycles, key=len, reverse=True)
