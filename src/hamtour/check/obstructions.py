"""Short obstructions, expanded into sums of inequalities.

Nothing here is trusted: the kernel adds up each sum itself. An obstruction is still looked at first
in its own terms, since that gives the plainest words for why it holds, or fails to.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from .kernel.reading import Invalid, Json, choice, need, numbers, record
from .kernel.refutations import RULES, Outline

Term = tuple[int, str, Any]  # a multiplier, and a row's rule and argument
Expanded = tuple[list[list[Term]], Json]  # some sums in turn, and facts for the sentence

EXPLORED = 50_000  # cells of one piece of a box; all larger pieces count as one


def _cut(cells: Collection[int], multiplier: int = 1) -> Term:
    """A tour has fewer moves within a set than the set has cells."""
    return multiplier, "cut", [min(cells), None, list(cells)]


def _apart(problem: Outline, removed: set[int], pieces: list[list[int]]) -> list[Term]:
    """These pieces, and the rest, leave room for only so many moves within the removed set.

    Each move at a piece's cell lies in that piece or leads to the set. So the cuts of the pieces,
    and of their union with the set, less the degrees in the pieces, count the moves in the set.
    """
    cells = [v for piece in pieces for v in piece]
    degrees = ("degree", "indegree") if problem.directed else ("degree",)
    cuts = [_cut(piece) for piece in [*pieces, [*removed, *cells]] if len(piece) > 1]
    return [*((-1, rule, v) for rule in degrees for v in cells), *cuts]


def _degree(problem: Outline, cells: set[int]) -> Expanded:
    """Cells with too few moves to be passed through. Only a path's two ends need not be."""
    hub = problem.hub
    need(cells and hub not in cells, "no cell is named")

    def most(near: Callable[[int], tuple[int, ...]]) -> int:
        return max(sum(w != hub for w in near(v)) for v in cells)

    if problem.directed:
        for side, near, end, rule, opposite in (
            ("in", problem.into, problem.start, "indegree", "degree"),
            ("out", problem.out, problem.end, "degree", "indegree"),
        ):
            if most(near) == 0 and (hub is None or len((cells | {end}) - {None}) > 1):
                at_hub: list[Term] = [] if hub is None else [(1, opposite, hub)]
                return [[*((-1, rule, v) for v in cells), *at_hub]], {"side": side}
        raise Invalid("the vertices named have arcs enough")
    moves = most(problem.out)
    need(moves < 2, "a cell named has two moves or more")
    if stranded := {v for v in cells if set(problem.out(v)) <= {hub}}:
        cells, moves = stranded, 0
    ends = {v for v in (*cells, problem.start, problem.end) if v is not None}
    need(moves == 0 or hub is None or len(ends) > 2, "the cells named can be the path's ends")
    terms: list[Term] = [(-1, "degree", v) for v in cells]
    if hub is not None and moves:
        terms.append((1, "star", [hub, [v for v in ends if hub in problem.out(v)]]))
    return [terms], {"cells": cells, "moves": moves, "ends": len(ends)}


def _disconnected(problem: Outline, cells: set[int]) -> Expanded:
    """A set that no move leaves. A path in a digraph may end in one, so none may enter it."""
    hub = problem.hub
    need(0 < len(cells) < problem.n and hub not in cells, "the set is empty, or everything")
    if hub is None and problem.directed:
        need(all(w in cells for v in cells for w in problem.out(v)), "a move leaves the set")
        return [[*((-1, "degree", v) for v in cells), _cut(cells)]], {}
    removed = set() if hub is None else {hub}
    components = [*pieces_of(problem, removed, sorted(cells), len(cells))]
    need(set().union(*components) == cells, "a move leaves the set")
    first = sorted(components[0])
    return [_apart(problem, removed, [first])], {"cells": first}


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
    return [_apart(problem, cells, pieces)], facts | {"is_exact": is_exact}


def _hall(problem: Outline, cells: set[int]) -> Expanded:
    """A set needs more moves than its neighbours can take, so no cycles can cover it."""
    first: list[Term] = []  # this sum rules out the rivals of the required arcs
    terms: list[Term] = [(-1, "degree", v) for v in cells]
    if problem.directed:
        after, before = dict(problem.must), {b: a for a, b in problem.must}
        arcs = ((v, w) for v in cells for w in problem.out(v))
        heads = {w for v, w in arcs if after.get(v, w) == w and before.get(w, v) == v}
        demand, supply = len(cells), len(heads)
        first = [*((1, "degree", v) for v in after), *((1, "indegree", w) for w in before)]
        terms += [(1, "indegree", w) for w in heads]
    else:
        must = defaultdict[int, set[int]](set)
        for a, b in problem.must:
            must[a].add(b)
            must[b].add(a)
        offers = defaultdict[int, list[int]](list)
        for v in cells:
            for w in set(problem.out(v)) - must[v]:
                offers[w].append(v)
        room = {w: max(0, 2 - len(must[w])) for w in offers}
        demand = sum(2 - len(must[v]) for v in cells)
        supply = sum(min(len(offers[w]), room[w]) for w in offers)
        terms += [
            (1, "star", [w, [*offers[w], *must[w]]]) for w in offers if len(offers[w]) > room[w]
        ]
    need(demand > supply, "the set satisfies Hall's condition")
    return [first, terms], {"demand": demand, "supply": supply}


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
    sums, facts = OBSTRUCTIONS[value["kind"]](problem, cells)
    rows: list[Any] = []
    steps = []
    for terms in sums:
        places = list(range(len(rows), len(rows) + len(terms)))
        steps.append(["sum", places, [multiplier for multiplier, _, _ in terms]])
        rows += ([rule, argument] for _, rule, argument in terms)
    return {"rows": rows, "steps": steps}, {"cells": cells} | facts
