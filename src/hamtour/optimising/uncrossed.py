"""The longest uncrossed tour of a narrow board, after Sponaugle (2026).

A sweep over the cells finds, for each state, the most moves that can follow if several cycles are
allowed. Backtracking for a single path or cycle is then cut off by those numbers.
It leaves no proof.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import Any

import numpy as np
from numba.typed import List

from hamtour import tuning
from hamtour.costs.boards import crossings
from hamtour.graphs.merging import cycles_in
from hamtour.model.graph import Array, Graph
from hamtour.model.problem import Problem
from hamtour.optimising import uncrossed_kernels as kernels
from hamtour.optimising.records import Records
from hamtour.runtime import memory
from hamtour.solver.slices import Sliced, wait

BYTES = 45  # for each state, with its slot and its number of moves


def _words(moves: Iterable[int], first: int) -> list[int]:
    """Raises OverflowError if a move lies too far ahead."""
    bits = sum(1 << (move - first) for move in moves if move >= first)
    return np.frombuffer(
        bits.to_bytes(kernels.MOST_MOVES // 8, "little") + bytes(4), "<i8"
    ).tolist()


def _cells(problem: Problem, order: Array) -> list[kernels.Cell] | None:
    """None if the board is too wide."""
    graph = Graph.from_edges(problem.n, np.argsort(order)[problem.graph.edges])
    moves, numbers = graph.edges, graph.edge_numbers()
    if (width := 1 + np.ptp(moves, axis=1).max(initial=0)) > kernels.MOST_CELLS:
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
        cells.append(kernels.Cell(reach, crossing, meeting, last - first, 2 if problem.path else 0))
    return cells


def _layers(cells: list[kernels.Cell], room: int) -> Sliced[Any]:
    """After each cell: the states, their table, and the most moves that can follow each."""
    states, tables = [np.zeros((1, 2), dtype=np.int64)], []
    for cell in cells:
        size, slots = -1, 1 << (3 * len(states[-1])).bit_length()
        while size < 0:
            if BYTES * (sum(map(len, states)) + slots) > room:
                return None
            found, table = np.empty((2 * slots // 3, 2), np.int64), np.full(slots, -1, np.int32)
            size, slots = kernels.forward(states[-1], cell, found, table), 2 * slots
        states.append(found[:size].copy())
        tables.append(table)
        yield from wait(size // tuning.STRIP_SLICE)
    layers = [(states[-1], tables[-1], np.zeros(len(states[-1]), dtype=np.int16))]
    for v in reversed(range(1, len(cells))):
        layers.append(
            (states[v], tables[v - 1], kernels.backward(states[v], cells[v], *layers[-1]))
        )
        yield from wait(len(states[v]) // tuning.STRIP_SLICE)
    return layers[::-1]


def _cycle(problem: Problem, order: Array, cells: list[kernels.Cell], stack: Array) -> list[int]:
    tried = ((v, move) for v, row in enumerate(stack.tolist()) for move in row[kernels.FIRST :])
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
    layers = cells and (yield from _layers(cells, memory.allowance(records.settings.memory) // 2))
    if not cells or not layers:
        return False
    most = kernels.backward(np.zeros((1, 2), dtype=np.int64), cells[0], *layers[0])[0]
    tables = List(cells), List(layers)
    for moves in range(int(most), 0, -1):
        length = moves + 1 if problem.path else moves
        records.notices.post("solver", min(-length, records.ceiling()), "our own search")
        stack = np.zeros((n + 1, 5), np.int64)
        stack[0, kernels.FIRST :] = -1, kernels.MOST_MOVES
        mates, v, is_found = np.tile(np.arange(n, dtype=np.int16), (n + 1, 1)), 0, False
        while v >= 0 and not is_found and length > -records.ceiling():
            v, is_found = kernels.descend(*tables, stack, mates, v, moves, 4 * tuning.STRIP_SLICE)
            yield
        if is_found:
            records.offer(_cycle(problem, order, cells, stack[:v]))
        if v >= 0:
            break
    return True
