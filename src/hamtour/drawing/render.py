"""The way in: an outcome as the bytes of a picture. The same input gives the same bytes."""

from __future__ import annotations

import base64
import math
from collections.abc import Sequence

from hamtour.drawing import player, svg, tikz
from hamtour.drawing.compose import compose, compose_together, steps_of
from hamtour.drawing.legend import annotated, stacked
from hamtour.drawing.names import is_charted, require_drawable
from hamtour.drawing.scene import Scene, printable
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.outcome import Outcome
from hamtour.model.problem import Problem

INLINE_SVG = 5_000
INLINE_PNG = 260_000
LONGEST_NAME = 200


def encode(scene: Scene, format: str) -> bytes:
    if format == "png":
        from hamtour.drawing import png

        return png.encode(scene)
    if format == "pdf":
        from hamtour.drawing import pdf

        return pdf.encode(scene)
    if format == "html":
        return player.page(scene).encode()
    return (svg.markup(scene) if format == "svg" else tikz.source(scene)).encode()


def render(problem: Problem, outcome: Outcome, format: str, caption: bool = True) -> bytes:
    """Draw a tour, or the reason why there is none. Raises InputError if it is too large."""
    require_drawable(problem, format)
    scene, shown = compose(problem, outcome, with_caption=caption)
    if format != "html":
        return encode(scene, format)
    names = [printable(problem.space.spell(vertex)[:LONGEST_NAME]) for vertex in shown]
    return player.page(scene, names, steps_of(problem, outcome), not problem.path).encode()


def render_sheet(problem: Problem, outcome: Outcome, format: str) -> bytes:
    """A puzzle, and its solution below it."""
    blank = compose(problem, Outcome("unknown", "", attempt=0))[0]
    solution = annotated(compose(problem, outcome, with_caption=False)[0], [], "The solution.")
    return encode(stacked([blank, solution]), format)


def preview(problem: Problem, outcome: Outcome) -> str:
    """SVG for a page that holds many pictures, and gives the reason beside each."""
    require_drawable(problem, "svg")
    return svg.markup(compose(problem, outcome, preview=True)[0])


def render_together(parts: Sequence[tuple[Problem, Outcome]], format: str) -> bytes:
    """Draw several tours, on disjoint parts of one box, with each part tinted."""
    for problem, _ in parts:
        require_drawable(problem, format)
    return encode(compose_together(parts), format)


def notebook_bundle(problem: Problem, outcome: Outcome, caption: bool = True) -> dict[str, str]:
    """A picture for `_repr_mimebundle_`: SVG when small, PNG when large, nothing when too large."""
    space = problem.space
    if isinstance(space, Board):
        size = 0 if is_charted(space) else math.prod(space.shape)
    else:
        size = space.graph.arcs + space.n
    try:
        if size <= INLINE_SVG:
            return {"image/svg+xml": render(problem, outcome, "svg", caption).decode()}
        if size <= INLINE_PNG:
            return {
                "image/png": base64.b64encode(render(problem, outcome, "png", caption)).decode()
            }
    except InputError:
        pass
    return {}
