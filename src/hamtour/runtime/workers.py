"""Run work in child processes that can be killed, and keep them alive between jobs.

CaDiCaL holds the GIL, and both it and CP-SAT mishandle SIGINT, so a time limit, a memory limit
or Ctrl-C can be honoured only from outside. A job names its function as "module:function", so that
the parent never imports a solver. Workers are fresh interpreters: unlike `multiprocessing`, they
ask nothing of the caller's main module and are safe to start from threads.
"""

from __future__ import annotations

import atexit
import contextlib
import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Generator, Sequence
from multiprocessing.connection import Connection, wait
from typing import TYPE_CHECKING, Any, TypeAlias

from hamtour.model.errors import Fault, Stopped
from hamtour.runtime import memory

if TYPE_CHECKING:
    from hamtour.model.outcome import Settings

Job: TypeAlias = tuple[str, tuple[Any, ...]]

POLL = 0.05
MOST_IDLE_BYTES = 2**30
START = (
    "import sys; sys.path[:] = sys.argv[3:]; from hamtour.runtime.child import serve; "
    "serve(int(sys.argv[1]), int(sys.argv[2]))"
)

_living: set[_Worker] = set()


class _Worker:
    def __init__(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-c", START, str(theirs.fileno()), str(os.getpid()), *sys.path],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                process_group=0,  # Ctrl-C reaches the parent alone, which then kills its workers
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            )
        self.line = Connection(ours.detach())
        # Linux kills a worker when the thread that started it ends, so no other thread may use it.
        self.thread = threading.current_thread()
        self.idle = False
        self.grown = False
        _living.add(self)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        _living.discard(self)
        if self.thread is threading.current_thread():  # else that thread may be waiting on it
            self.line.close()

    def release(self) -> None:
        if self.grown:
            self.kill()
        self.idle = True

    def receive(self) -> tuple[str, Any]:
        try:
            kind, value = self.line.recv()
        except (EOFError, OSError):
            code = self.process.wait()
            if code == -signal.SIGKILL:
                raise Stopped("the worker process was killed", "killed") from None
            raise Fault(f"a worker process crashed with exit code {code}") from None
        return kind, value


def _hire(job: Job) -> _Worker:
    worker = None
    for other in list(_living):
        if not other.thread.is_alive():
            other.kill()
        elif worker is None and other.idle and other.thread is threading.current_thread():
            if other.process.poll() is None:
                worker = other
            else:
                other.kill()
    worker = worker or _Worker()
    worker.idle = False
    try:
        with contextlib.suppress(ConnectionError):  # `receive` will say how it died
            worker.line.send(job)
    except BaseException:
        worker.kill()
        raise
    return worker


def prepare() -> None:
    """Start a worker now, so that it loads while the caller does."""
    if not any(worker.thread is threading.current_thread() for worker in list(_living)):
        _Worker().release()


def dismiss() -> None:
    """Kill this thread's workers, as a thread should before it ends."""
    for worker in list(_living):
        if worker.thread is threading.current_thread():
            worker.kill()


@atexit.register
def kill_all() -> None:
    """Kill every worker of every thread. Threads that were waiting on one see `Stopped`."""
    for worker in list(_living):
        worker.kill()


os.register_at_fork(after_in_child=_living.clear)


def _events(jobs: Sequence[Job], settings: Settings) -> Generator[tuple[int, str, Any], None, None]:
    """Messages as (job, kind, value), until all jobs end. Closing this kills the unfinished."""
    busy: dict[_Worker, int] = {}
    allowed = None
    try:
        for number, job in enumerate(jobs):
            busy[_hire(job)] = number
        while busy:
            if getattr(threading.current_thread(), "cancelled", False):
                raise KeyboardInterrupt  # only the main thread sees Ctrl-C; `pool` passes it on
            if settings.seconds_left <= 0:
                raise Stopped("the time limit was reached", "time")
            ready = wait([w.line for w in busy], max(0, min(POLL, settings.seconds_left)))
            for worker in [w for w in busy if w.line in ready]:
                kind, value = worker.receive()
                number = busy[worker]
                if kind != "item":
                    del busy[worker]
                    worker.release()
                yield number, kind, value
            if not ready:
                allowed = allowed or memory.allowance(settings.memory)
                sizes = {worker: memory.resident(worker.process.pid) for worker in busy}
                for worker, size in sizes.items():
                    worker.grown = size > MOST_IDLE_BYTES
                if sum(sizes.values()) > allowed:
                    raise Stopped(
                        f"the memory limit of {allowed / 2**20:,.0f} MB was reached", "memory"
                    )
    finally:
        for worker in busy:
            worker.kill()


def race(jobs: Sequence[Job], settings: Settings) -> Generator[Any, None, None]:
    """Run jobs side by side and yield what each returns, as it ends.

    Close the generator (`contextlib.closing`) to kill the rest. Raises Stopped at a limit.
    """
    with contextlib.closing(_events(jobs, settings)) as events:
        for _, kind, value in events:
            if kind == "error":
                raise value
            if kind == "done":
                yield value


def call(target: str, *arguments: Any, settings: Settings) -> Any:
    """Run one function in a worker. Raises Stopped at the time or memory limit."""
    with contextlib.closing(race([(target, arguments)], settings)) as results:
        return next(results)


def stream(target: str, *arguments: Any, settings: Settings) -> Generator[Any, None, None]:
    """Run a generator function in a worker, and yield its items. It runs a little ahead."""
    with contextlib.closing(_events([(target, arguments)], settings)) as events:
        for _, kind, value in events:
            if kind == "error":
                raise value
            if kind == "item":
                yield value
