"""A scene as one HTML page that plays the tour, and fetches nothing."""

from __future__ import annotations

import json
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from hamtour.drawing import svg
from hamtour.drawing.scene import Scene, printable
from hamtour.model.limits import amount


def page(scene: Scene, names: Sequence[str] = (), steps: int = 0, closed: bool = False) -> str:
    """`names` spells the cell of each step that the scene shows, of the tour's `steps`.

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
    template = Template(files(__package__).joinpath("player.html").read_text(encoding="utf-8"))
    return template.substitute(
        title=escape(printable(scene.title)),
        picture=svg.markup(scene, timed=True),
        tour=json.dumps(tour, separators=(",", ":")).replace("<", "\\u003c"),
    )
