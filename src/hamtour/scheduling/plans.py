"""Which methods each worker runs, for each question. docs/methods.md tells it in words."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from hamtour import tuning
from hamtour.model.board import Board
from hamtour.model.outcome import Settings
from hamtour.model.problem import Problem
from hamtour.scheduling import methods as by
from hamtour.scheduling.turns import Method, Plan, Stage

if TYPE_CHECKING:
    from hamtour.counting.counter import Part
    from hamtour.optimising.goal import Goal

LOOK = Stage({by.OBSTRUCTIONS: 1})
PROVING = {by.MORE_OBSTRUCTIONS: 20, by.ELIMINATION: 8, by.CASES: 8}


def has_sums(problem: Problem) -> bool:
    """SAT is poor at adding up."""
    return problem.value_of("sums") is not None or problem.value_of("balanced") is not None


def _has_long_numbers(problem: Problem) -> bool:
    """An adder for them is large, but a row of the linear program is as small as any."""
    costs = (
        each.cost.of_moves(problem, problem.graph.edges) for each in problem.value_of("sums", ())
    )
    return any(abs(each).max(initial=0) > tuning.MOST_ADDED for each in costs)


def _by_cases(problem: Problem) -> Plan:
    """A board with no tour usually has an obstruction, so it gets only a glance."""
    slices = 1 if isinstance(problem.space, Board) else 8
    return [Stage({by.CASES: slices})] if problem.n <= tuning.TINY_CELLS else []


def glancing(problem: Problem) -> Plan:
    """For a graph that a stream's search has left, and that most likely has no tour.

    If it is small it usually has an obstruction too, unless it is regular.
    """
    degrees = problem.graph.degrees
    is_likely = problem.n <= tuning.TINY_CELLS and degrees.min() < degrees.max()
    return [LOOK, Stage({by.CASES: 1})] if is_likely else []


def opening(problem: Problem, arcs: int) -> Plan:
    """What one worker tries before any other is started."""
    quick = Stage({by.QUICK_SAT: 1, by.FOLDING: tuning.FOLDS_BY_SAT})
    has_many_terms = has_sums(problem) and problem.n > 20
    has_many_steps = bool(problem.clues) and problem.n > 2 * tuning.TINY_CELLS
    if (has_many_terms or has_many_steps) and arcs <= tuning.MEDIUM_ARCS:
        return [LOOK, Stage({by.WANDERING: 20})]
    if arcs <= tuning.SMALL_ARCS:
        linear = [Stage({by.LINEAR: 8})] if _has_long_numbers(problem) else []
        return [*_by_cases(problem), *linear, quick, Stage({by.SAT: 3}), LOOK]
    if arcs <= tuning.MEDIUM_ARCS:
        return [quick]
    first = Stage({by.FOLDING: 60} if problem.side_constraints else {by.COVERS: 20})
    return [first, LOOK] if arcs > tuning.LARGE_ARCS else []


def after_opening(problem: Problem, arcs: int, jobs: int) -> list[Plan]:
    """One plan for each worker."""
    look = [] if LOOK in opening(problem, arcs) else [LOOK]
    if problem.side_constraints:
        linear = {by.LINEAR: 4} if has_sums(problem) else {}
        finding = {by.FOLDING: 8, by.WANDERING: 8, by.SAT: 4}
        proving = {by.CPSAT: 4, by.MORE_OBSTRUCTIONS: 1, **linear}
        if jobs == 1:
            return [[*look, Stage(finding | proving, None)]]
        suits_sat = not linear and problem.n <= tuning.TINY_CELLS
        start = Stage({by.FOLDING: 8, by.SAT: 20} if suits_sat else {by.WANDERING: 20})
        return [[*look, Stage(proving, None)], *[[start, Stage(finding, None)]] * (jobs - 1)]
    start = Stage({by.COVERS: 3 + min(40, arcs // 20_000)})
    covers = {by.COVERS: 1 + min(16, arcs // 50_000)}
    proving = {by.MORE_OBSTRUCTIONS: 1, by.SAT: 2, by.CPSAT: 1}
    # On a large graph the first look ran no flow, and that is quicker than a turn of SAT or tables.
    flows = [Stage({by.MORE_OBSTRUCTIONS: 1}, None)] if arcs > tuning.MOST_FLOW_ARCS else []
    if jobs == 1:
        return [[*look, start, *flows, Stage({by.TABLES: 12, **covers, **proving}, None)]]
    finder = [start, Stage({by.TABLES: 16, **covers}, None)]
    prover = [
        *look,
        *flows,
        Stage({by.SAT: 4 + arcs // 5_000}),
        Stage({**proving, by.TABLES: 8}, None),
    ]
    return [finder, prover, *[finder] * (jobs - 2)]


def _suits_tables(problem: Problem, arcs: int) -> bool:
    """Whether `tables` is the likeliest to win. Boards are sparse too, but have many tours."""
    if problem.side_constraints or isinstance(problem.space, Board):
        return False
    most = min(tuning.SPARSE_DEGREE * problem.n, tuning.MEDIUM_ARCS)
    return problem.n > tuning.TINY_CELLS and arcs <= most


def deciding(problem: Problem, arcs: int, jobs: int) -> list[list[Plan]]:
    """The opening, and the race that follows it.

    If the graph suits `tables`, the first worker loads it while the second makes the opening. On a
    small graph, only the opening's last stage is slow enough for that to pay.
    """
    first, later = opening(problem, arcs), after_opening(problem, arcs, jobs)
    if not _suits_tables(problem, arcs):
        return [[first], later]
    kinds = [by.ELIMINATION, by.TABLES] if arcs <= tuning.ELIMINATION_ARCS else [by.TABLES]
    tables = [Stage({method: tuning.SPARSE_SLICES}) for method in kinds]
    finder, *others = later
    if not others:
        return [[first], [[*tables, *finder]]]
    alone, beside = (first[:-1], first[-1:]) if problem.n < tuning.SPARSE_CELLS else ([], first)
    prover = [*beside, Stage({by.COVERS: 3}), *others[0]]
    return [[alone], [[*tables, *finder], prover, *others[1:]]]


def proving(settings: Settings) -> list[Plan]:
    """For when a search has shown that there is no tour, and only the evidence is wanting."""
    rounds = tuning.PROOF_ROUNDS if settings.deadline is None else None
    solvers = {by.SAT: 4, by.LINEAR: 4}
    if settings.jobs == 1:
        return [[Stage(PROVING | solvers, rounds)]]
    return [[Stage(PROVING, rounds)], [Stage(solvers, rounds)]]


def deciding_briefly(problem: Problem, rounds: int, prove: bool) -> Plan:
    """A proof by inequalities, if one is near, is far shorter than a clausal one."""
    linear = [Stage({by.LINEAR: 8})] if prove else []
    covers = 2 + problem.graph.arcs // 20_000
    shares = {by.COVERS: covers, by.FOLDING: 8, by.SAT: 2, by.TABLES: 6, by.MORE_OBSTRUCTIONS: 6}
    return [Stage({by.QUICK_SAT: 1}), LOOK, *_by_cases(problem), *linear, Stage(shares, rounds)]


def proving_briefly(rounds: int) -> Plan:
    return [Stage(PROVING | {by.SAT: 4}, rounds)]


def _optimisers(goal: Goal, engine: str) -> list[list[Method]]:
    """Local search and the linear program know little of side constraints, so CP-SAT helps."""
    if engine != "auto":
        return [[by.LENGTHENING if engine == "sat" else by.BEST_BY_CPSAT_ALONE]]
    problem = goal.problem
    is_helped = problem.side_constraints and problem.graph.arcs <= tuning.MOST_CPSAT_ARCS
    if not goal.longest:
        return [[by.BOUNDING], [by.BEST_BY_CPSAT if is_helped else by.IMPROVING]]
    if problem.value_of("uncrossed"):
        return [[by.BOUNDING, by.LENGTHENING], [by.SWEEPING]]
    if is_helped:
        return [[by.DROPPING, by.BOUNDING, by.LENGTHENING], [by.BEST_BY_CPSAT]]
    return [[by.BOUNDING], [by.DROPPING, by.LENGTHENING]]


def optimising(goal: Goal, engine: str, jobs: int) -> list[Plan]:
    """Once a solver has given its word, a proof is sought for a little longer."""
    from hamtour.optimising.records import Records

    teams = _optimisers(goal, engine)
    if jobs == 1:
        teams = [[method for team in teams for method in team]]
    plans: list[Plan] = []
    for team in teams:
        provers = [each for each in team if each in (by.BOUNDING, by.DROPPING, by.LENGTHENING)]
        search = Stage(dict.fromkeys(team, 1), None, Records.is_settled)
        proof = Stage(dict.fromkeys(provers, 1), tuning.PROOF_SLICES, Records.is_proved)
        plans.append([search, proof])
    return plans


def quickest_count(part: Part) -> Method:
    """It depends on the graph and the engine alone. Raises OutOfReach."""
    from hamtour.counting.counter import OutOfReach
    from hamtour.graphs.multigraph import likely_bits

    sweep, graph = by.FRONTIER.seconds(part), part.graph
    if part.engine == "auto" and sweep > tuning.STATE_SECONDS * 2**tuning.CHEAP_BITS:
        if by.SUBSETS.seconds(part) < sweep:
            return by.SUBSETS
        likely = likely_bits(graph.degrees) / (2 if graph.arcs else 1)  # an arc has two ends there
        if sweep == math.inf and likely <= tuning.MOST_LIKELY_BITS:
            return by.BACKTRACK
    if sweep == math.inf:
        width, digits = part.best_order.width, part.best_order.bits * math.log10(2)
        size = f"{width:,} vertices and roughly 10^{digits:,.0f} states"
        raise OutOfReach(f"the best frontier found has {size}")
    return by.FRONTIER


def counting(part: Part) -> Iterator[Stage]:
    """Choosing a method takes longer than a small count, so that is tried first."""
    begun, saved = part.counter.checkpoint.under_way(part.graph.digest)
    for method in (by.FRONTIER, by.SUBSETS, by.BACKTRACK):
        if method.name == begun and part.engine in ("auto", begun):
            part.saved = saved
            yield Stage({method: 1})
    if part.counter.settings.scheduler is None:
        yield Stage({by.INTERPRETED: 1})
    yield Stage({quickest_count(part): 1})


def recounting(part: Part) -> Iterator[Stage]:
    """Methods other than the part's first. A small count is backtracked, which needs no compiler.

    Otherwise subsets and backtracking are the last resort. Raises OutOfReach.
    """
    from hamtour.counting.counter import OutOfReach

    is_small = 3 <= part.graph.n <= tuning.TINY_CELLS and part.total <= tuning.BRIEF_TOURS
    if is_small and part.method != by.BACKTRACK.name:
        yield Stage({by.BRIEF_BACKTRACK: 1})
    for choice in ((by.HALVES, by.HELD_KARP, by.FRONTIER), (by.SUBSETS, by.BACKTRACK)):
        seconds = {each: each.seconds(part) for each in choice if each.name != part.method}
        quickest = min(seconds, key=seconds.__getitem__)
        if seconds[quickest] < math.inf:
            yield Stage({quickest: 1})
    raise OutOfReach("no second method can reach it")
