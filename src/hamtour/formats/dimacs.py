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
_PLAIN = {kind: rows.only_lines(rf"{kind}(?:[ \t]+[0-9]{{1,18}}){{2}}") for kind in "ea"}


def _line(place: str, words: list[str], n: int) -> tuple[str, list[int], list[str]] | None:
    """The kind, the ends and any weight of an edge or an arc."""
    kind, *values = ["e", *words] if words[0].isdecimal() else [words[0].lower(), *words[1:]]
    if kind[0] in "c#%" or kind in ("n", "v", "d", "x", "eof"):  # comments, and about vertices
        return None
    if kind == "p":
        raise InputError(f"{place}: a second p line; give one graph to a file")
    if kind not in _PLAIN or len(values) < 2 or not all(map(is_number, values[2:])):
        raise InputError(f"{place}: expected `e U V`, not {brief(' '.join(words))}")
    ends = [whole(place, word) for word in values[:2]]
    for vertex in ends:
        if not 0 <= vertex <= n:
            raise InputError(f"{place}: vertex {vertex} is not from 1 to {n}, as the p line has it")
    return kind, ends, values[2:]


def _body(file: Text, start: int, n: int) -> tuple[Array, Array, list[tuple[int, int, str]]]:
    """The edges, the arcs, and those of either that have a weight."""
    parts: dict[str, list[Array]] = {"e": [], "a": []}
    weighted = []
    for first, block in rows.blocks(file.name, file.content, start):
        kind = next((kind for kind, plain in _PLAIN.items() if plain.fullmatch(block)), None)
        if kind and (values := rows.plain_numbers(block.replace(kind, " "))).max(initial=0) <= n:
            parts[kind].append(values)
            continue
        found: dict[str, list[int]] = {"e": [], "a": []}
        for number, line in rows.lines(first, block):
            words = rows.fields(line)
            if words and (edge := _line(f"{file.name}, line {number}", words, n)):
                kind, (a, b), weights = edge
                found[kind] += a, b
                weighted += [(a, b, weights[0])] if weights else []
        for kind, ends in found.items():
            parts[kind].append(np.array(ends, dtype=np.int64))
    return rows.stacked(parts["e"]), rows.stacked(parts["a"]), weighted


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
    edges, arcs, weighted = _body(file, header.end(), n)
    listed = np.concatenate([edges, arcs]) if len(arcs) else edges
    base = int(listed.min(initial=1) > 0)
    if not base and listed.max() == n:
        raise InputError(f"{name} uses both vertex 0 and vertex {n}, but has only {n} vertices")
    pairs = np.concatenate([listed, edges[:, ::-1]]) if len(arcs) else edges
    space = network(
        name, range(base, n + base), pairs - base, directed=len(arcs) > 0 or file.asked.directed
    )
    warnings = weights_ignored(name, bool(weighted))
    counts = f"{name} has {len(listed):,} edges and its p line promises {promised:,}"
    # Some files count each edge from both its ends. Cut in half, a file leaves vertices bare.
    counted_twice = promised == space.graph.arcs and space.graph.degrees.min() > 1
    if len(listed) < promised and not counted_twice:
        raise InputError(f"{counts}; if it is not cut short, correct the p line")
    if len(listed) < promised:
        warnings += (f"{counts}; the p line is taken to count each edge twice",)
    elif promised not in (len(listed), space.graph.arcs, space.graph.arcs // 2):
        warnings += (counts,)
    yield Given(space, warnings=warnings, weights=by_attributes(space, lambda: weighted))
