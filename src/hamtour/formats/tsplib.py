"""TSPLIB files: graphs (HCP), weighted problems (TSP, ATSP) and tours, after Reinelt's TSPLIB95."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, BinaryIO

import numpy as np

from hamtour.formats.given import Given, Weighed, complete, network, require_vertices, with_costs
from hamtour.formats.matrices import where_said
from hamtour.formats.numerals import whole
from hamtour.formats.phrases import brief
from hamtour.formats.readings import way
from hamtour.formats.rows import BLOCK, Text, Words, fields
from hamtour.formats.writers import decimal, joined
from hamtour.model import limits
from hamtour.model.errors import InputError
from hamtour.model.graph import Array, Graph
from hamtour.model.metric import KINDS, Metric
from hamtour.model.problem import Problem

RULES = [rule for rule in KINDS if rule.isupper()]
WEIGHTS = {"EDGE_WEIGHT", "NODE_COORD"}
SECTIONS = {"EDGE_DATA", "DISPLAY_DATA", "FIXED_EDGES", "EOF"} | WEIGHTS
# For each EDGE_WEIGHT_FORMAT: the rows and columns of the entries in turn. A triangle by columns is
# the other triangle by rows.
LAYOUTS: dict[str, Callable[[int], Any]] = {
    "FULL_MATRIX": lambda n: np.divmod(np.arange(n * n), n),
    **dict.fromkeys(("UPPER_ROW", "LOWER_COL"), lambda n: np.triu_indices(n, 1)),
    **dict.fromkeys(("LOWER_ROW", "UPPER_COL"), lambda n: np.tril_indices(n, -1)),
    **dict.fromkeys(("UPPER_DIAG_ROW", "LOWER_DIAG_COL"), np.triu_indices),
    **dict.fromkeys(("LOWER_DIAG_ROW", "UPPER_DIAG_COL"), np.tril_indices),
}
_SECTION = re.compile(r'\n[ \t"]*+([A-Z_]{1,30}_SECTION|FIXED_EDGES|EOF)\b[ \t":]*', re.I)
_ENTRY = re.compile(r'^[ \t"]*([A-Z_]+)\b[ \t":=,;|]*([^\s",;|]*)', re.I | re.M)
_SIGNATURE = re.compile(r'"?(?:DIMENSION[\s":=,;|]+[-0-9]|[A-Z_]+_SECTION\b|TYPE\s*:)', re.I)


def is_tsplib(file: Text) -> bool:
    return any(_SIGNATURE.match(line) for _, line in file.sample)


def _parts(file: Text) -> tuple[dict[str, str], dict[str, Text]]:
    """The entries at the top, and the sections."""
    text, sections, top = "\n" + file.content, dict[str, Text](), len(file.content) + 1
    for mark, section in replace(file, content=text, first=0).sections(_SECTION):
        key, top = mark[1].upper().removesuffix("_SECTION"), min(top, mark.start())
        if sections.setdefault(key, section) is not section:
            raise file.fault(f"a second {mark[1]}; give one graph to a file", section.first)
    return {m[1].upper(): m[2].upper() for m in _ENTRY.finditer(text, 0, top)}, sections


def _until_the_end(section: Text) -> Words:
    """Its words, less any -1 that closes them."""
    words = section.words()
    return words[: len(np.trim_zeros(words.values != -1, "b"))]


def _edge_list(section: Text, n: int) -> tuple[Array, list[Any]]:
    words = _until_the_end(section)
    firsts = words.column(0)
    firsts.refuse(np.roll(firsts.values == -1, 1), "{} follows the -1 that ends the edges")
    if words.widths.max(initial=0) <= 3 and not (words.column(2).values == -1).any():
        return words.edges(n)
    cause = "an edge is two vertices; for lists of neighbours, say EDGE_DATA_FORMAT : ADJ_LIST"
    firsts.refuse(words.widths % 2, cause)
    words.refuse(words.values == -1, cause)
    return words.vertices(n).reshape(-1, 2), []


def _adjacency_lists(section: Text, n: int) -> tuple[Array, list[Any]]:
    """Each list is a vertex, its neighbours and -1."""
    words = _until_the_end(section)
    is_end = words.values == -1
    vertices, lists = words[~is_end].vertices(n), np.cumsum(is_end)[~is_end]
    if not is_end.any() and len(np.unique(vertices)) < len(vertices):
        raise section.fault("each list of neighbours in an ADJ_LIST must end with -1")
    return np.column_stack([vertices[np.searchsorted(lists, lists)], vertices]), []


def _points(section: Text, n: int) -> Array:
    words = section.words()
    firsts, is_odd = words.column(0), ~np.isin(words.widths, (3, 4))
    firsts.refuse(is_odd | (words.widths != words.widths[:1]), "expected a vertex and coordinates")
    words.refuse([isinstance(x, str) for x in words.values], "{} is not a number")
    order = np.argsort(vertices := firsts.vertices(n))
    firsts[order[1:]].refuse(np.diff(vertices[order]) == 0, "vertex {} is given twice")
    if len(order) < n:
        raise section.fault(f"this section does not give all {n:,} points", section.first)
    points = words.values.astype(float).reshape(n, -1)
    words.refuse(abs(points) >= 10.0**limits.WEIGHT_DIGITS, "{} has too many digits")
    return points[order, 1:]


def _matrix(section: Text, layout: str, graph: Graph) -> Weighed:
    words, n = section.words(), graph.n
    due = n * n if layout == "FULL_MATRIX" else n * (n + (1 if "DIAG" in layout else -1)) // 2
    if len(words.values) != due:
        raise section.fault(f"it has {len(words.values):,} weights, and a {layout} has {due:,}")
    rows, columns = LAYOUTS[layout](n)
    matrix, is_arc = np.zeros((n, n), words.values.dtype), np.zeros((n, n), dtype=bool)
    matrix[columns, rows] = words.values
    matrix[rows, columns] = words.values
    is_arc[graph.tails, graph.heads] = True
    if matrix.dtype == object:
        is_word = np.array([isinstance(x, str) for x in words.values])
        words.refuse(is_word & is_arc[rows, columns], "the weight {} is not a number")
    if not graph.directed and (matrix != matrix.T).any():
        raise section.fault("a TSP's matrix must be symmetric", 0, [way("an ATSP", "arcs")])
    return Weighed(graph.edges, matrix[tuple(graph.edges.T)])


def _weights(
    file: Text, entries: dict[str, str], sections: dict[str, Text], graph: Graph
) -> Weighed:
    rule, layout = entries.get("EDGE_WEIGHT_TYPE", "EXPLICIT"), entries.get("EDGE_WEIGHT_FORMAT")
    if rule == "EXPLICIT":
        if layout not in LAYOUTS or "EDGE_WEIGHT" not in sections:
            raise file.fault("it needs an EDGE_WEIGHT_TYPE, or a matrix and an EDGE_WEIGHT_FORMAT")
        return _matrix(sections["EDGE_WEIGHT"], layout, graph)
    if rule not in RULES or "NODE_COORD" not in sections:
        raise file.fault(
            f"EDGE_WEIGHT_TYPE {brief(rule)} needs points and one of {', '.join(RULES)}"
        )
    metric, width = Metric(rule, _points(sections["NODE_COORD"], graph.n)), 2 + ("3D" in rule)
    if metric.points.shape[1] != width:
        raise file.fault(f"{rule} needs points with {width} coordinates")
    if file.asked.no_edge:
        return Weighed(graph.edges, metric.between(graph.edges))
    return Weighed(metric=metric)


def _require_a_graph(file: Text, entries: dict[str, str], sections: dict[str, Text]) -> None:
    kind, form = entries.get("TYPE", "TSP"), entries.get("EDGE_DATA_FORMAT", "EDGE_LIST")
    if "TOUR" in sections:
        raise file.fault("this is a tour; give it to `hamtour check`, with its graph as --on")
    if kind not in ("HCP", "TSP", "ATSP"):
        raise file.fault(f"its TYPE is {brief(kind)}, and only HCP, TSP and ATSP are read")
    if unread := sections.keys() - SECTIONS:
        raise file.fault(f"a {brief(min(unread))}_SECTION is not read", sections[min(unread)].first)
    if "EDGE_DATA" not in sections and (kind == "HCP" or not sections.keys() & WEIGHTS):
        raise file.fault("there is no EDGE_DATA_SECTION")
    if "EDGE_DATA" not in sections and not file.asked.takes_points:
        raise file.fault("this is a TSP, in which any order is a tour; add --minimize weight")
    if "DIMENSION" not in entries:
        raise file.fault("there is no DIMENSION line to give the number of vertices")
    if "EDGE_DATA" in sections and form not in ("EDGE_LIST", "ADJ_LIST"):
        raise file.fault(f"EDGE_DATA_FORMAT is {brief(form)}, not EDGE_LIST or ADJ_LIST")


def read_hcp(file: Text) -> Iterator[Given]:
    """A graph on the vertices 1..DIMENSION. Its fixed edges become required moves."""
    name, asked, (entries, sections) = file.name, file.asked, _parts(file)
    _require_a_graph(file, entries, sections)
    n = require_vertices(name, whole(f"{name}, DIMENSION", entries["DIMENSION"]))
    labels, directed = range(1, n + 1), entries.get("TYPE") == "ATSP" or asked.directed
    ends, weights, rule = None, list[Any](), entries.get("EDGE_WEIGHT_TYPE")
    if "EDGE_DATA" in sections:
        read = _adjacency_lists if entries.get("EDGE_DATA_FORMAT") == "ADJ_LIST" else _edge_list
        ends, weights = read(sections["EDGE_DATA"], n)
    space = (
        complete(name, labels, directed) if ends is None else network(name, labels, ends, directed)
    )
    columns: Any = {"weight": weights} if weights or "EDGE_WEIGHT" in sections else {}
    if asked.costs and sections.keys() & WEIGHTS:
        columns = _weights(file, entries, sections, space.graph)
        if absent := [*where_said(np.asarray(columns.values), asked.no_edge).values()]:
            kept = ~np.any(absent, axis=0)
            columns = Weighed(columns.moves[kept], columns.values[kept])
            space = network(name, labels, columns.moves, directed)
    fixed = _edge_list(sections["FIXED_EDGES"], n)[0].tolist() if "FIXED_EDGES" in sections else []
    for a, b in fixed:
        if space.graph.arc(a, b) < 0:
            raise file.fault(f"the fixed edge {a + 1} {b + 1} is not among the edges")
    drawn = sections.get("DISPLAY_DATA", sections.get("NODE_COORD"))
    if drawn and asked.takes_points:
        axes = [1, 0] if rule in ("GEO", "GEOM") else [0, 1]
        space = replace(space, points=_points(drawn, n)[:, axes])
    given = with_costs(file, space, columns, ends)
    if [*sections][-1] == "EDGE_DATA" and not _is_closed(file, entries):
        cause = "it ends with neither -1 nor EOF, so it may be cut short"
        if asked.format is None:
            raise file.fault(cause, 0, [way("whole", "hcp")])
        given = given.warning(cause)
    required = {"require": tuple(map(tuple, fixed))}
    yield replace(given, constraints=required, metric=rule if rule in RULES else None)


def _is_closed(file: Text, entries: dict[str, str]) -> bool:
    """Whether a -1 ends the edges. In an ADJ_LIST, it follows that of the last list."""
    count = 2 if entries.get("EDGE_DATA_FORMAT") == "ADJ_LIST" else 1
    return fields(re.sub("[#%].*", "", file.content[-BLOCK:]))[-count:] == ["-1"] * count


def read_tour_section(file: Text) -> Array:
    """The numbers of a TOUR file's one tour, as they are written."""
    if (section := _parts(file)[1].get("TOUR")) is None:
        raise file.fault("there is no TOUR_SECTION")
    words = _until_the_end(section)
    words.refuse(words.values == -1, "there is more than one tour; give one to a file")
    return words.whole()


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
        for start in range(0, len(edges), BLOCK):
            tails, heads = (edges[start : start + BLOCK] + 1).T
            file.write(joined([decimal(tails), b" ", decimal(heads), b"\n"]))
        file.write(b"-1\n")
    file.write(b"EOF\n")
