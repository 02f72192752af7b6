"""The key and the caption under a picture."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from hamtour.drawing import colours
from hamtour.drawing.scene import (
    LETTER_WIDTH,
    MARGIN,
    Boxes,
    Dots,
    Lines,
    Scene,
    Shape,
    Texts,
    crosses,
    dashes,
    frames,
)
from hamtour.drawing.wording import shortened

NARROWEST = 400
LONGEST_CAPTION = 1200

Sign = Literal["ramp", "tint", "dot", "ring", "frame", "cross", "line", "band", "dashes"]


@dataclass(frozen=True)
class Key:
    sign: Sign
    colour: int
    text: str


def _sign(key: Key, x: float, y: float, em: float) -> tuple[Shape, float]:
    """A key's sample, starting at x, and its width."""
    centre, stroke = np.array([[x + em / 2, y]]), np.array([[x, y, x + 1.8 * em, y]])
    match key.sign:
        case "ramp":
            left = np.linspace(x, x + 6 * em, 48, endpoint=False)
            size = np.tile([y - 0.3 * em, em / 4, 0.6 * em], (48, 1))  # overlapping hides seams
            return Boxes(np.column_stack([left, size]), colours.along(48)), 6.1 * em
        case "tint":
            return Boxes(np.array([[x, y - em / 2, em, em]]), key.colour), em
        case "dot":
            return Dots(centre, key.colour, 0.42 * em), em
        case "ring":
            return Dots(centre, key.colour, 0.42 * em, rim=em / 8), em
        case "frame":
            return Lines(frames(centre, 0.84 * em), key.colour, em / 8), em
        case "cross":
            return Lines(crosses(centre, 0.7 * em), key.colour, em / 6), em
        case "dashes":
            return Lines(dashes(stroke, 0.6 * em), key.colour, em / 7), 1.8 * em
    return Lines(stroke, key.colour, em / (2 if key.sign == "band" else 6)), 1.9 * em


def _shifted(scene: Scene, by: float) -> Scene:
    """With so much more room to its left and its right."""
    shifts = {Lines: [by, 0, by, 0], Boxes: [by, 0, 0, 0], Dots: [by, 0], Texts: [by, 0]}
    shapes = [replace(shape, at=shape.at + shifts[type(shape)]) for shape in scene.shapes]
    stops = None if scene.stops is None else scene.stops + np.array([by, 0])
    return replace(scene, width=scene.width + 2 * by, shapes=shapes, stops=stops)


def annotated(scene: Scene, keys: Sequence[Key], caption: str) -> Scene:
    """The scene with its keys flowing beneath it, and then the caption."""
    needed = max([NARROWEST / 2.5, *(55 + 7 * len(key.text) for key in keys)])
    scene = _shifted(scene, max(0, (NARROWEST if caption else needed) - scene.width) // 2)
    em = max(13, min(scene.width / 60, scene.height / 12))
    right, leading = scene.width - MARGIN, 1.55 * em
    shapes, x, y = list(scene.shapes), float(MARGIN), scene.height + 0.4 * em

    def write(text: str, at: float) -> None:
        shapes.append(Texts(np.array([[at, y]]), colours.INK, [text], em, "start"))

    for key in keys:
        written = 0.52 * em * len(key.text)
        sample, width = _sign(key, x, y, em)
        if x > MARGIN and x + width + em / 2 + written > right:
            x, y = MARGIN, y + leading
            sample, width = _sign(key, x, y, em)
        shapes.append(sample)
        write(key.text, x + width + em / 2)
        x += width + written + 1.6 * em
    if keys:
        y += leading
    caption = shortened(caption, LONGEST_CAPTION)
    for line in textwrap.wrap(caption, int((right - MARGIN) / (0.92 * LETTER_WIDTH * em))):
        write(line, MARGIN)
        y += 1.35 * em
    return replace(scene, height=math.ceil(y - 0.8 * em + MARGIN), shapes=shapes)
