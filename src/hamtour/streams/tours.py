"""Checked tours for the easy graphs of a long stream, with no Problem built for any of them."""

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
from hamtour.model.graph import Reading
from hamtour.tuning import STREAM_BRANCHES

FIRST = 50  # graphs that go to `auto`, so that a short stream does not wait for Numba


class Toured(NamedTuple):
    """Consecutive graphs, each as it was read and with its tour."""

    reads: list[Reading]
    tours: list[list[int]]
    seconds: float  # for each, on average


def _given(name: str, codes: list[graph6.Code]) -> Iterable[Given]:
    return (noted(given, "graph6") for given in graph6.decoded(name, codes))


def _searched(name: str, codes: list[graph6.Code], path: bool) -> Iterator[Given | Toured]:
    from hamtour.streams import checking, kernels

    began, lines = time.perf_counter(), [code.text for code in codes]
    data = np.frombuffer("".join(lines).encode(), dtype=np.uint8)
    ends = np.cumsum([*map(len, lines)])
    orders, arcs = kernels.tours(data, ends, path, STREAM_BRANCHES)
    if not checking.are_tours(data, ends, orders, arcs > 0, path):
        raise Refused("the compiled search gave a tour that does not check")
    seconds = round((time.perf_counter() - began) / len(codes), 4)
    results = zip(codes, arcs.tolist(), orders, strict=True)
    for is_toured, run in itertools.groupby(results, key=lambda result: result[1] > 0):
        if not is_toured:
            yield from _given(name, [code for code, _, _ in run])
            continue
        toured = Toured([], [], seconds)
        for code, count, order in run:
            directed = code.kind == "&"
            edges = count if directed else count // 2
            toured.reads.append(
                {
                    "format": "graph6",
                    "vertices": code.n,
                    "edges": edges,
                    "directed": directed,
                    "metric": None,
                }
            )
            toured.tours.append(order[: code.n].tolist())
        yield toured


def toured_if_easy(source: Source, path: bool) -> Iterator[Given | Toured]:
    """The graphs of graph6, sparse6 or digraph6, in order. One without a tour is left as it is."""
    first = FIRST
    for codes in graph6.read_codes(source.name, source.stream()):
        yield from _given(source.name, codes[:first])
        if codes[first:]:
            yield from _searched(source.name, codes[first:], path)
        first = max(0, first - len(codes))
