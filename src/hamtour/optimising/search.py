"""The methods of a search for the best tour, and how one or two workers share them.

A method is a generator that pauses after each slice of work. It puts what it finds in the records,
and returns the answer if it has settled the question.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Generator, Sequence
from typing import TypeAlias

from hamtour.model.outcome import Outcome, Settings
from hamtour.optimising import local
from hamtour.optimising.records import Records
from hamtour.runtime.progress import Ticker
from hamtour.solver.linear.goal import Goal
from hamtour.solver.linear.tree import Tree
from hamtour.tuning import CPSAT_SLICES, FIRST_SLICES, LINEAR_SLICE, PROOF_SLICES

Run: TypeAlias = "Generator[None, None, Outcome | None]"
Method: TypeAlias = Callable[[Records, int], Run]

PROVING = ("bounding", "dropping", "lengthening")


def improving(records: Records, seed: int) -> Run:
    for cycle in local.cycles(records.goal, records.cycle, seed):
        records.offer(cycle)
        yield
    return None


def bounding(records: Records, seed: int) -> Run:
    """Branch and cut, after a little local search."""
    goal = records.goal
    yield from itertools.islice(improving(records, seed), 1 + goal.problem.n // FIRST_SLICES)
    while goal.longest and records.ceiling() == 0:
        yield
    tree, counted = Tree(goal, records.ceiling, records.offer, seed), 0
    for _ in tree.run(records.cycle()):
        if tree.bound < records.ceiling() and records.is_due(tree.bound):
            records.prove(int(tree.bound), tree.proof(tree.bound), "linear")
        while counted < tree.work:
            counted += LINEAR_SLICE
            yield
    bound = int(min(tree.bound, records.ceiling()))
    return records.prove(bound, tree.proof(bound), "linear")


def by_cpsat(records: Records, seed: int) -> Run:
    """Runs that are each three times as long as the last, unless it has a worker to itself."""
    from hamtour.optimising import cpsat

    for budget in (3**run for run in itertools.count()):
        yield from itertools.repeat(None, budget * CPSAT_SLICES)
        records.refresh()
        if cpsat.improve(records, seed, budget if records.settings.jobs == 1 else None):
            break
    return None


def by_cpsat_alone(records: Records, seed: int) -> Run:
    from hamtour.optimising import cpsat

    cpsat.improve(records, seed, None, records.settings.jobs)
    return None
    yield


def sweeping(records: Records, seed: int) -> Run:
    from hamtour.optimising import uncrossed

    if not (yield from uncrossed.sweep(records)):
        yield from by_cpsat(records, seed)
    return None


def _settled(records: Records) -> Outcome | None:
    """A tour may meet a bound that was proved before it was found."""
    proved = records.notices.best("proof")
    if proved is None or proved < records.ceiling():
        return None
    refutation = records.notices.content("proof", proved)
    engine = {"linear": "linear", "clauses": "sat"}.get(refutation["kind"], "obstruction")
    return records.prove(proved, refutation, engine)


def take_turns(
    names: Sequence[str], goal: Goal, settings: Settings, reports: bool
) -> Outcome | None:
    """Once a solver has given its word, a proof is sought for a little longer."""
    from hamtour.optimising import longest

    records, ticker = Records(goal, settings), Ticker(settings)
    methods: dict[str, Method] = {"improving": improving, "bounding": bounding, "cpsat": by_cpsat}
    methods |= {"dropping": longest.dropping, "lengthening": longest.lengthening}
    methods |= {"cpsat_alone": by_cpsat_alone, "sweeping": sweeping}
    runs = {name: methods[name](records, settings.seed) for name in names}
    last = None
    for turn in itertools.count():
        for name, run in [*runs.items()]:
            try:
                next(run)
            except StopIteration as end:
                if end.value is not None:
                    return end.value
                del runs[name]
        records.refresh()
        if outcome := _settled(records):
            return outcome
        if last is None and records.notices.best("solver") == records.ceiling():
            last = turn + PROOF_SLICES
            runs = {name: run for name, run in runs.items() if name in PROVING}
        if not runs or turn == last:
            break
        if reports and records.notices.best("tour") is not None:
            bound = records.notices.best("proof")
            checked = "" if bound is None else f", checked bound {goal.spell(bound)}"
            ticker.tick(f"best value {goal.spell(records.ceiling())}{checked}")
    return None
