"""Choose how to count a multigraph's cycles, and do it, with progress and checkpoints.

frontier   the graph is narrow, whatever its length and however many cycles it has
subsets    the graph has at most 40 vertices, however dense it is
backtrack  the cycles are few, however wide the graph is
"""

from __future__ import annotations

import math
import os
import sys
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from hamtour.counting import interpreted
from hamtour.counting.backtrack import Backtrack
from hamtour.counting.checkpoint import Checkpoint
from hamtour.counting.multigraph import Multigraph, likely_bits
from hamtour.counting.steps import Plan, unfold
from hamtour.graphs import ordering
from hamtour.model.errors import Stopped
from hamtour.model.graph import Array
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.runtime import memory
from hamtour.runtime.progress import Ticker
from hamtour.tuning import (
    CHEAP_BITS,
    INTERPRETED_BITS,
    INTERPRETED_SECONDS,
    INTERPRETED_STATES,
    STATE_SECONDS,
    TINY_BITS,
    TRIAL_WORK,
)

if TYPE_CHECKING:
    from hamtour.counting.frontier import Sweep
    from hamtour.counting.subsets import Sum

# Sizes of a sweep, as log2 of its estimated states.
MOST_PEAK_BITS = {"auto": 33.5, "frontier": 40}  # in the largest layer

MOST_LIKELY_BITS = 72  # backtracking is not tried on a graph that seems to have more cycles
MOST_VERTICES = 200_000
MOST_SECONDS = 2e5  # a count that is expected to take longer is out of reach

_interpreted_seconds = 0.0


class OutOfReach(Stopped):
    """No method is expected to finish."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "too large")


def require_within_reach(problem: Problem) -> None:
    """Refuse a huge graph with a huge count, before any time goes into ordering its vertices."""
    if problem.n > MOST_VERTICES and problem.arc_bound(3 * problem.n) > 3 * problem.n:
        raise OutOfReach(f"there are over {MOST_VERTICES:,} {problem.nouns}, with many moves each")


def _packs(graph: Multigraph, found: ordering.Ordering) -> bool:
    """Whether a pattern and a charge fit in one word, as the kernels need."""
    return 2 * (found.width + 1) + (graph.modulus - 1).bit_length() <= 63


def _fits(graph: Multigraph, found: ordering.Ordering, engine: str) -> bool:
    peak = ordering.profile(graph.simple, found.order)[0].max()
    return _packs(graph, found) and bool(peak <= MOST_PEAK_BITS[engine])


def _best_order(graph: Multigraph, draft: ordering.Ordering, engine: str) -> ordering.Ordering:
    if draft.bits > MOST_PEAK_BITS[engine] + 6 + graph.n.bit_length() or draft.bits <= CHEAP_BITS:
        return draft
    found = ordering.narrow_order(graph.simple, list(graph.sweeps), graph.hubs)
    return found if _packs(graph, found) else draft


def first_draft(graph: Multigraph) -> ordering.Ordering:
    drafts = ordering.drafts(graph.simple, list(graph.sweeps), graph.hubs)
    return next((draft for draft in drafts if _packs(graph, draft)), drafts[0])


def frontier_order(graph: Multigraph, engine: str) -> ordering.Ordering | None:
    """The best order for a sweep, if that is within reach."""
    found = _best_order(graph, first_draft(graph), engine)
    return found if _fits(graph, found, engine) else None


def subsets_of(graph: Multigraph) -> Sum | None:
    if (graph.arcs or graph).n > 40:
        return None
    from hamtour.counting import subsets

    matrix = subsets.matrix_of(graph)
    return None if matrix is None else subsets.Sum(matrix)


def choose(graph: Multigraph, engine: str, draft: ordering.Ordering) -> Plan | Sum | Backtrack:
    """The method that should be quickest. It depends on the graph alone. Raises OutOfReach."""
    found = _best_order(graph, draft, engine)
    sweep = STATE_SECONDS * 2.0**found.bits if _fits(graph, found, engine) else np.inf
    if engine == "auto" and sweep > STATE_SECONDS * 2**CHEAP_BITS:
        terms = subsets_of(graph)
        if terms and terms.seconds < min(sweep, MOST_SECONDS):
            return terms
        likely = likely_bits(graph.degrees) / (2 if graph.arcs else 1)  # an arc has two ends there
        if sweep == np.inf and likely <= MOST_LIKELY_BITS:
            return Backtrack(graph)
    if sweep == np.inf:
        size = f"{found.width:,} vertices and roughly 10^{found.bits * math.log10(2):,.0f} states"
        raise OutOfReach(f"the best frontier found has {size}")
    return unfold(graph, found.order)


class Part(NamedTuple):
    graph: Multigraph
    method: str
    total: int


class Counter:
    """Counts the parts of one question, and keeps a record of them."""

    def __init__(self, engine: str, settings: Settings, checkpoint: Checkpoint | None = None):
        self.engine, self.settings = engine, settings
        self.checkpoint = checkpoint or Checkpoint()
        self.tick = Ticker(settings).tick
        self.parts: list[Part] = []

    @property
    def room(self) -> int:
        """The bytes that a method may take."""
        taken = memory.resident(os.getpid()) if self.settings.memory else 0
        return memory.allowance(self.settings.memory) - taken

    def count(self, graph: Multigraph) -> int:
        finished = self.checkpoint.finished
        method, digits = finished.get(graph.digest, ("", ""))
        if not self._allows(method):
            method, total = self._count(graph)
            finished[graph.digest] = method, digits = method, hex(total)
            self.checkpoint.offer("", "", {})
        self.parts.append(Part(graph, method, int(digits, 16)))
        return self.parts[-1].total

    def _allows(self, method: str) -> bool:
        return bool(method) and self.engine in ("auto", method)

    def _count(self, graph: Multigraph) -> tuple[str, int]:
        method, saved = self.checkpoint.under_way(graph.digest)
        if not self._allows(method):
            method, saved = "", {}
        if method == "frontier":
            return method, self.by_frontier(unfold(graph, saved["order"]), saved)
        is_local = self.settings.scheduler is None
        if is_local and method == "backtrack":
            return method, self.by_backtracking(graph, Backtrack(graph), saved)
        if is_local and method == "subsets" and (terms := subsets_of(graph)):
            return method, self.by_subsets(graph, terms, saved)
        draft = first_draft(graph)
        if is_local and (total := self._interpreted(graph, draft)) is not None:
            return "frontier", total
        chosen = choose(graph, self.engine if is_local else "frontier", draft)
        if isinstance(chosen, Plan):
            return "frontier", self.by_frontier(chosen, {})
        if isinstance(chosen, Backtrack):
            return "backtrack", self.by_backtracking(graph, chosen, {})
        return "subsets", self.by_subsets(graph, chosen, {})

    def _interpreted(self, graph: Multigraph, draft: ordering.Ordering) -> int | None:
        global _interpreted_seconds
        loaded = (
            "hamtour.counting.kernels" in sys.modules or _interpreted_seconds > INTERPRETED_SECONDS
        )
        if draft.bits > (TINY_BITS if loaded and _packs(graph, draft) else INTERPRETED_BITS):
            return None
        began = time.process_time()
        total = interpreted.count(unfold(graph, draft.order), INTERPRETED_STATES)
        _interpreted_seconds += time.process_time() - began
        return total

    def sweep(self, plan: Plan) -> Sweep:
        from hamtour.counting.frontier import Sweep

        return Sweep(plan, self.settings.jobs, self.room, self.tick)

    def by_frontier(self, plan: Plan, saved: Mapping[str, Array]) -> int:
        from hamtour.counting import phased, shares

        sweep = self.sweep(plan)
        if self.settings.scheduler is None:
            sets = phased.look_ahead(sweep, saved)
            return phased.total(sweep, shares.Threads(sweep), sets, saved, self.checkpoint)
        from hamtour.counting import cluster

        return cluster.total(sweep, self.settings, saved, self.checkpoint)

    def by_subsets(self, graph: Multigraph, terms: Sum, saved: Mapping[str, Array]) -> int:
        done, total = int(saved.get("done", 0)), int(str(saved.get("total", 0)))
        tasks = terms.tasks()
        for term in terms.terms(tasks[done:], self.settings.jobs):
            done, total = done + 1, total + term
            self.tick(f"inclusion and exclusion: {done:,} of {len(tasks):,} parts")
            self.checkpoint.offer(graph.digest, "subsets", {"done": done, "total": str(total)})
        return total if graph.arcs else total // 2

    def by_backtracking(
        self, graph: Multigraph, search: Backtrack, saved: Mapping[str, Array]
    ) -> int:
        total, search.work = int(saved.get("total", 0)), int(saved.get("work", 0))
        search.state[:] = saved.get("state", search.state)
        while not search.finished:
            total += search.count_some()
            if search.work > TRIAL_WORK + search.share_done * MOST_SECONDS * 1e8:
                raise OutOfReach("the graph is too wide for a frontier, and too large to search")
            self.tick(f"backtracking: {total:,} tours so far")
            state = {"total": total, "work": search.work, "state": search.state}
            self.checkpoint.offer(graph.digest, "backtrack", state)
        return total
