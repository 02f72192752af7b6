"""JSON that can be read in only one way."""

import bz2
import gzip
import json
import lzma
import zlib
from typing import Any

from .reading import TooLarge, need

MOST_BYTES = 256 * 2**20
MOST_DIGITS = 100_000  # converting a number takes quadratic time
PACKERS: dict[bytes, Any] = {b"\x1f\x8b": gzip, b"BZ": bz2, b"\xfd7": lzma}


def _object(items: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON readers differ on which of two values for one key counts."""
    fields: dict[str, Any] = {}
    for key, value in items:
        need(key not in fields, f"the key {key[:40]!r} is given twice")
        fields[key] = value
    return fields


def _integer(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise ValueError(f"a number has over {MOST_DIGITS:,} digits")
    return int(digits)


def parse(data: bytes) -> Any:
    """Raises Invalid for a repeated key, and ValueError or RecursionError for what is not JSON."""
    return json.loads(data, object_pairs_hook=_object, parse_int=_integer)


def load(path: str) -> Any:
    """A file of JSON, which may be packed."""
    with open(path, "rb") as file:
        packer = PACKERS.get(file.peek(2)[:2])
        try:
            data = (file if packer is None else packer.open(file)).read(MOST_BYTES + 1)
        except (EOFError, OSError, lzma.LZMAError, zlib.error):
            raise ValueError("it is cut short or damaged") from None
    if len(data) > MOST_BYTES:
        raise TooLarge(f"it is larger, unpacked, than the limit of {MOST_BYTES // 2**20} MB")
    return parse(data)
