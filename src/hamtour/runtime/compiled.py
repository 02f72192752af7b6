"""Kernels: functions that Numba compiles. It is not even imported until one of them needs it.

A kernel may call other kernels, and the plain functions of its own file if they allocate nothing.
Numba's cache notices a change only in a kernel's own file, so keep all its parts there.
"""

import contextlib
import functools
import inspect
import os
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from hamtour import tuning
from hamtour.model.graph import Array
from hamtour.runtime import system

Function = TypeVar("Function", bound=Callable[..., Any])


class _Kernel:
    def __init__(self, source: Callable[..., Any], is_inlined: bool = False) -> None:
        self.__wrapped__, self._is_inlined = source, is_inlined

    @functools.cached_property
    def _dispatcher(self) -> Any:
        from hamtour.runtime import jit

        return jit.dispatcher(self.__wrapped__, self._is_inlined)

    def __call__(self, *arguments: Any) -> Any:
        is_interpreted = isinstance(threading.current_thread(), _Trial)
        return (self.__wrapped__ if is_interpreted else self._dispatcher)(*arguments)

    def __getattr__(self, name: str) -> Any:
        """Where one kernel calls another, Numba takes that for a dispatcher of its own."""
        return getattr(self._dispatcher, name)


def _size(argument: Any) -> int:
    return sum(map(_size, argument)) if isinstance(argument, tuple) else np.size(argument)


class _Trial(threading.Thread):
    """One call in the interpreter. It works on copies, so that it can be dropped at any moment."""

    seconds = 0.0  # of all this process's trials
    turn = threading.Lock()

    def __init__(self, source: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        super().__init__(daemon=True)
        self._source, self._arguments = source, arguments
        self._arrays: list[tuple[Array, Array, Array]] = []  # given, as it was, and our copy
        self._results: list[Any] = []

    def _copied(self, argument: Any) -> Any:
        if isinstance(argument, np.ndarray):
            copy = argument.astype(object)  # Python's own numbers are quicker, and never overflow
            self._arrays.append((argument, argument.copy(), copy))
            return copy
        if isinstance(argument, tuple):
            return tuple.__new__(type(argument), map(self._copied, argument))
        return argument.item() if isinstance(argument, np.generic) else argument

    def run(self) -> None:
        with contextlib.suppress(Exception, SystemExit), np.errstate(over="raise"):
            self._results.append(self._source(*self._copied(self._arguments)))

    def results(self, allowed: float) -> list[Any]:
        """The call's one result, or none if it failed, or the trials have had their seconds."""
        began = time.process_time() - _Trial.seconds
        self.start()
        try:
            while self.is_alive() and time.process_time() - began < allowed:
                self.join(0.02)
        finally:
            system.end_thread(self)
        for given, before, copy in self._arrays:
            if self._results and not np.array_equal(before, copy):
                given[...] = copy
        _Trial.seconds = time.process_time() - began
        return self._results


class _Deferred(_Kernel):
    @functools.cached_property
    def _is_cached(self) -> bool:
        """A good guess, from the folders where Numba keeps machine code."""
        file, chosen = Path(self.__wrapped__.__code__.co_filename), os.getenv("NUMBA_CACHE_DIR")
        folders = [Path(chosen)] if chosen else [file.parent, system.numba_folder()]
        pattern = f"*/{file.stem}.{self.__wrapped__.__name__}-*.nbi"
        return any(any(folder.glob(pattern)) for folder in folders)

    def _allowance(self) -> float:
        """Interpreting may cost about as much as it saves."""
        if not self._is_cached:
            return tuning.SECONDS_BEFORE_COMPILING
        return 0.0 if "numba" in sys.modules else tuning.SECONDS_BEFORE_LOADING

    def __call__(self, *arguments: Any) -> Any:
        is_part = isinstance(threading.current_thread(), _Trial)
        if not is_part and _Trial.seconds < (allowed := self._allowance()):
            with _Trial.turn:
                if _Trial.seconds < allowed and _size(arguments) <= tuning.MOST_INTERPRETED:
                    for result in _Trial(self.__wrapped__, arguments).results(allowed):
                        return result
            self._is_cached = True  # in a moment
        return super().__call__(*arguments)


def kernel(function: Function) -> Function:
    """Compile on first call, without the GIL."""
    return cast(Function, _Kernel(function))


def inlined(function: Function) -> Function:
    """For a small part of a kernel, which is compiled into it."""
    return cast(Function, _Kernel(function, is_inlined=True))


def deferred(function: Function) -> Function:
    """A kernel that runs in the interpreter, with all its parts, for as long as the work is small.

    A call that takes too long, or raises anything, is dropped and made again by machine code. So
    both ways must give the same result. Rely on no overflow; compute only with arguments, and with
    new arrays of 64 bits; return no argument, nor a copy of one; and if you draw from `np.random`,
    seed it in the same call. No two arguments may share memory that is written.
    """
    return cast(Function, _Deferred(function))


def _viewed(argument: Any) -> Any:
    if isinstance(argument, tuple):
        return tuple.__new__(type(argument), map(_viewed, argument))
    return argument.data if isinstance(argument, np.ndarray) else argument


def interpreted(function: Function) -> Function:
    """A kernel's source, for work that is known to be small. Its arrays must be flat."""
    return cast(Function, lambda *arguments: inspect.unwrap(function)(*_viewed(arguments)))


def bit_count(word: int) -> int:
    """Of a word of 64 bits. In a kernel this is one instruction, and so is the next."""
    return (int(word) % 2**64).bit_count()


def trailing_zeros(word: int) -> int:
    """Of a word that is not 0."""
    return (int(word) & -int(word)).bit_length() - 1
