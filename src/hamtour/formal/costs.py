"""What a tour costs, in the words of Definitions.lean."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from hamtour.check.kernel.costs import read_cost
from hamtour.formal.source import Unproved, literal
from hamtour.model.outcome import Json

if TYPE_CHECKING:
    from hamtour.formal.problems import Posed

MOST_WEIGHED = 2_000  # vertices; a claim states the weights as a square table
MOST_SHOWN = 25  # a larger table is a data file


class Cost(NamedTuple):
    """Lean terms: the cost of a tour, and a proof that the closed graph's cost is the same."""

    function: str
    theorem: str
    argument: str = ""

    def measures(self, posed: Posed) -> str:
        terms = (self.theorem, posed.numbering, posed.problem, self.argument)
        return f"({' '.join(filter(None, terms))})"


def _define_weights(posed: Posed, fields: Json, name: str) -> None:
    problem, source = posed.checked, posed.source
    if posed.piece or problem.n > MOST_WEIGHED:
        raise Unproved(f"weights on a board, or on over {MOST_WEIGHED:,} vertices")
    cost, rows = read_cost(fields, problem), [[0] * problem.n for _ in range(problem.n)]
    for a, row in enumerate(rows):
        for b in problem.space.moves_from(a):
            row[b] = cost.of_move(a, b)
    if problem.n <= MOST_SHOWN:
        value = literal(rows)
    else:
        lines = f'({source.table(f"{name}-rows", rows)}.splitOn "\\n")'
        value = f'\n  {lines}.map fun line => (line.splitOn " ").map String.toInt!'
    unit = f", in units of 10^-{cost.places}" if cost.places else ""
    meaning = (
        f"Row u, column v has the weight of the move from u to v{unit}, or 0 if there is none."
    )
    source.define(name, "List (List Int)", value, meaning)


def cost_of(posed: Posed, fields: Json, name: str) -> Cost:
    """Any table of weights gets this name, and is defined only once."""
    if fields["kind"] == "weights":
        if name not in posed.source.names:
            _define_weights(posed, fields, name)
        weight = f"(weights {name})"
    elif fields["kind"] == "axis":
        axis = fields["axis"]
        weight = f"(fun u v : Cell => if u[{axis:d}]! = v[{axis:d}]! then 0 else 1)"
    elif fields["kind"] != "turns":
        raise Unproved(f"the cost `{fields['kind']}`")
    elif posed.checked.board().wrap:
        raise Unproved("turns on a board whose ends are joined")
    else:
        return Cost(f"turns {posed.kind}", "Numbering.measures_turns")
    return Cost(f"weight {weight} {posed.kind}", "Numbering.measures_weight", weight)


def capped(cost: Cost, sign: int, most: int) -> str:
    """That the cost, times the sign, is at most so much."""
    return f"{cost.function} t ≤ {most}" if sign > 0 else f"{-most} ≤ {cost.function} t"


def of_sum(posed: Posed, place: int) -> tuple[Cost, dict[int, int]]:
    """The cost of one of the `sums`, and for each sign the most that their product may be."""
    fields, low, high = posed.checked.constraints["sums"].value[place]
    ends = {sign: sign * end for sign, end in ((-1, low), (1, high)) if end is not None}
    return cost_of(posed, fields, f"table{place}"), ends
