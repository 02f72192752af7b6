"""The steps of a proof as lines of LRAT, and as the witness of a certificate."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from hamtour.encodings.cnf import Cnf
from hamtour.evidence.hints import Flawed, elaborate, trimmed
from hamtour.model.clauses import ClauseList, Drat, Step
from hamtour.model.graph import Array
from hamtour.model.outcome import Json


class Deletion(NamedTuple):
    number: int  # of the last clause so far
    clauses: list[int]


def may_be_rat(step: Step) -> bool:
    return min(step.hints, default=-1) < 0


def renumbered(steps: Sequence[Step], count: int, moved: dict[int, int]) -> list[Step]:
    """Number the steps from count + 1. `moved` has the premises whose numbers change."""
    numbers, result = dict(moved), []
    for new, (old, clause, hints) in enumerate(steps, count + 1):
        hints = [numbers.get(h, h) if h > 0 else -numbers.get(-h, -h) for h in hints]
        result.append(Step(new, clause, hints))
        numbers[old] = new
    return result


def renamed(clause: Sequence[int], names: dict[int, int], spare: int = 0) -> list[int]:
    """A variable that has no name yet gets a new one, past `spare`."""
    return [names.setdefault(abs(x), spare + len(names) + 1) * (1 if x > 0 else -1) for x in clause]


def with_deletions(premises: ClauseList, steps: Sequence[Step]) -> Iterator[Step | Deletion]:
    """Each lemma is deleted after its last use, and so is each premise that a RAT step might meet.

    The steps are numbered without gaps. A unit clause is kept unless it is in the way.
    """
    pivots = {-step.clause[0] for step in steps if step.clause and may_be_rat(step)}
    meets = premises.sums(np.isin(premises.literals, list(pivots)).astype(np.int64)) > 0
    last = dict.fromkeys((np.flatnonzero(meets) + 1).tolist(), len(premises))
    for number, clause, hints in steps:
        for hint in hints:
            if abs(hint) in last:
                last[abs(hint)] = number
        if len(clause) > 1 or not pivots.isdisjoint(clause):
            last[number] = number
    done = defaultdict(list)
    for clause_number, number in last.items():
        done[number].append(clause_number)
    for step in steps:
        if step.number - 1 in done:
            yield Deletion(step.number - 1, done[step.number - 1])
        yield step


def lrat_line(line: Step | Deletion) -> str:
    if isinstance(line, Deletion):
        return " ".join(map(str, [line.number, "d", *line.clauses, 0]))
    return " ".join(map(str, [line.number, *line.clause, 0, *line.hints, 0]))


def first_appearances(literals: Array) -> Array:
    """The variables, in the order in which they first appear."""
    places = np.full(abs(literals).max(initial=0) + 1, len(literals))
    np.minimum.at(places, np.abs(literals), np.arange(len(literals)))
    return np.argsort(places)[: np.count_nonzero(places < len(literals))]


def witness_of(cnf: Cnf, steps: Sequence[Step], kind: str = "clauses") -> Json:
    """Keep the groups that the steps use. A RAT step makes the kind "lrat".

    The checker numbers clauses, and variables, in the order in which the premises bring them.
    """
    hints = np.array([hint for step in steps for hint in step.hints], dtype=np.int64)
    used = abs(hints)[abs(hints) <= len(cnf.clauses)]
    groups = np.unique(np.searchsorted(cnf.firsts, used) - 1)
    kept = cnf.clauses_of(groups)
    numbers = dict(zip(used.tolist(), (np.searchsorted(kept, used - 1) + 1).tolist(), strict=True))
    premises = cnf.clauses.among(kept)
    variables = first_appearances(premises.literals)
    names = {x: name for name, x in enumerate(variables.tolist(), 1)}
    lines: Sequence[Step | Deletion]
    lines = steps = renumbered(steps, len(kept), numbers)
    if kind == "lrat" or any(map(may_be_rat, steps)):
        kind, lines = "lrat", list(with_deletions(premises, steps))
    lines = [x._replace(clause=renamed(x.clause, names)) if type(x) is Step else x for x in lines]
    named = json.loads(json.dumps([cnf.groups[i] for i in groups.tolist()], default=int))
    return {"evidence": "proof", "kind": kind, "premises": named, "lines": [*map(lrat_line, lines)]}


def _in_order(steps: list[Step], premises: int) -> list[Step]:
    """A solver's LRAT as far as its empty clause. Each hint must name an earlier clause."""
    known: set[int] = set()
    for place, (number, clause, hints) in enumerate(steps):
        if number <= premises or number in known:
            raise Flawed(f"lemma {place + 1:,} of the proof has the number of another clause")
        if any(abs(hint) > premises and abs(hint) not in known for hint in hints):
            raise Flawed(f"lemma {place + 1:,} of the proof names a clause that is not there")
        if not clause:
            return steps[: place + 1]
        known.add(number)
    raise Flawed("the proof does not reach the empty clause")


def witness_from(cnf: Cnf, proof: Drat | list[Step]) -> Json:
    """From DRAT or LRAT. Raises Flawed. The hints of LRAT are left for the checker to judge."""
    if isinstance(proof, Drat):
        return witness_of(cnf, elaborate(cnf.clauses, proof))
    return witness_of(cnf, trimmed(_in_order(proof, len(cnf.clauses))), "lrat")


def by_propagation(cnf: Cnf) -> Json | None:
    """A witness, if unit propagation alone refutes the formula."""
    try:
        return witness_from(cnf, Drat.of([()]))
    except Flawed:
        return None
