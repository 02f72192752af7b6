"""Routes through many points under a time limit, as whole commands, beside one run of LKH."""

from __future__ import annotations

import csv
import gzip
import json
import random
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks import common
from hamtour.questions.reading import read_problem

LIMITS = (3, 10, 30)
LEAST_POINTS, RANDOM_POINTS = 500, 5000


def lkh(file: str) -> None:
    """Prints the tour of one run, which has its default settings."""
    from elkai import _elkai

    text = gzip.decompress(Path(file).read_bytes()).decode()
    print(*_elkai.solve_problem("RUNS = 1\nPROBLEM_FILE = :stdin:\n", text))


def ours(file: Path, seconds: float) -> tuple[dict, common.Run]:
    words = ["--minimize", "weight", "--json", "--timeout", str(seconds)]
    run = common.command([*common.HAMTOUR, "solve", str(file), *words])
    return json.loads(run.output), run


def peer(file: Path) -> tuple[int, float]:
    call = f"from benchmarks.routes import lkh; lkh({str(file)!r})"
    run = common.command([sys.executable, "-c", call])
    tour, problem = (
        np.array(run.output.split(), int) - 1,
        read_problem(file, {"minimize": "weight"}),
    )
    return problem.objective.cost.of_tour(problem, tour), run.seconds


def row(file: Path, optimum: int | None) -> list[str]:
    """With no optimum, tours are held against our bound, and LKH is not run."""
    *short, (answer, run) = [ours(file, seconds) for seconds in LIMITS]

    def off(value: int | None) -> str:
        least = optimum or answer["bound"]
        return f"{value / least - 1:+.2%}" if value and least else "none"

    cells = [file.name.partition(".")[0], *(off(each["value"]) for each, _ in short)]
    cells += [off(answer["value"]), off(answer["bound"]) if optimum else "", f"{run.megabytes:.0f}"]
    if optimum is None:
        return [*cells, "", ""]
    value, seconds = peer(file)
    return [*cells, f"{off(value)} in {seconds:.1f} s", off(ours(file, seconds)[0]["value"])]


def random_points(folder: str) -> Path:
    chance, file = random.Random(0), Path(folder, f"random{RANDOM_POINTS}.tsp")
    points = (
        f"{v + 1} {chance.randrange(10**6)} {chance.randrange(10**6)}" for v in range(RANDOM_POINTS)
    )
    head = ["TYPE: TSP", f"DIMENSION: {RANDOM_POINTS}", "EDGE_WEIGHT_TYPE: EUC_2D"]
    file.write_text("\n".join([*head, "NODE_COORD_SECTION", *points, "EOF\n"]))
    return file


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--tsp", type=Path, required=True, help="NAME.tsp.gz, and optima.csv")
    options = parser.parse_args()
    files = [
        (options.tsp / f"{name}.tsp.gz", int(optimum))
        for name, optimum in [*csv.reader((options.tsp / "optima.csv").read_text().split())][1:]
        if int("".join(filter(str.isdecimal, name))) >= LEAST_POINTS
    ]
    ours(files[0][0], LIMITS[0])  # compiles
    with tempfile.TemporaryDirectory() as folder:
        rows = [row(*each) for each in [*files, (random_points(folder), None)]]
    head = [
        "problem",
        *(f"tour, {seconds} s" for seconds in LIMITS),
        f"bound, {LIMITS[-1]} s",
        "MB",
    ]
    common.report("routes", [*head, "LKH", "our tour in its time"], rows, options.record)


if __name__ == "__main__":
    main()
