"""Rules for the distance between two points, in double precision. Those in capitals are TSPLIB95's.

A rule takes the points and a unit: 10 to the number of decimal places. It gives a whole number.
"""

from collections.abc import Callable, Sequence
from math import acos, asin, atan2, ceil, cos, floor, radians, sin, sqrt, trunc
from typing import NamedTuple

Point = Sequence[float]  # three coordinates, or on a sphere two angles in radians
EARTH, RADIUS = 6371.0088, 6378.388  # in kilometres: the mean radius, and TSPLIB95's


def _gaps(p: Point, q: Point) -> Point:
    return abs(p[0] - q[0]), abs(p[1] - q[1]), abs(p[2] - q[2])


def _square(p: Point, q: Point) -> float:
    x, y, z = _gaps(p, q)
    return x * x + y * y + z * z


def _manhattan(p: Point, q: Point, unit: float) -> int:
    x, y, z = _gaps(p, q)
    return floor(x + y + z + 0.5)


def _haversine(p: Point, q: Point, unit: float) -> int:
    half = sin((p[0] - q[0]) / 2) ** 2 + sin((p[1] - q[1]) / 2) ** 2 * cos(p[0]) * cos(q[0])
    return round(2 * asin(sqrt(min(half, 1))) * (EARTH * unit))


def _by_cosines(p: Point, q: Point, unit: float) -> int:
    across = cos(p[1] - q[1])
    cosine = ((1 + across) * cos(p[0] - q[0]) - (1 - across) * cos(p[0] + q[0])) / 2
    return floor(RADIUS * acos(max(-1, min(cosine, 1))) + 1)


def _in_metres(p: Point, q: Point, unit: float) -> int:
    near, far = sin((p[1] - q[1]) / 2) ** 2, cos((p[1] - q[1]) / 2) ** 2
    x = cos(q[0]) * sin(p[1] - q[1])
    y = sin(p[0] + q[0]) * near - sin(p[0] - q[0]) * far
    z = cos(p[0] - q[0]) * far - cos(p[0] + q[0]) * near
    return floor(1000 * RADIUS * atan2(sqrt(x * x + y * y), z) + 1)


def _from_minutes(x: float) -> float:
    return 3.141592 * (trunc(x) + 5 * (x - trunc(x)) / 3) / 180


class Rule(NamedTuple):
    """Before it is rounded, a distance is at least `stretch` units times the straight line.

    On a sphere that line is the chord of the unit sphere, and `angle` reads a coordinate.
    """

    distance: Callable[[Point, Point, float], int]
    stretch: float = 1
    angle: Callable[[float], float] | None = None

    def in_space(self, p: Point) -> Point:
        return (cos(p[0]) * cos(p[1]), cos(p[0]) * sin(p[1]), sin(p[0])) if self.angle else p


RULES = {
    "plane": Rule(lambda p, q, unit: round(sqrt(_square(p, q)) * unit)),
    "globe": Rule(_haversine, EARTH, radians),
    "CEIL_2D": Rule(lambda p, q, _: ceil(sqrt(_square(p, q)))),
    "ATT": Rule(lambda p, q, _: ceil(sqrt(_square(p, q) / 10)), 0.316),
    "GEO": Rule(_by_cosines, RADIUS, _from_minutes),
    "GEOM": Rule(_in_metres, 1000 * RADIUS, radians),
}
for size in ("2D", "3D"):
    RULES[f"EUC_{size}"] = Rule(lambda p, q, _: floor(sqrt(_square(p, q)) + 0.5))
    RULES[f"MAN_{size}"] = Rule(_manhattan)
    RULES[f"MAX_{size}"] = Rule(lambda p, q, _: floor(max(_gaps(p, q)) + 0.5), 0.577)
