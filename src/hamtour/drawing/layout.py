"""Places in the plane for a graph's vertices, so that distance there follows distance in the graph.

Classical scaling from a few pivots gives the outline, at the cost of one breadth-first search a
pivot. Components of modest size are then refined by stress majorisation, at O(n^2) a round.
"""

from __future__ import annotations

import math

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, dijkstra
from scipy.spatial.distance import cdist

from hamtour.model.graph import Array, Graph

GRAIN = 4  # pixels; how finely a label looks for what is in its way
HIDING = 50  # what it costs that a label hides something, against one gap of distance
PIVOTS = 24
MOST_REFINED = 1200
MOST_RETRIED = 64  # vertices; up to here several starts are tried, and the clearest is kept
STARTS = 24
MOST_COMPONENTS = 300  # the rest, which are the smallest, become plain rings


def ring(count: int) -> Array:
    """Places a unit apart around a circle, clockwise from the top."""
    angles = 2 * np.pi * np.arange(count) / count
    radius = 0.5 / math.sin(math.pi / count) if count > 1 else 0
    return radius * np.column_stack([np.sin(angles), -np.cos(angles)])


def _scaled(matrix: csr_array) -> Array:
    rows, nearest = [], np.full(matrix.shape[0], np.inf)
    for _ in range(min(PIVOTS, matrix.shape[0])):
        rows.append(dijkstra(matrix, indices=int(nearest.argmax()), unweighted=True))
        nearest = np.minimum(nearest, rows[-1])
    squares = np.column_stack(rows) ** 2
    squares -= squares.mean(axis=0)
    squares -= squares.mean(axis=1, keepdims=True)
    values, vectors = np.linalg.eigh(squares.T @ squares)
    places = squares @ vectors[:, :-3:-1] / np.maximum(values[:-3:-1], 1e-9) ** 0.25
    tails, heads = matrix.nonzero()
    return places / max(np.hypot(*(places[tails] - places[heads]).T).mean(), 1e-9)


def _majorised(places: Array, distances: Array, rounds: int) -> Array:
    """Lower the sum of (gap / distance - 1)^2 over all pairs, by one linear system a round."""
    inverse = np.divide(1, distances, out=np.zeros_like(distances), where=distances > 0)
    weights = inverse**2
    solver = np.linalg.inv(np.diag(weights.sum(axis=1)) - weights + 1 / len(places))
    for _ in range(rounds):
        pulls = inverse / np.maximum(cdist(places, places), 1e-6)
        places = solver @ (pulls.sum(axis=1, keepdims=True) * places - pulls @ places)
    return places


def _clutter(places: Array, edges: Array) -> float:
    """Crossings, and a heavier charge for each vertex that touches another, or another's edge."""
    points = places @ [1, 1j] / np.ptp(places, axis=0).max()
    room = 0.16 / math.sqrt(len(points))
    tails, heads = points[edges[:, 0], None], points[edges[:, 1], None]
    seen = (points - tails) / (heads - tails + 1e-9)  # each vertex, with the edge as 0..1
    side = np.where(np.abs(seen.imag) < 1e-6, 0, seen.imag)
    splits = side[:, edges[:, 0]] * side[:, edges[:, 1]] < 0
    near = np.abs(seen.imag * (heads - tails)) < room
    on = near & (seen.real > 0.02) & (seen.real < 0.98)
    crowded = np.triu(np.abs(points - points[:, None]) < 2 * room, 1)
    return float((splits & splits.T).sum() / 2 + 4 * (on.sum() + crowded.sum()))


def _stretched(joined: Array, tail: int, head: int) -> list[Array]:
    """Pin a shortest cycle through an edge to a ring, and put every other vertex at the mean of
    its neighbours. That draws a polyhedron as its textbook diagram, once the middle is enlarged.
    """
    without = joined.copy()
    without[tail, head] = without[head, tail] = False
    before = dijkstra(csr_array(without), indices=tail, return_predecessors=True)[1]
    rim = [head]
    while before[rim[-1]] >= 0:
        rim.append(int(before[rim[-1]]))
    if len(rim) < 3:
        return []
    system, pins = np.diag(joined.sum(axis=1)) - 1.0 * joined, np.zeros((len(joined), 2))
    system[rim], pins[rim] = np.eye(len(joined))[rim], ring(len(rim))
    places = np.linalg.solve(system, pins / np.hypot(*pins[head]))
    radii = np.maximum(np.hypot(*places.T), 1e-9)[:, None]
    return [places * radii ** (power - 1) * math.sqrt(len(joined)) / 2 for power in (0.55, 0.75)]


def _connected(matrix: csr_array, tries: int) -> Array:
    n, random = matrix.shape[0], np.random.default_rng(0)
    places = _scaled(matrix) + random.normal(0, 0.05, (n, 2))  # twins would share a place
    if n > MOST_REFINED:
        return places
    distances = dijkstra(matrix, unweighted=True)
    edges = np.argwhere(np.triu(distances == 1))
    places = _majorised(places, distances, 200 if tries and n <= 200 else 50)
    if tries and n <= MOST_RETRIED and len(edges) <= 3 * n:
        starts = random.normal(0, 1, (tries, n, 2))
        relaxed = [places, *(_majorised(start, distances, 100) for start in starts)]
        places = min(relaxed, key=lambda option: _clutter(option, edges))
        may_be_planar = len(edges) <= 3 * n - 6
        rims = edges[:tries] if may_be_planar else edges[:0]
        pinned = [p for edge in rims for p in _stretched(distances == 1, *edge)]
        best = min(pinned, key=lambda option: _clutter(option, edges), default=places)
        if _clutter(best, edges) < 2 * _clutter(places, edges):  # symmetry is worth some crossings
            return best
    values, axes = np.linalg.eigh(np.cov(places.T))
    return places @ axes[:, ::-1] if values[1] > 1.2 * values[0] else places


def lay_out(graph: Graph, quick: bool = False) -> Array:
    """Places with edges of about unit length. Components stand on shelves, the largest first.

    A `quick` layout tries one start only, and so may have more crossings.
    """
    matrix = csr_array((np.ones(graph.arcs), graph.heads, graph.indptr), (graph.n, graph.n))
    matrix = (matrix + matrix.T).tocsr()
    _, labels = connected_components(matrix, directed=False)
    groups = np.split(np.argsort(labels, kind="stable"), np.cumsum(np.bincount(labels))[:-1])
    groups.sort(key=len, reverse=True)
    parts = []
    for rank, group in enumerate(groups):
        if len(group) > 3 and rank < MOST_COMPONENTS:
            part = _connected(matrix[group][:, group], STARTS if rank < 4 and not quick else 0)
        else:
            part = ring(len(group))
        parts.append(part - part.min(axis=0))
    sizes = np.array([part.max(axis=0) + 1 for part in parts])
    shelf = 1.5 * math.sqrt(sizes.prod(axis=1).sum())
    places, x, y, below = np.empty((graph.n, 2)), 0.0, 0.0, 0.0
    for group, part, (wide, high) in zip(groups, parts, sizes, strict=True):
        if x > 0 and x + wide / 2 > shelf:
            x, y = 0.0, below
        places[group] = part + np.array([x, y])
        x, below = x + wide, max(below, y + high)
    return places


def spread(places: Array, gap: float) -> Array:
    """Push apart the vertices that are closer than `gap`. O(n^2) a round."""
    for _ in range(60):
        gaps = cdist(places, places) + gap * np.eye(len(places))
        if gaps.min() >= gap:
            break
        pushes = np.maximum(gap - gaps, 0) / np.maximum(gaps, 1e-6) / 2
        places = places + pushes.sum(axis=1, keepdims=True) * places - pushes @ places
    return places


def _within(points: Array, centres: Array, halves: Array) -> Array:
    """About how many of the points lie in each box, from a table of running sums."""
    origin = points.min(axis=0) - GRAIN
    cells = ((points - origin) // GRAIN).astype(int) + 1
    sums = np.zeros(cells.max(axis=0) + 1, dtype=np.int32)
    np.add.at(sums, (cells[:, 0], cells[:, 1]), 1)
    sums = sums.cumsum(axis=0).cumsum(axis=1)
    corners = np.rint((np.stack([centres - halves, centres + halves]) - origin) / GRAIN).astype(int)
    (left, right), (top, bottom) = np.moveaxis(corners.clip(0, cells.max(axis=0)), -1, 0)
    return sums[right, bottom] - sums[left, bottom] - sums[right, top] + sums[left, top]


def beside(places: Array, halves: Array, segments: Array, gap: float) -> Array:
    """The centre of a box for each place: near it, and clear of the other boxes, places and lines.

    `halves` are half the boxes' sizes. Each in turn takes the best of some spots round its place.
    """
    reaches = np.repeat([1, 2.2, 3.6, 5.5, 8], 16)
    angles = np.arange(len(reaches)) * 2 * math.pi / 16
    ways, sizes = np.column_stack([np.cos(angles), np.sin(angles)]), halves[:, None]
    spots = places[:, None] + ways * gap * reaches[:, None] + np.clip(2 * ways, -1, 1) * sizes
    shares = np.linspace(0, 1, 24)[:, None, None]
    on_lines = (segments[:, 0] * (1 - shares) + segments[:, 1] * shares).reshape(-1, 2)
    overhang = np.abs(spots[..., 0] - places[:, 0].mean()) - np.ptp(places[:, 0]) / 2
    costs = HIDING * _within(places, spots, sizes + 0.7 * gap) + reaches + overhang.clip(0) / 40
    costs += 2 * _within(np.vstack([places, on_lines]), spots, sizes + 2).clip(0, 4)
    centres = np.full_like(places, np.inf)
    for v in [*range(len(places))] * 2:
        centres[v] = np.inf
        apart, needed = np.abs(spots[v].T[:, :, None] - centres.T[:, None]), (halves[v] + halves).T
        overlaps = np.count_nonzero((apart[0] < needed[0]) & (apart[1] < needed[1]), axis=1)
        centres[v] = spots[v, np.argmin(costs[v] + HIDING * overlaps)]
    return centres
