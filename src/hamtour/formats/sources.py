"""Files as they are saved: packed or not, in any common encoding, with any line ends."""

from __future__ import annotations

import bz2
import codecs
import contextlib
import gzip
import io
import itertools
import json
import logging
import lzma
import os
import re
import sys
import unicodedata
import zlib
from collections.abc import Iterator
from typing import Any

from hamtour.formats.phrases import brief
from hamtour.model import limits
from hamtour.model.errors import InputError
from hamtour.runtime.suffixes import suffix_of

CHUNK = 2**20
_WRAPPING = re.compile(r"(?im)```(?:[\w-]+ *$)?|^sep=.*")  # Markdown's fence; a hint for Excel
_UNPACKERS: dict[bytes, Any] = {rb"\x1f\x8b\x08": gzip, rb"BZh[1-9]1AY&SY": bz2, rb"\xfd7zXZ": lzma}
# Marks that show as nothing or as a space, the rarer line ends, and full-width digits.
_TO_ASCII = (
    dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", "")
    | dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\r\f\x85\u2028\u2029", "\n")
    | dict(zip("０１２３４５６７８９．", "0123456789.", strict=True))
)


def _decoded(data: bytes) -> Any:
    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of an empty file
    return UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252", "latin-1"])


class Source:
    """An open file, unpacked. Looking at its start does not use it up, even if it is a pipe."""

    def __init__(self, name: str, file: Any, suffix: str = "") -> None:
        self.name, self.suffix = name, suffix
        self._file = file
        self._head = b""

    def _read(self) -> bytes:
        try:
            return self._file.read1(CHUNK)
        except EOFError:
            raise InputError(f"{self.name}: the packed file is cut short") from None
        except (OSError, zlib.error, lzma.LZMAError) as error:
            reason = getattr(error, "strerror", None) or error
            raise InputError(f"cannot read {self.name}: {reason}") from None

    def head(self) -> bytes:
        """The first chunk. On a pipe this waits only until there is a line that is not blank."""
        while len(self._head) < CHUNK and b"\n" not in self._head.lstrip():
            if not (more := self._read()):
                break
            self._head += more
        return self._head

    def read(self, size: int) -> bytes:
        """As a file would, for an unpacker."""
        taken, self._head = self._head[:size], self._head[size:]
        return taken or self._file.read1(size)

    def chunks(self) -> Iterator[bytes]:
        return itertools.chain([self.head()], iter(self._read, b""))

    def data(self, most: int | None = None) -> bytes:
        data, most = io.BytesIO(), most or limits.FILE_BYTES
        for chunk in self.chunks():
            data.write(chunk)
            if data.tell() > most:
                limit = f"the limit of {most // 2**20} MB"
                raise InputError(f"{self.name} is larger, unpacked, than {limit}")
        return data.getvalue()

    def _tidy(self, text: str) -> str:
        """Text that looks the same is made the same: line ends, spaces and accents."""
        if "\0" in text:
            raise InputError(f"{self.name} is not text, and not an image that can be read")
        text = text.replace("\r\n", "\n")
        for mark, replacement in _TO_ASCII.items():
            text = text.replace(mark, replacement)
        return unicodedata.normalize("NFC", text)

    def preview(self) -> str:
        """The start of the text. Its last line may be incomplete."""
        return self._tidy(_decoded(self.head()).unicode_markup)

    def text(self) -> str:
        """All the text. Its size is checked before any of it is decoded."""
        text = self._tidy(_decoded(self.data()).unicode_markup)
        is_wrapped = "```" in text or _WRAPPING.search(text, 0, 1000)
        return _WRAPPING.sub("", text) if is_wrapped else text

    def stream(self) -> Iterator[str]:
        """The text in pieces, as it arrives, with no limit on its length."""
        encoding = _decoded(self.head()).original_encoding or "utf-8"
        return map(self._tidy, codecs.iterdecode(self.chunks(), encoding, "replace"))


def _standard_input() -> Any:
    if sys.stdin is None:
        raise InputError("standard input is closed")
    return getattr(sys.stdin, "buffer", None) or io.BytesIO(sys.stdin.read().encode())


@contextlib.contextmanager
def opened(path: str | os.PathLike[str] | Source) -> Iterator[Source]:
    """Open a file, or standard input for "-". Packing is known by content, not by name.

    The source has the file's name without its folders, since that goes into pictures and reports.
    """
    if isinstance(path, Source):
        yield path
        return
    name = os.fspath(path)
    with contextlib.ExitStack() as stack:
        try:
            file = _standard_input() if name == "-" else stack.enter_context(open(name, "rb"))
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise InputError(f"cannot read {brief(name)}: {reason}") from None
        shown = "standard input" if name == "-" else brief(os.path.basename(name), most=255)
        source = Source(shown, file, suffix_of(name))
        can_be_packed = not name.lower().endswith(".bin")  # a tour's first word may be gzip's mark
        for magic, unpacker in _UNPACKERS.items():
            if can_be_packed and re.match(magic, source.head()):
                source = Source(shown, stack.enter_context(unpacker.open(source)), source.suffix)
                break
        yield source
