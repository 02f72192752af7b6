"""Lemmas for boxes: first for all sizes whose free sides are long, then for what that leaves."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Iterator

from hamtour.model.outcome import Json
from hamtour.model.piece import Piece
from hamtour.scheduling.tiling import Tiler
from hamtour.theorems import surfaces
from hamtour.theorems.family import Family, Side
from hamtour.theorems.lemmas import (
    Found,
    Progress,
    changes_of_colour,
    is_divided,
    lemma,
    letters_of,
    single,
    size_at,
    smaller,
)
from hamtour.theorems.stretches import stretches
from hamtour.theorems.weights import rings, weights
from hamtour.theorems.windows import window
from hamtour.tuning import (
    MOST_FRONTIER,
    MOST_SINGLE_CELLS,
    STEPS_TRIED,
)

Region = tuple[Side, ...]


@functools.lru_cache(maxsize=1)
def _tiler(piece: Piece, path: bool, seed: int, rounds: int) -> Tiler:
    """One for each worker, so that its tours serve every region."""
    return Tiler(piece, path, seed, rounds)


class Search:
    def __init__(self, family: Family, progress: Progress, tiler: Tiler) -> None:
        self.family, self.progress, self.tiler = family, progress, tiler

    def _by_arithmetic(self, region: Region) -> Iterator[Json]:
        room = [math.inf if isinstance(side, str) else side for side in region]
        steps = [1 if isinstance(side, str) else 0 for side in region]
        ones = [1 if isinstance(side, str) else side for side in region]
        if is_divided(self.family, room):
            ones[steps.index(1)] = 2
            yield lemma("divisibility", ones, steps)
        elif changes_of_colour(self.family, room) == {True} and not self.family.path:
            all_odd = (1,) * len(letters_of(region))
            if math.prod(ones) % 2 and all_odd in self.progress.open_residues(region, 2):
                yield lemma("colours", ones, [2 * step for step in steps])

    def _by_windows(self, region: Region, depths: tuple[int, ...]) -> Iterator[Json]:
        """`depths` are in jumps."""
        windows = (
            window(self.family, region, d * self.family.piece.reach, self.tiler) for d in depths
        )
        return itertools.islice(filter(None, windows), 1)

    def _by_weights(self, region: Region, margins: tuple[int, ...]) -> Iterator[Json]:
        """The stretch repeats between two margins, which are measured in jumps."""
        free = [axis for axis, side in enumerate(region) if isinstance(side, str)]
        if len(free) != 1:
            return
        reach = self.family.piece.reach
        shortest = reach + reach % 2
        periods = [shortest, *(2 * length for leap in self.family.piece.leaps for length in leap)]
        periods = list(dict.fromkeys(math.lcm(p, 2) * math.ceil(reach / p) for p in periods if p))
        for margin, period in itertools.product(margins, periods):
            least = 2 * margin * reach + period
            for (residue,) in sorted(self.progress.open_residues(region, period)):
                sides = size_at(region, [least + (residue - least) % period])
                if math.prod(sides) > MOST_SINGLE_CELLS:
                    continue
                if found := weights(self.family, sides, free[0], margin * reach, period):
                    yield found

    def _corners(
        self, region: Region, residues: tuple[int, ...], step: int
    ) -> Iterator[tuple[int, ...]]:
        """Ever larger corner tiles with these residues. Narrow ones are left to the strips."""
        reach = self.family.piece.reach
        least = 2 * reach + 1 if sum(isinstance(side, str) for side in region) > 1 else 1
        values = [least + (residue - least) % step for residue in residues]
        while min(values) <= (6 if least > 1 else 14) * reach + 2 * step:
            yield size_at(region, values)
            values[values.index(min(values))] += step

    def _by_tiles(self, region: Region, tried: slice) -> Iterator[Json]:
        free = [None if isinstance(side, str) else side for side in region]
        for steps in itertools.islice(self.tiler.steps(free), tried.start, tried.stop):
            step = max(steps)
            for residues in sorted(self.progress.open_residues(region, step)):
                if residues not in self._still_open(region, step, residues):
                    continue
                tilings = (
                    self.tiler.tiling(sides, steps)
                    for sides in self._corners(region, residues, step)
                )
                if tiling := next(filter(None, tilings), None):
                    yield lemma("tiles", tiling.sides, steps, **tiling.stated())
            if not self.progress.open_residues(region, 1):
                return

    def _still_open(
        self, region: Region, step: int, residues: tuple[int, ...]
    ) -> set[tuple[int, ...]]:
        """Residues out of order may have been settled meanwhile, with the sides exchanged."""
        if list(residues) == sorted(residues):
            return {residues}
        return self.progress.open_residues(region, step)

    def _by_stretches(self, region: Region) -> Iterator[Json]:
        def wanted(step: int) -> set[int]:
            return {residue for (residue,) in self.progress.open_residues(region, step)}

        if sum(isinstance(side, str) for side in region) == 1:
            margins = (2, 4, 8, 14, 20) if self.family.is_flat else (4, 8, 14)
            yield from stretches(self.family, region, self.tiler, wanted, margins)

    def _by_states(self, region: Region) -> Iterator[Json]:
        across = [side for side in region if isinstance(side, int)]
        if (
            len(across) == len(region) - 1
            and math.prod(across) * self.family.piece.reach <= MOST_FRONTIER
        ):
            yield lemma(
                "states", size_at(region, [2]), [1 if isinstance(s, str) else 0 for s in region]
            )

    def _on_flat_boxes(self, region: Region) -> Iterator[Iterator[Json]]:
        yield self._by_arithmetic(region)
        yield self._by_windows(region, depths=(1, 2))
        yield self._by_weights(region, margins=(0,))
        yield self._by_tiles(region, slice(2))
        yield self._by_stretches(region)
        yield self._by_tiles(region, slice(2, STEPS_TRIED))
        yield self._by_windows(region, depths=(3, 4, 6))
        yield self._by_weights(region, margins=(2, 4))
        yield self._by_states(region)

    def _on_surfaces(self, region: Region) -> Iterator[Iterator[Json]]:
        if self.family.symmetry == "rot90":
            yield surfaces.turns(self.family, self.progress)
        elif region[0] == region[1]:
            region = "M", "N"
        yield rings(self.family, region, self.progress)
        yield surfaces.wings(self.family, region, self.progress, self.tiler)
        yield self._by_stretches(region)

    def far(self, region: Region) -> Found:
        """The sizes in which every letter is large, by the cheapest arguments first."""
        for method in (self._on_flat_boxes if self.family.is_flat else self._on_surfaces)(region):
            if self.progress.open_residues(region, 1):
                yield from self.progress.checked(self.family, method)

    def whole(self, region: Region) -> Found:
        if letters_of(region):
            yield from self.far(region)
            for part in smaller(self.family, region, self.progress):
                yield from self.whole(part)
            return
        size = size_at(region, [])
        if not self.progress.has(size) and math.prod(size) <= MOST_SINGLE_CELLS:
            found = single(size, self.tiler.decide(self.family.problem(size)))
            yield from self.progress.checked(self.family, [found])


def lemmas(
    family: Family, region: Region, progress: Progress, seed: int, rounds: int, far_only: bool
) -> Found:
    """Checked lemmas for a region, each with the sizes that it settles. Call it in a worker."""
    search = Search(family, progress, _tiler(family.piece, family.path, seed, rounds))
    yield from search.far(region) if far_only else search.whole(region)
