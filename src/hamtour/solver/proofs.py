"""From an unsatisfiable set of clause groups to a proof that the checker can replay."""

from __future__ import annotations

from collections.abc import Sequence

from pysat.solvers import Cadical195

from hamtour.encodings.arcs import ArcFormula, Group
from hamtour.evidence.hints import elaborate
from hamtour.model.errors import Fault
from hamtour.model.outcome import Json


def prove(formula: ArcFormula, groups: Sequence[Group]) -> Json:
    """Solve the final formula once more, with proof logging, and keep what the proof uses.

    A fresh run costs the search nothing when there is a tour, and its proof is plain DRAT, free of
    the clauses that an incremental solver removes and later restores.
    """
    blocks = [list(formula.clauses(group)) for group in groups]
    clauses = [clause for block in blocks for clause in block]
    with Cadical195(with_proof=True) as solver:
        for clause in clauses:
            solver.add_clause(clause)
        if solver.solve():
            raise Fault("a formula that was unsatisfiable has a model")
        steps = elaborate(clauses, solver.get_proof())

    # The checker numbers clauses, and variables, in the order in which the premises bring them.
    used = {hint for _, _, hints in steps for hint in hints}
    premises, first = [], 0
    numbers: dict[int, int] = {}
    names: dict[int, int] = {}

    def renamed(clause: Sequence[int]) -> list[int]:
        return [names.setdefault(abs(x), len(names) + 1) * (1 if x > 0 else -1) for x in clause]

    for (rule, argument), block in zip(groups, blocks, strict=True):
        span = range(first, first + len(block))
        first += len(block)
        if not used.isdisjoint(span):
            premises.append([rule, [*map(int, argument)] if type(argument) is tuple else argument])
            for old in span:
                numbers[old] = len(numbers) + 1
                renamed(clauses[old])
    lines = []
    for old, clause, hints in steps:
        numbers[old] = len(numbers) + 1
        words = [numbers[old], *renamed(clause), 0, *(numbers[hint] for hint in hints), 0]
        lines.append(" ".join(map(str, words)))
    return {"evidence": "proof", "kind": "clauses", "premises": premises, "lines": lines}
