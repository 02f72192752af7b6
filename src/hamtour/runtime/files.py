"""Files that appear whole or not at all, packed if their names say so."""

from __future__ import annotations

import contextlib
import io
import os
import stat
import sys
import time
from collections.abc import Iterator
from typing import Any, BinaryIO, TypeAlias, cast

from hamtour.model.errors import InputError, Stopped
from hamtour.runtime.suffixes import packing_of, require_suffix

PathLike: TypeAlias = "str | os.PathLike[str]"
GZIP_LEVEL = 4  # zlib's lowest level with lazy matching; proofs and formulas can be large


def require_writable(path: PathLike, format: str | None = None) -> None:
    """Refuse, before the work is done, a path that cannot be written or does not suit `format`."""
    name = os.fspath(path)
    folder = os.path.dirname(name) or "."
    if name == "-":
        return
    if not name or os.path.isdir(name):
        raise InputError(f"cannot write {name!r}: give the name of a file, not of a folder")
    if not os.path.isdir(folder):
        raise InputError(f"cannot write {name}: there is no folder {folder}")
    if not os.access(name if os.path.exists(name) else folder, os.W_OK):
        raise InputError(f"cannot write {name}: permission denied")
    if format is not None:
        require_suffix(name, format)


def is_device(path: PathLike) -> bool:
    """Whether this is a device or a named pipe, which replacing it would destroy."""
    return os.path.exists(path) and not os.path.isfile(path)


def _packed(file: BinaryIO, packing: str) -> contextlib.AbstractContextManager[BinaryIO]:
    """The same content always gives the same bytes: no name or time is stored."""
    packer: Any
    if packing == ".gz":
        import gzip

        packer = gzip.GzipFile("", "wb", GZIP_LEVEL, file, mtime=0)
    elif packing == ".bz2":
        import bz2

        packer = bz2.BZ2File(file, "wb")
    elif packing == ".xz":
        import lzma

        packer = lzma.LZMAFile(file, "wb")  # noqa: SIM115
    else:
        return contextlib.nullcontext(file)
    return io.BufferedWriter(packer)  # keeps `flush` from gzip, which would record each one


@contextlib.contextmanager
def _replacing(name: str) -> Iterator[BinaryIO]:
    target = os.path.realpath(name)
    draft = os.path.join(os.path.dirname(target), f".hamtour-{os.urandom(6).hex()}.part")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(target):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            yield file
        os.replace(draft, target)
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.unlink(draft)


class _Timed:
    """A file that refuses to be written after a deadline."""

    def __init__(self, file: BinaryIO, deadline: float) -> None:
        self._file, self._deadline = file, deadline

    def write(self, data: bytes) -> int:
        if time.monotonic() > self._deadline:
            raise Stopped("the time limit was reached", "time")
        return self._file.write(data)


@contextlib.contextmanager
def writing_until(path: PathLike, deadline: float | None) -> Iterator[BinaryIO]:
    """As `writing`, but it raises Stopped at the deadline, and then leaves no file."""
    with writing(path) as file:
        yield file if deadline is None else cast(BinaryIO, _Timed(file, deadline))


@contextlib.contextmanager
def writing(path: PathLike, packed: bool = True) -> Iterator[BinaryIO]:
    """Open a file that takes its name only when the block ends well. "-" is standard output.

    A name that ends in .gz, .bz2 or .xz gets its content packed. A device is written in place.
    """
    name = os.fspath(path)
    require_writable(name)
    try:
        if name == "-":
            sys.stdout.flush()
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        else:
            with (
                open(name, "wb") if is_device(name) else _replacing(name) as file,
                _packed(file, packing_of(name) if packed else "") as content,
            ):
                yield content
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write {name}: {error.strerror or error}") from error


def write_text(path: PathLike, text: str) -> None:
    with writing(path) as file:
        file.write(text.encode("utf-8", "backslashreplace"))
