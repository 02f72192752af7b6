"""All that is particular to an operating system. The rest of hamtour assumes only POSIX."""

from __future__ import annotations

import contextlib
import io
import os
import shlex
import shutil
import signal
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from hamtour.model.errors import InputError, Stopped

COLLECT_AFTER = 50_000  # new objects; imports alone make tens of thousands, and none is garbage
MEMORY_SHARE = 0.85
PR_SET_PDEATHSIG = 1
CGROUP_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def allowance(asked: int | None) -> int:
    """The bytes that work may use: as asked, within most of what is free, in a container too."""
    import psutil

    free = int(psutil.virtual_memory().available)
    for name in CGROUP_LIMITS:
        with contextlib.suppress(OSError, ValueError):
            free = min(free, int(Path(name).read_text()))
    return min(asked or free, int(MEMORY_SHARE * free))


def resident(pid: int, with_children: bool = False) -> int:
    import psutil

    try:
        process = psutil.Process(pid)
        children = process.children(recursive=True) if with_children else []
        return sum(each.memory_info().rss for each in [process, *children])
    except psutil.Error:
        return 0


def return_freed_memory() -> None:
    """The GNU C library keeps what one thread has freed, even when another needs more."""
    import ctypes

    with contextlib.suppress(OSError, AttributeError):
        ctypes.CDLL(None).malloc_trim(0)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "hamtour")


def numba_folder() -> Path:
    """Where Numba keeps machine code if it cannot write beside the source."""
    caches = Path.home() / "Library/Caches" if sys.platform == "darwin" else cache_folder().parent
    return caches / "numba"


def end_thread(thread: threading.Thread) -> None:
    """Raise SystemExit in a thread that is running Python, and wait for it."""
    import ctypes

    if thread.is_alive():
        target, error = ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(target, error)
        thread.join()


def program_words(command: str) -> list[str]:
    """A program's path and options, split as a shell would split them. No shell is run."""
    try:
        program, *options = [command] if os.path.isfile(command) else shlex.split(command)
    except ValueError:
        raise InputError(
            f"--solver {command}: expected a program, with its quotes closed"
        ) from None
    if (path := shutil.which(program)) is None:
        fault = "is not a program that may be run" if os.path.exists(program) else "is not found"
        raise InputError(f"--solver {command}: {program} {fault}")
    return [os.path.abspath(path), *options]


def die_with(parent: int) -> None:
    """End this process when its parent ends, even by SIGKILL.

    A solver may hold the GIL for hours, so on Linux the kernel does the watching. What it
    watches is the *thread* that started this process.
    """
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        if os.getppid() != parent:
            os._exit(0)
        with contextlib.suppress(OSError), open("/proc/self/oom_score_adj", "w") as score:
            score.write("1000")  # if memory does run out, lose the worker and keep the parent
        return

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


@contextlib.contextmanager
def group_dies_with_worker() -> Iterator[None]:
    """While this lasts, whatever the worker starts ends with it, a wrapper script's children too.

    A shell waits on a pipe that only the worker holds, and then kills the worker's process group.
    """
    import subprocess

    if os.getpgrp() != os.getpid():  # not a worker: the group is somebody else's
        yield
        return
    with subprocess.Popen(["/bin/sh", "-c", "read _; kill -9 0"], stdin=subprocess.PIPE) as watcher:
        try:
            yield
        finally:
            watcher.kill()


def temporary_folder_is_full() -> Stopped:
    import tempfile

    folder = os.environ.get("TMPDIR") or tempfile.gettempdir()  # that passes over a full one
    return Stopped(f"the temporary folder {folder} is full; set TMPDIR to another")


def require_temporary_room(folder: str | None = None) -> None:
    """A solver that finds no room for its proof cuts it short, and does not say so."""
    import tempfile

    if shutil.disk_usage(folder or tempfile.gettempdir()).free == 0:
        raise temporary_folder_is_full()


@contextlib.contextmanager
def temporary_file() -> Iterator[BinaryIO]:
    """A file with no name. If writing it fails, the folder is blamed, and not a user's file."""
    import tempfile

    with tempfile.TemporaryFile() as file:
        try:
            yield file
        except OSError:
            with contextlib.closing(file.raw):  # which drops what could not be written
                require_temporary_room()
            raise


class _Lossy(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data) or len(data)
        except OSError:
            return len(data)


def harden_streams() -> None:
    """Make sure that no answer depends on whether a message about it could be written.

    A closed output becomes the null device, and what standard error cannot take is dropped.
    """
    for descriptor in (1, 2):
        try:
            os.fstat(descriptor)
        except OSError:
            null = os.open(os.devnull, os.O_WRONLY)
            os.dup2(null, descriptor)
            os.set_inheritable(descriptor, True)
    if sys.stdout is None:
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w", closefd=False)))
    messages = io.BufferedWriter(_Lossy(2, "w", closefd=False))
    sys.stderr = io.TextIOWrapper(messages, errors="backslashreplace", line_buffering=True)
