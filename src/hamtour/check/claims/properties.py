"""The graph has a property, or lacks it. A property says which of some plain problems have a tour.

A *member* of that family is [] for the graph itself, [v] for the graph without v, and [u, v] for
the paths from u to v. A refutation is about the member as a graph, whose vertices keep their order.
"""

import itertools
from collections.abc import Iterator
from typing import Any

from .. import sentences as say
from ..fields import array, choice, need, numbers, record
from ..refutations import refute
from ..statement import Statement
from ..tours import check_tour, read_tour

Member = tuple[int, ...]
ABOUT_PATHS = {
    "hamiltonian": False,
    "traceable": True,
    "hamiltonian-connected": True,
    "laceable": True,
    "hypohamiltonian": False,
    "hypotraceable": True,
}


def _colours(problem: Statement) -> dict[int, int] | None:
    """None unless the graph is connected and bipartite, whatever the direction of its arcs."""
    colour, reached = {0: 0}, [0]
    for v in reached:
        for w in problem.beside(v):
            if w not in colour:
                colour[w] = 1 - colour[v]
                reached.append(w)
            if colour[w] == colour[v]:
                return None
    return colour if len(colour) == problem.n else None


def _wanted(problem: Statement, name: str) -> Iterator[Member] | None:
    """The members that must have a tour; None if the graph lacks the property by its definition."""
    cells = problem.cells()
    if name.startswith("hypo"):
        return ((v,) for v in cells) if problem.n >= 3 else None
    pairs = (itertools.permutations if problem.directed else itertools.combinations)(cells, 2)
    if name == "laceable":
        colour = _colours(problem)
        return None if colour is None else (p for p in pairs if colour[p[0]] != colour[p[1]])
    return pairs if name == "hamiltonian-connected" else iter([()])


def _as_graph(problem: Statement, member: Member, path: bool) -> Statement:
    problem.budget.spend(8 * problem.n, "naming the vertices")
    kept = [v for v in problem.cells() if member != (v,)]
    new = {v: i for i, v in enumerate(kept)}
    edges = [[new[a], new[b]] for a in kept for b in problem.out(a) if b in new]
    graph = {"vertices": len(kept), "directed": problem.directed, "edges": edges}
    graph["labels"] = [say.cell(problem, v) for v in kept]
    ends = {"start": member[0], "end": member[1]} if len(member) == 2 else {}
    return Statement({"graph": graph, "path": path, **ends}, problem.budget)


def _toured(problem: Statement, tours: Any, path: bool) -> set[Member]:
    """The members for which there is a tour among these."""
    whole, members = _as_graph(problem, (), path), set[Member]()
    for value in array(tours, "the tours"):
        check_tour(whole, tour := read_tour(whole, value), whole=False)
        need(len(tour) >= problem.n - 1, "a tour leaves out two vertices or more")
        members.add(tuple({*problem.cells()} - {*tour}))
        if path and len(tour) == problem.n:
            ends = tour[0], tour[-1]
            members.add(ends if problem.directed else (min(ends), max(ends)))
    return members


def check(problem: Statement, holds: bool, tour: Any, witness: Any) -> str:
    fields = record(witness, "the witness", "evidence property tours member refutation")
    name = fields.get("property")
    refutation: Any = fields.get("refutation")
    path = choice(name, "the property", ABOUT_PATHS)
    is_plain = not problem.path and problem.constraints.keys() <= {"forbid"} and tour is None
    need(is_plain and problem.objective is None, "a property is about a plain graph")
    wanted, toured = _wanted(problem, str(name)), _toured(problem, fields.get("tours", []), path)
    is_hypo, why = str(name).startswith("hypo"), ""
    member = tuple(numbers(fields.get("member", []), "the member", 0, problem.n - 1))
    need(len(set(member)) == len(member) <= 2, "the member is not one of the family")
    is_used = wanted is not None and (is_hypo if holds else not (is_hypo and () in toured))
    if refutation is not None:
        need(is_used, "the claim does not rest on the refutation")
        graph = _as_graph(problem, member, path)
        why = refute(graph, refutation, graph.n)
    need(
        fields.get("evidence") == (refutation["evidence"] if why else "tour"),
        "the evidence is misnamed",
    )
    if holds:
        need(wanted is not None and all(each in toured for each in wanted), "a tour is missing")
        need(not is_hypo or (why and member == ()), "the graph itself is not refuted")
    elif wanted is not None and is_used:
        problem.budget.spend(problem.n**2 // 16 if len(member) == 2 else 0, "listing the pairs")
        need(why and member in wanted, "no problem of the family is refuted")
    return say.has_property(problem, str(name), holds, member if why else None, why, wanted is None)
