"""Add hints to a solver's DRAT proof, so that the checker need not search.

Nothing here is trusted: a wrong hint makes the checker refuse the proof.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np

from hamtour.model.errors import Fault
from hamtour.tuning import COMPILED_LEMMAS

Step: TypeAlias = tuple[int, Sequence[int], list[int]]  # number, clause, hints


def _replay(literals: Any, starts: Any, events: Any, premises: int, variables: int) -> list[int]:
    """Unit propagation over each lemma in turn. Runs as it stands, or compiled.

    Literal 2v is variable v, and 2v+1 its negation. Event c adds clause c, and ~c deletes it. The
    result is a run of records `number, count, hints...`. A literal x that is true for good gets
    a unit clause of its own, numbered clauses + x; number clauses + 0 is the empty clause.
    """
    clauses = len(starts) - 1
    true = [False] * (2 * variables + 2)
    rooted = [False] * (variables + 1)
    wanted = [False] * (variables + 1)
    reason = [-1] * (variables + 1)
    first = [-1] * (2 * variables + 2)  # linked lists of watches; watch 2c + i is on literal i of c
    link = [-1] * (2 * clauses)
    dead = [False] * clauses
    trail = [0][:0]
    out = [0][:0]

    def assign(x: int, why: int) -> None:
        true[x] = True
        reason[x >> 1] = why
        trail.append(x)

    def propagate(done: int) -> int:
        conflict = -1
        while done < len(trail) and conflict < 0:
            false = trail[done] ^ 1
            done += 1
            watch, first[false] = first[false], -1
            while watch >= 0:
                following, c, stays = link[watch], watch >> 1, false
                if not dead[c]:
                    here, other = starts[c] + (watch & 1), literals[starts[c] + 1 - (watch & 1)]
                    if conflict < 0 and not true[other]:
                        i = starts[c] + 2
                        while i < starts[c + 1] and true[literals[i] ^ 1]:
                            i += 1
                        if i < starts[c + 1]:
                            stays = literals[i]
                            literals[here], literals[i] = stays, false
                        elif true[other ^ 1]:
                            conflict = c
                        else:
                            assign(other, c)
                    link[watch], first[stays] = first[stays], watch
                watch = following
        return conflict

    def explain(number: int, last: int, root: int) -> None:
        """Record the reasons behind clause `last`: units first, then in the order of the trail."""
        units, chain, at, c = [0][:0], [0][:0], len(trail), last
        while c >= 0:
            chain.append(c)
            for i in range(starts[c], starts[c + 1]):
                x = literals[i] ^ 1
                if true[x] and not wanted[x >> 1]:
                    wanted[x >> 1] = True
                    if rooted[x >> 1]:
                        units.append(x)
            c = -1
            while c < 0 and at > root:
                at -= 1
                if wanted[trail[at] >> 1]:
                    wanted[trail[at] >> 1] = False
                    c = reason[trail[at] >> 1]
        out.append(number)
        out.append(len(units) + len(chain))
        for x in units:
            wanted[x >> 1] = False
            out.append(clauses + x)
        for i in range(len(chain) - 1, -1, -1):
            out.append(chain[i])

    for c in events:
        if c < 0:
            dead[~c] = True
            continue
        low, free, satisfied = starts[c], 0, False
        for i in range(low, starts[c + 1]):
            x = literals[i]
            satisfied = satisfied or true[x]
            if not true[x ^ 1]:
                literals[i], literals[low + free] = literals[low + free], x
                free += 1
        if satisfied:
            continue
        root = len(trail)
        if c >= premises:
            for i in range(low, low + free):
                assign(literals[i] ^ 1, -1)
            conflict = propagate(root)
            if conflict < 0:
                return out
            explain(c, conflict, root)
            while len(trail) > root:
                true[trail.pop()] = False
        if free >= 2:
            for i in range(2):
                link[2 * c + i], first[literals[low + i]] = first[literals[low + i]], 2 * c + i
            continue
        conflict = c
        if free == 1:
            assign(literals[low], c)
            conflict = propagate(root)
        for at in range(root, len(trail)):
            explain(clauses + trail[at], reason[trail[at] >> 1], len(trail))
            rooted[trail[at] >> 1] = True
        if conflict >= 0:
            explain(clauses, conflict, len(trail))
            return out
    return out


def _events(clauses: list[Sequence[int]], drat: Iterable[str]) -> list[int]:
    """Append the lemmas to `clauses`, and list the additions and the deletions of lemmas."""
    events = list(range(len(clauses)))
    living: dict[frozenset[int], list[int]] = {}
    for line in drat:
        clause = [int(word) for word in line.lstrip("d").split()[:-1]]
        twins = living.setdefault(frozenset(clause), [])
        if not line.startswith("d"):
            twins.append(len(clauses))
            events.append(len(clauses))
            clauses.append(clause)
        elif twins:
            events.append(~twins.pop())
    return events


def elaborate(premises: Sequence[Sequence[int]], drat: Iterable[str]) -> list[Step]:
    """The steps that lead to the empty clause. Premises are numbered from 0."""
    clauses = list(premises)
    events = _events(clauses, drat)
    signed = np.fromiter(itertools.chain.from_iterable(clauses), dtype=np.int64)
    literals = 2 * np.abs(signed) + (signed < 0)
    starts = np.cumsum([0, *map(len, clauses)])
    sizes = len(premises), int(literals.max(initial=0)) // 2
    if len(clauses) - len(premises) < COMPILED_LEMMAS:
        records = _replay(literals.tolist(), starts.tolist(), events, *sizes)
    else:
        from hamtour.runtime.compiled import kernel

        records = kernel(_replay)(literals, starts, np.array(events), *sizes)

    places, at = [], 0
    while at < len(records):
        places.append(at)
        at += 2 + records[at + 1]
    if not places or records[places[-1]] != len(clauses):
        raise Fault("the solver's proof does not reach the empty clause")
    needed, steps = {len(clauses)}, list[Step]()
    for at in reversed(places):
        number = records[at]
        if number in needed:
            hints = records[at + 2 : at + 2 + records[at + 1]]
            needed.update(hints)
            x = number - len(clauses)
            unit = [-(x >> 1) if x & 1 else x >> 1] if x else []
            steps.append((number, clauses[number] if x < 0 else unit, hints))
    return steps[::-1]
