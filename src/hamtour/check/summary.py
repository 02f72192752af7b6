"""A theorem in words: a few wide sets of sizes, which the kernel holds against what it proved."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from .kernel import theorems
from .kernel.families import ANY, Family, Known, Lengths, Sizes
from .kernel.reading import Json
from .kernel.theorems import Part, Settled
from .obstructions import expand

MOST_CASES = 6


def orders_of(family: Family, sizes: Sizes) -> set[Sizes]:
    """The same boards, with the letters in any order that makes no difference."""
    return set(itertools.permutations(sizes)) if family.symmetric else {sizes}


def _widenings(lengths: Lengths, steps: set[int]) -> Iterator[Lengths]:
    yield lengths
    for step in (step for step in steps if lengths.step % step == 0):
        yield Lengths(lengths.first, step)
        yield Lengths((lengths.first - 1) % step + 1, step)


def _rank(sizes: Sizes) -> tuple[int, float, int, Sizes]:
    """More free letters first, then the denser set, then the one that begins sooner."""
    steps = [lengths.step for lengths in sizes if lengths.step]
    return len(steps), 1 / math.prod(steps), -sum(lengths.first for lengths in sizes), sizes


def widest_sets(family: Family, parts: Sequence[Part], verdict: bool | None) -> list[Sizes]:
    """Few and wide sets of sizes that together are exactly the parts with one verdict.

    Each part in turn is widened for as long as it meets no part with another verdict.
    """
    wanted = sorted(part.sizes for part in parts if part.found is verdict)
    others = [part.sizes for part in parts if part.found is not verdict]
    periods = {lengths.step for sizes in wanted for lengths in sizes}
    family.budget.spend(sum(periods), "wording the theorem")
    steps = {step for period in periods for step in range(1, period + 1) if period % step == 0}

    def is_true(sizes: Sizes) -> bool:
        orders = orders_of(family, sizes)
        family.budget.spend(len(orders), "wording the theorem")
        for tried, other in enumerate(others):
            if any(all(map(Lengths.meets, order, other)) for order in orders):
                family.budget.spend(tried * len(orders) // 4, "wording the theorem")
                others.insert(0, others.pop(tried))  # it is likely to rule out the next one too
                return False
        family.budget.spend(len(others) * len(orders) // 4, "wording the theorem")
        return True

    def inside(sizes: Sizes, wider: Sizes) -> bool:
        orders = orders_of(family, wider)
        family.budget.spend(len(orders), "wording the theorem")
        return any(all(map(Lengths.within, sizes, order)) for order in orders)

    chosen: list[Sizes] = []
    for sizes in wanted:
        if not any(inside(sizes, wider) for wider in chosen):
            widenings = [set(_widenings(lengths, steps)) for lengths in sizes]
            sorting = 4 * math.prod(map(len, widenings))
            family.budget.spend(len(steps) + sorting, "wording the theorem")
            options = itertools.product(*widenings)
            ranked = sorted(options, key=_rank, reverse=True)
            chosen.append(next(option for option in ranked if option == sizes or is_true(option)))
    for clause in chosen[::-1]:
        family.budget.spend(len(chosen) // 4, "wording the theorem")
        rest = [other for other in chosen if other != clause]
        its_own = (sizes for sizes in wanted if inside(sizes, clause))
        if all(any(inside(sizes, other) for other in rest) for sizes in its_own):
            chosen = rest
    return chosen


def widest_facts(family: Family, facts: Sequence[Known], verdict: bool) -> list[Sizes]:
    """For when too many parts are open to go through them: a few of the lemmas' own sets."""
    chosen: list[Sizes] = []
    for sizes in sorted({x.sizes for x in facts if x.found is verdict}, key=_rank, reverse=True):
        orders = (order for wider in chosen for order in orders_of(family, wider))
        if not any(all(map(Lengths.within, sizes, order)) for order in orders):
            chosen = [*chosen, sizes][:MOST_CASES]
    return chosen


def is_sparse(facts: Sequence[Known], parts: Sequence[Part]) -> bool:
    """Whether the parts were too many, so that only the facts say what is settled."""
    return bool(facts) and all(part.found is None for part in parts)


def _either(words: Sequence[str], joint: str = ", ") -> str:
    last = " or " if joint == ", " else f"{joint}or "
    return last.join(filter(None, [joint.join(words[:-1]), words[-1]]))


def _lengths(lengths: Lengths) -> str:
    first, step = lengths
    if step <= 1:
        return f"at least {first}" if step else str(first)
    kind = f"{first % step} mod {step}" if first % step else f"a multiple of {step}"
    if step == 2:
        kind = "odd" if first % 2 else "even"
    return kind if first <= step else f"{kind} and at least {first}"


def name(family: Family, values: Sequence[object] = ()) -> str:
    """The family, or with a value for each letter, that board."""
    value = dict(zip(family.letters, values, strict=False))
    sides = [str(value.get(str(side), side)) for side in family.sides]
    if family.is_power:
        return "^".join(sides)
    return "x".join(sides) if len(sides) > 1 else f"{sides[0]}^1"


def _condition(family: Family, sets: list[list[Lengths]]) -> str:
    """Each letter is in one of its sets."""
    given = [_either([_lengths(x) for x in each]) for each in sets if each != [ANY]]
    if len(family.letters) == 1 or not family.symmetric:
        named = (letter for letter, each in zip(family.letters, sets, strict=True) if each != [ANY])
        return " and ".join(
            f"{letter} is {words}" for letter, words in zip(named, given, strict=True)
        )
    side = "side" if len(family.letters) == len(family.sides) else "free side"
    if len(given) == 1:
        return f"a {side} is {given[0]}"
    if len(set(given)) == 1:
        how_many = "at least two" if len(given) < len(sets) else "both" if len(sets) == 2 else "all"
        return f"{how_many} {side}s are {given[0]}"
    return f"one {side} is {given[0]}" + "".join(f" and another is {words}" for words in given[1:])


def _clauses(family: Family, sets: list[Sizes]) -> list[str]:
    """Sets that differ in one letter's value make one clause, and so do all single boards."""
    if sets == [(ANY,) * len(family.letters)]:
        return ["every size"]
    boards = []
    groups: defaultdict[tuple[int, Sizes], list[Lengths]] = defaultdict(list)
    for sizes in sets:
        if family.symmetric:
            sizes = tuple(sorted(sizes, key=lambda x: (x == ANY, x.step > 0, x)))
        if len(sizes) > 1 and not any(lengths.step for lengths in sizes):
            boards.append(name(family, [lengths.first for lengths in sizes]))
        else:
            at = max(i for i, lengths in enumerate(sizes) if lengths != ANY)
            groups[at, sizes[:at] + sizes[at + 1 :]].append(sizes[at])
    words = []
    for (at, rest), options in groups.items():
        sets_of_letters = [[lengths] for lengths in rest]
        sets_of_letters.insert(at, sorted(options, key=lambda x: (x.step > 0, x)))
        words.append(_condition(family, sets_of_letters))
    return [*words, f"the board is {_either(boards)}"] if boards else words


def _described(family: Family) -> str:
    leapers = [f"the ({a},{b})-leaper" for a, b in sorted(family.leaps)]
    pieces = [*leapers, *(f"jumps of length √{h}" for h in sorted(family.lengths))]
    if len(pieces) > 1:
        return f"the union of {' and '.join(pieces)}"
    return pieces[0] if pieces else "a piece that cannot move"


def kind_of(family: Family) -> str:
    turns = {"rot90": " that a quarter turn keeps", "rot180": " that a half turn keeps", None: ""}
    return ("Hamiltonian path" if family.path else "closed tour") + turns[family.symmetry]


def _surface(family: Family) -> str:
    if family.twisted or len(family.wrap) == 2:
        kind = "Klein bottle" if 0 in family.wrap else "Möbius strip"
        return f"the {kind if family.twisted else 'torus'} {name(family)}"
    joined = "".join(f" with its {('rows', 'columns')[axis]} joined" for axis in family.wrap)
    return f"the cylinder {name(family)}{joined}" if joined else name(family)


def _statement(family: Family, found: list[Sizes], none: list[Sizes], partial: bool) -> str:
    """By its exceptions, unless its cases are shorter or are just one."""
    kind = kind_of(family)
    subject = f"For {_described(family)}, {_surface(family)}"
    if partial and not found and not none:
        return f"{subject} is not settled for any size."
    if partial:
        subject = f"Apart from the sizes left open: f{subject[1:]}"
    if not found or not none:
        return f"{subject} {'always' if found else 'never'} has a {kind}."
    exceptions, cases = (_either(_clauses(family, sets), "; ") for sets in (none, found))
    if len(found) == 1 or len(cases) < len(exceptions):
        return f"{subject} has a {kind} exactly when {cases}."
    return f"{subject} has a {kind} unless {exceptions}."


def _so_far(family: Family, facts: Sequence[Known]) -> str:
    halves = []
    for found, article in ((True, "a"), (False, "no")):
        if sets := widest_facts(family, facts, found):
            cases = _either(_clauses(family, sets), "; ")
            halves.append(f"has {article} {kind_of(family)} if {cases}")
    return f"For {_described(family)}, {_surface(family)} {'. It '.join(halves)}."


class Theorem:
    """What the kernel has settled, in words."""

    def __init__(self, settled: Settled) -> None:
        self.family, self.facts, self.has_tour = settled.family, settled.facts, settled.has_tour
        self.by_lemma, self.by_flat_lemma = settled.by_lemma, settled.by_flat_lemma
        if is_sparse(self.facts, settled.parts):
            self.open = ["more sizes than can be listed"]
            self.statement = _so_far(self.family, self.facts)
            return
        sets = {
            found: widest_sets(self.family, settled.parts, found) for found in (True, False, None)
        }
        for found, sizes in sets.items():
            settled.require_exactly(sizes, found)
        self.open = _clauses(self.family, sets[None])
        self.statement = _statement(self.family, sets[True], sets[False], partial=bool(self.open))

    @property
    def sentence(self) -> str:
        return f"{self.statement} Open: {'; '.join(self.open)}." if self.open else self.statement

    def letters_of(self, size: Sequence[int]) -> list[int] | None:
        """The letters' values, if this size, with its sides in some order, is in the family."""
        if len(size) != len(self.family.sides):
            return None
        as_known = Known(tuple(map(Lengths, size)), True)
        ways = (known.sizes for known in self.family.by_letter(as_known))
        return next(([lengths.first for lengths in sizes] for sizes in ways), None)


def check_theorem(certificate: Json) -> Theorem:
    """Raises Invalid unless every lemma holds, and the status is true."""
    return Theorem(theorems.prove(certificate, expand))
