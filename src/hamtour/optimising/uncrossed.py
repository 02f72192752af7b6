"""The longest uncrossed tour of a narrow board, after Sponaugle (2026).

A sweep over the cells finds, for each state, the most moves that can follow if several cycles are
allowed. Backtracking for a single path or cycle is then cut off by those numbers.
It leaves no proof.

A state has three fields. *Blocked* marks the undecided moves that cannot be made, counted from the
current cell's first. *Waiting* marks the cells ahead that have one move. *Ends* is the number of
the path's ends that are settled. They are packed in two words: `low` has the first 64 bits of
blocked, and `high` has its other 32, then waiting, then ends.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numba.typed import List

from hamtour import tuning
from hamtour.costs.boards import crossings
from hamtour.graphs.merging import cycles_in
from hamtour.model.graph import Array, Graph
from hamtour.model.problem import Problem
from hamtour.optimising.records import Records
from hamtour.runtime import system
from hamtour.runtime.compiled import inlined, kernel
from hamtour.solver.slices import Sliced, wait

BYTES = 45  # for each state, with its slot and its number of moves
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


@kernel
def _list_of(item: Any) -> Any:
    return List([item])


@kernel
def _append(items: Any, item: Any) -> None:
    items.append(item)


def _for_kernels(items: list[Any]) -> Any:
    """Numba's typed list. Its own methods would be compiled anew in every process."""
    typed = _list_of(items[0])
    for item in items[1:]:
        _append(typed, item)
    return typed


def _words(moves: Iterable[int], first: int) -> list[int]:
    """Raises OverflowError if a move lies too far ahead."""
    bits = sum(1 << (move - first) for move in moves if move >= first)
    return np.frombuffer(bits.to_bytes(MOST_MOVES // 8, "little") + bytes(4), "<i8").tolist()


def _cells(problem: Problem, order: Array) -> list[Cell] | None:
    """None if the board is too wide."""
    graph = Graph.from_edges(problem.n, np.argsort(order)[problem.graph.edges])
    moves, numbers = graph.edges, graph.edge_numbers()
    if (width := 1 + np.ptp(moves, axis=1).max(initial=0)) > MOST_CELLS:
        return None
    pairs = crossings(problem.board("--uncrossed"), order[moves])[0]
    crossed = Graph.from_edges(len(moves), pairs).neighbours
    at = [numbers[a:b].tolist() for a, b in itertools.pairwise(graph.indptr.tolist())]
    firsts, cells = np.searchsorted(moves[:, 0], np.arange(graph.n + 1)).tolist(), []
    for v, (first, last) in enumerate(itertools.pairwise(firsts)):
        try:
            blocks = [
                [_words(each, first) for each in some]
                for some in (crossed[first:last], at[v : v + width])
            ]
        except OverflowError:
            return None
        crossing, meeting = (np.array(each, dtype=np.int64).reshape(-1, 2) for each in blocks)
        reach = moves[first:last, 1].astype(np.int64) - v
        cells.append(Cell(reach, crossing, meeting, last - first, 2 if problem.path else 0))
    return cells


def _layers(cells: list[Cell], room: int) -> Sliced[Any]:
    """After each cell: the states, their table, and the most moves that can follow each."""
    states, tables = [np.zeros((1, 2), dtype=np.int64)], []
    for cell in cells:
        size, slots = -1, 1 << (3 * len(states[-1])).bit_length()
        while size < 0:
            if BYTES * (sum(map(len, states)) + slots) > room:
                return None
            found, table = np.empty((2 * slots // 3, 2), np.int64), np.full(slots, -1, np.int32)
            size, slots = forward(states[-1], cell, found, table), 2 * slots
        states.append(found[:size].copy())
        tables.append(table)
        yield from wait(size // tuning.STRIP_SLICE)
    layers = [(states[-1], tables[-1], np.zeros(len(states[-1]), dtype=np.int16))]
    for v in reversed(range(1, len(cells))):
        layers.append((states[v], tables[v - 1], backward(states[v], cells[v], *layers[-1])))
        yield from wait(len(states[v]) // tuning.STRIP_SLICE)
    return layers[::-1]


def _cycle(problem: Problem, order: Array, cells: list[Cell], stack: Array) -> list[int]:
    tried = ((v, move) for v, row in enumerate(stack.tolist()) for move in row[FIRST:])
    moves = order[np.array([(v, v + cells[v].reach[i]) for v, i in tried if i < cells[v].moves])]
    ends = np.flatnonzero(np.bincount(moves.ravel()) == 1)
    by_hub = np.column_stack([ends, np.full(len(ends), problem.n)])
    return cycles_in(np.concatenate([moves, by_hub]), directed=False)[0]


def sweep(records: Records) -> Sliced[bool]:
    """Returns whether the board suits it."""
    problem = records.goal.problem
    if not problem.has_only("uncrossed", "forbid") or problem.n > tuning.STRIP_CELLS:
        return False
    board, n = problem.board("--uncrossed"), problem.n
    rows, columns = board.coordinates(np.arange(n)).T
    order = np.lexsort((columns, rows) if board.shape[1] <= board.shape[0] else (rows, columns))
    cells = _cells(problem, order)
    layers = cells and (yield from _layers(cells, system.allowance(records.settings.memory) // 2))
    if not cells or not layers:
        return False
    most = backward(np.zeros((1, 2), dtype=np.int64), cells[0], *layers[0])[0]
    tables = _for_kernels(cells), _for_kernels(layers)
    for moves in range(int(most), 0, -1):
        length = moves + 1 if problem.path else moves
        records.notices.post("solver", min(-length, records.ceiling()), "our own search")
        stack = np.zeros((n + 1, 5), np.int64)
        stack[0, FIRST:] = -1, MOST_MOVES
        mates, v, is_found = np.tile(np.arange(n, dtype=np.int16), (n + 1, 1)), 0, False
        while v >= 0 and not is_found and length > -records.ceiling():
            v, is_found = descend(*tables, stack, mates, v, moves, 4 * tuning.STRIP_SLICE)
            yield
        if is_found:
            records.offer(_cycle(problem, order, cells, stack[:v]))
        if v >= 0:
            break
    return True
