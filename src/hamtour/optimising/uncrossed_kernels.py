"""Compiled steps of the sweep in `uncrossed`.

A state has three fields. *Blocked* marks the undecided moves that cannot be made, counted from the
current cell's first. *Waiting* marks the cells ahead that have one move. *Ends* is the number of
the path's ends that are settled. They are packed in two words: `low` has the first 64 bits of
blocked, and `high` has its other 32, then waiting, then ends.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import inlined, kernel

MOST_MOVES, MOST_CELLS = 96, 29  # ahead of the current cell, that a state can speak of
WAITING_AT, ENDS_AT = 32, 32 + MOST_CELLS  # in `high`
NO_STATE, DEAD = -1, -100  # in place of `high`, and of a number of moves
LOW, HIGH, MOVES, FIRST, SECOND = range(5)  # the columns of the stack of `descend`


class Cell(NamedTuple):
    """A set of moves is two words, as blocked is."""

    reach: Array  # how far ahead each of its moves leads
    crossed: Array  # the moves that each crosses
    meeting: Array  # the moves at each cell ahead
    moves: int  # how many it has; as the number of a move, this stands for none
    most_ends: int  # that a tour has


@inlined
def _has(bits: int, place: int) -> bool:
    return ((bits >> place) & 1) == 1


@inlined
def _lowest(bits: int, count: int) -> int:
    return bits & ((1 << count) - 1)


@inlined
def _after(low: int, high: int, first: int, second: int, cell: Cell) -> tuple[int, int]:
    """The state after these two moves."""
    reach, crossed, meeting, moves, most_ends = cell
    waiting, ends = _lowest(high >> WAITING_AT, MOST_CELLS), high >> ENDS_AT
    high = _lowest(high, WAITING_AT)
    degree = (waiting & 1) + (first < moves) + (second < moves)
    is_blocked = (first < moves and _has(low, first)) or (second < moves and _has(low, second))
    ends += degree == 1
    if is_blocked or degree > 2 or ends > most_ends:
        return 0, NO_STATE
    for move in (first, second):
        if move < moves:
            low, high = low | crossed[move, 0], high | crossed[move, 1]
            if _has(waiting, reach[move]):  # that cell now has both its moves
                low, high = low | meeting[reach[move], 0], high | meeting[reach[move], 1]
            waiting ^= 1 << reach[move]
    for i in range(1, len(meeting)):  # a cell with one move and no other left is an end
        if _has(waiting, i) and not (meeting[i, 0] & ~low or meeting[i, 1] & ~high):
            waiting, ends = waiting ^ (1 << i), ends + 1
    if ends > most_ends:
        return 0, NO_STATE
    if moves:  # this cell's moves are decided, so blocked moves down by as many bits
        kept = 64 - moves
        low, high = _lowest(low >> moves, kept) | (high << kept), high >> moves
    return low, high | ((waiting >> 1) << WAITING_AT) | (ends << ENDS_AT)


@inlined
def _folded(word: int, shift: int) -> int:
    return word ^ (word >> shift)


@inlined
def _slot(table: Array, states: Array, low: int, high: int) -> int:
    """Where the state's number is, or the empty slot where it would be."""
    mixed = _folded(low, 29) * 0x1E3779B97F4A7C15 + _folded(high, 31) * 0x3F58476D1CE4E5B9
    mask = len(table) - 1
    slot = _folded(mixed, 32) & mask
    while table[slot] >= 0 and (states[table[slot], 0] != low or states[table[slot], 1] != high):
        slot = (slot + 1) & mask
    return slot


@kernel
def forward(before: Array, cell: Cell, states: Array, table: Array) -> int:
    """Fill in the states after a cell. Returns their number, or -1 if there is no room."""
    size, count = 0, cell.moves
    for i in range(len(before)):
        for first in range(count + 1):
            for second in range(min(first + 1, count), count + 1):
                low, high = _after(before[i, 0], before[i, 1], first, second, cell)
                if high != NO_STATE:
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
    most, count = np.full(len(before), DEAD, dtype=np.int16), cell.moves
    for i in range(len(before)):
        for first in range(count + 1):
            for second in range(min(first + 1, count), count + 1):
                low, high = _after(before[i, 0], before[i, 1], first, second, cell)
                if high != NO_STATE:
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
        cell, count = cells[v], cells[v].moves
        first, second = stack[v, FIRST], stack[v, SECOND] + 1
        if second > count:
            first, second = first + 1, min(first + 2, count)
        stack[v, FIRST], stack[v, SECOND] = first, second
        if first > count:
            v -= 1
            continue
        low, high = _after(stack[v, LOW], stack[v, HIGH], first, second, cell)
        if high == NO_STATE:
            continue
        states, table, later = layers[v]
        moves = stack[v, MOVES] + (first < count) + (second < count)
        rest = later[table[_slot(table, states, low, high)]]
        if rest < 0 or moves + rest < target:
            continue
        for u in range(v, mates.shape[1]):
            mates[v + 1, u] = mates[v, u]
        is_closed = False
        for move in (first, second):
            if move < count:
                x, y = mates[v + 1, v], mates[v + 1, v + cell.reach[move]]
                is_closed = y == v
                mates[v + 1, x], mates[v + 1, y] = y, x
        if is_closed and not cell.most_ends and moves >= target and (high >> WAITING_AT) == 0:
            return v + 1, True
        if not is_closed:
            v += 1
            stack[v, LOW], stack[v, HIGH], stack[v, MOVES] = low, high, moves
            stack[v, FIRST], stack[v, SECOND] = -1, MOST_MOVES
    return v, v == len(cells)
