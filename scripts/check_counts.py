"""Count every board of published_counts.toml, compare, and write results/counts.md.

Finished rows are kept in a log, so the script resumes where it stopped. It exits 1 if any count
differs.
"""

from __future__ import annotations

import argparse
import json
import math
import sys
import tempfile
import tomllib
from collections import defaultdict
from pathlib import Path
from typing import Any

import hamtour
from hamtour.constraints.symmetry import SYMMETRIES
from hamtour.formats.sizes import parse_size
from hamtour.runtime.files import write_text
from hamtour.runtime.system import cores

ROOT = Path(__file__).parent.parent
VERSION = 1
QUESTION = ("piece", "board", "kind", "convention")

Row = dict[str, Any]


def published(path: Path) -> list[Row]:
    sequences = tomllib.loads(path.read_text())
    return [
        sequence | {"board": board, "count": count}
        for sequence in sequences["sequence"]
        for board, count in sequence["counts"].items()
    ]


def sides(row: Row) -> list[int]:
    board = parse_size(row["board"])
    if board is None:
        raise SystemExit(f"{row['board']} is not the size of a board")
    return sorted(board.shape)


def symmetry(row: Row) -> str | None:
    return next((word for word in row["convention"].split(";") if word in SYMMETRIES), None)


def is_no_smaller(row: Row, other: Row) -> bool:
    """Whether `row` asks a question as hard as `other`'s, on a board that holds its board."""
    alike = row["piece"] == other["piece"] and other["kind"] in (row["kind"], "cycle")
    if not alike or symmetry(row) != symmetry(other) or len(sides(row)) != len(sides(other)):
        return False
    return all(a >= b for a, b in zip(sides(row), sides(other), strict=True))


def run(row: Row, timeout: float, memory: str | None) -> Row:
    words = row["convention"].split(";")
    with tempfile.TemporaryDirectory() as folder:  # a resumed count would look too quick
        result = hamtour.count(
            row["board"],
            piece=row["piece"],
            path=row["kind"] == "path",
            directed="directed" in words,
            up_to_symmetry="up-to-symmetry" in words,
            symmetry=symmetry(row),
            timeout=timeout,
            memory=memory,
            checkpoint=Path(folder, "count.npz"),
        )
    count = None if result.count is None else str(result.count)
    answer = {"count": count, "seconds": result.seconds, "timeout": timeout}
    return {"version": VERSION} | {key: row[key] for key in QUESTION} | answer


def question(row: Row) -> tuple[str, ...]:
    return tuple(row[key] for key in QUESTION)


def read_log(path: Path) -> dict[tuple[str, ...], Row]:
    lines = path.read_text().splitlines() if path.exists() else []
    records = [json.loads(line) for line in lines]
    return {question(record): record for record in records if record["version"] == VERSION}


def report(rows: list[Row], log: dict[tuple[str, ...], Row], quick: float) -> tuple[str, int]:
    """The page, and how many counts differ."""
    families: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        found = log.get(question(row), {"count": None})
        verdict = "differs"
        if found["count"] is None:
            verdict = "out"
        elif found["count"] == row["count"]:
            verdict = "quick" if found["seconds"] <= quick else "slow"
        name = " | ".join(row[key] for key in ("piece", "kind", "convention", "source"))
        families[name][verdict].append(row | {"seconds": found.get("seconds")})

    def total(verdict: str) -> int:
        return sum(len(family[verdict]) for family in families.values())

    def timed(row: Row) -> str:
        return f"{row['board']} ({row['seconds']:.1f} s)"

    table = "".join(
        f"| {name} | {len(family['quick'])} | {''.join(map(timed, family['quick'][-1:]))} | "
        f"{', '.join(map(timed, family['slow']))} | "
        f"{', '.join(row['board'] for row in family['out'])} |\n"
        for name, family in sorted(families.items())
    )
    wrong = "".join(
        f"\nDIFFERS: {row['board']}, {name}: counted {log[question(row)]['count']}\n"
        for name, family in families.items()
        for row in family["differs"]
    )
    page = f"""# Published counts, recomputed

Of {len(rows)} published counts, **{total("quick") + total("slow")} match and {total("differs")} \
differ**. {total("quick")} of them took at most {quick:.0f} s each, on {cores()} cores.
The other {total("out")} were not reached. A row is not tried once a smaller board of its kind has \
run out of time.

Made by hamtour {hamtour.__version__} with `python scripts/check_counts.py`; a larger
`--timeout` then tries the rows that are left. `scripts/published_counts.toml` has the values
from the sources below.
{wrong}
| piece | kind | convention | source | match in {quick:.0f} s | the largest of those \
| match, given longer | not reached |
| --- | --- | --- | --- | --- | --- | --- | --- |
{table}"""
    return page, total("differs")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--values", type=Path, default=ROOT / "scripts" / "published_counts.toml")
    parser.add_argument("--timeout", type=float, default=60, help="seconds for a row")
    parser.add_argument("--memory", help="memory for a row, such as 6G")
    parser.add_argument("--only", nargs="*", metavar="BOARD", help="try only these boards")
    parser.add_argument("--log", type=Path, default=ROOT / "build" / "counts.jsonl")
    parser.add_argument("--out", type=Path, default=ROOT / "results" / "counts.md")
    arguments = parser.parse_args(argv)
    rows = sorted(published(arguments.values), key=lambda row: (math.prod(sides(row)), sides(row)))
    for path in (arguments.log, arguments.out):
        path.parent.mkdir(parents=True, exist_ok=True)
    log = read_log(arguments.log)
    for row in rows:
        failed = (
            r for r in log.values() if r["count"] is None and r["timeout"] >= arguments.timeout
        )
        if log.get(question(row), {}).get("count") or any(is_no_smaller(row, r) for r in failed):
            continue
        if arguments.only is None or row["board"] in arguments.only:
            log[question(row)] = record = run(row, arguments.timeout, arguments.memory)
            write_text(arguments.log, "".join(f"{json.dumps(r)}\n" for r in log.values()))
            verdict = {None: "not reached", row["count"]: "matches"}.get(record["count"], "DIFFERS")
            print(*question(row), verdict, f"{record['seconds']:.1f} s", flush=True)
    page, differing = report(rows, log, quick=60)
    write_text(arguments.out, page)
    return int(differing > 0)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("interrupted; the same command resumes")
