"""Find the tiles of the knight's construction with hamtour's own SAT engine.

Run `python scripts/make_base_cases.py` to rewrite src/hamtour/constructive/tiles.json.
"""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterator

import numpy as np

from hamtour.constraints import constrained
from hamtour.constraints.symmetry import SYMMETRIES
from hamtour.constructive import halving
from hamtour.constructive.halving import LEAST_EAR, LONGEST_SIDE, THIN_EAR, THIN_FIRST, Block
from hamtour.model.board import Board
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.solver.sat import search as sat


def blocks() -> Iterator[Block]:
    """Every block that the construction does not cut."""
    sides = range(5, LONGEST_SIDE + 1)
    for rows, cols in itertools.product(sides, sides):
        yield Block("open" if rows * cols % 2 else "closed", rows, cols)
    for side in range(LEAST_EAR, LONGEST_SIDE + 1, 2):
        yield from (Block("ear", rows, side) for rows in sides)
        yield from (Block("lead", side, side), Block("follow", side, side))
    for (kind, rows), widths in THIN_FIRST.items():
        yield from (Block(kind, rows, cols) for cols in widths)
    yield from (Block("ear", 3, THIN_EAR), Block("strand", 4, THIN_EAR))
    yield from (Block("rot90", 6, 6), Block("rot180", 8, 8))


def problem_of(block: Block) -> Problem:
    """What a tile must satisfy: its ends, and the corner moves that ears will replace."""
    kind, rows, cols = block
    mask = None
    if kind == "strand":  # the inner cells of one colour and the outer cells of the other
        row, col = np.indices((rows, cols))
        mask = ((row + col) % 2 == 0) == np.isin(row, (1, 2))
    board = Board((rows, cols), mask)
    if kind in SYMMETRIES:
        return constrained(Problem(board), start=0, symmetry=kind)
    moves = [((0, cols - 1), (2, cols - 2))]
    if rows > 4:
        moves.append(((rows - 1, 0), (rows - 2, 2)))
    if (kind, rows) == ("open", 4):
        moves.append(((3, cols - 1), (1, cols - 2)))
    require = tuple((board.vertex(a), board.vertex(b)) for a, b in moves)
    if kind == "closed" or (kind == "open" and rows <= 4):
        return constrained(Problem(board, path=kind == "open"), start=0, require=require)
    start, end = map(board.vertex, halving.ENDS[kind])
    return constrained(Problem(board, path=True), start=start, end=end, require=require)


def solve(block: Block) -> list[int]:
    problem = problem_of(block)
    outcome = sat.search(problem, Settings())
    if outcome.tour is None:
        raise SystemExit(f"there is no tile {block.name}")
    return problem.space.indices(outcome.tour).tolist()


def main() -> None:
    lines = [
        f'"{block.name}": {json.dumps(solve(block), separators=(",", ":"))}'
        for block in sorted(blocks())
    ]
    halving.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print(f"wrote {len(lines)} tiles to {halving.FILE}")


if __name__ == "__main__":
    main()
