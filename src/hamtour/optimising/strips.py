"""Compiled steps of the sweep in `uncrossed`. A state is two words.

The first word and the low half of the second mark the undecided moves that are blocked, counted
from the current cell's first. Then come the cells ahead that have one move, and at the top the
number of the path's ends that are settled.
"""

from __future__ import annotations

from typing import TypeAlias

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import inlined, kernel

MOST_MOVES, MOST_CELLS = 96, 29  # ahead of the current cell, that a state can speak of
HALF, AHEAD, DEAD = 2**32 - 1, 2**MOST_CELLS - 1, -100

# For a cell: how far ahead each of its moves leads; the two words of the moves that each crosses;
# those of the moves at each cell ahead; how many moves it has; and how many ends a tour has.
Cell: TypeAlias = "tuple[Array, Array, Array, int, int]"


@inlined
def _after(low: int, high: int, first: int, second: int, cell: Cell) -> tuple[int, int]:
    """The state after these two moves, where `count` is no move. If there is none, high < 0."""
    reach, crossed, at, count, most_ends = cell
    ahead, ends, high = high >> 32 & AHEAD, high >> 61, high & HALF
    degree = (ahead & 1) + (first < count) + (second < count)
    is_blocked = (first < count and low >> first & 1) or (second < count and low >> second & 1)
    ends += degree == 1
    if is_blocked or degree > 2 or ends > most_ends:
        return 0, -1
    for move in (first, second):
        if move < count:
            low, high = low | crossed[move, 0], high | crossed[move, 1]
            if ahead >> reach[move] & 1:
                low, high = low | at[reach[move], 0], high | at[reach[move], 1]
            ahead ^= 1 << reach[move]
    for i in range(1, len(at)):  # a cell with one move and no other left is an end
        if ahead >> i & 1 and not (at[i, 0] & ~low or at[i, 1] & ~high):
            ahead, ends = ahead ^ 1 << i, ends + 1
    if ends > most_ends:
        return 0, -1
    if count:
        low = low >> count & (1 << 64 - count) - 1 | high << 64 - count
    return low, high >> count | ahead >> 1 << 32 | ends << 61


@inlined
def _slot(table: Array, states: Array, low: int, high: int) -> int:
    """Where the state's number is, or the empty slot where it would be."""
    mixed = (low ^ low >> 29) * 0x1E3779B97F4A7C15 + (high ^ high >> 31) * 0x3F58476D1CE4E5B9
    slot = (mixed ^ mixed >> 32) & len(table) - 1
    while table[slot] >= 0 and (states[table[slot], 0] != low or states[table[slot], 1] != high):
        slot = slot + 1 & len(table) - 1
    return slot


@kernel
def forward(before: Array, cell: Cell, states: Array, table: Array) -> int:
    """Fill in the states after a cell. Returns their number, or -1 if there is no room."""
    size, count = 0, cell[3]
    for i in range(len(before)):
        for first in range(count + 1):
            for second in range(min(first + 1, count), count + 1):
                low, high = _after(before[i, 0], before[i, 1], first, second, cell)
                if high >= 0:
                    slot = _slot(table, states, low, high)
                    if table[slot] < 0:
                        if size == len(states):
                            return -1
                        table[slot], states[size, 0], states[size, 1] = size, low, high
                        size += 1
    return size


@kernel
def backward(before: Array, cell: Cell, states: Array, table: Array, later: Array) -> Array:
    """The most moves that can follow each state, given those for the states after the cell."""
    most, count = np.full(len(before), DEAD, dtype=np.int16), cell[3]
    for i in range(len(before)):
        for first in range(count + 1):
            for second in range(min(first + 1, count), count + 1):
                low, high = _after(before[i, 0], before[i, 1], first, second, cell)
                if high >= 0:
                    rest = later[table[_slot(table, states, low, high)]]
                    if rest >= 0:
                        most[i] = max(most[i], rest + (first < count) + (second < count))
    return most


@kernel
def descend(
    cells: list[Cell],
    layers: list[tuple[Array, Array, Array]],
    stack: Array,
    mates: Array,
    v: int,
    target: int,
    work: int,
) -> tuple[int, bool]:
    """Backtrack for a tour of `target` moves. Returns the cell reached, and whether it has one.

    For each cell, `stack` holds the state before it, the moves so far, and the two that it tries.
    `mates` holds the other end of each chain. The cell is -1 once every way has been tried.
    """
    for _ in range(work):
        if v < 0 or v == len(cells):
            break
        cell, count = cells[v], cells[v][3]
        first, second = stack[v, 3], stack[v, 4] + 1
        if second > count:
            first, second = first + 1, min(first + 2, count)
        stack[v, 3], stack[v, 4] = first, second
        if first > count:
            v -= 1
            continue
        low, high = _after(stack[v, 0], stack[v, 1], first, second, cell)
        if high < 0:
            continue
        states, table, later = layers[v]
        moves = stack[v, 2] + (first < count) + (second < count)
        rest = later[table[_slot(table, states, low, high)]]
        if rest < 0 or moves + rest < target:
            continue
        for u in range(v, mates.shape[1]):
            mates[v + 1, u] = mates[v, u]
        is_closed = False
        for move in (first, second):
            if move < count:
                x, y = mates[v + 1, v], mates[v + 1, v + cell[0][move]]
                is_closed = y == v
                mates[v + 1, x], mates[v + 1, y] = y, x
        if is_closed and not cell[4] and moves >= target and high >> 32 == 0:
            return v + 1, True
        if not is_closed:
            v += 1
            stack[v, 0], stack[v, 1], stack[v, 2], stack[v, 3], stack[v, 4] = (
                low,
                high,
                moves,
                -1,
                MOST_MOVES,
            )
    return v, v == len(cells)
