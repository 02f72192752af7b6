"""`hamtour filter` as a whole command, beside nauty's programs."""

from __future__ import annotations

import tempfile
from pathlib import Path

from benchmarks import common


def shell(line: str) -> common.Run:
    return common.command(["sh", "-c", line])


def row(what: str, ours: str, peer: str, theirs: str) -> list[str]:
    run, other = (
        min((shell(line) for _ in range(2)), key=lambda run: run.seconds) for line in (ours, theirs)
    )
    answer = run.output.strip()
    return [
        what,
        f"{int(answer):,}",
        f"{run.seconds:.1f} s",
        f"{peer}, {other.seconds:.1f} s",
        f"{run.seconds / other.seconds:.2f}",
    ]


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--snarks", required=True, help="those on 30 vertices, in graph6")
    options = parser.parse_args()
    ours = f"{' '.join(common.HAMTOUR)} filter --count 2>/dev/null"
    cubhamg, snarks = "nauty-cubhamg {} /dev/null 2>/dev/null", options.snarks
    with tempfile.TemporaryDirectory() as folder:
        cubic, eight, ten = (Path(folder, name) for name in ("cubic.s6", "eight.g6", "ten.g6"))
        shell(f"nauty-genrang -q -S1 -r3 40 1000000 {cubic}")
        geng = f"nauty-geng -q -c 10 {ten}"
        shell(f"{geng}; nauty-geng -q -c 8 {eight}")
        rows = [
            row(
                "Hamiltonian, of a million random cubic graphs on 40 vertices",
                f"{ours} {cubic} --has hamiltonian",
                "cubhamg",
                cubhamg.format(cubic),
            ),
            row(
                "`solve`, with a tour printed for each of those",
                f"{' '.join(common.HAMTOUR)} solve {cubic} 2>/dev/null | grep -c found",
                "cubhamg",
                cubhamg.format(cubic),
            ),
            row(
                "Hamiltonian, of the 28,399 snarks",
                f"{ours} {snarks} --has hamiltonian",
                "cubhamg",
                cubhamg.format(snarks),
            ),
            row(
                "hypohamiltonian, of those",
                f"{ours} {snarks} --has hypohamiltonian",
                "cubhamg as above",
                cubhamg.format(snarks),
            ),
            row(
                "Hamiltonian, of the connected graphs on 10 vertices",
                f"{ours} {ten} --has hamiltonian",
                "geng, to write them",
                geng,
            ),
            row(
                "`count` of each of the 11,117 connected graphs on 8 vertices; those with none",
                f"{' '.join(common.HAMTOUR)} count {eight} 2>/dev/null | grep -c ': 0 cycles'",
                "our `filter`",
                f"{ours} {eight} --has hamiltonian",
            ),
        ]
    common.report(
        "streams", ["graphs", "count", "hamtour", "peer", "our time over its"], rows, options.record
    )


if __name__ == "__main__":
    main()
