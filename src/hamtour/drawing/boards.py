"""A board as a stage: one panel of squares, or a panel for each layer."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence

import numpy as np

from hamtour.drawing import colours
from hamtour.drawing.scene import (
    LETTER_WIDTH,
    MARGIN,
    UNTINTED,
    Anchor,
    Boxes,
    Dots,
    Lines,
    Shape,
    Texts,
    arrowheads,
    dashes,
)
from hamtour.model.board import Board
from hamtour.model.graph import Array
from hamtour.model.moves import magnitudes
from hamtour.model.piece import Piece

HOLE = -2
SPAN = 720  # the side of a square picture, until its squares reach their least size
WIDEST, PAGE = 1200, 900
MOST_ARCHED = 130  # cells; past this, curves between layers would hide the layers
OVERHANG = 0.22  # squares by which a wrapped move runs past the edge


def _stretches(grid: Array) -> tuple[Array, Array, Array, Array]:
    """Runs of equal entries along each row: their row, first column, length and value."""
    starts = np.ones(grid.shape, dtype=bool)
    starts[:, 1:] = grid[:, 1:] != grid[:, :-1]
    at = np.flatnonzero(starts)
    return *np.divmod(at, grid.shape[1]), np.diff(at, append=grid.size), grid.reshape(-1)[at]


def _borders(grid: Array) -> Array:
    """Segments, as column and row of each end, between unequal entries and around the cells."""
    found = []
    for turned in (False, True):
        lines = grid.T if turned else grid
        outside = np.full((1, lines.shape[1]), HOLE, dtype=grid.dtype)
        padded = np.concatenate([outside, lines, outside])
        row, column, length, differs = _stretches(padded[1:] != padded[:-1])
        ends = (
            [row, column, row, column + length] if turned else [column, row, column + length, row]
        )
        found.append(np.column_stack(ends)[differs])
    return np.concatenate(found)


def _numbered(count: int, least_gap: float) -> Array:
    """The rows or columns that get a number: every one, or every 2nd, 5th, 10th, 20th...

    >>> _numbered(12, 3.5).tolist()
    [0, 5, 10]
    """
    strides = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    return np.arange(0, count, next(stride for stride in strides if stride >= least_gap))


class BoardStage:
    """Layers stand side by side. Four or more dimensions make a table of layers.

    With a `unit` it is for print: the squares are ruled, and the layers fit across a page. With
    `letters` it is a table of sizes, which count from 1.
    """

    def __init__(
        self, board: Board, piece: Piece, unit: float = 0, letters: Sequence[str] = ()
    ) -> None:
        self.piece, self.letters, self.is_ruled = piece, letters, bool(unit)
        self.is_strip = len(board.shape) == 1  # its cells have no row
        if self.is_strip:
            board = Board((1, *board.shape), board.mask, (1,) if board.wrap else ())
        self.board = board
        *self.depths, self.rows, self.columns = board.shape
        self.plane = len(self.depths), len(self.depths) + 1  # the axes of rows and of columns
        self.layers = math.prod(self.depths)
        on_page = min(self.layers, max(1, int(PAGE / (self.columns + 1) / (unit or 1))))
        across = on_page if unit else self._layers_across()
        down = -(-self.layers // across)
        wide, high = across * (self.columns + 1) - 1, down * (self.rows + 1) - 1
        fit = min(SPAN / math.sqrt(wide * high), WIDEST / max(wide, high))
        self.unit: float = unit or min(52, max(4, 2 * int(fit / 2)))
        self.radius = 0.265 * self.unit if self.unit >= 42 else 0.0
        self.arched = board.n <= MOST_ARCHED

        digits = sum(len(str(depth)) + 1 for depth in self.depths) + 6
        self.heading = min(15, (self.columns + 0.8) * self.unit / digits / LETTER_WIDTH)
        if self.layers == 1 or self.heading < 7:
            self.heading = 0
        top = round(1.6 * self.heading)
        self.overhang = round(OVERHANG * self.unit) if board.wrap else 0
        self.figure_size = max(11, 0 if unit else round(min(wide / 70, high / 14) * self.unit))
        left = round(self._figures_width(self.rows) + self.figure_size / 2)
        right = max(0, round((self._figures_width(self.columns) - self.unit) / 2))
        below = round(1.4 * self.figure_size)
        margin = MARGIN + self.overhang
        pitch = np.array([self.columns + 1, self.rows + 1]) * self.unit + [0, top // 2]
        slots = np.column_stack(np.divmod(np.arange(self.layers), across)[::-1])
        self.across = across
        self.corners = slots * pitch + [margin + left, margin + top]
        far = self.corners.max(axis=0) + np.array([self.columns, self.rows]) * self.unit + margin
        self.width, self.height = float(far[0] + right), float(far[1] + below)

    def _figures_width(self, count: int) -> float:
        """The width of the longest number of `count` rows or columns."""
        return LETTER_WIDTH * self.figure_size * len(str(count - 1))

    def _layers_across(self) -> int:
        if len(self.depths) > 1:
            across = math.prod(self.depths[len(self.depths) // 2 :])
            if max(across, self.layers // across) <= 4 * math.sqrt(self.layers):
                return across
        if self.layers * (self.columns + 1) <= 36:
            return self.layers
        wanted = math.ceil(math.sqrt(1.3 * self.layers * (self.rows + 1) / (self.columns + 1)))
        return -(-self.layers // -(-self.layers // wanted))

    def _locate(self, vertices: Array) -> tuple[Array, Array]:
        """The layer of each vertex, and its column and row there."""
        layer, place = np.divmod(self.board.indices(vertices), self.rows * self.columns)
        return layer, np.column_stack([place % self.columns, place // self.columns])

    def _centres(self, layer: Array, cells: Array) -> Array:
        return self.corners.take(layer, axis=0) + (cells + 0.5) * self.unit

    def places(self, vertices: Array) -> Array:
        return self._centres(*self._locate(vertices))

    def routes(self, moves: Array) -> tuple[Array, Array, Array]:
        (layer, tails), (other, heads) = self._locate(moves[:, 0]), self._locate(moves[:, 1])
        ends = np.hstack([self._centres(layer, tails), self._centres(other, heads)])
        level = np.flatnonzero(layer == other)
        parts = [(ends.take(level, axis=0), level)]
        if set(self.board.wrap) & set(self.plane):
            parts = self._wrapped(level, tails[level], heads[level], self.corners[layer[level]])
        if self.layers > 1 and self.arched:
            between = np.flatnonzero(layer != other)
            arches = _arches(ends[between])
            parts.append((arches.reshape(-1, 4), np.repeat(between, arches.shape[1])))
        segments, owners = map(np.concatenate, zip(*parts, strict=True))
        if len(parts) > 1:
            order = np.argsort(owners, kind="stable")
            segments, owners = segments[order], owners[order]
        return segments, owners, (layer != other)[owners]

    def _wrapped(
        self, owners: Array, tails: Array, heads: Array, corners: Array
    ) -> list[tuple[Array, Array]]:
        """Each move as the piece makes it: leaving by one edge and coming back by the other.

        Two cells differ by a vector known only up to whole turns. Take the one that is a jump of
        the piece, with no turn if possible, and draw each copy of it that meets the board.
        """
        size = np.array([self.columns, self.rows])
        options = [(0, 1, -1) if axis in self.board.wrap else (0,) for axis in self.plane[::-1]]
        turns = np.array(list(itertools.product(*options))) * size
        base = 2 * int(size.max())
        jumps = itertools.islice(magnitudes(self.board, self.piece), 10_000)
        legal = [j[self.plane[1]] * base + j[self.plane[0]] for j in jumps]
        spans, best = np.zeros_like(tails), np.zeros_like(tails)
        cost = np.full(len(spans), np.inf)
        for turn in turns:
            is_flipped = self.board.twisted and turn[0] != 0
            span = (heads * [1, -1] + [0, self.rows - 1] if is_flipped else heads) + turn - tails
            gaps = np.abs(span)
            length = np.hypot(*gaps.T) + np.where(np.isin(gaps @ [base, 1], legal), 0, 2 * base)
            is_better, cost = length < cost, np.minimum(cost, length)
            best[is_better], spans[is_better] = turn, span[is_better]
        parts = []
        for share in ([0, 0], [1, 0], [0, 1], [1, 1]):
            chosen = np.flatnonzero((best[:, np.flatnonzero(share)] != 0).all(axis=1))
            start, span = tails[chosen] + 0.5 - best[chosen] * share, spans[chosen]
            if self.board.twisted and share[0]:
                start, span = start * [1, -1] + [0, self.rows], span * [1, -1]
            with np.errstate(divide="ignore"):
                walls = np.stack([(-OVERHANG - start) / span, (size + OVERHANG - start) / span])
            low = np.maximum(walls.min(axis=0).max(axis=1), 0)[:, None]
            high = np.minimum(walls.max(axis=0).min(axis=1), 1)[:, None]
            ends = np.hstack([start + span * low, start + span * high])
            middle = (ends[:, :2] + ends[:, 2:]) / 2
            seen = (low < high)[:, 0] & ((middle >= 0) & (middle <= size)).all(axis=1)
            ends = ends * self.unit + np.tile(corners[chosen], 2)
            parts.append((ends[seen], owners[chosen][seen]))
        return parts

    def _grids(self, values: Array) -> Array:
        """A value for each vertex, arranged by layer, row and column."""
        flat = np.full(math.prod(self.board.shape), HOLE, dtype=np.int32)
        flat[slice(None) if self.board.mask is None else self.board.mask] = values
        return flat.reshape(self.layers, self.rows, self.columns)

    def borders(self, parts: Array) -> Array:
        """Segments around each part of the board, given the part of each vertex."""
        panels = zip(self._grids(parts), self.corners, strict=True)
        return np.concatenate([_borders(g) * self.unit + np.tile(c, 2) for g, c in panels])

    def ground(self, tints: Array | None) -> list[Shape]:
        grids = self._grids(np.array(UNTINTED) if tints is None else tints)
        dark, light = np.zeros((), bool), colours.WHITE if self.is_ruled else colours.LIGHT_SQUARE
        if self.unit >= 12 and not self.is_ruled:
            depth = np.indices(self.depths).sum(axis=0).reshape(-1, 1, 1)
            dark = (depth + np.add.outer(np.arange(self.rows), np.arange(self.columns))) % 2 == 1
        chequered = np.where(dark, colours.DARK_SQUARE, light)
        grids = np.where(grids == UNTINTED, chequered, grids)
        line, column, length, fill = _stretches(grids.reshape(-1, self.columns))
        layer, row = np.divmod(line, self.rows)
        boxes = np.column_stack([column, row, length, np.ones_like(row)]) * float(self.unit)
        boxes[:, :2] += self.corners[layer]
        order = np.argsort(fill, kind="stable")[np.count_nonzero(fill == HOLE) :]
        cells = np.array(0) if tints is None else np.where(tints == HOLE, HOLE, 0)
        shapes: list[Shape] = [Boxes(boxes[order], fill[order])]
        if self.is_ruled:
            apart = np.where(cells == HOLE, HOLE, np.arange(self.board.n))
            shapes.append(Lines(self.borders(apart), colours.FAINT, 0.4))
        outline = Lines(self.borders(cells), colours.GREY, 1 if self.unit > 8 else 0.6)
        return [*shapes, outline, *self._seams(), *self._headings(), *self._rulers()]

    def _rulers(self) -> list[Shape]:
        """Row numbers down the left and column numbers along the bottom, from 0 as in a cell."""
        size, gap = self.figure_size, self.overhang + 0.5 * self.figure_size
        rows = _numbered(self.rows, 1.2 * size / self.unit)
        columns = _numbered(
            self.columns, (self._figures_width(self.columns) + size / 2) / self.unit
        )
        beside = np.column_stack([np.full(len(rows), -gap), (rows + 0.5) * self.unit])
        foot = self.rows * self.unit + gap + 0.4 * size
        beneath = np.column_stack([(columns + 0.5) * self.unit, np.full(len(columns), foot)])

        def ruler(panels: Array, offsets: Array, numbers: Array, anchor: Anchor) -> Texts:
            at = (panels[:, None] + offsets).reshape(-1, 2)
            words = [str(number + bool(self.letters)) for number in numbers.tolist()] * len(panels)
            return Texts(at, colours.SLATE, words, size, anchor)

        leftmost, lowest = self.corners[:: self.across], self.corners[-self.across :]
        if self.layers % self.across:  # no room under the panels that the last row leaves exposed
            lowest = self.corners[-(self.layers % self.across) :]
        along = ruler(lowest, beneath, columns, "middle")
        return [along] if self.is_strip else [ruler(leftmost, beside, rows, "end"), along]

    def _seams(self) -> list[Shape]:
        """Dashes along the edges that are joined. Twisted edges have arrows, which meet."""
        wide, high = self.columns * self.unit, self.rows * self.unit
        sides = {
            self.plane[0]: [[0, 0, wide, 0], [0, high, wide, high]],
            self.plane[1]: [[0, 0, 0, high], [wide, 0, wide, high]],
        }
        joined = np.array([s for axis in self.board.wrap for s in sides.get(axis, [])])
        if not len(joined):
            return []
        segments = (np.tile(self.corners, 2)[:, None] + joined).reshape(-1, 4)
        strokes = dashes(segments, 13)
        if self.board.twisted:
            twisted = np.array([[0, 0, 0, high], [wide, high, wide, 0]]) + np.tile(self.corners, 2)
            strokes = np.concatenate([strokes, arrowheads(twisted, 0, 14)])
        return [Lines(strokes, colours.INK, 2)]

    def _headings(self) -> list[Shape]:
        if not self.heading:
            return []
        layers = itertools.product(*map(range, self.depths))
        words = [f"({', '.join(map(str, layer))}, r, c)" for layer in layers]
        if self.letters:
            words = [f"{self.letters[0]} = {layer + 1}" for layer in range(self.layers)]
        at = self.corners + np.array([self.columns * self.unit / 2, -0.85 * self.heading])
        size = self.heading * (1 if len(self.depths) == 1 else 0.85)
        return [Texts(at, colours.INK, words, size)]

    def faces(self, vertices: Array, fills: Array, steps: Array | None) -> list[Shape]:
        if steps is None:
            return []
        at = self.places(vertices)
        if not self.radius:
            if self.layers == 1 and self.unit < 16:
                return []
            share = 0.13 if self.layers == 1 else 0.24
            return [Dots(at, fills, share * self.unit, steps=steps)]
        words = [str(step + 1) for step in steps.tolist()]
        size = self.radius * (1.16 if len(steps) < 100 else 0.98)
        discs = Dots(at, fills, self.radius, steps=steps)
        return [discs, Texts(at, colours.WHITE, words, size, steps=steps)]


def _arches(ends: Array, pieces: int = 14) -> Array:
    """Shallow parabolas, so that moves along one row of panels do not lie on each other."""
    t = np.linspace(0, 1, pieces + 1)[:, None]
    start, span = ends[:, None, :2], ends[:, None, 2:] - ends[:, None, :2]
    points = start + span * t + span[..., ::-1] * [0.3, -0.3] * t * (1 - t)
    return np.concatenate([points[:, :-1], points[:, 1:]], axis=2)
