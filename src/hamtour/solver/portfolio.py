"""What `auto` does once no construction applies. docs/methods.md tells the whole story.

A *plan* is a list of stages for one worker, and in a stage several methods take turns. Turns are
counted in slices of work, never in seconds, so one worker with one seed always does the same.
"""

from __future__ import annotations

import contextlib
import time
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from hamtour.model.board import Board
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.runtime import workers
from hamtour.runtime.progress import Ticker, report
from hamtour.tuning import (
    LARGE_ARCS,
    MEDIUM_ARCS,
    MOST_WORKERS,
    PROOF_ROUNDS,
    SMALL_ARCS,
    SPARSE_CELLS,
    SPARSE_DEGREE,
    SPARSE_SLICES,
    TINY_CELLS,
)


class Stage(NamedTuple):
    shares: dict[str, int]  # slices in each round, by the method's name in `methods`
    rounds: int | None = 1  # None: until every method has given up


Plan: TypeAlias = list[Stage]


@dataclass
class _Running:
    name: str
    run: Generator[None, None, Outcome | None]
    slices: int = 0
    seconds: float = 0.0
    reported: float = 0.0  # the seconds that --verbose has told of

    def take_turn(self, slices: int) -> None:
        """Raises StopIteration, with the outcome or None, when the method ends."""
        began = time.monotonic()
        try:
            for _ in range(slices):
                self.slices += 1
                next(self.run)
        finally:
            self.seconds += time.monotonic() - began

    def tell(self, settings: Settings, did: str) -> None:
        self.reported = self.seconds
        report(
            settings,
            self.name.replace("_", " "),
            self.seconds,
            f"{did}; slices of work: {self.slices:,}",
        )


def follow(plan: Plan, problem: Problem, settings: Settings) -> Outcome | None:
    """The first outcome of any method. A method that recurs goes on from where it paused."""
    from hamtour.solver.methods import METHODS

    names = dict.fromkeys(name for stage in plan for name in stage.shares)
    running = {
        name: _Running(name, METHODS[name].run(problem, settings))
        for name in names
        if METHODS[name].takes(problem)
    }
    outcome = _take_turns(plan, running, settings)
    for method in running.values():
        if method.slices:
            method.tell(settings, "no answer when its turns ended")
    return outcome


def _take_turns(plan: Plan, running: dict[str, _Running], settings: Settings) -> Outcome | None:
    ticker = Ticker(settings)
    for shares, rounds in plan:
        done = 0
        while done != rounds and (turns := [running[name] for name in shares if name in running]):
            done += 1
            ticker.tick(f"searching with {', '.join(m.name for m in turns).replace('_', ' ')}")
            for method in turns:
                try:
                    method.take_turn(shares[method.name])
                except StopIteration as end:
                    del running[method.name]
                    if end.value is not None:
                        method.tell(settings, f"answered {end.value.status} ({end.value.evidence})")
                        return end.value
                    method.tell(settings, "gave up")
                else:  # a worker that loses a race is killed, so it tells as it goes
                    if method.seconds > max(0.5, 2 * method.reported):
                        method.tell(settings, "no answer so far")
    return None


def _has_sums(problem: Problem) -> bool:
    """SAT is poor at adding up."""
    return problem.value_of("sums") is not None or problem.value_of("balanced") is not None


def opening(problem: Problem, arcs: int) -> Plan:
    """What one worker tries before any other is started."""
    look, quick = Stage({"obstructions": 1}), Stage({"quick_sat": 1, "folded": 4})
    is_slow_for_sat = (_has_sums(problem) and problem.n > 20) or (
        problem.clues and problem.n > 2 * TINY_CELLS
    )
    if is_slow_for_sat and arcs <= MEDIUM_ARCS:
        return [look, Stage({"wandering": 20})]
    if arcs <= SMALL_ARCS:
        tiny = [Stage({"cases": 1})] if problem.n <= TINY_CELLS else []
        return [*tiny, quick, Stage({"sat": 3}), look]
    if arcs <= MEDIUM_ARCS:
        return [quick]
    first = Stage({"folded": 60} if problem.side_constraints else {"covers": 20})
    return [first, look] if arcs > LARGE_ARCS else []


def plans(problem: Problem, arcs: int, jobs: int) -> list[Plan]:
    """One plan for each worker."""
    looked = any("obstructions" in stage.shares for stage in opening(problem, arcs))
    look = [] if looked else [Stage({"obstructions": 1})]
    if problem.side_constraints:
        linear = {"linear": 4} if _has_sums(problem) else {}
        finding, proving = (
            {"folded": 8, "wandering": 8, "sat": 4},
            {"cpsat": 4, "more_obstructions": 1, **linear},
        )
        if jobs == 1:
            return [[*look, Stage(finding | proving, None)]]
        by_sat = (
            [Stage({"wandering": 20}), Stage(finding, None)]
            if linear or problem.n > TINY_CELLS
            else [Stage({"folded": 8, "sat": 20}), Stage(finding, None)]
        )
        return [[*look, Stage(proving, None)], *[by_sat] * (jobs - 1)]
    start = Stage({"covers": 3 + min(40, arcs // 20_000)})
    covers = 1 + min(16, arcs // 50_000)
    proving = {"more_obstructions": 1, "sat": 2, "cpsat": 1}
    if jobs == 1:
        return [[*look, start, Stage({"tables": 12, "covers": covers, **proving}, None)]]
    finder = [start, Stage({"tables": 16, "covers": covers}, None)]
    prover = [*look, Stage({"sat": 4 + arcs // 5_000}), Stage({**proving, "tables": 8}, None)]
    return [finder, prover, *[finder] * (jobs - 2)]


def _suits_tables(problem: Problem, arcs: int) -> bool:
    """Whether `tables` is the likeliest to win. Boards are sparse too, but have many tours."""
    is_sparse = problem.n > TINY_CELLS and arcs <= min(SPARSE_DEGREE * problem.n, MEDIUM_ARCS)
    return is_sparse and not problem.side_constraints and not isinstance(problem.space, Board)


def races(problem: Problem, arcs: int, jobs: int) -> list[list[Plan]]:
    """The opening, and the race that follows it.

    If the graph suits `tables`, the first worker loads it while the second makes the opening. On a
    small graph, only the opening's last stage is slow enough for that to pay.
    """
    first, later = opening(problem, arcs), plans(problem, arcs, jobs)
    if not _suits_tables(problem, arcs):
        return [[first], later]
    tables = [Stage({"quick_tables": SPARSE_SLICES}), Stage({"tables": SPARSE_SLICES})]
    finder, *others = later
    if not others:
        return [[first], [[*tables, *finder]]]
    alone, beside = (first[:-1], first[-1:]) if problem.n < SPARSE_CELLS else ([], first)
    prover = [*beside, Stage({"covers": 3}), *others[0]]
    return [[alone], [[*tables, *finder], prover, *others[1:]]]


def proof_plans(settings: Settings) -> list[Plan]:
    """For when a search has shown that there is no tour, and only the evidence is wanting."""
    rounds = PROOF_ROUNDS if settings.deadline is None else None
    shares = {"more_obstructions": 20, "proof_by_tables": 8, "cases": 1}
    solvers = {"sat": 4, "linear": 4, "walks": 1}
    if settings.jobs == 1:
        return [[Stage(shares | solvers, rounds)]]
    return [[Stage(shares, rounds)], [Stage(solvers, rounds)]]


def _race(plans: Sequence[Plan], problem: Problem, settings: Settings) -> Outcome | None:
    jobs = [
        (f"{__name__}:follow", (plan, problem, replace(settings, seed=settings.seed + number)))
        for number, plan in enumerate(plans)
        if plan
    ]
    with contextlib.closing(workers.race(jobs, settings)) as outcomes:
        return next(filter(None, outcomes), None)


def decide(problem: Problem, settings: Settings) -> Outcome:
    """A certified outcome. Raises Stopped at a limit."""
    arcs = problem.arc_bound(20 * LARGE_ARCS)
    in_turn = races(problem, arcs, min(settings.jobs, MOST_WORKERS))
    outcome = next(filter(None, (_race(each, problem, settings) for each in in_turn)), None)
    if outcome is None:
        raise Stopped("every method that suits a graph of this size gave up")
    if outcome.evidence == "solver":
        with contextlib.suppress(Stopped):
            return _race(proof_plans(settings), problem, settings) or outcome
    return outcome


def decide_briefly(
    problem: Problem, settings: Settings, rounds: int, prove: bool
) -> Outcome | None:
    """In this process, with bounded effort. With `prove`, a bare "none" gets its share again."""
    arcs = problem.graph.arcs
    first = [Stage({"quick_sat": 1}), Stage({"obstructions": 1})]
    if problem.n <= TINY_CELLS:
        first.append(Stage({"cases": 1}))
    shares = {"covers": 2 + arcs // 20_000, "sat": 2, "tables": 6, "more_obstructions": 6}
    outcome = follow([*first, Stage(shares, rounds)], problem, settings)
    if prove and outcome is not None and outcome.evidence == "solver":
        shares = {"more_obstructions": 20, "proof_by_tables": 8, "cases": 1, "sat": 4}
        return follow([Stage(shares, rounds)], problem, settings)
    return outcome
