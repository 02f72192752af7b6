"""A theorem's picture: which small sizes have a tour, and the tiles that make the large ones."""

from __future__ import annotations

import functools
import itertools
import math
import textwrap
from collections.abc import Callable, Sequence

import numpy as np

from hamtour.drawing import colours
from hamtour.drawing.scene import LETTER_WIDTH, Anchor, Boxes, Lines, Scene, Shape, Texts, dashes
from hamtour.model.graph import Array
from hamtour.model.tiling import Layout, Tiling, kinds_of

WIDTH, MARGIN, LINE, TYPE = 760, 20, 19, 14
SQUARE, GAP = 18, 28
SHOWN = {1: 38, 2: 30, 3: 11}  # values of each letter, by the number of letters
THIRD_LETTERS = 6
MOST_TILINGS = 2
VERDICTS = {True: colours.BLUE, False: colours.DARK_SQUARE, None: 0xE8860C}
KEY = {True: "has a tour", False: "has none", None: "open"}

Verdict = Callable[..., bool | None]  # of the letters' values


class _Page:
    """Filled from the top down."""

    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self.top: float = MARGIN

    def label(self, x: float, y: float, text: str, size: float, anchor: Anchor = "start") -> None:
        self.shapes.append(Texts(np.array([[x, y]]), colours.INK, [text], size, anchor))

    def paragraph(self, text: str) -> None:
        for line in textwrap.wrap(text, int((WIDTH - 2 * MARGIN) / (TYPE * LETTER_WIDTH))):
            self.label(MARGIN, self.top + LINE / 2, line, TYPE)
            self.top += LINE
        self.top += LINE / 2

    def squares(self, corners: Array, fills: Sequence[int]) -> None:
        sides = np.full_like(corners, SQUARE - 2)
        self.shapes.append(Boxes(np.hstack([corners, sides]), np.array(fills)))


def _chart(page: _Page, left: float, names: Sequence[str], count: int, verdict: Verdict) -> None:
    """The last letter runs across, and the one before it down."""
    rows = count if len(names) > 1 else 1
    places = list(itertools.product(range(1, rows + 1), range(1, count + 1)))
    origin = np.array([left, page.top])
    corners = origin + SQUARE * np.array(places, dtype=float)[:, ::-1]
    page.squares(corners, [VERDICTS[verdict(*place[-len(names) :])] for place in places])
    middle = SQUARE / 2 - 1
    for i, word in enumerate([*map(str, range(1, count + 1)), names[-1]], 1):
        page.label(left + i * SQUARE + middle, page.top + middle, word, 10, "middle")
    for i, word in enumerate([*map(str, range(1, count + 1)), names[0]] if rows > 1 else (), 1):
        page.label(left + middle, page.top + i * SQUARE + middle, word, 10, "middle")


def _sizes(page: _Page, letters: Sequence[str], verdict: Verdict) -> None:
    for i, (found, words) in enumerate(KEY.items()):
        page.squares(np.array([[MARGIN + 120.0 * i, page.top]]), [VERDICTS[found]])
        page.label(MARGIN + 120 * i + SQUARE + 4, page.top + SQUARE / 2 - 1, words, 12)
    page.top += GAP
    count = SHOWN[len(letters)]
    if len(letters) < 3:
        _chart(page, MARGIN, letters, count, verdict)
        page.top += SQUARE * (count + 3 if len(letters) == 2 else 3)
        return
    for value in range(1, THIRD_LETTERS + 1):
        left = MARGIN + (value - 1) % 3 * SQUARE * (count + 2.4)
        page.label(left + SQUARE, page.top, f"{letters[0]} = {value}", 12)
        page.top += SQUARE / 2
        _chart(page, left, letters[1:], count, functools.partial(verdict, value))
        page.top += SQUARE * (count + 3) if value % 3 == 0 else -SQUARE / 2


def _tiles(page: _Page, tiling: Tiling) -> None:
    """The board with two repeats along each free axis, whose tiles are drawn a little apart."""
    axes = list(zip(tiling.sides, tiling.steps, strict=True))
    shape = tuple(side + 2 * step for side, step in axes)
    sizes = " by ".join(
        f"{side} + {step}{'ijkl'[i]}" if step else str(side) for i, (side, step) in enumerate(axes)
    )
    page.paragraph(f"Tiles for {sizes}. At each port, the dashed moves give way to the red ones.")
    at = np.column_stack(np.unravel_index(np.arange(math.prod(shape)), shape)).astype(float)
    for axis, (side, step) in enumerate(axes):
        at[:, axis] += 0.6 * np.maximum(0, (at[:, axis] - side) // step + 1) if step else 0
    at = at[:, np.argsort(shape, kind="stable")[::-1][:2]] if len(shape) > 1 else at * [1, 0]
    scale = min(SQUARE, (WIDTH - 2 * MARGIN) / (at[:, 0].max() + 1))
    corners = at * scale + [MARGIN, page.top]
    page.shapes.append(
        Boxes(np.hstack([corners, np.full_like(corners, scale)]), colours.LIGHT_SQUARE)
    )

    def segments(a: Array, b: Array) -> Array:
        return np.hstack([corners[a.ravel()], corners[b.ravel()]]) + scale / 2

    layout = Layout(tiling, shape)
    a, b, c, d = np.vstack([*layout.ports()]).T
    lost = {frozenset(move) for move in zip([*a, *c], [*b, *d], strict=True)}
    for kind, cells in layout.walks():
        rows = cells if tiling.path and not any(kind) else np.hstack([cells, cells[:, :1]])
        moves = (move for row in rows for move in itertools.pairwise(row))
        kept = np.array([move for move in moves if frozenset(move) not in lost], int).reshape(-1, 2)
        hue = colours.HUES[[0, 2, 4, 6][kinds_of(tiling.steps).index(kind)]]
        page.shapes.append(Lines(segments(*kept.T), int(hue), scale / 18))
    dashed = dashes(np.vstack([segments(a, b), segments(c, d)]), scale / 3)
    page.shapes.append(Lines(dashed, colours.INK, scale / 9))
    page.shapes.append(Lines(np.vstack([segments(a, c), segments(b, d)]), colours.RED, scale / 7))
    page.top = corners[:, 1].max() + scale + GAP


def compose_theorem(
    statement: str, letters: Sequence[str], verdict: Verdict, tilings: Sequence[Tiling]
) -> Scene:
    """Only flat tilings are shown, and only the first few of those."""
    page = _Page()
    page.paragraph(statement)
    _sizes(page, letters, verdict)
    flat = [
        t
        for t in tilings
        if sum(n > 1 or d > 0 for n, d in zip(t.sides, t.steps, strict=True)) <= 2
    ]
    for tiling in flat[:MOST_TILINGS]:
        _tiles(page, tiling)
    if len(tilings) > len(flat[:MOST_TILINGS]):
        shown = len(flat[:MOST_TILINGS])
        page.paragraph(f"The certificate has {len(tilings)} sets of tiles, with {shown} shown.")
    return Scene(WIDTH, math.ceil(page.top), page.shapes, statement)
