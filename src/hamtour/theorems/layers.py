"""How the tours of a board's layers are joined, in one more dimension."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from hamtour.constraints import constrained
from hamtour.model.board import Board
from hamtour.model.problem import Problem
from hamtour.model.tiling import Port
from hamtour.scheduling.tiling import Cover, Edge, Shape, Tiler, exchanges, neighbours_on

MOST_PORTS = 1_000  # that are looked at, between two layers
System = list[list[int]]  # each entry is an old layer, a new one, and a port


def between_layers(problem: Problem, gap: int) -> set[tuple[int, int]]:
    """The moves from a layer to one that lies `gap` further on."""
    n, shape = problem.n, problem.board("layers").shape
    mask = np.zeros((gap + 1, n), dtype=bool)
    mask[[0, gap]] = True
    edges = Problem(Board((gap + 1, *shape), mask), problem.piece).graph.edges
    edges = edges[(edges[:, 0] < n) & (edges[:, 1] >= n)]
    return set(zip(edges[:, 0].tolist(), (edges[:, 1] - n).tolist(), strict=True))


def _moves(port: Sequence[int]) -> tuple[Edge, Edge]:
    return frozenset(port[:2]), frozenset(port[2:])


class Layers:
    """Copies of a closed tour, and the ports between them."""

    def __init__(self, problem: Problem, tour: list[int]) -> None:
        self.problem, self.side = problem, problem.board("layers").shape[0]
        self.beside = neighbours_on([tour], closed=True)
        self._ports: dict[int, list[Port]] = {}

    def free_ports(self, gap: int, barred: set[Edge]) -> Iterator[Port]:
        if gap not in self._ports:
            found = exchanges(self.beside, self.beside, between_layers(self.problem, gap))
            self._ports[gap] = list(itertools.islice(found, MOST_PORTS))
        return (port for port in self._ports[gap] if barred.isdisjoint(_moves(port)))

    def _tree(self, barred: set[Edge]) -> System | None:
        pairs = sorted(itertools.permutations(range(self.side), 2), key=lambda p: abs(p[0] - p[1]))
        used: dict[int, set[Edge]] = {0: set()}
        system: System = []
        while len(used) < self.side:
            choices = (
                (old, new, port)
                for old, new in pairs
                if old in used and new not in used
                for port in self.free_ports(abs(old - new), barred)
                if _moves(port)[0] not in used[old]
            )
            if (choice := next(choices, None)) is None:
                return None
            old, new, port = choice
            used[old].add(_moves(port)[0])
            used[new] = {_moves(port)[1]}
            system.append([old, new, *port])
        return system

    def systems(self, taken: Iterable[Edge] = (), gap: int = 0) -> list[System] | None:
        """Two trees of ports on the layers, with no move in common, and none that is `taken`.

        With a gap, each is followed by two ports for the further layers.
        """
        barred, systems = set(taken), []
        for _ in range(2):
            further = []
            for _ in range(2 if gap else 0):
                if (port := next(self.free_ports(gap, barred), None)) is None:
                    return None
                further.append(list(port))
                barred.update(_moves(port))
            if (tree := self._tree(barred)) is None:
                return None
            barred.update(move for entry in tree for move in _moves(entry[2:]))
            systems.append(tree + further)
        return systems


class ClimbingTiler(Tiler):
    """Its paths end one move from where they begin in the next layer."""

    def tour(self, shape: Shape, path: bool, attempt: int) -> Cover | None:
        if not path:
            return super().tour(shape, path, attempt)
        problem = Problem(Board(shape), self.piece, path)
        for end in sorted(b for a, b in between_layers(problem, 1) if a == 0 and b != 0):
            tour = self.find(constrained(problem, start=0, end=end), attempt)
            if tour is not None:
                return [tour]
        return None
