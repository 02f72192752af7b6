"""Small work after a fresh install, beside the same work once its kernels are compiled."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import common
from hamtour.runtime.progress import COMPILING

CITIES = 14
# For a run that compiles whatever it could use, as larger work would have done.
EAGER = "import hamtour.tuning as t; t.SECONDS_BEFORE_COMPILING = t.SECONDS_BEFORE_LOADING = 0\n"


def row(words: str, folder: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as cache:

        def run(**more: str) -> str:
            environment = os.environ | {"NUMBA_CACHE_DIR": cache} | more
            command = [*common.HAMTOUR, *words.split()]
            done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
            if done.returncode:
                raise SystemExit(done.stderr.decode())
            return done.stderr.decode()

        said: list[str] = []
        first = common.best_of(1, lambda: said.append(run()))
        (Path(cache) / "sitecustomize.py").write_text(EAGER)
        run(PYTHONPATH=os.pathsep.join([cache, *sys.path]))
        later = common.best_of(3, run)
    times = [f"{first:.2f} s", f"{later:.2f} s", f"{first / later:.1f}"]
    return [f"`{words}`", "yes" if COMPILING in said[0] else "no", *times]


def main() -> None:
    options = common.parser(__doc__).parse_args()
    commands = [
        "filter 853.g6 --has hamiltonian --count",
        f"solve {CITIES}.tsp --minimize weight",
        "count 5x6 --confirm",
        "count 6x6 --confirm",
        "solve 300x300 --engine warnsdorff",
    ]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(["nauty-geng", "-qc", "7", folder / "853.g6"], check=True)
        common.write_points(folder / f"{CITIES}.tsp", CITIES, side=999)
        rows = [row(words, folder) for words in commands]
    titles = ["command", "compiles", "first run", "later run", "ratio"]
    common.report("first-run", titles, rows, options.record)


if __name__ == "__main__":
    main()
