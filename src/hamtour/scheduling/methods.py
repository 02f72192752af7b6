"""Every method that the scheduler can run. The table of them ends this file.

Each imports its libraries only when it gets to work, so that a process loads what it uses.
"""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from hamtour import tuning
from hamtour.evidence.certify import certify
from hamtour.model import limits
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Outcome, Settings
from hamtour.model.problem import Problem
from hamtour.scheduling.turns import Method, unforeseeable
from hamtour.solver.slices import Sliced, wait
from hamtour.solver.task import answer, unproved

if TYPE_CHECKING:
    from hamtour.counting.counter import Part
    from hamtour.optimising.records import Records

Run: TypeAlias = Sliced[Outcome | None]

# Is there a tour? The subject is the problem, and the answer a certified outcome. A "none" without
# a witness still wants a proof. A method that only refutes may ignore a constraint.


def _obstructions(problem: Problem, settings: Settings, thorough: bool = False) -> Outcome | None:
    from hamtour.solver.obstructions.search import find

    outcome = find(problem, thorough)
    return outcome and certify(problem, outcome)


def _more_obstructions(problem: Problem, settings: Settings) -> Run:
    yield from wait(10 + problem.graph.arcs // tuning.FLOW_ARCS)
    return _obstructions(problem, settings, thorough=True)


def _in_place_of_proof(problem: Problem) -> Outcome | None:
    """An obstruction, which can be told in words.

    Regular graphs come in long lists and seldom have one, so they are spared the slow search.
    """
    degrees = problem.graph.degrees
    return _obstructions(problem, Settings(), problem.n <= 16 or degrees.min() < degrees.max())


def _checked(problem: Problem, outcome: Outcome) -> Outcome:
    plainer = _in_place_of_proof(problem) if outcome.evidence == "proof" else None
    return plainer or certify(problem, outcome)


def _certified(problem: Problem, search: Run) -> Run:
    outcome = yield from search
    return outcome and _checked(problem, outcome)


def _cases(problem: Problem, settings: Settings) -> Run:
    from hamtour.solver.cases import refute

    return _certified(problem, refute(problem))


def _quick_sat(problem: Problem, settings: Settings) -> Outcome | None:
    from hamtour.solver.sat.native import search

    outcome = search(problem, settings.seed)
    return outcome and certify(problem, outcome)


def _sat(problem: Problem, settings: Settings) -> Run:
    from hamtour.encodings.arcs import ArcFormula
    from hamtour.solver.sat.search import Search

    if problem.graph.arcs > limits.SOLVER_ARCS:
        return None
    yield from wait(problem.graph.arcs // tuning.CLAUSE_ARCS)
    search = Search(ArcFormula(problem.circuit), settings.seed)
    if cycle := (yield from search.slices()):
        return certify(problem, search.found(problem, cycle))
    try:
        return _in_place_of_proof(problem) or certify(problem, search.none())
    except Stopped:  # too large to check
        return unproved("sat")


def _cpsat(problem: Problem, settings: Settings) -> Run:
    """Runs of the circuit model on one thread, each twice as long as the last."""
    budget = 1
    while problem.graph.arcs <= tuning.MOST_CPSAT_ARCS:
        yield from wait(budget * tuning.CPSAT_SLICES + problem.graph.arcs // tuning.CLAUSE_ARCS)
        from hamtour.solver.cpsat import search

        with contextlib.suppress(Stopped):
            how = replace(settings, jobs=1, seed=settings.seed + budget)
            return certify(problem, search(problem, how, budget))
        budget *= 2
    return None


def _covers(problem: Problem, settings: Settings) -> Run:
    from hamtour.solver.covers import find

    return _certified(problem, answer(problem, "covers", partial(find, seed=settings.seed)))


def _tables(problem: Problem, settings: Settings) -> Run:
    yield from wait(problem.graph.arcs // tuning.FLOW_ARCS)
    from hamtour.solver.tables.search import find

    search = answer(problem, "tables", partial(find, seed=settings.seed))
    return (yield from _certified(problem, search))


def _elimination(problem: Problem, settings: Settings) -> Run:
    """Tables alone. Its "none" has a proof, or is not given."""
    from hamtour.solver.tables.pool import by_elimination

    if problem.graph.arcs > tuning.MOST_TABLES_ARCS:
        return None
    outcome = yield from answer(problem, "tables", by_elimination)
    if outcome and outcome.evidence in (("proof", "tour") if _is_plain(problem) else ("proof",)):
        with contextlib.suppress(Stopped):  # too large to check
            return _checked(problem, outcome)
    return None


def _folding(problem: Problem, settings: Settings) -> Run:
    from hamtour.solver.folding import symmetric_tour

    return _certified(problem, symmetric_tour(problem, settings.seed))


def _wandering(problem: Problem, settings: Settings) -> Run:
    from hamtour.solver.wandering import wander

    return _certified(problem, wander(problem, settings.seed))


def _linear(problem: Problem, settings: Settings) -> Run:
    if problem.n < 3 or problem.graph.arcs > tuning.MOST_CPSAT_ARCS:
        return None
    yield from wait(problem.graph.arcs // tuning.CLAUSE_ARCS)
    from hamtour.optimising.bounding import decide

    return (yield from decide(problem, settings.seed))


def _is_plain(problem: Problem) -> bool:
    return not problem.side_constraints


def _is_only_symmetric(problem: Problem) -> bool:
    return [each.key for each in problem.side_constraints] == ["symmetry"]


def _can_be_missed(problem: Problem) -> bool:
    """Whether each side constraint can say by how much a tour misses it."""
    keys = {each.key for each in problem.side_constraints}
    return keys <= {"clues", "through", "regions", "sums", "balanced"}


# Which tour is best? The subject is the records, where a method puts what it finds. It answers only
# if it has settled the question.


def _improving(records: Records, settings: Settings) -> Sliced[None]:
    from hamtour.optimising.local import improve

    return improve(records, settings.seed)


def _bounding(records: Records, settings: Settings) -> Run:
    from hamtour.optimising.bounding import bound

    return bound(records, settings.seed)


def _dropping(records: Records, settings: Settings) -> Run:
    from hamtour.optimising.longest import dropping

    return dropping(records, settings.seed)


def _lengthening(records: Records, settings: Settings) -> Run:
    from hamtour.optimising.longest import lengthening

    return lengthening(records, settings.seed)


def _best_by_cpsat(records: Records, settings: Settings) -> Sliced[None]:
    """Runs that are each three times as long as the last, unless it has a worker to itself."""
    from hamtour.optimising.cpsat import improve

    for budget in (3**run for run in itertools.count()):
        yield from wait(budget * tuning.CPSAT_SLICES)
        records.refresh()
        if improve(records, settings.seed, budget if settings.jobs == 1 else None):
            return


def _best_by_cpsat_alone(records: Records, settings: Settings) -> None:
    from hamtour.optimising.cpsat import improve

    improve(records, settings.seed, None, settings.jobs)


def _sweeping(records: Records, settings: Settings) -> Sliced[None]:
    from hamtour.optimising.uncrossed import sweep

    if not (yield from sweep(records)):
        yield from _best_by_cpsat(records, settings)


# How many cycles has a multigraph? The subject is a part of a count, and the answer is the method's
# name with the number. The last two give it only modulo a prime.


def _counting(
    name: str, count: Callable[[Part], int | None], seconds: Callable[[Part], float] = unforeseeable
) -> Method:
    def run(part: Part, settings: Settings) -> tuple[str, int] | None:
        return None if (total := count(part)) is None else (name, total)

    return Method(name, run, seconds=seconds)


OBSTRUCTIONS = Method("obstructions", _obstructions)
MORE_OBSTRUCTIONS = Method("more obstructions", _more_obstructions)
CASES = Method("cases", _cases)
QUICK_SAT = Method("quick sat", _quick_sat, _is_plain)
SAT = Method("sat", _sat)
CPSAT = Method("cpsat", _cpsat)
COVERS = Method("covers", _covers, _is_plain)
TABLES = Method("tables", _tables, _is_plain)
ELIMINATION = Method("elimination", _elimination)
FOLDING = Method("folding", _folding, _is_only_symmetric)
WANDERING = Method("wandering", _wandering, _can_be_missed)
LINEAR = Method("linear", _linear)

IMPROVING = Method("local search", _improving)
BOUNDING = Method("branch and cut", _bounding)
DROPPING = Method("dropping cells", _dropping)
LENGTHENING = Method("lengthening by sat", _lengthening)
BEST_BY_CPSAT = Method("cpsat", _best_by_cpsat)
BEST_BY_CPSAT_ALONE = Method("cpsat", _best_by_cpsat_alone)
SWEEPING = Method("sweep for uncrossed tours", _sweeping)

INTERPRETED = _counting("frontier", lambda p: p.by_interpreter())
FRONTIER = _counting("frontier", lambda p: p.by_frontier(), lambda p: p.frontier_seconds())
SUBSETS = _counting("subsets", lambda p: p.by_subsets(), lambda p: p.subsets_seconds())
BACKTRACK = _counting("backtrack", lambda p: p.by_backtracking(), lambda p: p.backtrack_seconds())
BRIEF_BACKTRACK = _counting("backtrack", lambda p: p.by_brief_backtracking())
HALVES = _counting("halves", lambda p: p.by_halves(), lambda p: p.halves_seconds())
HELD_KARP = _counting("held-karp", lambda p: p.by_held_karp(), lambda p: p.held_karp_seconds())
