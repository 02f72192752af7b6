"""Checked tours for the easy graphs of a long stream, with no Problem built for any of them.

The compiled search is not believed. Each line is decoded again here, and its tour is walked with
NumPy, many graphs at a time.
"""

from __future__ import annotations

import itertools
import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from hamtour.formats import graph6
from hamtour.formats.given import Given, noted
from hamtour.formats.sources import Source
from hamtour.model.errors import Refused
from hamtour.model.graph import Array, Reading
from hamtour.tuning import STREAM_BRANCHES

FIRST = 50  # graphs that go to `auto`, so that a short stream does not wait for Numba


class Toured(NamedTuple):
    """Consecutive graphs, each as it was read and with its tour."""

    reads: list[Reading]
    tours: list[list[int]]
    seconds: float  # for each, on average


def _given(name: str, codes: list[graph6.Code]) -> Iterable[Given]:
    return (noted(given, "graph6") for given in graph6.decoded(name, codes))


def _sparse_edges(n: int, bits: Array, lengths: Array) -> tuple[Array, Array, Array]:
    """For each edge of some lines of sparse6: its line, its greater end and its lesser end."""
    k = (n - 1).bit_length()
    count = bits.shape[1] // (k + 1)
    items = bits[:, : count * (k + 1)].reshape(len(bits), count, k + 1)
    x = np.zeros((len(bits), count), dtype=np.uint8)
    for place in range(1, k + 1):
        x = 2 * x + items[:, :, place]
    added = np.cumsum(items[:, :, 0], axis=1, dtype=np.int32)
    jumped = np.maximum.accumulate(np.maximum(x - added, 0), axis=1)
    v = added + np.pad(jumped[:, :-1], ((0, 0), (1, 0)))
    is_edge = (x < v) & (v < n) & (np.arange(count) < 6 * lengths[:, None] // (k + 1))
    return np.nonzero(is_edge)[0], v[is_edge], x[is_edge]


def _are_tours(codes: list[graph6.Code], tours: Array, path: bool) -> bool:
    """Whether each row is a tour of its graph. The graphs are of one kind and one order."""
    kind, n, bodies = codes[0].kind, codes[0].n, [code.body for code in codes]
    if (np.sort(tours) != np.arange(n)).any():
        return False
    lengths = np.array([*map(len, bodies)])
    width = int(lengths.max())
    text = "".join([body.ljust(width, "?") for body in bodies])
    sixes = np.frombuffer(text.encode(), dtype=np.uint8) - np.uint8(63)
    bits = np.unpackbits(sixes).reshape(-1, 8)[:, 2:].reshape(len(codes), -1)
    tails, heads = (tours[:, :-1], tours[:, 1:]) if path else (tours, np.roll(tours, -1, axis=1))
    high, low = np.maximum(tails, heads), np.minimum(tails, heads)
    if kind == ":":
        line, v, x = _sparse_edges(n, bits, lengths)
        bits = np.zeros((len(codes), n * (n - 1) // 2), dtype=bool)  # as graph6 has them
        bits[line, v * (v - 1) // 2 + x] = True
    places = n * tails + heads if kind == "&" else high * (high - 1) // 2 + low
    return bool(np.take_along_axis(bits, places, axis=1).all())


def _checked(codes: list[graph6.Code], orders: Array, path: bool) -> list[list[int]]:
    """The tours, which are the first entries of the rows of `orders`."""
    alike: dict[tuple[str, int], list[int]] = {}
    for number, code in enumerate(codes):
        alike.setdefault(code[:2], []).append(number)
    for (_, n), numbers in alike.items():
        if not _are_tours([codes[number] for number in numbers], orders[numbers, :n], path):
            raise Refused("the compiled search gave a tour that does not check")
    rows = orders[:, : max(n for _, n in alike)].tolist()
    return rows if len(alike) == 1 else [r[: code.n] for r, code in zip(rows, codes, strict=True)]


def _searched(name: str, codes: list[graph6.Code], path: bool) -> Iterator[Given | Toured]:
    from hamtour.streams import kernels

    began, lines = time.perf_counter(), [code.text for code in codes]
    data = np.frombuffer("".join(lines).encode(), dtype=np.uint8)
    orders, arcs = kernels.tours(data, np.cumsum([*map(len, lines)]), path, STREAM_BRANCHES)
    seconds = round((time.perf_counter() - began) / len(codes), 4)
    easy = [*itertools.compress(codes, arcs.tolist())]
    tours = iter(_checked(easy, orders[arcs > 0], path) if easy else [])
    results = zip(codes, arcs.tolist(), strict=True)
    for is_toured, run in itertools.groupby(results, key=lambda result: result[1] > 0):
        if not is_toured:
            yield from _given(name, [code for code, _ in run])
            continue
        reads: list[Reading] = [
            {
                "format": "graph6",
                "vertices": code.n,
                "edges": count if code.kind == "&" else count // 2,
                "directed": code.kind == "&",
            }
            for code, count in run
        ]
        yield Toured(reads, [*itertools.islice(tours, len(reads))], seconds)


def toured_if_easy(source: Source, path: bool) -> Iterator[Given | Toured]:
    """The graphs of graph6, sparse6 or digraph6, in order. One without a tour is left as it is."""
    first = FIRST
    for codes in graph6.read_codes(source.name, source.stream()):
        yield from _given(source.name, codes[:first])
        if codes[first:]:
            yield from _searched(source.name, codes[first:], path)
        first = max(0, first - len(codes))
