"""Lemmas which say that all of some sizes have a tour.

A *port* joins a tour and a disjoint cycle into one tour. It is a move ab of the one and a move cd
of the other, where ac and bd are moves too. The first two are exchanged for the last two. If the
tour is a path, its ends stay as they were.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from .basis import check_basis
from .families import Family, Known, Sizes, firsts, free_axes, strip_axis
from .reading import Json, array, need, number, numbers
from .spaces import Board

Edge = frozenset[int]
Kind = tuple[int, ...]  # of a tile


def edges_of(walk: Sequence[int], closed: bool) -> set[Edge]:
    return set(map(frozenset, itertools.pairwise([*walk, walk[0]] if closed else walk)))


def _read_port(value: Any, ours: set[Edge], theirs: set[Edge]) -> list[int]:
    need(len(numbers(value, "a port", 0, 10**18)) == 4, "a port is four cells")
    are_made = frozenset(value[:2]) in ours and frozenset(value[2:]) in theirs
    need(are_made, "a port's move is not made")
    return value


def _require_jump(board: Board, here: Sequence[int], there: Sequence[int]) -> None:
    need(board.joins(here, there), "a port's cells are not a move apart")


def _cover(family: Family, shape: list[int], value: Any, is_corner: bool) -> list[set[Edge]]:
    """The moves of each cycle of a tile."""
    problem = family.problem(shape, path=family.path and is_corner)
    walks = [problem.tour(array(walk, "a tile"), whole=False) for walk in array(value, "a tile")]
    cells = list(itertools.chain(*walks))
    need(len(cells) == len(set(cells)) == problem.n, "a tile does not have each of its cells once")
    need(len(walks) == 1 or not is_corner, "the corner tile is not one tour")
    return [edges_of(walk, closed=not problem.path) for walk in walks]


def tiles(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """Tiles with ports, glued along each free axis.

    Along a free axis a board is one first stretch and any number of repeated ones, each a step
    long. That cuts it into tiles of a few *kinds*: for each free axis, first (0) or repeated (1).
    The corner tile has a tour, and every other kind a cover by cycles.

    A tile's *parent* is the tile before it along the last axis on which it is not first. This makes
    a tree. Going down the tree, a port joins each cycle of a tile to the tour so far, through a
    move of the parent. That move is still there, since no two of a tile's ports share one.
    """
    free = free_axes(sizes)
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
            a, b, c, d = _read_port(port, moves, cycle)
            for here, there in ((a, c), (b, d)):
                beyond = boards[child].coordinates(there)
                beyond[axis] += boards[parent].shape[axis]
                _require_jump(boards[parent], boards[parent].coordinates(here), beyond)
            to_children[parent].append(frozenset((a, b)))
            to_parents[child].add(frozenset((c, d)))
    for kind, given in to_children.items():
        need(len(set(given) - to_parents[kind]) == len(given), "two ports of a tile share a move")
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


def basis(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """A *basis* is k moves on {0,1}^k that are independent over GF(2).

    The linear map that sends the unit vectors to them is a bijection, and it turns each step of the
    Gray code, the closing one included, into a move. So the Gray code's image is a tour. A basis
    extends to {0,1}^(k+1), by any move that changes the new coordinate.
    """
    check_basis(family.problem(firsts(sizes)), lemma.get("basis"))
    yield Known(sizes, True)


def _moves_of_system(board: Board, moves: set[Edge], system: Any) -> set[Edge]:
    """Each entry is a layer that is joined already, one that is not, and a port between them."""
    side = board.shape[0]
    need(len(array(system, "a system")) == side - 1, "a system does not join all the layers")
    used: dict[int, set[Edge]] = {0: set()}
    for entry in system:
        need(len(array(entry, "a system's entry")) == 6, "an entry is two layers and a port")
        old, new = (number(layer, "a layer", 0, side - 1) for layer in entry[:2])
        need(old in used and new not in used, "a port does not join a new layer to the others")
        a, b, c, d = _read_port(entry[2:], moves, moves)
        for here, there in ((a, c), (b, d)):
            _require_jump(board, [*board.coordinates(here), old], [*board.coordinates(there), new])
        need(frozenset((a, b)) not in used[old], "two ports of a layer share a move")
        used[old].add(frozenset((a, b)))
        used[new] = {frozenset((c, d))}
    return set[Edge]().union(*used.values())


def stack(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """Copies of a closed tour, stacked as the layers of one more dimension.

    A *system* of ports joins all the layers into one closed tour. There are two systems with no
    move in common. One is used up; the other then survives in every layer, so the new tour again
    has two.
    """
    problem = family.problem(firsts(sizes), path=False)  # a closed tour is a path too
    tour = problem.tour(lemma.get("tour"))
    need(len(array(lemma.get("ports"), "the ports")) == 2, "there are not two systems of ports")
    moves = edges_of(tour, closed=True)
    one, other = (_moves_of_system(problem.board(), moves, system) for system in lemma["ports"])
    need(one.isdisjoint(other), "the two systems of ports share a move")
    yield Known(sizes, True)


def snake(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """Copies of a path, laid end to end through the layers of one more dimension.

    Each end of the path must be one move from an image of itself in the next layer, under a
    symmetry of the board. The next layer then takes that image of the path, walked backwards. The
    new path's ends are images of the old ones, so the same holds of them.
    """
    need(family.path, "this makes paths, not closed tours")
    problem = family.problem(firsts(sizes))
    tour, board = problem.tour(lemma.get("tour")), problem.board()
    two_layers = family.board([2, *board.shape])

    def orbit(cell: int) -> list[int]:
        return sorted(min(x, board.shape[0] - 1 - x) for x in board.coordinates(cell))

    for end in (tour[0], tour[-1]):
        above = (cell - board.n for cell in two_layers.moves_from(end) if cell >= board.n)
        need(orbit(end) in map(orbit, above), "no move leads from an end to an image of it")
    yield Known(sizes, True)
