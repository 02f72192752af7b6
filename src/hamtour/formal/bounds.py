"""Best tours, and proofs by inequalities."""

import itertools
from dataclasses import replace

from hamtour.check.kernel.costs import read_cost
from hamtour.formal.problems import Posed, cost_of, keep_within
from hamtour.formal.source import Unproved
from hamtour.model.outcome import Json

UNPROVED_ROWS = ("region", "crossing")


def _proof(posed: Posed, witness: Json) -> str:
    """A term of type `Linear.Proof`, and the proof that it is right."""
    if witness["kind"] != "linear":
        raise Unproved(f"a bound by a refutation of the kind `{witness['kind']}`")
    for name, _ in witness["rows"]:
        if name in UNPROVED_ROWS:
            raise Unproved(f"the row `{name}`")
    steps = []
    for kind, named, *multipliers in witness["steps"]:
        if kind == "split" and len(named) == 1:
            raise Unproved("a split on a visit")
        terms = [[*named, -1]] if kind == "split" else zip(named, multipliers[0], strict=True)
        steps.append([*itertools.chain(*terms)])
    source, parts = posed.source, [[*itertools.chain(*part)] for part in witness.get("parts", [])]
    source.use("Bounds.Optimum")
    files = source.table("parts", parts), source.named("rules", witness["rows"])
    proof = source.data(
        "proof", "Linear.Proof", f".read {' '.join(files)} {source.table('steps', steps)}"
    )
    moves = sum(len(posed.checked.out(v)) for v in range(posed.checked.size))
    work = moves * (len(witness["rows"]) + len(steps)) + 10 * sum(map(len, steps))
    return f"{proof} {posed.decide(work + sum(len(part) ** 4 for part in parts), kernel=False)}"


def by_inequalities(posed: Posed, witness: Json) -> str:
    if "sum" not in witness:
        return f"Problem.no_tour_by_inequalities {posed.terms} {_proof(posed, witness)}"
    place, sign = witness["sum"]
    is_low = "true" if sign < 0 else "false"
    return f"Problem.no_tour_within {posed.terms} {place:d} {is_low} {_proof(posed, witness)}"


def optimum(posed: Posed, certificate: Json) -> tuple[str, str]:
    fields, witness = certificate["problem"], certificate["witness"]
    if posed.checked.n == 1:
        raise Unproved("the best tour of one cell")
    key, sign = ("minimize", 1) if "minimize" in fields else ("maximize", -1)
    cost, tour = cost_of(posed, fields[key]), posed.checked.tour(certificate["tour"])
    value, bound = read_cost(fields[key], posed.checked).of_tour(tour), witness["bound"]
    listed = posed.source.numbers("tour", tour)
    if value == bound:
        word = "LeastCost" if sign > 0 else "GreatestCost"
        best = f"({cost.function}) {value if value >= 0 else f'({value})'}"
        terms = f"{posed.terms} {cost.tally} {listed} {_proof(posed, witness['refutation'])}"
        return (
            f"{word} {posed.graph} {posed.kind} {best}{posed.condition}",
            f"Problem.{word[0].lower()}{word[1:]} {terms}",
        )
    beaten = replace(posed, constraints=[*posed.constraints], conditions=[*posed.conditions])
    keep_within(beaten, cost, *((None, bound - 1) if sign > 0 else (bound + 1, None)))
    keep_within(posed, cost, value, value)
    refutation = witness["refutation"] | {"sum": [len(fields.get("sums", [])), sign]}
    found = f"Problem.hasTour {posed.terms} {listed} {posed.decide(len(tour), kernel=False)}"
    return (
        f"({posed.has_tour}) ∧\n    ¬ {beaten.has_tour}",
        f"⟨{found},\n  {by_inequalities(beaten, refutation)}⟩",
    )
