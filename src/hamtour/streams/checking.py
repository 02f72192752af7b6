"""Check the tours that the compiled search gives for a stream. It shares no code with the search.

Each line is decoded again, bit by bit, from the definitions of graph6, sparse6 and digraph6.
"""

from __future__ import annotations

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import inlined, kernel


@inlined
def _bit(body: Array, place: int) -> int:
    return ((int(body[place // 6]) - 63) >> (5 - place % 6)) & 1


@kernel
def _fill_sparse(body: Array, n: int, matrix: Array) -> None:
    matrix[:n] = False
    k, v = 1, 0
    while 2**k < n:
        k += 1
    for place in range(0, 6 * len(body) - k, k + 1):
        v, x = v + _bit(body, place), 0
        for i in range(1, k + 1):
            x = 2 * x + _bit(body, place + i)
        if x < v < n:
            matrix[v, x] = True
        v = max(v, x)


@kernel
def are_tours(data: Array, ends: Array, orders: Array, is_claimed: Array, path: bool) -> bool:
    """Whether each row of `orders` that is claimed begins with a tour of its line's graph."""
    matrix, is_seen = np.empty((64, 64), dtype=np.bool_), np.empty(64, dtype=np.bool_)
    for line in np.flatnonzero(is_claimed):
        text = data[ends[line - 1] if line else 0 : ends[line]]
        is_sparse, directed = text[0] == ord(":"), text[0] == ord("&")
        at = 1 if is_sparse or directed else 0
        n, body = int(text[at]) - 63, text[at + 1 :]
        if not 3 <= n <= 62:
            return False
        if is_sparse:
            _fill_sparse(body, n, matrix)
        is_seen[:] = False
        for v in orders[line, :n]:
            if not 0 <= v < n or is_seen[v]:
                return False
            is_seen[v] = True
        for step in range(n - 1 if path else n):
            a, b = orders[line, step], orders[line, (step + 1) % n]
            high, low = max(a, b), min(a, b)
            place = n * a + b if directed else high * (high - 1) // 2 + low
            if not (matrix[high, low] if is_sparse else _bit(body, place) == 1):
                return False
    return True
