"""A formula as a DIMACS file, under a header that says what it is."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO

import numpy as np

from hamtour.encodings.arcs import ArcFormula, Group
from hamtour.model.graph import Array
from hamtour.model.problem import Problem
from hamtour.runtime import system
from hamtour.version import VERSION


def arcs_in_file(formula: ArcFormula) -> Array:
    """The arcs in the order of their variables in a file, which follows the shuffled vertices."""
    rank = np.array(formula.rank)
    return np.lexsort((rank[formula.graph.heads], rank[formula.graph.tails]))


def from_file(formula: ArcFormula, literals: Array) -> Array:
    """Literals of the file, as the formula numbers them."""
    numbers, is_arc = np.append(0, arcs_in_file(formula) + 1), abs(literals) <= formula.graph.arcs
    renamed = literals.copy()
    renamed[is_arc] = np.sign(literals[is_arc]) * numbers[np.abs(literals[is_arc])]
    return renamed


def write_clauses(file: BinaryIO, clauses: Iterable[Sequence[int]]) -> int:
    """Returns how many there were."""
    count = 0
    for count, clause in enumerate(clauses, 1):  # noqa: B007
        file.write((b"%d " * len(clause) + b"0\n") % tuple(clause))
    return count


def _clauses(formula: ArcFormula, groups: Iterable[Group]) -> Iterator[Sequence[int]]:
    clauses = (clause for group in groups for clause in formula.clauses(group))
    if not formula.seed:
        return clauses
    numbers = dict(zip((arcs_in_file(formula) + 1).tolist(), range(1, 2**31), strict=False))
    numbers |= {-x: -y for x, y in numbers.items()}
    return (sorted((numbers.get(x, x) for x in clause), key=abs) for clause in clauses)


def _header(
    problem: Problem, formula: ArcFormula, title: str, added: Sequence[Group]
) -> Iterator[str]:
    graph, hub, rank = formula.graph, formula.circuit.hub, formula.rank
    shuffled = f", with the vertices shuffled by the seed {formula.seed}" if formula.seed else ""
    yield f"Written by hamtour {VERSION}. Encoding: {formula.name}{shuffled}."
    yield f"Satisfiable {'exactly when' if formula.is_exact else 'if'} there is {title}."
    yield f"Vertices: 0 to {graph.n - 1}, listed below as `vertex NUMBER NAME`."
    if hub is not None:
        yield f"Vertex {hub} is an added hub: the path starts after it and ends before it."
    yield f"Variables 1 to {graph.arcs}, listed as `arc VARIABLE FROM TO`: the move is made."
    if formula.listed < formula.variables:
        yield (
            f"Variables {formula.listed + 1} to {formula.variables}: sequential counters, and the "
            "constraints' own variables."
        )
    if added:
        yield "The last clauses are added to the encoding. Every tour satisfies them."
        yield "A line `cut VERTICES` adds two: some arc leaves that set, and some arc enters it."
    yield from formula.legend()
    for v in formula.order[: problem.n]:
        yield f"vertex {rank[v]} {json.dumps(problem.space.spell(v))}"
    arcs = arcs_in_file(formula)
    moves = zip(graph.tails[arcs].tolist(), graph.heads[arcs].tolist(), strict=True)
    for x, (u, v) in enumerate(moves, 1):
        yield f"arc {x} {rank[u]} {rank[v]}"
    for rule, argument in added:
        yield " ".join([rule, *map(str, np.ravel(argument).tolist())])


def write_dimacs(
    file: BinaryIO, problem: Problem, formula: ArcFormula, title: str, added: Sequence[Group] = ()
) -> tuple[int, int]:
    """Write the formula, and then the `added` groups. Returns its variables and clauses."""
    with system.temporary_file() as body:
        count = write_clauses(body, _clauses(formula, formula.groups()))
        count += write_clauses(body, _clauses(formula, added))
        body.flush()
        for line in _header(problem, formula, json.dumps(title)[1:-1], added):
            file.write(f"c {line}\n".encode())
        file.write(f"p cnf {formula.variables} {count}\n".encode())
        body.seek(0)
        shutil.copyfileobj(body, file)
    return formula.variables, count
