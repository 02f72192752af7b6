"""Scenes, a page each, or a document, as PDF in vector graphics, through ReportLab."""

from __future__ import annotations

import contextlib
import functools
import io
from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from hamtour.drawing import documents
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
from hamtour.drawing.sheets import EDGE, PAPERS

POINTS = 0.75  # to a CSS pixel
LONGEST_SIDE = 14_400  # points; viewers show no larger page
ALIGNED = {"start": 0, "middle": 0.5, "end": 1}  # the share of a text that lies before its place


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
                left = x - ALIGNED[shape.anchor] * page.stringWidth(word)
                page.drawString(left, height - y - 0.355 * shape.size, word)


def _draw(page: Canvas, scene: Scene, scale: float) -> None:
    page.scale(scale, scale)
    page.setLineCap(1)
    page.setLineJoin(1)
    for shape in scene.shapes:
        _paint(page, shape, scene.height)


def encode(*scenes: Scene) -> bytes:
    file = io.BytesIO()
    page = Canvas(file, invariant=True)
    page.setTitle(printable(scenes[0].title))
    for scene in scenes:
        scale = min(POINTS, LONGEST_SIDE / max(scene.width, scene.height))
        page.setPageSize((scene.width * scale, scene.height * scale))
        _draw(page, scene, scale)
        page.showPage()
    page.save()
    return file.getvalue()


def document(title: str, sections: Sequence[documents.Section]) -> bytes:
    """On numbered pages of A4."""
    from reportlab import platypus
    from reportlab.lib.styles import ParagraphStyle

    class Picture(platypus.Flowable):
        def __init__(self, scene: Scene, width: float) -> None:
            super().__init__()
            self.scene, self.width, self.height = scene, width, width * scene.height / scene.width

        def draw(self) -> None:
            _draw(self.canv, self.scene, self.width / self.scene.width)

    def paragraph(markup: str, size: float, **style: Any) -> platypus.Flowable:
        font: Any = {"fontName": "Times-Roman", "fontSize": size, "leading": 1.25 * size}
        return platypus.Paragraph(markup, ParagraphStyle("", spaceAfter=size / 2, **font, **style))

    def number(page: Canvas, _: object) -> None:
        page.setFont("Times-Roman", 10)
        page.drawCentredString(width / 2, margin / 2, str(page.getPageNumber()))

    width, height, margin = (POINTS * length for length in (*PAPERS["a4"], EDGE))
    line, story = width - 2 * margin - 12, []
    style: Any = [("VALIGN", (0, 0), (-1, 0), "TOP"), ("LEFTPADDING", (0, 0), (-1, 0), 0)]
    for rank, (heading, paragraphs, figures) in enumerate(sections):
        bold = f"<b>{documents.styled(heading)}</b>"
        story.append(paragraph(bold, 13 if rank else 17, spaceBefore=14, keepWithNext=True))
        story += [paragraph(documents.styled(text), 11) for text in paragraphs]
        for row in documents.printed(figures):
            cells = [
                [paragraph(f"<b>{label}.</b> {documents.styled(text)}", 9.5)]
                + ([Picture(scene, wide * line)] if scene else [])
                for (label, text, scene), _, wide in row
            ]
            widths = [share * line for _, share, _ in row]
            table = platypus.Table([cells], widths, style=style, hAlign="LEFT")
            story.append(platypus.KeepTogether(cells[0]) if widths == [line] else table)
    margins: Any = {f"{side}Margin": margin for side in ("left", "right", "top", "bottom")}
    file = io.BytesIO()
    template = platypus.SimpleDocTemplate(
        file, pagesize=(width, height), title=title, invariant=True, **margins
    )
    template.build(story, onFirstPage=number, onLaterPages=number)
    return file.getvalue()
