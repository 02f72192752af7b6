"""Boards made from text, designed so that the knight has a closed tour of them.

The letters are set in the font that comes with Pillow, thickened. Pieces that lie apart (letters,
the dot of an i, the inside of a cut-out o) are tied together by strips two cells wide. A strip
carries as many cells of one colour as of the other, so each piece must be balanced by itself, and
loses a few cells of its rim for that. Last, whatever `longcycle` cannot tour is left out.
"""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.model.problem import Problem
from hamtour.solver.longcycle import long_cycles

MOST_CHARACTERS = 200
MOST_SQUARES = 500_000
CAPITAL = 40  # cells: the height of a capital when no size is given
LEAST_CAPITAL = 14
# The master copy is set with capitals about this many pixels high, and its measures are in pixels.
MASTER = 200
FONT_SIZE = 280
BOLD, BOLDER = 4, 8  # thickening; small letters need more, to give the knight room
DOT_LIFT = 14
TRACKING = 26
SPACE = 60
LEADING = 350
SERIF = 32
STRIP = 2  # cells
SPECK = 8  # a piece of fewer cells is not worth a strip
KNIGHT = np.array([[0, 1, 0, 1, 0], [1, 0, 0, 0, 1], [0] * 5, [1, 0, 0, 0, 1], [0, 1, 0, 1, 0]])


def _glyph(character: str, thickening: int) -> Array:
    """One character on a line of standard height, without its side bearings."""
    image = Image.new("L", (2 * FONT_SIZE, LEADING))
    pen, x, baseline = ImageDraw.Draw(image), FONT_SIZE // 2, LEADING * 3 // 4
    font = ImageFont.load_default(FONT_SIZE)
    pen.text((x, baseline), character, 255, font, "ls", stroke_width=thickening)
    box = image.getbbox()
    if box is None:
        return np.zeros((LEADING, SPACE), dtype=np.uint8)
    if character == "I":  # serifs, or it would be an l, and a cut-out I a mere slot
        for top in (box[1], box[3] - SERIF - 4):
            pen.rectangle((box[0] - SERIF, top, box[2] + SERIF, top + SERIF + 3), 255)
        box = (box[0] - SERIF, 0, box[2] + SERIF + 1, 0)
    glyph = np.array(image)[:, box[0] : box[2]]
    if character in "ij":  # lift the dot, so that it stays a dot
        gap = box[1] + int(glyph[box[1] :].any(axis=1).argmin())
        glyph[:gap] = np.roll(glyph[:gap], -DOT_LIFT, axis=0)
    return glyph


def _master(text: str, thickening: int) -> Image.Image:
    """The text as a grey image with no margin. Lines are centred."""
    glyphs = {c: _glyph(c, thickening) for c in set(text) - {"\n"}}
    missing = _glyph("\uffff", thickening)
    for c in sorted(glyphs):
        if not c.isprintable() or np.array_equal(glyphs[c], missing):
            raise InputError(f"--text: the font has no {c!r}; draw it, and give the image as SPACE")
    lines = [
        np.hstack([np.pad(glyphs[c], ((0, 0), (0, TRACKING))) for c in line])
        for line in filter(None, map(str.strip, text.split("\n")))
    ]
    image = Image.new("L", (max(line.shape[1] for line in lines), LEADING * len(lines)))
    for number, line in enumerate(lines):
        image.paste(Image.fromarray(line), ((image.width - line.shape[1]) // 2, LEADING * number))
    return image.crop(image.getbbox())


def _ink(text: str, size: tuple[int, int] | None, cut_out: bool, thickening: int = BOLD) -> Array:
    """The cells that the letters cover, in the middle of a board of the given size."""
    master = _master(text, thickening)
    extent = np.array([master.height, master.width])
    if size is None:
        scale = CAPITAL / MASTER
        shape = np.ceil(extent * scale).astype(int) + 16 * cut_out
    else:
        shape = np.array(size)
        margin = max(4, round(min(size) / 6)) * cut_out
        scale = min((shape - 2 * margin) / extent)
    if scale * MASTER < 0.7 * CAPITAL and thickening == BOLD:
        return _ink(text, size, cut_out, BOLDER)
    if scale * MASTER < LEAST_CAPITAL - 1e-9:
        least = np.ceil(extent * LEAST_CAPITAL / MASTER).astype(int)
        least += 2 * max(4, math.ceil(least.min() / 4) + 1) * cut_out
        raise InputError(
            f"--text: {shape[0]}x{shape[1]} is too small for these letters; "
            f"{least[0]}x{least[1]} will do"
        )
    _require_room(*shape.tolist())
    high, wide = np.maximum(1, np.rint(extent * scale)).astype(int).tolist()
    ink = np.zeros(shape, dtype=bool)
    top, left = (shape[0] - high) // 2, (shape[1] - wide) // 2
    shrunk = master.resize((wide, high), Image.Resampling.BOX)
    ink[top : top + high, left : left + wide] = np.asarray(shrunk) > 127
    return ink


def _require_room(rows: int, columns: int) -> None:
    if rows * columns > MOST_SQUARES:
        raise InputError(
            f"--text: a board of {rows}x{columns} is past the limit of {MOST_SQUARES:,} squares"
        )


def _crossings(labels: Array) -> Iterator[tuple[int, int, int, int, int]]:
    """Each horizontal gap between two pieces that a strip could span, squarely at both ends:
    its top row, its first column, its length, and the two pieces."""
    for row in range(len(labels) - STRIP + 1):
        band = labels[row : row + STRIP]
        solid = np.flatnonzero((band == band[0]).all(axis=0) & (band[0] > 0))
        pieces = band[0, solid].tolist()
        for i in np.flatnonzero(np.diff(pieces)).tolist():
            yield row, int(solid[i]) + 1, int(solid[i + 1] - solid[i]) - 1, pieces[i], pieces[i + 1]


def _tied(cells: Array) -> Array | None:
    """The pieces joined by a least spanning tree of strips; None if straight ones cannot do it.

    Among strips of about one length, a low one wins if horizontal, as in joined-up writing, and
    one in the middle of its gap if vertical. Dots and the insides of letters prefer vertical ones.
    """
    labels, count = ndimage.label(cells)
    centres = ndimage.center_of_mass(cells, labels, range(1, count + 1))
    sizes = np.bincount(labels.reshape(-1))
    options = []
    for turned in (False, True):
        for row, first, length, a, b in _crossings(labels.T if turned else labels):
            small, large = (a, b) if sizes[a] < sizes[b] else (b, a)
            bias = centres[small - 1][turned] - row - 0.5
            if turned:
                bias = abs(bias)
            elif 4 * sizes[small] < sizes[large]:
                bias += CAPITAL
            options.append((length + 0.35 * bias, turned, row, first, length, a, b))
    tied, group = cells.copy(), np.arange(count + 1)
    for _, turned, row, first, length, a, b in sorted(options):
        if group[a] != group[b]:
            group[group == group[a]] = group[b]
            (tied.T if turned else tied)[row : row + STRIP, first : first + length] = True
    return tied if len(set(group[1:])) == 1 else None


def _connected(cells: Array) -> Array:
    tied = _tied(cells)
    if tied is None:  # as with '. : rule a line under the text, which every piece can reach
        rows, columns = np.nonzero(cells)
        ruled = cells.copy()
        ruled[rows.max() - 3 : rows.max() + 1, columns.min() : columns.max() + 1] = True
        tied = _tied(ruled)
    return cells if tied is None else tied


def _balanced(cells: Array, pieces: Array) -> Array:
    """Shave each piece's commoner colour, taking the cells with the fewest moves."""
    colour = np.indices(cells.shape).sum(axis=0) % 2 * 2 - 1
    moves = ndimage.convolve(cells.astype(int), KNIGHT, mode="constant")
    labels = ndimage.label(pieces)[0]
    balanced = cells.copy()
    for number, box in enumerate(ndimage.find_objects(labels), 1):
        mine = labels[box] == number
        excess = colour[box][mine].sum()
        rows, columns = np.nonzero(mine & (colour[box] == np.sign(excess)))
        least = np.argsort(moves[box][rows, columns], kind="stable")[: abs(excess)]
        balanced[box][rows[least], columns[least]] = False
    return balanced


def text_board(text: str, size: tuple[int, int] | None, cut_out: bool) -> Board:
    """The letters as cells, or with `cut_out` as holes. They fill `size`, if one is given.

    A line break, or the two characters \\n, starts a new line. The same text gives the same board.
    """
    text = unicodedata.normalize("NFC", text).replace("\\n", "\n").strip()
    if not 0 < len(text) <= MOST_CHARACTERS:
        raise InputError(f"--text: expected 1 to {MOST_CHARACTERS} characters, not {len(text):,}")
    if size is not None:
        _require_room(*size)
    cells = _ink(text, size, cut_out) ^ cut_out
    labels = ndimage.label(cells)[0]
    cells &= np.bincount(labels.reshape(-1))[labels] >= SPECK
    board = Board(cells.shape, _balanced(_connected(cells), cells))
    cycle = np.arange(0)
    for cycle, _ in long_cycles(Problem(board), [], 0, board.n):
        if len(cycle) >= 0.98 * board.n:
            break
    if len(cycle) <= 0.9 * board.n:
        raise InputError("--text: the strokes are too thin for a knight at this size; enlarge it")
    toured = np.zeros(cells.size, dtype=bool)
    toured[board.indices(cycle)] = True
    return Board(cells.shape, toured)
