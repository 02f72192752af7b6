"""How a theorem is worded, from the sets of sizes that `summary` gives."""

from collections import defaultdict
from collections.abc import Sequence

from .family import Family, Lengths, Sizes

ANY = Lengths(1, 1)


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
    if family.base is not None:
        return f"{family.base}^{sides[0]}"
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


def clauses(family: Family, sets: list[Sizes]) -> list[str]:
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


def described(family: Family) -> str:
    leapers = [f"the ({a},{b})-leaper" for a, b in sorted(family.leaps)]
    pieces = [*leapers, *(f"jumps of length √{h}" for h in sorted(family.lengths))]
    if len(pieces) > 1:
        return f"the union of {' and '.join(pieces)}"
    return pieces[0] if pieces else "a piece that cannot move"


def statement(family: Family, found: list[Sizes], none: list[Sizes], partial: bool) -> str:
    """By its exceptions, unless its cases are shorter or are just one."""
    kind = "Hamiltonian path" if family.path else "closed tour"
    subject = f"For {described(family)}, {name(family)}"
    if partial and not found and not none:
        return f"{subject} is not settled for any size."
    if partial:
        subject = f"Apart from the sizes left open: f{subject[1:]}"
    if not found or not none:
        return f"{subject} {'always' if found else 'never'} has a {kind}."
    exceptions, cases = (_either(clauses(family, sets), "; ") for sets in (none, found))
    if len(found) == 1 or len(cases) < len(exceptions):
        return f"{subject} has a {kind} exactly when {cases}."
    return f"{subject} has a {kind} unless {exceptions}."
