"""Kernels that sort patterns, and move states between shares."""

from __future__ import annotations

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import kernel

GOLDEN = 0x9E3779B97F4A7C15
DIGIT_BITS = 11
DIGIT = 2**DIGIT_BITS - 1


@kernel
def radix_sorted(codes: Array) -> Array:
    """This spoils `codes`. NumPy's sort takes five times as long on some processors."""
    spare, shift = np.empty_like(codes), 0
    top = codes.max() if len(codes) else 0
    while shift < 63 and top >> shift:
        places = np.zeros(DIGIT + 1, np.int64)
        for code in codes:
            places[np.uint64((code >> shift) & DIGIT)] += 1
        start = 0
        for digit in range(DIGIT + 1):
            start, places[digit] = start + places[digit], start
        for code in codes:
            at = np.uint64((code >> shift) & DIGIT)
            spare[np.uint64(places[at])] = code
            places[at] += 1
        codes, spare, shift = spare, codes, shift + DIGIT_BITS
    return codes


@kernel
def shares_of(codes: Array, slots: Array, shares: int) -> Array:
    """For each pattern, a hash of its degrees at these slots, which is below `shares`."""
    degrees = np.ones(len(codes), np.uint32)
    for slot in slots:
        for at in range(len(codes)):
            degrees[at] = 3 * degrees[at] + ((codes[at] >> (2 * slot)) & 3)
    out = np.empty(len(codes), np.uint16)
    for at in range(len(codes)):
        fraction = (np.uint64(degrees[at]) * np.uint64(GOLDEN)) >> np.uint64(32)
        out[at] = (fraction * np.uint64(shares)) >> np.uint64(32)
    return out


@kernel
def are_short(spans: Array, numbers: Array) -> Array:
    """Whether all the numbers in each span fit in 16 bits."""
    out = np.empty(len(spans), np.bool_)
    for at in range(len(spans)):
        bits = 0
        for entry in range(np.uint64(spans[at, 0]), np.uint64(spans[at, 1])):
            bits |= numbers[entry]
        out[at] = bits < (1 << 16)
    return out


@kernel
def copy_spans(spans: Array, numbers: Array, out: Array) -> None:
    """Write the numbers of these spans one after another."""
    to = np.uint64(0)
    for at in range(len(spans)):
        source, length = np.uint64(spans[at, 0]), np.uint64(spans[at, 1] - spans[at, 0])
        for entry in range(length):
            out[to + entry] = numbers[source + entry]
        to += length
