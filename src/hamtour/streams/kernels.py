"""Compiled decoding and search for graphs whose vertices fit the bits of one word.

A set of vertices is a word, and a graph is `out`, the set of each vertex's successors. The search
has the rules of `graphs/backtrack.py`, but copies a few words at a branch and undoes nothing.
All is in one file because Numba's cache notices a change only in a kernel's own.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from hamtour.model import properties as kinds
from hamtour.model.errors import Refused
from hamtour.model.graph import Array
from hamtour.runtime.compiled import bit_count, deferred, trailing_zeros

NO, YES, LEFT = 0, 1, -1  # LEFT: this record is for the general reader, and for `auto`
ZERO, SPARSE6, DIGRAPH6, LINE_ENDS = ord("?"), ord(":"), ord("&"), (ord("\n"), ord("\r"))
WORD = 64
DEPTH = WORD * WORD // 2  # each branch decides an edge
NO_VERTEX = WORD - 1  # fills a row after its tour


class Member(NamedTuple):
    """One problem about a graph, as three sets. For a cycle the last two are empty."""

    cells: int
    starts: int
    ends: int


class Room(NamedTuple):
    """The first four have a row for each depth of the search."""

    free: Array  # each vertex's undecided edges
    wants: Array  # how many more it needs
    mate: Array  # the other end of its chain
    tried: Array  # the edge that is tried, and the number chosen before it
    chosen: Array  # the edges, in order
    links: Array  # for each vertex of a tour: the sum of its neighbours, and the one before it
    orders: Array  # the first two tours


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
    if is_sparse:
        _read_sparse(body, n, out)
    else:
        _read_matrix(body, n, directed, out)
    return n, directed


def _from_planar_code(data: Array, at: int, end: int, out: Array) -> int:
    n, v = int(data[at]), 0
    if not 0 < n < WORD - 1:
        return 0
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


@deferred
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


def _posed(out: Array, n: int, directed: bool, member: Member, room: Room) -> int:
    """Set up the search for an undirected cycle, and give the set of its vertices.

    A path is closed through a hub n. A digraph's vertex v becomes a chain from size + v to v.
    """
    (cells, starts, ends), free, mate = member, room.free[0], room.mate[0]
    size, vertices = (n + 1, cells | (1 << n)) if starts else (n, cells)
    if not directed:
        starts = ends = starts | ends
    for v in range(n):
        free[v] = (out[v] & cells) | ((ends >> v) & 1) << n if cells & (1 << v) else 0
    free[n] = starts
    for v in range(size):
        room.wants[0, v], mate[v] = 2 - directed if vertices & (1 << v) else 0, v
    if not directed:
        return vertices
    for w in range(size):
        free[size + w], room.wants[0, size + w] = 0, room.wants[0, w]
        mate[w], mate[size + w] = size + w, w
        for v in range(size):
            free[size + w] |= ((free[v] >> w) & 1) << v
    for v in range(size):
        free[v] <<= size
    return vertices | (vertices << size)


def _is_tour(out: Array, order: Array, member: Member) -> bool:
    """The check, from the definition. It knows nothing of the search."""
    size, seen = bit_count(member.cells), 0
    for i in range(size):
        seen |= 1 << order[i]
    if seen != member.cells:
        return False
    for i in range(1, size):
        if not out[order[i - 1]] & (1 << order[i]):
            return False
    first, last = 1 << order[0], 1 << order[size - 1]
    if member.starts:
        return member.starts & first != 0 and member.ends & last != 0
    return out[order[size - 1]] & first != 0


def _put_in_order(n: int, directed: bool, member: Member, room: Room, order: Array) -> None:
    """From the chosen edges to the tour that they make."""
    (cells, starts, ends), around, previous = member, room.links[0], room.links[1]
    size = n + (starts != 0)
    around[:size] = 0
    for i in range(bit_count(cells) + (starts != 0)):
        a, b = min(room.chosen[i, 0], room.chosen[i, 1]), max(room.chosen[i, 0], room.chosen[i, 1])
        b -= size * directed
        around[a], around[b], previous[b] = around[a] + b, around[b] + a, a
        if not directed:
            previous[a] = b
    here = trailing_zeros(cells)
    before = previous[here]
    if starts:
        before, here = n, trailing_zeros(starts) if starts != ends else around[n] - previous[n]
    for i in range(bit_count(cells)):
        order[i], before, here = here, here, around[here] - before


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


def _branch(free: Array, wants: Array, last: int) -> tuple[int, int]:
    """An edge between vertices with few choices. `last` ends the chain that grew last."""
    a, least = last, bit_count(free[last]) + wants[last] if wants[last] else 2 * WORD
    if least > 3:  # otherwise no vertex has fewer choices
        for v in range(len(free)):
            if wants[v] and bit_count(free[v]) + wants[v] < least:
                a, least = v, bit_count(free[v]) + wants[v]
    b, least, others = 0, 2 * WORD, free[a]
    while others:
        w, others = trailing_zeros(others), others & (others - 1)
        if bit_count(free[w]) - wants[w] < least:
            b, least = w, bit_count(free[w]) - wants[w]
    return a, b


def _tours(
    out: Array, n: int, directed: bool, member: Member, most: int, room: Room, branches: int
) -> int:
    """How many tours there are, up to `most`; or LEFT. By backtracking with forced moves."""
    free, wants, mate, tried, chosen = room.free, room.wants, room.mate, room.tried, room.chosen
    is_path = member.starts != 0
    length, size = bit_count(member.cells) + is_path, (n + is_path) * (1 + directed)
    if length < 3 - directed:
        return 1 if is_path and length == 2 else 0
    if size > WORD:
        return LEFT
    touched = _posed(out, n, directed, member, room)
    d = count = last = found = 0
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
            elif bit_count(others) < wants[d, v]:
                is_dead = True
            elif bit_count(others) == wants[d, v]:
                w = trailing_zeros(others)
                is_dead = wants[d, w] == 0
                if not is_dead:
                    touched |= _take(free, wants, mate, d, v, w, count + 2 < length)
                    chosen[count, 0], chosen[count, 1], count, last = v, w, count + 1, mate[d, w]
        if count == length:
            if found < len(room.orders):
                _put_in_order(n, directed, member, room, room.orders[found])
                if not _is_tour(out, room.orders[found], member):
                    raise Refused("the compiled search gave a tour that does not check")
            found += 1
        if is_dead or count == length:
            if d == 0 or found == most:
                return found
            d -= 1
            a, b, count = tried[d, 0], tried[d, 1], tried[d, 2]
            free[d, a] &= ~(1 << b)
            free[d, b] &= ~(1 << a)
            touched, last = (1 << a) | (1 << b), a
            continue
        branches -= 1
        if branches < 0:
            return LEFT
        a, b = _branch(free[d, :size], wants[d, :size], last)
        tried[d, 0], tried[d, 1], tried[d, 2] = a, b, count
        for v in range(size):
            free[d + 1, v] = free[d, v]
        for v in range(size):
            wants[d + 1, v], mate[d + 1, v] = wants[d, v], mate[d, v]
        d, last = d + 1, mate[d, b]
        touched = _take(free, wants, mate, d, a, b, count + 2 < length)
        chosen[count, 0], chosen[count, 1], count = a, b, count + 1


def _dark(out: Array, n: int) -> int:
    """One colour, as a set; or -1 unless the graph is connected and bipartite."""
    dark, light, before = 1, 0, 0
    while (dark | light) != before:
        before = dark | light
        for v in range(n):
            if dark & (1 << v) or out[v] & light:
                dark, light = dark | (1 << v), light | out[v]
            if light & (1 << v) or out[v] & dark:
                dark, light = dark | out[v], light | (1 << v)
    return dark if (dark ^ light) == (1 << n) - 1 and not dark & light else -1


def _unreached(out: Array, n: int, order: Array, ends: int) -> int:
    """Rotate a path at its end for as long as that reaches another of `ends`, and give the rest."""
    i = 0
    while i < n - 2:
        if out[order[n - 1]] & (1 << order[i]) and ends & (1 << order[i + 1]):
            for j in range((n - 1 - i) // 2):
                order[i + 1 + j], order[n - 1 - j] = order[n - 1 - j], order[i + 1 + j]
            if _is_tour(out, order, Member((1 << n) - 1, 1 << order[0], ends)):
                ends, i = ends & ~(1 << order[n - 1]), -1
        i += 1
    return ends


def _has(
    out: Array, n: int, directed: bool, kind: Array, room: Room, branches: int
) -> tuple[int, bool]:
    """Whether the graph has a Property, or its count; and whether checked tours show that."""
    cells, whole, others = (1 << n) - 1, kind[1], kind[2]
    ends = cells if kind[0] else 0
    dark = _dark(out, n) if others == kinds.OPPOSITE_PAIRS else 0
    if dark < 0 or (others == kinds.EACH_LEFT_OUT and n < 3):
        return NO, False
    if whole != kinds.WHOLE_UNASKED:
        most = 2**62 if others == kinds.EVERY_TOUR else 2 if others == kinds.NO_SECOND else 1
        found = _tours(out, n, directed, Member(cells, ends, ends), most, room, branches)
        if found == LEFT or others == kinds.EVERY_TOUR:
            return found, False
        if found != (1 if whole == kinds.WHOLE_TOURED else 0):
            return NO, found > 0
    for v in range(n if others == kinds.EACH_LEFT_OUT else 0):
        rest = cells & ~(1 << v)
        found = _tours(out, n, directed, Member(rest, rest & ends, rest & ends), 1, room, branches)
        if found != 1:
            return found, False
    for v in range(n if others in (kinds.ALL_PAIRS, kinds.OPPOSITE_PAIRS) else 0):
        wanted = cells & ~(1 << v if directed else (2 << v) - 1)
        wanted &= ~dark if dark & (1 << v) or not dark else dark
        while wanted:
            end = 1 << trailing_zeros(wanted)
            found = _tours(out, n, directed, Member(cells, 1 << v, end), 1, room, branches)
            if found != 1:
                return found, False
            wanted ^= end
            if not directed:
                wanted = _unreached(out, n, room.orders[0], wanted)
    return YES, whole != kinds.WHOLE_NOT_TOURED and others != kinds.NO_SECOND


@deferred
def search(
    data: Array,
    ends: Array,
    is_planar: bool,
    tests: Array,
    shown: int,
    branches: int,
    facts: Array,
    stop: Array,
) -> Array:
    """Fill in each record's row of `facts`, as a `Found`, and give `shown` tours of each.

    A test is a Property, and YES or NO as wanted.
    """
    levels, rows = np.empty((4, DEPTH, WORD), np.int64), np.empty((3, WORD, WORD), np.int64)
    room = Room(levels[0], levels[1], levels[2], levels[3], rows[0], rows[1], rows[2, :2])
    out, tours = np.empty(WORD, np.int64), np.full((len(ends), shown, WORD), NO_VERTEX, np.uint8)
    for i in range(len(ends)):
        if stop[0]:
            break
        at, directed, answer, is_proved, arcs = ends[i - 1] if i else 0, False, YES, True, 0
        out[:] = 0
        if is_planar:
            n = _from_planar_code(data, at, ends[i], out)
        else:
            n, directed = _decoded(data, at, ends[i], out)
        for test in tests[: len(tests) if n else 0]:
            has, is_shown = _has(out, n, directed, test, room, branches)
            if has == LEFT:
                answer = LEFT
            elif has != test[3]:
                answer, is_proved = has if test[3] == YES else NO, is_shown
                break
            is_proved &= is_shown
        for v in range(n):
            arcs += bit_count(out[v])
            for k in range(shown):
                tours[i, k, v] = room.orders[k, v] % WORD
        facts[i, 0], facts[i, 1] = answer if n else LEFT, is_proved
        facts[i, 2], facts[i, 3], facts[i, 4] = n, arcs, directed
    return tours
