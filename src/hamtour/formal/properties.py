"""The properties that are about a family of problems. Each is spelt out, as in Properties.lean."""

from dataclasses import replace

import networkx

from hamtour.check.kernel.statement import Statement
from hamtour.formal.problems import Posed
from hamtour.formal.refutations import refute
from hamtour.model.outcome import Json

JOINED = """∀ u v, {G}.IsVertex u → {G}.IsVertex v → {asked} →
  HasTour {G} .path fun t => t.head? = some u ∧ t.getLast? = some v"""
LACEABLE = """HasTour {G} .path ∧ ∃ dark : {V} → Bool,
  (∀ u v, {G}.IsVertex u → {G}.IsVertex v → {G}.Move u v → dark u ≠ dark v) ∧
  {joined}"""
HYPO = """(∃ a b c, [a, b, c].Nodup ∧ ∀ v ∈ [a, b, c], {G}.IsVertex v) ∧
  ¬ HasTour {G} {kind} ∧
  ∀ v, {G}.IsVertex v → HasTour {{ {G} with
    IsVertex := fun u => {G}.IsVertex u ∧ u ≠ v }} {kind}"""


def as_graph(problem: Statement, without: int | None = None) -> Json:
    """The moves that are allowed, as a problem on a graph. Its vertices keep their order."""
    new = {v: i for i, v in enumerate(v for v in problem.cells() if v != without)}
    edges = [[new[a], new[b]] for a in new for b in problem.out(a) if b in new]
    graph = {"vertices": len(new), "directed": problem.directed, "edges": edges}
    return {"graph": graph, "path": problem.path}


def stated(posed: Posed, name: str) -> str:
    if name.startswith("hypo"):
        return HYPO.format(G=posed.graph, kind=posed.kind)
    if name == "laceable":
        joined = JOINED.format(G=posed.graph, asked="dark u ≠ dark v")
        return LACEABLE.format(G=posed.graph, V=posed.vertex, joined=joined)
    return JOINED.format(G=posed.graph, asked="u ≠ v")


def _not_laceable(posed: Posed, witness: Json, check: str) -> str:
    """An odd walk joins the two ends, or the graph has an odd cycle, or it is in pieces."""
    problem, (u, v) = posed.checked, witness["member"] if "refutation" in witness else (0, 0)
    graph = networkx.Graph(
        {a: [b for b in problem.out(a) if b < problem.n] for a in range(problem.n)}
    )
    if not networkx.is_connected(graph):
        piece = {"kind": "disconnected", "cells": networkx.node_connected_component(graph, 0)}
        return f"fun laceable => ({refute(posed, piece)}) laceable.1"
    doubled = networkx.tensor_product(graph, networkx.path_graph(2))
    steps = networkx.shortest_path(doubled, (u, 0), (v, 1))[1:]
    walk = posed.source.numbers("walk", (w for w, _ in steps))
    if u == v:
        return f"{posed.numbering}.not_isLaceable_of_odd {walk} {check}"
    return (
        f"{posed.numbering}.not_isLaceable {walk} ({refute(posed, witness['refutation'])}) {check}"
    )


def proved(posed: Posed, witness: Json, holds: bool, tours: str, check: str) -> str:
    """`check` is a proof by computing, and `posed` has the ends of a member that is refuted."""
    name, numbering, refutation = witness["property"], posed.numbering, witness.get("refutation")
    posed.source.use("Properties")
    if name == "laceable":
        return (
            f"{numbering}.isLaceable {tours} {check}"
            if holds
            else _not_laceable(posed, witness, check)
        )
    if refutation is None:
        return f"{numbering}.{'isConnected' if holds else 'not_isHypo'} {tours} {check}"
    if holds:
        return f"{numbering}.isHypo {tours} ({refute(posed, refutation)}) {check}"
    if name == "hamiltonian-connected":
        return f"{numbering}.not_isConnected ({refute(posed, refutation)}) {check}"
    (v,) = witness["member"]
    terms, smaller = f"{v:d} {check}", Statement(as_graph(posed.checked, without=v))
    less = replace(posed, checked=smaller, numbering=f"({numbering}.less {terms})")
    return f"{numbering}.not_isHypo_of_less {terms} ({refute(less, refutation)})"
