"""Count cycles by meeting in the middle.

The edges are cut into two halves. Each half's systems of paths are built from its far end, an edge
at a time, in a hash table. A cycle is then a pair of systems, and every pair whose degrees fit is
tried. If a half grows too large, the count goes on in three *slices*, one for each degree that the
left half can give to one vertex of the cut. So the memory is bounded however wide the cut is.
"""

from __future__ import annotations

import hashlib
import heapq
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import NamedTuple

import numpy as np

from hamtour.counting.second import kernels
from hamtour.graphs import ordering
from hamtour.graphs.multigraph import Multigraph
from hamtour.model.graph import Array

MOST_SYSTEMS = 1 << 22  # of one half, before it is sliced
MOST_MODULUS = 256
MOST_WIDTH = 33  # a key in base 3, times the modulus, fits a word
NEAR_PEAK = 0.5  # bits

Slice = dict[int, int]  # the degree that the left half gives to some vertices of the cut


class End(NamedTuple):
    """An end of an edge, once that edge is decided."""

    vertex: int
    place: int
    to_come: int  # its edges in this half
    forced_to_come: int


class Progress(NamedTuple):
    done: int  # edges
    systems: Array
    ways: Array


def _degrees(names: Array) -> Array:
    return (names != kernels.UNUSED).astype(np.int8) + (names == kernels.PASSED)


class Half:
    """One half's edges in order, with a place for each vertex while it is needed."""

    def __init__(self, graph: Multigraph, edges: Array, others: Array, is_left: bool) -> None:
        self.graph, self.is_left = graph, is_left
        pairs, self.charges = graph.edges[edges].tolist(), graph.charges[edges].tolist()
        is_forced = (graph.degrees[graph.edges] == 2).any(axis=1)
        self.beyond = Counter(graph.edges[others].ravel().tolist())
        self.forced_beyond = Counter(graph.edges[others[is_forced[others]]].ravel().tolist())
        to_come = Counter(graph.edges[edges].ravel().tolist())
        forced = Counter(graph.edges[edges[is_forced[edges]]].ravel().tolist())
        self.places: dict[int, int] = {}
        self.decided: dict[int, list[int]] = {}  # when each edge of a vertex is
        self.steps: list[tuple[list[End], int]] = []
        free: list[int] = []
        for when, pair in enumerate(pairs):
            for v in pair:
                if v not in self.places:
                    self.places[v] = heapq.heappop(free) if free else len(self.places) + 1
                self.decided.setdefault(v, []).append(when)
                to_come[v] -= 1
                forced[v] -= int(is_forced[edges[when]])
            ends = [End(v, self.places[v], to_come[v], forced[v]) for v in pair]
            self.steps.append((ends, len(self.places) if len(self.decided) == graph.n else -1))
            for v in pair:
                if not to_come[v] and not self.beyond[v]:
                    heapq.heappush(free, self.places.pop(v))
        self.bytes = 8 * ((len(self.places) + len(free)) // 8 + 1)

    def start(self) -> Progress:
        return Progress(0, np.zeros((1, self.bytes), np.uint8), np.ones(1, np.int64))

    def is_over(self, at: Progress) -> bool:
        return at.done == len(self.steps) or not len(at.ways)

    def _degree(self, v: int, piece: Slice) -> int:
        return piece[v] if self.is_left else 2 - piece[v]

    def advanced(self, at: Progress, piece: Slice, prime: int, room: int) -> Progress:
        ends, whole = self.steps[at.done]
        rows = []
        for v, place, to_come, forced_to_come in ends:
            least, most = 2 - self.beyond[v], 2 - self.forced_beyond[v]
            if v in piece:
                least = most = self._degree(v, piece)
            leaves = not to_come and not self.beyond[v]
            rows.append((place, least - to_come, most - forced_to_come, leaves))
        size = 2 * len(at.ways) + 1
        if size * (self.bytes + 40) > room or size >= 2**31:
            raise MemoryError
        systems, ways = np.empty((size, self.bytes), np.uint8), np.empty(size, np.int64)
        edge = np.array(rows), self.charges[at.done], self.graph.modulus, whole
        size = kernels.extend(at.systems, at.ways, *edge, (systems, ways))
        table = np.zeros(1 << (size + size // 2).bit_length(), np.uint64)
        size = kernels.merge(systems[:size], ways[:size], prime, table)
        return Progress(at.done + 1, systems[:size], ways[:size])

    def share_decided(self, v: int, at: Progress) -> float:
        return sum(when < at.done for when in self.decided[v]) / len(self.decided[v])

    def sliced(self, at: Progress, v: int, piece: Slice) -> Progress:
        """The systems that can still give v its degree in this slice."""
        to_come = sum(when >= at.done for when in self.decided[v])
        names = at.systems[:, self.places[v]] * (to_come < len(self.decided[v]))
        lacking = self._degree(v, piece) - _degrees(names)
        kept = (lacking >= 0) & (lacking <= to_come)
        return at if kept.all() else Progress(at.done, at.systems[kept], at.ways[kept])


def _cut(graph: Multigraph, order: Array) -> tuple[Array, Array]:
    """The halves' edges, each from its far end. Slices gain most if the cut is the widest place."""
    bits = ordering.profile(graph.simple, order)[0][:-1]
    near = np.flatnonzero(bits >= bits.max() - NEAR_PEAK)
    times = np.sort(np.argsort(order)[graph.edges], axis=1)
    edges = np.lexsort((times[:, 1], times[:, 0]))
    middle = int((times[:, 0] <= near[len(near) // 2]).sum())
    return edges[:middle], edges[middle:][::-1]


def takes(graph: Multigraph, found: ordering.Ordering) -> bool:
    return graph.modulus <= MOST_MODULUS and found.width <= MOST_WIDTH


class Halves:
    """`remembered(name, work)` gives the result of a slice's work, which it may have saved."""

    def __init__(
        self,
        graph: Multigraph,
        order: Array,
        prime: int,
        jobs: int,
        room: int,
        tick: Callable[[str], None],
        remembered: Callable[[str, Callable[[], int]], int],
    ) -> None:
        self.graph, self.prime, self.room = graph, prime, room // jobs
        self.tick, self.remembered = tick, remembered
        left, right = _cut(graph, order)
        self.halves = Half(graph, left, right, True), Half(graph, right, left, False)
        self.cut = sorted(self.halves[0].places)
        self.name = f"{graph.digest} {hashlib.sha256(left.tobytes()).hexdigest()}"
        self.most = min(MOST_SYSTEMS, self.room // 1000)  # a dozen slices may be waiting
        self._idle = threading.Semaphore(jobs - 1)  # cores
        self._failure: BaseException | None = None

    def residue(self) -> int:
        """Raises MemoryError if a half is too large before any vertex of the cut is in it."""
        return self._of_slice([half.start() for half in self.halves], {})

    def _to_slice_on(self, half: Half, at: Progress, piece: Slice) -> int | None:
        if len(at.ways) <= self.most:
            return None
        share, v = max(
            ((half.share_decided(v, at), v) for v in self.cut if v not in piece), default=(0, 0)
        )
        return v if share > 0 else None

    def _of_slice(self, progress: list[Progress], piece: Slice) -> int:
        try:
            return self.remembered(f"{self.name} {piece}", lambda: self._work(progress, piece))
        except BaseException as error:
            self._failure = error  # which stops the other threads
            raise

    def _work(self, progress: list[Progress], piece: Slice) -> int:
        """Build the smaller half first, as it may come to nothing."""
        place = f"slice {''.join(map(str, piece.values()))}, " if piece else ""
        while all(len(at.ways) for at in progress):
            if self._failure:
                raise self._failure
            unfinished = [side for side in (0, 1) if not self.halves[side].is_over(progress[side])]
            if not unfinished:
                return self._glued(progress)
            side = min(unfinished, key=lambda side: len(progress[side].ways))
            half = self.halves[side]
            if (v := self._to_slice_on(half, progress[side], piece)) is not None:
                return self._in_three(progress, piece, v)
            progress[side] = half.advanced(progress[side], piece, self.prime, self.room // 3)
            self.tick(
                f"confirming: {place}edge {progress[side].done:,} of {len(half.steps):,} in a "
                f"half: {len(progress[side].ways):,} systems of paths"
            )
        return 0

    def _in_three(self, progress: list[Progress], piece: Slice, v: int) -> int:
        """The slices by v's degree. One goes to another thread whenever a core is idle."""

        def of_degree(degree: int) -> int:
            smaller = piece | {v: degree}
            both = zip(self.halves, progress, strict=True)
            return self._of_slice([half.sliced(at, v, smaller) for half, at in both], smaller)

        total, handed = 0, []
        with ThreadPoolExecutor(2) as pool:
            for degree in range(3):
                if degree < 2 and self._idle.acquire(blocking=False):
                    handed.append(pool.submit(of_degree, degree))
                    handed[-1].add_done_callback(lambda _: self._idle.release())
                else:
                    total += of_degree(degree)
            if handed:
                self._idle.release()  # while this thread waits
                wait(handed)
                self._idle.acquire()
        return (total + sum(each.result() for each in handed)) % self.prime

    def _filed(self, half: Half, at: Progress, total: int) -> tuple[kernels.Systems, Array, Array]:
        """The systems on the cut, sorted by key; the keys that occur; and where each begins.

        On the left a key is a system's degrees and its charge, and on the right those that it needs
        for a cycle whose charge is `total`.
        """
        systems = at.systems.take([half.places[v] for v in self.cut], axis=1)
        degrees, charges = _degrees(systems), at.systems[:, 0].astype(np.int64)
        if not half.is_left:
            degrees, charges = 2 - degrees, (total - charges) % self.graph.modulus
        powers = self.graph.modulus * 3 ** np.arange(len(self.cut))
        keys = np.einsum("ij,j", degrees, powers) + charges  # `@` would first widen the degrees
        order = np.argsort(keys)
        starts = np.flatnonzero(np.diff(keys[order], prepend=-1, append=-1))
        return (systems.take(order, axis=0), at.ways[order]), keys[order[starts[:-1]]], starts

    def _glued(self, progress: list[Progress]) -> int:
        cycles = 0
        for accepted in self.graph.accepted:
            left, ours, lefts = self._filed(self.halves[0], progress[0], accepted)
            right, theirs, rights = self._filed(self.halves[1], progress[1], accepted)
            _, i, j = np.intersect1d(ours, theirs, assume_unique=True, return_indices=True)
            spans = np.column_stack([lefts[i], lefts[i + 1], rights[j], rights[j + 1]])
            cycles += kernels.glue(left, right, spans, self.prime)
        return cycles % self.prime
