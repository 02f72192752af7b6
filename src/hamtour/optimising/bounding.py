"""Branch and cut as a method: for the best tour, and for any tour."""

from __future__ import annotations

import contextlib
import itertools
from dataclasses import replace

from hamtour import tuning
from hamtour.evidence.certify import certify
from hamtour.evidence.tours import first_flaw
from hamtour.model.cost import Objective
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome
from hamtour.model.problem import Problem
from hamtour.optimising import local
from hamtour.optimising.goal import Goal
from hamtour.optimising.linear.tree import Tree
from hamtour.optimising.records import Records
from hamtour.solver.slices import Sliced, paced


def _slices(tree: Tree, steps: Sliced[None]) -> Sliced[None]:
    """The first pause comes after the first step, so that the other methods get a turn soon."""
    return paced(steps, lambda: tree.work + tuning.LINEAR_SLICE - 1, tuning.LINEAR_SLICE)


def bound(records: Records, seed: int) -> Sliced[Outcome | None]:
    """After a little local search. Each better bound is checked and recorded on the way."""
    goal = records.goal
    slices = min(goal.problem.n // tuning.FIRST_SLICES, tuning.MOST_FIRST_SLICES)
    yield from itertools.islice(local.improve(records, seed), slices)

    def has_no_length() -> bool:
        """A bound on the length says nothing until there is a tour."""
        return goal.longest and records.ceiling() == 0

    # A tiny problem has plainer proofs, and on a large one cuts are slow.
    problem = goal.problem
    is_middling = problem.n > tuning.TINY_CELLS and problem.graph.arcs <= tuning.SMALL_ARCS
    while has_no_length() and not is_middling:
        yield
    first = [] if has_no_length() else records.cycle()
    tree = Tree(goal, records.ceiling, records.offer, seed, first)

    def steps() -> Sliced[None]:
        for _ in tree.run():
            is_open = tree.bound < records.ceiling() and not has_no_length()
            if is_open and records.is_due(tree.bound):
                records.prove(int(tree.bound), tree.proof(tree.bound), "linear")
            yield

    yield from _slices(tree, steps())
    while has_no_length():
        yield
    least = int(min(tree.bound, records.ceiling()))
    return records.prove(least, tree.proof(least), "linear")


def decide(problem: Problem, seed: int) -> Sliced[Outcome | None]:
    """Mostly for a proof. If a sum has a cost on pairs, that cost is what it bounds."""
    sums, tours = problem.value_of("sums", ()), list[Array]()
    on_pairs = [i for i, each in enumerate(sums) if each.cost.has_pairs]
    caps = [(i, sign, most) for i in on_pairs for sign, most in sums[i].ends().items()]
    goal, most, bounded = Goal(problem), 0, {}
    if caps:
        index, sign, most = caps[seed % len(caps)]
        goal = Goal(replace(problem, objective=Objective(sums[index].cost, sign)))
        bounded = {"sum": [index, sign]}

    def offer(cycle: list[int]) -> None:
        if first_flaw(problem, tour := problem.tour_from(cycle)) is None:
            tours.append(tour)

    def steps() -> Sliced[None]:
        yield from itertools.takewhile(lambda _: not tours, tree.run())

    tree = Tree(goal, lambda: most + 1, offer, seed)
    yield from _slices(tree, steps())
    if tours:
        return certify(problem, Outcome("found", "linear", tour=tours[0]))
    if tree.bound > most:
        with contextlib.suppress(Stopped):  # too large to check
            witness = tree.proof(most + 1) | bounded
            return certify(problem, Outcome("none", "linear", witness=witness))
    return None
