"""The graphs of the solver benchmarks, and one timed, checked attempt at one of them."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.common import HAMTOUR
from hamtour.model.graph import Graph


def read_hcp(path: Path) -> Graph:
    """Just the format that `write_hcp` writes, so that a peer loses no time on reading."""
    head, body = path.read_text().split("EDGE_DATA_SECTION")
    n = int(head.split("DIMENSION :")[1].split()[0])
    return Graph.from_edges(n, np.array(body.split()[:-2], dtype=np.int64) - 1)


def write_hcp(path: Path, graph: Graph) -> None:
    edges = "".join(f"{a} {b}\n" for a, b in (graph.edges + 1).tolist())
    head = f"TYPE : HCP\nDIMENSION : {graph.n}\nEDGE_DATA_FORMAT : EDGE_LIST\nEDGE_DATA_SECTION\n"
    path.write_text(f"{head}{edges}-1\nEOF\n")


def graph_of(space: str, piece: str | None = None, relabel: int = 0) -> Graph:
    """A file's or a board's graph. A seed other than 0 renumbers its vertices at random."""
    from hamtour.questions.reading import read_problem

    graph = read_problem(space, {"piece": piece}).graph
    if graph.directed:
        raise SystemExit(f"{space}: the peers take undirected graphs only")
    if not relabel:
        return graph
    names = np.random.default_rng(relabel).permutation(graph.n)
    return Graph.from_edges(graph.n, names[graph.edges])


@dataclass(frozen=True)
class Attempt:
    status: str
    seconds: float


def is_tour(graph: Graph, tour: list[int]) -> bool:
    steps = zip(tour, tour[1:] + tour[:1], strict=True)
    return sorted(tour) == list(range(graph.n)) and all(graph.arc(*step) >= 0 for step in steps)


def attempt(solver: str, graph: Graph, limit: float) -> Attempt:
    """Give a solver the graph as a file, and time its whole process. A wrong tour ends the run."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "graph.hcp")
        write_hcp(file, graph)
        words = [sys.executable, "-m", "benchmarks.peers", solver, str(file), str(limit)]
        if solver == "hamtour":
            words = [*HAMTOUR, "solve", str(file), "--jobs", "2", "--json"]
        began = time.perf_counter()
        try:
            done = subprocess.run(words, capture_output=True, text=True, timeout=limit)
        except subprocess.TimeoutExpired:
            return Attempt("unknown", limit)
        seconds = time.perf_counter() - began
    if not done.stdout:
        raise SystemExit(f"{solver} failed with exit code {done.returncode}:\n{done.stderr}")
    answer = json.loads(done.stdout)
    if answer["status"] == "found" and not is_tour(graph, [int(v) - 1 for v in answer["tour"]]):
        raise SystemExit(f"{solver} gave a wrong tour")
    return Attempt(answer["status"], limit if answer["status"] == "unknown" else seconds)


def warm_up() -> bool:
    """Fill Numba's cache, which a user pays for once after installing."""
    from hamtour.solver import covers
    from hamtour.solver.tables import search as tables
    from hamtour.solver.tables.metropolis import proposals
    from hamtour.solver.tables.pool import Pool
    from hamtour.solver.task import Task

    list(covers.find(Task(graph_of("23x254", "11,12")), 0))
    list(tables.find(Task(graph_of("3x10")), 0))
    next(proposals(Pool(Task(graph_of("2x2", "wazir"), frozenset([(0, 1)]))).tables(), 0))
    return True
