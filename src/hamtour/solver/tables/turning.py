"""Symmetries of the tables, by which a tour might be turned along itself.

Gadgets that are alike as tables need not be alike as graphs, so the symmetries are those of the
rows. A tour that one of them keeps has rows for only one table of each orbit, and so is a far
smaller thing to search for. Ringers call such peals *multi-part*. This only ever finds.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.graphs import sparse
from hamtour.graphs.automorphisms import automorphisms
from hamtour.graphs.merging import cycles_of
from hamtour.model.graph import Array, Graph
from hamtour.solver.tables.join import FREE, FULL
from hamtour.solver.tables.metropolis import proposals
from hamtour.solver.tables.pool import Row, Table


class Turn(NamedTuple):
    quotient: list[Table]  # one table of each orbit, on the orbits of the vertices
    orbits: dict[Row, list[Row]]  # for a row of those, the rows that it stands for

    def proposals(self, seed: int) -> Iterator[dict[Table, int]]:
        for rows in proposals(self.quotient, seed):
            yield dict(each for row in rows.items() for each in self.orbits[row])


def _symmetries(tables: list[Table], rows: list[Row], edges: Array, n: int) -> Array:
    """Permutations of the tables, then the rows, then the vertices, numbered in one sequence.

    If paths and edges alternate between entries and exits, a turn keeps those apart.
    """
    number, first_vertex = {table: i for i, table in enumerate(tables)}, len(tables) + len(rows)
    arcs = [(a, b, 0) for a, b in (first_vertex + np.vstack([edges, edges[:, ::-1]])).tolist()]
    paths = edges.tolist()
    for at, (table, row) in enumerate(rows, len(tables)):
        arcs.append((number[table], at, 0))
        for v, mate in zip(table.boundary, table.rows[row].tolist(), strict=True):
            if mate != FULL:
                arcs.append((at, first_vertex + v, mate == FREE))
            if mate not in (FREE, FULL):
                paths.append([v, table.boundary[mate]])
    is_entry = sparse.two_colours(Graph.from_edges(n, paths))
    colours = np.repeat([0, 1, 2], [len(tables), len(rows), n])
    colours[first_vertex:] += 0 if is_entry is None else is_entry
    ends, marks = np.hsplit(np.array(arcs), [2])
    return automorphisms(ends, marks.ravel(), colours, tuning.MOST_TURNS)[0]


def turns(given: list[Table]) -> list[Turn]:
    """One for each cyclic group whose orbits of tables are all of full size, the largest first."""
    used = sorted({v for table in given for v in table.boundary})
    original = {replace(t, boundary=tuple(np.searchsorted(used, t.boundary))): t for t in given}
    edges = [table for table in original if table.is_optional_edge]
    tables = [table for table in original if not table.is_optional_edge]
    rows = [(table, row) for table in tables for row in range(len(table.rows))]
    first_row, first_vertex = len(tables), len(tables) + len(rows)
    ends = np.array([edge.boundary for edge in edges], dtype=np.int64).reshape(-1, 2)
    found: dict[bytes, Turn] = {}
    for image in _symmetries(tables, rows, ends, len(used))[1:]:
        cycles, leader = cycles_of(image), np.arange(len(image))
        for cycle in cycles:
            leader[cycle] = cycle[0]
        leading = np.unique(leader[:first_row]).tolist()
        if len(leading) * max(map(len, cycles)) != len(tables):
            continue
        folded = {
            table: replace(table, boundary=tuple(leader[first_vertex:][[*table.boundary]].tolist()))
            for table in [*(tables[i] for i in leading), *edges]
        }
        orbits: dict[Row, list[Row]] = {}
        for cycle in cycles:
            if first_row <= cycle[0] < first_vertex:
                alike = [rows[at - first_row] for at in cycle]
                table, row = alike[0]
                orbits[folded[table], row] = [(original[t], r) for t, r in alike]
        lone = {frozenset(folded[edge].boundary): folded[edge] for edge in edges}
        quotient = [folded[tables[i]] for i in leading] + [lone[e] for e in lone if len(e) == 2]
        found[leader.tobytes()] = Turn(quotient, orbits)
    return sorted(found.values(), key=lambda turn: len(turn.orbits))
