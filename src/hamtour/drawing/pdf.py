"""Scenes as the pages of a PDF, in vector graphics, through ReportLab."""

from __future__ import annotations

import contextlib
import functools
import io

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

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

POINTS = 0.75  # to a CSS pixel
LONGEST_SIDE = 14_400  # points; viewers show no larger page
ALIGNED = {"start": "drawString", "middle": "drawCentredString", "end": "drawRightString"}


@functools.cache
def _wide_font() -> str:
    """A font of the system's for labels that PDF's own Helvetica cannot spell, if there is one."""
    from PIL import ImageFont

    for name in WIDE_FONTS:
        with contextlib.suppress(OSError):
            pdfmetrics.registerFont(TTFont(name, str(ImageFont.truetype(name).path)))
            return name
    return "Helvetica"


def _paint(page: Canvas, shape: Shape, height: float) -> None:
    """PDF's y runs upwards."""
    for colour, run in shape.runs():
        at = shape.at[run]
        page.setFillColor(f"#{colour:06x}")
        page.setStrokeColor(f"#{colour:06x}")
        if isinstance(shape, Boxes):
            path = page.beginPath()
            for x, y, wide, high in at.tolist():
                path.rect(x, height - y - high, wide, high)
            page.drawPath(path, stroke=0, fill=1)
        elif isinstance(shape, Lines):
            page.setLineWidth(shape.width)
            path = page.beginPath()
            for (x, y), *rest in (chain.tolist() for chain in chains(at)):
                path.moveTo(x, height - y)
                for x, y in rest:
                    path.lineTo(x, height - y)
            page.drawPath(path, stroke=1, fill=0)
        elif isinstance(shape, Dots):
            page.setLineWidth(shape.rim)
            for x, y in at.tolist():
                page.circle(x, height - y, shape.radius, int(shape.rim > 0), int(shape.rim == 0))
        elif isinstance(shape, Texts):
            for (x, y), word in zip(at.tolist(), map(printable, shape.words[run]), strict=True):
                page.setFont("Helvetica" if word.isascii() else _wide_font(), shape.size)
                getattr(page, ALIGNED[shape.anchor])(x, height - y - 0.355 * shape.size, word)


def encode(*scenes: Scene) -> bytes:
    file = io.BytesIO()
    page = Canvas(file, invariant=True)
    page.setTitle(printable(scenes[0].title))
    for scene in scenes:
        scale = min(POINTS, LONGEST_SIDE / max(scene.width, scene.height))
        page.setPageSize((scene.width * scale, scene.height * scale))
        page.scale(scale, scale)
        page.setLineCap(1)
        page.setLineJoin(1)
        for shape in scene.shapes:
            _paint(page, shape, scene.height)
        page.showPage()
    page.save()
    return file.getvalue()
