"""The `warnsdorff` engine: seeded walks (see `walk`), restarted until one makes a tour."""

from __future__ import annotations

import random

import numpy as np

from hamtour import tuning
from hamtour.constructive import walk
from hamtour.constructive.heuristic import forced_moves, gave_up, may_go_on
from hamtour.constructive.splay import NIL
from hamtour.constructive.walk import Course, State
from hamtour.graphs.merging import locks_of
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.runtime.progress import Ticker

ENGINE = "warnsdorff"


class _Walker:
    """Runs attempts in the interpreter at first, and compiled once they have proved to be long."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.work = 0
        self._sizes = walk.sizes(len(course.barred))
        self._patience = tuning.WALK_PATIENCE + tuning.WALK_PATIENCE_AN_ARC * len(course.heads)
        self._lists = None
        if len(course.heads) <= tuning.WALK_INTERPRETED_ARCS:
            self._lists = Course(*(np.asarray(field).tolist() for field in course))

    def run(self, first: int, seed: int) -> Array | None:
        if self._lists is not None:
            state = State(*([0] * size for size in self._sizes))
            state.counters[walk.RANDOM] = seed
            allowed = tuning.WALK_INTERPRETED_WORK - self.work
            found = walk.attempt(self._lists, state, first, self._patience, allowed)
            if found or state.counters[walk.WORK] <= allowed:
                return self._result(state, found)
            self._lists = None  # the attempt was cut short: make the same one again, compiled
        from hamtour.constructive.walk_compiled import attempt

        *arrays, counters = self._sizes
        state = State._make(
            [*(np.zeros(k, np.int32) for k in arrays), np.zeros(counters, np.int64)]
        )
        state.counters[walk.RANDOM] = seed
        return self._result(state, attempt(self.course, state, first, self._patience, 2**62))

    def _result(self, state: State, found: bool) -> Array | None:
        self.work += int(state.counters[walk.WORK])
        return np.asarray(state.tour, dtype=np.int32) if found else None


def _course(problem: Problem, at_random: bool) -> tuple[Course, Array] | None:
    """The course and the vertices where a walk may begin; None if the constraints rule out any.

    A path with a free end needs no hub, which would put every cell two moves from every other and
    so blind the steering. One with only its last cell given is walked backwards.
    """
    closed = not problem.path or (problem.start is not None and problem.end is not None)
    graph = problem.circuit.graph if closed else problem.graph
    moves = forced_moves(graph, problem.circuit.forced if closed else problem.require)
    if moves is None or (closed and graph.n < (2 if graph.directed else 3)):
        return None
    back = Graph.from_edges(graph.n, graph.edges[:, ::-1], True) if graph.directed else graph
    pin = None if closed else problem.start
    if not closed and problem.end is not None:
        graph, back, pin, moves = back, graph, problem.end, [(b, a) for a, b in moves]
    mates = locks_of(graph, moves)
    barred = mates[:, 1] != NIL
    if graph.directed:
        barred[[b for _, b in moves]] = True
    starts = np.flatnonzero(~barred)
    if pin is not None:
        starts = starts[starts == pin]
    elif closed and barred.all():  # every move is required
        starts = np.arange(1)
    arcs = graph.indptr, graph.heads, back.indptr, back.heads
    course = Course(
        *arcs, mates.ravel(), barred, closed, pin is not None, graph.directed, at_random
    )
    return (course, starts) if len(starts) else None


def search(problem: Problem, settings: Settings, at_random: bool = False) -> Outcome:
    """A tour by Warnsdorff's rule (1823) and Euler's reversals, or "unknown".

    With `at_random` the walk ignores the rule, and leaves everything to the repair. A directed path
    cannot be reversed, so on a digraph a stuck walk only takes back some steps.
    """
    prepared = _course(problem, at_random)
    if prepared is None:
        return gave_up(ENGINE, "No walk can meet the constraints")
    course, starts = prepared
    walker, chance, ticker = _Walker(course), random.Random(settings.seed), Ticker(settings)
    effort, walks = tuning.WALK_EFFORT + tuning.WALK_EFFORT_AN_ARC * len(course.heads), 0
    while may_go_on(settings, walker.work < effort and walks < tuning.MOST_WALKS):
        first = int(starts[chance.randrange(len(starts))])
        order = walker.run(first, chance.randrange(1, walk.MODULUS))
        if order is not None:
            if course.closed:
                return Outcome("found", ENGINE, tour=problem.tour_from(order))
            return Outcome("found", ENGINE, tour=order if problem.end is None else order[::-1])
        walks += 1
        ticker.tick(f"{walks:,} walks have stuck")
    return gave_up(ENGINE, f"The walk stuck beyond repair in each of {walks:,} attempts")
