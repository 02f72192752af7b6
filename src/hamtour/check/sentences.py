"""The kernel's record of what it proved, in words. Nothing here bears on a verdict."""

import math
from collections.abc import Collection, Sequence
from decimal import Decimal

from .kernel.claims import Proved
from .kernel.constraints import Constraint, Sums
from .kernel.reading import Json, Move, amount
from .kernel.refutations import Refuted
from .kernel.spaces import Board
from .kernel.statement import Statement

MOST_LISTED = 8

# Numbers, cells and lists


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{amount(count)} {one if count == 1 else many or one + 's'}"


def duration(seconds: float) -> str:
    if seconds < 1:
        return "under a second"
    rough = float(f"{seconds if seconds < 100 else seconds / 60:.1g}")
    return f"about {counted(round(rough), 'second' if seconds < 100 else 'minute')}"


def _listed(first: Sequence[str], total: int) -> str:
    words = list(first[:MOST_LISTED])
    if total > len(words):
        words.append(f"{total - len(words):,} more")
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]])) or "nothing"


def _cells(problem: Statement, some: Collection[int]) -> str:
    return _listed([problem.spell(v) for v in sorted(some)[:MOST_LISTED]], len(some))


def _moves(problem: Statement, some: Sequence[Move]) -> str:
    return _listed([":".join(map(problem.spell, move)) for move in some[:MOST_LISTED]], len(some))


def _size(problem: Statement, count: int) -> str:
    return counted(count, problem.space.noun, problem.space.nouns)


def _kind(problem: Statement) -> str:
    return "path" if problem.path else "closed tour"


def _continued(sentence: str) -> str:
    return sentence if sentence.startswith("Hall") else sentence[0].lower() + sentence[1:]


# Problems


def _space(problem: Statement) -> str:
    space = problem.space
    if not isinstance(space, Board):
        arcs = space.n * (space.n - 1) if space.is_complete else sum(map(len, space.out.values()))
        size = f"{arcs:,} arcs" if space.directed else f"{arcs // 2:,} edges"
        return f"a graph of {space.n:,} vertices and {size}"
    shape = space.shape
    is_power = len(set(shape)) == 1 and (len(shape) not in (2, 3) or space.is_cube)
    size = f"{shape[0]}^{len(shape)}" if is_power else "x".join(map(str, shape))
    if space.places is not None:
        size += f" less {math.prod(shape) - space.n:,} of its cells"
    if space.twisted:
        size += " as a Klein bottle" if 0 in space.wrap else " as a Möbius strip"
    elif space.wrap:
        size += f" wrapped in coordinates {sorted(axis + 1 for axis in space.wrap)}"
    leaps = [f"{a},{b}" for a, b in sorted(space.leaps)]
    piece = "+".join([*leaps, *(f"sqrt{h}" for h in sorted(space.lengths))])
    return f"the board {size} with the piece {piece or 'that cannot move'}"


def _constraint(problem: Statement, key: str, given: Constraint) -> str:
    value = given.value
    if key in ("start", "end"):
        return f"{'from' if key == 'start' else 'to'} {problem.spell(value)}"
    if key in ("require", "forbid"):
        return f"{'requiring' if key == 'require' else 'forbidding'} {_moves(problem, value)}"
    if key == "clues":
        clues = [f"step {step} at {problem.spell(v)}" for v, step in value[:MOST_LISTED]]
        return f"with {_listed(clues, len(value))}"
    if key == "regions":
        return f"finishing each of {counted(len(set(value)), 'region')} in turn"
    if key == "through":
        cells = [problem.spell(v) for v in value[:MOST_LISTED]]
        return f"through {_listed(cells, len(value))} in this order"
    if isinstance(given, Sums):
        return f"with {_listed([each.spell() for each in given.ranges[:MOST_LISTED]], len(value))}"
    plain = {"uncrossed": "with no crossing", "balanced": "balanced"}
    return plain.get(key, f"with the {key} {value}")


def _constraints(problem: Statement) -> list[str]:
    return [_constraint(problem, key, given) for key, given in problem.constraints.items()]


def described(problem: Statement) -> str:
    """Without the objective, of which only the claim `optimum` says anything."""
    return ", ".join([f"a {_kind(problem)} of {_space(problem)}", *_constraints(problem)])


# Obstructions. Each is worded from the facts that its rule gives.


def _degree(problem: Statement, facts: Json) -> str:
    cells, space = facts["cells"], problem.space
    subject = f"{space.nouns.capitalize()} {_cells(problem, cells)} each have"
    if len(cells) == 1:
        subject = f"{space.noun.capitalize()} {_cells(problem, cells)} has"
    if problem.directed:
        who = "at most one end of a path" if problem.path else "no vertex of a cycle"
        return f"{subject} no arc {facts['side']}, and {who} can do without."
    if facts["moves"] == 0:
        return f"{subject} no move at all."
    if not problem.path:
        return f"{subject} only one move, and a closed tour needs two at every {space.noun}."
    given = ", counting those given" if facts["ends"] != len(cells) else ""
    return f"{subject} only one move, so a path would need {facts['ends']} ends{given}."


def _disconnected(problem: Statement, facts: Json) -> str:
    cells, fault, part = facts["cells"], "disconnected", "the component"
    if problem.directed and not problem.path:  # an arc may well lead into the set
        fault, part = "not strongly connected", "a set"
    return (
        f"The graph is {fault}: no move leads from {part} of {_size(problem, len(cells))} around "
        f"{problem.spell(min(cells))} to the other {amount(problem.n - len(cells))}."
    )


def _parity(problem: Statement, facts: Json) -> str:
    return (
        "The graph is disconnected: every move keeps the parity of the sum of the coordinates "
        "(the cell's colour), so the even and the odd cells lie in separate components."
    )


def _colours(problem: Statement, facts: Json) -> str:
    if "counts" in facts:
        (fewer, more), nouns = sorted(facts["counts"]), problem.space.nouns
        sizes = f"{amount(more)} {nouns} have one colour and {amount(fewer)} the other"
        if problem.n >= 10**18:
            sizes = f"one colour has {more - fewer} more of the {nouns}"
        return f"Every move changes colour, but {sizes}, so no {_kind(problem)} can alternate."
    (v, step), other = facts["clue"], facts["against"]
    why = "it must begin and end on the more common colour"
    if other is not None:
        why = f"step {amount(other[1])} is at {problem.spell(other[0])}"
    return (
        f"Every move changes colour, and {problem.spell(v)} has the wrong colour for step "
        f"{amount(step)} of a {_kind(problem)}, given that {why}."
    )


def _separator(problem: Statement, facts: Json) -> str:
    real = facts["cells"] - {problem.hub}
    joined = ", with the two ends joined" if problem.path and real == facts["cells"] else ""
    given = " with these ends or required moves" if facts["is_forced"] else ""
    pieces = f"{'' if facts['is_exact'] else 'at least '}{facts['pieces']:,} pieces{joined}"
    return (
        f"Removing {_size(problem, len(real))} ({_cells(problem, real)}) leaves {pieces}, but "
        f"would cut a {_kind(problem)}{given} into at most {facts['allowed']:,}."
    )


def _hall(problem: Statement, facts: Json) -> str:
    return (
        f"Hall's condition fails, so there is no cover by cycles: "
        f"{_cells(problem, facts['cells'])} need {counted(facts['demand'], 'move')} in all, and "
        f"their neighbours can take only {facts['supply']:,}."
    )


def _bound(problem: Statement, facts: Json) -> str:
    most = f"{facts['most']:,} {problem.space.nouns}"
    if not facts["cells"]:
        return f"The largest component has {most}."
    return (
        f"A {_kind(problem)} reaches at most {most}, since it passes between the pieces left by "
        f"removing {_cells(problem, facts['cells'])} only through these."
    )


def _forced(problem: Statement, facts: Json) -> str:
    a, b = facts["move"]
    ends = f"from {problem.spell(a)} to {problem.spell(b)}"
    if not facts["is_legal"]:
        return f"The tour must go {ends}, which is not a legal move."
    if facts["full"][:1] == [problem.hub]:
        return f"Forced moves give the path a third end, at {problem.spell(min(a, b))}."
    if facts["full"]:
        return f"Three moves are forced at {problem.spell(facts['full'][0])}, the last {ends}."
    what = "close a cycle or end the path" if problem.path else "close a short cycle"
    rest = _size(problem, problem.size - facts["chain"][1])
    return f"Forced moves {what} with the move {ends}, leaving out {rest}."


def _colour_clash(steps: int) -> str:
    if steps % 2:
        return f"by an odd number of steps ({amount(steps)}), yet it keeps a cell's colour"
    return f"by an even number of steps ({amount(steps)}), yet it changes a cell's colour"


def _symmetry(problem: Statement, facts: Json) -> str:
    name = problem.constraints["symmetry"].value
    if name == "rot90" and problem.path:
        return "A quarter turn has order 4, and a path's only symmetry is its reversal."
    if name == "rot90" and problem.n % 4:
        return "A quarter turn would cut the tour in four equal parts, but it fixes a cell."
    if name == "rot90":
        return f"A quarter turn would move the tour on {_colour_clash(problem.n // 4)}."
    kept = f"{counted(facts['fixed'], 'cell')} and {counted(facts['swaps'], 'move')}"
    reason = (
        f"To reverse the tour, {name} must keep exactly {1 if problem.path else 2} of its cells or "
        f"moves in place, but it keeps {kept}"
    )
    if problem.path or facts["fixed"]:
        return f"{reason}."
    return f"{reason}; otherwise it would move the tour on {_colour_clash(problem.n // 2)}."


OBSTRUCTIONS = {
    "degree": _degree,
    "disconnected": _disconnected,
    "parity": _parity,
    "colours": _colours,
    "separator": _separator,
    "hall": _hall,
    "bound": _bound,
    "forced": _forced,
    "symmetry": _symmetry,
}

# Proofs


def _proof(refuted: Refuted) -> str:
    kind, facts = refuted.kind, refuted.facts
    if kind == "linear":
        cases = f" in each of {facts['cases']:,} cases" if facts["cases"] > 1 else ""
        return f"a checked sum of inequalities{cases}"
    if kind not in ("clauses", "lrat"):
        return "a checked proof"
    cuts = facts["rules"].count("cut")
    size = counted(facts["lines"], "line") + (f" and {counted(cuts, 'cut')}" if cuts else "")
    return f"a checked clausal proof of {size}"


def _why(proved: Proved, which: str = "") -> str:
    """Why there is no tour, or no `which` one."""
    refuted = proved.refuted
    if refuted is None:
        return ""
    problem, kind, facts = refuted.problem, refuted.kind, refuted.facts
    if kind in OBSTRUCTIONS:
        return OBSTRUCTIONS[kind](problem, facts)
    if kind == "layers":
        return "A checked clausal proof shows it."
    none = f"There is no {_kind(problem)}"
    if kind == "cases":
        return (
            f"{none}: a checked proof splits the problem into {counted(facts['cases'], 'case')}, "
            "and forced moves refute each."
        )
    if kind == "tables":
        return (
            f"{none}: a checked proof lists the ways through ever larger parts of the graph, and "
            f"after {counted(facts['joins'], 'join')} finds a part with none."
        )
    if not which and facts.get("lines") == 1 and set(facts["rules"]) == {"step"}:
        return f"{none}: no walk can visit the clues at their steps."
    return f"There is no {which}{_kind(problem)}, by {_proof(refuted)}."


# Claims


def _exists(proved: Proved) -> str:
    problem = proved.problem
    if not proved.found:
        return _why(proved)
    if proved.tour is not None:
        return f"A {_kind(problem)} of {_size(problem, problem.n)}, checked step by step."
    weights = [str(weight) for weight in sorted({word.count("1") for word in proved.basis})]
    has_both_ends = {"start", "end"} <= problem.constraints.keys()
    pieces = "it is made of Gray codes" if has_both_ends else "it is the Gray code's image"
    return (
        f"A {_kind(problem)} of all {amount(problem.n)} cells exists: {pieces} under a basis of "
        f"{counted(len(proved.basis), 'independent move')} of weight "
        f"{_listed(weights, len(weights))}."
    )


def _longest(proved: Proved) -> str:
    problem, length, bound = proved.problem, proved.value, proved.bound
    if not proved.found:
        return f"There is no {_kind(problem)} of any length, by a checked refutation."
    if length == problem.n:
        return _exists(proved)
    visits = f"{_kind(problem)} visits {length:,} of the {_size(problem, problem.n)}"
    if bound == problem.n:
        return f"A {visits}."
    which = "" if bound + 1 == problem.n else "longer " if length == bound else "such "
    article = "The longest" if length == bound else "A"
    return f"{article} {visits}, and {bound + 1:,} cannot be: {_continued(_why(proved, which))}"


def _optimum(proved: Proved) -> str:
    problem = proved.problem
    if problem.objective is None:
        raise ValueError("an optimum has an objective")
    cost, sign = problem.objective
    value, bound = (f"{cost.exact(units):,f}" for units in (proved.value, proved.bound))
    if proved.refuted is not None and proved.value != proved.bound:
        return (
            f"A {_kind(problem)} with the value {value}. None has "
            f"{'less' if sign > 0 else 'more'} than {bound}, by {_proof(proved.refuted)}."
        )
    extreme = f"{'least' if sign > 0 else 'greatest'} total of"
    if cost.has_pairs:
        extreme = "fewest" if sign > 0 else "most"
    why = _why(proved, "better ") or "It is the only one."
    return f"A {_kind(problem)} with the {extreme} {cost.name}: {value}. {why}"


def _number(proved: Proved) -> str:
    problem, count = proved.problem, proved.number
    verb, kind = ("is", _kind(problem)) if count == 1 else ("are", f"{_kind(problem)}s")
    tours = f"{Decimal(count):,} {kind}"
    if proved.claim == "distinct":
        return f"There {verb} at least {tours}, each checked step by step."
    if proved.claim == "count":
        return f"There {verb} exactly {tours}: {_continued(_why(proved, 'other '))}"
    convention = "" if problem.directed else ", a tour and its reverse being one"
    return (
        f"There {verb} exactly {tours}{convention}: the checker counted the ways through ever "
        f"larger parts of the graph, in {counted(proved.joins, 'join')}."
    )


def _disjoint(proved: Proved) -> str:
    problem, refuted = proved.problem, proved.refuted
    tours = counted(proved.number, _kind(problem))
    if refuted is None:
        return f"{tours} with no move in common, checked step by step."
    if problem.n == 1 and problem.path and proved.number > 1:
        return f"There are no {tours}: one cell has only one path."
    if refuted.kind == "cell":
        cell, moves = problem.spell(refuted.facts["cell"]), counted(refuted.facts["moves"], "move")
        return f"There are no {tours} without a move in common: {cell} has only {moves}."
    return f"There are no {tours} without a move in common: {_continued(_why(proved))}"


def _property(proved: Proved) -> str:
    problem, name = proved.problem, proved.name
    why = _why(proved, "other " if proved.number else "")
    if proved.number > 1:
        return f"It is not {name}: it has two closed tours, each checked step by step."
    if proved.found:
        return f"It is {name}, and each tour that this takes is checked step by step. {why}".strip()
    if why:
        names = [problem.spell(v) for v in proved.member]
        where = ["", "without {}, ", "from {} to {}, "][len(names)].format(*names)
        return f"It is not {name}: {where}{_continued(why)}"
    if name == "laceable":
        return f"It is not {name}: it is not connected and bipartite."
    fault = "under three vertices" if problem.n < 3 else "a tour itself"
    return f"It is not {name}: it has {fault}."


CLAIMS = {
    "exists": _exists,
    "longest": _longest,
    "optimum": _optimum,
    "distinct": _number,
    "count": _number,
    "recount": _number,
    "disjoint": _disjoint,
    "property": _property,
}


def claim(proved: Proved) -> str:
    return CLAIMS[proved.claim](proved)


def whole(proved: Proved) -> str:
    """What was proved, and about which problem."""
    problem = proved.problem
    about = described(problem)
    if proved.claim == "property":  # which may be about paths
        about = ", ".join([_space(problem), *_constraints(problem)])
    if proved.claim == "optimum" and problem.objective and proved.value != proved.bound:
        about += f", with {problem.objective[0].name} as its cost"
    return f"{claim(proved)} The problem: {about}."
