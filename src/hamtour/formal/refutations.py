"""Proofs that a problem has no tour. The short forms are expanded into a few general rules."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable

from hamtour.check.kernel.statement import Statement
from hamtour.formal import bounds, counts
from hamtour.formal.problems import Posed
from hamtour.formal.source import Unproved
from hamtour.model.outcome import Json

MOVES = 10  # about how many a vertex has
MOST_EXPLORED = 50_000  # vertices of a piece; all larger pieces of a box count as one


def _by_rule(posed: Posed, rule: str, work: int) -> str:
    posed.source.use("Refutation")
    proof = f"Problem.no_tour {posed.problem}\n    {posed.numbering} ({rule}) {posed.decide(work)}"
    return f"Problem.no_tour_with {posed.extra} <| {proof}"


def _hall_rule(posed: Posed, senders: Iterable[int], receivers: Iterable[int]) -> str:
    senders, receivers, numbers = sorted(senders), sorted(receivers), posed.source.numbers
    rule = f".hall {numbers('senders', senders)} {numbers('receivers', receivers)}"
    return _by_rule(posed, rule, _moves_at(posed.checked, senders) + MOVES * len(receivers))


def _moves_at(problem: Statement, vertices: Iterable[int]) -> int:
    return sum(MOVES + len(problem.out(v)) for v in vertices)


def _hall(posed: Posed, witness: Json) -> str:
    """The receivers are the neighbours that are offered more moves than they can take."""
    problem, cells = posed.checked, set(witness["cells"])
    if problem.directed:
        senders = cells - {a for a, _ in problem.must}
        return _hall_rule(posed, senders, {w for v in senders for w in problem.out(v)})
    must = {frozenset(move) for move in problem.must}
    offers = Counter(w for v in cells for w in problem.out(v) if frozenset((v, w)) not in must)
    offers.update(v for move in must for v in move)
    return _hall_rule(posed, cells, (w for w, count in offers.items() if count > 2))


def _degree(posed: Posed, witness: Json) -> str:
    """Where no arc enters the cells, all vertices must send theirs to the others."""
    problem, cells = posed.checked, set(witness["cells"])
    hubs = set(range(problem.n, problem.size))
    if not problem.directed:
        return _hall_rule(posed, cells, hubs if len(cells) > 1 or _has_move(problem, cells) else [])
    is_last = problem.path and len((cells | {problem.end}) - {None}) == 1
    if not _has_move(problem, cells) and not is_last:
        return _hall_rule(posed, cells, hubs)
    return _hall_rule(posed, range(problem.n), set(range(problem.size)) - cells)


def _has_move(problem: Statement, cells: set[int]) -> bool:
    return any(w < problem.n for v in cells for w in problem.out(v))


def pieces(
    problem: Statement, removed: set[int], seeds: Iterable[int], most: int
) -> list[set[int]]:
    """The components without `removed` that have a seed, and at most `most` vertices."""
    found, seen = [], set(removed)
    for seed in seeds:
        if seed in seen:
            continue
        piece, queue = {seed}, [seed]
        for v in queue:
            if v in seen or len(piece) > most:
                break
            fresh = {*problem.out(v), *problem.into(v)} - piece - removed
            piece |= fresh
            queue += fresh
        else:
            found.append(piece)
        seen |= piece
    return found


def _separate(posed: Posed, removed: set[int], small: list[set[int]]) -> str:
    """What is not in a small piece has the label 0."""
    labels = {v: label for label, piece in enumerate(small, 1) for v in piece}
    rest = next(v for v in itertools.count() if v not in labels and v not in removed)
    source, seeds = posed.source, [rest, *map(min, small)]
    rule = f".separator {source.numbers('removed', sorted(removed))}"
    rule += f" {source.pairs('labels', labels.items())} {source.numbers('seeds', seeds)}"
    return _by_rule(posed, rule, 3 * _moves_at(posed.checked, labels) + MOVES * len(removed))


def _separator(posed: Posed, witness: Json) -> str:
    problem, removed = posed.checked, set(witness.get("cells", []))
    if posed.setup or problem.n <= MOST_EXPLORED + 100 * len(removed):
        small = pieces(problem, removed, range(problem.size), problem.size)
    else:
        beside = (w for v in removed if v < problem.n for w in problem.out(v))
        small = pieces(problem, removed, beside, MOST_EXPLORED)
    if len(removed) + sum(map(len, small)) == problem.size:
        small = sorted(small, key=len)[:-1]
    return _separate(posed, removed, small)


def _disconnected(posed: Posed, witness: Json) -> str:
    problem, cells = posed.checked, set(witness["cells"])
    if problem.path:
        return _separate(posed, {problem.n}, [cells])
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


# Each gives a proof of `¬ HasTour G kind (P.condition G extra)`.
REFUTATIONS: dict[str, Callable[[Posed, Json], str]] = {
    "degree": _degree,
    "hall": _hall,
    "separator": _separator,
    "disconnected": _disconnected,
    "forced": _forced,
    "cases": _cases,
    "colours": _colours,
    "parity": _parity,
    "tables": counts.by_tables,
    "linear": bounds.by_inequalities,
}


def refute(posed: Posed, witness: Json) -> str:
    if witness["kind"] not in REFUTATIONS:
        raise Unproved(f"a refutation of the kind `{witness['kind']}`")
    return REFUTATIONS[witness["kind"]](posed, witness)
