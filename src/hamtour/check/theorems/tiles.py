"""Tiles with ports, glued along each free axis.

Along a free axis a board is one first stretch and any number of repeated ones, each a step long.
That cuts it into tiles of a few *kinds*: for each free axis, first (0) or repeated (1). The corner
tile has a tour, and every other kind a cover by cycles.

A tile's *parent* is the tile before it along the last axis on which it is not first. This makes a
tree. Going down the tree, a port joins each cycle of a tile to the tour so far, through a move of
the parent. That move is still there, since no two of a tile's ports share one.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ..board import Board
from ..fields import array, need, numbers
from ..tours import check_tour
from .family import Family, Known, Sizes, free_axes
from .ports import Edge, edges_of, read_port, require_jump

Kind = tuple[int, ...]


def _cover(family: Family, shape: list[int], value: Any, is_corner: bool) -> list[set[Edge]]:
    """The moves of each cycle of a tile."""
    problem = family.problem(shape, path=family.path and is_corner)
    walks = [numbers(walk, "a tile", 0, problem.n - 1) for walk in array(value, "a tile")]
    for walk in walks:
        check_tour(problem, walk, whole=False)
    cells = list(itertools.chain(*walks))
    need(len(cells) == len(set(cells)) == problem.n, "a tile does not have each of its cells once")
    need(len(walks) == 1 or not is_corner, "the corner tile is not one tour")
    return [edges_of(walk, closed=not problem.path) for walk in walks]


def check(family: Family, sizes: Sizes, lemma: dict[str, Any]) -> Iterator[Known]:
    free = free_axes(sizes)
    kinds = list(itertools.product(*((0, 1) if step else (0,) for _, step in sizes)))
    need(len(array(lemma.get("tiles"), "the tiles")) == len(kinds), "a tile is missing, or spare")
    boards: dict[Kind, Board] = {}
    covers: dict[Kind, list[set[Edge]]] = {}
    for kind, value in zip(kinds, lemma["tiles"], strict=True):
        shape = [x.step if repeated else x.first for x, repeated in zip(sizes, kind, strict=True)]
        boards[kind], covers[kind] = (
            family.board(shape),
            _cover(family, shape, value, not any(kind)),
        )

    joints = [(kind, axis) for kind in kinds for axis in free if not any(kind[axis + 1 :])]
    need(len(array(lemma.get("ports"), "the ports")) == len(joints), "ports are missing, or spare")
    to_children: defaultdict[Kind, list[Edge]] = defaultdict(list)
    to_parents: defaultdict[Kind, set[Edge]] = defaultdict(set)
    for (parent, axis), ports in zip(joints, lemma["ports"], strict=True):
        child = (*parent[:axis], 1, *parent[axis + 1 :])
        need(len(array(ports, "the ports")) == len(covers[child]), "a cycle has no port, or two")
        moves = set[Edge]().union(*covers[parent])
        for port, cycle in zip(ports, covers[child], strict=True):
            a, b, c, d = read_port(port, moves, cycle)
            for here, there in ((a, c), (b, d)):
                beyond = boards[child].coordinates(there)
                beyond[axis] += boards[parent].shape[axis]
                require_jump(boards[parent], boards[parent].coordinates(here), beyond)
            to_children[parent].append(frozenset((a, b)))
            to_parents[child].add(frozenset((c, d)))
    for kind, given in to_children.items():
        need(len(set(given) - to_parents[kind]) == len(given), "two ports of a tile share a move")
    yield Known(sizes, True)
