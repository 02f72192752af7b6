"""Lemmas for rectangles whose edges are joined, or whose tours must have a symmetry."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from hamtour.constraints import constrained
from hamtour.model.board import Board
from hamtour.model.outcome import Json
from hamtour.model.problem import Problem
from hamtour.scheduling.tiling import Tiler
from hamtour.theorems.family import Family, Side
from hamtour.theorems.lemmas import Progress, changes_of_colour, lemma, letters_of
from hamtour.theorems.stretches import stretches

FAR = 1_000  # steps; past the small exceptions of any strip
CORE_MARGINS = (6, 10)  # which leave two jumps before the stretch, for the ports


def turns(family: Family, progress: Progress) -> Iterator[Json]:
    unsettled = progress.open_residues(family.sides, 4)
    if (1,) in unsettled:
        yield lemma("turn", [1, 1], [2, 2])
    if (0,) in unsettled and changes_of_colour(family, [math.inf] * 2) == {True}:
        yield lemma("turn", [4, 4], [4, 4])


def corner_ports(family: Family, width: int) -> list[tuple[tuple[int, ...], ...]] | None:
    """For all but one of the jumps from a wing's corner, a move of a core that lies above it."""
    board = Board((width + family.piece.reach + 1, 2 * family.piece.reach))
    beside, corner = Problem(board, family.piece).graph.neighbours, width * board.shape[1]
    ports, jumps = [], [v for v in beside[corner] if v > corner]
    for v in jumps:
        pairs = itertools.product(beside[corner], beside[v])
        if move := next(((a, b) for a, b in pairs if max(a, b) < corner and b in beside[a]), None):
            ports.append((*map(board.label, move), board.label(v - corner)))
    return ports[: len(jumps) - 1] if len(ports) >= len(jumps) - 1 else None


class _Wings:
    """Cores of one width along an axis, and the wings that complete them."""

    def __init__(
        self, family: Family, region: Sequence[Side], progress: Progress, axis: int, width: int
    ) -> None:
        self.region, self.progress, self.axis, self.width = region, progress, axis, width
        self.is_pinwheel, self.ports = family.symmetry == "rot90", corner_ports(family, width)
        self.family = replace(
            family,
            wrap=tuple(joined for joined in family.wrap if joined != axis),
            twisted=family.twisted and axis == 0,
        )

    def _placed(self, across: Any, along: Any) -> tuple[Any, Any]:
        return (along, across) if self.axis else (across, along)

    def _depths(self, length: int, step: int) -> tuple[int, int] | None:
        """The least depth and the step of wings with tours, beside cores of these lengths."""
        side, options = self.region[self.axis], [(depth, 2) for depth in range(2, FAR, 2)]
        if isinstance(side, int):
            depth, odd = divmod(side - self.width, 2)
            options = [(depth, 0)] if depth > 0 and not odd else []
        for depths in options:
            along = (length + depths[0], 2) if self.is_pinwheel else (length, step)
            if self.progress.has_wings((depths, along)):
                return depths
        return None

    def _wanted(self, step: int) -> set[int]:
        """The residues of the cores' lengths that would settle something."""
        letters = letters_of(self.region)
        along = self.region[1 - self.axis]
        return {
            length % step
            for residues in self.progress.open_residues(self.region, math.lcm(4, step))
            for residue in [dict(zip(letters, residues, strict=True))]
            for length in [residue[along] if isinstance(along, str) else 0]
            if (residue.get(str(self.region[self.axis]), self.width) - self.width) % 4 == 0
        }

    def _numbered(self, sides: Sequence[int]) -> list[list[int]]:
        return [
            [
                *(row * sides[1] + column for row, column in itertools.starmap(self._placed, move)),
                *jump,
            ]
            for *move, jump in self.ports or ()
        ]

    def _required(self, sides: Sequence[int]) -> tuple[tuple[int, int], ...]:
        """The symmetry, if there is one, brings in the other images."""
        last = math.prod(sides) - 1
        moves = [(a, b) for a, b, *_ in self._numbered(sides)]
        return (*moves, *((last - a, last - b) for a, b in moves))

    def _cores(self, tiler: Tiler) -> Iterator[Json]:
        along = self.width if self.is_pinwheel else self.region[1 - self.axis]
        if isinstance(along, str):

            def wanted(step: int) -> set[int]:
                return {n for n in self._wanted(step) if self._depths(n + FAR * step, step)}

            region = self._placed(self.width, along)
            yield from stretches(self.family, region, tiler, wanted, CORE_MARGINS, self._required)
        elif along >= 2 * self.family.piece.reach and self._wanted(1) and self._depths(along, 0):
            sides = self._placed(self.width, along)
            problem = constrained(self.family.problem(sides), require=self._required(sides))
            if (tour := tiler.find(problem)) is not None:
                yield lemma("single", sides, [0, 0], tour=tour)

    def lemmas(self, tiler: Tiler) -> Iterator[Json]:
        if self.ports is None:
            return
        for core in self._cores(tiler):
            along = core["sides"][1 - self.axis], core["steps"][1 - self.axis]
            if depths := self._depths(*along):
                across = self.width + 2 * depths[0], 2 * depths[1]
                sizes = self._placed(across, across if self.is_pinwheel else along)
                sides, steps = zip(*sizes, strict=True)
                ports = self._numbered(core["sides"])
                yield core | lemma(
                    "wings", sides, steps, axis=self.axis, core=self.width, ports=ports
                )


def wings(
    family: Family, region: Sequence[Side], progress: Progress, tiler: Tiler
) -> Iterator[Json]:
    """The narrowest cores first. A core that has lost the board's only join would be flat."""
    axes = [0] if family.symmetry == "rot90" else [a for a in (0, 1) if family.wrap != (a,)]
    for width, axis in itertools.product(range(1, 6 * family.piece.reach), axes):
        yield from _Wings(family, region, progress, axis, width).lemmas(tiler)
