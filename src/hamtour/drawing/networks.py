"""A graph as a stage."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from hamtour.drawing import colours, layout
from hamtour.drawing.scene import LETTER_WIDTH, Dots, Lines, Shape, Texts, arrowheads
from hamtour.drawing.stage import MARGIN, UNTINTED
from hamtour.drawing.wording import shortened
from hamtour.model.graph import Array, Graph

MOST_LABELLED = 120
LONGEST_LABEL = 40
LONGEST_INSIDE = 4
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


class NetworkStage:
    def __init__(
        self,
        graph: Graph,
        spell: Callable[[int], str],
        tour: Array | None,
        quick: bool,
        points: Array | None = None,
    ) -> None:
        """`points` are the vertices' own places, with y upward."""
        self.graph, n = graph, graph.n
        self.ink = 0xA3A8B1 if tour is None else colours.FAINT
        places = _arrange(graph, tour, quick) if points is None else points[:, :2] * [1.0, -1.0]
        side = min(1400, 150 + 75 * math.sqrt(n), max(760, 16 * math.sqrt(n)))
        places *= side / max(np.ptp(places, axis=0).max(), 1e-9)
        self.unit = max(4, min(44, 0.55 * side / math.sqrt(n)))
        self.radius = 0.29 * self.unit
        self.labels = []
        if n <= MOST_LABELLED:
            self.labels = [shortened(spell(vertex), LONGEST_LABEL) for vertex in range(n)]
        self.longest = max(map(len, self.labels), default=0)
        if self.labels:
            self.radius = max(9.5, self.radius, 3.7 * min(LONGEST_INSIDE, self.longest))
            places += np.random.default_rng(0).random(places.shape) * 1e-3 * (points is not None)
            places = layout.spread(places, 2.6 * self.radius)
        border = np.full(2, MARGIN + 1.5 * self.radius)
        if self.longest > LONGEST_INSIDE:  # labels go beside the discs, not in them
            self.radius = 6
            border += [12 * LETTER_WIDTH * self.longest / 2, 12]
        self._places = places - places.min(axis=0) + border
        self.width, self.height = map(float, np.ceil(self._places.max(axis=0) + border))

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
            above = everywhere[:, 1] < everywhere[:, 1].mean()
            beside = everywhere + np.outer(np.where(above, -1, 1), [0, 18])
            return [*shapes, discs, Texts(beside, colours.INK, self.labels, 12)]
        size = self.radius * min(1.12, 2.85 / max(self.longest, 1))
        names = [self.labels[v] for v in vertices.tolist()]
        return [
            *shapes,
            Texts(everywhere, colours.INK, self.labels, size),
            discs,
            Texts(at, colours.WHITE, names, size, steps=steps),
        ]
