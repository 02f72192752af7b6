"""From a DRAT proof to LRAT: hints, so that the checker need not search.

Nothing here is trusted: a wrong hint makes the checker refuse the proof.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from hamtour.evidence.propagation import FAILED, replay
from hamtour.model.clauses import ClauseList, Drat, Step
from hamtour.model.errors import InputError
from hamtour.model.graph import Array
from hamtour.tuning import COMPILED_LEMMAS, COMPILED_LITERALS


class Flawed(Exception):
    """A proof does not refute its formula."""


def _fingerprints(clauses: ClauseList) -> Array:
    """Equal for clauses with the same literals in any order."""
    mixed = clauses.literals.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(31)) * np.uint64(0xBF58476D1CE4E5B9)
    return clauses.sums(mixed ^ mixed >> np.uint64(29))


def _events(premises: ClauseList, proof: Drat) -> Array:
    """Each clause's number where it is added, and its complement where it is deleted."""
    events, count = [], len(premises)
    marks = _fingerprints(proof.clauses)
    living = defaultdict(list)
    if proof.deletes.any():
        given = _fingerprints(premises)
        for number in np.flatnonzero(np.isin(given, marks[proof.deletes])).tolist():
            living[int(given[number])].append(number)
    for mark, deletes in zip(marks.tolist(), proof.deletes.tolist(), strict=True):
        if not deletes:
            living[mark].append(count)
            events.append(count)
            count += 1
        elif living[mark]:
            events.append(~living[mark].pop())
    return np.append(np.arange(len(premises)), np.array(events, dtype=np.int64))


def _compact(literals: Array, known: int) -> tuple[Array, Array]:
    """Number the variables past `known` without gaps. Also gives the old number of each."""
    variables = abs(literals)
    new, inverse = np.unique(variables[variables > known], return_inverse=True)
    variables[variables > known] = known + 1 + inverse
    return np.sign(literals) * variables, np.append(np.arange(known + 1), new)


def _refuse(lemmas: ClauseList, place: int) -> Exception:
    if place == len(lemmas):
        return Flawed("the proof does not reach the empty clause")
    lemma = lemmas[place]
    if lemma and lemma[0] in lemma[1:]:
        return InputError(
            f"lemma {place + 1:,} has a witness, so it needs the rule PR or SR; the checker has "
            "RUP and RAT"
        )
    return Flawed(f"lemma {place + 1:,} of the proof follows neither by RUP nor by RAT")


def trimmed(steps: Sequence[Step]) -> list[Step]:
    """The steps that the last one rests on, less hints for clauses that are not used again."""
    needed, kept = {steps[-1].number}, []
    for step in reversed(steps):
        if step.number not in needed:
            continue
        hints, wanted = step.hints, True
        if min(hints, default=0) < 0:
            hints = []
            for hint in step.hints:
                wanted = wanted if hint > 0 else -hint in needed
                if wanted:
                    hints.append(hint)
        needed.update(hints)
        kept.append(Step(step.number, step.clause, hints))
    return kept[::-1]


def elaborate(premises: ClauseList, proof: Drat) -> list[Step]:
    """The steps that lead to the empty clause. Raises Flawed if the proof has a flaw."""
    lemmas = proof.clauses.among(np.flatnonzero(~proof.deletes))
    compact, names = _compact(lemmas.literals, premises.variables)
    signed = np.concatenate([premises.literals, compact.astype(np.int32)])
    literals = 2 * abs(signed) + (signed < 0)
    starts = np.append(premises.starts, premises.starts[-1] + lemmas.starts[1:])
    given, total, events = len(premises), len(starts) - 1, _events(premises, proof)
    if len(lemmas) < COMPILED_LEMMAS and len(literals) < COMPILED_LITERALS:
        records = replay(literals.tolist(), starts.tolist(), events.tolist(), given, len(names))
    else:
        from hamtour.runtime.compiled import kernel

        records = kernel(replay)(literals, starts, events, given, len(names))
    if records[0] == FAILED:
        raise _refuse(lemmas, records[1] - given)

    steps, at = [], 0
    while at < len(records):  # the clause is looked up once the step is known to be needed
        hints = records[at + 2 : at + 2 + records[at + 1]]
        steps.append(Step(records[at] + 1, (), [c if c < 0 else c + 1 for c in hints]))
        at += 2 + len(hints)

    def clause(c: int) -> list[int]:
        if c < total:
            return lemmas[c - given]
        x = c - total
        return [int(names[x >> 1]) * (-1 if x & 1 else 1)] if x else []

    return [Step(number, clause(number - 1), hints) for number, _, hints in trimmed(steps)]
