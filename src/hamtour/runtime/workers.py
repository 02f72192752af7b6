"""Run work in child processes that can be killed, and keep them alive between jobs.

CaDiCaL holds the GIL, and both it and CP-SAT mishandle SIGINT, so a time limit, a memory limit
or Ctrl-C can be honoured only from outside. A job is a top-level function and its arguments. If it
imports a solver in its body, the parent never does. Workers are fresh interpreters: unlike
`multiprocessing`, they ask nothing of the main module and are safe to start from threads.
"""

from __future__ import annotations

import atexit
import contextlib
import errno
import gc
import os
import queue
import signal
import socket
import subprocess
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future
from importlib import import_module
from multiprocessing.connection import Connection, wait
from typing import TYPE_CHECKING, Any, TypeAlias

from hamtour.model.errors import Fault, InputError, Stopped, out_of_memory
from hamtour.model.limits import Compiling
from hamtour.runtime import progress, system

if TYPE_CHECKING:
    from hamtour.model.outcome import Settings

Job: TypeAlias = tuple[Callable[..., Any], tuple[Any, ...]]

POLL = 0.05
MOST_IDLE_BYTES = 2**30
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
START = (
    "import sys; sys.path[:] = sys.argv[3:]; from hamtour.runtime.workers import serve; "
    "serve(int(sys.argv[1]), int(sys.argv[2]))"
)


def _run(line: Connection, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
    try:
        result = function(*arguments)
        if isinstance(result, Generator):
            for item in result:
                line.send(("item", item))
            result = None
        line.send(("done", result))
    except (InputError, Stopped, Fault) as error:
        line.send(("error", error))
    except MemoryError:
        line.send(("error", out_of_memory()))
    except Exception as error:
        # A job names any file of the user's that it cannot write, so this one was temporary.
        is_full = isinstance(error, OSError) and error.errno in NO_ROOM
        fault = Fault(f"{type(error).__name__} in {function.__name__}: {error}")
        fault.add_note(traceback.format_exc())
        line.send(("error", system.temporary_folder_is_full() if is_full else fault))


def serve(descriptor: int, parent: int) -> None:
    """The main loop of a worker process."""
    system.die_with(parent)
    system.harden_streams()
    gc.set_threshold(system.COLLECT_AFTER)
    os.dup2(2, 1)  # a solver's chatter must not mix with results
    line = Connection(descriptor)
    setattr(progress.Compiler, "tell", lambda begins: line.send(("compiling", begins)))  # noqa: B010
    import_module("hamtour.evidence.certify")  # every job needs it, and the first may be a while
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            sys.path[:] = line.recv()
            _run(line, *line.recv())
    os._exit(0)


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
        self.too_large_to_keep = False

    def kill(self) -> None:
        if self.process.returncode is None:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)  # with any program that it started
        self.process.wait()
        _pool.living.discard(self)

    def release(self) -> None:
        if self.too_large_to_keep:
            self.kill()
        else:
            _pool.idle.append(self)

    def receive(self) -> tuple[str, Any]:
        try:
            kind, value = self.line.recv()
        except (EOFError, OSError):
            code = self.process.wait()
            if code == -signal.SIGKILL:
                raise Stopped("the worker process was killed", "killed") from None
            raise Fault(f"a worker process crashed with exit code {code}") from None
        return kind, value


class _Pool:
    """This process's workers.

    Linux kills a worker when the thread that started it ends. So one thread, which never ends,
    starts them all, and then any thread may use any worker.
    """

    def __init__(self) -> None:
        self.living: set[_Worker] = set()
        self.idle: deque[_Worker] = deque()
        self._requests: queue.SimpleQueue[Future[_Worker]] = queue.SimpleQueue()
        self._starter = threading.Thread(target=self._start_on_request, daemon=True)
        self.lock = threading.Lock()

    def _start_on_request(self) -> None:
        while request := self._requests.get():
            try:
                self.living.add(worker := _Worker())
                request.set_result(worker)
            except Exception as error:
                request.set_exception(error)

    def take(self) -> _Worker:
        """An idle worker, or else a new one."""
        request: Future[_Worker] = Future()
        with self.lock:
            while self.idle:
                if (worker := self.idle.pop()).process.poll() is None:
                    return worker
                worker.kill()
            if not self._starter.is_alive():
                self._starter.start()
        self._requests.put(request)
        return request.result()


_pool = _Pool()
_this_thread = threading.local()
os.register_at_fork(after_in_child=lambda: _Pool.__init__(_pool))  # the workers are not the child's


def prepare() -> None:
    """Start a worker now, so that it loads while the caller does."""
    _pool.take().release()


def stop_idle(keep: int) -> None:
    """Free the memory of all idle workers but a few."""
    with _pool.lock:
        while len(_pool.idle) > keep:
            _pool.idle.popleft().kill()


def stop_when(stop: threading.Event) -> None:
    """Only the main thread sees Ctrl-C. This thread will raise it too, once `stop` is set."""
    _this_thread.stop = stop


@atexit.register
def kill_all() -> None:
    """Kill every worker. Threads that were waiting on one see `Stopped`."""
    for worker in _pool.living.copy():
        worker.kill()


def race(
    jobs: Sequence[Job], settings: Settings, wanted: str = "done"
) -> Generator[Any, None, None]:
    """Run jobs side by side, and yield what each returns; or if "item" is wanted, what each yields.

    Close the generator (`contextlib.closing`) to kill the rest. Raises Stopped at a limit.
    """
    busy: list[_Worker] = []
    allowed, compiling = None, set[_Worker]()
    try:
        for job in jobs:
            busy.append(worker := _pool.take())
            with contextlib.suppress(ConnectionError):  # `receive` will say how it died
                worker.line.send(sys.path)  # first, as it may be needed to load the job
                worker.line.send(job)
        while busy:
            if hasattr(_this_thread, "stop") and _this_thread.stop.is_set():
                raise KeyboardInterrupt
            if settings.seconds_left <= 0:
                raise Stopped("the time limit was reached", "time")
            began, before = time.monotonic(), Compiling.seconds
            ready = wait([w.line for w in busy], max(0, min(POLL, settings.seconds_left)))
            if compiling:  # other threads may be waiting for the same
                Compiling.seconds = max(Compiling.seconds, before + time.monotonic() - began)
            for worker in [w for w in busy if w.line in ready]:
                kind, value = worker.receive()
                if kind == "compiling":
                    progress.Compiler.tell(value)
                    (compiling.add if value else compiling.discard)(worker)
                    continue
                if kind != "item":
                    busy.remove(worker)
                    worker.release()
                if kind == "error":
                    raise value
                if kind == wanted:
                    yield value
            if not ready:
                allowed = allowed or system.allowance(settings.memory)
                sizes = {
                    worker: system.resident(worker.process.pid, bool(settings.solver))
                    for worker in busy
                }
                for worker, size in sizes.items():
                    worker.too_large_to_keep = size > MOST_IDLE_BYTES
                if sum(sizes.values()) > allowed:
                    raise Stopped(
                        f"the memory limit of {allowed / 2**20:,.0f} MB was reached", "memory"
                    )
    finally:
        for worker in busy:
            worker.kill()


def call(function: Callable[..., Any], *arguments: Any, settings: Settings) -> Any:
    """Run one function in a worker. Raises Stopped at the time or memory limit."""
    with contextlib.closing(race([(function, arguments)], settings)) as results:
        return next(results)


def stream(
    function: Callable[..., Any], *arguments: Any, settings: Settings
) -> Generator[Any, None, None]:
    """Run a generator function in a worker, and yield its items. It runs a little ahead."""
    return race([(function, arguments)], settings, "item")
