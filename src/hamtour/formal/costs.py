"""What a tour costs, in the words of Definitions.lean."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from hamtour.check.kernel.costs import read_cost
from hamtour.formal.source import Source, Unproved, literal
from hamtour.model.outcome import Json

if TYPE_CHECKING:
    from hamtour.formal.problems import Posed

MOST_WEIGHED = 2_000  # vertices; a claim states the weights as a square table
CROSS = """fun (p, q) (r, s) =>
  let side (a b c : Cell) : Int :=
    (b[0]! - a[0]! : Int) * (c[1]! - a[1]!) - (b[1]! - a[1]! : Int) * (c[0]! - a[0]!)
  let overlap (i : Nat) := max (min p[i]! q[i]!) (min r[i]! s[i]!) ≤
    min (max p[i]! q[i]!) (max r[i]! s[i]!)
  [p, q, r, s].Nodup ∧ overlap 0 ∧ overlap 1 ∧
    side p q r * side p q s ≤ 0 ∧ side r s p * side r s q ≤ 0"""


class Cost(NamedTuple):
    """Lean terms: the cost of a tour as a claim says it, and as the rules take it."""

    function: str
    tally: str


def cross(source: Source) -> str:
    meaning = "Two steps have no cell in common, and their segments meet."
    return source.define("cross", "Cell × Cell → Cell × Cell → Bool", CROSS, meaning)


def _weights(posed: Posed, fields: Json) -> str:
    problem, source = posed.checked, posed.source
    if problem.n > MOST_WEIGHED:
        raise Unproved(f"weights on over {MOST_WEIGHED:,} vertices")
    cost, rows = read_cost(fields, problem), [[0] * problem.n for _ in range(problem.n)]
    for a, row in enumerate(rows):
        for b in problem.space.moves_from(a):
            row[b] = cost.of_move(a, b)
    meaning = f"Row u, column v weighs the move from u to v, in units of {cost.exact(1):f}."
    table = source.define("table", "List (List Int)", source.rows("table", rows, "Int"), meaning)
    if not posed.piece:
        return f"(weights {table})"
    value = literal([posed.cell(v) for v in range(problem.n)])
    cells = source.define("cells", "List Cell", value, "In the order of the table.")
    return f"(fun u v : Cell => weights {table} ({cells}.idxOf u) ({cells}.idxOf v))"


def cost_of(posed: Posed, fields: Json) -> Cost:
    define, steps = posed.source.define, f"(steps {posed.kind} t)"
    match fields["kind"]:
        case "weights":
            weight = _weights(posed, fields)
        case "axis":
            axis = fields["axis"]
            weight = f"(fun u v : Cell => if u[{axis:d}]! = v[{axis:d}]! then 0 else 1)"
        case "turns" if not posed.checked.board().wrap:
            return Cost(f"turns {posed.kind}", ".turns")
        case "turns":
            board = posed.checked.board()
            moduli = [side if axis in board.wrap else 0 for axis, side in enumerate(board.shape)]
            value = f"fun u v w => {moduli}.zipIdx.any fun (m, i) =>\n  "
            value += "(u[i]! + w[i]!) % m ≠ 2 * v[i]! % m"
            meaning = "`v` is not midway from `u` to `w`, modulo the joined sides. `x % 0` is `x`."
            bend = define("bend", "Cell → Cell → Cell → Bool", value, meaning)
            value = f"(steps {posed.kind} {steps}).countP fun ((u, v), (_, w)) => {bend} u v w"
            turns = define("bends", "List Cell → Int", f"fun t => {value}", "The number of turns.")
            return Cost(turns, f"(.bends {bend})")
        case "crossings":
            pair = f"(fun a b : Cell × Cell => a.1 < b.1 && {cross(posed.source)} a b)"
            value = f"fun t =>\n  ({steps}.flatMap fun a => {steps}.filter ({pair} a)).length"
            meaning = "The pairs of steps that cross, each once."
            return Cost(define("crossings", "List Cell → Int", value, meaning), f"(.pairs {pair})")
        case kind:
            raise Unproved(f"the cost `{kind}`")
    return Cost(f"weight {weight} {posed.kind}", f"(.weight {weight})")


def keep_within(posed: Posed, cost: Cost, low: int | None, high: int | None) -> None:
    """Add the condition that a cost lies in a range."""
    ends = ["none" if end is None else f"(some ({end:d}))" for end in (low, high)]
    said = {f"{low} ≤ {cost.function} t": low, f"{cost.function} t ≤ {high}": high}
    posed.constraints.append(f".within {cost.tally} {' '.join(ends)}")
    posed.conditions.append(" ∧ ".join(each for each in said if said[each] is not None) or "True")
