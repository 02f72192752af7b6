"""A scene as a tikzpicture, to be \\input into a document that loads the tikz package."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator

import numpy as np

from hamtour.drawing.colours import channels
from hamtour.drawing.scene import Boxes, Dots, Lines, Scene, Shape, Texts, chains, printable
from hamtour.model.graph import Array

WIDTH, HEIGHT = 340, 500  # points: within the text of the standard article class
BATCH = 200  # items in one path; TeX's time for a path grows with the square of its length
ANCHORS = {"start": "l", "middle": "c", "end": "r"}
ESCAPES = {c: rf"\{c}" for c in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "`": r"\`{}",
    "-": "{-}",
    "×": r"\ensuremath{\times}",
    "√": r"\ensuremath{\surd}",
}
ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030c\u0327", "`'^~\"vc", strict=True))


def _letter(character: str) -> str:
    if character in ESCAPES or character.isascii():
        return ESCAPES.get(character, character)
    base, *marks = list(unicodedata.normalize("NFD", character))
    if base.isascii() and base.isalpha() and len(marks) == 1 and marks[0] in ACCENTS:
        return rf"\{ACCENTS[marks[0]]}{{{base}}}"
    return f"[U+{ord(character):04X}]"


def escape(text: str) -> str:
    r"""Text as ASCII that any LaTeX typesets and none obeys.

    >>> print(escape(r"\input{é} 5% π"))
    \textbackslash{}input\{\'{e}\} 5\% [U+03C0]
    """
    return "".join(map(_letter, printable(text)))


def _points(at: Array) -> list[str]:
    return [f"({x:g},{y:g})" for x, y in (np.round(at, 2) + 0.0).tolist()]


def _commands(shape: Shape, scale: float) -> Iterator[str]:
    for colour, run in shape.runs():
        yield rf"\definecolor{{ink}}{{RGB}}{{{','.join(map(str, channels(colour)))}}}"
        for first in range(run.start, run.stop, BATCH):
            batch = slice(first, min(first + BATCH, run.stop))
            at = shape.at[batch] * scale
            if isinstance(shape, Boxes):
                corners = zip(_points(at[:, :2]), _points(at[:, :2] + at[:, 2:]), strict=True)
                yield rf"\fill[ink] {' '.join(f'{a} rectangle {b}' for a, b in corners)};"
            elif isinstance(shape, Lines):
                path = " ".join("--".join(_points(points)) for points in chains(at))
                yield rf"\draw[ink,line width={shape.width * scale:.2f}pt] {path};"
            elif isinstance(shape, Dots):
                path = " ".join(f"{p} circle ({shape.radius * scale:.2f}pt)" for p in _points(at))
                rim = rf"\draw[ink,line width={shape.rim * scale:.2f}pt]"
                yield (rim if shape.rim else r"\fill[ink]") + f" {path};"
            elif isinstance(shape, Texts):  # LaTeX's own \put is many times quicker than a node
                zoom, box = shape.size * scale / 10, rf"\makebox[0pt][{ANCHORS[shape.anchor]}]"
                yield rf"\node[ink,scale={zoom:.4f}] {{\unitlength1pt\begin{{picture}}(0,0)"
                feet = _points(at / zoom * [1, -1] - [0, 3.4])
                for foot, word in zip(feet, shape.words[batch], strict=True):
                    yield rf"\put{foot}{{{box}{{{escape(word)}}}}}"
                yield r"\end{picture}};"


def picture(scene: Scene, scale: float) -> str:
    (corner,) = _points(np.array([[scene.width, scene.height]]) * scale)
    lines = [
        r"\begin{tikzpicture}[x=1pt,y=-1pt,line cap=round,line join=round,inner sep=0pt,",
        r"  font=\fontsize{10}{12}\selectfont]",
        rf"\useasboundingbox (0,0) rectangle {corner};",
    ]
    for shape in scene.shapes:
        lines += _commands(shape, scale)
    return "\n".join([*lines, r"\end{tikzpicture}"])


def source(scene: Scene) -> str:
    advice = r"Needs \usepackage{tikz}. To change the size, wrap it in \resizebox."
    scale = min(0.6, WIDTH / scene.width, HEIGHT / scene.height)
    return f"% {escape(scene.title)}\n% {advice}\n{picture(scene, scale)}\n"
