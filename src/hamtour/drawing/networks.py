"""A graph as a stage."""

from __future__ import annotations

import math
import textwrap

import numpy as np

from hamtour.drawing import colours, layout
from hamtour.drawing.scene import (
    LETTER_WIDTH,
    MARGIN,
    UNTINTED,
    Anchor,
    Boxes,
    Dots,
    Lines,
    Shape,
    Texts,
    arrowheads,
)
from hamtour.model.graph import Array, Graph, Network
from hamtour.model.problem import Problem

MOST_LABELLED = 120
LONGEST_LABEL = 100
LONGEST_LINE = 28
LONGEST_INSIDE = 4
LABEL_SIZE, LEADING = 14, 1.2
ANCHORS: tuple[Anchor, ...] = ("start", "middle", "end")
TANGLED = 0.09  # a mean edge this long, against the whole layout, means that it shows no shape


def _arrange(graph: Graph, tour: Array | None, quick: bool) -> Array:
    """A layout by distance, unless that is a tangle: then a ring in the order of the tour."""
    places = layout.lay_out(graph, quick)
    if tour is None or not graph.arcs:
        return places
    edge = np.hypot(*(places[graph.tails] - places[graph.heads]).T).mean()
    dense = graph.arcs > 5 * graph.n or graph.n > MOST_LABELLED
    if not dense or edge < TANGLED * np.ptp(places, axis=0).max():
        return places
    order = np.concatenate([tour, np.setdiff1d(np.arange(graph.n), tour)])
    places[order] = layout.ring(graph.n)
    return places


def _points_of(problem: Problem) -> Array | None:
    """A graph's own points. Without them, the weights of a complete graph serve as distances."""
    space, objective, n = problem.space, problem.objective, problem.n
    if not isinstance(space, Network) or space.points is not None:
        return getattr(space, "points", None)
    if objective is None or not problem.is_complete or n < 4:
        return None
    from scipy.sparse.linalg import eigsh

    moves, lengths = problem.legal_moves, np.zeros((n, n))
    weights = objective.cost.of_moves(problem, moves).astype(float)
    lengths[moves[:, 0], moves[:, 1]] = weights - min(0, weights.min())
    squares = ((lengths + lengths.T) / (lengths.max() or 1) + 1e-3 * (1 - np.eye(n))) ** 2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1)[:, None] + squares.mean()
    values, axes = eigsh(-centred, 2, which="LA", v0=np.cos(np.arange(n)))  # classical scaling
    return (axes * np.sqrt(abs(values)))[:, ::-1]


def _shortened(labels: list[str]) -> list[str]:
    """A long label loses its middle, unless it would then look like another."""
    half = LONGEST_LABEL // 2 - 2
    cut = [x if len(x) <= LONGEST_LABEL else f"{x[:half]}...{x[-half:]}" for x in labels]
    return [short if cut.count(short) == 1 else x for short, x in zip(cut, labels, strict=True)]


def _wrapped(label: str) -> list[str]:
    return (len(label) > LONGEST_LINE and textwrap.wrap(label, LONGEST_LINE)) or [label]


class NetworkStage:
    def __init__(self, problem: Problem, tour: Array | None, quick: bool) -> None:
        graph, n, points = problem.graph, problem.n, _points_of(problem)
        if points is not None and problem.is_complete:  # its edges would show nothing
            graph = graph.keeping(np.zeros(graph.arcs, dtype=bool))
        self.graph, self.ink = graph, 0xA3A8B1 if tour is None else colours.FAINT
        places = _arrange(graph, tour, quick) if points is None else points[:, :2] * [1.0, -1.0]
        side = min(1400, 150 + 75 * math.sqrt(n), max(760, 16 * math.sqrt(n)))
        places *= side / max(np.ptp(places, axis=0).max(), 1e-9)
        self.unit = max(4, min(44, 0.55 * side / math.sqrt(n)))
        self.radius = 0.29 * self.unit
        self.labels = []
        if n <= MOST_LABELLED:
            self.labels = _shortened([problem.space.spell(vertex) for vertex in range(n)])
        self.longest = max(map(len, self.labels), default=0)
        if self.labels:
            self.radius = max(9.5, self.radius, 3.7 * min(LONGEST_INSIDE, self.longest))
            places += np.random.default_rng(0).random(places.shape) * 1e-3 * (points is not None)
            places = layout.spread(places, 2.6 * self.radius)
        # The boxes of the labels that stand beside their discs: centres, and half sizes.
        self._beside, self._halves = places, np.zeros_like(places)
        room = 1.5 * self.radius
        if self.longest > LONGEST_INSIDE:
            self.radius = 6
            ems = [
                [LETTER_WIDTH * max(map(len, lines)) + 0.3, LEADING * len(lines)]
                for lines in map(_wrapped, self.labels)
            ]
            self._halves = np.array(ems) * LABEL_SIZE / 2
            few_edges = graph.edges if graph.arcs <= 4 * n else graph.edges[:0]
            avoided = few_edges if tour is None else problem.moves_of(tour)
            self._beside = layout.beside(places, self._halves, places[avoided], 1.9 * self.radius)
        corners = np.concatenate(
            [places - room, places + room, self._beside - self._halves, self._beside + self._halves]
        )
        shift = MARGIN - corners.min(axis=0)
        self._places, self._beside = places + shift, self._beside + shift
        self.width, self.height = map(float, np.ceil(corners.max(axis=0) + shift + MARGIN))

    def places(self, vertices: Array) -> Array:
        return self._places[vertices]

    def routes(self, moves: Array) -> tuple[Array, Array, Array]:
        count = len(moves)
        return self._places[moves].reshape(-1, 4), np.arange(count), np.zeros(count, dtype=bool)

    def ground(self, tints: Array | None) -> list[Shape]:
        shapes: list[Shape] = []
        if tints is not None:
            tinted = np.flatnonzero(tints != UNTINTED)
            shapes.append(Dots(self._places[tinted], tints[tinted], self.radius + self.unit / 7))
        edges = self.routes(self.graph.edges)[0]
        width = max(0.35, min(1.1, 40 / math.sqrt(len(edges) + 1)))
        if self.graph.directed and self.labels:
            edges = np.concatenate([edges, arrowheads(edges, self.radius + 2, 7)])
        return [*shapes, Lines(edges, self.ink, width)]

    def _labels_beside(self) -> list[Shape]:
        """Each on a blank, which a thin line joins to its vertex, and set towards that."""
        low, high = self._beside - self._halves, self._beside + self._halves
        leaders = np.hstack([self._places, np.clip(self._places, low, high)])
        shapes: list[Shape] = [
            Boxes(np.hstack([low, high - low]), colours.WHITE),
            Lines(leaders, colours.SLATE, 0.8),
        ]
        for v, lines in enumerate(map(_wrapped, self.labels)):
            side = int(np.searchsorted([low[v, 0], high[v, 0]], self._places[v, 0]))
            x = (low[v, 0] + 2, self._beside[v, 0], high[v, 0] - 2)[side]
            at = [[x, low[v, 1] + (i + 0.5) * LEADING * LABEL_SIZE] for i in range(len(lines))]
            shapes.append(Texts(np.array(at), colours.INK, lines, LABEL_SIZE, ANCHORS[side]))
        return shapes

    def faces(self, vertices: Array, fills: Array, steps: Array | None) -> list[Shape]:
        everywhere, at = self._places, self._places[vertices]
        if not self.labels:
            radius = 0.6 * self.radius
            return [Dots(everywhere, colours.GREY, radius), Dots(at, fills, radius, steps=steps)]
        shapes: list[Shape] = [
            Dots(everywhere, colours.WHITE, self.radius),
            Dots(everywhere, colours.GREY, self.radius - 0.6, rim=1),
        ]
        discs = Dots(at, fills, self.radius, steps=steps)
        if self.longest > LONGEST_INSIDE:
            return [*self._labels_beside(), *shapes, discs]
        size = self.radius * min(1.12, 2.85 / max(self.longest, 1))
        names = [self.labels[v] for v in vertices.tolist()]
        return [
            *shapes,
            Texts(everywhere, colours.INK, self.labels, size),
            discs,
            Texts(at, colours.WHITE, names, size, steps=steps),
        ]
