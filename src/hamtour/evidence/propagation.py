"""Unit propagation over a DRAT proof, which notes the clauses that each lemma rests on."""

from __future__ import annotations

from typing import Any

FAILED = -1  # in place of a record's number: the lemma that follows is neither RUP nor RAT


def replay(literals: Any, starts: Any, events: Any, premises: int, variables: int) -> list[int]:
    """Check each lemma in turn. Runs as it stands, or compiled.

    Literal 2v is variable v, and 2v+1 its negation. Event c adds clause c, and ~c deletes it; the
    premises come first. The result is a run of records `number, count, hints...`, in which the hint
    ~c begins those for the resolvent with clause c. A literal x that is true for good gets a unit
    clause of its own, numbered clauses + x; number clauses + 0 is the empty clause.
    """
    clauses = len(starts) - 1
    true = [False] * (2 * variables + 2)
    seen = [-1] * (2 * variables + 2)  # the last clause that had each literal
    since = [clauses] * (2 * variables + 2)  # and the first
    rooted = [False] * (variables + 1)
    wanted = [False] * (variables + 1)
    reason = [-1] * (variables + 1)
    first = [-1] * (2 * variables + 2)  # linked lists of watches; watch 2c + i is on literal i of c
    link = [-1] * (2 * clauses)
    ends = [0] * clauses  # of each clause without its repeated literals; 0 unless it is watched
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
                if ends[c]:
                    here, other = starts[c] + (watch & 1), literals[starts[c] + 1 - (watch & 1)]
                    if conflict < 0 and not true[other]:
                        i = starts[c] + 2
                        while i < ends[c] and true[literals[i] ^ 1]:
                            i += 1
                        if i < ends[c]:
                            stays = literals[i]
                            literals[here], literals[i] = stays, false
                        elif true[other ^ 1]:
                            conflict = c
                        else:
                            assign(other, c)
                    link[watch], first[stays] = first[stays], watch
                watch = following
        return conflict

    def explain(last: int, root: int) -> None:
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
        for x in units:
            wanted[x >> 1] = False
            out.append(clauses + x)
        for i in range(len(chain) - 1, -1, -1):
            out.append(chain[i])

    def record(number: int, last: int, root: int) -> None:
        out.append(number)
        out.append(0)
        size = len(out)
        explain(last, root)
        out[size - 1] = len(out) - size

    def follows(c: int, other: int, but: int) -> bool:
        """Whether clause c, with the literals of `other` but one, follows by propagation."""
        root, holds = len(trail), False
        for d in (c, other):
            for i in range(starts[d], starts[d + 1]):
                x = literals[i]
                holds = holds or (true[x] and x != but)
                if not true[x] and not true[x ^ 1]:
                    assign(x ^ 1, -1)
        conflict = -1 if holds else propagate(root)
        if conflict >= 0:
            explain(conflict, root)
        while len(trail) > root:
            true[trail.pop()] = False
        return holds or conflict >= 0

    def is_allowed(c: int, pivot: int) -> bool:
        """By RUP; or by RAT, if every resolvent on the lemma's first literal follows."""
        out.append(c)
        out.append(0)
        size, allowed = len(out), follows(c, c, 0)
        if not allowed and pivot and not true[pivot ^ 1]:
            allowed = True
            for d in range(since[pivot ^ 1], seen[pivot ^ 1] + 1):
                for i in range(starts[d], ends[d]):
                    if allowed and literals[i] == pivot ^ 1:
                        out.append(~d)
                        allowed = follows(c, d, pivot ^ 1)
        out[size - 1] = len(out) - size
        return allowed

    explained = 0  # how much of the trail has its unit clauses
    for c in events:
        if c < 0:
            ends[~c] = 0
            continue
        low, end, free, satisfied = starts[c], starts[c], 0, False
        pivot = literals[low] if low < starts[c + 1] else 0
        for i in range(low, starts[c + 1]):
            x = literals[i]
            satisfied = satisfied or true[x] or seen[x ^ 1] == c
            if seen[x] != c:
                seen[x], since[x] = c, min(since[x], c)
                literals[end] = x
                if not true[x ^ 1]:
                    literals[end], literals[low + free] = literals[low + free], x
                    free += 1
                end += 1
        for i in range(end, starts[c + 1]):
            literals[i] = literals[low]
        if satisfied:
            continue
        if c >= premises:
            for at in range(explained, len(trail)):
                record(clauses + trail[at], reason[trail[at] >> 1], len(trail))
                rooted[trail[at] >> 1] = True
            explained = len(trail)
            if not is_allowed(c, pivot):
                return [FAILED, c]
        if free >= 2:
            ends[c] = end
            for i in range(2):
                link[2 * c + i], first[literals[low + i]] = first[literals[low + i]], 2 * c + i
            continue
        conflict = c
        if free == 1:
            assign(literals[low], c)
            conflict = propagate(len(trail) - 1)
        if conflict >= 0:
            record(clauses, conflict, explained)
            return out
    return [FAILED, clauses]
