"""Short obstructions, expanded into sums of inequalities.

Nothing here is trusted: the kernel adds up each sum itself. An obstruction is still looked at first
in its own terms, since that gives the plainest words for why it holds, or fails to.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from .kernel.reading import Invalid, Json, choice, need, numbers, record
from .kernel.refutations import RULES, Outline

Term = tuple[int, str, Any]  # a multiplier, and a row's rule and argument
Expanded = tuple[list[Term], Json]  # a sum, and the facts for its sentence and its proof in Lean

EXPLORED = 50_000  # cells of one piece of a box; all larger pieces count as one


def _cut(cells: Collection[int]) -> Term:
    """A tour has fewer moves within a set than the set has cells."""
    return 1, "cut", [min(cells), None, list(cells)]


def _apart(problem: Outline, removed: set[int], pieces: list[list[int]]) -> list[Term]:
    """These pieces, and the rest, leave room for only so many moves within the removed set.

    Each move at a piece's cell lies in that piece or leads to the set. So the cuts of the pieces,
    and of their union with the set, less the degrees in the pieces, count the moves in the set.
    """
    cells = [v for piece in pieces for v in piece]
    degrees = ("degree", "indegree") if problem.directed else ("degree",)
    cuts = [_cut(piece) for piece in [*pieces, [*removed, *cells]] if len(piece) > 1]
    return [*((-1, rule, v) for rule in degrees for v in cells), *cuts]


def _crowd(problem: Outline, senders: set[int], side: str = "out") -> Expanded:
    """The senders need more moves than they can get. In a digraph these are arcs on one side.

    Each such move, and each required one, is an offer to its other end. A *receiver* has more
    offers than it can take. The sum is the receivers' degrees, less those of the senders.
    """
    near, sends, takes, must = problem.out, "degree", "indegree", [*problem.must]
    reverses = [(b, a) for a, b in must]
    if side == "in":
        near, sends, takes, must = problem.into, takes, sends, reverses
    offers = defaultdict[int, set[int]](set)
    for v in senders:
        for w in near(v):
            offers[w].add(v)
    for v, w in must if problem.directed else must + reverses:
        if v not in senders:
            offers[w].add(v)
    receivers = [w for w in offers if len(offers[w]) > (1 if problem.directed else 2)]
    terms: list[Term] = [(-1, sends, v) for v in senders]
    terms += (
        (1, takes, w) if problem.directed else (1, "star", [w, [*offers[w]]]) for w in receivers
    )
    return terms, {"senders": senders, "side": side, "offers": offers, "receivers": receivers}


def _degree(problem: Outline, cells: set[int]) -> Expanded:
    """Cells with too few moves to be passed through. Only a path's two ends need not be."""
    hub = problem.hub
    need(cells and hub not in cells, "no cell is named")
    if problem.directed:
        for side, near, end in (
            ("in", problem.into, problem.start),
            ("out", problem.out, problem.end),
        ):
            have_no_arc = all(w == hub for v in cells for w in near(v))
            if have_no_arc and (hub is None or len((cells | {end}) - {None}) > 1):
                return _crowd(problem, cells, side)
        raise Invalid("the vertices named have arcs enough")
    moves = {v: sum(w != hub for w in problem.out(v)) for v in cells}
    need(max(moves.values()) < 2, "a cell named has two moves or more")
    fewest = min(moves.values())
    cells = {v for v in cells if moves[v] == fewest}
    ends = len({*cells, problem.start, problem.end} - {None})
    need(fewest == 0 or hub is None or ends > 2, "the cells named can be the path's ends")
    terms, facts = _crowd(problem, cells)
    return terms, facts | {"cells": cells, "moves": fewest, "ends": ends}


def _hall(problem: Outline, cells: set[int]) -> Expanded:
    """A set needs more moves than its neighbours can take, so no cycles can cover it."""
    if problem.directed:  # the tail of a required arc needs no other
        after, before = dict(problem.must), {b: a for a, b in problem.must}
        terms, facts = _crowd(problem, cells - after.keys())
        arcs = ((v, w) for v in cells for w in problem.out(v))
        heads = {w for v, w in arcs if after.get(v, w) == w and before.get(w, v) == v}
        demand, supply = len(cells), len(heads)
    else:
        terms, facts = _crowd(problem, cells)
        offers, demand = facts["offers"].values(), 2 * len(cells)
        supply = sum(min(2, len(each)) - min(2, len(each - cells)) for each in offers)
    need(demand > supply, "the set satisfies Hall's condition")
    return terms, facts | {"demand": demand, "supply": supply}


def _disconnected(problem: Outline, cells: set[int]) -> Expanded:
    """A set that no move leaves. A path in a digraph may end in one, so none may enter it."""
    hub = problem.hub
    need(0 < len(cells) < problem.n and hub not in cells, "the set is empty, or everything")
    if hub is None and problem.directed:
        need(all(w in cells for v in cells for w in problem.out(v)), "a move leaves the set")
        return [*((-1, "degree", v) for v in cells), _cut(cells)], {}
    removed = set() if hub is None else {hub}
    components = [*pieces_of(problem, removed, sorted(cells), len(cells))]
    need(set().union(*components) == cells, "a move leaves the set")
    first = sorted(components[0])
    return _apart(problem, removed, [first]), {"cells": first}


def pieces_of(
    problem: Outline, removed: set[int], seeds: Iterable[int], most: int
) -> Iterator[list[int]]:
    """The components left without `removed` that have a seed, and at most `most` vertices."""
    done, large = set(removed), set[int]()
    for seed in seeds:
        if seed in done or seed in large:
            continue
        piece, inside = [seed], {seed}
        for v in piece:
            if v in large or len(piece) > most:
                large |= inside
                break
            for w in problem.beside(v):
                if w not in inside and w not in removed:
                    inside.add(w)
                    piece.append(w)
        else:
            done |= inside
            yield piece


def small_pieces(problem: Outline, cells: set[int]) -> tuple[list[list[int]], bool]:
    """The components left without these cells, but for the rest; and whether that is just one."""
    size = problem.n + (problem.hub is not None)
    if is_exact := not problem.is_box or problem.n <= EXPLORED + 100 * len(cells):
        pieces = [*pieces_of(problem, cells, problem.vertices(), size)]
    else:
        seeds = [w for v in cells - {problem.hub} for w in problem.out(v)]
        pieces = [*pieces_of(problem, cells, seeds, EXPLORED)]
    if pieces and len(cells) + sum(map(len, pieces)) == size:
        pieces.remove(max(pieces, key=len))  # one piece is always left as the rest
    return pieces, is_exact


def _separator(problem: Outline, cells: set[int]) -> Expanded:
    """Removing s vertices cuts a cycle into at most s paths, less one for each move among them."""
    among = {frozenset(move) for move in problem.must if set(move) <= cells}
    allowed = max(1, len(cells) - len(among))
    pieces, is_exact = small_pieces(problem, cells)
    need(len(pieces) + 1 > allowed, "removing the set leaves too few pieces")
    facts = {"pieces": len(pieces) + 1, "allowed": allowed, "is_forced": bool(among)}
    return _apart(problem, cells, pieces), facts | {"is_exact": is_exact}


OBSTRUCTIONS = {
    "degree": _degree,
    "disconnected": _disconnected,
    "separator": _separator,
    "hall": _hall,
}


def expand(problem: Outline, value: Any) -> tuple[Json, Json]:
    """The rows and steps of a proof by inequalities, and the facts of the obstruction."""
    choice(value["kind"], "the kind of refutation", {**RULES, **OBSTRUCTIONS})
    fields = record(value, "the refutation", "evidence kind cells")
    need(fields.get("evidence") == "obstruction", "the evidence of this kind is `obstruction`")
    listed = numbers(fields.get("cells", []), "the cells", 0, problem.n - (problem.hub is None))
    need(len(cells := set(listed)) == len(listed), "a cell is named twice")
    terms, facts = OBSTRUCTIONS[value["kind"]](problem, cells)
    rows = [[rule, argument] for _, rule, argument in terms]
    step = ["sum", [*range(len(terms))], [multiplier for multiplier, _, _ in terms]]
    return {"rows": rows, "steps": [step]}, {"cells": cells} | facts
