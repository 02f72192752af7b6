"""The main loop of a worker process. `workers` is the other end of the socket."""

from __future__ import annotations

import contextlib
import errno
import gc
import os
import sys
import traceback
from collections.abc import Callable, Generator
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any

from hamtour.model.errors import Fault, InputError, Stopped, out_of_memory
from hamtour.runtime import progress, system

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _as_reported(error: Exception, function: Callable[..., Any]) -> Exception:
    """A worker names any file of the user's that it cannot write, so the rest are temporary."""
    if isinstance(error, OSError) and error.errno in NO_ROOM:
        return system.temporary_folder_is_full()
    fault = Fault(f"{type(error).__name__} in {function.__name__}: {error}")
    fault.add_note(traceback.format_exc())
    return fault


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
        line.send(("error", _as_reported(error, function)))


def serve(descriptor: int, parent: int) -> None:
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
