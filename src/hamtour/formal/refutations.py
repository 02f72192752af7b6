"""Proofs that a problem has no tour. The short forms are expanded into a few general rules."""

import itertools
from collections.abc import Callable, Iterable

from hamtour.check.kernel.reading import MOST_CELLS
from hamtour.check.kernel.refutations import outline_of
from hamtour.check.kernel.statement import Statement
from hamtour.check.obstructions import expand, pieces_of, small_pieces
from hamtour.formal import bounds, counts
from hamtour.formal.problems import Posed
from hamtour.formal.source import Unproved, literal
from hamtour.model.outcome import Json

MOVES = 10  # about how many a vertex has


def _by_rule(posed: Posed, rule: str, work: int) -> str:
    posed.source.use("Refutation")
    proof = f"Problem.no_tour {posed.problem}\n    {posed.numbering} ({rule}) {posed.decide(work)}"
    return f"Problem.no_tour_with {posed.extra} <| {proof}"


def _moves_at(problem: Statement, vertices: Iterable[int]) -> int:
    return sum(MOVES + len(problem.out(v)) for v in vertices)


def _hall(posed: Posed, witness: Json) -> str:
    """Lean counts arcs out. Where no arc enters the set, all vertices send theirs to the rest."""
    problem, numbers = posed.checked, posed.source.numbers
    if witness["kind"] == "hall" and problem.directed:
        for a, b in problem.must:
            if b not in problem.out(a):  # Lean's count would miss that, and its clause is empty
                premise = ["fixed" if (a, b) in problem.fixed else "require", [a, b]]
                return _clauses(posed, {"premises": [premise], "lines": ["2 0 1 0"]})
    _, facts = expand(outline_of(problem), witness)
    senders, receivers = sorted(facts["senders"]), sorted(facts["receivers"])
    if facts["side"] == "in":
        senders, receivers = [*range(problem.n)], sorted({*range(problem.size)} - {*senders})
    rule = f".hall {numbers('senders', senders)} {numbers('receivers', receivers)}"
    return _by_rule(posed, rule, _moves_at(problem, senders) + MOVES * len(receivers))


def _separate(posed: Posed, removed: set[int], small: list[list[int]]) -> str:
    """What is not in a small piece has the label 0."""
    labels = {v: label for label, piece in enumerate(small, 1) for v in piece}
    rest = next(v for v in itertools.count() if v not in labels and v not in removed)
    source, seeds = posed.source, [rest, *map(min, small)]
    rule = f".separator {source.numbers('removed', sorted(removed))}"
    rule += f" {source.pairs('labels', labels.items())} {source.numbers('seeds', seeds)}"
    return _by_rule(posed, rule, 3 * _moves_at(posed.checked, labels) + MOVES * len(removed))


def _separator(posed: Posed, witness: Json) -> str:
    removed = set(witness.get("cells", []))
    small, _ = small_pieces(outline_of(posed.checked), removed)
    return _separate(posed, removed, small)


def _disconnected(posed: Posed, witness: Json) -> str:
    problem, cells = posed.checked, set(witness["cells"])
    if problem.path:
        return _separate(posed, {problem.n}, [list(cells)])
    outside = next(v for v in itertools.count() if v not in cells)
    rule = f".trap {posed.source.numbers('inside', sorted(cells))} {outside}"
    return _by_rule(posed, rule, _moves_at(problem, cells))


def _forced(posed: Posed, witness: Json) -> str:
    """Lean makes every move that these force, which may be all over the graph."""
    seeds = sorted({v for move in witness["moves"] for v in move})
    rule = f".cases {posed.source.numbers('seeds', seeds)} []"
    return _by_rule(posed, rule, 3 * MOVES * posed.checked.size)


def _cases(posed: Posed, witness: Json) -> str:
    size, branches = posed.checked.size, witness["branches"]
    rule = f".cases (List.range {size}) {posed.source.pairs('branches', branches)}"
    return _by_rule(posed, rule, 3 * MOVES * (size + 10 * len(branches)))


def _colours(posed: Posed, witness: Json) -> str:
    posed.source.use("Rules.Colours")
    if witness.get("cells"):
        listed = posed.source.numbers("colour", sorted(witness["cells"]))
        work = _moves_at(posed.checked, range(posed.checked.n))
        return f"Problem.no_tour_of_colours {posed.terms} {listed} {posed.decide(work)}"
    terms = f"{posed.piece} {posed.board} {posed.problem} {posed.extra}"
    return f"Problem.no_tour_of_chessboard {terms} {posed.decide(posed.setup)}"


def _parity(posed: Posed, witness: Json) -> str:
    posed.source.use("Rules.Colours")
    board = posed.checked.board()
    first = sum(board.coordinates(0)) % 2
    other = next((v for v in range(board.n) if sum(board.coordinates(v)) % 2 != first), 0)
    return f"Piece.no_tour_of_parity {posed.piece} {posed.board} {other} {posed.decide(0)}"


def _symmetry(posed: Posed, witness: Json) -> str:
    if posed.checked.n > MOST_CELLS:
        raise Unproved(f"the obstruction `symmetry` on over {MOST_CELLS:,} cells")
    posed.source.use("Rules.Symmetry")
    terms = f"{posed.piece} {posed.board} {posed.problem} {posed.extra}"
    return f"Problem.no_tour_of_symmetry {terms} {posed.decide(3 * MOVES * posed.checked.n)}"


def clausal(posed: Posed, witness: Json, reader: str = "readPremises") -> str:
    """Terms for the premises and the lines of a clausal proof, and the proof that they refute."""
    source = posed.source
    source.use("Clauses.Proof")
    premises = source.named("premises", witness["premises"])
    lines = [f"-{line}" if "d" in line else line for line in witness["lines"]]
    work = MOVES**2 * len(witness["premises"]) + sum(map(len, lines))
    read = f"({reader} {premises})\n    (readLines {source.text('lines', lines)})"
    return f"{read} {posed.decide(work, kernel=False)}"


def _clauses(posed: Posed, witness: Json) -> str:
    return f"Problem.no_tour_of_clauses {posed.terms}\n    {clausal(posed, witness)}"


def _bound(posed: Posed, witness: Json, least: int) -> str:
    """A component's cap is the size of the last piece that a tour can meet, the largest first."""
    problem, cells, components = outline_of(posed.checked), set(witness.get("cells", [])), []
    for component in pieces_of(problem, {problem.n}, range(problem.n), problem.n):
        removed = cells.intersection(component)
        pieces = list(pieces_of(problem, removed | {problem.n}, component, problem.n))
        met = len(removed) + 1 if posed.checked.path else max(1, len(removed))
        sizes = sorted(map(len, pieces), reverse=True)
        cap = sizes[met - 1] if met <= len(sizes) else 0
        components.append(f"⟨{cap}, {literal(sorted(removed))}, {literal(pieces)}⟩")
    posed.source.use("Rules.Length")
    listed = posed.source.data("components", "List Component", f"[{', '.join(components)}]")
    check = posed.decide(3 * MOVES * problem.n)
    return f"Problem.shorter_of_components {posed.terms} {listed} {least} {check}"


def _too_short(posed: Posed, witness: Json) -> str:
    proof = _bound(posed, witness, posed.checked.n)
    return f"Problem.Shorter.no_tour {posed.numbering} ({proof}) {posed.decide(0)}"


# Each gives a proof of `¬ HasTour G kind (P.condition G extra)`.
REFUTATIONS: dict[str, Callable[[Posed, Json], str]] = {
    "degree": _hall,
    "hall": _hall,
    "separator": _separator,
    "disconnected": _disconnected,
    "forced": _forced,
    "cases": _cases,
    "colours": _colours,
    "parity": _parity,
    "tables": counts.by_tables,
    "linear": bounds.by_inequalities,
    "symmetry": _symmetry,
    "bound": _too_short,
    "clauses": _clauses,
    "lrat": _clauses,
}


def refute(posed: Posed, witness: Json) -> str:
    if witness["kind"] not in REFUTATIONS:
        raise Unproved(f"a refutation of the kind `{witness['kind']}`")
    return REFUTATIONS[witness["kind"]](posed, witness)


def shorter(posed: Posed, witness: Json, least: int) -> str:
    """A proof that no tour has `least` vertices or more, even if it may leave some out."""
    posed.source.use("Partial")
    if least > posed.checked.n:
        return f"Problem.shorter_than_all {posed.terms} {posed.decide(0)}"
    if witness["kind"] == "bound":
        return _bound(posed, witness, least)
    if least == posed.checked.n:
        none = refute(posed, witness)
        return f"Problem.shorter_of_no_tour {posed.terms} ({none}) {posed.decide(0)}"
    if witness["kind"] not in ("clauses", "lrat"):
        raise Unproved(f"a bound on the length of the kind `{witness['kind']}`")
    if least == 1 and posed.checked.path and "symmetry" in posed.checked.constraints:
        raise Unproved("the symmetry of a path of one cell")
    return f"Problem.shorter_of_clauses {posed.terms} {least}\n    {clausal(posed, witness)}"
