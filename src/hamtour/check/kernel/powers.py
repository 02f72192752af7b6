"""Lemmas about the boards n^K, which hold in every dimension from some least one."""

from collections.abc import Iterator
from typing import Any

from .basis import check_basis
from .constructions import Edge, edges_of, glue, read_port, require_jump
from .families import Family, Known, Sizes, firsts
from .reading import Json, array, need, number
from .spaces import Board


def _least(sizes: Sizes) -> list[int]:
    need(not sizes[0].step, "this rule is for one side only")
    return firsts(sizes)


def basis(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """A *basis* is k moves on {0,1}^k that are independent over GF(2).

    The linear map that sends the unit vectors to them is a bijection, and it turns each step of the
    Gray code, the closing one included, into a move. So the Gray code's image is a tour. A basis
    extends to {0,1}^(k+1), by any move that changes the new coordinate.
    """
    check_basis(family.problem(_least(sizes)), lemma.get("basis"))
    yield Known(sizes, True)


def _moves_of_system(board: Board, moves: set[Edge], system: Any, layers: int) -> set[Edge]:
    """Each entry is a layer that is joined already, one that is not, and a port between them."""
    need(len(array(system, "a system")) == layers - 1, "a system does not join all the layers")
    used: dict[int, set[Edge]] = {0: set()}
    for entry in system:
        need(len(array(entry, "a system's entry")) == 6, "an entry is two layers and a port")
        old, new = (number(layer, "a layer", 0, layers - 1) for layer in entry[:2])
        need(old in used and new not in used, "a port does not join a new layer to the others")
        a, b, c, d = read_port(entry[2:], moves, moves)
        for here, there in ((a, c), (b, d)):
            require_jump(board, [*board.coordinates(here), old], [*board.coordinates(there), new])
        need(frozenset((a, b)) not in used[old], "two ports of a layer share a move")
        used[old].add(frozenset((a, b)))
        used[new] = {frozenset((c, d))}
    return set[Edge]().union(*used.values())


def _check_systems(board: Board, moves: set[Edge], systems: Any, layers: int) -> None:
    need(len(array(systems, "the systems")) == 2, "there are not two systems of ports")
    one, other = (_moves_of_system(board, moves, system, layers) for system in systems)
    need(one.isdisjoint(other), "the two systems of ports share a move")


def stack(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """Copies of a closed tour, stacked as the layers of one more dimension.

    A *system* of ports joins all the layers into one closed tour. There are two systems with no
    move in common. One is used up; the other then survives in every layer, so the new tour again
    has two.
    """
    problem = family.problem(_least(sizes), path=False)  # a closed tour is a path too
    moves = edges_of(problem.tour(lemma.get("tour")), closed=True)
    _check_systems(problem.board(), moves, lemma.get("ports"), sizes[0].first)
    yield Known(sizes, True)


def tower(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """Closed tours that are glued from tiles, and stacked as the layers of one more dimension.

    The tiles and their ports are as in the rule *tiles*. Whatever the side, the tour has the corner
    tile's other moves. From these, a *system* of ports joins as many layers as the least side. Any
    further layer is joined to the one a fixed *gap* before it, by one of two more ports, which take
    turns after each gap. There are two systems with no move in common. One is used up; the other
    then survives in every layer, so the new tour again has two.
    """
    boxes, tiled = family.as_boxes(lemma)
    boxes.path = False  # a closed tour is a path too
    moves, side = glue(boxes, boxes.read_sizes(tiled), tiled), sizes[0].first
    gap, systems = number(lemma.get("gap"), "the gap", 1, side), []
    for system in array(lemma.get("systems"), "the systems"):
        need(len(array(system, "a system")) == side + 1, "a system does not join all the layers")
        *entries, one, other = system
        # After three turns, the two ports have met the entries, and each other in both orders.
        for turn, port in enumerate([one, other, one]):
            for new in range(side + turn * gap, side + turn * gap + gap):
                entries.append([new - gap, new, *array(port, "a port")])
        systems.append(entries)
    _check_systems(boxes.board(tiled["sides"]), moves, systems, side + 3 * gap)
    yield Known(sizes, True)


def snake(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """Copies of a path, laid end to end through the layers of one more dimension.

    Each end of the path must be one move from an image of itself in the next layer, under a
    symmetry of the board. The next layer then takes that image of the path, walked backwards. The
    new path's ends are images of the old ones, so the same holds of them.
    """
    need(family.path, "this makes paths, not closed tours")
    problem = family.problem(_least(sizes))
    tour, board = problem.tour(lemma.get("tour")), problem.board()
    two_layers = family.board([2, *board.shape])

    def orbit(cell: int) -> list[int]:
        return sorted(min(x, board.shape[0] - 1 - x) for x in board.coordinates(cell))

    for end in (tour[0], tour[-1]):
        above = (cell - board.n for cell in two_layers.moves_from(end) if cell >= board.n)
        need(orbit(end) in map(orbit, above), "no move leads from an end to an image of it")
    yield Known(sizes, True)


def chain(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """Copies of a path that is glued from tiles, laid end to end through all further dimensions.

    The tiles and their ports are as in the rule *tiles*, so the path has the corner tile's ends. A
    *layer* is the cells that agree in all further coordinates; with no tiles, it is one cell. Go
    through the layers row by row, to and fro, so that each is beside the last. The path's last cell
    is one move from the first cell of its copy in such a layer.
    """
    need(family.path, "this makes paths, not closed tours")
    boxes, tiled = family.as_boxes(lemma)
    board, ends = boxes.board(tiled["sides"]), [0, 0]
    if "tiles" in lemma or "ports" in lemma:
        glue(boxes, boxes.read_sizes(tiled), tiled)
        ends = lemma["tiles"][0][0]
    first, last = board.coordinates(ends[0]), board.coordinates(ends[-1])
    need(board.joins([*last, 0], [*first, 1]), "no move leads from the path to its next copy")
    yield Known(sizes, True)


def stuck(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """A cell with equal coordinates, too near the middle for any leap, has no move in any
    dimension.
    """
    last = _least(sizes)[0] - 1
    need(last >= 1, "a board has only one cell")
    x = number(lemma.get("coordinate"), "the coordinate", 0, last)
    need(not family.lengths, "a Euclidean piece can move by many short steps")
    need(all(b > max(x, last - x) for _, b in family.leaps), "a leap fits from this cell")
    yield Known(sizes, False)


def point(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """With side 1, a board of any dimension is one cell. That is a path, and no closed tour."""
    need(_least(sizes)[0] == 1, "the side is not 1")
    yield Known(sizes, family.path)
