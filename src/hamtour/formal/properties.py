"""The properties that are about a family of problems. Each is spelt out, as in Properties.lean."""

from dataclasses import replace

import networkx

from hamtour.check.kernel.claims import member_of
from hamtour.formal.problems import Posed
from hamtour.formal.refutations import MOVES, refute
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


def _stated(posed: Posed, name: str) -> str:
    if name.startswith("hypo"):
        return HYPO.format(G=posed.graph, kind=posed.kind)
    if name == "laceable":
        joined = JOINED.format(G=posed.graph, asked="dark u ≠ dark v")
        return LACEABLE.format(G=posed.graph, V=posed.vertex, joined=joined)
    return JOINED.format(G=posed.graph, asked="u ≠ v")


def _not_laceable(posed: Posed, witness: Json, check: str) -> str:
    """An odd walk joins the two ends, or the graph has an odd cycle, or it is in pieces."""
    problem, (u, v) = posed.checked, witness["member"] if "refutation" in witness else (0, 0)
    graph = networkx.Graph({a: {*problem.out(a)} - {problem.hub} for a in range(problem.n)})
    if not networkx.is_connected(graph):
        piece = {"kind": "disconnected", "cells": networkx.node_connected_component(graph, 0)}
        return f"fun laceable => ({refute(posed, piece)}) laceable.1"
    doubled = networkx.tensor_product(graph, networkx.path_graph(2))
    steps = networkx.shortest_path(doubled, (u, 0), (v, 1))[1:]
    walk = posed.source.numbers("walk", (w for w, _ in steps))
    if u == v:
        return f"{posed.numbering}.not_isLaceable_of_odd {walk} {check}"
    none = refute(posed, witness["refutation"])
    return f"{posed.numbering}.not_isLaceable {walk} ({none}) {check}"


def _proved(posed: Posed, witness: Json, holds: bool, toured: list[list[int]]) -> str:
    name, numbering, refutation = witness["property"], posed.numbering, witness.get("refutation")
    posed.source.use("Properties")
    work = MOVES * (posed.checked.n**2 + sum(map(len, toured)))
    tours, check = posed.source.lists("tours", toured, work), posed.decide(work)
    if name == "laceable" and holds:
        return f"{numbering}.isLaceable {tours} {check}"
    if name == "laceable":
        return _not_laceable(posed, witness, check)
    if refutation is None:
        return f"{numbering}.{'isConnected' if holds else 'not_isHypo'} {tours} {check}"
    if holds:
        return f"{numbering}.isHypo {tours} ({refute(posed, refutation)}) {check}"
    if name == "hamiltonian-connected":
        return f"{numbering}.not_isConnected ({refute(posed, refutation)}) {check}"
    (v,) = witness["member"]
    terms, smaller = f"{v:d} {check}", member_of(posed.checked, (v,), name)
    less = replace(posed, checked=smaller, numbering=f"({numbering}.less {terms})")
    return f"{numbering}.not_isHypo_of_less {terms} ({refute(less, refutation)})"


def of_family(posed: Posed, witness: Json, holds: bool, tours: list[list[int]]) -> tuple[str, str]:
    """The statement and its proof. `posed` has the ends of a member that is refuted."""
    statement = f"{'' if holds else '¬ '}({_stated(posed, witness['property'])})"
    return statement, _proved(posed, witness, holds, tours)
