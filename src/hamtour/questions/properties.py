"""Has the graph a property? Its plain problems are solved one by one, until one goes against it."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from hamtour.constraints import constrained
from hamtour.engines import offering, require_room
from hamtour.evidence.certify import certify
from hamtour.graphs import sparse
from hamtour.model import properties as kinds
from hamtour.model.errors import InputError, Stopped
from hamtour.model.graph import Graph, Network
from hamtour.model.limits import PROPERTY_CELLS
from hamtour.model.outcome import Json, Outcome, Settings, Status, unknown
from hamtour.model.problem import Problem
from hamtour.questions.exists import decide, only_one

Member = tuple[int, ...]  # () is the graph itself, (v,) leaves out v, and (u, v) are a path's ends
# Whether a property holds, the tours or the member that show it, and the "none" that it rests on.
# If that outcome is "unknown" instead, the rest says nothing.
Settled = tuple[bool, Json, Outcome | None]


def _others(graph: Graph, kind: kinds.Property) -> Iterator[Member] | None:
    """None if the graph lacks the property by its definition."""
    if kind.others == kinds.EACH_LEFT_OUT:
        return ((v,) for v in range(graph.n)) if graph.n >= 3 else None
    choose = itertools.permutations if graph.directed else itertools.combinations
    pairs = choose(range(graph.n), 2)
    if kind.others == kinds.OPPOSITE_PAIRS:
        plain = Graph.from_edges(graph.n, graph.edges)
        dark = None if sparse.components(plain).any() else sparse.two_colours(plain)
        return None if dark is None else (pair for pair in pairs if dark[pair[0]] != dark[pair[1]])
    return pairs if kind.others == kinds.ALL_PAIRS else iter(())


def _solved(graph: Graph, member: Member, path: bool, engine: str, settings: Settings) -> Outcome:
    """With the tour in the numbers of the whole graph."""
    keep = np.arange(graph.n) != (member[0] if len(member) == 1 else -1)
    part = graph.induced(keep)
    problem = Problem(Network(part, range(part.n)), path=path)
    if len(member) == 2:
        problem = constrained(problem, start=member[0], end=member[1])
    outcome = decide(problem, engine, settings)
    if outcome.status != "found":
        return replace(outcome, tour=None)
    return replace(outcome, tour=np.flatnonzero(keep)[outcome.tour])


def _rotations(graph: Graph, path: list[int], paths: dict[Member, list[int]]) -> None:
    """Add the path under its ends, and each that rotations lead to and whose ends are new."""
    if graph.directed:
        paths[path[0], path[-1]] = path
        return
    waiting, near = [path], [set(others) for others in graph.neighbours]
    while waiting:
        path = waiting.pop()
        if (ends := tuple(sorted((path[0], path[-1])))) in paths:
            continue
        paths[ends] = path
        for way in (path, path[::-1]):
            for i, v in enumerate(way[:-2]):
                if v in near[way[-1]] and tuple(sorted((way[0], way[i + 1]))) not in paths:
                    waiting.append(way[: i + 1] + way[:i:-1])


def _without_second(graph: Graph, engine: str, settings: Settings) -> Settled:
    """With one tour, the "none" is that there is no other."""
    if engine not in (able := offering("unique")):
        raise InputError(f"--engine {engine} cannot rule out a second tour; use {', '.join(able)}")
    outcome = only_one(Problem(Network(graph, range(graph.n))), engine, settings)
    if outcome.status == "unknown" or outcome.tour is None:
        return False, {}, replace(outcome, tour=None)
    shown = {"tours": [outcome.tour.tolist(), *outcome.others]}
    if outcome.others:
        return False, shown, None
    refutation = (outcome.witness or {}).get("refutation")
    return True, shown, Outcome("none", outcome.engine, witness=refutation)


def _settled(graph: Graph, kind: kinds.Property, engine: str, settings: Settings) -> Settled:
    if kind.others == kinds.NO_SECOND:
        return _without_second(graph, engine, settings)
    if (others := _others(graph, kind)) is None:
        return False, {}, None
    whole, tours = None, dict[Member, list[int]]()
    if kind.whole != kinds.WHOLE_UNASKED:
        whole = _solved(graph, (), kind.path, engine, settings)
        if whole.tour is not None:
            return kind.whole == kinds.WHOLE_TOURED, {"tours": [whole.tour.tolist()]}, None
        if kind.whole == kinds.WHOLE_TOURED or whole.status == "unknown":
            return False, {}, whole
    for member in others:
        if member not in tours:
            outcome = _solved(graph, member, kind.path, engine, settings)
            if outcome.tour is None:
                return False, {"member": [*member]}, outcome
            if len(member) == 2:
                _rotations(graph, outcome.tour.tolist(), tours)
            else:
                tours[member] = outcome.tour.tolist()
    return True, {"tours": [*tours.values()]}, whole


def has_property(problem: Problem, name: str, engine: str, settings: Settings) -> Outcome:
    """A checked outcome, which is "found" if the property holds."""
    kind = kinds.PROPERTIES[name]
    if problem.path or not problem.has_only("forbid"):
        raise InputError("--property is about a plain graph: give no --path and no constraint")
    require_room(problem, "sat", "exists")
    is_paired = kind.others in (kinds.ALL_PAIRS, kinds.OPPOSITE_PAIRS)
    tours = problem.n**2 // 2 if is_paired else problem.n
    if (is_paired or kind.others == kinds.EACH_LEFT_OUT) and tours * problem.n > PROPERTY_CELLS:
        raise InputError(
            f"--property {name}: the tours of {problem.space.name} would pass the limit of "
            f"{PROPERTY_CELLS:,} {problem.nouns} in all"
        )
    holds, shown, none = _settled(problem.graph, kind, engine, settings)
    if none is not None and none.status == "unknown":
        return none
    status: Status = "found" if holds else "none"
    witness = {"evidence": "tour" if none is None else none.evidence, "property": name, **shown}
    if none is not None and none.witness is None:
        reason = f"It is {'' if holds else 'not '}{name}, by a solver's word for one problem."
        return Outcome(status, none.engine, reason, witness=witness, claim="property")
    witness |= {} if none is None else {"refutation": none.witness}
    try:
        return certify(problem, Outcome(status, engine, witness=witness, claim="property"))
    except Stopped as why:
        return unknown(engine, why)
