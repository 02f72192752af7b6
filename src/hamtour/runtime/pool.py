"""Many problems at once. Each thread only waits on its own workers, so all cores are used."""

from __future__ import annotations

import queue
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from hamtour.runtime import workers

Item = TypeVar("Item")
Result = TypeVar("Result")

AHEAD = 256  # results that may wait for an earlier, slower one
GRACE = 0.3  # seconds for which work that is being stopped is waited for


def in_threads(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int,
    ordered: bool = True,
    ahead: int = AHEAD,
) -> Generator[Result, None, None]:
    """`map(work, items)` on `jobs` threads, lazily. Unless `ordered`, results come as they end.

    An error is raised in its item's turn. Closing the generator stops the work under way.
    """
    stop, room = threading.Event(), threading.Semaphore(jobs + ahead)
    pool = ThreadPoolExecutor(jobs, initializer=workers.stop_when, initargs=(stop,))
    results: queue.SimpleQueue[Future[Result] | None] = queue.SimpleQueue()
    unread: set[Future[Result]] = set()

    def submit_all() -> None:
        """This has a thread of its own, since the next item may be long in coming down a pipe."""
        try:
            for item in items:
                room.acquire()
                future = pool.submit(work, item)
                unread.add(future)
                if ordered:
                    results.put(future)
                else:
                    future.add_done_callback(results.put)
            pool.shutdown()
        except BaseException as error:
            pool.shutdown()
            failed: Future[Result] = Future()
            failed.set_exception(error)
            results.put(failed)
        results.put(None)

    try:
        threading.Thread(target=submit_all, daemon=True).start()
        for future in iter(results.get, None):
            yield future.result()
            unread.discard(future)
            room.release()
    finally:
        stop.set()
        pool.shutdown(wait=False, cancel_futures=True)
        room.release()
        wait([future for future in unread.copy() if future.running()], GRACE)
        workers.stop_idle(keep=2)
