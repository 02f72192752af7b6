import runpy
from pathlib import Path

import numpy as np
import pytest

from hamtour.constructive import halving
from hamtour.evidence.tours import require_tour

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "make_base_cases.py"))
BLOCKS = list(SCRIPT["blocks"]())


def test_the_file_holds_the_tiles_that_the_script_makes():
    assert sorted(halving.stored()) == sorted(block.name for block in BLOCKS)


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: block.name)
def test_a_stored_tile_answers_its_problem(block):
    problem = SCRIPT["problem_of"](block)
    cells = np.array(halving.stored()[block.name])
    tour = problem.space.vertices(cells)
    assert problem.space.indices(tour).tolist() == cells.tolist()
    require_tour(problem, tour)


@pytest.mark.parametrize("name", ["strand 4x4", "ear 3x4", "open 5x5", "rot90 6x6"])
def test_the_script_still_finds_tiles(name):
    (block,) = (block for block in BLOCKS if block.name == name)
    problem = SCRIPT["problem_of"](block)
    require_tour(problem, problem.space.vertices(np.array(SCRIPT["solve"](block))))
