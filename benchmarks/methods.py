"""What each method of `auto` wins: a case that suits it, with the method and without it."""

from __future__ import annotations

import contextlib
import json
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import common

# The command, with one method left out of every plan.
WITHOUT = """
import sys
from hamtour.cli.main import run
from hamtour.scheduling import methods, plans, turns
left_out = vars(methods).get(sys.argv.pop(1))
def stage(shares, *rest):
    return turns.Stage({each: shares[each] for each in shares if each is not left_out}, *rest)
plans.Stage, plans.LOOK = stage, stage(*plans.LOOK)
run()
"""
# A count runs in this one process, since a worker would still have the method.
COUNT_WITHOUT = """
import math, signal, sys
from hamtour.model.outcome import Settings
from hamtour.questions.reading import read_problem
from hamtour.scheduling import methods, tally
name, limit, space, piece, confirm = sys.argv[1:]
signal.alarm(math.ceil(float(limit)))
if left_out := vars(methods).get(name):
    vars(left_out).update(run=lambda *_: None, seconds=lambda _: math.inf)
problem, settings = read_problem(space, {"piece": piece or None}), Settings(jobs=2)
sys.stderr = None  # with no method left, the count ends in an error
print(tally.tally(problem, "auto", settings, False, False, None, bool(confirm)).total)
"""
CLUES = "--clue 6,5=32 --clue 0,1=16 --clue 3,2=25 --clue 3,1=44"
CASES = {
    "OBSTRUCTIONS": "4x20000",
    "MORE_OBSTRUCTIONS": "4x70000",
    "CASES": "petersen:23,2",
    "QUICK_SAT": "60x60 --piece zebra",
    "SAT": "7x7 --piece king --path --uncrossed --clue 0,0=1 --clue 3,3=25 --clue 0,6=40",
    "CPSAT": "10x10 --piece wazir --sum axis0=51",
    "COVERS": "300x300 --piece zebra",
    "TABLES": "graph902.hcp.gz",
    "ELIMINATION": "petersen:401,2",
    "FOLDING": "60x60 --piece zebra --symmetry rot180",
    "WANDERING": "24x24 --clue 0,0=1 --clue 23,23=301",
    "LINEAR": "6x7 --sum turns=..34",
    "IMPROVING": "random1500.tsp --minimize weight",
    "BOUNDING": "6x7 --minimize turns",
    "DROPPING": "101x101 --longest",
    "LENGTHENING": "4x100 --longest",
    "BEST_BY_CPSAT": f"7x7 --piece king --path --minimize axis0 {CLUES}",
    "SWEEPING": "7x7 --longest --uncrossed --path",
}
COUNTS = {  # the space, the piece, and whether the count is confirmed
    "INTERPRETED": ("5x6", "", False),
    "FRONTIER": ("6x10", "", False),
    "SUBSETS": ("5x5", "king+knight+camel+zebra", False),
    "BACKTRACK": ("ring.txt", "", False),
    "BRIEF_BACKTRACK": ("5x6", "", True),
    "HALVES": ("6x8", "", True),
    "HELD_KARP": ("4x5", "king+knight+camel+zebra", True),
}


def timed(left_out: str, words: list[str], limit: float) -> tuple[float, str]:
    """The seconds, and the answer with its evidence."""
    flags = ["--json", "--timeout", str(limit), "-o", "/dev/null"]
    run = common.command([sys.executable, "-c", WITHOUT, left_out, "solve", *words, *flags])
    answer = json.loads(run.output)
    evidence = answer.get("bound_evidence") or answer["evidence"]
    said = [answer["status"], answer.get("value"), f"({evidence})" if evidence else None]
    return run.seconds, " ".join(str(each) for each in said if each is not None)


def rows(names: list[str], files: list[Path], limit: float) -> Iterator[list[str]]:
    paths = {file.name: str(file) for file in files}
    for name in names:
        words = [paths.get(word, word) for word in CASES[name].split()]
        (ours, answer), (lacking, other) = (timed(x, words, limit) for x in ("none", name))
        case = CASES[name]
        method = name.lower().replace("_", " ")
        yield [method, f"`{case}`", f"{ours:.1f} s, {answer}", f"{lacking:.1f} s, {other}"]


def write_ring(file: Path, n: int, chords: int) -> None:
    """A cycle with random chords that share no end. It is wide, and has few tours."""
    ends = random.Random(0).sample(range(n), 2 * chords)
    edges = [*((v, (v + 1) % n) for v in range(n)), *zip(ends[::2], ends[1::2], strict=True)]
    file.write_text("".join(f"{a} {b}\n" for a, b in edges))


def counted(left_out: str, case: tuple[str, str, bool], limit: float) -> str:
    space, piece, confirm = case
    words = [left_out, str(limit), space, piece, "yes" if confirm else ""]
    run = common.command([sys.executable, "-c", COUNT_WITHOUT, *words])
    return f"{run.seconds:.1f} s" + ("" if run.code == 0 else ", no count")


def count_rows(limit: float) -> Iterator[list[str]]:
    for name, case in COUNTS.items():
        space, piece, confirm = case
        typed = space + (f" --piece {piece}" if piece else "") + (" --confirm" if confirm else "")
        for left_out in ("none", name):
            counted(left_out, case, 2 * limit)  # so that the kernels are compiled
        times = [counted(left_out, case, limit) for left_out in ("none", name)]
        yield [name.lower().replace("_", " "), f"`{typed}`", *times]


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("fhcp", type=Path, help="a folder of the FHCP Challenge Set")
    parser.add_argument("methods", nargs="*", default=[*CASES], help="the default is all")
    parser.add_argument("--limit", type=float, default=6, help="seconds for each run")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        points = common.write_points(Path(folder, "random1500.tsp"), 1500, 10_000)
        found = rows(options.methods, [points, options.fhcp / CASES["TABLES"]], options.limit)
        common.report("methods", ["method", "`solve`", "with it", "without"], found, options.record)
        write_ring(Path(folder, "ring.txt"), 400, 150)
        with contextlib.chdir(folder):
            counts = list(count_rows(options.limit))
    common.report("counters", ["method", "`count`", "with it", "without"], counts, options.record)


if __name__ == "__main__":
    main()
