"""A problem and its costs: in the words of Definitions.lean, and as data for the rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import combinations, permutations
from typing import Any, NamedTuple

from hamtour.check.kernel.costs import read_cost
from hamtour.check.kernel.spaces import Board
from hamtour.check.kernel.statement import Statement
from hamtour.formal.source import MOST_LITERAL, Source, Unproved, literal
from hamtour.model.outcome import Json

NO_PARTS = {"start": "none", "end": "none", "require": "[]", "forbid": "[]"}
MOST_WEIGHED = 2_000  # vertices; a claim states the weights as a square table
CROSS = """fun (p, q) (r, s) =>
  let side (a b c : Cell) : Int :=
    (b[0]! - a[0]! : Int) * (c[1]! - a[1]!) - (b[1]! - a[1]! : Int) * (c[0]! - a[0]!)
  let overlap (i : Nat) := max (min p[i]! q[i]!) (min r[i]! s[i]!) ≤
    min (max p[i]! q[i]!) (max r[i]! s[i]!)
  [p, q, r, s].Nodup ∧ overlap 0 ∧ overlap 1 ∧
    side p q r * side p q s ≤ 0 ∧ side r s p * side r s q ≤ 0"""


@dataclass
class Posed:
    """Lean terms for one problem. `checked` is the same problem as the checker reads it."""

    source: Source
    checked: Statement
    graph: str
    numbering: str
    piece: str = ""
    board: str = ""
    setup: int = 0  # the work of making the numbering
    parts: dict[str, str] = field(default_factory=lambda: dict(NO_PARTS))  # of the `Problem`
    constraints: list[str] = field(default_factory=list)  # each a `Constraint`
    conditions: list[str] = field(default_factory=list)  # both of those, in words, about `t`

    @property
    def kind(self) -> str:
        return ".path" if self.checked.path else ".cycle"

    @property
    def vertex(self) -> str:
        return "Cell" if self.piece else "Nat"

    @property
    def problem(self) -> str:
        return f"(Problem.mk {self.kind} {' '.join(self.parts.values())})"

    @property
    def extra(self) -> str:
        return f"[{', '.join(self.constraints)}]"

    @property
    def terms(self) -> str:
        """The first three arguments of most theorems."""
        return f"{self.problem}\n    {self.numbering} {self.extra}"

    @property
    def conjunction(self) -> str:
        return " ∧\n      ".join(f"({condition})" for condition in self.conditions) or "True"

    @property
    def condition(self) -> str:
        """The last argument of `HasTour` and its like, if they need one."""
        return f" fun t =>\n      {self.conjunction}" if self.conditions else ""

    @property
    def has_tour(self) -> str:
        return f"HasTour {self.graph} {self.kind}{self.condition}"

    def cell(self, v: int) -> int | list[int]:
        space = self.checked.space
        return space.coordinates(v) if isinstance(space, Board) else v

    def decide(self, work: float, kernel: bool = True) -> str:
        return self.source.decide(self.setup + work, kernel)


def piece_term(leaps: Sequence[Sequence[int]], lengths: Sequence[int]) -> str:
    pieces = ["knight" if [a, b] == [1, 2] else f"(leaper {a:d} {b:d})" for a, b in leaps]
    pieces += [f"(euclidean {h:d})" for h in lengths]
    if not pieces:
        raise Unproved("a piece with no move")
    term, *others = pieces
    for other in others:
        term = f"({term}.or {other})"
    return term


def _on_board(source: Source, checked: Statement, fields: Json) -> Posed:
    source.use("Board")
    shape, picture = fields["shape"], fields.get("cells", "")
    piece = piece_term(fields.get("leaps", []), fields.get("lengths", []))
    box = Board({"shape": shape}, checked.budget)
    holes = [box.coordinates(place) for place, mark in enumerate(picture) if mark == "#"]
    if holes or fields.get("wrap"):
        listed = source.define("holes", "List Cell", source.rows("holes", holes), "Left out.")
        wraps = literal(fields.get("wrap", []))
        wraps += "\n  twisted := true" if fields.get("twisted") else ""
        value = f"{{\n  sides := {literal(shape)}\n  holes := {listed}\n  wraps := {wraps} }}"
        board = source.define("board", "Board", value, "The board.")
    else:
        board = f"(cube {len(shape)})" if set(shape) == {2} else f"(box {literal(shape)})"
    setup = len(picture) + len(holes) * len(shape) if holes else 0
    graph, numbering = f"({piece}.on {board})", f"({piece}.numbering {board})"
    return Posed(source, checked, graph, numbering, piece, board, setup)


def _on_graph(source: Source, checked: Statement, fields: Json) -> Posed:
    source.use("Edges")
    listed, pairs = fields["edges"], permutations if checked.directed else combinations
    edges = [*pairs(range(checked.n), 2)] if listed == "all" else [*map(tuple, listed)]
    if 2 * len(edges) <= MOST_LITERAL:
        value = literal(edges)
    else:
        value = f"List.map (fun row => (row[0]!, row[1]!)) <|{source.rows('edges', edges)}"
    meaning = "The vertices are numbered from 0, as in the certificate."
    name = source.define("edges", "List (Nat × Nat)", value, meaning)
    arguments = f"{checked.n} {name}{' (directed := true)' if checked.directed else ''}"
    graph, numbering = f"(Graph.ofEdges {arguments})", f"(Numbering.ofEdges {arguments})"
    return Posed(source, checked, graph, numbering, setup=4 * len(edges))


class Cost(NamedTuple):
    """Lean terms: the cost of a tour as a claim says it, and as the rules take it."""

    function: str
    tally: str


def _cross(source: Source) -> str:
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
            pair = f"(fun a b : Cell × Cell => a.1 < b.1 && {_cross(posed.source)} a b)"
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


def _end(posed: Posed, key: str, v: int) -> None:
    end = "head?" if key == "start" else "getLast?"
    posed.parts[key] = f"(some {literal(posed.cell(v))})"
    posed.conditions.append(f"t.{end} = some {literal(posed.cell(v))}")


def _moves(posed: Posed, key: str, moves: list[list[int]]) -> None:
    if not moves:
        return
    part, sign = {"require": ("required", ""), "forbid": ("forbidden", "¬ ")}[key]
    value = literal([(posed.cell(a), posed.cell(b)) for a, b in moves])
    kind = f"List ({posed.vertex} × {posed.vertex})"
    name = posed.source.define(part, kind, value, f"The {part} moves.")
    posed.parts[key] = name
    made = f"Makes {posed.graph} {posed.kind} t move.1 move.2"
    posed.conditions.append(f"∀ move ∈ {name}, {sign}{made}")


def _clues(posed: Posed, key: str, clues: list[list[int]]) -> None:
    value = literal([(step - 1, posed.cell(v)) for v, step in clues])
    meaning = "Positions in the tour, counted from 0, and what stands there."
    name = posed.source.define("clues", f"List (Nat × {posed.vertex})", value, meaning)
    posed.constraints.append(f".clues {name}")
    posed.conditions.append(f"∀ clue ∈ {name}, t[clue.1]? = some clue.2")


def _symmetry(posed: Posed, key: str, name: str) -> None:
    shape = posed.checked.board().shape
    kept = [f"c[{axis}]!" for axis in range(len(shape))]
    flipped = [f"{side - 1} - {x}" for side, x in zip(shape, kept, strict=True)]
    images = {"rot90": [kept[-1], flipped[0]], "rot180": flipped}
    value = f"fun c => [{', '.join(images.get(name, kept[:-1] + flipped[-1:]))}]"
    image = posed.source.define("image", "Cell → Cell", value, "The symmetry.")
    posed.constraints.append(f".symmetry {image}")
    made = f"Makes {posed.graph} {posed.kind} t ({image} step.1) ({image} step.2)"
    posed.conditions.append(f"∀ step ∈ steps {posed.kind} t, {made}")


def _regions(posed: Posed, key: str, regions: list[int]) -> None:
    table = literal([(posed.cell(v), region) for v, region in enumerate(regions)])
    value = f"fun v => (List.lookup v {table}).getD 0"
    name = posed.source.define("region", f"{posed.vertex} → Nat", value, "The region of each.")
    changes = f"({name} step.1 != {name} step.2)"
    entered = f"((steps {posed.kind} t).filter fun step => {changes}).map (·.2)"
    first = "t.take 1 ++ " if posed.checked.path else ""
    posed.constraints.append(f".regions {name}")
    posed.conditions.append(f"(({first}{entered}).map {name}).Nodup")
    posed.setup += len(regions) ** 2 // 4


def _through(posed: Posed, key: str, cells: list[int]) -> None:
    value, meaning = literal([posed.cell(v) for v in cells]), "To be visited in this order."
    name = posed.source.define("waypoints", f"List {posed.vertex}", value, meaning)
    posed.constraints.append(f".through {name}")
    cyclic = f"∃ i < t.length, {name}.Sublist (t.drop i ++ t.take i)"
    posed.conditions.append(f"{name}.Sublist t" if posed.checked.path else cyclic)


def _uncrossed(posed: Posed, key: str, _: bool) -> None:
    name = _cross(posed.source)
    posed.constraints.append(f".uncrossed {name}")
    steps = f"steps {posed.kind} t"
    posed.conditions.append(f"∀ a ∈ {steps}, ∀ b ∈ {steps}, {name} a b = false")


def _balanced(posed: Posed, key: str, _: bool) -> None:
    value, meaning = "fun i (u, v) => u[i]! ≠ v[i]!", "A step changes coordinate `i`."
    name = posed.source.define("changes", "Nat → Cell × Cell → Bool", value, meaning)
    axes, count = len(posed.checked.board().shape), f"(steps {posed.kind} t).countP"
    each = f"∀ i ∈ List.range {axes}, ∀ j ∈ List.range {axes}"
    posed.constraints.append(f".balanced {axes} {name}")
    posed.conditions.append(f"{each}, {count} ({name} i) ≤ {count} ({name} j) + 2")


def _sums(posed: Posed, key: str, sums: list[Any]) -> None:
    for fields, low, high in sums:
        keep_within(posed, cost_of(posed, fields), low, high)


# In the order of `Problem.condition`.
CONSTRAINTS: dict[str, Callable[[Posed, str, Any], None]] = {
    "start": _end,
    "end": _end,
    "require": _moves,
    "forbid": _moves,
    "clues": _clues,
    "symmetry": _symmetry,
    "regions": _regions,
    "through": _through,
    "uncrossed": _uncrossed,
    "balanced": _balanced,
    "sums": _sums,
}


def pose(source: Source, fields: Json) -> Posed:
    source.use("Statement")
    checked = Statement(fields)
    if unproved := checked.constraints.keys() - CONSTRAINTS.keys():
        raise Unproved(f"the constraint `{min(unproved)}`")
    if "board" in fields:
        posed = _on_board(source, checked, fields["board"])
    else:
        posed = _on_graph(source, checked, fields["graph"])
    for key, state in CONSTRAINTS.items():
        if key in fields:
            state(posed, key, fields[key])
    return posed
