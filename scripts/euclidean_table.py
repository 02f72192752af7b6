"""Sweep the Euclidean leapers over {0..n-1}^k, check the folder, and write results/euclidean.*.

    python scripts/euclidean_table.py FOLDER

The sweep resumes from FOLDER, which keeps the certificates.
"""

from __future__ import annotations

import argparse
import csv
import itertools
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import hamtour
from hamtour.model.piece import NAMED, Piece

RESULTS = Path(__file__).parent.parent / "results"
LAST = {3: 9, 4: 7, 5: 6}  # for each n, the greatest k with at most 20,000 cells
SIZES = [f"{n}^2..{k}" for n, k in LAST.items()]
KINDS = {"closed": False, "open": True}
TEXT = """\
# Euclidean leapers on {{0..n-1}}^k

A Euclidean piece makes every jump of its own length, along any number of axes: the knight's squared
length is h = 5, so it also moves by (1,1,1,1,1). The table gives the dimensions k in which each
named piece has a closed tour, and an open one, which may be re-entrant. It covers every k from 2
with at most 20,000 cells. A dash means none in that range, and says nothing of greater k.

Di Pietro and Ripà (arXiv 2409.03073) settle n = 2. Ripà (arXiv 2309.09639) has the knight's
path of 3^5.

{table}

{unknowns} `hamtour check` says of the sweep: "{verdict}"
The evidence is {evidence}. [euclidean.csv](euclidean.csv) has every case.

Two facts explain most dashes, for every k. A jump with even h keeps the parity of the sum of the
coordinates, so the board falls into parts. A jump with odd h changes it, so a closed tour needs an
even number of cells, which odd n never gives. Only the king mixes the two kinds of jump.

The other dashes follow one pattern. A jump from the middle of the board goes at most ⌊n/2⌋ along
each axis, so a tour needs k⌊n/2⌋² ≥ h. In this range those three conditions are also enough, except
for: {exceptions}. Beyond this range they are not enough: the zebra on 6^2
and jumps of length √11 on 4^3 meet all three, and have no tour.

Made with hamtour {version} by `python scripts/euclidean_table.py DIR`, which does this:

```text
pieces=$(printf -- '--piece %s ' {first} \\
  {second})
hamtour sweep {sizes} $pieces --euclidean --out DIR
hamtour sweep {sizes} $pieces --euclidean --path --out DIR
hamtour check DIR
```
"""


def runs(numbers: list[int]) -> str:
    """Numbers in order, with consecutive ones as a range: "2, 4..6"."""
    groups = itertools.groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in group] for _, group in groups)
    return ", ".join(f"{s[0]}..{s[-1]}" if len(s) > 1 else f"{s[0]}" for s in spans) or "-"


def table(found: set[tuple[str, int, int, str]]) -> str:
    columns = [*itertools.product(LAST, KINDS)]
    head = ["piece", "h", *(f"n = {n}, k ≤ {LAST[n]}, {kind}" for n, kind in columns)]
    lines = [head, ["---"] * len(head)]
    for name, leaps in NAMED.items():
        lengths = ", ".join(map(str, sorted(Piece(name, leaps).squared_lengths)))
        ks = ([k for k in range(LAST[n] + 1) if (name, n, k, t) in found] for n, t in columns)
        lines.append([name, lengths, *map(runs, ks)])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def expected(piece: str, n: int, k: int, kind: str) -> bool:
    """Whether parity allows a tour, and the middle of the board has room for a jump."""
    lengths = Piece(piece, NAMED[piece]).squared_lengths
    odd = [h % 2 == 1 for h in lengths]
    alternates = all(odd) and n % 2 == 1 and kind == "closed"
    return any(odd) and not alternates and k * (n // 2) ** 2 >= min(lengths)


def named(rows: Iterable[tuple]) -> str:
    return "; ".join(f"the {piece} on {n}^{k}, {kind}" for piece, n, k, kind, *_ in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--timeout", type=float, help="seconds for each case")
    arguments = parser.parse_args()
    names, rows = [*NAMED], []
    words = {"piece": names, "euclidean": True, "timeout": arguments.timeout}
    for kind, path in KINDS.items():
        for result in hamtour.sweep(*SIZES, path=path, out=arguments.folder, **words):
            case = result.case
            place = case.piece, case.shape[0], len(case.shape), kind
            rows.append((*place, result.status, result.evidence))
    verdict = hamtour.check(arguments.folder)
    if not verdict:
        raise SystemExit(verdict.reason)
    rows.sort(key=lambda row: (names.index(row[0]), *row[1:4]))
    with open(RESULTS / "euclidean.csv", "w", newline="") as file:
        head = "piece", "n", "k", "tour", "status", "evidence"
        csv.writer(file, lineterminator="\n").writerows([head, *rows])
    unknown = named(row for row in rows if row[4] == "unknown")
    evidence = Counter(row[5] for row in rows if row[5])
    text = TEXT.format(
        table=table({row[:4] for row in rows if row[4] == "found"}),
        unknowns=f"Unknown: {unknown}." if unknown else "No case is unknown.",
        exceptions=named(row for row in rows if row[4] == "none" and expected(*row[:4])),
        verdict=verdict.reason,
        evidence=" and ".join(f"{count} {kind}s" for kind, count in evidence.most_common()),
        version=hamtour.__version__,
        first=" ".join(names[:7]),
        second=" ".join(names[7:]),
        sizes=" ".join(SIZES),
    )
    (RESULTS / "euclidean.md").write_text(text)


if __name__ == "__main__":
    main()
