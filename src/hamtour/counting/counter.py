"""The methods of counting a multigraph's cycles, with forecasts, progress and checkpoints.

frontier   the graph is narrow, whatever its length and however many cycles it has
subsets    the graph has at most 40 vertices, however dense it is
backtrack  the cycles are few, however wide the graph is
halves and held-karp, from `second`, share no code with those, and confirm their counts
"""

from __future__ import annotations

import math
import os
import random
import time
from collections.abc import Mapping
from functools import cached_property

import numpy as np

from hamtour import tuning
from hamtour.counting import shares, subsets
from hamtour.counting.checkpoint import Checkpoint
from hamtour.counting.frontier import Sweep
from hamtour.counting.second import halves, kernels
from hamtour.counting.steps import Plan, interpret, unfold
from hamtour.evidence.certify import certify
from hamtour.graphs import ordering
from hamtour.graphs.multigraph import Multigraph, restate
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.runtime import system
from hamtour.runtime.progress import Ticker


class OutOfReach(Stopped):
    """No method is expected to finish."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "too large")


def require_within_reach(problem: Problem) -> None:
    """Refuse a huge graph with a huge count, before any time goes into ordering its vertices."""
    most = tuning.MOST_COUNTED_VERTICES
    if problem.n > most and problem.arc_bound(3 * problem.n) > 3 * problem.n:
        raise OutOfReach(f"there are over {most:,} {problem.nouns}, with many moves each")


def _packs(graph: Multigraph, found: ordering.Ordering) -> bool:
    """Whether a pattern and a charge fit in one word, as the kernels need."""
    return 2 * (found.width + 1) + (graph.modulus - 1).bit_length() <= 63


def first_draft(graph: Multigraph) -> ordering.Ordering:
    drafts = ordering.drafts(graph.simple, list(graph.sweeps), graph.hubs)
    return next((draft for draft in drafts if _packs(graph, draft)), drafts[0])


def obstruction(problem: Problem) -> Outcome | None:
    """A checked "none" from the search for obstructions, unless the graph is too large for it.

    That search imports SciPy, which takes longer than a small count, so a tour is looked for first.
    """
    is_small = problem.arc_bound(tuning.EASY_TOUR_ARCS) <= tuning.EASY_TOUR_ARCS
    if is_small and any(
        part.search().finds_one(tuning.EASY_TOUR_WORK) for part in restate(problem, problem.image)
    ):
        return None
    if problem.arc_bound(tuning.MOST_OBSTRUCTED_ARCS) > tuning.MOST_OBSTRUCTED_ARCS:
        return None
    from hamtour.solver.obstructions.search import find

    outcome = find(problem)
    return outcome and certify(problem, outcome)


def _random_prime() -> int:
    """Unrelated to --seed, so that each run is a new test."""
    from flint import fmpz

    draw = random.SystemRandom()
    while True:
        number = draw.randrange(2 ** (kernels.PRIME_BITS - 1), 2**kernels.PRIME_BITS)
        if fmpz(number).is_prime():
            return number


class Counter:
    """What the parts of one count share."""

    def __init__(self, engine: str, settings: Settings, checkpoint: Checkpoint | None = None):
        self.engine, self.settings = engine, settings
        self.checkpoint = checkpoint or Checkpoint()
        self.tick = Ticker(settings).tick
        self.parts: list[Part] = []  # that have been counted

    @property
    def room(self) -> int:
        """The bytes that a method may take."""
        taken = system.resident(os.getpid()) if self.settings.memory else 0
        return system.allowance(self.settings.memory) - taken

    @property
    def prime(self) -> int:
        """For a second count. It goes into the checkpoint, with that count's finished work."""
        return self.checkpoint.remembered("the prime", _random_prime)

    def sweep(self, plan: Plan) -> Sweep:
        Part.has_kernels = True
        return Sweep(plan, self.settings.jobs, self.room, self.tick)


class Part:
    """One multigraph of a count. A forecast is infinite where its method is out of reach."""

    has_kernels = False  # whether this process has loaded the frontier's, or had better do so
    interpreted_seconds = 0.0  # of all its parts

    def __init__(self, graph: Multigraph, counter: Counter) -> None:
        self.graph, self.counter = graph, counter
        self.engine = counter.engine if counter.settings.scheduler is None else "frontier"
        self.saved: Mapping[str, Array] = {}  # by the method that is to go on
        self.method, self.total = "", 0  # once it has been counted

    @cached_property
    def draft(self) -> ordering.Ordering:
        return first_draft(self.graph)

    @cached_property
    def narrowest(self) -> ordering.Ordering:
        return ordering.narrow_order(self.graph.simple, list(self.graph.sweeps), self.graph.hubs)

    @cached_property
    def best_order(self) -> ordering.Ordering:
        """The draft is improved only if it is neither cheap nor hopeless."""
        hopeless = tuning.MOST_PEAK_BITS[self.engine] + 6 + self.graph.n.bit_length()
        if tuning.CHEAP_BITS < self.draft.bits <= hopeless and _packs(self.graph, self.narrowest):
            return self.narrowest
        return self.draft

    @cached_property
    def terms(self) -> subsets.Sum | None:
        matrix = subsets.matrix_of(self.graph)
        return None if matrix is None else subsets.Sum(matrix)

    def frontier_seconds(self) -> float:
        peak = ordering.profile(self.graph.simple, self.best_order.order)[0].max()
        fits = _packs(self.graph, self.best_order) and peak <= tuning.MOST_PEAK_BITS[self.engine]
        return tuning.STATE_SECONDS * 2.0**self.best_order.bits if fits else math.inf

    def subsets_seconds(self) -> float:
        seconds = self.terms.seconds if self.terms else math.inf
        return seconds if seconds < tuning.MOST_SECONDS else math.inf

    def backtrack_seconds(self) -> float:
        """This one is known only after a first count."""
        is_in_reach = self.total <= tuning.MOST_BACKTRACKED and self.graph.n >= 3
        return tuning.CYCLE_SECONDS * self.graph.n * self.total if is_in_reach else math.inf

    def by_interpreter(self) -> int | None:
        """A frontier's count without the kernels, or None if they are likely to be quicker."""
        has_kernels = Part.has_kernels and _packs(self.graph, self.draft)
        if self.draft.bits > (tuning.TINY_BITS if has_kernels else tuning.INTERPRETED_BITS):
            return None
        began = time.process_time()
        total = interpret(unfold(self.graph, self.draft.order), tuning.INTERPRETED_STATES)
        Part.interpreted_seconds += time.process_time() - began
        Part.has_kernels |= Part.interpreted_seconds > tuning.INTERPRETED_SECONDS
        return total

    def by_frontier(self) -> int:
        counter, saved = self.counter, self.saved
        order = saved["order"] if saved else self.best_order.order
        sweep = counter.sweep(unfold(self.graph, order))
        if counter.settings.scheduler is None:
            return shares.total(sweep, shares.Holder(sweep), saved, counter.checkpoint)
        from hamtour.counting import cluster

        return cluster.total(sweep, counter.settings, saved, counter.checkpoint)

    def by_subsets(self) -> int | None:
        counter, saved = self.counter, self.saved
        if self.terms is None:
            return None
        done, total = int(saved.get("done", 0)), int(str(saved.get("total", 0)))
        tasks = self.terms.tasks()
        for term in self.terms.terms(tasks[done:], counter.settings.jobs):
            done, total = done + 1, total + term
            counter.tick(f"inclusion and exclusion: {done:,} of {len(tasks):,} parts")
            state = {"done": done, "total": str(total)}
            counter.checkpoint.offer(self.graph.digest, "subsets", state)
        return total if self.graph.arcs else total // 2

    def by_backtracking(self) -> int:
        search, saved = self.graph.search(), self.saved
        total, search.work = int(saved.get("total", 0)), int(saved.get("work", 0))
        search.state[:] = saved.get("state", search.state)
        while not search.finished:
            total += search.count_some()
            allowed = search.share_done * tuning.MOST_SECONDS / tuning.WORK_SECONDS
            if search.work > tuning.TRIAL_WORK + allowed:
                raise OutOfReach("the graph is too wide for a frontier, and too large to search")
            self.counter.tick(f"backtracking: {total:,} tours so far")
            state = {"total": total, "work": search.work, "state": search.state}
            self.counter.checkpoint.offer(self.graph.digest, "backtrack", state)
        return total

    # The rest only confirm a count, modulo the prime.

    def by_brief_backtracking(self) -> int | None:
        """For a small count, which should not wait for a compiler."""
        search = self.graph.search()
        total = search.count_some(tuning.BRIEF_WORK)
        return total if search.finished else None

    def halves_seconds(self) -> float:
        order = self.narrowest
        if order.bits > tuning.MOST_HALVES_BITS or not halves.takes(self.graph, order):
            return math.inf
        return tuning.HALVES_SECONDS * 2**order.bits

    def by_halves(self) -> int:
        counter = self.counter
        running = counter.settings.jobs, counter.room, counter.tick, counter.checkpoint.remembered
        return halves.Halves(self.graph, self.narrowest.order, counter.prime, *running).residue()

    def held_karp_seconds(self) -> float:
        n = (self.graph.arcs or self.graph).n
        if self.graph.modulus > 1 or not 3 <= n < 40 or 4 * n * 2**n > self.counter.room:
            return math.inf
        return tuning.HELD_KARP_SECONDS * n**2 * 2**n

    def by_held_karp(self) -> int:
        base, prime = self.graph.arcs or self.graph, self.counter.prime
        matrix = np.zeros((base.n, base.n), np.int64)
        np.add.at(matrix, tuple(base.edges.T), 1)
        ways = np.zeros((2 ** (base.n - 1), base.n - 1), np.int64)
        if self.graph.arcs:
            return kernels.held_karp(matrix, ways, prime)
        both_ways = kernels.held_karp(matrix + matrix.T, ways, prime)
        return both_ways * pow(2, -1, prime)
