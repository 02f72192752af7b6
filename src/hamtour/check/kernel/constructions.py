"""Lemmas which say that all boxes of some sizes have a tour.

A *port* joins a tour and a disjoint cycle into one tour. It is a move ab of the one and a move cd
of the other, where ac and bd are moves too. The first two are exchanged for the last two. If the
tour is a path, its ends stay as they were.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from .families import (
    MOST_AXES,
    MOST_STEP,
    Family,
    Known,
    Lengths,
    Sizes,
    firsts,
    free_axes,
    strip_axis,
)
from .reading import Json, array, need, number, numbers, pairs
from .spaces import Board

MOST_SUMMANDS = 4
Edge = frozenset[int]
Kind = tuple[int, ...]  # of a tile


def edges_of(walk: Sequence[int], closed: bool) -> set[Edge]:
    return set(map(frozenset, itertools.pairwise([*walk, walk[0]] if closed else walk)))


def read_port(value: Any, ours: set[Edge], theirs: set[Edge]) -> list[int]:
    need(len(numbers(value, "a port", 0, 10**18)) == 4, "a port is four cells")
    are_made = frozenset(value[:2]) in ours and frozenset(value[2:]) in theirs
    need(are_made, "a port's move is not made")
    return value


def require_jump(board: Board, here: Sequence[int], there: Sequence[int]) -> None:
    need(board.joins(here, there), "a port's cells are not a move apart")


def _cover(family: Family, shape: list[int], value: Any, is_corner: bool) -> list[set[Edge]]:
    """The moves of each cycle of a tile."""
    problem = family.problem(shape, path=family.path and is_corner)
    walks = [problem.tour(array(walk, "a tile"), whole=False) for walk in array(value, "a tile")]
    cells = list(itertools.chain(*walks))
    need(len(cells) == len(set(cells)) == problem.n, "a tile does not have each of its cells once")
    need(len(walks) == 1 or not is_corner, "the corner tile is not one tour")
    return [edges_of(walk, closed=not problem.path) for walk in walks]


def glue(family: Family, sizes: Sizes, lemma: Json) -> set[Edge]:
    """Checks `tiles`, and returns the moves of the corner tile that no port takes."""
    free = free_axes(sizes)
    need(len(free) <= MOST_AXES, "the tiles have too many free axes")
    kinds = list(itertools.product(*((0, 1) if step else (0,) for _, step in sizes)))
    need(len(array(lemma.get("tiles"), "the tiles")) == len(kinds), "a tile is missing, or spare")
    boards: dict[Kind, Board] = {}
    covers: dict[Kind, list[set[Edge]]] = {}
    for kind, value in zip(kinds, lemma["tiles"], strict=True):
        shape = [x.step if repeated else x.first for x, repeated in zip(sizes, kind, strict=True)]
        boards[kind] = family.board(shape)
        covers[kind] = _cover(family, shape, value, not any(kind))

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
    return covers[kinds[0]][0].difference(to_children[kinds[0]])


def tiles(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """Tiles with ports, glued along each free axis.

    Along a free axis a board is one first stretch and any number of repeated ones, each a step
    long. That cuts it into tiles of a few *kinds*: for each free axis, first (0) or repeated (1).
    The corner tile has a tour, and every other kind a cover by cycles.

    A tile's *parent* is the tile before it along the last axis on which it is not first. This makes
    a tree. Going down the tree, a port joins each cycle of a tile to the tour so far, through a
    move of the parent. That move is still there, since no two of a tile's ports share one.
    """
    glue(family, sizes, lemma)
    yield Known(sizes, True)


def state_at(walk: Sequence[list[int]], axis: int, cut: int, closed: bool) -> set[frozenset[Any]]:
    """Cells are placed from the cut. An end of the whole path has None in place of a move."""
    cells: list[Any] = [(*at[:axis], at[axis] - cut, *at[axis + 1 :]) for at in walk]
    if closed:
        first = next(i for i, at in enumerate(cells) if at[axis] >= 0)
        cells = [*cells[first:], *cells[: first + 1]]
    ends: list[Any] = [None] if cells[0][axis] < 0 else []
    steps = itertools.pairwise(cells)
    ends += [frozenset((a, b)) for a, b in steps if (a[axis] < 0) != (b[axis] < 0)]
    ends += [None] if cells[-1][axis] < 0 else []
    return set(map(frozenset, zip(ends[::2], ends[1::2], strict=True)))


def stretch(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """A tour of a strip, in which one stretch can be repeated.

    A cut between two columns leaves pieces of the tour behind it. Its *state* is, for each piece,
    the two moves by which that crosses the cut. The rest of the tour fits anything with this state.
    So if two cuts have one state, the stretch between them can follow itself, and leaves that state
    again.
    """
    axis = strip_axis(sizes)
    (length, period), problem = sizes[axis], family.problem(firsts(sizes))
    begin = number(lemma.get("repeat_from"), "the start of the stretch", 1, length - period - 1)
    tour = problem.tour(lemma.get("tour"))
    walk = [problem.board().coordinates(cell) for cell in tour]
    before, after = (state_at(walk, axis, cut, not family.path) for cut in (begin, begin + period))
    need(before == after, "the stretch does not end in the state in which it began")
    yield Known(sizes, True)


def _read_summands(family: Family, value: Any, lengths: Lengths) -> list[int]:
    """Numbers of which each length is a sum. If n is one, so is n + step * (the least of them)."""
    summands = numbers(value, "a block's sides", 1, MOST_STEP)
    need(1 <= len(summands) <= MOST_SUMMANDS, "blocks have from one to four heights and widths")
    last = lengths.first + lengths.step * min(summands)
    family.budget.spend(last * len(summands), "adding up the blocks' sides")
    sums = {0}
    for n in range(1, last + 1):
        if any(n - summand in sums for summand in summands):
            sums.add(n)
    need(sums.issuperset(range(lengths.first, last + 1, lengths.step or 1)), "a side is no sum")
    return summands


def blocks(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """Closed tours of a few rectangles, the *blocks*, that fill every board of these sizes.

    There is a block for each of some heights and each of some widths, and a board's sides are sums
    of those. The piece has only two moves from a corner, so any closed tour makes both. Each block
    has a move that makes a port with one of them in whatever lies to its right, and another for
    whatever lies below. So each row of blocks is joined up from right to left, and then the rows
    from the bottom up.
    """
    need(len(sizes) == 2, "this rule is for rectangles")
    around = family.board([family.reach + 1] * 2)
    jumps = [around.coordinates(cell) for cell in around.moves_from(0)]
    need(len(jumps) <= 2, "the piece has over two moves from a corner")
    heights = _read_summands(family, lemma.get("heights"), sizes[0])
    widths = _read_summands(family, lemma.get("widths"), sizes[1])
    shapes = list(itertools.product(heights, widths))
    tours = array(lemma.get("tours"), "the list of tours", len(shapes))
    ports = array(lemma.get("ports"), "the list of ports", len(shapes))
    for shape, tour, moves in zip(shapes, tours, ports, strict=True):
        problem = family.problem(shape, path=False)
        board, made = problem.board(), edges_of(problem.tour(array(tour, "a block")), closed=True)
        moves = pairs(array(moves, "a block's ports", 2), "a block's ports", 0, problem.n - 1)
        need(
            len(made & set(map(frozenset, moves))) == 2, "a block's ports are not two of its moves"
        )
        for axis, move in enumerate(moves):
            a, b = map(board.coordinates, move)  # then measured from the next corner
            a[axis], b[axis] = a[axis] - shape[axis], b[axis] - shape[axis]
            is_port = board.joins(a, [0, 0]) and any(board.joins(b, jump) for jump in jumps)
            need(is_port, "a port's cells are not a move apart")
    yield Known(sizes, True)
