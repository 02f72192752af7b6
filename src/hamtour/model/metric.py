"""Points, with a rule for how far apart they are. The rules in capitals are those of TSPLIB95."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from math import acos, asin, atan2, cos, floor, radians, sin, sqrt, trunc
from typing import Any

import numpy as np

from hamtour.model.graph import Array

PI, RADIUS = 3.141592, 6378.388  # as TSPLIB95 has them
EARTH = 6371.0088  # its mean radius, in kilometres
EUC, MAN, MAX, CEIL, ATT, PLANE, GLOBE, GEO, GEOM = range(9)
KINDS = {"EUC_2D": EUC, "EUC_3D": EUC, "MAN_2D": MAN, "MAN_3D": MAN, "MAX_2D": MAX, "MAX_3D": MAX}
KINDS |= {"CEIL_2D": CEIL, "ATT": ATT, "GEO": GEO, "GEOM": GEOM, "plane": PLANE, "globe": GLOBE}


def apart(kind: int, scale: float, x: Any, y: Any, z: Any) -> Any:
    """The distance across these differences of `Metric.axes`: numbers in a kernel, or arrays.

    On a sphere it is a little too short. There the last digit depends on whose sines are used.
    """
    if kind == MAN:
        return np.floor(abs(x) + abs(y) + abs(z) + 0.5)
    if kind == MAX:
        return np.floor(np.maximum(np.maximum(abs(x), abs(y)), abs(z)) + 0.5)
    square = x * x + y * y + z * z
    if kind == EUC:
        return np.floor(np.sqrt(square) + 0.5)
    if kind == PLANE:
        return np.rint(np.sqrt(square) * scale)
    if kind < PLANE:
        return np.ceil(np.sqrt(square / 10 if kind == ATT else square))
    angle = 2 * np.arcsin(np.maximum(np.sqrt(square) / 2 * (1 - 1e-12) - 1e-14, 0.0))
    return np.rint(angle * scale) if kind == GLOBE else np.floor(angle * scale + 1)


def _on_a_sphere(kind: int, scale: float, p: list[float], q: list[float]) -> int:
    """From latitudes and longitudes in radians."""
    up, both, across = p[0] - q[0], p[0] + q[0], p[1] - q[1]
    if kind == GEO:
        cosine = ((1 + cos(across)) * cos(up) - (1 - cos(across)) * cos(both)) / 2
        return floor(scale * acos(max(-1, min(cosine, 1))) + 1)
    near, far = sin(across / 2) ** 2, cos(across / 2) ** 2
    if kind == GLOBE:
        haversine = sin(up / 2) ** 2 + near * cos(p[0]) * cos(q[0])
        return round(2 * asin(sqrt(min(haversine, 1))) * scale)
    east, north = cos(q[0]) * sin(across), sin(both) * near - sin(up) * far
    along = cos(up) * far - cos(both) * near
    return floor(scale * atan2(sqrt(east * east + north * north), along) + 1)


@dataclass(frozen=True, eq=False)
class Metric:
    """A point has three coordinates at most. A distance is whole, in units of 10^-places."""

    rule: str
    points: Array
    places: int = 0

    @property
    def kind(self) -> int:
        return KINDS[self.rule]

    @property
    def scale(self) -> float:
        radius = {GLOBE: EARTH, GEO: RADIUS, GEOM: 1000 * RADIUS}.get(self.kind, 1.0)
        return radius * float(10**self.places)

    @cached_property
    def _angles(self) -> list[list[float]]:
        """GEO has degrees before the point, and minutes after it."""

        def angle(x: float) -> float:
            return PI * (trunc(x) + 5 * (x - trunc(x)) / 3) / 180

        return [[*map(angle if self.kind == GEO else radians, p)] for p in self.points.tolist()]

    @cached_property
    def axes(self) -> Array:
        """Three rows: the points in space, or on the unit sphere."""
        if self.kind < GLOBE:
            return np.pad(self.points.T, [(0, 3 - self.points.shape[1]), (0, 0)]).copy()
        up, round_ = np.array(self._angles).T
        return np.array([np.cos(up) * np.cos(round_), np.cos(up) * np.sin(round_), np.sin(up)])

    def around(self, v: int) -> Array:
        """From one point to each, as `apart` gives them."""
        return apart(self.kind, self.scale, *(self.axes - self.axes[:, [v]]))

    def between(self, moves: Array) -> Array:
        """Exactly. They are Python's own integers, where 64 bits would not do."""
        kind, scale = self.kind, self.scale
        if kind < GLOBE:
            lengths = apart(kind, scale, *(self.axes[:, moves[:, 0]] - self.axes[:, moves[:, 1]]))
        else:
            at, pairs = self._angles, np.sort(moves).tolist()
            lengths = np.array([_on_a_sphere(kind, scale, at[a], at[b]) for a, b in pairs], float)
        is_small = lengths.max(initial=0) < 2**53
        return lengths.astype(np.int64) if is_small else np.frompyfunc(int, 1, 1)(lengths)
