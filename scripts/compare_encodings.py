"""Remake results/encodings.md and its plot: each encoding with two solvers, on cubes and boards."""

import tempfile
from pathlib import Path

import hamtour
from hamtour.encodings.table import ENCODINGS
from hamtour.sweeps import comparison, journal

RESULTS = Path(__file__).resolve().parent.parent / "results"
SECONDS, SOLVERS = 10, ["cadical195", "glucose4"]
FAMILIES = [
    (["6x6", "8x8", "10x10", "14x14", "20x20", "3x10", "3x30", "5x12"], "knight"),
    (["5x5", "7x7", "11x11", "15x15", "3x8", "4x6", "4x8", "4x10"], "knight"),
    (["2^4..7"], ["sqrt2", "sqrt3"]),
]
HEAD = f"""# Encodings and solvers compared

`scripts/compare_encodings.py` makes this page from sweeps with several `--encoding` and `--solver`
values. The cases are knight's boards and cubes, half of them with a closed tour. Each has {SECONDS}
seconds on one core, for encoding, solving, and checking the evidence.
[The manual](../docs/encodings.md) defines the encodings, and says what `auto` takes from this.
"""


def markdown(table: comparison.Table) -> str:
    lines = [table[0], ["---"] * len(table[0]), *table[1:]]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def main() -> None:
    hamtour.solve("5x5", encoding="remainders")  # compiles what proofs need
    with tempfile.TemporaryDirectory() as folder:
        for spaces, piece in FAMILIES:
            runs = {"encoding": [*ENCODINGS], "solver": SOLVERS}
            hamtour.sweep(*spaces, piece=piece, **runs, timeout=SECONDS, jobs=1, out=folder)
        rows = [*journal.read(folder).values()]
    runs = comparison.contenders(rows)
    (RESULTS / "encodings.svg").write_text(comparison.plot(runs))
    parts = [HEAD, "![Cases solved against time](encodings.svg)\n"]
    parts += [markdown(comparison.totals(runs)), markdown(comparison.details(runs))]
    (RESULTS / "encodings.md").write_text("\n".join(parts))


if __name__ == "__main__":
    main()
