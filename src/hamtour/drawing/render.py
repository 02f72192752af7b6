"""The way in: an outcome as the bytes of a picture. The same input gives the same bytes."""

from __future__ import annotations

import base64
import json
import math
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from hamtour.drawing import documents, svg, tikz
from hamtour.drawing.compose import compose, steps_of
from hamtour.drawing.names import is_charted, require_drawable
from hamtour.drawing.scene import Scene, printable
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.limits import amount
from hamtour.model.outcome import Json, Outcome
from hamtour.model.problem import Problem

INLINE_SVG = 5_000
INLINE_PNG = 260_000
LONGEST_NAME = 200


def _page(template: str, title: str, markup: str, data: Json) -> bytes:
    page = Template(files(__package__).joinpath(template).read_text(encoding="utf-8"))
    script = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return page.substitute(title=escape(printable(title)), markup=markup, data=script).encode()


def _player(scene: Scene, names: Sequence[str] = (), steps: int = 0, closed: bool = False) -> bytes:
    """A page that plays the tour. `names` spells the cell of each step that is shown, of `steps`.

    If the tour is `closed` and all of it is shown, one more move returns to the first cell.
    """
    whole = len(names) == steps
    tour = {
        "stops": [] if scene.stops is None else scene.stops.round(1).tolist(),
        "names": list(names),
        "steps": amount(steps),
        "whole": whole,
        "returns": closed and whole,
        "radius": scene.stop_radius,
    }
    return _page("player.html", scene.title, svg.markup(scene, timed=True), tour)


def encode(scene: Scene, format: str) -> bytes:
    if format == "png":
        from hamtour.drawing import png

        return png.encode(scene)
    if format == "pdf":
        from hamtour.drawing import pdf

        return pdf.encode(scene)
    if format == "html":
        return _player(scene)
    return (svg.markup(scene) if format == "svg" else tikz.source(scene)).encode()


def document(title: str, sections: Sequence[documents.Section], lookup: Json, format: str) -> bytes:
    """A proof. A page finds the lemma for any size in `lookup`."""
    if format == "html":
        return _page("proof.html", title, "\n".join(documents.markup(sections)), lookup)
    if format == "tikz":
        return "\n".join(documents.latex(sections)).encode()
    from hamtour.drawing import pdf

    return pdf.document(title, sections)


def render(problem: Problem, outcome: Outcome, format: str, caption: bool = True) -> bytes:
    """Draw a tour, or the reason why there is none. Raises InputError if it is too large."""
    require_drawable(problem, format)
    scene, shown = compose(problem, outcome, with_caption=caption)
    if format != "html":
        return encode(scene, format)
    names = [printable(problem.space.spell(vertex)[:LONGEST_NAME]) for vertex in shown]
    return _player(scene, names, steps_of(problem, outcome), not problem.path)


def preview(problem: Problem, outcome: Outcome) -> str:
    """SVG for a page that holds many pictures, and gives the reason beside each."""
    require_drawable(problem, "svg")
    return svg.markup(compose(problem, outcome, preview=True)[0])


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
