"""DIMACS graphs: a line `p edge N M`, then `e U V` for each edge, or `a U V` for each arc."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from hamtour.formats.given import Given, graph, require_edges, require_vertices
from hamtour.formats.numerals import whole
from hamtour.formats.rows import Text
from hamtour.model.graph import Array

_GAP = r'[ \t,;|"]'
_HEADER = re.compile(
    rf'^[ \t"]*p{_GAP}+(?:([a-z][a-z_-]*){_GAP}+)?([-+]?[0-9]+){_GAP}+([0-9]+){_GAP}*$', re.I | re.M
)
_EDGE = re.compile(rf'^[ \t"]*[ea]{_GAP}+[0-9]+{_GAP}+[0-9]+', re.I | re.M)
_LETTER = re.compile(r'(?i)\n[ \t"]*(?:[ea]\b|(?:c|[nvdx]\b|eof).*)')
_KNOWN_START = re.compile(r"[c#%0-9,;]|[eanvdxp]\b|eof", re.I)


def is_dimacs(file: Text) -> bool:
    """A p line may as well be a weighted edge from a vertex p, so the other lines have a say."""
    lines = [line.lstrip('"') for _, line in file.sample]
    rest = [line for line in lines if not re.match(r"c\b", line)]
    header = next((at for at, line in enumerate(lines) if _HEADER.match(line)), None)
    if header is None and not rest:
        return bool(_HEADER.search(file.content))
    if header is None:
        return len(rest) > 1 and all(line[:1] in "eE" and _EDGE.match(line) for line in rest[1:])
    odd = [line for line in lines[header + 1 :] if not _KNOWN_START.match(line)]
    return len(odd) <= len(lines) // 4 or lines[header].startswith("p edge")


def _edges(body: Text, n: int) -> tuple[Array, list[Any], int, Array]:
    """The ends and weights after each e and a, the first vertex, and which of them are arcs."""
    body, arcs = body.holding(body.content.replace("\ne ", "\n ")), []
    if re.search("[^-.0-9 \n]", body.content):  # arcs, remarks, or lines on vertices
        if _HEADER.search(body.content):
            raise body.fault("there must be only one p line", body.first)
        arcs = [number for number, line in body.lines() if re.match(r'"?[aA]\b', line)]
        body = body.holding(_LETTER.sub("\n", body.content))
    words = body.words()
    words.column(2).refuse([isinstance(x, str) for x in words.column(2).values], "{} is no weight")
    base = int(all((words.column(at).values != 0).all() for at in (0, 1)))
    return *words.edges(n, base), base, np.isin(words.column(0).lines, arcs)


def read_dimacs(file: Text) -> Iterator[Given]:
    """A graph on 1..N, or on 0..N-1 if the file uses 0. Arcs make it directed."""
    if (header := _HEADER.search(file.content)) is None:
        raise file.fault("there is no line `p edge VERTICES EDGES`, which DIMACS needs")
    line = file.first + file.content.count("\n", 0, header.start())
    if (header[1] or "").lower() in ("cnf", "wcnf"):
        raise file.fault("this is a formula for a SAT solver, not a graph", line)
    if _EDGE.search(file.content, 0, header.start()):
        raise file.fault("the p line must come before the edges", line)
    place = file.place(line)
    n, promised = require_vertices(place, whole(place, header[2])), whole(place, header[3])
    require_edges(place, promised)
    ends, weights, base, is_arc = _edges(
        replace(file, content=file.content[header.end() :], first=line), n
    )
    listed = len(ends)
    if is_arc.any():
        both_ways = np.flatnonzero(~is_arc)
        ends = np.concatenate([ends, ends[both_ways, ::-1]])
        weights += [weights[at] for at in both_ways if weights]
    directed, columns = (
        bool(is_arc.any()) or file.asked.directed,
        {"weight": weights} if weights else {},
    )
    given = graph(file, range(base, n + base), ends, directed, columns)
    found, counts = given.graph, f"there are {listed:,} edges and the p line promises {promised:,}"
    if listed >= promised:
        is_right = promised in (listed, found.arcs, found.arcs // 2)
        yield given if is_right else given.warning(counts)
    elif promised == found.arcs and found.degrees.min() > 1:  # half a file leaves vertices bare
        yield given.warning(f"{counts}; it is taken to count each edge twice")
    else:
        raise file.fault(f"{counts}; if the file is not cut short, correct the p line")
