"""planar_code, the binary format of plantri and of the House of Graphs."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

import numpy as np

from hamtour.formats.given import Given, network
from hamtour.formats.sources import Source
from hamtour.model.errors import InputError

HEADER = re.compile(rb">>planar_code(?: (le|be))?<<")
WITNESSES = 512  # bytes that a graph which needs numbers of two bytes has for certain


def is_big_endian(start: bytes) -> bool:
    """Under the bare header plantri is little-endian and nauty is not. No vertex is past n."""
    big, little = (np.frombuffer(start[: len(start) // 2 * 2], order) for order in (">u2", "<u2"))
    if not len(big) or not 255 < big[0] >= big.max():
        return False
    n = int(little[0])  # which may be small, and then other graphs follow
    return bool(little[: 2 * n + 1].max() > n or big[0] < n)


def read_planar_code(source: Source, numbered_from: int = 1) -> Iterator[Given]:
    """Each graph is n, and then each vertex's neighbours and a 0. The vertices are 1..n.

    A zero byte before n says that the numbers of this graph take two bytes each.
    """
    header = HEADER.match(source.head())
    whole = itertools.chain.from_iterable(source.chunks())
    data: Iterator[int] = itertools.islice(whole, header.end() if header else 0, None)
    order = header and header[1]
    for count in itertools.count(numbered_from):
        name, numbers = f"{source.name}, graph {count}", data
        if (n := next(data, None)) is None:
            return
        if n == 0:
            if not order:
                start = bytes(itertools.islice(data, WITNESSES))
                order, data = b"be" if is_big_endian(start) else b"le", itertools.chain(start, data)
            high, low = (256, 1) if order == b"be" else (1, 256)
            numbers = (high * a + low * b for a, b in zip(data, data, strict=False))
            n = next(numbers, 0)
        vertex, arcs = 1, set()
        while vertex <= n:
            neighbour = next(numbers, None)
            if neighbour is None:
                raise InputError(f"{name} is cut short")
            if neighbour:
                arcs.add((vertex, neighbour))
            else:
                vertex += 1
        if any((b, a) not in arcs for a, b in arcs):
            raise InputError(f"{name} is damaged: an edge is listed at one end only")
        yield Given(network(name, range(1, n + 1), np.array([*arcs]) - 1))
