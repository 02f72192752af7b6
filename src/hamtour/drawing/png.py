"""A scene as PNG. Pillow does not smooth edges, so this paints larger and then averages."""

from __future__ import annotations

import contextlib
import functools
import io
import math
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from hamtour.drawing.scene import (
    WIDE_FONTS,
    Boxes,
    Dots,
    Lines,
    Scene,
    Shape,
    Texts,
    chains,
    printable,
)
from hamtour.model.graph import Array

CANVAS = 72_000_000  # pixels to paint on, unless the picture itself has more
ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


@functools.lru_cache(maxsize=32)
def _font(size: float, ascii_only: bool) -> Any:
    """Pillow's own font, which is the same everywhere, but has little beyond ASCII."""
    if not ascii_only:
        for name in WIDE_FONTS:
            with contextlib.suppress(OSError):
                return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)


def _discs(pen: ImageDraw.ImageDraw, at: Array, radius: float, **style: Any) -> None:
    for box in np.rint(np.hstack([at - radius, at + max(radius - 1, 0)])).tolist():
        pen.ellipse(box, **style)


def _paint(pen: ImageDraw.ImageDraw, shape: Shape, zoom: float) -> None:
    for colour, run in shape.runs():
        at, ink = shape.at[run] * zoom, f"#{colour:06x}"
        if isinstance(shape, Boxes):
            for box in np.rint(np.hstack([at[:, :2], at[:, :2] + at[:, 2:] - 1])).tolist():
                pen.rectangle(box, ink)
        elif isinstance(shape, Lines):
            width = max(1, round(shape.width * zoom))
            for points in chains(at):
                pen.line(points.reshape(-1).tolist(), ink, width)
                if width > 4:
                    _discs(pen, points, width / 2, fill=ink)
        elif isinstance(shape, Dots) and shape.rim:
            outer = (shape.radius + shape.rim / 2) * zoom
            _discs(pen, at, outer, outline=ink, width=max(1, round(shape.rim * zoom)))
        elif isinstance(shape, Dots):
            _discs(pen, at, shape.radius * zoom, fill=ink)
        elif isinstance(shape, Texts):
            size = shape.size * zoom
            for (x, y), word in zip(at.tolist(), map(printable, shape.words[run]), strict=True):
                font = _font(size, word.isascii())
                pen.text((x, y + 0.35 * size), word, ink, font, ANCHORS[shape.anchor])


def encode(scene: Scene) -> bytes:
    """Small scenes get two pixels to each of theirs, for print and for dense screens."""
    area = scene.width * scene.height
    scale = 2 if area <= 2_000_000 else 1
    samples = max(1, min(4 // scale + 1, int(math.sqrt(CANVAS / area) / scale)))
    size = [math.ceil(side * scale) * samples for side in (scene.width, scene.height)]
    image = Image.new("RGB", (size[0], size[1]), "white")
    pen = ImageDraw.Draw(image)
    for shape in scene.shapes:
        _paint(pen, shape, scale * samples)
    if samples > 1:
        image = image.reduce(samples)
    file, notes = io.BytesIO(), PngInfo()
    notes.add_text("Title", printable(scene.title))
    effort = 6 if scale == 2 else 2
    image.save(file, "PNG", compress_level=effort, dpi=(96 * scale, 96 * scale), pnginfo=notes)
    return file.getvalue()
