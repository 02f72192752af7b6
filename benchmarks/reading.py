"""Reading graph files: time and memory at two sizes, against NetworkX on the same edges."""

from __future__ import annotations

import gzip
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import networkx as nx
import numpy as np

from benchmarks.common import parser, report

SIZES = (100_000, 1_000_000)
STREAM = 30_000
# Each reading has a process of its own. Imports are left out of both its time and its memory.
MEASURE = """
import json, re, sys, time
{imports}
def kilobytes(field):
    return int(re.search(field + r":\\s*(\\d+)", open("/proc/self/status").read())[1])
path, before, began = sys.argv[1], kilobytes("VmRSS"), time.process_time()
edges = {edges}
print(json.dumps([time.process_time() - began, (kilobytes("VmHWM") - before) / 1024, edges]))
"""
OURS = MEASURE.format(
    imports="import bs4, hamtour.formats.spaces\n"
    "from hamtour.questions.reading import read_problems",
    edges="sum(problem.graph.arcs // 2 for problem in read_problems(path, {}))",
)
PEERS = {
    "numbers": "nx.read_edgelist(path, nodetype=int).number_of_edges()",
    "names": "nx.read_edgelist(path, delimiter=',').number_of_edges()",
    "stream": "sum(nx.from_graph6_bytes(x.strip()).number_of_edges() for x in open(path, 'rb'))",
}


def measure(script: str, path: Path) -> tuple[float, float, int]:
    """CPU seconds, megabytes at the peak, and the edges that were read."""
    return tuple(json.loads(subprocess.check_output([sys.executable, "-c", script, path])))


def peer(kind: str, path: Path) -> tuple[float, float, int]:
    return measure(MEASURE.format(imports="import networkx as nx", edges=PEERS[kind]), path)


def graph_files(m: int) -> Iterator[tuple[str, str, str, bytes]]:
    """One random graph of m lines in each format: its title, peer, file name and content."""
    n = m // 5
    tails = np.arange(m) % n
    heads = (tails + np.random.default_rng(0).integers(1, n, m)) % n
    pairs = list(zip((tails + 1).tolist(), (heads + 1).tolist(), strict=True))

    def lines(form: str) -> bytes:
        return "".join(form.format(*pair) for pair in pairs).encode()

    plain = lines("{} {}\n")
    hcp = b"TYPE : HCP\nDIMENSION : %d\nEDGE_DATA_SECTION\n%s-1\nEOF\n" % (n, plain)
    yield "edge list", "numbers", "g.edges", plain
    yield "TSPLIB HCP", "numbers", "g.hcp", hcp
    yield "TSPLIB HCP, gzipped", "numbers", "g.hcp.gz", gzip.compress(hcp, 1)
    yield "DIMACS", "numbers", "g.col", b"p edge %d %d\n" % (n, m) + lines("e {} {}\n")
    yield "CSV of names", "names", "g.csv", lines("town{},town{}\n")


def row(title: str, path: Path, theirs: tuple[float, float, int]) -> list[str]:
    seconds, megabytes, edges = measure(OURS, path)
    if edges != theirs[2]:
        raise SystemExit(f"{title}: hamtour read {edges} edges, and NetworkX {theirs[2]}")
    ours = [f"{path.stat().st_size / 2**20:.1f}", f"{seconds:.2f}", f"{megabytes:.0f}"]
    return [title, *ours, f"{theirs[0]:.2f}", f"{theirs[1]:.0f}", f"{theirs[0] / seconds:.1f}"]


def rows(folder: Path) -> Iterator[list[str]]:
    for m in SIZES:
        peers = {}
        for title, kind, name, content in graph_files(m):
            (folder / name).write_bytes(content)
            peers[kind] = peers.get(kind) or peer(kind, folder / name)
            yield row(f"{title}, {m:,} edges", folder / name, peers[kind])
    cubic = (nx.random_regular_graph(3, 30, seed) for seed in range(100))
    path = folder / "g.g6"
    path.write_bytes(b"".join(nx.to_graph6_bytes(g, header=False) for g in cubic) * (STREAM // 100))
    yield row(f"graph6, {STREAM:,} cubic graphs on 30 vertices", path, peer("stream", path))


def main() -> None:
    record = parser(__doc__).parse_args().record
    head = ["file", "file MB", "seconds", "memory MB", "NetworkX s", "NetworkX MB", "times faster"]
    with tempfile.TemporaryDirectory() as folder:
        report("reading", head, rows(Path(folder)), record)


if __name__ == "__main__":
    main()
