"""What each method of `auto` wins: a case that suits it, with the method and without it."""

from __future__ import annotations

import json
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


if __name__ == "__main__":
    main()
