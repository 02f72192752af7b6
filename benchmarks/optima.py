"""The best tour, as whole commands, beside a plain CP-SAT model."""

from __future__ import annotations

import csv
import json
import sys
from pathlib import Path

from benchmarks import common

MAZE = Path(__file__).parent.parent / "tests" / "samples" / "maze.txt"
PEER_SECONDS, MOST_SECONDS, SMALL = 15, 600, 200
BOARDS = [
    *(
        (board, {aim: cost})
        for board in ("3x20", "6x7")
        for cost in ("turns", "crossings")
        for aim in ("minimize", "maximize")
    ),
    ("8x8", {"minimize": "turns"}),
    ("10x10", {"minimize": "turns"}),
    ("101x101", {"longest": True}),
    ("4x100", {"longest": True}),
    (str(MAZE), {"longest": True, "piece": "wazir", "path": True, "start": "0,3", "end": "38,35"}),
    ("8x8", {"longest": True, "uncrossed": True}),
    ("8x8", {"longest": True, "uncrossed": True, "path": True}),
]
WITH_NO_PEER = [
    ("7x9", {"longest": True, "uncrossed": True, "path": True}),
    ("9x9", {"longest": True, "uncrossed": True}),
    ("9x9", {"longest": True, "uncrossed": True, "path": True}),
]


def peer(space: str, words: dict, seconds: float) -> None:
    """Prints whether CP-SAT finished. It shares only the reading of the problem with hamtour."""
    from ortools.sat.python import cp_model

    from hamtour.costs.boards import crossings
    from hamtour.optimising.goal import Goal
    from hamtour.questions.reading import read_problem

    longest = words.pop("longest", False)
    goal = Goal(problem := read_problem(space, words), longest)
    model, edges = cp_model.CpModel(), problem.circuit.graph.edges
    pairs = [(model.new_bool_var(""), model.new_bool_var("")) for _ in edges]
    arcs = [(a, b, x) for (a, b), (x, _) in zip(edges.tolist(), pairs, strict=True)]
    arcs += [(b, a, x) for (a, b), (_, x) in zip(edges.tolist(), pairs, strict=True)]
    skips = [(v, v, model.new_bool_var("")) for v in range(problem.n) if longest]
    model.add_circuit(arcs + skips)
    model.add_bool_and(x for a, b, x in arcs if (a, b) in problem.circuit.fixed)
    terms = [w * sum(pair) for w, pair in zip(goal.of_moves(edges).tolist(), pairs, strict=True)]
    for i, j, _ in goal.pairs(edges).tolist():
        both, first, second = model.new_bool_var(""), sum(pairs[i]), sum(pairs[j])
        for holds in (both >= first + second - 1, both <= first, both <= second):
            model.add(holds)
        terms.append(goal.sign * both)
    if words.get("uncrossed"):
        real = [i for i, edge in enumerate(edges) if edge.max() < problem.n]
        for i, j in crossings(problem.space, edges[real])[0].tolist():
            model.add_at_most_one(*pairs[real[i]], *pairs[real[j]])
    model.minimize(sum(terms) + sum(x for *_, x in skips))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 2, seconds
    print(solver.solve(model) == cp_model.OPTIMAL)


def flags(words: dict) -> list[str]:
    return [
        part for key, to in words.items() for part in [f"--{key}", to][: 1 if to is True else 2]
    ]


def ours(space: str, words: dict, seconds: float) -> tuple[dict, common.Run]:
    limit = ["--json", "--timeout", str(seconds)]
    run = common.command([*common.HAMTOUR, "solve", space, *flags(words), *limit])
    return json.loads(run.output), run


def row(space: str, words: dict, with_peer: bool = True) -> list[str]:
    answer, run = ours(space, words, MOST_SECONDS)
    seconds = run.seconds
    name = Path(space).name.partition(".")[0]
    value = answer["value"] if answer["status"] == "found" else f"{answer['value']}?"
    cells = [
        f"`{' '.join([name, *flags(words)])}`",
        value,
        answer["bound_evidence"],
        f"{seconds:.1f} s",
    ]
    if not with_peer:
        return [*cells, "", ""]
    call = f"from benchmarks.optima import peer; peer{(space, words, max(PEER_SECONDS, seconds))}"
    run = common.command([sys.executable, "-c", call])
    over = "" if run.output.strip() == "True" else "over "
    return [*cells, f"{over}{run.seconds:.1f} s", f"{over}{run.seconds / seconds:.1f}"]


def tsplib_files(folder: Path) -> list[tuple[Path, int, int]]:
    """Each file, with its number of points and its optimum."""
    optima = [*csv.reader((folder / "optima.csv").read_text().splitlines())][1:]
    return [
        (folder / f"{name}.tsp.gz", int("".join(filter(str.isdecimal, name))), int(optimum))
        for name, optimum in optima
    ]


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--tsp", type=Path, required=True, help="NAME.tsp.gz, and optima.csv")
    options = parser.parse_args()
    files = tsplib_files(options.tsp)
    weight = {"minimize": "weight"}
    for space, words in (
        (str(files[0][0]), weight),
        ("4x9", {"longest": True}),
        BOARDS[0],
        ("5x5", BOARDS[-1][1]),
    ):
        ours(space, words, MOST_SECONDS)  # compiles
    rows = [row(*case) for case in BOARDS] + [row(*case, False) for case in WITH_NO_PEER]
    rows += [row(str(file), weight) for file, size, _ in files if size <= SMALL]
    head = ["problem", "optimum", "bound by", "hamtour", "CP-SAT", "ratio"]
    common.report("optima", head, rows, options.record)


if __name__ == "__main__":
    main()
