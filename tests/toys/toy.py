"""A toy constraint with its twin for the checker, a toy engine and a toy question: all it takes.

Importing this registers them, so only the tests' own subprocess does.
"""

from dataclasses import dataclass

from hamtour import constraints, engines
from hamtour.check.kernel import constraints as twins
from hamtour.check.kernel import premises
from hamtour.check.kernel.clauses import no, var
from hamtour.check.kernel.reading import need, number
from hamtour.costs.boards import Turns
from hamtour.formats.cells import Finder
from hamtour.model.constraint import Constraint, Flag
from hamtour.model.outcome import Outcome
from hamtour.questions.decisions import DECISIONS, Decision
from hamtour.questions.exists import decide
from hamtour.questions.options import between
from hamtour.questions.question import option


class NoPeak(Constraint):
    """Of the two vertices next to this one on the tour, at least one has a higher number."""

    key = "nopeak"
    flag = Flag("C", "a cell that must have a higher one next to it on the tour")

    @classmethod
    def parse(cls, word, problem, in_file):
        return cls(Finder(problem.space).cell(cls.key, word))

    def describe(self, problem):
        return f"with no peak at {problem.space.spell(self.value)}"

    def groups(self, problem, formula):
        yield "peak", self.value

    def clauses(self, problem, formula, group):
        v = self.value
        lower = [u for u in range(v) if formula.arcs((u, v), (v, u))]
        for u in lower:
            for w in lower:
                if formula.arcs((u, v)) and formula.arcs((v, w)):
                    yield [-arc for arc in formula.arcs((u, v), (v, w))]


class Twin(twins.Constraint):
    def read(self):
        number(self.value, "the cell", 0, self.problem.n - 1)

    def check(self, tour, spell):
        cycle = [*tour, *self.problem.hubs]
        if self.value in cycle:
            at = cycle.index(self.value)
            need(max(cycle[at - 1], cycle[(at + 1) % len(cycle)]) > self.value, "there is a peak")


def rule_peak(formula, value, place):
    problem = formula.problem
    v = problem.given(Twin).value
    for u in problem.into(v):
        for w in problem.out(v):
            if u < v and w < v:
                yield [no(var("arc", u, v)), no(var("arc", v, w))]


def tours(problem, settings):
    """Every Hamiltonian cycle of the circuit, by plain backtracking."""
    graph = problem.circuit.graph
    waiting = [[0]] if graph.n >= (2 if graph.directed else 3) else []
    while waiting:
        walk = waiting.pop()
        waiting += [[*walk, w] for w in graph.neighbours[walk[-1]] if w not in walk]
        closes = len(walk) == graph.n and 0 in graph.neighbours[walk[-1]]
        if closes and (graph.directed or walk[1] < walk[-1]):
            yield problem.tour_from(walk)


def search(problem, settings):
    tour = next(tours(problem, settings), None)
    return Outcome("none" if tour is None else "found", "toy", "Backtracking says so.", tour)


@dataclass(frozen=True, kw_only=True)
class Turning(Decision):
    """Is there a tour, and does the one that is found turn at least so often?"""

    key = "turning"

    turning: int = option("N", "does the tour turn N times or more?", type=int, read=between(0))

    def outcome(self, problem, settings):
        return decide(problem, self.engine, settings)

    def facts(self, record):
        tour = record._outcome.tour
        turns = None if tour is None else Turns().of_tour(record._problem, tour)
        return {"turning": None if turns is None else turns >= self.turning}


DECISIONS.append(Turning)
constraints.CONSTRAINTS["nopeak"] = NoPeak
twins.CONSTRAINTS["nopeak"] = Twin
premises.PREMISES["peak"] = rule_peak
engines.ENGINES["toy"] = engines.Engine(
    "plain backtracking",
    {
        "exists": engines.Offer(search, ("forbid",)),
        "count": engines.Offer(tours, ("forbid",)),
        "list": engines.Offer(tours, ("forbid",)),
    },
    proves=False,
)
