"""Limits of time and memory for work that cannot move to a worker, such as reading a pipe."""

from __future__ import annotations

import contextlib
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from types import FrameType

from hamtour.model.errors import Stopped
from hamtour.model.outcome import Settings
from hamtour.runtime import system

TICK = 0.05  # seconds of the processor's time between two looks


def _is_importing(frame: FrameType | None, outer: int) -> bool:
    """Whether an import began below the `outer` frames. One that is cut short may not be redone."""
    names = [each.f_code.co_filename for each, _ in traceback.walk_stack(frame)]
    return "<frozen importlib._bootstrap>" in names[: len(names) - outer]


@contextlib.contextmanager
def within(settings: Settings, clock: Callable[[], float] = time.monotonic) -> Iterator[None]:
    """Raise Stopped in the block at a limit that the user set, as Ctrl-C would raise its own.

    Only the main thread gets signals, and a profiler may have the timer. Then nothing is raised.
    """
    is_limited = settings.deadline is not None or settings.memory is not None
    is_main = threading.current_thread() is threading.main_thread()
    if not is_limited or not is_main or signal.getsignal(signal.SIGPROF) != signal.SIG_DFL:
        yield
        return
    end, outer = clock() + settings.seconds_left, len([*traceback.walk_stack(None)])
    before = 0 if settings.memory is None else system.resident(os.getpid())
    reached: list[Stopped] = []

    def look(_: int, frame: FrameType | None) -> None:
        if _is_importing(frame, outer):
            return
        if clock() > end:
            reached.append(Stopped("the time limit was reached while reading", "time"))
        elif settings.memory and system.resident(os.getpid()) - before > settings.memory:
            reached.append(Stopped("the memory limit was reached while reading", "memory"))
        if reached:
            raise reached[0]

    signal.signal(signal.SIGPROF, look)
    signal.setitimer(signal.ITIMER_PROF, TICK, TICK)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        if reached:  # a reader may have taken it for a flaw in the file
            raise reached[0] from None
