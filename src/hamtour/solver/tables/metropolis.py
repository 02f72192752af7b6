"""Rows that may make a tour, by Metropolis search on two levels.

The inner search is focused (Seitz, Alava and Orponen, 2005). A step takes a junction with a defect,
and changes the row of a table at one of its ports. It is kept if the sum of defects does not rise,
and otherwise with a small chance. Where no defect is left, the rows make a cover.

The outer search goes from cover to cover. A step is a few changes at random, which the inner search
mends. It is kept if the number of parts does not rise, and otherwise with some chance.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hamtour import tuning
from hamtour.model.graph import Array
from hamtour.runtime.compiled import inlined, kernel
from hamtour.solver.tables.junctions import Junctions, junctions_of
from hamtour.solver.tables.pool import Table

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
