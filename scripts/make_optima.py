"""Remake results/optima.md, with a picture and a certificate of each tour."""

from pathlib import Path
from typing import NamedTuple

import hamtour

FOLDER = Path(__file__).resolve().parent.parent / "results" / "optima"
KNUTH = "Knuth and Stappers"
RECORDS = "Mamano"
HEAD = """# Best knight's tours

`scripts/make_optima.py` makes this page. Each tour is closed, and each certificate proves its
bound. Where the two differ, the optimum lies between them.

Published figures are from copies that may be out of date. Knuth and Stappers found the optima of
8x8 by a census of all its tours. Mamano's repository, nmamano/MinCrossingsKnightsTour (2026,
unrefereed), has the records from 10x10 up, whose bounds are optima over covers by cycles. It also
has proofs in Lean of lower bounds on turns and crossings.

| command | tour | bound | known before | new here | files |
|---|---|---|---|---|---|
"""


class Entry(NamedTuple):
    board: str
    aim: str
    cost: str
    seconds: int
    known: tuple[int, int]  # the bound, and the value of a tour
    source: str


ENTRIES = [
    Entry("8x8", "minimize", "turns", 60, (45, 45), KNUTH),
    Entry("10x10", "minimize", "turns", 60, (62, 62), RECORDS),
    Entry("8x8", "minimize", "crossings", 60, (69, 69), KNUTH),
    Entry("8x8", "maximize", "crossings", 60, (126, 126), KNUTH),
    Entry("20x20", "minimize", "turns", 100, (139, 141), RECORDS),
    Entry("22x22", "minimize", "turns", 100, (152, 156), RECORDS),
    Entry("24x24", "minimize", "turns", 100, (168, 173), RECORDS),
    Entry("12x12", "minimize", "turns", 600, (76, 80), RECORDS),
]


def row(entry: Entry) -> str:
    name = f"{entry.board}-{entry.aim}-{entry.cost}"
    certificate, words = FOLDER / f"{name}.json.xz", {entry.aim: entry.cost}
    answer = hamtour.solve(entry.board, **words, timeout=entry.seconds, certificate=certificate)
    print(name, answer.value, answer.bound, f"{answer.seconds:.0f} s", flush=True)
    hamtour.draw(answer, FOLDER / f"{name}.svg")
    (FOLDER / f"{name}.txt").write_bytes(hamtour.draw(answer, format="grid").data)
    files = [
        f"[picture](optima/{name}.svg)",
        f"[tour](optima/{name}.txt)",
        f"[certificate](optima/{certificate.name})",
    ]
    sign, (bound, value) = 1 if entry.aim == "minimize" else -1, entry.known
    new = ["a better tour"] if sign * answer.value < sign * value else []
    new += ["a better bound"] if sign * answer.bound > sign * bound else []
    new = new or (["a checked bound"] if answer.bound == bound else [])
    known = f"{bound} to {value}" if bound != value else value
    command = f"`hamtour solve {entry.board} --{entry.aim} {entry.cost} --timeout {entry.seconds}`"
    cells = [
        command,
        answer.value,
        answer.bound,
        f"{known}: {entry.source}",
        " and ".join(new),
        ", ".join(files),
    ]
    return f"| {' | '.join(map(str, cells))} |\n"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    page = HEAD
    for entry in ENTRIES:
        page += row(entry)
        FOLDER.with_suffix(".md").write_text(page)


if __name__ == "__main__":
    main()
