"""planar_code, the binary format of plantri and of the House of Graphs."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

import numpy as np

from hamtour.formats.given import Given, network, require_vertices
from hamtour.formats.sources import Source
from hamtour.model.errors import InputError

HEADER = re.compile(rb">>planar_code(?: (le|be))?<<")
WITNESSES = 512  # bytes that a graph which needs numbers of two bytes has for certain


def is_big_endian(start: bytes) -> bool:
    """Under the bare header nauty is big-endian, and plantri is as its machine.

    In the right order no vertex is past n. If that holds of both, the wrong one has larger numbers.
    """

    def oddness(order: str) -> tuple[bool, float]:
        numbers = np.frombuffer(start.ljust(WITNESSES, b"\0"), order)
        own = numbers[np.cumsum(numbers == 0) <= numbers[0]]
        return own.max(initial=0) > numbers[0], own.sum() / max(np.count_nonzero(own), 1)

    return oddness(">u2") <= oddness("<u2")


def read_planar_code(source: Source, numbered_from: int = 1) -> Iterator[Given]:
    """Each graph is n, and then each vertex's neighbours and a 0. The vertices are 1..n.

    A zero before n says that the numbers of this graph are twice as wide: two bytes, or four.
    """
    header = HEADER.match(source.head())
    whole = itertools.chain.from_iterable(source.chunks())
    data: Iterator[int] = itertools.islice(whole, header.end() if header else 0, None)
    order = header and header[1]
    for count in itertools.count(numbered_from):
        name, numbers = f"{source.name}, graph {count}", data
        if (n := next(data, None)) is None:
            return
        if n == 0 and not order:
            start = bytes(itertools.islice(data, WITNESSES))
            order = b"be" if is_big_endian(start) else b"le"
            numbers = data = itertools.chain(start, data)
        for base in (2**8, 2**16):
            if n == 0:
                numbers = _paired(numbers, *((base, 1) if order == b"be" else (1, base)))
                n = next(numbers, 0)
        arcs = set()
        for vertex in range(1, require_vertices(name, n) + 1):
            while neighbour := next(numbers, None):
                arcs.add((vertex, neighbour))
            if neighbour is None:
                raise InputError(f"{name} is cut short")
        if any((b, a) not in arcs for a, b in arcs):
            raise InputError(f"{name} is damaged: an edge is listed at one end only")
        yield Given(network(name, range(1, n + 1), np.array([*arcs]) - 1))


def _paired(numbers: Iterator[int], first: int, second: int) -> Iterator[int]:
    return (first * a + second * b for a, b in zip(numbers, numbers, strict=False))
