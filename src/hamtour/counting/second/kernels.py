"""The inner loops of the second methods. All their sums are modulo a prime below 2^50.

A *system* is a set of disjoint paths in one half of the graph, as a row of bytes. Byte 0 is its
charge. Each other byte is the place of a vertex, and holds UNUSED, PASSED, or the name of the path
that ends there. A path's name is the lower of its two places.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import inlined, kernel

UNUSED, PASSED = 0, 255
PLACE, LEAST, MOST, LEAVES = range(4)  # what `extend` is told of each end of its edge
PRIME_BITS = 50
PACKED_ENDS = 16  # whose mates fit in one word
BLOCK = 1 << 12  # so many residues add up within a word
BATCH = 128
MIXER, HALF, NUMBER = np.uint64(0xD6E8FEB86659FD93), np.uint64(32), np.uint64(2**32 - 1)

Systems = tuple[Array, Array]  # a row each, and the number of ways to each


@inlined
def _degree(byte: int) -> int:
    return (byte != UNUSED) + (byte == PASSED)


@inlined
def _times(a: int, b: int, prime: int) -> Any:
    """The quotient in floating point is off by one at most, and the unsigned overflows cancel."""
    quotient = np.uint64(float(a) * b / prime)
    return np.int64(np.uint64(a) * np.uint64(b) - quotient * np.uint64(prime)) % prime


def _far_end(system: Array, place: int) -> Any:
    """Where the path stops that ends at this place; the place itself, if it is unused."""
    if system[place] != place:
        return place if system[place] == UNUSED else np.int64(system[place])
    far = place + 1
    while system[far] != place:
        far += 1
    return far


@kernel
def extend(
    systems: Array, ways: Array, ends: Array, charge: int, modulus: int, whole: int, made: Systems
) -> int:
    """Write each system without one more edge and with it, where they can be, and say how many.

    A cycle may close only if that leaves `whole` places passed.
    """
    out, out_ways = made
    words, out_words = systems.view(np.uint64), out.view(np.uint64)
    a, b = ends[0, PLACE], ends[1, PLACE]
    size = 0
    for taken in range(2):
        for i in range(len(systems)):
            first, second = _degree(systems[i, a]) + taken, _degree(systems[i, b]) + taken
            fits = (ends[0, LEAST] <= first) & (first <= ends[0, MOST])
            if not fits & (ends[1, LEAST] <= second) & (second <= ends[1, MOST]):
                continue
            for w in range(words.shape[1]):
                out_words[size, w] = words[i, w]
            if taken:
                far_a, far_b = _far_end(systems[i], a), _far_end(systems[i], b)
                closes = far_a == b
                if closes and (whole < 0 or (systems[i, 1:] == PASSED).sum() + 2 != whole):
                    continue
                out[size, a] = out[size, b] = PASSED
                out[size, far_a] = out[size, far_b] = PASSED if closes else min(far_a, far_b)
                if charge:
                    out[size, 0] = (systems[i, 0] + charge) % modulus
            for end in range(2):
                if ends[end, LEAVES]:
                    out[size, ends[end, PLACE]] = UNUSED
            out_ways[size] = ways[i]
            size += 1
    return size


@kernel
def merge(systems: Array, ways: Array, prime: int, table: Array) -> int:
    """Merge equal systems, and say how many are left at the front.

    `table` is a hash table of zeros. A cell holds a system's number plus 1, under the top of its
    hash. The cells of a batch are read once beforehand, so that the waits for memory overlap.
    """
    words, mask = systems.view(np.uint64), np.uint64(len(table) - 1)
    hashes = np.empty(BATCH + 1, np.uint64)
    size = 0
    for low in range(0, len(words), BATCH):
        batch = min(BATCH, len(words) - low)
        for j in range(batch):
            mixed = np.uint64(0)
            for w in range(words.shape[1]):
                mixed = (mixed ^ words[low + j, w]) * MIXER
                mixed ^= mixed >> HALF
            mixed *= MIXER
            hashes[j] = mixed ^ (mixed >> HALF)
        for j in range(batch):
            hashes[BATCH] ^= table[hashes[j] & mask]
        for j in range(batch):
            i, cell, top = low + j, hashes[j] & mask, hashes[j] & ~NUMBER
            while table[cell]:
                if (table[cell] & ~NUMBER) == top:
                    other, differs = np.int64(table[cell] & NUMBER) - 1, np.uint64(0)
                    for w in range(words.shape[1]):
                        differs |= words[other, w] ^ words[i, w]
                    if not differs:
                        total = ways[other] + ways[i]
                        ways[other] = total - prime if total >= prime else total
                        break
                cell = (cell + np.uint64(1)) & mask
            else:
                for w in range(words.shape[1]):
                    words[size, w] = words[i, w]
                ways[size] = ways[i]
                size += 1
                table[cell] = top | np.uint64(size)
    return size


@kernel
def _mates(systems: Array) -> Array:
    """For systems with the same degrees: at which end, counted from 0, each end's path stops."""
    ends = np.flatnonzero((systems[0] != UNUSED) & (systems[0] != PASSED))
    mates, first = np.empty((len(systems), len(ends)), np.uint8), np.empty(PASSED, np.int64)
    for i in range(len(systems)):
        for end in range(len(ends) - 1, -1, -1):
            first[systems[i, ends[end]]] = end
        for end in range(len(ends)):
            mate = first[systems[i, ends[end]]]
            mates[i, end], mates[i, mate] = mate, end
    return mates


@kernel
def _cycles(ours: Array, our_ways: Array, theirs: Array, their_ways: Array, prime: int) -> int:
    """The sum over the pairs of systems that make one cycle: a walk from end 0 is not home early.

    With a system's mates in one word, many walks go side by side in vector registers.
    """
    k, total = ours.shape[1], 0
    packed = np.zeros(len(theirs), np.uint64)
    for j in range(len(theirs)):
        for end in range(min(k, PACKED_ENDS)):
            packed[j] |= np.uint64(theirs[j, end]) << np.uint64(4 * end)
    at = np.empty(min(BLOCK, len(theirs)), np.uint64)
    kept = np.empty(len(at), np.int64)
    for i in range(len(ours)):
        word = np.uint64(0)
        for end in range(min(k, PACKED_ENDS)):
            word |= np.uint64(ours[i, end]) << np.uint64(4 * end)
        for low in range(0, len(theirs), BLOCK):
            some, weights = packed[low : low + BLOCK], their_ways[low : low + BLOCK]
            for j in range(len(some)):
                at[j], kept[j] = 0, weights[j]
            for _ in range(k // 2 - 1):
                if k > PACKED_ENDS:
                    for j in range(len(some)):
                        at[j] = theirs[low + j, ours[i, at[j]]]
                        kept[j] *= at[j] != 0
                    continue
                for j in range(len(some)):
                    there = (word >> (at[j] << np.uint64(2))) & np.uint64(15)
                    at[j] = (some[j] >> (there << np.uint64(2))) & np.uint64(15)
                    kept[j] = kept[j] if at[j] else 0
            share = 0
            for j in range(len(some)):
                share += kept[j]
            total = (total + _times(share % prime, our_ways[i], prime)) % prime
    return total


@kernel
def glue(left: Systems, right: Systems, spans: Array, prime: int) -> int:
    """The cycles made of a system from each half. Here a system has only the places of the cut.

    Each row of `spans` gives a range in each half, and their degrees add up to 2 at every place.
    """
    total = 0
    for a, b, c, d in spans:
        ours, theirs = (_mates(left[0][a:b]), left[1][a:b]), (_mates(right[0][c:d]), right[1][c:d])
        if b - a > d - c:
            ours, theirs = theirs, ours
        total = (total + _cycles(*ours, *theirs, prime)) % prime
    return total


@kernel
def held_karp(matrix: Array, ways: Array, prime: int) -> int:
    """The directed Hamiltonian cycles. ways[S, v] counts the paths from the root through S to v."""
    root, total = len(matrix) - 1, 0
    for subset in range(1, 1 << root):
        for v in range(root):
            rest, paths = subset ^ (1 << v), 0
            if rest == 0:
                paths = matrix[root, v]
            elif rest < subset:
                for u in range(root):
                    paths += ways[rest, u] * matrix[u, v]
            ways[subset, v] = paths % prime
    for v in range(root):
        total += ways[-1, v] * matrix[v, root]
    return total % prime
