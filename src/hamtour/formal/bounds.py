"""Best tours, and proofs by inequalities."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hamtour.check.kernel.costs import read_cost
from hamtour.check.kernel.statement import Statement
from hamtour.formal.costs import Cost, capped, cost_of, of_sum
from hamtour.formal.problems import Posed, other, pose
from hamtour.formal.source import Source, Unproved
from hamtour.model.outcome import Json

DEGREE, INDEGREE, CUT, COMB, PART, OTHER, COST = range(7)  # as Linear.Rule.read has them
Part = tuple[int, list[int]]  # a vertex, and some of its neighbours


def _part(moves: list[list[int]]) -> Part:
    centres = set(moves[0]).intersection(*moves) if moves else set()
    if len(centres) != 1:
        raise Unproved("a part that is not the moves of one cell")
    (centre,) = centres
    return centre, [b if a == centre else a for a, b in moves]


def _rule(name: str, value: Any, parts: list[Part], size: int) -> list[int]:
    """Every vertex is visited. So `length` says nothing, and a cut rules out a short cycle."""
    match name:
        case "degree" | "indegree":
            return [DEGREE if name == "degree" else INDEGREE, value]
        case "length":
            return [CUT]
        case "cut":
            return [CUT, *value[2]]
        case "comb":
            return [COMB, *value[0], *(v for tooth in value[1:] for v in (-1, *tooth))]
        case "part":
            centre, neighbours = parts[value[0]]
            edges = zip(neighbours, value[2:], strict=True)
            return [PART, centre, value[1], *(number for edge in edges for number in edge)]
        case "other":
            return [OTHER if len(value) == size else CUT, *value]
        case "cost":
            return [COST]
    raise Unproved(f"the row `{name}`")


def _moves(problem: Statement) -> Iterator[tuple[int, int]]:
    for a in range(problem.size):
        yield from ((a, b) for b in problem.out(a) if problem.directed or a < b)


def _proof(posed: Posed, witness: Json) -> tuple[str, int]:
    """A term of type `Linear.Proof`, and its work."""
    if witness["kind"] != "linear":
        raise Unproved(f"a bound by a refutation of the kind `{witness['kind']}`")
    problem, source = posed.checked, posed.source
    parts = [_part(moves) for moves in witness.get("parts", [])]
    centres = {centre for centre, _ in parts}
    if len(centres) < len(parts):
        raise Unproved("a cell whose moves are in several parts")
    variables = {move: place for place, move in enumerate(_moves(problem))}
    # A vertex with no part cannot turn. Lean has a variable for that, which a first sum fixes.
    straight = [v for v in range(problem.size) if parts and v not in centres]
    rules = [[PART, v, 1] for v in straight]
    steps = [[number for place in range(len(rules)) for number in (place, 1)]]
    places: dict[int, int] = {}
    for kind, named, *multipliers in witness["steps"]:
        if kind == "split":
            move = tuple(named if problem.directed else sorted(named))
            if move not in variables:
                raise Unproved("a split on a visit")
            steps.append([variables[move]])
            continue
        for row in named:
            if row not in places:
                places[row] = len(rules)
                name, value = witness["rows"][row]
                rules.append(_rule(name, value, parts, problem.size))
        terms = zip(named, multipliers[0], strict=True)
        steps.append([number for row, times in terms for number in (places[row], times)])
    source.use("Bounds.Optimum")
    work = len(variables) * (len(rules) + len(steps)) + 10 * sum(map(len, steps))
    value = f".read {source.table('rules', rules)} {source.table('steps', steps)}"
    return source.data("proof", "Linear.Proof", value), work


def _within(posed: Posed, cost: Cost, sign: int, most: int, witness: Json) -> str:
    """Refutes the problem, one of whose conditions is `capped`."""
    place = posed.conditions.index(capped(cost, sign, most))
    place -= len(posed.conditions) - len(posed.constraints)
    proof, work = _proof(posed, witness)
    measures, asks = cost.measures(posed), "fun _ => id"
    if sign < 0:
        measures, asks = f"{measures}.neg", "fun _ => Int.neg_le_neg"
    limit = f"({most})" if sign > 0 else f"(-({-most}))"
    terms = f"{posed.terms} {measures} {limit} {place} ({asks})"
    return f"Problem.no_tour_within {terms} {proof} {posed.decide(work, kernel=False)}"


def by_inequalities(posed: Posed, witness: Json) -> str:
    if "sum" in witness and "sums" in posed.checked.constraints:
        place, sign = witness["sum"]
        cost, ends = of_sum(posed, place)
        return _within(posed, cost, sign, ends[sign], witness)
    proof, work = _proof(posed, witness)
    computed = posed.decide(work, kernel=False)
    return f"Problem.no_tour_by_inequalities {posed.terms} {proof} {computed}"


def _also(posed: Posed, condition: str) -> Posed:
    more = replace(posed, constraints=[*posed.constraints], conditions=[*posed.conditions])
    other(more, condition)
    return more


def optimum(source: Source, certificate: Json) -> tuple[str, str]:
    fields, witness = certificate["problem"], certificate["witness"]
    posed = pose(source, fields)
    posed.require_stated()
    if posed.checked.n == 1:
        raise Unproved("the best tour of one cell")
    key, sign = ("minimize", 1) if "minimize" in fields else ("maximize", -1)
    cost, tour = cost_of(posed, fields[key], "table"), posed.checked.tour(certificate["tour"])
    value, bound = read_cost(fields[key], posed.checked).of_tour(tour), witness["bound"]
    listed = source.numbers("tour", tour)
    if value == bound:
        word = "LeastCost" if sign > 0 else "GreatestCost"
        best = f"({cost.function}) {value if value >= 0 else f'({value})'}"
        proof, work = _proof(posed, witness["refutation"])
        terms = f"{posed.terms} {cost.measures(posed)} {listed} {proof}"
        return (
            f"{word} {posed.graph} {posed.kind} {best}{posed.condition}",
            f"Problem.{word[0].lower()}{word[1:]} {terms} {posed.decide(work, kernel=False)}",
        )
    attained = _also(posed, f"{cost.function} t = {value}")
    beaten = _also(posed, capped(cost, sign, sign * bound - 1))
    has_tour = f"HasTour {posed.graph} {posed.kind}"
    found = f"Problem.hasTour {attained.terms} {listed} {posed.decide(len(tour), kernel=False)}"
    return (
        f"({has_tour}{attained.condition}) ∧\n    ¬ {has_tour}{beaten.condition}",
        f"⟨{found},\n  {_within(beaten, cost, sign, sign * bound - 1, witness['refutation'])}⟩",
    )
