"""The `neural` engine: restart the network of `takefuji` until it settles on a tour."""

from __future__ import annotations

from hamtour import tuning
from hamtour.constructive.heuristic import forced_moves, gave_up, may_go_on
from hamtour.constructive.takefuji import Neurons
from hamtour.model.graph import Array
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.runtime.progress import Ticker

ENGINE = "neural"


def first_cycle(successor: Array) -> list[int]:
    """The cycle through vertex 0."""
    following, cycle = successor.tolist(), [0]
    while v := following[cycle[-1]]:
        cycle.append(v)
    return cycle


def search(problem: Problem, settings: Settings, join: bool = False) -> Outcome:
    """A tour on which the Takefuji-Lee network settles by itself, or "unknown".

    The network knows only degrees, so it mostly settles on several cycles, and that trial is lost.
    With `join` those cycles are merged by exchanging moves, which is no part of the network.
    """
    graph = problem.circuit.graph
    forced = forced_moves(graph, problem.circuit.forced)
    if forced is None or graph.degrees.min() < (1 if graph.directed else 2):
        return gave_up(ENGINE, "The network has no state in which to settle")
    neurons, ticker, settled = Neurons(graph, forced, settings.seed), Ticker(settings), 0
    effort = min(tuning.NEURAL_EFFORT, tuning.NEURAL_EFFORT_A_NEURON * neurons.size)
    enough = tuning.NEURAL_JOINED if join else tuning.NEURAL_SETTLED
    while True:
        for covers in neurons.batch():
            for successor in covers:
                settled += 1
                cycle = first_cycle(successor)
                if len(cycle) < graph.n and join:
                    from hamtour.graphs.merging import merge

                    cycle = merge(graph, successor, forced)[0]
                if len(cycle) == graph.n:
                    return Outcome("found", ENGINE, tour=problem.tour_from(cycle))
            record = f"settled in {settled:,} of {neurons.trials:,} trials"
            ticker.tick(f"the network has {record}")
            if not may_go_on(settings, neurons.updates < effort and settled < enough):
                failure = "cycles that could be joined" if join else "one cycle"
                return gave_up(ENGINE, f"The network {record}, and never on {failure}")
