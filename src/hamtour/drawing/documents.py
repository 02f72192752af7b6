"""Sections of text with figures, as a web page or as LaTeX. `pdf` sets them too.

In the text, *stars* mark a term, and a size such as 3xN or 2^K is set as mathematics.
"""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hamtour.drawing import colours, svg, tikz
from hamtour.drawing.scene import Scene

WIDTH, HEIGHT = 780, 960  # the room for a figure on a printed page, in a scene's units
TAGS = "<i>{}</i>", "<sup>{}</sup>"
# After \begin{document}, LaTeX gives the two commands of the first line one meaning.
PREAMBLE = r"""% Compile this file alone, or \input it into a document that loads the tikz package.
\ifx\documentclass\usepackage \def\hamtourend{}\else
\documentclass[a4paper]{article}
\usepackage[margin=20mm]{geometry}
\usepackage{tikz}
\def\hamtourend{\end{document}}
\begin{document}
\fi"""


class Figure(NamedTuple):
    label: str
    text: str
    scene: Scene | None


class Section(NamedTuple):
    heading: str
    paragraphs: Sequence[str]
    figures: Sequence[Figure] = ()


def styled(
    text: str, escape: Callable[[str], str] = html.escape, tags: Sequence[str] = TAGS
) -> str:
    """
    >>> styled("a *port* of 3xN < 2^(4+i)")
    'a <i>port</i> of 3×N &lt; 2<sup>4+i</sup>'
    """
    text = re.sub(r"(?<=[0-9A-Z)])x(?=[0-9A-Z(])", "×", text)
    parts = re.split(r"\*(\w[^*]*)\*|\^\(([^)]*)\)|\^(\w+)", text)
    forms = "{}", tags[0], tags[1], tags[1]
    return "".join(forms[i % 4].format(escape(part)) for i, part in enumerate(parts) if part)


def printed(figures: Sequence[Figure]) -> Iterator[list[tuple[Figure, float, float]]]:
    """Rows of grey figures, each with the shares of a line that it and its picture take."""
    row: list[tuple[Figure, float, float]] = []
    for label, text, scene in figures:
        share, wide = 1.0, 0.0
        if scene is not None:
            wide = scene.width / WIDTH * min(1, HEIGHT / scene.height)
            share = next((part for part in (1 / 3, 1 / 2) if wide < 1.15 * part), 1)
            greyed = [replace(shape, colour=colours.grey(shape.colour)) for shape in scene.shapes]
            scene = replace(scene, shapes=greyed)
        if sum(part for _, part, _ in row) + share > 1:
            yield row
            row = []
        row.append((Figure(label, text, scene), share, min(wide, share - 0.03)))
    if row:
        yield row


def markup(sections: Sequence[Section]) -> Iterator[str]:
    for rank, (heading, paragraphs, figures) in enumerate(sections):
        tag = "h2" if rank else "h1"
        yield f"<section><{tag}>{styled(heading)}</{tag}>"
        yield from (f"<p>{styled(paragraph)}</p>" for paragraph in paragraphs)
        for label, text, scene in figures:
            yield f'<figure id="{label.lower().replace(" ", "-")}">'
            yield f"<figcaption><b>{label}.</b> {styled(text)}</figcaption>"
            if scene is not None:
                picture = svg.markup(replace(scene, title=label))
                yield f'<div style="--width: {scene.width:g}px">{picture}</div>'
            yield "</figure>"
        yield "</section>"


def latex(sections: Sequence[Section]) -> Iterator[str]:
    def set_in_tex(text: str) -> str:
        return styled(text, tikz.escape, (r"\emph{{{}}}", r"\textsuperscript{{{}}}"))

    yield PREAMBLE
    for rank, (heading, paragraphs, figures) in enumerate(sections):
        yield rf"\{'subsection' if rank else 'section'}*{{{set_in_tex(heading)}}}"
        yield from (f"{set_in_tex(paragraph)}\n" for paragraph in paragraphs)
        for row in printed(figures):
            yield r"\bigskip\noindent"
            for (label, text, scene), share, wide in row:
                yield rf"\begin{{minipage}}[t]{{{share - 0.03:.3f}\linewidth}}\raggedright\small"
                yield rf"\textbf{{{label}.}} {set_in_tex(text)}\par"
                if scene is not None:
                    yield rf"\resizebox{{{wide / (share - 0.03):.3f}\linewidth}}{{!}}{{%"
                    yield f"{tikz.picture(scene, 0.6)}}}"
                yield r"\end{minipage}\hspace{0.029\linewidth}%"
            yield r"\par"
    yield "\\hamtourend\n"
