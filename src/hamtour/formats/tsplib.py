"""TSPLIB files: graphs (HCP) and tours (TOUR). The source is Reinelt's TSPLIB95."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import BinaryIO

import numpy as np

from hamtour.formats import rows
from hamtour.formats.digits import decimal, joined
from hamtour.formats.given import Given, network, require_vertices, warn, weights_ignored
from hamtour.formats.phrases import brief
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem

_LEAD = r'^[ \t"]*'
_SECTION = re.compile(rf"{_LEAD}([A-Z_]{{1,30}}_SECTION|FIXED_EDGES|EOF)\b[ \t\":]*", re.I | re.M)
_ENTRY = re.compile(
    rf'{_LEAD}(TYPE|DIMENSION|EDGE_DATA_FORMAT)\b[ \t":=,;|]*([^\s",;|]*)', re.I | re.M
)
_SIGNATURE = re.compile(r'"?(?:DIMENSION[\s":=,;|]+[-0-9]|[A-Z_]+_SECTION\b|TYPE\s*:)', re.I)
_NOT_PLAIN = re.compile(r"[^0-9 \t\n]|[0-9]{19}")
_NOT_PAIR = rows.every_line(r"[0-9]{1,18}[ \t]+[0-9]{1,18}")


@dataclass(frozen=True)
class _File:
    name: str
    text: str
    entries: dict[str, str]
    sections: dict[str, tuple[int, int]]  # where each one's data starts and ends

    def blocks(self, section: str) -> Iterator[tuple[int, str]]:
        return rows.blocks(self.name, self.text, *self.sections[section])


def _scan(name: str, text: str) -> _File:
    marks: list[tuple[str, re.Match[str]]] = []
    for mark in _SECTION.finditer(text):
        key = mark[1].upper().removesuffix("_SECTION")
        if any(key == seen for seen, _ in marks) or len(marks) > 20:
            line = text.count("\n", 0, mark.start()) + 1
            raise InputError(f"{name}, line {line}: a second {mark[1]}; give one graph to a file")
        marks.append((key, mark))
    ends = [mark.start() for _, mark in marks] + [len(text)]
    sections = {key: (mark.end(), end) for (key, mark), end in zip(marks, ends[1:], strict=True)}
    entries = {m[1].upper(): m[2].upper() for m in _ENTRY.finditer(text, 0, ends[0])}
    return _File(name, text, entries, sections)


def _words(file: _File, first: int, block: str) -> Iterator[tuple[str, list[str]]]:
    for number, line in rows.lines(first, block):
        if not line.startswith(("#", "%")) and (words := rows.fields(line)):
            yield f"{file.name}, line {number}", words


def _vertex(place: str, word: str, n: int) -> int:
    value = rows.whole(place, word)
    if not 1 <= value <= n and value != -1:
        raise InputError(f"{place}: vertex {value} is not from 1 to the DIMENSION, {n}")
    return value


def _edge_list(file: _File, section: str, n: int) -> tuple[Array, bool]:
    """The pairs of a section, and whether its closing -1 is there."""
    parts, closed, weighted = [], False, False
    for first, block in file.blocks(section):
        if not closed and not _NOT_PAIR.search(block):
            values = rows.plain_numbers(block)
            if values.min(initial=1) >= 1 and values.max(initial=1) <= n:
                parts.append(values)
                continue
        ends: list[int] = []
        for place, words in _words(file, first, block):
            if closed and set(words) != {"-1"}:
                raise InputError(f"{place}: {brief(words[0])} follows the -1 that ends the edges")
            while words and words[-1] == "-1" and not (weighted and len(words) == 3):
                closed, words = True, words[:-1]
            if len(words) == 3 and rows.NUMBER.fullmatch(words[2]):
                weighted, words = True, words[:2]
            if len(words) % 2 or "-1" in words:
                raise InputError(
                    f"{place}: an edge is two vertices; for lists of neighbours, "
                    "say EDGE_DATA_FORMAT : ADJ_LIST"
                )
            ends += (_vertex(place, word, n) for word in words)
        parts.append(np.array(ends, dtype=np.int64))
    for message in weights_ignored(file.name, weighted):
        warn(message)
    return rows.stacked(parts) - 1, closed


def _numbers(file: _File, section: str, n: int | None) -> Array:
    """All the numbers of a section. Given n, each must be a vertex or -1."""
    parts = [np.empty(0, dtype=np.int64)]
    for first, block in file.blocks(section):
        if not _NOT_PLAIN.search(block.replace(" -1\n", "\n")):
            values = rows.plain_numbers(block)
            if n is None or (values.all() and values.max(initial=1) <= n):
                parts.append(values)
                continue
        found = [
            rows.whole(place, word) if n is None else _vertex(place, word, n)
            for place, words in _words(file, first, block)
            for word in words
        ]
        parts.append(np.array(found, dtype=np.int64))
    return np.concatenate(parts)


def _adjacency_lists(file: _File, n: int) -> tuple[Array, bool]:
    """Each list is a vertex, its neighbours and -1."""
    values = _numbers(file, "EDGE_DATA", n)
    ends = values == -1
    if len(values) > 2 and not ends[:-1].any() and len(np.unique(values)) < len(values):
        raise InputError(f"{file.name}: each list of neighbours in an ADJ_LIST must end with -1")
    owners = np.concatenate([[True], ends])[:-1]
    owner = values[np.maximum.accumulate(np.where(owners, np.arange(len(values)), 0))]
    pairs = np.column_stack([owner, values])[~owners & ~ends]
    return pairs - 1, bool(ends[-2:].all())


def is_tsplib(text: rows.Text) -> bool:
    return any(_SIGNATURE.match(line) for _, line in text.sample)


def read_hcp(source: rows.Text) -> Iterator[Given]:
    """A graph on the vertices 1..DIMENSION. Its fixed edges become required moves."""
    name, text = source.name, source.content
    file = _scan(name, text)
    if "EDGE_DATA" not in file.sections:
        if "TOUR" in file.sections:
            raise InputError(f"{name} is a tour; check it with `hamtour check {name} --on GRAPH`")
        kind = brief(file.entries.get("TYPE", "HCP"))
        raise InputError(
            f"{name} has no EDGE_DATA_SECTION"
            + ("" if kind == "HCP" else f": its TYPE is {kind}, and only HCP graphs are read")
        )
    if "DIMENSION" not in file.entries:
        raise InputError(f"{name} has no DIMENSION line to give the number of vertices")
    place = f"{name}, DIMENSION"
    n = require_vertices(place, rows.whole(place, file.entries["DIMENSION"]))
    form = file.entries.get("EDGE_DATA_FORMAT")
    if form not in (None, "EDGE_LIST", "ADJ_LIST"):
        raise InputError(f"{name}: EDGE_DATA_FORMAT is {brief(form)}, not EDGE_LIST or ADJ_LIST")
    edges, closed = (
        _adjacency_lists(file, n) if form == "ADJ_LIST" else _edge_list(file, "EDGE_DATA", n)
    )
    if not closed and file.sections["EDGE_DATA"][1] == len(text):
        doubt = f"{name} ends with neither -1 nor EOF, so it may be cut short"
        if source.format is None:
            raise InputError(f"{doubt}; if it is whole, add EOF or say --input-format hcp")
        warn(doubt)
    fixed = edges[:0]
    if "FIXED_EDGES" in file.sections:
        fixed = _edge_list(file, "FIXED_EDGES", n)[0]
    space = network(name, range(1, n + 1), edges, directed=file.entries.get("TYPE") == "ATSP")
    for a, b in fixed.tolist():
        if space.graph.arc(a, b) < 0:
            raise InputError(f"{name}: the fixed edge {a + 1} {b + 1} is not among the edges")
    require = tuple((a, b) for a, b in fixed.tolist())
    yield Given(space, {"require": require}, weights_ignored(name, "EDGE_WEIGHT" in file.sections))


def read_tour_section(name: str, text: str) -> Array:
    """The numbers of a TOUR file's one tour, as they are written."""
    file = _scan(name, text)
    if "TOUR" not in file.sections:
        raise InputError(f"{name} has no TOUR_SECTION")
    values = _numbers(file, "TOUR", None)
    end = int(np.argmax(np.append(values, -1) == -1))
    if (values[end:] != -1).any():
        raise InputError(f"{name} holds more than one tour; give one to a file")
    return values[:end]


def write_hcp(file: BinaryIO, problem: Problem) -> None:
    """The problem's graph, with vertex v as v + 1, and required moves as fixed edges.

    A path becomes a cycle through one more vertex, the last, which is joined to every possible end.
    """
    circuit = problem.circuit
    if circuit.graph.directed or circuit.side_constraints:
        what = "directed moves" if circuit.graph.directed else circuit.side_constraints[0].name()
        raise InputError(f"an HCP file cannot express {what}; write CNF")
    name = brief(problem.space.name).encode()
    file.write(b"NAME : " + name + b"\n")
    if problem.path:
        file.write(b"COMMENT : a path problem; delete the last vertex from a cycle to get it\n")
    file.write(b"TYPE : HCP\nDIMENSION : %d\nEDGE_DATA_FORMAT : EDGE_LIST\n" % circuit.graph.n)
    if any(circuit.graph.arc(a, b) < 0 for a, b in circuit.forced):
        raise InputError("an HCP file cannot express this: no move joins the end to the start")
    sections = [(b"EDGE_DATA_SECTION\n", circuit.graph.edges)]
    if circuit.forced:
        sections.append((b"FIXED_EDGES_SECTION\n", np.array(circuit.forced)))
    for heading, edges in sections:
        file.write(heading)
        for start in range(0, len(edges), rows.BLOCK):
            tails, heads = (edges[start : start + rows.BLOCK] + 1).T
            file.write(joined([decimal(tails), b" ", decimal(heads), b"\n"]))
        file.write(b"-1\n")
    file.write(b"EOF\n")
