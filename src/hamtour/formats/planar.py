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


def read_planar_code(source: Source, numbered_from: int = 1) -> Iterator[Given]:
    """Each graph is n, and then each vertex's neighbours and a 0. The vertices are 1..n.

    A zero byte before n says that the numbers of this graph take two bytes each.
    """
    header = HEADER.match(source.head())
    whole = itertools.chain.from_iterable(source.chunks())
    data = itertools.islice(whole, header.end() if header else 0, None)
    high, low = (256, 1) if header and header[1] == b"be" else (1, 256)
    for count, first in enumerate(data, numbered_from):
        name = f"{source.name}, graph {count}"
        numbers = data if first else (high * a + low * b for a, b in zip(data, data, strict=False))
        n = first or next(numbers, 0)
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
