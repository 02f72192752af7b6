"""Draw the solutions that search finds for Dudeney's puzzles 338 and 339.

python scripts/draw_dudeney.py results
"""

import sys
from pathlib import Path

import hamtour
from hamtour.claims import quarters
from hamtour.claims.dudeney import COMPARTMENTS
from hamtour.drawing.render import render_together
from hamtour.model.board import Board
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.runtime.files import writing


def main(folder: Path) -> None:
    hamtour.solve("8x8", regions=COMPARTMENTS, engine="sat", output=folder / "dudeney-338.svg")
    first, *_ = quarters.cuts(Problem(Board((8, 8))), Settings())["_computed"]["cuts"]
    answers = [hamtour.solve(quarters.piece_of(first, letter)) for letter in "ABCD"]
    with writing(folder / "dudeney-339.svg") as file:
        file.write(render_together([(a._problem, a._outcome) for a in answers], "svg"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
