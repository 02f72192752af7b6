"""The compiled join of two tables.

A row gives each boundary vertex one byte: FREE if the part's paths miss it, FULL if one passes
through it, and otherwise the column of the vertex at the other end of its path.
"""

from __future__ import annotations

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import inlined, kernel

FREE, FULL = -1, -2
WIDEST = 62  # a set of vertices of both boundaries is one word
MIX = 0x2545F4914F6CDD1D
CLOSED = -1


@kernel
def _unpack(rows: Array, places: Array, size: int) -> tuple[Array, Array, Array]:
    """For each row: the mate of each path end, the set of path ends, the set of full vertices."""
    mates = np.empty((len(rows), size), np.int8)
    ends = np.empty(len(rows), np.int64)
    full = np.empty(len(rows), np.int64)
    for i in range(len(rows)):
        ends[i] = full[i] = 0
        for column in range(len(places)):
            if rows[i, column] == FULL:
                full[i] |= 1 << places[column]
            elif rows[i, column] != FREE:
                ends[i] |= 1 << places[column]
                mates[i, places[column]] = places[rows[i, column]]
    return mates, ends, full


@kernel
def _buckets(count: int) -> Array:
    """An empty hash table for `count` entries, whose length is a power of two."""
    size = 2
    while size < 2 * count:
        size *= 2
    buckets = np.empty(size, np.int64)
    for i in range(size):
        buckets[i] = -1
    return buckets


@inlined
def _bucket(first: int, second: int, buckets: int) -> int:
    return (((first * MIX + second) * MIX) >> 36) & (buckets - 1)


@inlined
def _vertices_with(degrees: Array, low: int, high: int) -> int:
    """The set of the vertices whose entry is from `low` to `high`."""
    found = 0
    for v in range(len(degrees)):
        if low <= degrees[v] <= high:
            found |= 1 << v
    return found


@inlined
def _overloads_a_vertex(a_ends: int, a_full: int, b_ends: int, b_full: int) -> bool:
    return ((a_full & (b_ends | b_full)) | (b_full & a_ends)) != 0


@inlined
def _make_one_cycle(left: Array, i: int, right: Array, j: int, shared: int) -> bool:
    """Whether the paths of two rows, which meet at all their ends, close up into a single cycle."""
    w = 0
    while not (shared >> w) & 1:
        w += 1
    while (shared >> w) & 1:
        shared ^= (1 << w) | (1 << left[i, w])
        w = right[j, left[i, w]]
    return shared == 0


@inlined
def _other_end(
    left: Array, i: int, right: Array, j: int, w: int, on_left: bool, shared: int
) -> tuple[int, int]:
    """Follow a path from its end w through both rows. Also returns `shared` less those passed."""
    while True:
        w = left[i, w] if on_left else right[j, w]
        if not (shared >> w) & 1:
            return w, shared
        shared ^= 1 << w
        on_left = not on_left


@inlined
def _place_of(rows: Array, new: int, code: int, seen: Array) -> int:
    """The bucket that holds a row equal to row `new`, or else an empty one."""
    at = _bucket(0, code, len(seen))
    while seen[at] >= 0:
        same = 0
        while same < rows.shape[1] and rows[seen[at], same] == rows[new, same]:
            same += 1
        if same == rows.shape[1]:
            break
        at = (at + 1) & (len(seen) - 1)
    return at


@kernel
def join(
    left: Array, right: Array, plan: Array, whole: bool, rows: Array, parents: Array
) -> tuple[int, int]:
    """Combine every two rows that fit, into `rows`, and note in `parents` which two they were.

    The vertices of both boundaries are numbered so that those of the new boundary come first.
    `plan` holds their count, then the least degree that each may have, then the greatest, then the
    numbers of the left table's columns and of the right's. The bounds on the new boundary are
    overwritten with those that the new rows attain.

    Returns the number of rows, and stops early if they fill `rows`; and the number of pairs tried.
    In place of the former comes CLOSED if the first parents make a tour, which can happen only when
    the two parts touch every vertex (`whole`).
    """
    size, kept = plan[0], rows.shape[1]
    places = plan[1 + 2 * size :]
    left_mates, left_ends, left_full = _unpack(left, places[: left.shape[1]], size)
    right_mates, right_ends, right_full = _unpack(right, places[left.shape[1] :], size)
    least, greatest = plan[1 : 1 + size], plan[1 + size : 1 + 2 * size]
    must_touch, must_fill = _vertices_with(least, 1, 2**62), _vertices_with(least, 2, 2**62)
    not_full, not_end = _vertices_with(greatest, -(2**62), 1), _vertices_with(greatest, -(2**62), 0)

    # Where a vertex must end up full, a left row dictates the right row's degree: hash on that.
    first = _buckets(len(right))
    following = np.empty(len(right), np.int64)
    for j in range(len(right)):
        at = _bucket(right_ends[j] & must_fill, right_full[j] & must_fill, len(first))
        following[j], first[at] = first[at], j

    seen = _buckets(min(len(left) * len(right), len(rows)))
    count = tried = ever_free = ever_end = ever_full = 0
    for i in range(len(left)):
        a_ends, a_full = left_ends[i], left_full[i]
        after = first[_bucket(a_ends & must_fill, must_fill & ~(a_ends | a_full), len(first))]
        while after >= 0 and count < len(rows):
            j, after = after, following[after]
            tried += 1
            b_ends, b_full = right_ends[j], right_full[j]
            shared, ends = a_ends & b_ends, a_ends ^ b_ends
            full = a_full | b_full | shared
            too_low = (must_fill & ~full) | (must_touch & ~(ends | full))
            too_high = (not_full & full) | (not_end & ends)
            if too_low or too_high or _overloads_a_vertex(a_ends, a_full, b_ends, b_full):
                continue
            if whole and shared and full == (1 << size) - 1:
                if not _make_one_cycle(left_mates, i, right_mates, j, shared):
                    continue
                parents[0, 0], parents[0, 1] = i, j
                return CLOSED, tried
            unpaired, code = ends, full
            for v in range(kept):
                if not (ends >> v) & 1:
                    rows[count, v] = FULL if (full >> v) & 1 else FREE
                elif (unpaired >> v) & 1:
                    on_left = ((a_ends >> v) & 1) == 1
                    w, shared = _other_end(left_mates, i, right_mates, j, v, on_left, shared)
                    unpaired ^= 1 << w
                    rows[count, v], rows[count, w] = w, v
                    code = code * MIX + ((v << 6) | w)
            if shared:  # no path passed these, so they lie on a short cycle
                continue
            at = _place_of(rows, count, code, seen)
            if seen[at] < 0:
                seen[at], parents[count, 0], parents[count, 1] = count, i, j
                count += 1
                ever_free |= ~(ends | full)
                ever_end |= ends
                ever_full |= full
    for v in range(kept):
        least[v] = 0 if (ever_free >> v) & 1 else 1 if (ever_end >> v) & 1 else 2
        greatest[v] = 2 if (ever_full >> v) & 1 else 1 if (ever_end >> v) & 1 else 0
    return count, tried
