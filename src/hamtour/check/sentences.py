"""How the checker words what it has established. Nothing here bears on a verdict."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .statement import Statement

Spell = Callable[[int], str]  # names the cell at an index of a tour

MOST_LISTED = 8
PARITY = (
    "The graph is disconnected: every move keeps the parity of the sum of the coordinates "
    "(the cell's colour), so the even and the odd cells lie in separate components."
)

# Numbers, cells and lists


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def amount(count: int) -> str:
    if count < 10**18:
        return f"{count:,}"
    if count.bit_count() == 1:
        return f"2^{count.bit_length() - 1}"
    return f"about 10^{round(math.log10(count))}"


def decimal(units: int, places: int) -> str:
    """So many units of the last decimal place."""
    return f"{Decimal((units < 0, Decimal(abs(units)).as_tuple().digits, -places)):,f}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{amount(count)} {one if count == 1 else many or one + 's'}"


def listed(first: Sequence[str], total: int) -> str:
    words = list(first[:MOST_LISTED])
    if total > len(words):
        words.append(f"{total - len(words):,} more")
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]])) or "nothing"


def cell(problem: "Statement", v: int) -> str:
    space: Any = problem.space
    if v == problem.hub:
        return "the path's outside"
    if space.noun == "vertex":
        return str(space.labels[v])
    digits = [str(digit) for digit in space.coordinates(v)]
    if len(digits) > 64:
        digits[8:-8] = ["..."]
    return "".join(digits) if space.is_cube else f"({','.join(digits)})"


def cells(problem: "Statement", some: Collection[int]) -> str:
    return listed([cell(problem, v) for v in sorted(some)[:MOST_LISTED]], len(some))


def move(problem: "Statement", ends: tuple[int, int]) -> str:
    return f"{cell(problem, ends[0])}:{cell(problem, ends[1])}"


def moves(problem: "Statement", some: Sequence[tuple[int, int]]) -> str:
    return listed([move(problem, ends) for ends in some[:MOST_LISTED]], len(some))


def _size(problem: "Statement", count: int) -> str:
    return counted(count, problem.space.noun, problem.space.nouns)


def _kind(problem: "Statement") -> str:
    return "path" if problem.path else "closed tour"


def _continued(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


# Problems


def piece(leaps: Collection[tuple[int, int]], lengths: Collection[int]) -> str:
    return "+".join(
        [*(f"{a},{b}" for a, b in sorted(leaps)), *(f"sqrt{h}" for h in sorted(lengths))]
    )


def _board(board: Any) -> str:
    shape = board.shape
    power = len(set(shape)) == 1 and ((len(shape) != 2 and len(shape) != 3) or board.is_cube)
    size = f"{shape[0]}^{len(shape)}" if power else "x".join(map(str, shape))
    if board.places is not None:
        size += f" less {math.prod(shape) - board.n:,} of its cells"
    if board.wrap:
        size += f" wrapped in coordinates {sorted(axis + 1 for axis in board.wrap)}"
    return (
        f"the board {size} with the piece {piece(board.leaps, board.lengths) or 'that cannot move'}"
    )


def _graph(graph: Any) -> str:
    arcs = sum(map(len, graph.out.values()))
    size = f"{arcs:,} arcs" if graph.directed else f"{arcs // 2:,} edges"
    return f"a graph of {graph.n:,} vertices and {size}"


def _cost(cost: Any) -> str:
    """Anyone may call some weights `turns`, so a name alone never stands for them."""
    if cost.fields["kind"] != "weights":
        return str(cost.name)
    return f"the listed weights `{printable(cost.name[:60]).replace('`', '')}`"


def _extreme(problem: Any) -> str:
    cost, sign = problem.objective
    if cost.has_pairs:
        return f"the {'fewest' if sign > 0 else 'most'} {cost.name}"
    return f"the {'least' if sign > 0 else 'greatest'} total of {_cost(cost)}"


def described(problem: "Statement") -> str:
    """Without the objective, of which only the claim `optimum` says anything."""
    space = _board(problem.space) if problem.space.noun == "cell" else _graph(problem.space)
    constraints = (constraint.describe() for constraint in problem.constraints.values())
    return ", ".join([f"a {_kind(problem)} of {space}", *constraints])


def about(problem: "Statement", sentence: str) -> str:
    return f"{sentence} The problem: {described(problem)}."


# Tours


def first_bad_step(problem: "Statement", tour: Sequence[int], spell: Spell) -> str:
    seen: dict[int, int] = {}
    for i, v in enumerate(tour):
        if seen.setdefault(v, i) != i:
            return f"step {i + 1} visits {spell(i)} again, after step {seen[v] + 1}"
        if i and not problem.is_move(tour[i - 1], v):
            why = "is forbidden" if (tour[i - 1], v) in problem.forbidden else "is not a legal move"
            return f"step {i + 1}, from {spell(i - 1)} to {spell(i)}, {why}"
    return "the tour repeats a cell, or has a step that is not a legal move"


def cell_missed(problem: "Statement", tour: Sequence[int]) -> str:
    visited = set(tour)
    missed = next(v for v in itertools.count() if v not in visited)
    size = f"{len(tour):,} of the {amount(problem.n)} {problem.space.nouns}"
    return f"the tour visits {size}; it misses {cell(problem, missed)}"


# Claims


def found(problem: "Statement") -> str:
    return f"A {_kind(problem)} of {_size(problem, problem.n)}, checked step by step."


def basis(problem: "Statement", words: Sequence[str]) -> str:
    weights = [str(weight) for weight in sorted({word.count("1") for word in words})]
    pieces = "it is made of Gray codes" if problem.fixed[1:] else "it is the Gray code's image"
    return (
        f"A {_kind(problem)} of all {amount(problem.n)} cells exists: {pieces} "
        f"under a basis of {counted(len(words), 'independent move')} of weight "
        f"{listed(weights, len(weights))}."
    )


def longest(problem: "Statement", length: int, bound: int, why: str) -> str:
    if length < bound:
        so_far = f"A {_kind(problem)} visits {length:,} of the {_size(problem, problem.n)}"
        return f"{so_far}, and {bound + 1:,} cannot be: {_continued(why)}" if why else f"{so_far}."
    return (
        f"The longest {_kind(problem)} visits {length:,} of the {amount(problem.n)} "
        f"{problem.space.nouns}, and {length + 1:,} cannot be: {_continued(why)}"
    )


def no_length(problem: "Statement") -> str:
    return f"There is no {_kind(problem)} of any length, by a checked refutation."


def at_least(problem: "Statement", count: int) -> str:
    return f"There are at least {counted(count, _kind(problem))}, each checked step by step."


def exactly(problem: "Statement", count: int, why: str) -> str:
    verb = "is" if count == 1 else "are"
    return f"There {verb} exactly {counted(count, _kind(problem))}: {_continued(why)}"


def recounted(problem: "Statement", count: int, joins: int) -> str:
    tours = f"is exactly 1 {_kind(problem)}"
    if count != 1:
        tours = f"are exactly {Decimal(count):,} {_kind(problem)}s"
    if not problem.directed:
        tours += ", a tour and its reverse being one"
    return (
        f"There {tours}: the checker counted the ways through ever larger parts of the graph, "
        f"in {counted(joins, 'join')}."
    )


def miscounted(count: int) -> str:
    return f"the recount gives {Decimal(count)}, which is not the count that is claimed"


def duration(seconds: float) -> str:
    if seconds < 1:
        return "under a second"
    rough = float(f"{seconds if seconds < 100 else seconds / 60:.1g}")
    return f"about {counted(round(rough), 'second' if seconds < 100 else 'minute')}"


def forecast(pairs: int, seconds: float) -> str:
    return f"recounting from {counted(pairs, 'pair')} of rows, which takes {duration(seconds)}"


# Obstructions


def _having(problem: "Statement", some: Collection[int]) -> str:
    if len(some) == 1:
        return f"{problem.space.noun.capitalize()} {cells(problem, some)} has"
    return f"{problem.space.nouns.capitalize()} {cells(problem, some)} each have"


def no_arc(problem: "Statement", some: Collection[int], side: str) -> str:
    who = "at most one end of a path" if problem.path else "no vertex of a cycle"
    return f"{_having(problem, some)} no arc {side}, and {who} can do without."


def too_few_moves(problem: "Statement", some: Collection[int], most: int, ends: int) -> str:
    subject = _having(problem, some)
    if most == 0:
        return f"{subject} no move at all."
    if not problem.path:
        return (
            f"{subject} only one move, and a closed tour needs two at every {problem.space.noun}."
        )
    given = ", counting those given" if ends != len(some) else ""
    return f"{subject} only one move, so a path would need {ends} ends{given}."


def disconnected(problem: "Statement", some: Collection[int]) -> str:
    return (
        f"The graph is disconnected: no move leads from the component of "
        f"{_size(problem, len(some))} around {cell(problem, min(some))} to the other "
        f"{amount(problem.n - len(some))}."
    )


def unequal_colours(problem: "Statement", counts: tuple[int, int]) -> str:
    nouns = problem.space.nouns
    sizes = f"{amount(max(counts))} {nouns} have one colour and {amount(min(counts))} the other"
    if problem.n >= 10**18:
        sizes = f"one colour has {max(counts) - min(counts)} more of the {nouns}"
    return f"Every move changes colour, but {sizes}, so no {_kind(problem)} can alternate."


def wrong_colour(problem: "Statement", v: int, step: int, other: tuple[int, int] | None) -> str:
    why = "it must begin and end on the more common colour"
    if other is not None:
        why = f"step {amount(other[1])} is at {cell(problem, other[0])}"
    return (
        f"Every move changes colour, and {cell(problem, v)} has the wrong colour for step "
        f"{amount(step)} of a {_kind(problem)}, given that {why}."
    )


def separator(problem: "Statement", some: set[int], pieces: int, most: int, forced: bool) -> str:
    real = some - {problem.n}
    joined = ", with the two ends joined" if problem.path and real == some else ""
    given = " with these ends or required moves" if forced else ""
    return (
        f"Removing {_size(problem, len(real))} ({cells(problem, real)}) leaves {pieces:,} "
        f"pieces{joined}, but would cut a {_kind(problem)}{given} into at most {most:,}."
    )


def hall(problem: "Statement", some: Collection[int], demand: int, supply: int) -> str:
    return (
        f"Hall's condition fails, so there is no cover by cycles: {cells(problem, some)} "
        f"need {counted(demand, 'move')} in all, and their neighbours can take only {supply:,}."
    )


def bound(problem: "Statement", some: Collection[int], most: int) -> str:
    if not some:
        return f"The largest component has {most:,} {problem.space.nouns}."
    return (
        f"A {_kind(problem)} reaches at most {most:,} {problem.space.nouns}, since it passes "
        f"between the pieces left by removing {cells(problem, some)} only through these."
    )


def _from_to(problem: "Statement", a: int, b: int) -> str:
    return f"from {cell(problem, a)} to {cell(problem, b)}"


def forced_illegal(problem: "Statement", a: int, b: int) -> str:
    return f"The tour must go {_from_to(problem, a, b)}, which is not a legal move."


def forced_third(problem: "Statement", a: int, b: int, full: int) -> str:
    if full == problem.hub:
        return f"Forced moves give the path a third end, at {cell(problem, min(a, b))}."
    return f"Three moves are forced at {cell(problem, full)}, the last {_from_to(problem, a, b)}."


def forced_short_cycle(problem: "Statement", a: int, b: int, left_out: int) -> str:
    what = "close a cycle or end the path" if problem.path else "close a short cycle"
    rest = _size(problem, left_out)
    return f"Forced moves {what} with the move {_from_to(problem, a, b)}, leaving out {rest}."


def _colour_clash(steps: int) -> str:
    if steps % 2:
        return f"by an odd number of steps ({amount(steps)}), yet it keeps a cell's colour"
    return f"by an even number of steps ({amount(steps)}), yet it changes a cell's colour"


def no_quarter_turn(problem: "Statement") -> str:
    if problem.path:
        return "A quarter turn has order 4, and a path's only symmetry is its reversal."
    if problem.n % 4:
        return "A quarter turn would cut the tour in four equal parts, but it fixes a cell."
    return f"A quarter turn would move the tour on {_colour_clash(problem.n // 4)}."


def no_involution(problem: "Statement", name: str, fixed: int, swaps: int) -> str:
    reason = (
        f"To reverse the tour, {name} must keep exactly {1 if problem.path else 2} of its cells or "
        f"moves in place, but it keeps {counted(fixed, 'cell')} and {counted(swaps, 'move')}"
    )
    if problem.path or fixed:
        return f"{reason}."
    return f"{reason}; otherwise it would move the tour on {_colour_clash(problem.n // 2)}."


# Proofs


def by_cases(problem: "Statement", count: int) -> str:
    return (
        f"There is no {_kind(problem)}: a checked proof splits the problem into "
        f"{counted(count, 'case')}, and forced moves refute each."
    )


def by_tables(problem: "Statement", joins: int) -> str:
    return (
        f"There is no {_kind(problem)}: a checked proof lists the ways through ever larger parts "
        f"of the graph, and after {counted(joins, 'join')} finds a part with none."
    )


def by_clauses(
    problem: "Statement", premises: Sequence[Any], lines: int, least: int, known: bool
) -> str:
    rules = Counter(rule for rule, _ in premises)
    which = "other " if known else "longer " if 1 < least < problem.n else ""
    if rules.keys() <= {"step"} and lines == 1 and not which:
        return f"There is no {_kind(problem)}: no walk can visit the clues at their steps."
    size = counted(lines, "line") + (f" and {counted(rules['cut'], 'cut')}" if rules["cut"] else "")
    return f"There is no {which}{_kind(problem)}, by a checked clausal proof of {size}."


def by_inequalities(problem: "Statement", cases: int, least: int, has_cost: bool) -> str:
    which = "better " if has_cost else "longer " if 1 < least < problem.n else ""
    proof = "a checked sum of inequalities" + (f" in each of {cases:,} cases" if cases > 1 else "")
    return f"There is no {which}{_kind(problem)}, by {proof}."


def optimum(problem: Any, value: int, bound: int, why: str) -> str:
    cost, sign = problem.objective
    has, limit = (decimal(number, cost.places) for number in (value, bound))
    if value == bound:
        return f"A {_kind(problem)} with {_extreme(problem)}: {has}. {why}"
    side = "less" if sign > 0 else "more"
    return (
        f"A {_kind(problem)} with the value {has}, of {_cost(cost)}. "
        f"None has {side} than {limit}, by {why.partition(', by ')[2] or 'a checked proof.'}"
    )


# Sums, and disjoint tours


def in_range(cost: Any, low: int | None, high: int | None) -> str:
    ends = ("" if end is None else decimal(end, cost.places) for end in (low, high))
    return f"{_cost(cost)}={'..'.join(ends)}"


def disjoint(problem: "Statement", count: int) -> str:
    return f"{counted(count, _kind(problem))} with no move in common, checked step by step."


def not_disjoint(problem: "Statement", count: int, why: str) -> str:
    return f"There are no {count:,} {_kind(problem)}s without a move in common: {_continued(why)}"


def has_property(
    problem: "Statement",
    name: str,
    holds: bool,
    member: Sequence[int] | None,
    why: str,
    is_unfit: bool,
) -> str:
    if holds:
        return f"It is {name}, and each tour that this takes is checked step by step. {why}".strip()
    if is_unfit:
        fault = (
            "is not connected and bipartite" if name == "laceable" else "has under three vertices"
        )
        return f"It is not {name}: it {fault}."
    if member is None:
        return f"It is not {name}: it has a tour itself."
    names = [cell(problem, v) for v in member]
    where = ["", "without {}, ", "from {} to {}, "][len(names)].format(*names)
    return f"It is not {name}: {where}{_continued(why)}"
