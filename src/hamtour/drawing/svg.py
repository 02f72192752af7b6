"""A scene as SVG."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from html import escape
from typing import Any

import numpy as np

from hamtour.drawing.scene import Boxes, Dots, Lines, Scene, Shape, Texts, printable
from hamtour.model.graph import Array

FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"


def _rounded(values: Array) -> Array:
    return values.round(2) + 0.0  # adding zero turns -0.0 into 0.0


def _segments(shape: Lines, runs: list[tuple[int, slice]]) -> list[str]:
    """Path data for each segment. Relative moves keep a long tour short: most take five letters."""
    ends = _rounded(shape.at)
    across, down = _rounded(ends[:, 2:] - ends[:, :2]).T.tolist()
    spell = cache("l{:g} {:g}".format)  # a piece has few jumps
    words = [*map(spell, across, down)]
    lifted = np.append(True, (ends[1:, :2] != ends[:-1, 2:]).any(axis=1))
    lifted[[run.start for _, run in runs]] = True
    for at, (x, y) in zip(np.flatnonzero(lifted).tolist(), ends[lifted, :2].tolist(), strict=True):
        words[at] = f"M{x:g} {y:g}{words[at]}"
    return words


def _elements(shape: Shape, timed: bool) -> Iterator[str]:
    runs = list(shape.runs(timed))
    items: Any = _segments(shape, runs) if isinstance(shape, Lines) else _rounded(shape.at).tolist()
    for colour, run in runs:
        at, ink = items[run], f'"#{colour:06x}"'
        if timed and shape.steps is not None:
            ink += f' data-step="{shape.steps[run.start]}"'
        if isinstance(shape, Boxes):
            outlines = "".join(f"M{x:g} {y:g}h{w:g}v{h:g}h-{w:g}z" for x, y, w, h in at)
            yield f'<path fill={ink} d="{outlines}"/>'
        elif isinstance(shape, Lines):
            yield f'<path stroke={ink} d="{"".join(at)}"/>'
        elif isinstance(shape, Dots):
            paint, radius = "stroke" if shape.rim else "fill", f"{shape.radius:.3g}"
            for x, y in at:
                yield f'<circle cx="{x:g}" cy="{y:g}" r="{radius}" {paint}={ink}/>'
        elif isinstance(shape, Texts):
            for (x, y), word in zip(at, shape.words[run], strict=True):
                place = f'x="{x:g}" y="{y + 0.355 * shape.size:.2f}"'
                yield f"<text {place} fill={ink}>{escape(printable(word))}</text>"


def _style(shape: Shape) -> str:
    if isinstance(shape, Texts):
        return f'font-size="{shape.size:.3g}" text-anchor="{shape.anchor}"'
    if isinstance(shape, Boxes):
        return 'shape-rendering="crispEdges"'
    width = shape.width if isinstance(shape, Lines) else shape.rim if isinstance(shape, Dots) else 0
    return f'fill="none" stroke-width="{width:.3g}"'


def markup(scene: Scene, timed: bool = False) -> str:
    """The <svg> element. If `timed`, what belongs to a step carries that step's number."""
    wide, high = f"{scene.width:g}", f"{scene.height:g}"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" '
        f'viewBox="0 0 {wide} {high}" role="img" font-family="{FONT}" '
        'stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{escape(printable(scene.title))}</title>",
        f'<rect width="{wide}" height="{high}" fill="#fff"/>',
    ]
    for shape in scene.shapes:
        if len(shape.at):
            lines += [f"<g {_style(shape)}>", *_elements(shape, timed), "</g>"]
    return "\n".join([*lines, "</svg>\n"])
