"""Compiled decoding and search for graphs whose vertices fit the bits of one word.

They are in one file because Numba's cache notices a change only in a kernel's own.
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numba.core import types
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic

from hamtour.model.graph import Array
from hamtour.model.properties import (
    ALL_PAIRS,
    EACH_LEFT_OUT,
    NO_SECOND,
    OPPOSITE_PAIRS,
    WHOLE_NOT_TOURED,
    WHOLE_TOURED,
)
from hamtour.runtime.compiled import inlined, kernel

NO, YES, LEFT = 0, 1, 2  # LEFT: this record is for the general reader, and for `auto`
TOURED = 3  # a "no" that a checked tour shows: the graph has one, and the property wants none
ZERO, SPARSE6, DIGRAPH6, LINE_ENDS = ord("?"), ord(":"), ord("&"), (ord("\n"), ord("\r"))
WORD = 64
DEPTH = WORD * WORD // 2  # each branch decides an edge

# For each depth of the search: each vertex's undecided edges; how many more it needs; the other end
# of its chain; and the edge that is tried, with the number chosen before. Then the chosen edges.
Room: TypeAlias = "tuple[Array, Array, Array, Array, Array]"


@intrinsic
def _count(context: Any, word: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, words: builder.ctpop(words[0])


@kernel
def _read_sparse(body: Array, n: int, out: Array) -> None:
    """Items of a bit b and a number x: add b to v; then x < v is an edge, and x > v sets v."""
    width, held, unread, v = 0, 0, 0, 0
    while (1 << width) < n:
        width += 1
    for byte in body:
        held, unread = (held << 6) | (int(byte) - ZERO), unread + 6
        while unread > width:
            unread -= width + 1
            item = held >> unread
            v += (item >> width) & 1
            x = item & ((1 << width) - 1)
            if x < v < n:
                out[v] |= 1 << x
                out[x] |= 1 << v
            v = max(v, x)


@kernel
def _read_matrix(body: Array, n: int, directed: bool, out: Array) -> None:
    """The adjacency matrix, row by row. Unless it is directed, a row ends before the diagonal."""
    row, first = 0 if directed else 1, 0  # `first` is the place of the row's first bit
    for i in range(len(body)):
        six = int(body[i]) - ZERO
        for bit in range(6 if six else 0):
            if six & (32 >> bit):
                while 6 * i + bit >= first + (n if directed else row):
                    first, row = first + (n if directed else row), row + 1
                column = 6 * i + bit - first
                if row < n and row != column:
                    out[row] |= 1 << column
                    out[column] |= 0 if directed else 1 << row


@kernel
def _decoded(data: Array, at: int, end: int, out: Array) -> tuple[int, bool]:
    """A line of graph6, sparse6 or digraph6 as each vertex's successors. n is 0 if unusual."""
    while end > at and data[end - 1] in LINE_ENDS:
        end -= 1
    directed, is_sparse = data[at] == DIGRAPH6, data[at] == SPARSE6
    at += directed or is_sparse
    for i in range(at, end):
        if not ZERO <= data[i] < ZERO + 64:
            return 0, False
    n = int(data[at]) - ZERO if at < end else 0
    body, bits = data[at + 1 : end], n * n if directed else n * (n - 1) // 2
    if n == 63 or not (is_sparse or len(body) == (bits + 5) // 6):  # 63 marks a larger graph
        return 0, False
    for v in range(n):
        out[v] = 0
    if is_sparse:
        _read_sparse(body, n, out)
    else:
        _read_matrix(body, n, directed, out)
    return n, directed


@kernel
def _from_planar_code(data: Array, at: int, end: int, out: Array) -> int:
    n, v = int(data[at]), 0
    if not 0 < n < WORD - 1:
        return 0
    for u in range(n):
        out[u] = 0
    for i in range(at + 1, end):
        if data[i] > n:
            return 0
        if data[i] == 0:
            v += 1
        elif data[i] != v + 1:
            out[v] |= 1 << (int(data[i]) - 1)
    for u in range(n):
        others = out[u]
        while others:
            if not out[trailing_zeros(others)] & (1 << u):
                return 0
            others &= others - 1
    return n


@kernel
def planar_ends(data: Array, high: int) -> Array:
    """Where each whole graph of planar_code ends. Byte `high` of a wide number is its high one.

    If `high` is -1, since that is not known yet, the first graph of wide numbers ends the list.
    """
    ends, count, at = np.empty(len(data) // 2 + 1, dtype=np.int64), 0, 0
    while at < len(data):
        if data[at]:
            size, lists, at = 1, int(data[at]), at + 1
        elif high >= 0 and at + 2 < len(data):
            size, lists, at = 2, 256 * int(data[at + 1 + high]) + int(data[at + 2 - high]), at + 3
        else:
            break
        while lists and at + size <= len(data):
            lists -= data[at] == 0 and data[at + size - 1] == 0
            at += size
        if lists:
            break
        ends[count], count = at, count + 1
    return ends[:count]


@inlined
def _take(free: Array, wants: Array, mate: Array, d: int, a: int, b: int, is_early: bool) -> int:
    """Choose an edge. Returns the vertices to look at again."""
    free[d, a] &= ~(1 << b)
    free[d, b] &= ~(1 << a)
    wants[d, a] -= 1
    wants[d, b] -= 1
    x, y = mate[d, a], mate[d, b]
    mate[d, x], mate[d, y] = y, x
    if is_early and free[d, x] & (1 << y):  # that edge would close a short cycle
        free[d, x] &= ~(1 << y)
        free[d, y] &= ~(1 << x)
        return (1 << a) | (1 << b) | (1 << x) | (1 << y)
    return (1 << a) | (1 << b)


@kernel
def _search(n: int, given: int, room: Room, branches: int) -> int:
    """Backtracking with forced moves, from `free[0]` and the first `given` of the chosen edges."""
    free, wants, mate, tried, chosen = room
    d, count, touched, last = 0, given, -1 if n == WORD else (1 << n) - 1, 0
    for v in range(n):
        wants[0, v], mate[0, v] = 2, v
    for i in range(given):
        _take(free, wants, mate, 0, chosen[i, 0], chosen[i, 1], i + 2 < n)
    while True:
        is_dead = False
        while touched and not is_dead:
            v = trailing_zeros(touched)
            touched &= touched - 1
            others = free[d, v]
            if wants[d, v] == 0:
                free[d, v], touched = 0, touched | others
                while others:
                    free[d, trailing_zeros(others)] &= ~(1 << v)
                    others &= others - 1
            elif _count(others) < wants[d, v]:
                is_dead = True
            elif _count(others) == wants[d, v]:
                w = trailing_zeros(others)
                is_dead = wants[d, w] == 0
                if not is_dead:
                    touched |= _take(free, wants, mate, d, v, w, count + 2 < n)
                    chosen[count, 0], chosen[count, 1], count, last = v, w, count + 1, mate[d, w]
        if is_dead:
            if d == 0:
                return NO
            d -= 1
            a, b, count = tried[d, 0], tried[d, 1], tried[d, 2]
            free[d, a] &= ~(1 << b)
            free[d, b] &= ~(1 << a)
            touched, last = (1 << a) | (1 << b), a
            continue
        if count == n:
            return YES
        branches -= 1
        if branches < 0:
            return LEFT
        a, least = last, _count(free[d, last]) + wants[d, last] if wants[d, last] else 2 * WORD
        if least > 3:  # otherwise no vertex has fewer choices than the end of the last chain
            for v in range(n):
                if wants[d, v] and _count(free[d, v]) + wants[d, v] < least:
                    a, least = v, _count(free[d, v]) + wants[d, v]
        b, least, others = 0, 2 * WORD, free[d, a]
        while others:
            w, others = trailing_zeros(others), others & (others - 1)
            if _count(free[d, w]) - wants[d, w] < least:
                b, least = w, _count(free[d, w]) - wants[d, w]
        tried[d, 0], tried[d, 1], tried[d, 2] = a, b, count
        for v in range(n):
            free[d + 1, v] = free[d, v]
        for v in range(n):
            wants[d + 1, v], mate[d + 1, v] = wants[d, v], mate[d, v]
        d, last = d + 1, mate[d, b]
        touched = _take(free, wants, mate, d, a, b, count + 2 < n)
        chosen[count, 0], chosen[count, 1], count = a, b, count + 1


@inlined
def _is_tour(out: Array, order: Array, size: int, gone: int, path: bool) -> bool:
    """The check, from the definition. It knows nothing of the search."""
    seen = 0 if gone < 0 else 1 << gone
    for i in range(size):
        before, here = order[i - 1 if i else size - 1], 1 << order[i]
        is_joined = (path and i == 0) or out[before] & here
        if seen & here or not is_joined:
            return False
        seen |= here
    n = size if gone < 0 else size + 1
    return seen == (1 << n) - 1


@kernel
def _toured(
    out: Array,
    n: int,
    directed: bool,
    member: tuple[bool, int, int, int],
    order: Array,
    room: Room,
    branches: int,
) -> int:
    """A member is: whether a path is sought, a vertex to leave out, a start and an end, or -1.

    A path is closed through a hub, and a digraph's vertex v becomes an edge from v to size + v.
    """
    (path, gone, start, end), free, chosen = member, room[0], room[4]
    cells = n - (gone >= 0)
    size, below = cells + path, -1 if gone < 0 else (1 << gone) - 1
    if cells < (2 if directed or path else 3):
        order[0] = gone == 0
        return YES if path and cells == 1 else NO
    if size * (1 + directed) > WORD:
        return LEFT
    for v in range(cells):
        near = out[v + (0 <= gone <= v)]
        near = (near & below) | ((near >> 1) & ~below)  # closes the gap that `gone` leaves
        is_last = path and (end < 0 or v == end or (v == start and not directed))
        free[0, v] = near | (1 << cells if is_last else 0)
    if path:
        free[0, cells] = (
            (1 << cells) - 1 if start < 0 else (1 << start) | (0 if directed else 1 << end)
        )
    if directed:
        for v in range(size):
            free[0, size + v], chosen[v, 0], chosen[v, 1] = 0, v, size + v
        for v in range(size):
            for w in range(size):
                if v != w and free[0, v] & (1 << w):
                    free[0, size + w] |= 1 << v
            free[0, v] <<= size
    total = size * (1 + directed)
    verdict = _search(total, size if directed else 0, room, branches)
    if verdict != YES:
        return verdict
    around, beside = free[0], free[1]  # the sum of a vertex's two neighbours, and one of them
    for v in range(total):
        around[v] = 0
    for i in range(total):
        a, b = chosen[i, 0], chosen[i, 1]
        around[a], around[b], beside[a], beside[b] = around[a] + b, around[b] + a, b, a
    here = size - 1
    before = size + here if directed else end if start >= 0 else beside[here]
    for i in range(cells):
        for _ in range(1 + directed):
            before, here = here, around[here] - before
        order[i] = here + (0 <= gone <= here)
    has_ends = start < 0 or (order[0] == start and order[cells - 1] == end)
    if not (has_ends and _is_tour(out, order, cells, gone, path)):
        raise AssertionError("the compiled search gave a tour that does not check")
    return YES


@kernel
def _dark(out: Array, n: int) -> int:
    """One colour, as bits; or -1 unless the graph is connected and bipartite."""
    dark, light, before = 1, 0, 0
    while (dark | light) != before:
        before = dark | light
        for v in range(n):
            if dark & (1 << v) or out[v] & light:
                dark, light = dark | (1 << v), light | out[v]
            if light & (1 << v) or out[v] & dark:
                dark, light = dark | out[v], light | (1 << v)
    return dark if (dark ^ light) == (1 << n) - 1 and not dark & light else -1


@kernel
def _rotate(out: Array, n: int, order: Array, joined: Array) -> None:
    """Rotate a path at its end, for as long as that joins its start to a new vertex."""
    i = 0
    while i < n - 2:
        if out[order[n - 1]] & (1 << order[i]) and not joined[order[0]] & (1 << order[i + 1]):
            for j in range((n - 1 - i) // 2):
                order[i + 1 + j], order[n - 1 - j] = order[n - 1 - j], order[i + 1 + j]
            if _is_tour(out, order, n, -1, True):
                joined[order[0]] |= 1 << order[n - 1]
                i = -1
        i += 1


@kernel
def _has(
    out: Array,
    n: int,
    directed: bool,
    kind: Array,
    work: tuple[Array, Array],
    room: Room,
    branches: int,
) -> int:
    """`kind` is a Property, as an array."""
    (order, joined), path, whole, others = work, kind[0] != 0, kind[1], kind[2]
    dark = _dark(out, n) if others == OPPOSITE_PAIRS else 0
    if dark < 0 or (others == EACH_LEFT_OUT and n < 3):
        return NO
    is_paired = others in (ALL_PAIRS, OPPOSITE_PAIRS)
    members = n * n if is_paired else n if others == EACH_LEFT_OUT else 0
    for step in range(0 if whole else 1, 1 + members):  # step 0 is the graph itself
        gone, start, end = step - 1, -1, -1
        if is_paired:
            gone, start, end = -1, (step - 1) // n, (step - 1) % n
            if end == 0:
                joined[start] = 1 << start if directed else (2 << start) - 1
            is_alike = others == OPPOSITE_PAIRS and (dark >> start) & 1 == (dark >> end) & 1
            if joined[start] & (1 << end) or is_alike:
                continue
        verdict = _toured(out, n, directed, (path, gone, start, end), order, room, branches)
        if verdict == LEFT:
            return LEFT
        if verdict != (YES if step or whole == WHOLE_TOURED else NO):
            return NO if verdict == NO else TOURED
        if is_paired and not directed:
            joined[start] |= 1 << end
            _rotate(out, n, order, joined)
    if others == NO_SECOND:  # another cycle would do without some move of this one
        for i in range(n):
            joined[i] = order[i]
        gone = start = end = -1
        for i in range(n - 1):
            a, b = joined[i], joined[i + 1]
            out_of_a, out_of_b = out[a], out[b]
            out[a] &= ~(1 << b)
            if not directed:
                out[b] &= ~(1 << a)
            verdict = _toured(out, n, directed, (path, gone, start, end), order, room, branches)
            out[a], out[b] = out_of_a, out_of_b
            if verdict != NO:
                return TOURED if verdict == YES else LEFT
    return YES


@kernel
def _room() -> Room:
    return (
        np.empty((DEPTH, WORD), dtype=np.int64),
        np.empty((DEPTH, WORD), dtype=np.int8),
        np.empty((DEPTH, WORD), dtype=np.int8),
        np.empty((DEPTH, 3), dtype=np.int64),
        np.empty((WORD, 2), dtype=np.int64),
    )


@kernel
def tours(data: Array, ends: Array, path: bool, branches: int) -> tuple[Array, Array]:
    """For each line, a checked tour and the number of arcs. That number is 0 if none was found."""
    room, out = _room(), np.empty(WORD, dtype=np.int64)
    orders, arcs = np.empty((len(ends), WORD), dtype=np.int64), np.zeros(len(ends), dtype=np.int64)
    member = path, -1, -1, -1
    for i in range(len(ends)):
        n, directed = _decoded(data, ends[i - 1] if i else 0, ends[i], out)
        if n > 2 and _toured(out, n, directed, member, orders[i], room, branches) == YES:
            for v in range(n):
                arcs[i] += _count(out[v])
    return orders, arcs


@inlined
def _passes(
    out: Array,
    n: int,
    directed: bool,
    tests: Array,
    work: tuple[Array, Array],
    room: Room,
    branches: int,
) -> tuple[int, bool]:
    """Whether a graph passes every test, and whether that rests on a search that found no tour."""
    passes, is_any_unproved = YES, False
    for test in tests:
        wants_none, wanted = test[1] == WHOLE_NOT_TOURED or test[2] == NO_SECOND, test[3]
        verdict = _has(out, n, directed, test, work, room, branches)
        is_unproved = verdict == NO or (verdict == YES and wants_none)
        if verdict == LEFT:
            passes = LEFT
        elif (verdict == YES) != (wanted == YES):
            return NO, is_unproved
        is_any_unproved |= is_unproved
    return passes, is_any_unproved and passes == YES


@kernel
def verdicts(
    data: Array, ends: Array, is_planar: bool, tests: Array, branches: int, stop: Array
) -> tuple[Array, bool]:
    """For each record, whether it passes; and whether any of that rests on the search's word.

    A test is a Property, and YES or NO as wanted.
    """
    room, is_any_unproved = _room(), False
    out, found = np.empty(WORD, dtype=np.int64), np.full(len(ends), LEFT, dtype=np.int8)
    work = np.empty(WORD, dtype=np.int64), np.empty(WORD, dtype=np.int64)
    for i in range(len(ends)):
        if stop[0]:
            break
        at, directed = ends[i - 1] if i else 0, False
        if is_planar:
            n = _from_planar_code(data, at, ends[i], out)
        else:
            n, directed = _decoded(data, at, ends[i], out)
        if n:
            found[i], is_unproved = _passes(out, n, directed, tests, work, room, branches)
            is_any_unproved |= is_unproved
    return found, is_any_unproved
