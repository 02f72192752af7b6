"""The edges between tables, in small connected sets that are called *junctions*.

Once each table has a row, the junctions do not affect one another. A junction's *state* is the
degrees that the rows give its vertices. Its *defect* is how far these are from 2, in sum, after the
best choice of its own edges. So the rows belong to a cover by cycles exactly when no junction has a
defect. A *port* is a vertex of one table whose degree there depends on the row.
"""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.graphs import sparse
from hamtour.model.graph import Array, Graph
from hamtour.solver.tables.join import FREE, FULL
from hamtour.solver.tables.pool import Table


class Junctions(NamedTuple):
    """All of this in arrays. States, rows and ports are each numbered in one sequence."""

    first_state: Array  # of a junction; a row's shifts are added to it
    defect: Array  # of a state
    usable: Array  # of a state: a bit for each edge that some choice without defect takes
    first_edge: Array  # of a junction
    edges: Array  # the two groups that it joins
    groups: int  # sets of vertices that tables hold together
    first_row: Array  # of a table
    first_shift: Array  # of a row
    shifts: Array  # a junction, and what the row adds to its state
    first_port: Array  # of a junction
    table: Array  # of a port
    port_shifts: Array  # for a port and a row of its table, what that vertex adds to the state


def _degrees(table: Table) -> Array:
    """For each row and boundary vertex."""
    return np.select([table.rows == FREE, table.rows == FULL], [0, 2], 1)


def _states(
    vertices: list[int], edges: list[tuple[int, ...]], degrees: list[range]
) -> tuple[Array, Array]:
    """The defect and the usable edges of each state of a junction, by trying each set of edges."""
    sets = np.arange(2 ** len(edges))
    is_taken = (sets[:, None] >> np.arange(len(edges))) & 1
    ends = np.array([[v in edge for edge in edges] for v in vertices], dtype=np.int64).T
    states = np.array([*itertools.product(*degrees)])
    defects = abs(states[:, None] + is_taken @ ends - 2).sum(axis=2)
    return defects.min(axis=1), np.bitwise_or.reduce(np.where(defects == 0, sets, 0), axis=1)


def _components(vertices: list[int], tables: list[Table]) -> dict[int, int]:
    """A number from 0 for each of these sorted vertices, the same for those that a table joins."""
    pairs = [pair for table in tables for pair in itertools.pairwise(table.boundary)]
    graph = Graph.from_edges(len(vertices), np.searchsorted(vertices, pairs))
    return dict(zip(vertices, sparse.components(graph).tolist(), strict=True))


def _firsts(lengths: list[int]) -> Array:
    return np.cumsum([0, *lengths])


def junctions_of(tables: list[Table], edges: list[Table]) -> Junctions | None:
    """None if a junction has too many cases to list, or a table too many rows."""
    longest = max(len(table.rows) for table in tables)
    if longest > tuning.JUNCTION_ROWS:
        return None
    columns = defaultdict(list)  # for a vertex: each table, and the degree in each of its rows
    for number, table in enumerate(tables):
        for v, column in zip(table.boundary, _degrees(table).T, strict=True):
            columns[v].append((number, column))
    used = sorted({v for table in (*tables, *edges) for v in table.boundary})
    group, junction_at = _components(used, tables), _components(used, edges)
    junctions: list[list[int]] = [[] for _ in set(junction_at.values())]
    for v in used:
        junctions[junction_at[v]].append(v)
    inside = defaultdict(list)
    for edge in edges:
        inside[junction_at[edge.boundary[0]]].append(edge.boundary)

    first_row = _firsts([len(table.rows) for table in tables])
    shifts: list[list[tuple[int, int]]] = [[] for _ in range(first_row[-1])]
    ports: list[tuple[int, Array]] = []
    states, port_counts = [], []
    for junction, vertices in enumerate(junctions):
        degrees = [
            range(sum(c.max() for _, c in columns[v]), sum(c.min() for _, c in columns[v]) - 1, -1)
            for v in vertices
        ]  # from the highest, so that a row shifts few states
        if math.prod(map(len, degrees)) * 2 ** len(inside[junction]) > tuning.JUNCTION_CASES:
            return None
        states.append(_states(vertices, inside[junction], degrees))
        before = len(ports)
        for place, v in enumerate(vertices):
            for number, column in columns[v]:
                amounts = (column.max() - column) * math.prod(map(len, degrees[place + 1 :]))
                for row in np.flatnonzero(amounts):
                    shifts[first_row[number] + row].append((junction, amounts[row]))
                if amounts.any():
                    ports.append((number, np.resize(amounts, longest)))
        port_counts.append(len(ports) - before)

    joined = [[group[v] for v in edge] for j in range(len(junctions)) for edge in inside[j]]
    return Junctions(
        first_state=_firsts([len(defect) for defect, _ in states])[:-1],
        defect=np.concatenate([defect for defect, _ in states]),
        usable=np.concatenate([usable for _, usable in states]),
        first_edge=_firsts([len(inside[j]) for j in range(len(junctions))]),
        edges=np.array(joined, dtype=np.int64).reshape(-1, 2),
        groups=max(group.values()) + 1,
        first_row=first_row,
        first_shift=_firsts([*map(len, shifts)]),
        shifts=np.array([*itertools.chain(*shifts)], dtype=np.int64).reshape(-1, 2),
        first_port=_firsts(port_counts),
        table=np.array([number for number, _ in ports], dtype=np.int64),
        port_shifts=np.array([each for _, each in ports], dtype=np.int64).reshape(-1, longest),
    )
