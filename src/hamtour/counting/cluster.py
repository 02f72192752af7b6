"""Split a frontier's states over Dask workers. Each holds its own shares, and no others.

This process looks ahead and gives the orders. Pieces go from worker to worker, and come here only
to be saved. Dask cannot make a lost share again, so after a loss the count goes back to its
checkpoint, on the workers that there are then.
"""

from __future__ import annotations

import asyncio
import concurrent.futures
import operator
import os
import pickle
import sys
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.counting import shares
from hamtour.counting.checkpoint import Checkpoint
from hamtour.counting.frontier import Layer, Sweep
from hamtour.counting.phases import Key
from hamtour.counting.shares import Holder, Order, Piece, dealt
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Settings
from hamtour.runtime import system
from hamtour.runtime.cluster import connected, lost, require_version, threads_of, unfit
from hamtour.runtime.progress import report
from hamtour.version import VERSION

POLL = 0.5  # seconds between looks for a lost worker
RESTART_SECONDS = 4  # that a lost worker has to come back
MOST_LOSSES = 4  # from one checkpoint
MEMORY_SHARE = 0.6  # of a worker's limit; Dask pauses a worker at 0.8


class WorkerLost(Exception):
    """Some states are gone."""


class _Census(NamedTuple):
    states: int
    nbytes: int
    surplus: int  # the states that it has dealt out, less those that it was given
    moved: int  # the bytes that it has sent to other workers


class _Remote:
    """A `Holder` on a worker. It lives in a future, so it is freed however the client ends.

    It cannot be pickled, so Dask neither copies it nor spills it. If Dask makes it anew after a
    restart, it has another name, and refuses to go on.
    """

    def __init__(self, plan: bytes, version: str) -> None:
        from distributed import get_worker

        require_version(version)
        limit = get_worker().memory_manager.memory_limit
        room = system.allowance(int(MEMORY_SHARE * limit) if limit else None)
        self.holder = Holder(Sweep(pickle.loads(plan), 1, room, lambda text: None))
        self.name = os.urandom(8).hex()
        self.surpluses: list[int] = []
        self.moves: list[int] = []

    def called(self, name: str) -> Holder:
        if name != self.name:
            raise WorkerLost
        return self.holder


def _states(pieces: list[Piece]) -> int:
    return sum(len(piece.states.ranks) for piece in pieces)


def _owners(key: Key, workers: int) -> list[int]:
    """The worker of each share: from the largest down, each goes to the one that has least."""
    owners, loads = [0] * key.shares, [0.0] * workers
    for share in sorted(range(key.shares), key=lambda share: -key.sizes[share]):
        owners[share] = loads.index(min(loads))
        loads[owners[share]] += key.sizes[share] + 1
    return owners


def _bundles(pieces: list[Piece], owners: list[int]) -> list[bytes]:
    """The pieces for each worker. They travel as bytes, or Dask would inspect each one."""
    bundles: list[list[Piece]] = [[] for _ in range(max(owners) + 1)]
    for piece in pieces:
        bundles[owners[piece.share]].append(piece)
    return [pickle.dumps(bundle, pickle.HIGHEST_PROTOCOL) for bundle in bundles]


def _carry(remote: _Remote, name: str, question: bytes) -> list[bytes]:
    order, here, owners = pickle.loads(question)
    pieces = remote.called(name).obey(order)
    remote.surpluses.append(_states(pieces))
    remote.moves.append(sum(p.states.nbytes for p in pieces if owners[p.share] != here))
    return _bundles(pieces, owners)


def _put(remote: _Remote, name: str, bundle: bytes) -> None:
    pieces = pickle.loads(bundle)
    remote.called(name).put(pieces)
    remote.surpluses.append(-_states(pieces))


def _view(remote: _Remote, name: str, step: int, share: int) -> bytes:
    return pickle.dumps(remote.called(name).view(step, share), pickle.HIGHEST_PROTOCOL)


def _census(remote: _Remote, name: str, *awaited: None) -> _Census:
    holder = remote.called(name)
    return _Census(holder.states, holder.nbytes, sum(remote.surpluses), sum(remote.moves))


class Workers:
    """A cluster as a crew: it does for a count what one `Holder` does in this process."""

    def __init__(self, client: Any, address: str, threads: Mapping[str, int], sweep: Sweep) -> None:
        self.client, self.address = client, address
        self.shares = max(tuning.SHARES, tuning.SHARES_A_THREAD * sum(threads.values()))
        self.shared_from = tuning.CLUSTER_SHARES_FROM
        self.workers = sorted(threads)
        self.census: list[_Census] = []
        self.nbytes = self.states = 0
        self._owners, self._restored = [0], 0
        places, plan = range(len(threads)), pickle.dumps(sweep.plan)
        self._remotes = [self._task(at, _Remote, plan, VERSION) for at in places]
        names = [self._task(at, lambda remote: remote.name, self._remotes[at]) for at in places]
        self._names = [*map(self._result, names)]

    def _task(self, at: int, function: Callable[..., Any], *arguments: Any) -> Any:
        """Handing on comes before carrying, so that pieces do not pile up."""
        where = {"workers": [self.workers[at]], "priority": int(function is not _carry)}
        return self.client.submit(function, *arguments, pure=False, **where)

    def _ask(self, at: int, function: Callable[..., Any], *arguments: Any) -> Any:
        return self._task(at, function, self._remotes[at], self._names[at], *arguments)

    def _require_every_worker(self) -> None:
        if not threads_of(self.client, self.address).keys() >= set(self.workers):
            raise WorkerLost

    def _result(self, future: Any) -> Any:
        """Dask would wait for ever for a task whose worker is gone, and even for its result."""
        from distributed import KilledWorker

        async def fetched() -> Any:
            return await future

        waiting = asyncio.run_coroutine_threadsafe(fetched(), self.client.loop.asyncio_loop)
        while concurrent.futures.wait([waiting], POLL).not_done:
            self._require_every_worker()
        try:
            return waiting.result()
        except (WorkerLost, MemoryError):
            raise
        except KilledWorker:
            raise WorkerLost from None
        except Exception as error:
            self._require_every_worker()
            failed = future.status == "error"
            raise unfit(self.address, error) if failed else lost(self.address) from None

    def restore(self, layer: Layer, step: int, key: Key) -> None:
        self._owners = _owners(key, len(self.workers))
        self._restored += len(layer.ranks)
        bundles = enumerate(_bundles(dealt(layer, step, key), self._owners))
        for future in [self._ask(at, _put, bundle) for at, bundle in bundles]:
            self._result(future)

    def carry(self, orders: list[Order]) -> None:
        workers, puts = len(self.workers), []
        before, self._owners = self._owners, _owners(orders[0].key, workers)
        for order, at in zip(orders, before, strict=True):
            bundles = self._ask(at, _carry, pickle.dumps((order, at, self._owners)))
            for to in range(max(self._owners) + 1):
                bundle = self._task(at, operator.getitem, bundles, to)
                puts.append(self._ask(to, _put, bundle))
        del bundles, bundle  # Dask keeps a result for as long as its future is held
        futures = [self._ask(at, _census, *puts) for at in range(workers)]
        self.census = [*map(self._result, futures)]
        self.states = sum(each.states for each in self.census)
        self.nbytes = sum(each.nbytes for each in self.census)
        if self._restored + sum(each.surplus for each in self.census):
            raise WorkerLost  # a piece came twice, or not at all

    def view(self, step: int, share: int) -> list[Layer]:
        return pickle.loads(self._result(self._ask(self._owners[share], _view, step, share)))


def _say(settings: Settings, text: str) -> None:
    if settings.progress:
        print(f"hamtour: {text}", file=sys.stderr, flush=True)


def total(
    sweep: Sweep, settings: Settings, saved: Mapping[str, Array], checkpoint: Checkpoint
) -> int:
    """As `shares.total`, on the workers of the scheduler that the settings name."""
    address, began, steps = str(settings.scheduler), time.monotonic(), len(sweep.plan.steps)

    def attempt() -> int:
        if not threads_of(client, address):
            _say(settings, f"the scheduler at {address} has no worker; waiting for one")
        while not (threads := threads_of(client, address)):
            time.sleep(POLL)
        crew = Workers(client, address, threads, sweep)
        cycles = shares.total(sweep, crew, saved, checkpoint)
        moved = sum(each.moved for each in crew.census)
        did = f"the workers sent each other {moved:,} bytes of states"
        report(settings, "cluster", time.monotonic() - began, did)
        return cycles

    starts: list[int] = []
    with connected(address) as client:
        while starts.count(done := int(saved.get("done", 0))) < MOST_LOSSES:
            if starts:
                _say(settings, f"a worker was lost; going back to vertex {done:,} of {steps:,}")
                time.sleep(RESTART_SECONDS)
            starts.append(done)
            try:
                return attempt()
            except WorkerLost:
                checkpoint.reload()
                saved = checkpoint.under_way(sweep.plan.graph.digest)[1]
                if not np.array_equal(saved.get("order", ()), sweep.plan.order):
                    saved = {}
    raise Stopped(
        f"a worker was lost {MOST_LOSSES} times with no progress, perhaps for want of memory",
        "killed",
    )
