"""Knight's tours of rectangles by divide and conquer.

Parberry ("An efficient algorithm for the knight's tour problem", 1997) tours the quarters of a
square and joins them by exchanging moves. Here a block is cut in two, which suits every rectangle.
The first part keeps the block's kind of walk. The second is covered by an *ear*, a path that takes
the place of one move of the first part:

    . . a | . . .       The move a-b is always there, since a corner has only two.
    . . . | q . .       It gives way to a-p, the ear from p to q, and q-b.
    . b . | p . .

A cut between rows is the same picture transposed, at the bottom left corner. Either way the joined
block still has its own top right and bottom left corners untouched, ready for the next ear.

Blocks of one kind and size get the same walk, and each level of cuts has only a few sizes, so
O(log n) walks are worked out. They are kept as ropes, and the only O(n) work is a scan for each
corner and writing the answer out.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from hamtour.constructive.rope import Rope
from hamtour.model.graph import Array

FILE = Path(__file__).with_name("tiles.json")  # scripts/make_base_cases.py finds the tiles by SAT

Kind: TypeAlias = Literal["closed", "open", "ear", "strand", "lead", "follow", "rot90", "rot180"]
Cell: TypeAlias = tuple[int, int]

# Where the walk over a block of each kind begins and ends. The kinds not listed are cycles.
ENDS: dict[Kind, tuple[Cell, Cell]] = {
    "open": ((0, 0), (2, 0)),  # on 3 or 4 rows it ends wherever it can
    "ear": ((2, 0), (1, 0)),  # replaces the move out of the top right corner of the block before
    "strand": ((2, 0), (3, 0)),  # an ear that covers half the cells of 4 rows
    "lead": ((0, 0), (0, 1)),  # these two are neighbouring quarters of a half-turn tour
    "follow": ((0, 1), (1, 1)),
}


class Block(NamedTuple):
    """A rectangle, and the kind of walk that covers it."""

    kind: Kind
    rows: int
    cols: int

    @property
    def name(self) -> str:
        return f"{self.kind} {self.rows}x{self.cols}"


@cache
def stored() -> dict[str, list[int]]:
    """Each tile's walk, by name, as row-major indices in the tile."""
    return json.loads(FILE.read_text())


def tile(block: Block, down: int, across: int) -> Array:
    """A stored walk, on a board where a step down or across adds this much to a cell's index."""
    rows, cols = np.divmod(stored()[block.name], block.cols)
    return rows * down + cols * across


LONGEST_SIDE = 10  # of a tile with five rows or more
LEAST_EAR = 6
THIN_EAR = 4  # on three or four rows, all ears are this wide, and follow a first tile of:
THIN_FIRST = {("closed", 3): (10, 12), ("open", 3): (4, 7, 9), ("open", 4): (5, 6, 7, 8)}


class Frame(NamedTuple):
    """How a block lies on the board: its cell (r, c) has the index origin + r*down + c*across."""

    origin: int
    down: int
    across: int


def first_part(block: Block) -> Block:
    """What lies before the cut. A tile is not cut, and is its own first part.

    >>> first_part(Block("open", 21, 9)), first_part(Block("closed", 3, 1000))
    (Block(kind='open', rows=11, cols=9), Block(kind='closed', rows=3, cols=12))
    """
    kind, rows, cols = block
    if rows <= 4:
        if kind in ("ear", "strand"):
            return block._replace(cols=max(1, cols // (2 * THIN_EAR)) * THIN_EAR)
        fits = (w for w in THIN_FIRST.get((kind, rows), ()) if (cols - w) % THIN_EAR == 0)
        return block._replace(cols=next(fits, cols))
    side = max(rows, cols)
    if side <= LONGEST_SIDE:
        return block
    first = side - max(LEAST_EAR, side // 4 * 2)  # an ear's ends differ in colour: it is even
    return block._replace(cols=first) if cols >= rows else block._replace(rows=first)


def first_tile(block: Block) -> Block:
    """The tile in the block's top left corner, where its walk begins and ends."""
    while (first := first_part(block)) != block:
        block = first
    return block


def _attach(host: Rope, corner: int, ear: Rope, down: int, across: int) -> Rope:
    """Put an ear in place of the host's move from its top right corner two rows down."""
    step = host.find(corner)
    ear = ear.shifted(corner + across)
    if host[step + 1] == corner + 2 * down - across:
        step += 1
    else:
        ear = ear.reversed()
    return host.between(0, step) + ear + host.between(step, len(host))


def cover(whole: Block, frame: Frame) -> Rope:
    """The walk over a block. The recursion is as deep as the area has binary digits."""

    @cache
    def walk(block: Block, down: int, across: int) -> Rope:
        first = first_part(block)
        if first == block:
            return Rope.of(tile(block, down, across))
        host = walk(first, down, across)
        rows, cols, width = block.rows, block.cols, first.cols
        if first.rows < rows:
            rows, cols, width, down, across = cols, rows, first.rows, across, down
        corner = (width - 1) * across
        ear = Block("strand" if rows == 4 else "ear", rows, cols - width)
        host = _attach(host, corner, walk(ear, down, across), down, across)
        if rows == 4 and block.kind == "open":
            # A tour of four rows covers one half of the cells and then the other, which is the
            # first upside down. So each half needs a strand of its own.
            host = _attach(host, corner + 3 * down, walk(ear, -down, across), -down, across)
        return host

    return walk(whole, frame.down, frame.across).shifted(frame.origin)


def symmetric(side: int) -> Rope:
    """A closed tour of an even square, unchanged by a half turn, and a quarter turn if any can be.

    Each quarter of the board is covered from the centre outwards by a path whose end is a move away
    from the start of the next quarter's. When the quarters have odd sides the four paths are the
    same. Otherwise their colours forbid that, and two kinds alternate.
    """
    half = side // 2
    if half <= 4:
        return cover(Block("rot90" if half % 2 else "rot180", side, side), Frame(0, side, 1))
    kinds: list[Kind] = ["open"] * 4 if half % 2 else ["lead", "follow"] * 2
    centre = half * side + half
    frames = [
        Frame(centre, side, 1),
        Frame(centre - 1, -1, side),
        Frame(centre - side - 1, -side, -1),
        Frame(centre - side, 1, -side),
    ]
    quarters = (cover(Block(k, half, half), f) for k, f in zip(kinds, frames, strict=True))
    return sum(quarters, Rope([]))
