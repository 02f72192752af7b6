"""Puzzles and a user's own constraints, as whole commands, beside CP-SAT where it takes them."""

from __future__ import annotations

from benchmarks import common

LINES = [
    ("solve 24x24 --clue 0,0=1 --clue 23,23=301", "--engine cpsat"),
    ("solve 2^8 --piece sqrt3 --balanced", "--engine cpsat"),
    ("solve 2^6 --piece sqrt1 --disjoint 3", None),
    *(
        (f"puzzle {n}x{n} --path --piece {piece}", None)
        for n in (8, 10)
        for piece in ("knight", "king", "wazir")
    ),
    *(
        (f"puzzle 8x8 --path --piece {piece} --level {level} --number 20", None)
        for piece, level in (("wazir", "easy"), ("king", "medium"), ("knight", "hard"))
    ),
]
PEER_SECONDS = 20


def run(line: str) -> common.Run:
    return common.command([*common.HAMTOUR, *line.split(), "--json"])


def row(line: str, peer: str | None) -> list[str]:
    ours = run(f"{line} --timeout 120")
    cells = [f"`{line}`", f"{ours.seconds:.1f} s" if ours.code == 0 else "unknown"]
    if peer is None:
        return [*cells, ""]
    theirs = run(f"{line} {peer} --timeout {PEER_SECONDS}")
    return [*cells, f"{'' if theirs.code == 0 else 'over '}{theirs.seconds / ours.seconds:.1f}"]


def main() -> None:
    options = common.parser(__doc__).parse_args()
    run("puzzle 4x4 --piece king")  # compiles
    rows = [row(*each) for each in LINES]
    common.report(
        "constraints", ["command", "time", "CP-SAT's time over ours"], rows, options.record
    )


if __name__ == "__main__":
    main()
