"""Graphs by name: petersen:47,2, kneser:7,3 and squaresum:300."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Callable

import numpy as np

from hamtour.formats.given import network, require_edges, require_vertices
from hamtour.formats.phrases import brief
from hamtour.model.errors import InputError
from hamtour.model.graph import Network


def _petersen(name: str, n: int, k: int) -> Network:
    """An outer cycle u0, u1, ..., spokes, and inner vertices v0, v1, ... joined k apart."""
    require_vertices(name, 2 * n)
    i = np.arange(n)
    edges = np.hstack([(i, (i + 1) % n), (i, n + i), (n + i, n + (i + k) % n)]).T
    return network(name, [f"{ring}{i}" for ring in "uv" for i in range(n)], edges)


def _kneser(name: str, n: int, k: int) -> Network:
    """The subsets of 1..n that have k elements, joined if they are disjoint."""
    require_vertices(name, n)
    count = require_vertices(name, math.comb(n, min(k, n - k, 40)))  # 40 is far past the limit
    require_edges(name, count * max(k, math.comb(n - k, k)) // 2)
    sets = {each: v for v, each in enumerate(itertools.combinations(range(1, n + 1), k))}
    apart = (
        (v, itertools.combinations(sorted({*range(1, n + 1)} - {*s}), k)) for s, v in sets.items()
    )
    edges = np.fromiter((end for v, others in apart for t in others for end in (v, sets[t])), int)
    return network(name, [",".join(map(str, each)) for each in sets], edges.reshape(-1, 2))


def _square_sum(name: str, n: int) -> Network:
    """The numbers 1..n, joined if their sum is a square."""
    require_edges(name, require_vertices(name, n) * math.isqrt(n) // 4)
    edges = [np.zeros((0, 2), dtype=np.int64)]
    for square in (root * root for root in range(2, math.isqrt(2 * n) + 1)):
        a = np.arange(max(1, square - n), (square + 1) // 2)
        edges.append(np.column_stack([a, square - a]) - 1)
    return network(name, range(1, n + 1), np.concatenate(edges))


# For each name: how it is written, whether some numbers suit it, and its graph.
FAMILIES: dict[str, tuple[str, Callable[..., bool], Callable[..., Network]]] = {
    "petersen": ("N,K with N ≥ 3 and 0 < K < N", lambda n, k: n >= 3 and 0 < k < n, _petersen),
    "kneser": ("N,K with 0 < K ≤ N", lambda n, k: 0 < k <= n, _kneser),
    "squaresum": ("N from 1", lambda n: n > 0, _square_sum),
}
_NAMED = re.compile(rf"\s*({'|'.join(FAMILIES)})\s*:([\d\s,.-]*)", re.I)


def is_named(text: str) -> bool:
    return bool(_NAMED.fullmatch(text))


def require_known_family(text: str) -> None:
    """For a text that names no file. Refuse it if it is written as a named graph would be."""
    if re.fullmatch(r"\s*[a-z][\w-]*\s*:[\d\s,.-]+", text, re.I) or text.lower() in FAMILIES:
        known = ", ".join(f"{name}:{form.split()[0]}" for name, (form, *_) in FAMILIES.items())
        raise InputError(f"{brief(text)}: no such file or named graph; the families are {known}")


def _numbers(text: str) -> tuple[str, list[int] | None]:
    family, _, rest = text.lower().replace(" ", "").partition(":")
    form, suits, _ = FAMILIES[family]
    if not re.fullmatch(r"\d{1,18}(,\d{1,18})*", rest) or rest.count(",") != form.count(","):
        raise InputError(f"{brief(text)}: write {family}:{form}")
    numbers = [*map(int, rest.split(","))]
    return family, numbers if suits(*numbers) else None


def is_member(text: str) -> bool:
    """Whether the numbers suit the family, as those of a range need not."""
    return _numbers(text)[1] is not None


def named_graph(text: str) -> Network:
    """
    >>> graph = named_graph("kneser:5,2")
    >>> graph.labels[:3], graph.graph.arcs // 2
    (['1,2', '1,3', '1,4'], 15)
    """
    family, numbers = _numbers(text)
    if numbers is None:
        raise InputError(f"{brief(text)}: write {family}:{FAMILIES[family][0]}")
    return FAMILIES[family][2](f"{family}:{','.join(map(str, numbers))}", *numbers)
