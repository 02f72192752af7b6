"""The frontier sweep's inner loops. `steps.successors` is their twin.

A state is a *pattern*, the degree of each slot in two bits with the charge above them, and a
*matching*, which says how the paths pair up the slots of degree 1 (the *ends*). A matching is held
as its rank among the (k-1)!! matchings of k ends, so it says nothing of where the ends are. Every
choice adds one link, whose effect on a rank depends only on k and on two places among the ends.
That effect is worked out once and kept in a table that all patterns and all steps share.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import inlined, kernel

if TYPE_CHECKING:
    from hamtour.counting.frontier import Layer

LOW_BITS = 0x5555555555555555
GOLDEN = 0x4F1BBCDCBFA53E0B
MOST_DIRECT = 14  # up to this many ends, a rank is its own place in the scratch table
PAIR, SHIFT, JOIN, SAME = range(4)

# The columns of a step's table of choices, and the entries of its `layout`.
DEGREE, FIRST, SECOND, CHARGE, FRESH_BITS, OLD_BITS = range(6)
FRESH_MASK, CHARGE_SHIFT, MODULUS = range(3)


class Links(NamedTuple):
    """What each link does to each rank: the new rank plus 2, or 0 if that is not yet known."""

    effects: Array
    rows: Array  # for k ends: where their links begin in `effects`, and their number of matchings


class Output(NamedTuple):
    """Where one thread puts the states that it makes, and its tables for merging equal ones."""

    ends: Array  # where each target's states end
    ranks: Array
    counts: Array
    sums: Array  # by the rank plus 2; all 0 between targets
    places: Array  # by the rank or its hash: `stamp` plus its place in `ranks`
    stamp: int  # grows with each call, so that old places are stale, and need no clearing


@inlined
def _scaled(number: int, factor: int, shift: int) -> Any:
    """The top bits of a product. Unsigned, as the compiler assumes no signed one overflows."""
    return np.int64((np.uint64(number) * np.uint64(factor)) >> np.uint64(shift))


@kernel
def ends_in(pattern: int) -> int:
    bits = pattern & LOW_BITS
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    return _scaled(bits, 0x0101010101010101, 56)


@kernel
def squeeze(pattern: int, fresh_mask: int) -> int:
    """The pattern without its fresh slots."""
    while fresh_mask:
        below = (fresh_mask & -fresh_mask) - 1
        pattern = (pattern & below) | ((pattern >> 2) & ~below)
        fresh_mask = (fresh_mask >> 2) & ~below
    return pattern


@kernel
def relink(rank: int, k: int, kind: int, i: int, j: int, mates: Array) -> int:
    """The rank of a matching of k ends after one link; -1 if that closes a cycle too soon.

    PAIR adds a path whose ends come to places i < j. SHIFT lengthens the path at end i, whose end
    comes to place j. JOIN links the ends i < j. A rank's digits, in the radices 1, 3, 5, ..., name
    the mate of the last end, whose place the last but one then takes, as in Myrvold and Ruskey's
    ranking of permutations. `mates` is scratch space for 80 numbers.
    """
    for top in range(1, k, 2):
        mate = rank % top
        rank //= top
        other = mates[mate]
        if mate != top - 1:
            mates[other], mates[top - 1] = top - 1, other
        mates[mate], mates[top] = top, mate
    new = 40
    if kind == JOIN:
        a, b = mates[i], mates[j]
        if a == j:
            return 0 if k == 2 else -1
        mates[a], mates[b] = b, a
    elif kind == PAIR:
        mates[new + i], mates[new + j] = j, i
    for a in range(k):
        b = mates[a]
        if kind == PAIR:
            mates[new + a + (a >= i) + (a >= j - 1)] = b + (b >= i) + (b >= j - 1)
        elif kind == SHIFT:
            p, q = a - (a > i), b - (b > i)
            mates[new + (j if a == i else p + (p >= j))] = j if b == i else q + (q >= j)
        elif a != i and a != j:
            mates[new + a - (a > i) - (a > j)] = b - (b > i) - (b > j)
    for top in range(k + 1 - 2 * kind, 0, -2):
        mate, other = mates[new + top], mates[new + top - 1]
        rank = rank * top + mate
        if mate != top - 1:
            mates[new + mate], mates[new + other] = other, mate
    return rank


@kernel
def link_of(pattern: int, degree: int, first: int, second: int) -> tuple[int, int, int]:
    """The link (kind, i, j) that a choice made, from the pattern that it led to."""
    if degree == 2:
        return SAME, 0, 0
    i = ends_in(pattern & ((1 << (2 * first)) - 1))
    first_is_end = (pattern >> (2 * first)) & 1
    if degree == 1:
        return (SHIFT, 0, i) if first_is_end else (JOIN, 0, i + 1)
    j = ends_in(pattern & ((1 << (2 * second)) - 1))
    if (pattern >> (2 * second)) & 1:
        return (PAIR, i, j) if first_is_end else (SHIFT, i, j)
    return (SHIFT, j - 1, i) if first_is_end else (JOIN, i, j + 1)


@inlined
def _source(code: int, old: int, choices: Array, c: int, layout: Array) -> int:
    """The pattern from which a choice leads to this one, or -1. `old` is this one, squeezed."""
    is_possible = (code & layout[FRESH_MASK]) == choices[c, FRESH_BITS]
    for slot in (choices[c, FIRST], choices[c, SECOND]):
        is_possible &= slot < 0 or ((code >> (2 * slot)) & 3) != 0
    charge = (code >> layout[CHARGE_SHIFT]) - choices[c, CHARGE]
    if charge < 0:
        charge += layout[MODULUS]
    return (old - choices[c, OLD_BITS]) | (charge << layout[CHARGE_SHIFT]) if is_possible else -1


@kernel
def preimages(codes: Array, choices: Array, layout: Array, barred: int) -> Array:
    """The patterns that lead to these by one choice, with repeats. None has a `barred` bit."""
    found, size = np.empty(len(codes) * len(choices), np.int64), 0
    for code in codes:
        old = squeeze(code & ((1 << layout[CHARGE_SHIFT]) - 1), layout[FRESH_MASK]) << 2
        for c in range(len(choices)):
            found[size] = source = _source(code, old, choices, c, layout)
            size += (source >= 0) & ((source & barred) == 0)
    return found[:size]


@inlined
def _moved_finger(codes: Array, finger: Any, code: int) -> Any:
    """Where a code is or would be. That is usually just after the last one that was sought."""
    if finger < 0 or (finger > 0 and codes[finger - 1] >= code):
        finger = np.searchsorted(codes[:-1], code)
    while finger < len(codes) - 1 and codes[finger] < code:
        finger += 1
    return finger


@inlined
def _row(rows: Array, k: int, kind: int, i: int, j: int) -> int:
    """Where a link's effects begin; -1 if they are not kept."""
    if kind == SAME or k >= len(rows):
        return -1
    return rows[k, 0] + ((kind * (k + 2) + i) * (k + 2) + j) * rows[k, 1]


@kernel
def _work_out(
    ranks: Array, link: tuple[int, ...], effects: Array, row: int, after: Array, mates: Array
) -> None:
    """Fill in the effects of a link that `after` lacks, and keep them if the link has a row."""
    k, kind, i, j = link
    for entry, rank in enumerate(ranks):
        if row < 0 or after[entry] == 0:
            wide: Any = np.int64(rank)
            after[entry] = relink(wide, k, kind, i, j, mates) + 2
            if row >= 0:  # two threads may both get here, and write the same number
                effects[row + rank] = after[entry]


# In the parts of `gather`, a source's states are the entries of a `span`, and `after` has their new
# ranks plus 2. A cycle that closes too soon thus has 1. Indices are unsigned, which spares the
# compiler a test for negative ones. `bits` is the OR of all sums, and negative after an overflow.


@inlined
def _look_up(ranks: Array, span: Any, effects: Array, row: int, after: Array) -> bool:
    """Fill in `after` from a row of effects, and say whether it had them all."""
    low, high = span
    is_lacking = False
    for e in range(high - low):
        after[e] = known = effects[np.uint64(row + ranks[low + e])]
        is_lacking |= known == 0
    return not is_lacking


@inlined
def _add_by_rank(
    counts: Array, span: Any, after: Array, sums: Array, out_ranks: Array, size: int
) -> tuple[int, int]:
    """For counts of one limb. Lists each rank when it first comes; returns the size, and `bits`."""
    (low, high), bits = span, 0
    for e in range(high - low):
        number = np.uint64(after[e])
        total = sums[number]
        out_ranks[np.uint64(size)] = np.int64(number) - 2
        size += (total == 0) & (number != 1)
        sums[number] = total = total + counts[low + e]
        bits |= total
    return size, bits


@inlined
def _collect(sums: Array, out_ranks: Array, out_counts: Array, start: int, size: int) -> int:
    """Move the sums of the listed ranks to the output. Returns -1 if one does not fit, else 0."""
    sums[1] = bits = 0
    for made in range(np.uint64(start), np.uint64(size)):
        number = np.uint64(out_ranks[made] + 2)
        total, sums[number] = sums[number], 0
        out_counts[made] = total
        if out_counts[made] != total:
            bits = -1
    return bits


@inlined
def _add_by_place(
    counts: Array, span: Any, after: Array, out: Any, start: int, size: int, mask: int
) -> tuple[int, int]:
    """For long counts, and for many ends, whose ranks are hashed to places within `mask`.

    The target's states begin at `start`. Returns where they now end, and `bits`.
    """
    (low, high), bits = span, 0
    out_ranks, out_counts, places, stamp, limbs = out
    for entry in range(low, high):
        rank: Any = np.int64(after[entry - low]) - 2
        if rank < 0:
            continue
        cell = rank
        if mask:
            cell = _scaled(rank, GOLDEN, 30) & mask
            while places[cell] >= stamp + start and out_ranks[places[cell] - stamp] != rank:
                cell = (cell + 1) & mask
        place = places[np.uint64(cell)] - stamp
        if place < start:
            places[np.uint64(cell)] = stamp + size
            to = np.uint64(size)
            out_ranks[to] = rank
            size += 1
            for limb in range(limbs):
                out_counts[to * limbs + limb] = counts[entry * limbs + limb]
        else:
            to = np.uint64(place) * limbs
            for limb in range(limbs):
                out_counts[to + limb] += counts[entry * limbs + limb]
                bits |= out_counts[to + limb]
    return size, bits


@kernel
def gather(
    targets: Array, step: tuple[Array, Array], layer: Layer, links: Links, out: Output
) -> tuple[int, int]:
    """Fill in the states of each target pattern from the layer before, while there is room.

    A target *pulls* from its few sources, so threads never write to the same place, and its states
    merge in a table that is small enough to stay in the cache. The sources of sorted targets are
    sorted, so one finger for each choice finds them. Returns how many targets are done, and `bits`.
    """
    fingers, live = np.full(len(step[0]), -1), np.empty(len(step[0]), np.int64)
    after, mates = np.empty(len(out.ranks), layer.ranks.dtype), np.empty(80, np.int64)
    flat = layer.counts.reshape(-1), out.counts.reshape(-1)
    return _gather(targets, step, layer, links, out, flat, (fingers, live, after, mates))


def _gather(
    targets: Array, step: Any, layer: Layer, links: Links, out: Output, flat: Any, scratch: Any
) -> tuple[int, int]:
    """It allocates nothing, and so is compiled without counting references to arrays."""
    (choices, layout), (effects, rows), (counts, out_counts) = step, links, flat
    codes, spans, ranks, limbs = layer.codes, layer.spans, layer.ranks, layer.counts.shape[1]
    out_ends, out_ranks, sums = out.ends, out.ranks, out.sums
    by_place = out_ranks, out_counts, out.places, out.stamp, np.uint64(limbs)
    fingers, live, after, mates = scratch
    size = bits = 0
    for t in range(len(targets)):
        pattern = targets[t] & ((1 << layout[CHARGE_SHIFT]) - 1)
        old = squeeze(pattern, layout[FRESH_MASK]) << 2
        sources = most = 0
        for c in range(len(choices)):
            source = _source(targets[t], old, choices, c, layout)
            if source >= 0:
                fingers[c] = at = _moved_finger(codes, fingers[c], source)
                if codes[at] == source:
                    live[sources] = c
                    sources, most = sources + 1, most + spans[at, 1] - spans[at, 0]
        if size + most >= len(out_ranks):
            return t, bits

        ends, start, mask = ends_in(pattern), size, 0
        is_summed = limbs == 1 and ends < len(rows)
        while ends > MOST_DIRECT and mask < 2 * most - 1:
            mask = 2 * mask + 1
        for s in range(sources):
            c = live[s]
            kind, i, j = link_of(pattern, choices[c, DEGREE], choices[c, FIRST], choices[c, SECOND])
            k = ends - 2 + 2 * kind
            row = _row(rows, k, kind, i, j)
            span = low, high = np.uint64(spans[fingers[c], 0]), np.uint64(spans[fingers[c], 1])
            if kind == SAME:
                for e in range(high - low):
                    after[e] = ranks[low + e] + 2
            elif row < 0 or not _look_up(ranks, span, effects, row, after):
                _work_out(ranks[low:high], (k, kind, i, j), effects, row, after, mates)
            if is_summed:
                size, more = _add_by_rank(counts, span, after, sums, out_ranks, size)
            else:
                size, more = _add_by_place(counts, span, after, by_place, start, size, mask)
            bits |= more
        if is_summed:
            bits |= _collect(sums, out_ranks, out_counts, start, size)
        out_ends[t] = size
    return len(targets), bits


@kernel
def parents(
    code: int, rank: int, step: tuple[Array, Array], layer: Layer, links: Links
) -> list[tuple[int, int, int]]:
    """The (choice, pattern, entry) of each state of the layer before that leads to this one."""
    choices, layout = step
    pattern = code & ((1 << layout[CHARGE_SHIFT]) - 1)
    old = squeeze(pattern, layout[FRESH_MASK]) << 2
    mates = np.empty(80, np.int64)
    found = []
    for c in range(len(choices)):
        source = _source(code, old, choices, c, layout)
        at = np.searchsorted(layer.codes[:-1], source)
        if layer.codes[at] != source:
            continue
        kind, i, j = link_of(pattern, choices[c, DEGREE], choices[c, FIRST], choices[c, SECOND])
        k = ends_in(pattern) - 2 + 2 * kind
        row = _row(links.rows, k, kind, i, j)
        for entry in range(layer.spans[at, 0], layer.spans[at, 1]):
            after: Any = np.int64(layer.ranks[entry])
            if row >= 0:  # the sweep has filled in this part
                after = links.effects[row + after] - 2
            elif kind != SAME:
                after = relink(after, k, kind, i, j, mates)
            if after == rank:
                found.append((c, source, entry))
    return found
