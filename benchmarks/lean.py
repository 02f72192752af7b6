"""Compiled Lean against the Python checker, on the same certificates, in seconds of CPU.

Lean's time is that of `lake build` once the rules are built: it starts, reads the evidence, and
proves `claim`. Python's is that of the bundle's checker.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import common

CASES = {
    "next to none": "3x3",
    "a tour": "1000x1000",
    "a longer tour": "2000x2000",
    "a clausal proof": "4x48 --engine sat",
    "a separator": "4x100000",
}


def seconds(command: list[str], folder: Path) -> float:
    before = os.times()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])  # the user and system time of children


def rows(folder: Path) -> Iterator[list[str]]:
    built = folder / "built"  # one build of the rules serves every case
    built.mkdir()
    for number, (evidence, line) in enumerate(CASES.items()):
        file, bundle = folder / f"{number}.json", folder / str(number)
        common.command([*common.HAMTOUR, "solve", *line.split(), "--certificate", str(file)])
        common.command([*common.HAMTOUR, "check", str(file), "--bundle", str(bundle)])
        shutil.copytree(bundle / "lean", built, dirs_exist_ok=True)
        lakefile = built / "lakefile.toml"
        lakefile.write_text(lakefile.read_text().replace("Modules = false", "Modules = true"))
        seconds(["lake", "build"], built)
        for product in built.glob(".lake/build/lib/lean/Claim.*"):
            product.unlink()
        lean = seconds(["lake", "build"], built)
        python = seconds([sys.executable, "-I", "check.pyz", "certificate.json"], bundle)
        size = f"{file.stat().st_size / 1e6:.1f} MB"
        yield [evidence, f"`{line}`", size, f"{python:.1f}", f"{lean:.1f}", f"{lean / python:.2f}"]


def main() -> None:
    record = common.parser(__doc__).parse_args().record
    with tempfile.TemporaryDirectory() as folder:
        head = ["evidence", "`solve`", "certificate", "Python, s", "Lean, s", "Lean / Python"]
        common.report("lean", head, [*rows(Path(folder))], record)


if __name__ == "__main__":
    main()
