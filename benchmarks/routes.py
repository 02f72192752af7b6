"""Routes through many points under a time limit, as whole commands, beside one run of LKH."""

from __future__ import annotations

import gzip
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks import common
from benchmarks.optima import ours, tsplib_files
from hamtour.questions.reading import read_problem

WORDS = {"minimize": "weight"}
LIMITS = (3, 10, 30)
LEAST_POINTS, RANDOM_POINTS = 500, 5000


def lkh(file: str) -> None:
    """Prints the tour of one run, which has its default settings."""
    from elkai import _elkai

    text = gzip.decompress(Path(file).read_bytes()).decode()
    print(*_elkai.solve_problem("RUNS = 1\nPROBLEM_FILE = :stdin:\n", text))


def peer(file: Path) -> tuple[int, float]:
    call = f"from benchmarks.routes import lkh; lkh({str(file)!r})"
    run = common.command([sys.executable, "-c", call])
    tour, problem = np.array(run.output.split(), int) - 1, read_problem(file, WORDS)
    return problem.objective.cost.of_tour(problem, tour), run.seconds


def row(file: Path, optimum: int | None) -> list[str]:
    """With no optimum, tours are held against our bound, and LKH is not run."""
    *short, (answer, run) = [ours(str(file), WORDS, seconds) for seconds in LIMITS]

    def off(value: int | None) -> str:
        least = optimum or answer["bound"]
        return f"{value / least - 1:+.2%}" if value and least else "none"

    cells = [file.name.partition(".")[0], *(off(each["value"]) for each, _ in short)]
    cells += [off(answer["value"]), off(answer["bound"]) if optimum else "", f"{run.megabytes:.0f}"]
    if optimum is None:
        return [*cells, "", ""]
    value, seconds = peer(file)
    in_its_time, _ = ours(str(file), WORDS, seconds)
    return [*cells, f"{off(value)} in {seconds:.1f} s", off(in_its_time["value"])]


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--tsp", type=Path, required=True, help="NAME.tsp.gz, and optima.csv")
    options = parser.parse_args()
    files = [
        (file, optimum) for file, size, optimum in tsplib_files(options.tsp) if size >= LEAST_POINTS
    ]
    ours(str(files[0][0]), WORDS, LIMITS[0])  # compiles
    with tempfile.TemporaryDirectory() as folder:
        points = Path(folder, f"random{RANDOM_POINTS}.tsp")
        files.append((common.write_points(points, RANDOM_POINTS, side=10**6), None))
        rows = [row(*each) for each in files]
    head = [
        "problem",
        *(f"tour, {seconds} s" for seconds in LIMITS),
        f"bound, {LIMITS[-1]} s",
        "MB",
    ]
    common.report("routes", [*head, "LKH", "our tour in its time"], rows, options.record)


if __name__ == "__main__":
    main()
