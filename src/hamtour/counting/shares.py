"""A count over a frontier from end to end: look ahead, then phase after phase, with checkpoints.

A layer is held as shares, and each goes through a phase alone; `phases.py` says why that is sound.
A share that has been through a phase is dealt out in *pieces* to the shares of the next one. A
piece is itself a `Layer`, and the pieces of one layer have no pattern in common.
"""

from __future__ import annotations

import itertools
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.counting.checkpoint import Checkpoint
from hamtour.counting.frontier import Layer, Sweep
from hamtour.counting.phases import Key, Phase, grouped, phases_of
from hamtour.model.graph import Array
from hamtour.runtime import system
from hamtour.runtime.compiled import kernel

if TYPE_CHECKING:
    from hamtour.counting.cluster import Workers


class Piece(NamedTuple):
    step: int  # that comes next
    share: int
    states: Layer


class Order(NamedTuple):
    """Take this share through these steps, and deal it out by this key."""

    share: int
    steps: range
    targets: list[Array]  # the share's patterns that may follow each step
    key: Key


@kernel
def _are_short(spans: Array, numbers: Array) -> Array:
    """Whether all the numbers in each span fit in 16 bits."""
    out = np.empty(len(spans), np.bool_)
    for at in range(len(spans)):
        bits = 0
        for entry in range(np.uint64(spans[at, 0]), np.uint64(spans[at, 1])):
            bits |= numbers[entry]
        out[at] = bits < (1 << 16)
    return out


@kernel
def _copy_spans(spans: Array, numbers: Array, out: Array) -> None:
    """Write the numbers of these spans one after another."""
    to = np.uint64(0)
    for at in range(len(spans)):
        source, length = np.uint64(spans[at, 0]), np.uint64(spans[at, 1] - spans[at, 0])
        for entry in range(length):
            out[to + entry] = numbers[source + entry]
        to += length


def _picked(layer: Layer, places: Array, short_ranks: bool, short_counts: bool) -> Layer:
    """A copy of the states of the patterns at these places."""
    spans, limbs = layer.spans.take(places, axis=0), layer.counts.shape[1]
    ends = np.cumsum(lengths := spans[:, 1] - spans[:, 0])
    ranks = np.empty(ends[-1], np.uint16 if short_ranks else layer.ranks.dtype)
    counts = np.empty((ends[-1], limbs), np.uint16 if short_counts else layer.counts.dtype)
    _copy_spans(spans, layer.ranks, ranks)
    _copy_spans(spans * limbs, layer.counts.reshape(-1), counts.reshape(-1))
    return Layer(layer.codes[places], np.column_stack([ends - lengths, ends]), ranks, counts)


def dealt(layer: Layer, step: int, key: Key) -> list[Piece]:
    """The layer's states, by share. Ranks and counts that fit are kept in 16 bits."""
    if key.shares == 1:
        return [Piece(step, 0, layer)] if len(layer.codes) else []
    kinds = _are_short(layer.spans, layer.ranks).astype(np.uint16)
    kinds[_are_short(layer.spans * layer.counts.shape[1], layer.counts.reshape(-1))] += 2
    return [
        Piece(step, label // 4, _picked(layer, places, bool(label & 1), bool(label & 2)))
        for label, places in enumerate(grouped(4 * key.of(layer.codes) + kinds, 4 * key.shares))
        if len(places)
    ]


def joined(pieces: Sequence[Layer], rank_type: type) -> Layer:
    """One layer, whose numbers have as much room as those of any piece, and 32 bits at least."""
    if len(pieces) == 1 and np.uint16 not in (pieces[0].ranks.dtype, pieces[0].counts.dtype):
        return pieces[0]
    starts = np.cumsum([0, *(len(piece.ranks) for piece in pieces)])
    limbs = max(piece.counts.shape[1] for piece in pieces)
    count_type = np.result_type(np.int32, *{piece.counts.dtype for piece in pieces})
    counts = np.empty((starts[-1], limbs), count_type)
    for piece, start, stop in zip(pieces, starts, starts[1:], strict=False):
        counts[start:stop, : piece.counts.shape[1]] = piece.counts
        counts[start:stop, piece.counts.shape[1] :] = 0
    codes = np.concatenate([piece.codes for piece in pieces])
    spans = np.concatenate([p.spans + start for p, start in zip(pieces, starts, strict=False)])
    order = np.argsort(codes, kind="stable")  # which merges sorted runs
    ranks: Array = np.concatenate([piece.ranks for piece in pieces], dtype=rank_type)
    return Layer(codes[order], spans.take(order, axis=0), ranks, counts)


def orders_for(phase: Phase, sets: list[Array], key: Key) -> list[Order]:
    """An order for each share. The phase's sets are taken off the end of `sets`."""
    orders = [Order(share, phase.steps, [], key) for share in range(phase.keys[0].shares)]
    for after in phase.keys[1:]:
        codes = sets.pop()
        parts = [codes] if after.shares == 1 else [codes[group] for group in after.groups(codes)]
        for order, part in zip(orders, parts, strict=True):
            order.targets.append(part)
    return orders


class Holder:
    """The pieces that are on one machine. Any thread may call it.

    It is the *crew* of a count in this process. On a cluster, each worker of the crew has one.
    """

    def __init__(self, sweep: Sweep) -> None:
        self.sweep = sweep
        self.shares, self.shared_from = tuning.SHARES, tuning.SHARES_FROM
        self.nbytes = self.states = 0
        self._pieces: dict[tuple[int, int], list[Layer]] = defaultdict(list)
        self._lock = threading.Lock()

    def put(self, pieces: Iterable[Piece]) -> None:
        with self._lock:
            for step, share, layer in pieces:
                self._pieces[step, share].append(layer)
                self.nbytes += layer.nbytes
                self.states += len(layer.ranks)
        if self.nbytes > self.sweep.room:
            raise MemoryError

    def restore(self, layer: Layer, step: int, key: Key) -> None:
        """Take in some of the states that are there before this step."""
        self.put(dealt(layer, step, key))

    def view(self, step: int, share: int) -> list[Layer]:
        return self._pieces.get((step, share), [])

    def obey(self, order: Order, callers: int = 1) -> list[Piece]:
        """The share is given up, and its pieces are returned."""
        with self._lock:
            pieces = self._pieces.pop((order.steps.start, order.share), [])
            self.nbytes -= sum(layer.nbytes for layer in pieces)
            self.states -= sum(len(layer.ranks) for layer in pieces)
        if not pieces:
            return []
        layer = joined(pieces, self.sweep.rank_type)
        del pieces
        for index in order.steps:
            layer = self.sweep.advance(index, layer, order.targets.pop(0), callers)
        return dealt(layer, order.steps.stop, order.key)

    def carry(self, orders: list[Order]) -> None:
        """A few shares are under way at once, each on its part of the cores."""
        if len(orders) == 1:
            self.put(self.obey(orders[0]))
            return
        sweep, at_once = self.sweep, min(self.sweep.jobs, tuning.SHARES_AT_ONCE)

        def one(order: Order) -> None:
            self.put(self.obey(order, at_once))
            sweep.tick(f"vertex {order.steps.stop:,}, share {order.share + 1} of {len(orders)}")

        with ThreadPoolExecutor(at_once) as pool:
            list(pool.map(one, orders))
        system.return_freed_memory()


def _names(number: int) -> list[str]:
    """What the arrays of a checkpoint's share are called."""
    return [f"{field}.{number}" if number else field for field in Layer._fields]


def _saved_shares(saved: Mapping[str, Array]) -> Iterator[Layer]:
    for names in map(_names, itertools.count()):
        if names[0] not in saved:
            return
        yield Layer(*(saved[name] for name in names))


def total(
    sweep: Sweep, crew: Holder | Workers, saved: Mapping[str, Array], checkpoint: Checkpoint
) -> int:
    """The number of cycles, from the start or from what was saved."""
    plan, done = sweep.plan, int(saved.get("done", 0))
    sets = sweep.look_ahead(done)
    phases = phases_of(plan, sets[::-1], crew.shares, crew.shared_from)
    keys = [*(phase.keys[0] for phase in phases), Key()]

    def whole_shares(key: Key) -> Iterator[Layer]:
        """The layer that has been reached, fetched a share at a time."""
        for share in range(key.shares):
            if pieces := crew.view(done, share):
                yield joined(pieces, sweep.rank_type)

    def arrays(key: Key) -> Iterator[tuple[str, Array]]:
        for number, layer in enumerate(whole_shares(key)):
            yield from zip(_names(number), layer, strict=True)

    for layer in _saved_shares(saved) if saved else [sweep.first(sets)]:
        crew.restore(layer, done, keys[0])
        del layer
    for phase, key in zip(phases, keys[1:], strict=True):
        crew.carry(orders_for(phase, sets, key))
        done = phase.steps.stop
        if not crew.states or done == len(plan.steps):
            break
        sweep.tick(f"vertex {done:,} of {len(plan.steps):,}: {crew.states:,} states")
        state = {"order": plan.order, "done": done}
        checkpoint.offer(plan.graph.digest, "frontier", state, arrays(key), crew.nbytes)
    return sum(layer.total() for layer in whole_shares(key))
