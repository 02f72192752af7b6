"""The symmetries of a problem, and the classes into which they sort its tours."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from hamtour.graphs.automorphisms import automorphisms
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem

MOST_ENTRIES = 50_000_000  # symmetries times vertices
MOST_REMEMBERED = 2**26  # bytes of classes that a listing remembers
POWERS_TRIED = 5
BLOCK = 2**21


def _too_many(problem: Problem) -> InputError:
    return InputError(
        f"--up-to-symmetry: {problem.space.name} has more than {MOST_ENTRIES // problem.n:,} "
        f"symmetries, the limit for {problem.n:,} {problem.nouns}"
    )


def _of_board(problem: Problem, board: Board) -> Array:
    """Exchanges of like axes, reflections, and shifts along wrapped axes, that keep the cells."""
    cells = board.coordinates(np.arange(board.n))
    wrapped = np.isin(np.arange(len(board.shape)), board.wrap)
    cells -= np.where(wrapped, 0, cells.min(axis=0))  # a blank margin is no part of the shape
    sides = np.where(wrapped, board.shape, cells.max(axis=0) + 1)
    cells, wrapped, sides = cells[:, sides > 1], wrapped[sides > 1], sides[sides > 1]
    kinds = list(zip(sides.tolist(), wrapped.tolist(), strict=True))
    size = math.prod(map(math.factorial, Counter(kinds).values()))
    size *= math.prod(2 * side if wraps else 2 for side, wraps in kinds)
    if size * math.prod(sides.tolist()) > MOST_ENTRIES:
        raise _too_many(problem)
    strides = [math.prod(sides[axis + 1 :].tolist()) for axis in range(len(sides))]
    vertex = np.full(math.prod(sides.tolist()), -1, np.int32)
    vertex[cells @ np.array(strides, np.int64)] = np.arange(board.n)
    blocks = []
    for turn in itertools.permutations(range(len(kinds))):
        if [kinds[axis] for axis in turn] != kinds:
            continue
        indices = np.zeros((1, board.n), np.int64)
        for axis, (side, wraps), stride in zip(turn, kinds, strides, strict=True):
            flips = np.array([cells[:, axis], side - 1 - cells[:, axis]])
            moved = np.concatenate([(flips + by) % side for by in range(side if wraps else 1)])
            indices = (indices[:, None] + stride * moved).reshape(-1, board.n)
        images = vertex[indices]
        blocks.append(images[(images >= 0).all(axis=1)])
    return np.array([*{image.tobytes(): image for image in np.concatenate(blocks)}.values()])


def _of_twisted(problem: Problem, board: Board) -> Array:
    """Reflections, slides through the twisted edge, and on a Klein bottle a slide half way down."""
    rows, columns = board.shape
    if 8 * columns * board.n > MOST_ENTRIES:
        raise _too_many(problem)
    vertex = np.full(rows * columns, -1, np.int32)
    vertex[board.indices(np.arange(board.n))] = np.arange(board.n)
    r, c = board.coordinates(np.arange(board.n)).T
    downs = [r, (r + rows // 2) % rows] if 0 in board.wrap and rows % 2 == 0 else [r]
    images = {}
    for row, column, by in itertools.product(downs, [c, columns - 1 - c], range(2 * columns)):
        passes, column = np.divmod(column + by, columns)
        image = vertex[np.where(passes % 2, rows - 1 - row, row) * columns + column]
        if image.min() >= 0:
            images[image.tobytes()] = image
    return np.array([*images.values()])


def _of_graph(problem: Problem) -> Array:
    graph = Problem(problem.space).graph
    colours, arc_colours = np.zeros(graph.n, np.int64), np.zeros(graph.arcs, np.int64)
    colours[list(problem.steps)] = 1 + np.arange(len(problem.steps))
    for colour, moves in ((1, problem.require), (2, problem.forbid)):
        both = moves if graph.directed else (*moves, *((b, a) for a, b in moves))
        arc_colours[[arc for a, b in both if (arc := graph.arc(a, b)) >= 0]] |= colour
    arcs = np.column_stack([graph.tails, graph.heads])
    for constraint in problem.constraints:
        if (marks := constraint.marks(problem, arcs)) is not None:
            rows = np.column_stack([arc_colours, marks])
            arc_colours = np.unique(rows, axis=0, return_inverse=True)[1].ravel()
    group, whole = automorphisms(arcs, arc_colours, colours, MOST_ENTRIES // graph.n)
    if not whole:
        raise _too_many(problem)
    return group


def symmetries(problem: Problem) -> Array:
    """The symmetries of the space that keep every constraint: a row each, the identity first."""
    space = problem.space
    if isinstance(space, Board):
        group = _of_twisted(problem, space) if space.twisted else _of_board(problem, space)
    else:
        group = _of_graph(problem)
    for constraint in problem.constraints:
        group = group[constraint.kept_by(problem, group)]
    return group


def conjugacy_classes(group: Array) -> Iterator[tuple[Array, int]]:
    """A member and the size of each class, less some that can keep no tour.

    A symmetry of a cycle that is not the identity fixes at most two of its vertices.
    """
    likely = powers = group[1:]
    for _ in range(POWERS_TRIED):
        fixed = (powers == group[0]).sum(axis=1)
        keep = (fixed <= 2) | (fixed == group.shape[1])
        likely, powers = likely[keep], np.take_along_axis(likely[keep], powers[keep], axis=1)
    unseen = {image.tobytes() for image in likely}
    yield group[0], 1
    while unseen:
        member = np.frombuffer(min(unseen), group.dtype)
        conjugates = np.empty_like(group)
        np.put_along_axis(conjugates, group, group[:, member], axis=1)
        members = set(conjugates.view(f"V{member.nbytes}")[:, 0].tolist())
        unseen -= members
        yield member, len(members)


class Classes:
    """Tells tours apart up to a group. A tour's *form* lists each vertex's neighbours on it."""

    def __init__(self, problem: Problem, group: Array, directed: bool) -> None:
        self.group, self.path = group, problem.path
        self.directed = directed or problem.directed

    def _forms(self, tours: Array) -> Array:
        """One string of bytes for each tour, the same wherever the tour starts."""
        n = tours.shape[-1]
        before, after = np.roll(tours, 1, axis=-1), np.roll(tours, -1, axis=-1)
        if self.path:
            before[..., 0] = after[..., -1] = n
        if not self.directed:
            after = np.minimum(before, after).astype(np.int64) * (n + 1) + np.maximum(before, after)
        forms = np.empty(tours.shape, np.min_scalar_type((n + 1) ** 2))
        np.put_along_axis(forms, tours, after, axis=-1)
        return forms.view(f"V{forms.itemsize * n}")[..., 0]

    def names(self, tours: Array) -> tuple[list[bytes], Array]:
        """The least form in each tour's class, and whether the tour has that form itself."""
        names: list[bytes] = []
        least: list[bool] = []
        stride = max(1, BLOCK // self.group.size)
        for low in range(0, len(tours), stride):
            for forms in self._forms(self.group[:, tours[low : low + stride]].copy()).T.tolist():
                names.append(min(forms))
                least.append(names[-1] == forms[0])
        return names, np.array(least, dtype=bool)

    def one_of_each(self, batches: Iterable[Array]) -> Iterator[Array]:
        """One tour of each class, from batches that hold every tour once.

        At first it takes any tour of a new class, so that the first comes at once. When it has
        remembered enough it takes only a class's least tour, which needs no more memory.
        """
        seen: set[bytes] = set()
        for tours in batches:
            names, keep = self.names(tours)
            for i, name in enumerate(names):
                if name in seen:
                    keep[i] = False
                elif len(seen) * len(name) < MOST_REMEMBERED:
                    keep[i] = True
                    seen.add(name)
            yield tours[keep]
