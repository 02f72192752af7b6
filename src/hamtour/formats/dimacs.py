"""DIMACS graphs: a line `p edge N M`, then `e U V` for each edge, or `a U V` for each arc."""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np

from hamtour.formats.given import Given, graph, require_edges, require_vertices
from hamtour.formats.numerals import whole
from hamtour.formats.rows import Text, Words

_GAP = r'[ \t,;|"]'
_HEADER = re.compile(
    rf'^[ \t"]*p{_GAP}+(?:([a-z][a-z_-]*){_GAP}+)?([-+]?[0-9]+){_GAP}+([0-9]+){_GAP}*$', re.I | re.M
)
_EDGE = re.compile(rf'^[ \t"]*[ea]{_GAP}+[0-9]+{_GAP}+[0-9]+', re.I | re.M)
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


def _words(body: Text) -> tuple[Words, list[int]]:
    """What follows each e and a, and the lines of the arcs. Others are remarks, or on vertices."""
    text = body.content.replace("\ne ", "\n ")  # as below, but quickly
    if not re.search("[^-.0-9 \n]", text):
        return body.holding(text).words(), []
    arcs = [number for number, line in body.lines() if re.match(r'"?[aA]\b', line)]
    text = re.sub(r'(?i)\n[ \t"]*(?:[ea]\b|(?:c|[nvdx]\b|eof).*)', "\n", body.content)
    return body.holding(text).words(), arcs


def read_dimacs(file: Text) -> Iterator[Given]:
    """A graph on 1..N, or on 0..N-1 if the file uses 0. Arcs make it directed."""
    sections = file.sections(_HEADER)
    if (first := next(sections, None)) is None:
        raise file.fault("there is no line `p edge VERTICES EDGES`, which DIMACS needs")
    header, body = first
    if (header[1] or "").lower() in ("cnf", "wcnf"):
        raise file.fault("this is a formula for a SAT solver, not a graph", body.first)
    if _EDGE.search(file.content, 0, header.start()) or next(sections, None):
        raise file.fault("there must be one p line, and before the edges", body.first)
    place = file.place(body.first)
    n, promised = require_vertices(place, whole(place, header[2])), whole(place, header[3])
    require_edges(place, promised)
    words, arcs = _words(body)
    words.column(2).refuse([isinstance(x, str) for x in words.column(2).values], "{} is no weight")
    base = int(all((words.column(at).values != 0).all() for at in (0, 1)))
    ends, weights = words.edges(n, base)
    listed = len(ends)
    if arcs:
        both_ways = np.flatnonzero(~np.isin(words.column(0).lines, arcs))
        ends = np.concatenate([ends, ends[both_ways, ::-1]])
        weights += [weights[at] for at in both_ways if weights]
    directed, columns = bool(arcs) or file.asked.directed, {"weight": weights} if weights else {}
    given = graph(file, range(base, n + base), ends, directed, columns)
    found, counts = given.graph, f"there are {listed:,} edges and the p line promises {promised:,}"
    if listed >= promised:
        is_right = promised in (listed, found.arcs, found.arcs // 2)
        yield given if is_right else given.warning(counts)
    elif promised == found.arcs and found.degrees.min() > 1:  # half a file leaves vertices bare
        yield given.warning(f"{counts}; it is taken to count each edge twice")
    else:
        raise file.fault(f"{counts}; if the file is not cut short, correct the p line")
