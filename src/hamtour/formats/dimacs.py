"""DIMACS graphs: a line `p edge N M`, then `e U V` for each edge, or `a U V` for each arc."""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np

from hamtour.formats import rows
from hamtour.formats.given import (
    Given,
    by_attributes,
    network,
    require_edges,
    require_vertices,
    weights_ignored,
)
from hamtour.formats.numerals import is_number, whole
from hamtour.formats.phrases import brief
from hamtour.formats.rows import Text
from hamtour.model.errors import InputError
from hamtour.model.graph import Array

_GAP = r'[ \t,;|"]'
HEADER = re.compile(
    rf'^[ \t"]*p{_GAP}+(?:([a-z][a-z_-]*){_GAP}+)?([-+]?[0-9]+){_GAP}+([0-9]+){_GAP}*$', re.I | re.M
)
_COUNTS = re.compile(r"^()([0-9]+) ([0-9]+)(?= *\ne )", re.M)  # a p line without its words
EDGE = re.compile(rf"[ea]{_GAP}+[0-9]+{_GAP}+[0-9]+", re.I)
_KNOWN_START = re.compile(r"[c#%0-9,;]|[eanvdxp]\b|eof", re.I)
_NOT_PLAIN = {
    kind: rows.every_line(rf"{kind}[ \t]+[0-9]{{1,18}}[ \t]+[0-9]{{1,18}}") for kind in "ea"
}


class _Body:
    """The lines after the header, gathered block by block."""

    def __init__(self, name: str, n: int) -> None:
        self.name, self.n = name, n
        self.parts: dict[str, list[Array]] = {"e": [], "a": []}
        self.weighted: list[tuple[int, int, str]] = []

    def add(self, first: int, block: str) -> None:
        for kind, not_plain in _NOT_PLAIN.items():
            if not not_plain.search(block):
                values = rows.plain_numbers(block.replace(kind, " "))
                if values.max(initial=0) <= self.n:
                    self.parts[kind].append(values)
                    return
        ends: dict[str, list[int]] = {"e": [], "a": []}
        for number, line in rows.lines(first, block):
            words = rows.fields(line)
            if words and words[0][0] not in "cC#%":
                self._add_line(f"{self.name}, line {number}", words, ends)
        for kind, found in ends.items():
            self.parts[kind].append(np.array(found, dtype=np.int64))

    def _add_line(self, place: str, words: list[str], ends: dict[str, list[int]]) -> None:
        kind, *values = ["e", *words] if words[0].isdecimal() else words
        kind = kind.lower()
        if kind in ("n", "v", "d", "x", "eof"):  # weights and positions of vertices, parameters
            return
        if kind == "p":
            raise InputError(f"{place}: a second p line; give one graph to a file")
        if kind not in ends or len(values) < 2 or not all(map(is_number, values[2:])):
            raise InputError(f"{place}: expected `e U V`, not {brief(' '.join(words))}")
        for word in values[:2]:
            vertex = whole(place, word)
            if not 0 <= vertex <= self.n:
                raise InputError(
                    f"{place}: vertex {vertex} is not from 1 to {self.n}, as the p line has it"
                )
            ends[kind].append(vertex)
        if len(values) > 2:
            self.weighted.append((ends[kind][-2], ends[kind][-1], values[2]))


def is_dimacs(file: Text) -> bool:
    """A p line may as well be a weighted edge from a vertex p, so the other lines have a say."""
    lines = [line.lstrip('"') for _, line in file.sample]
    rest = [line for line in lines if not re.match(r"c\b", line)]
    header = next((at for at, line in enumerate(lines) if HEADER.match(line)), None)
    if header is None and not rest:
        return bool(HEADER.search(file.content))
    if header is None:
        return len(rest) > 1 and all(line[:1] in "eE" and EDGE.match(line) for line in rest[1:])
    odd = [line for line in lines[header + 1 :] if not _KNOWN_START.match(line)]
    return len(odd) <= len(lines) // 4 or lines[header].startswith("p edge")


def read_dimacs(file: Text) -> Iterator[Given]:
    """A graph on 1..N, or on 0..N-1 if the file uses 0 and not N. Arcs make it directed."""
    name, text = file.name, file.content
    header = HEADER.search(text) or _COUNTS.search(text)
    if not header:
        raise InputError(f"{name} has no line `p edge VERTICES EDGES`, which DIMACS needs")
    place = f"{name}, line {text.count(chr(10), 0, header.start()) + 1}"
    if (header[1] or "").lower() in ("cnf", "wcnf"):
        raise InputError(f"{place}: this is a formula for a SAT solver, not a graph")
    n = require_vertices(place, whole(place, header[2]))
    promised = whole(place, header[3])
    require_edges(place, promised)
    if re.compile(rf"^[ \t]*{EDGE.pattern}", re.I | re.M).search(text, 0, header.start()):
        raise InputError(f"{place}: the p line must come before the edges")
    body = _Body(name, n)
    for first, block in rows.blocks(name, text, header.end()):
        body.add(first, block)
    edges, arcs = (rows.stacked(body.parts.pop(kind)) for kind in "ea")
    listed = np.concatenate([edges, arcs]) if len(arcs) else edges
    base = int(listed.min(initial=1) > 0)
    if not base and listed.max() == n:
        raise InputError(f"{name} uses both vertex 0 and vertex {n}, but has only {n} vertices")
    pairs = np.concatenate([listed, edges[:, ::-1]]) if len(arcs) else edges
    space = network(
        name, range(base, n + base), pairs - base, directed=len(arcs) > 0 or file.asked.directed
    )
    warnings = weights_ignored(name, bool(body.weighted))
    counts = f"{name} has {len(listed):,} edges and its p line promises {promised:,}"
    # Some files count each edge from both its ends. Cut in half, a file leaves vertices bare.
    counted_twice = promised == space.graph.arcs and space.graph.degrees.min() > 1
    if len(listed) < promised and not counted_twice:
        raise InputError(f"{counts}; if it is not cut short, correct the p line")
    if len(listed) < promised:
        warnings += (f"{counts}; the p line is taken to count each edge twice",)
    elif promised not in (len(listed), space.graph.arcs, space.graph.arcs // 2):
        warnings += (counts,)
    yield Given(space, warnings=warnings, weights=by_attributes(space, lambda: body.weighted))
