"""The weights of a TSPLIB problem: a matrix in one of its layouts, or its rules for points."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from hamtour.model.graph import Array

PI, RADIUS = 3.141592, 6378.388  # as TSPLIB95 has them


def _nearest(x: Array) -> Array:
    return np.floor(x + 0.5)


def _length(p: Array, q: Array) -> Array:
    return np.sqrt(((p - q) ** 2).sum(axis=1))


def _pseudo_euclidean(p: Array, q: Array) -> Array:
    return np.ceil(np.sqrt(((p - q) ** 2).sum(axis=1) / 10))


def _geographical(p: Array, q: Array) -> Array:
    """A coordinate is degrees before the point, and minutes after it."""
    p, q = (PI * (np.trunc(x) + 5 * (x - np.trunc(x)) / 3) / 180 for x in (p, q))
    across, up, both = (
        np.cos(p[:, 1] - q[:, 1]),
        np.cos(p[:, 0] - q[:, 0]),
        np.cos(p[:, 0] + q[:, 0]),
    )
    cosine = np.clip(((1 + across) * up - (1 - across) * both) / 2, -1, 1)
    return np.floor(RADIUS * np.arccos(cosine) + 1)


def _in_metres(p: Array, q: Array) -> Array:
    """Concorde's GEOM, whose coordinates are degrees with decimals."""
    (lat_p, lon_p), (lat_q, lon_q) = np.radians(p).T, np.radians(q).T
    near, far = np.sin((lon_p - lon_q) / 2) ** 2, np.cos((lon_p - lon_q) / 2) ** 2
    across = np.cos(lat_q) * np.sin(lon_p - lon_q)
    up = np.sin(lat_p + lat_q) * near - np.sin(lat_p - lat_q) * far
    along = np.cos(lat_p - lat_q) * far - np.cos(lat_p + lat_q) * near
    return np.floor(1000 * RADIUS * np.arctan2(np.hypot(across, up), along) + 1)


# For each EDGE_WEIGHT_TYPE: how many coordinates a point has, and the distance.
RULES: dict[str, tuple[int, Callable[[Array, Array], Array]]] = {
    "CEIL_2D": (2, lambda p, q: np.ceil(_length(p, q))),
    "ATT": (2, _pseudo_euclidean),
    "GEO": (2, _geographical),
    "GEOM": (2, _in_metres),
}
for k in (2, 3):
    RULES[f"EUC_{k}D"] = k, lambda p, q: _nearest(_length(p, q))
    RULES[f"MAN_{k}D"] = k, lambda p, q: _nearest(abs(p - q).sum(axis=1))
    RULES[f"MAX_{k}D"] = k, lambda p, q: _nearest(abs(p - q)).max(axis=1)

# For each EDGE_WEIGHT_FORMAT: the rows and columns of the entries in turn. A triangle by columns is
# the other triangle by rows.
LAYOUTS: dict[str, Callable[[int], Any]] = {
    "FULL_MATRIX": lambda n: np.divmod(np.arange(n * n), n),
    **dict.fromkeys(("UPPER_ROW", "LOWER_COL"), lambda n: np.triu_indices(n, 1)),
    **dict.fromkeys(("LOWER_ROW", "UPPER_COL"), lambda n: np.tril_indices(n, -1)),
    **dict.fromkeys(("UPPER_DIAG_ROW", "LOWER_DIAG_COL"), np.triu_indices),
    **dict.fromkeys(("LOWER_DIAG_ROW", "UPPER_DIAG_COL"), np.tril_indices),
}
