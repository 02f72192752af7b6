"""Edge lists that begin with their counts, as in programming contests.

`N M` may as well be an edge. It is taken for counts when M edges follow, on vertices up to N.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from hamtour.formats.given import Given, network, require_vertices, weights_ignored
from hamtour.formats.readings import Doubt, TwoReadings, way
from hamtour.formats.rows import Text
from hamtour.model.graph import Array, Network

ABSENT = -(2**62)  # stands for the second label of a row that has only one


class _Case(NamedTuple):
    vertices: range
    edges: Array


def _case(n: int, edges: Array) -> _Case | None:
    """The vertices run from 1, or from 0 if an edge has it. None if the edges do not fit."""
    first = min(int(edges.min(initial=1)), 1)
    if n < 1 or first < 0 or edges.max(initial=0) >= first + n:
        return None
    return _Case(range(first, first + n), edges)


def _cases(pairs: Array) -> list[_Case]:
    """The graphs, if each is N and M, on one line or two, and M edges. `0 0` may end the file."""
    found: list[_Case] = []
    at = 0
    while at < len(pairs):
        n, m = pairs[at].tolist()
        at += 1
        if m == ABSENT and at < len(pairs) and pairs[at, 1] == ABSENT:
            m, at = int(pairs[at, 0]), at + 1
        if n == 0 and m in (0, ABSENT) and at == len(pairs):
            break
        case = _case(n, pairs[at : at + m]) if 0 <= m <= len(pairs) - at else None
        if case is None or (m == 0 and not found and at < len(pairs)):
            return []
        found.append(case)
        at += m
    return found


def _after_one_count(count: int, rest: Array) -> list[_Case]:
    """A number alone may count the graphs, the vertices or the edges."""
    cases = _cases(rest)
    if len(cases) == count:
        return cases
    if rest.min() < 0:
        return []
    n = int(rest.max()) + 1 - min(int(rest.min()), 1)
    case = _case(n, rest) if count in (n, len(rest)) else None
    return [] if case is None else [case]


def _may_be_labels(first: list[int], case: _Case, directed: bool) -> bool:
    """Whether the counts would fit in as well as an edge or a vertex, and change the graph."""
    n, m = first
    if m == ABSENT:
        return n == case.vertices.stop
    ways = [[n, m]] if directed else [[n, m], [m, n]]
    unchanged = n == m or any((case.edges == way).all(axis=1).any() for way in ways)
    complete = len(np.unique(case.edges)) == n
    if unchanged and complete:
        return False
    return m < n and (n in case.vertices or not complete)


def _may_be_cut_short(first: list[int], rest: Array) -> bool:
    """Whether a first line fits as counts, but for the number of edges, and badly as an edge."""
    n, m = first
    edges = rest[rest[:, 1] != ABSENT]
    if m == ABSENT or not len(edges) or _case(n, edges) is None or (edges == m).any():
        return False
    return m > n + 1 or (m >= n and m > len(rest))


def counted_graphs(
    file: Text, line: int, pairs: Array, directed: bool, weighted: bool
) -> list[Given]:
    """The graphs, if the rows begin with counts that come out right; else none."""
    stated = file.asked.format in ("counted", "counted-arcs")
    first, rest = pairs[0].tolist(), pairs[1:]
    cases = []
    if len(rest):
        cases = _cases(pairs)
        if not cases and first[1] == ABSENT:
            cases = _after_one_count(first[0], rest)
    place = f"{file.name}, line {line}"
    scattered = len(cases) > 1 and any(
        len(np.unique(edges)) < len(vertices) for vertices, edges in cases
    )
    if not stated and first[1] != ABSENT and scattered:
        cases = []  # the counts came out right by chance
    one_line = len(cases) == 1 and len(cases[0].edges) == len(rest)
    if not stated and one_line and _may_be_labels(first, cases[0], directed):
        if file.asked.format == "arcs":
            return []
        shown = " ".join(str(count) for count in first if count != ABSENT)
        ways = way("counts", format="counted"), way("part of the graph", format="edges")
        raise TwoReadings(f"{place}: {shown} fits the edges below", ways)
    if not cases and (stated or _is_miscounted(pairs)):
        cause = (
            f"{place}: the edges do not agree with the counts here, so the file may be cut short"
        )
        raise Doubt(cause, [] if stated else [way("edges with no counts", format="edges")])
    graphs = []
    for number, (vertices, edges) in enumerate(cases, 1):
        name = f"{file.name}, graph {number}" if len(cases) > 1 else file.name
        require_vertices(name, len(vertices))
        space = network(name, vertices, edges - vertices.start, directed)
        warnings = weights_ignored(name, weighted and number == 1)
        graphs.append(Given(space, warnings=warnings, is_counted=True))
    return graphs


def _is_miscounted(pairs: Array) -> bool:
    """Whether the rows begin as counted ones do, in any of the layouts."""
    (a, b), rest = pairs[0].tolist(), pairs[1:]
    if b != ABSENT or len(rest) < 2 or a < 1:
        return _may_be_cut_short([a, b], rest)
    (c, d), later = rest[0].tolist(), rest[1:]
    if d == ABSENT:
        return later[0, 1] != ABSENT and _may_be_cut_short([a, c], later)
    return 0 < d <= len(later) and d >= c > 2 and _case(c, later[:d]) is not None


def require_all(space: Network, n: int, m: int, rows: int) -> None:
    """Refuse a graph that has less than a header promises. It may count each edge twice."""
    if space.n < n or max(rows, space.graph.arcs) < m or (rows < m and m != space.graph.arcs):
        raise Doubt(
            f"{space.name} has {space.n:,} vertices and {rows:,} edges, and its header promises "
            f"{n:,} and {m:,}, so it may be cut short",
            [way("whole", format="arcs" if space.graph.directed else "edges")],
        )
