"""A stream as batches of untouched records. A record is a line, or a graph of planar_code."""

from __future__ import annotations

import io
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, cast

import numpy as np

from hamtour.formats import graph6, planar
from hamtour.formats.objects import from_networkx, is_networkx
from hamtour.formats.sources import Source
from hamtour.model import limits
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Network
from hamtour.streams import kernels

SIZE = 2**17  # bytes, about, in a batch
OBJECTS = 256  # NetworkX graphs in a batch


class Batch(NamedTuple):
    name: str
    header: bytes  # that of planar_code; empty for lines
    first: int  # the number of its first record
    data: Array
    ends: Array
    objects: Sequence[Any] = ()  # the graphs, if they came from Python

    @property
    def format(self) -> str:
        return "planar_code" if self.header else "graph6"

    def part(self, low: int, high: int) -> Batch:
        """Of the records from `low` up to `high`."""
        start = self.ends[low - 1] if low else 0
        data, ends = self.data[start : self.ends[high - 1]], self.ends[low:high] - start
        return Batch(self.name, self.header, self.first + low, data, ends, self.objects[low:high])

    def place(self, i: int) -> str:
        return f"{self.name}, {'graph' if self.header or self.objects else 'line'} {self.first + i}"

    def records(self, chosen: Array) -> bytes:
        """The chosen ones, as they were written."""
        data = self.data[np.repeat(chosen, np.diff(self.ends, prepend=0))].tobytes()
        return self.header + data if self.first == 1 else data

    def graph(self, i: int) -> Network | None:
        """By the general reader. None for a line that holds no graph and is no fault."""
        if self.objects:
            if not is_networkx(self.objects[i]):
                raise InputError(f"{self.place(i)} is not a NetworkX graph")
            return cast(Network, from_networkx(self.objects[i]).space)
        record = self.data[self.ends[i - 1] if i else 0 : self.ends[i]].tobytes()
        if not self.header:
            return graph6.on_line(self.name, record.decode("utf-8-sig", "replace"), self.first + i)
        source = Source(self.name, io.BytesIO(self.header + record))
        space = next(planar.read_planar_code(source, self.first + i)).space
        return space if isinstance(space, Network) else None


def _planar_ends(data: Array, high: int, is_last: bool) -> tuple[Array, int]:
    """With `high` as the kernel has it. Under a bare header, the first wide graph settles it."""
    ends = kernels.planar_ends(data, high)
    rest = data[ends[-1] if len(ends) else 0 :]
    if high < 0 and len(rest) and rest[0] == 0 and (is_last or len(rest) > planar.WITNESSES):
        high = 0 if planar.is_big_endian(rest[1 : 1 + planar.WITNESSES].tobytes()) else 1
        ends = kernels.planar_ends(data, high)
    return ends, high


def batches(source: Source, tidied: bool = False) -> Iterator[Batch]:
    """Each as soon as it has arrived. Lines that are `tidied` may have been in any encoding."""
    match, first = planar.HEADER.match(source.head()), 1
    chunks = map(str.encode, source.stream()) if tidied and not match else source.chunks()
    header, waiting = match[0] if match else b"", bytearray()
    high = {b"be": 0, b"le": 1}.get(match[1], -1) if match else -1
    content = itertools.chain([next(chunks)[len(header) :]], chunks)
    pieces = (chunk[at : at + SIZE] for chunk in content for at in range(0, len(chunk), SIZE))
    for piece in itertools.chain(pieces, [b""]):  # only the last is empty
        waiting += piece
        if len(waiting) > limits.FILE_BYTES:
            raise InputError(
                f"{source.name}: no whole graph within {limits.FILE_BYTES // 2**20} MB"
            )
        if not waiting or (piece and not header and b"\n" not in piece):
            continue
        data = np.frombuffer(bytes(waiting), dtype=np.uint8)
        if header:
            ends, high = _planar_ends(data, high, is_last=not piece)
        else:
            ends = np.flatnonzero(data == ord("\n")) + 1 if piece else np.array([len(data)])
        if len(ends):
            yield Batch(source.name, header, first, data[: ends[-1]], ends)
            first, waiting = first + len(ends), waiting[ends[-1] :]
    if waiting:
        raise InputError(f"{source.name}, graph {first} is cut short")


def _line_of(graph: Any) -> bytes:
    """graph6 or digraph6; or a blank line, which leaves the graph to the general reader."""
    if not is_networkx(graph) or len(graph) > graph6.SMALL:
        return b"\n"
    n, number, directed = len(graph), {v: i for i, v in enumerate(graph)}, graph.is_directed()
    sixes = bytearray(b"?" * math.ceil((n * n if directed else n * (n - 1) // 2) / 6))
    for vertex, near in graph.adjacency():
        v = number[vertex]
        for w in map(number.__getitem__, near):
            if directed or w < v:
                at, bit = divmod((n * v if directed else v * (v - 1) // 2) + w, 6)
                sixes[at] += 32 >> bit
    return b"%s%c%s\n" % (b"&" if directed else b"", 63 + n, sixes)


def batches_of(graphs: Iterable[Any]) -> Iterator[Batch]:
    source, first = iter(graphs), 1
    while objects := [*itertools.islice(source, OBJECTS)]:
        lines = [*map(_line_of, objects)]
        data, ends = np.frombuffer(b"".join(lines), np.uint8), np.cumsum([*map(len, lines)])
        yield Batch("the list", b"", first, data, ends, objects)
        first += len(objects)
