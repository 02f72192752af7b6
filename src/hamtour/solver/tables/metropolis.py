"""Rows that may make a tour, by Metropolis search on two levels.

The inner search is focused (Seitz, Alava and Orponen, 2005). A step takes a junction with a defect,
and changes the row of a table at one of its ports. It is kept if the sum of defects does not rise,
and otherwise with a small chance. Where no defect is left, the rows make a cover.

The outer search goes from cover to cover. A step is a few changes at random, which the inner search
mends. It is kept if the number of parts does not rise, and otherwise with some chance.
"""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.graphs import sparse
from hamtour.model.graph import Array, Graph
from hamtour.runtime.compiled import inlined, kernel
from hamtour.solver.tables.join import FREE, FULL
from hamtour.solver.tables.pool import Table

# The edges between tables, in small connected sets that are called *junctions*.
#
# Once each table has a row, the junctions do not affect one another. A junction's *state* is the
# degrees that the rows give its vertices. Its *defect* is how far these are from 2, in sum, after
# the best choice of its own edges. So the rows belong to a cover by cycles exactly when no junction
# has a defect. A *port* is a vertex of one table whose degree there depends on the row.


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


DIGIT_BITS = 15
DIGIT = 2**DIGIT_BITS  # a step's random word is four digits in this base
STEEPEST = 32  # a rise of this much, or more, is never kept
NO_COVER = 2**40  # in place of a number of parts


class _Rules(NamedTuple):
    inner: Array  # for each rise, the chance that it is kept, in units of 1 / DIGIT
    outer: Array
    kicks: int
    patience: int


@inlined
def _scaled(word: int, digit: int, bound: int) -> int:
    """One of a random word's digits, as a number below `bound`."""
    return (((word >> (DIGIT_BITS * digit)) & (DIGIT - 1)) * bound) >> DIGIT_BITS


@inlined
def _is_kept(rise: int, word: int, chances: Array) -> bool:
    return rise <= 0 or (rise < STEEPEST and _scaled(word, 3, DIGIT) < chances[rise])


@inlined
def _shift(net: Junctions, states: Array, row: int, sign: int) -> int:
    """Put a row in, or take it out. The result is the rise in the sum of defects."""
    rise = 0
    for k in range(net.first_shift[row], net.first_shift[row + 1]):
        junction = net.shifts[k, 0]
        rise -= net.defect[states[junction]]
        states[junction] += sign * net.shifts[k, 1]
        rise += net.defect[states[junction]]
    return rise


@kernel
def _parts(net: Junctions, states: Array) -> int:
    """Into how many parts the usable edges join the groups. A tour needs just one."""
    leaders, parts = np.arange(net.groups), net.groups
    for junction in range(len(states)):
        first = net.first_edge[junction]
        for k in range(net.first_edge[junction + 1] - first):
            if (net.usable[states[junction]] >> k) & 1:
                a, b = net.edges[first + k]
                while leaders[a] != a:
                    a = leaders[a]
                while leaders[b] != b:
                    b = leaders[b]
                leaders[max(a, b)] = min(a, b)
                parts -= a != b
    return parts


@kernel
def _mend(
    net: Junctions, rows: Array, states: Array, words: Array, chances: Array, kicks: int
) -> int:
    """The inner search, after some changes at random. How many words led to a cover, or 0."""
    faulty, place, count = np.empty_like(states), np.full_like(states, -1), 0
    for junction in range(len(states)):
        if net.defect[states[junction]]:
            faulty[count], place[junction] = junction, count
            count += 1
    for step, word in enumerate(words):
        is_kick = step < kicks
        if count == 0 and not is_kick:
            return step
        junction = _scaled(word, 0, len(states)) if is_kick else faulty[_scaled(word, 0, count)]
        ports = net.first_port[junction + 1] - net.first_port[junction]
        if ports == 0:
            continue
        port = net.first_port[junction] + _scaled(word, 1, ports)
        table = net.table[port]
        first, length = net.first_row[table], net.first_row[table + 1] - net.first_row[table]
        old, new = rows[table], _scaled(word, 2, length)
        while net.port_shifts[port, new] == net.port_shifts[port, old]:
            new = new + 1 if new + 1 < length else 0
        after = states[junction] + net.port_shifts[port, new] - net.port_shifts[port, old]
        if not is_kick and net.defect[after] > net.defect[states[junction]]:
            continue
        rise = _shift(net, states, first + old, -1) + _shift(net, states, first + new, 1)
        if not is_kick and not _is_kept(rise, word, chances):
            _shift(net, states, first + new, -1)
            _shift(net, states, first + old, 1)
            continue
        rows[table] = new
        for row in (first + old, first + new):
            for k in range(net.first_shift[row], net.first_shift[row + 1]):
                junction = net.shifts[k, 0]
                if net.defect[states[junction]] and place[junction] < 0:
                    faulty[count], place[junction] = junction, count
                    count += 1
                elif not net.defect[states[junction]] and place[junction] >= 0:
                    count -= 1
                    faulty[place[junction]], place[faulty[count]] = faulty[count], place[junction]
                    place[junction] = -1
    return 0


@kernel
def _search(
    net: Junctions, rows: Array, states: Array, parts: int, words: Array, rules: _Rules
) -> tuple[int, int]:
    """The outer search, from rows with this many parts, until it moves to a cover with one.

    The result is the number of parts at the end, and of words used.
    """
    used = 0
    while used + rules.patience < len(words):
        new_rows, new_states = rows.copy(), states.copy()
        some = words[used : used + rules.patience]
        steps = _mend(net, new_rows, new_states, some, rules.inner, rules.kicks)
        used += (steps or rules.patience) + 1
        if parts == NO_COVER or (new_rows != rows).any():
            new_parts = _parts(net, new_states) if steps else NO_COVER
            if _is_kept(new_parts - parts, words[used - 1], rules.outer):
                rows[:], states[:], parts = new_rows, new_states, new_parts
                if parts == 1:
                    return parts, used
    return parts, len(words)


def _chances(temperature: float) -> Array:
    return (DIGIT * np.exp(-np.arange(STEEPEST) / temperature)).astype(np.int64)


def proposals(tables: list[Table], seed: int) -> Iterator[dict[Table, int]]:
    """After each slice, a row for each table but the lone edges; or nothing, if none were found."""
    edges = [table for table in tables if table.is_optional_edge]
    tables = [table for table in tables if not table.is_optional_edge]
    net = junctions_of(tables, edges)
    if net is None:
        return
    random = np.random.default_rng(seed)
    inner, outer = map(_chances, tuning.METROPOLIS_TEMPERATURES)
    rules = _Rules(inner, outer, tuning.METROPOLIS_KICKS, tuning.METROPOLIS_PATIENCE)
    proposed = set()
    while True:
        rows, states = random.integers(np.diff(net.first_row)), net.first_state.copy()
        for row in net.first_row[:-1] + rows:
            np.add.at(states, *net.shifts[net.first_shift[row] : net.first_shift[row + 1]].T)
        parts = NO_COVER
        for _ in range(tuning.METROPOLIS_RUN):
            words = random.integers(DIGIT**4, size=tuning.METROPOLIS_SLICE)
            while len(words):
                parts, used = _search(net, rows, states, parts, words, rules)
                words = words[used:]
                if parts == 1 and rows.tobytes() not in proposed:
                    proposed.add(rows.tobytes())
                    yield dict(zip(tables, rows.tolist(), strict=True))
            yield {}
