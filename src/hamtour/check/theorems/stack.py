"""Copies of a closed tour, stacked as the layers of one more dimension.

A *system* of ports joins all the layers into one closed tour. There are two systems with no move in
common. One is used up; the other then survives in every layer, so the new tour again has two.
"""

from collections.abc import Iterator
from typing import Any

from ..board import Board
from ..fields import array, need, number
from ..tours import check_tour, read_tour
from .family import Family, Known, Sizes, firsts
from .ports import Edge, edges_of, read_port, require_jump


def _moves_of_system(board: Board, moves: set[Edge], system: Any) -> set[Edge]:
    """Each entry is a layer that is joined already, one that is not, and a port between them."""
    side = board.shape[0]
    need(len(array(system, "a system")) == side - 1, "a system does not join all the layers")
    used: dict[int, set[Edge]] = {0: set()}
    for entry in system:
        need(len(array(entry, "a system's entry")) == 6, "an entry is two layers and a port")
        old, new = (number(layer, "a layer", 0, side - 1) for layer in entry[:2])
        need(old in used and new not in used, "a port does not join a new layer to the others")
        a, b, c, d = read_port(entry[2:], moves, moves)
        for here, there in ((a, c), (b, d)):
            require_jump(board, [*board.coordinates(here), old], [*board.coordinates(there), new])
        need(frozenset((a, b)) not in used[old], "two ports of a layer share a move")
        used[old].add(frozenset((a, b)))
        used[new] = {frozenset((c, d))}
    return set[Edge]().union(*used.values())


def check(family: Family, sizes: Sizes, lemma: dict[str, Any]) -> Iterator[Known]:
    problem = family.problem(firsts(sizes), path=False)  # a closed tour is a path too
    tour = read_tour(problem, lemma.get("tour"))
    check_tour(problem, tour)
    need(len(array(lemma.get("ports"), "the ports")) == 2, "there are not two systems of ports")
    moves = edges_of(tour, closed=True)
    one, other = (_moves_of_system(problem.board(), moves, system) for system in lemma["ports"])
    need(one.isdisjoint(other), "the two systems of ports share a move")
    yield Known(sizes, True)
