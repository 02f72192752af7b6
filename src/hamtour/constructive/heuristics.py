"""The engines `warnsdorff` and `neural`: restart a `walk`, or the network, until it has a tour."""

from __future__ import annotations

import random

import numpy as np

from hamtour import tuning
from hamtour.constructive import walk
from hamtour.constructive.takefuji import Neurons
from hamtour.constructive.walk import NIL, Course
from hamtour.graphs.merging import forced_moves, joined, links_of, trace
from hamtour.model.graph import Array, Graph
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.runtime.compiled import interpreted
from hamtour.runtime.progress import Ticker


def _may_go_on(settings: Settings, effort_left: bool) -> bool:
    """A time limit, where there is one, takes the place of a heuristic's own bound on effort."""
    return effort_left if settings.deadline is None else settings.seconds_left > 0


def _gave_up(engine: str, why: str) -> Outcome:
    reason = f"{why}; --engine auto can say whether there is a tour."
    return Outcome("unknown", engine, reason, cause="gave up")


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
    mates = links_of(graph.n, moves, graph.directed)
    barred = mates[1::2] != NIL
    starts = np.flatnonzero(~barred)
    if pin is not None:
        starts = starts[starts == pin]
    elif closed and barred.all():  # every move is required
        starts = np.arange(1)
    arcs = graph.indptr, graph.heads, back.indptr, back.heads
    course = Course(*arcs, mates, barred, closed, pin is not None, graph.directed, at_random)
    return (course, starts) if len(starts) else None


def _walk(course: Course, first: int, seed: int, spent: int) -> tuple[Array | None, int]:
    """One walk's tour, and its work. If it seems short, it is first tried without Numba."""
    arcs, brief = len(course.heads), tuning.WALK_INTERPRETED - spent
    patience = tuning.WALK_PATIENCE + tuning.WALK_PATIENCE_AN_ARC * arcs
    ways = [(walk.attempt, 2**62)]
    if arcs * (50 if course.at_random else 5) < brief:  # most walks take less
        ways.insert(0, (interpreted(walk.attempt), brief))
    for attempt, most in ways:
        state = walk.new_state(len(course.barred), seed)
        is_found = attempt(course, state, first, patience, most)
        if is_found or state.counters[walk.WORK] <= most:
            break
    return state.tour if is_found else None, int(state.counters[walk.WORK])


def by_warnsdorff(problem: Problem, settings: Settings, at_random: bool = False) -> Outcome:
    """A tour by Warnsdorff's rule (1823) and Euler's reversals, or "unknown".

    With `at_random` the walk ignores the rule, and leaves everything to the repair. A directed
    path cannot be reversed, so on a digraph a stuck walk only takes back some steps.
    """
    prepared = _course(problem, at_random)
    if prepared is None:
        return _gave_up("warnsdorff", "No walk can meet the constraints")
    course, starts = prepared
    chance, ticker, spent, walks = random.Random(settings.seed), Ticker(settings), 0, 0
    effort = tuning.WALK_EFFORT + tuning.WALK_EFFORT_AN_ARC * len(course.heads)
    while _may_go_on(settings, spent < effort and walks < tuning.MOST_WALKS):
        first = int(starts[chance.randrange(len(starts))])
        order, work = _walk(course, first, chance.randrange(1, walk.MODULUS), spent)
        if order is not None:
            path = order if problem.end is None else order[::-1]
            tour = problem.tour_from(order) if course.closed else path
            return Outcome("found", "warnsdorff", tour=tour)
        spent += work
        walks += 1
        ticker.tick(f"{walks:,} walks have stuck")
    return _gave_up("warnsdorff", f"The walk stuck beyond repair in each of {walks:,} attempts")


def by_network(problem: Problem, settings: Settings, join: bool = False) -> Outcome:
    """A tour on which the Takefuji-Lee network settles by itself, or "unknown".

    The network knows only degrees, so it mostly settles on several cycles, and that trial is lost.
    With `join` those cycles are merged by exchanging moves, which is no part of the network.
    """
    graph = problem.circuit.graph
    forced = forced_moves(graph, problem.circuit.forced)
    if forced is None or graph.degrees.min() < (1 if graph.directed else 2):
        return _gave_up("neural", "The network has no state in which to settle")
    neurons, ticker, settled = Neurons(graph, forced, settings.seed), Ticker(settings), 0
    effort = min(tuning.NEURAL_EFFORT, tuning.NEURAL_EFFORT_A_NEURON * neurons.size)
    locks = links_of(graph.n, forced, graph.directed)
    enough = tuning.NEURAL_JOINED if join else tuning.NEURAL_SETTLED
    while True:
        for covers in neurons.batch():
            for moves in covers:
                settled += 1
                links = links_of(graph.n, moves, graph.directed)
                traced = joined(graph, links, locks) if join else trace(links, compiled=True)
                if traced.starts[1] == graph.n:
                    return Outcome("found", "neural", tour=problem.tour_from(traced.order))
            record = f"settled in {settled:,} of {neurons.trials:,} trials"
            ticker.tick(f"the network has {record}")
            if not _may_go_on(settings, neurons.updates < effort and settled < enough):
                failure = "cycles that could be joined" if join else "one cycle"
                return _gave_up("neural", f"The network {record}, and never on {failure}")
