"""The automorphisms of a graph with coloured vertices and arcs.

By individualisation and refinement, as in McKay's nauty, along a chain of stabilisers: the group
is the product of one transversal for each base vertex, so its size is known before it is listed.
"""

from __future__ import annotations

import numpy as np

from hamtour.model.graph import Array


def _scrambled(values: Array) -> Array:
    mixed = (values + np.uint64(0x9E3779B97F4A7C15)) * np.uint64(0xBF58476D1CE4E5B9)
    return (mixed ^ (mixed >> np.uint64(29))) * np.uint64(0x94D049BB133111EB)


class _Coloured:
    """Colours are hashes that ignore labels. A collision costs time only, as maps are verified."""

    def __init__(self, arcs: Array, arc_colours: Array, colours: Array) -> None:
        self.arcs, self.arc_colours, self.colours = arcs, arc_colours.astype(np.uint64), colours
        self.n = len(colours)
        self.listing = self._listing(np.arange(self.n))

    def _listing(self, image: Array) -> Array:
        pairs = image[self.arcs[:, 0]] * self.n + image[self.arcs[:, 1]]
        return np.sort(pairs + self.arc_colours.astype(np.int64) * self.n**2)

    def refined(self, colours: Array, single: int | None = None) -> Array:
        """Give one vertex a colour of its own, then split colours by their neighbours' colours."""
        colours = _scrambled(colours + (np.arange(self.n) == single).astype(np.uint64))
        tails, heads = self.arcs.T
        before = 0
        while before < (classes := len(np.unique(colours))):
            before, after = classes, _scrambled(colours)
            np.add.at(after, tails, _scrambled(colours[heads] + self.arc_colours))
            np.add.at(after, heads, _scrambled(~colours[tails] + self.arc_colours))
            colours = after
        return colours

    def match(self, chain: list[Array], base: list[int], level: int, other: Array) -> Array | None:
        """An automorphism that carries the colouring chain[level] to `other`, if there is one."""
        pending: list[tuple[int, Array, int | None]] = [(level, other, None)]
        while pending:
            level, other, single = pending.pop()
            other = other if single is None else self.refined(other, single)
            ours, theirs = chain[level].argsort(kind="stable"), other.argsort(kind="stable")
            if not np.array_equal(chain[level][ours], other[theirs]):
                continue
            image = theirs[ours.argsort()]
            same_colours = np.array_equal(self.colours[image], self.colours)
            if same_colours and np.array_equal(self._listing(image), self.listing):
                return image
            if level < len(base):
                cell = np.flatnonzero(other == chain[level][base[level]])
                pending += [(level + 1, other, v) for v in cell.tolist()]
        return None


def automorphisms(arcs: Array, arc_colours: Array, colours: Array, most: int) -> tuple[Array, bool]:
    """A group of automorphisms, one to a row with the identity first, and whether it is all.

    If there are more than `most`, it is the largest stabiliser in the chain that is small enough.

    >>> ring = np.array([(0, 1), (1, 2), (2, 0)])
    >>> automorphisms(ring, np.zeros(3), np.zeros(3), most=10)[0].tolist()
    [[0, 1, 2], [1, 2, 0], [2, 0, 1]]
    """
    graph = _Coloured(arcs.astype(np.int64), arc_colours, colours)
    chain, base = [graph.refined(_scrambled(colours.astype(np.uint64)))], []
    while True:
        _, first, sizes = np.unique(chain[-1], return_index=True, return_counts=True)
        if sizes.max() == 1:
            break
        base.append(int(first[sizes > 1].min()))
        chain.append(graph.refined(chain[-1], base[-1]))
    group = np.arange(graph.n, dtype=np.int32)[None]
    generators: list[Array] = []
    for level, point in reversed(list(enumerate(base))):
        transversal = {point: group[0]}
        for v in np.flatnonzero(chain[level] == chain[level][point]).tolist():
            if v in transversal:
                continue
            image = graph.match(chain, base, level + 1, graph.refined(chain[level], v))
            if image is None:
                continue
            generators.append(image.astype(np.int32))
            orbit = list(transversal)
            for u in orbit:
                for generator in generators:
                    if (w := int(generator[u])) not in transversal:
                        transversal[w] = generator[transversal[u]]
                        orbit.append(w)
                if len(group) * len(orbit) > most:
                    return group, False
        group = np.concatenate([image[group] for image in transversal.values()])
    return group, True
