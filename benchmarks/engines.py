"""`solve --engine sat` against a plain CP-SAT `add_circuit` model, each on two cores."""

from __future__ import annotations

import sys

from benchmarks import common
from benchmarks.graphs import attempt, graph_of

CASES = [("2^10", "sqrt3"), ("50x50", "knight"), ("100x100", "knight")]
RUNS = 3


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--limit", type=float, default=30, help="seconds for add_circuit")
    options = parser.parse_args()
    rows = []
    for space, piece in CASES:
        words = [*common.HAMTOUR, "solve", space, "--piece", piece, "--engine", "sat", "--json"]
        runs = [common.command(words) for _ in range(RUNS)]
        if any(run.code for run in runs):
            sys.exit(f"hamtour found no tour of {space}")
        ours = min(run.seconds for run in runs)
        peer = attempt("cpsat", graph_of(space, piece), options.limit)
        if peer.status == "none":
            sys.exit(f"CP-SAT denies that {space} has a tour")
        over = "over " if peer.status == "unknown" else ""
        times = f"{ours:.2f} s", f"{over}{peer.seconds:.1f} s"
        rows.append([f"{piece}, {space}", *times, f"{over}{peer.seconds / ours:.0f}"])
    head = ["case", "`--engine sat`", "`add_circuit`", "ratio"]
    common.report("engines", head, rows, options.record)


if __name__ == "__main__":
    main()
