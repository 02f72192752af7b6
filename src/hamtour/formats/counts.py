"""Edge lists that begin with their counts, as in programming contests.

`N M` may as well be an edge. It is taken for counts when M edges follow, on vertices up to N.
"""

from __future__ import annotations

import numpy as np

from hamtour.formats.readings import TwoReadings, way
from hamtour.formats.rows import Text
from hamtour.model.graph import Array

ABSENT = -(2**62)  # stands for the second label of a row that has only one
Case = tuple[range, Array, int]  # vertices, edges, and how many rows are left at the first edge


def _case(n: int, m: int, rest: Array) -> Case | None:
    """The vertices run from 1, or from 0 if an edge has it. None if m edges do not fit."""
    first = int(rest[:m].min(initial=1))
    fits = 0 <= m <= len(rest) and n > 0 and first >= 0 and rest[:m].max(initial=0) < first + n
    return (range(first, first + n), rest[:m], len(rest)) if fits else None


def _cases(pairs: Array) -> list[Case]:
    """The graphs, if each is N and M, on one line or two, and M edges. `0 0` may end the file."""
    found: list[Case] = []
    while len(pairs) and pairs[:2].tolist() not in ([[0, 0]], [[0, ABSENT]]):
        (n, m), pairs = pairs[0].tolist(), pairs[1:]
        if m == ABSENT and len(pairs) and pairs[0, 1] == ABSENT:
            m, pairs = int(pairs[0, 0]), pairs[1:]
        if (case := _case(n, m, pairs)) is None or (m == 0 and not found and len(pairs)):
            return []
        found.append(case)
        pairs = pairs[m:]
    return found


def _after_one_count(count: int, rest: Array) -> list[Case]:
    """A number alone may count the graphs, the vertices or the edges."""
    if len(cases := _cases(rest)) == count:
        return cases
    n = int(rest.max()) + 1 - int(rest.min(initial=1))
    return [case] if count in (n, len(rest)) and (case := _case(n, len(rest), rest)) else []


def _may_be_labels(n: int, m: int, case: Case, directed: bool) -> bool:
    """Whether the counts would fit in as well as an edge or a vertex, and change the graph."""
    vertices, edges, _ = case
    if m == ABSENT or m >= n:
        return m == ABSENT and n == vertices.stop
    is_there = any((edges == e).all(axis=1).any() for e in [(n, m), (m, n)][: 1 if directed else 2])
    return len(np.unique(edges)) < n or (n in vertices and not is_there)


def _is_miscounted(n: int, m: int, rest: Array) -> bool:
    """Whether the first rows fit as counts, but for the number of edges, and badly as an edge."""
    if m == ABSENT and len(rest) > 1:
        (m, more), rest = rest[0].tolist(), rest[1:]
        if more != ABSENT:  # the number of graphs, and the counts of the first
            return 2 < m <= more and _case(m, more, rest) is not None
    edges = rest[rest[:, 1] != ABSENT]
    if m == ABSENT or not len(edges) or not _case(n, len(edges), edges) or (edges == m).any():
        return False
    return m > n + 1 or (m >= n and m > len(rest))


def counted(file: Text, line: int, pairs: Array, directed: bool) -> list[Case]:
    """The graphs, if the rows begin with counts that come out right; else none."""
    is_stated = file.asked.format in ("counted", "counted-arcs")
    (n, m), rest = pairs[0].tolist(), pairs[1:]
    cases = _cases(pairs) if len(rest) else []
    if not cases and m == ABSENT and len(rest):
        cases = _after_one_count(n, rest)
    elif cases[1:] and not is_stated and any(len(np.unique(e)) < len(v) for v, e, _ in cases):
        cases = cases if m == ABSENT else []  # the counts came out right by chance
    is_one_line = len(cases) == 1 and len(cases[0][1]) == len(rest)
    if not is_stated and is_one_line and _may_be_labels(n, m, cases[0], directed):
        if file.asked.format == "arcs":
            return []
        shown = n if m == ABSENT else f"{n} {m}"
        ways = way("counts", "counted"), way("part of the graph", "edges")
        raise TwoReadings(f"{file.place(line)}: {shown} fits the edges below", ways)
    if not cases and (is_stated or _is_miscounted(n, m, rest)):
        cause = "the edges do not agree with the counts here, so the file may be cut short"
        raise file.fault(cause, line, [] if is_stated else [way("edges with no counts", "edges")])
    return cases
