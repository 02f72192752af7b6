"""A self-contained formula: the Chinese-remainder encoding (after Heule, 2021).

Each vertex keeps its position in the tour modulo a few primes, and every chosen arc that does not
enter the origin adds one to each residue. A cycle that misses the origin would therefore have a
length divisible by the product of the primes, which is at least the number of vertices.
"""

from __future__ import annotations

import json
import math
import shutil
import tempfile
from collections.abc import Iterator
from typing import BinaryIO

from hamtour.encodings.arcs import ArcFormula, Clauses
from hamtour.model.problem import Circuit, Problem
from hamtour.version import VERSION

PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23)


def moduli(size: int) -> tuple[int, ...]:
    """The first primes whose product reaches `size`.

    >>> moduli(6), moduli(64)
    ((2, 3), (2, 3, 5, 7))
    """
    return next(PRIMES[:i] for i in range(1, len(PRIMES) + 1) if math.prod(PRIMES[:i]) >= size)


def _positions(circuit: Circuit) -> tuple[tuple[int, int], ...]:
    """Clues need no variables of their own here. With none, the last vertex is the origin."""
    known = () if circuit.problem is None else circuit.problem.positions()
    return known or ((circuit.graph.n - 1, 0),)


def clauses(formula: ArcFormula) -> Clauses:
    """Every variable is determined by the arcs, so there is one model for each directed tour."""
    graph = formula.graph
    known = _positions(formula.circuit)
    residues = {
        p: [[formula.var("residue", p, v, r) for r in range(p)] for v in range(graph.n)]
        for p in moduli(graph.n)
    }
    for group in formula.base(but="clues"):
        yield from formula.clauses(group)
    arcs = list(enumerate(zip(graph.tails.tolist(), graph.heads.tolist(), strict=True), 1))
    for p, residue in residues.items():
        for v in range(graph.n):
            yield from formula.exactly_one(residue[v], ("residues", p, v))
        yield from ([residue[v][step % p]] for v, step in known)
        for arc, (u, v) in arcs:
            if v == known[0][0]:
                yield -arc, residue[u][(graph.n - 1) % p]
            else:
                yield from ((-arc, -residue[u][r], residue[v][(r + 1) % p]) for r in range(p))


def _header(problem: Problem, title: str, variables: int) -> Iterator[str]:
    circuit = problem.circuit
    graph, hub = circuit.graph, circuit.hub
    yield f"Written by hamtour {VERSION}: the Chinese-remainder encoding."
    yield f"Satisfiable exactly when there is {title}."
    yield "There is one model for each tour in each allowed direction."
    yield f"Vertices: 0 to {graph.n - 1}, listed below as `vertex NUMBER NAME`."
    if hub is not None:
        yield f"Vertex {hub} is an added hub: the path starts after it and ends before it."
    yield f"Variables 1 to {graph.arcs}, listed as `arc VARIABLE FROM TO`: the move is made."
    origin = _positions(circuit)[0][0]
    first = graph.arcs + 1
    for p in moduli(graph.n):
        yield (
            f"Variable {first} + {p}*v + r: the number of steps from vertex {origin} to vertex v "
            f"is r modulo {p}."
        )
        first += p * graph.n
    if first <= variables:
        yield f"Variables {first} to {variables}: sequential counters for at-most-one constraints."
    for v in range(problem.n):
        yield f"vertex {v} {json.dumps(problem.space.spell(v))}"
    for arc, (u, v) in enumerate(zip(graph.tails.tolist(), graph.heads.tolist(), strict=True), 1):
        yield f"arc {arc} {u} {v}"


def write_dimacs(file: BinaryIO, problem: Problem, title: str) -> tuple[int, int]:
    """Write the formula under a header that explains it. Returns its variables and clauses."""
    formula = ArcFormula(problem.circuit)
    with tempfile.TemporaryFile() as body:
        count = 0
        for clause in clauses(formula):
            body.write(" ".join([*map(str, clause), "0\n"]).encode())
            count += 1
        for line in _header(problem, json.dumps(title)[1:-1], formula.variables):
            file.write(f"c {line}\n".encode())
        file.write(f"p cnf {formula.variables} {count}\n".encode())
        body.seek(0)
        shutil.copyfileobj(body, file)
    return formula.variables, count
