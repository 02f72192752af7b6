"""Numba itself, behind `compiled`: machine code that is kept between runs."""

import contextlib
import functools
import inspect
from collections.abc import Callable
from typing import Any

import numba
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.cpython import hashing  # noqa: F401  (see `load_overload`)
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic, overload, register_jitable

from hamtour.runtime import compiled, progress


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A cache that cannot be read or written costs a compilation, and nothing more."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Numba's own first loads all that it needs to compile, which takes a quarter second.

        Machine code needs only the symbols that it links to. The context has registered those of
        Numba's C helpers. The others are the runtime's, and those that `hashing` adds on import.
        """
        try:
            rtsys.initialize(context)
            return self._load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise anything
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, code: Any) -> None:
        with contextlib.suppress(Exception):
            super().save_overload(signature, code)


class _Listener(event.Listener):  # type: ignore[misc]
    """Numba compiles one function at a time, but that may call for others."""

    depth = 0

    def on_start(self, _: Any) -> None:
        self.depth += 1
        if self.depth == 1:
            progress.Compiler.tell(True)

    def on_end(self, _: Any) -> None:
        self.depth -= 1
        if self.depth == 0:
            progress.Compiler.tell(False)


event.register("numba:compile", _Listener())


@intrinsic
def _bit_count(context: Any, word: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, words: builder.ctpop(words[0])


overload(compiled.bit_count, inline="always")(lambda word: lambda word: _bit_count(word))
overload(compiled.trailing_zeros, inline="always")(lambda word: lambda word: trailing_zeros(word))


@functools.cache
def _allow_as_part(function: Callable[..., Any]) -> None:
    """Without counting references to arrays, which is slow."""
    register_jitable(_nrt=False)(function)


def dispatcher(source: Callable[..., Any], is_inlined: bool) -> Any:
    if is_inlined:
        return numba.njit(inline="always")(source)
    for value in [*source.__globals__.values()]:
        if inspect.isfunction(value) and value.__module__ == source.__module__:
            _allow_as_part(value)
    machine = numba.njit(nogil=True)(source)
    with contextlib.suppress(RuntimeError, OSError):  # no folder can hold the cache
        machine._cache = _ForgivingCache(source)  # as `cache=True` does with Numba's own
    return machine
