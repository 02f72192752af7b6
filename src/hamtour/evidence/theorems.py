"""The gate for lemmas and theorems."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from hamtour.check.certificate import current
from hamtour.check.kernel.claims import FORMAT, VERSION
from hamtour.check.kernel.families import Family, Known, Lengths
from hamtour.check.kernel.reading import Budget, Invalid
from hamtour.check.kernel.theorems import check_lemma, from_flat, parts_of, settle
from hamtour.check.obstructions import expand
from hamtour.check.summary import Theorem, check_theorem
from hamtour.evidence.certificates import within_limits
from hamtour.evidence.certify import gate
from hamtour.model.outcome import Json

Settled = tuple[tuple[int, int], ...]  # for each side, its least length and its step


def settled_by(family: Json, lemma: Json, no_wings: Sequence[Settled] = ()) -> list[Settled]:
    """The sizes that a lemma settles. Raises Refused if it is false, and Stopped if too costly."""
    with gate(f"a lemma by {lemma['rule']} at {lemma['sides']}"):
        checked = Family(family, Budget(lemma), expand)
        checked.no_wings = [tuple(Lengths(*lengths) for lengths in sizes) for sizes in no_wings]
        return [
            order for fact in check_lemma(checked, lemma) for order in checked.orders(fact.sizes)
        ]


def given_by(family: Json, flat: list[Json]) -> tuple[list[Json], list[Settled], list[Settled]]:
    """The flat lemmas that a surface can use, the sizes that they settle, and its `no_wings`."""
    with gate("the flat lemmas"):
        checked = Family(family, Budget(flat), expand)
        by_lemma, given = from_flat(checked, flat)
    useful = [not checked.wrap or any(fact.found for fact in facts) for facts in by_lemma]
    return list(itertools.compress(flat, useful)), [x.sizes for x in given], [*checked.no_wings]


def certified(family: Json, lemmas: Json) -> tuple[Json, Theorem]:
    """A certificate, and what the checker makes of it. `lemmas` has the witness's lists."""
    witness = {"evidence": "theorem", **lemmas}
    with gate("a theorem"):
        theorem = Theorem(settle(family, witness, Budget(witness), expand))
    head = {"format": FORMAT, "version": VERSION, "claim": "theorem", "problem": family}
    return head | {"status": "partial" if theorem.open else "proved", "witness": witness}, theorem


def opened(certificate: Json) -> Theorem:
    """Check a theorem's certificate. Raises Invalid, or InputError if it is past a limit."""
    with within_limits():
        return check_theorem(current(certificate))


def says_exactly(
    family: Json, witness: Json, exceptions: Sequence[Settled], apart_from: Sequence[Settled] = ()
) -> bool:
    """Whether the lemmas prove that every size has a tour but for the exceptions, which have none.

    Both kinds of set are of the letters' values, in any order. Nothing is asked of `apart_from`.
    """

    def known(sets: Sequence[Settled], found: bool) -> list[Known]:
        orders = (order for sizes in sets for order in itertools.permutations(sizes))
        return [Known(tuple(Lengths(*lengths) for lengths in order), found) for order in orders]

    try:
        theorem = settle(family, witness, Budget(), expand)
        with_tour = [fact for fact in theorem.facts if fact.found]
        parts_of(theorem.family, with_tour + known(exceptions, False))  # refuses a contradiction
        parts = parts_of(theorem.family, with_tour + known([*exceptions, *apart_from], True))
    except Invalid:
        return False
    is_whole = all(part.found is not None for part in theorem.parts)
    return is_whole and all(part.found for part in parts)
