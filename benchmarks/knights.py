"""The knight's construction: its cost a cell, and its lead over Warnsdorff's rule and SAT."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks import common
from hamtour.constructive import heuristics, knight
from hamtour.model.board import Board
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.questions.reading import read_problem
from hamtour.solver.sat import search as sat

LARGE = [
    ((4000, 4000), {}),
    ((10000, 10000), {}),
    ((4002, 4002), {"symmetry": "rot90"}),
    ((4001, 4001), {"path": True}),
    ((3, 5_000_000), {}),
    ((4, 4_000_000), {"path": True}),
]
# Each with the largest side that it is given.
PEERS = {
    "Warnsdorff": (heuristics.by_warnsdorff, 1000),
    "SAT": (sat.search, 100),
}


def words_of(problem: Problem) -> list[str]:
    symmetry = ["--symmetry", problem.symmetry] if problem.symmetry else []
    return [problem.space.name, *symmetry, *(["--path"] if problem.path else [])]


def whole_command(problem: Problem, output: Path) -> common.Run:
    line = [*common.HAMTOUR, "solve", *words_of(problem), "--format", "binary", "-o", str(output)]
    run = common.command(line)
    if run.code or output.stat().st_size != 8 * problem.n:
        raise SystemExit(f"no tour from {' '.join(line)}")
    output.unlink()
    return run


def large_boards(output: Path) -> Iterator[list[str]]:
    problems = [read_problem(shape, words) for shape, words in LARGE]
    # The commands go first: a child's peak memory is never reported as less than its parent's.
    pairs = [[whole_command(problem, output) for _ in range(2)] for problem in problems]
    for problem, pair in zip(problems, pairs, strict=True):
        run = min(pair, key=lambda run: run.seconds)
        built = common.best_of(3, partial(knight.construct, problem))
        costs = (f"{s:.3f} s, {s / problem.n * 1e9:.1f} ns" for s in (built, run.seconds))
        yield [f"`{' '.join(words_of(problem))}`", *costs, f"{run.megabytes:,.0f} MB"]


def peer_seconds(name: str, side: int) -> float:
    def solve() -> None:
        if PEERS[name][0](Problem(Board((side, side))), Settings()).status != "found":
            raise SystemExit(f"{name} found no tour of {side}x{side}")

    return common.best_of(2, solve)


def against_peers() -> Iterator[list[str]]:
    for side in (50, 100, 1000):
        built = common.best_of(5, partial(knight.construct, Problem(Board((side, side)))))
        row = [f"{side}x{side}", f"{built * 1e3:.2f} ms"]
        for name, (_, largest) in PEERS.items():
            seconds = peer_seconds(name, side) if side <= largest else None
            row.append(f"{seconds:.2f} s, {seconds / built:,.0f}x" if seconds else "not run")
        yield row


def main() -> None:
    record = common.parser(__doc__).parse_args().record
    with tempfile.TemporaryDirectory() as folder:
        rows = list(large_boards(Path(folder) / "tour.bin"))
    head = ["board", "built: all, a cell", "whole command: all, a cell", "peak memory"]
    common.report("knights", head, rows, record)
    common.report("knights-peers", ["board", "construction", *PEERS], against_peers(), record)


if __name__ == "__main__":
    main()
