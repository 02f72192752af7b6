"""Files that appear whole or not at all, packed if their names say so."""

from __future__ import annotations

import bz2
import contextlib
import gzip
import io
import lzma
import os
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from typing import Any, BinaryIO, TypeAlias, cast

from hamtour.model.errors import InputError, Stopped
from hamtour.runtime.suffixes import packing_of, require_suffix

PathLike: TypeAlias = "str | os.PathLike[str]"
GZIP_LEVEL = 4  # zlib's lowest level with lazy matching; proofs and formulas can be large


def require_writable(path: PathLike, format: str | None = None) -> None:
    """Refuse, before the work is done, a path that cannot be written or does not suit `format`."""
    name = os.fspath(path)
    folder = os.path.dirname(os.path.realpath(name) if os.path.islink(name) else name) or "."
    if name == "-":
        return
    if not name or os.path.isdir(name):
        raise InputError(f"cannot write {name!r}: give the name of a file, not of a folder")
    if not os.path.isdir(folder):
        raise InputError(f"cannot write {name}: there is no folder {folder}")
    # A file is replaced by a new one, which needs its folder too.
    needed = [name] if is_device(name) else [folder, name]
    if any(os.path.exists(each) and not os.access(each, os.W_OK) for each in needed):
        raise InputError(f"cannot write {name}: permission denied")
    if format is not None:
        require_suffix(name, format)


def _identity(name: str, stream: int) -> object:
    """What all names of one file share. "-" names the stream. None for a device or a pipe."""
    try:
        status = os.fstat(stream) if name == "-" else os.stat(name)
    except (OSError, ValueError):
        return None if name == "-" else os.path.normcase(os.path.realpath(name))
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def _files_read(inputs: Iterable[object]) -> Iterator[str]:
    for each in inputs:
        if not isinstance(each, str | os.PathLike):
            continue
        name = os.fspath(each)
        if os.path.isdir(name):
            yield from (entry.path for entry in os.scandir(name))
        elif name == "-" or os.path.exists(name):
            yield name


def require_outputs(outputs: Iterable[PathLike | None], inputs: Iterable[object] = ()) -> None:
    """Refuse an output that cannot be written, or that would replace an input or another output.

    Every verb calls this before its work. An output that is None was not asked for. An input that
    names no file, such as a size or a graph, is passed over, and a folder stands for its files.
    """
    names = [os.fspath(each) for each in outputs if each is not None]
    if not names:
        return
    if names.count("-") > 1:
        raise InputError("only one output fits standard output; give the others a file each")
    taken = {_identity(name, 0): f"the input {name}" for name in _files_read(inputs)}
    for name in names:
        require_writable(name)
        identity = _identity(name, 1)
        if identity is not None and identity in taken:
            raise InputError(f"cannot write {name}: it would replace {taken[identity]}")
        taken[identity] = f"the output {name}"


def is_device(path: PathLike) -> bool:
    """Whether this is a device or a named pipe, which replacing it would destroy."""
    return os.path.exists(path) and not os.path.isfile(path)


def _packed(file: BinaryIO, packing: str) -> contextlib.AbstractContextManager[BinaryIO]:
    """The same content always gives the same bytes: no name or time is stored."""
    if not packing:
        return contextlib.nullcontext(file)
    packer: Any
    if packing == ".gz":
        packer = gzip.GzipFile("", "wb", GZIP_LEVEL, file, mtime=0)
    else:
        packer = (bz2.BZ2File if packing == ".bz2" else lzma.LZMAFile)(file, "wb")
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
