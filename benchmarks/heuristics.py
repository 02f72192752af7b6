"""The heuristics on closed knight's tours: time by seed, and the network's rate of success."""

from __future__ import annotations

import statistics
import time
from collections.abc import Iterator

from benchmarks import common
from hamtour.constructive.takefuji import Neurons
from hamtour.graphs.merging import links_of, trace
from hamtour.model.board import Board
from hamtour.model.problem import Problem

COMMANDS = [  # the words after `solve`, and the number of seeds
    *((f"{side}x{side} --engine warnsdorff", 100) for side in (60, 80, 100, 120)),
    ("1000x1000 --engine warnsdorff", 3),
    ("120x120 --engine warnsdorff --variant plain", 3),
    ("26x26 --engine neural", 5),
    ("100x100 --engine neural --variant join", 3),
]
TRIALS = {6: 2**12, 8: 2**12, 12: 2**12, 16: 2**12, 20: 2**13, 24: 2**14, 26: 2**15}


def solve(words: str, seed: int) -> common.Run:
    output = ["--format", "binary", "-o", "/dev/null"]
    return common.command([*common.HAMTOUR, "solve", *words.split(), *output, f"--seed={seed}"])


def commands(most_seeds: int) -> Iterator[list[object]]:
    for words, seeds in COMMANDS:
        solve(words, 0)  # so that no timed run compiles a kernel
        runs = [solve(words, seed) for seed in range(min(seeds, most_seeds))]
        times = [run.seconds for run in runs]
        found = [run.seconds for run in runs if run.code == 0]
        spread = f"{statistics.median(times):.2f}", f"{max(times):.2f}"
        yield [f"`{words}`", len(runs), len(found), *spread]


def success_rates() -> Iterator[list[object]]:
    list(Neurons(Problem(Board((6, 6))).graph, [], seed=0).batch())  # loads the kernels
    for side, trials in TRIALS.items():
        neurons = Neurons(Problem(Board((side, side))).graph, [], seed=0)
        began, settled, tours = time.perf_counter(), 0, 0
        while neurons.trials < trials:
            for covers in neurons.batch():
                settled += len(covers)
                traced = (trace(links_of(side**2, moves, False), True) for moves in covers)
                tours += sum(each.starts[1] == side**2 for each in traced)
        pace = neurons.trials / (time.perf_counter() - began)
        rate = f"1 in {neurons.trials / tours:,.0f}" if tours else "none seen"
        yield [f"{side}x{side}", f"{trials:,}", f"{settled:,}", f"{tours:,}", rate, f"{pace:,.0f}"]


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="at most this many for a command")
    arguments = parser.parse_args()
    head = ["`hamtour solve`", "seeds", "found", "median, s", "worst, s"]
    common.report("heuristics", head, commands(arguments.seeds), arguments.record)
    head = ["board", "trials", "settled", "on one cycle", "success", "trials a second"]
    common.report("heuristics-neural", head, success_rates(), arguments.record)


if __name__ == "__main__":
    main()
