"""Draw the solutions that search finds for Dudeney's puzzles 338 and 339.

python scripts/draw_dudeney.py results
"""

import sys
from pathlib import Path

import numpy as np

import hamtour
from hamtour.claims import quarters
from hamtour.drawing import colours, svg
from hamtour.drawing.boards import BoardStage
from hamtour.drawing.compose import Sketch
from hamtour.drawing.scene import Lines, Scene
from hamtour.model.board import Board
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.runtime.files import write_text


def cut_board(cut: str) -> Scene:
    """Each piece in a hue of its own, with its tour."""
    whole = Problem(Board((8, 8)))
    stage = BoardStage(Board((8, 8)), whole.piece)
    owner = np.array(["ABCD".index(letter) for letter in cut.replace("/", "")])
    sketch = Sketch(stage, whole)
    sketch.shapes += stage.ground(colours.paler(colours.hues(owner), 0.84))
    sketch.shapes.append(Lines(stage.borders(owner), colours.INK, 2))
    for number, letter in enumerate("ABCD"):
        tour = np.array(hamtour.solve(quarters.piece_of(cut, letter)).tour) @ [8, 1]
        sketch.walk(tour, colours.hues(np.full(len(tour), number)), is_open=False)
    return Scene(stage.width, stage.height, sketch.shapes, "4 tours on parts of 8x8")


def main(folder: Path) -> None:
    hamtour.solve(
        "8x8", regions=quarters.COMPARTMENTS, engine="sat", output=folder / "dudeney-338.svg"
    )
    first, *_ = quarters.cuts(Problem(Board((8, 8))), Settings())["_computed"]
    write_text(folder / "dudeney-339.svg", svg.markup(cut_board(first)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
