"""TSPLIB files: graphs (HCP), weighted problems (TSP, ATSP) and tours, after Reinelt's TSPLIB95."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import BinaryIO

import numpy as np

from hamtour.formats import rows
from hamtour.formats.digits import decimal, joined
from hamtour.formats.distances import LAYOUTS
from hamtour.formats.given import (
    Given,
    Weighed,
    complete,
    network,
    only_weight,
    require_vertices,
    warn,
    weights_ignored,
)
from hamtour.formats.matrices import where_said
from hamtour.formats.numerals import exact_array, is_number, no_number, numbers, whole
from hamtour.formats.phrases import brief
from hamtour.formats.readings import Doubt, way
from hamtour.model import limits
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Graph
from hamtour.model.metric import KINDS, Metric
from hamtour.model.problem import Problem

RULES = [rule for rule in KINDS if rule.isupper()]
WEIGHTS = {"EDGE_WEIGHT", "NODE_COORD"}
SECTIONS = {"EDGE_DATA", "DISPLAY_DATA", "FIXED_EDGES", "EOF"} | WEIGHTS
_LEAD = r'^[ \t"]*'
_SECTION = re.compile(rf"{_LEAD}([A-Z_]{{1,30}}_SECTION|FIXED_EDGES|EOF)\b[ \t\":]*", re.I | re.M)
_ENTRY = re.compile(
    rf"{_LEAD}(TYPE|DIMENSION|EDGE_DATA_FORMAT|EDGE_WEIGHT_TYPE|EDGE_WEIGHT_FORMAT)\b"
    r'[ \t":=,;|]*([^\s",;|]*)',
    re.I | re.M,
)
_SIGNATURE = re.compile(r'"?(?:DIMENSION[\s":=,;|]+[-0-9]|[A-Z_]+_SECTION\b|TYPE\s*:)', re.I)
_NOT_PLAIN = re.compile(r"[^0-9 \t\n]|[0-9]{19}")
_PAIRS = rows.only_lines(r"[0-9]{1,18}[ \t]+[0-9]{1,18}")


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
    value = whole(place, word)
    if not 1 <= value <= n and value != -1:
        raise InputError(f"{place}: vertex {value} is not from 1 to the DIMENSION, {n}")
    return value


def _edge_list(file: _File, section: str, n: int) -> tuple[Array, bool]:
    """The pairs of a section, and whether its closing -1 is there."""
    parts, closed, weighted = [], False, False
    for first, block in file.blocks(section):
        if not closed and _PAIRS.fullmatch(block):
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
            if len(words) == 3 and is_number(words[2]):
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
            whole(place, word) if n is None else _vertex(place, word, n)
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


def _require_a_graph(file: _File, has_cost: bool) -> None:
    name, sections, kind = file.name, file.sections.keys(), file.entries.get("TYPE", "TSP")
    if "TOUR" in sections:
        raise InputError(f"{name} is a tour; give it to `hamtour check`, with its graph as --on")
    if kind not in ("HCP", "TSP", "ATSP"):
        raise InputError(f"{name}: its TYPE is {brief(kind)}, and only HCP, TSP and ATSP are read")
    if unread := sections - SECTIONS:
        raise InputError(f"{name} has a {brief(min(unread))}_SECTION, which is not read")
    if "EDGE_DATA" not in sections and (kind == "HCP" or not sections & WEIGHTS):
        raise InputError(f"{name} has no EDGE_DATA_SECTION")
    if "EDGE_DATA" not in sections and not has_cost:
        raise InputError(f"{name} is a TSP, in which any order is a tour; add --minimize weight")
    if "DIMENSION" not in file.entries:
        raise InputError(f"{name} has no DIMENSION line to give the number of vertices")


def read_hcp(source: rows.Text) -> Iterator[Given]:
    """A graph on the vertices 1..DIMENSION. Its fixed edges become required moves."""
    name, asked, file = source.name, source.asked, _scan(source.name, source.content)
    _require_a_graph(file, asked.has_cost)
    place, rule = f"{name}, DIMENSION", file.entries.get("EDGE_WEIGHT_TYPE", "EXPLICIT")
    n = require_vertices(place, whole(place, file.entries["DIMENSION"]))
    directed, weights = file.entries.get("TYPE") == "ATSP" or asked.directed, None
    if "EDGE_DATA" in file.sections:
        space = network(name, range(1, n + 1), _edges(source, file, n), directed)
    else:
        space = complete(name, range(1, n + 1), directed)
    if asked.costs and file.sections.keys() & WEIGHTS:
        graph = space.graph
        if rule == "EXPLICIT":
            weighed = Weighed(*_matrix(file, graph))
        elif asked.no_edge:
            weighed = Weighed(graph.edges, _metric(file, n, rule).between(graph.edges))
        else:
            weighed = Weighed(metric=_metric(file, n, rule))
        for is_absent in where_said(np.asarray(weighed.values), asked.no_edge).values():
            moves = np.where(is_absent[:, None], 0, weighed.moves)  # loops are dropped
            space = network(name, space.labels, moves, directed)
            weighed = weighed._replace(moves=moves)
        weights = only_weight(name, lambda: weighed)
    fixed = _edge_list(file, "FIXED_EDGES", n)[0].tolist() if "FIXED_EDGES" in file.sections else []
    for a, b in fixed:
        if space.graph.arc(a, b) < 0:
            raise InputError(f"{name}: the fixed edge {a + 1} {b + 1} is not among the edges")
    drawn = [section for section in ("DISPLAY_DATA", "NODE_COORD") if section in file.sections]
    if asked.has_cost and drawn:
        axes = [1, 0] if rule in ("GEO", "GEOM") else [0, 1]
        space = replace(space, points=_points(file, drawn[0], n)[:, axes])
    warnings = weights_ignored(name, "EDGE_WEIGHT" in file.sections)
    required = {"require": tuple(map(tuple, fixed))}
    yield Given(space, required, warnings, weights, metric=rule if rule in RULES else None)


def _points(file: _File, section: str, n: int) -> Array:
    points: dict[int, list[float]] = {}
    for first, block in file.blocks(section):
        values = numbers(rows.fields(block))
        for place, words in _words(file, first, block):
            if len(words) not in (3, 4) or not all(word in values for word in words):
                raise InputError(f"{place}: expected a vertex and its coordinates")
            if (v := _vertex(place, words[0], n)) in points or v < 0:
                raise InputError(f"{place}: vertex {v} is out of place")
            points[v] = [float(values[word]) for word in words[1:]]
    if len(points) < n or len({*map(len, points.values())}) > 1:
        raise InputError(f"{file.name}: its {section}_SECTION does not give all {n:,} points alike")
    return np.array([points[v] for v in range(1, n + 1)])


def _metric(file: _File, n: int, rule: str) -> Metric:
    if rule not in RULES or "NODE_COORD" not in file.sections:
        need = f"needs points and one of {', '.join(RULES)}"
        raise InputError(f"{file.name}: EDGE_WEIGHT_TYPE {brief(rule)} {need}")
    points, width = _points(file, "NODE_COORD", n), 3 if rule.endswith("3D") else 2
    if points.shape[1] != width:
        raise InputError(f"{file.name}: {rule} needs points with {width} coordinates")
    if not abs(points).max() < 10.0**limits.WEIGHT_DIGITS:
        raise InputError(f"{file.name}: a coordinate has over {limits.WEIGHT_DIGITS} digits")
    return Metric(rule, points)


def _matrix(file: _File, graph: Graph) -> tuple[Array, Array]:
    n, name, layout = graph.n, file.name, file.entries.get("EDGE_WEIGHT_FORMAT")
    if layout not in LAYOUTS or "EDGE_WEIGHT" not in file.sections or n > limits.POINTS:
        raise InputError(f"{name} needs an EDGE_WEIGHT_TYPE, or a matrix and an EDGE_WEIGHT_FORMAT")
    words = file.text[slice(*file.sections["EDGE_WEIGHT"])].split()
    moves, spelled = np.column_stack(LAYOUTS[layout](n)), numbers(set(words))
    if len(words) != len(moves):
        raise InputError(f"{name} has {len(words):,} weights, and a {layout} has {len(moves):,}")
    kept = np.isin(moves @ [n, 1], graph.tails.astype(np.int64) * n + graph.heads)
    if odd := set(itertools.compress(words, kept)) - spelled.keys():
        raise InputError(f"{name}: a weight {no_number(min(odd))}")
    values = exact_array([spelled.get(word, 0) for word in words])
    if layout == "FULL_MATRIX" and not graph.directed:
        if (values != values.reshape(n, n).T.ravel()).any():
            cause = f"{name} has the TYPE TSP, and its matrix is not symmetric"
            raise Doubt(cause, [way("an ATSP", format="arcs")])
    elif layout != "FULL_MATRIX" and graph.directed:
        return np.concatenate([moves[kept], moves[kept, ::-1]]), np.tile(values[kept], 2)
    return moves[kept], values[kept]


def _edges(source: rows.Text, file: _File, n: int) -> Array:
    name, text, form = file.name, file.text, file.entries.get("EDGE_DATA_FORMAT")
    if form not in (None, "EDGE_LIST", "ADJ_LIST"):
        raise InputError(f"{name}: EDGE_DATA_FORMAT is {brief(form)}, not EDGE_LIST or ADJ_LIST")
    edges, closed = (
        _adjacency_lists(file, n) if form == "ADJ_LIST" else _edge_list(file, "EDGE_DATA", n)
    )
    if not closed and file.sections["EDGE_DATA"][1] == len(text):
        doubt = f"{name} ends with neither -1 nor EOF, so it may be cut short"
        if source.asked.format is None:
            raise Doubt(doubt, [way("whole", format="hcp")])
        warn(doubt)
    return edges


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
