"""Theorems: which sizes of a family have a tour.

The evidence is a list of *lemmas*. Each is checked by its rule, and then says that a set of sizes
has tours, or has none. The kernel splits all sizes into finitely many parts on which they agree.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from . import barriers, constructions, powers, surfaces
from .claims import prove_about
from .families import ANY, Family, Known, Lengths, Sizes, firsts, free_axes
from .reading import Budget, Invalid, Json, array, choice, need, record
from .refutations import Expand

MOST_OPEN = 200  # parts; more would be too many to list


def _single(family: Family, sizes: Sizes, lemma: Json) -> Iterator[Known]:
    """One size, by a tour or a refutation of its own."""
    need(not free_axes(sizes), "this evidence is about one size only")
    proved = prove_about(family.problem(firsts(sizes)), lemma | {"claim": "exists"}, family.expand)
    yield Known(sizes, proved.found, proved)


# For each rule: the keys of its evidence, and its check.
FOR_ANY = {
    "colours": ("", barriers.colours),
    "divisibility": ("", barriers.divisibility),
}
FOR_BOXES = FOR_ANY | {
    "single": ("status tour witness", _single),
    "tiles": ("tiles ports", constructions.tiles),
    "blocks": ("heights widths tours ports", constructions.blocks),
    "stretch": ("tour repeat_from", constructions.stretch),
    "window": ("ends refutation", barriers.window),
    "weights": ("repeat_from weights parts", barriers.weights),
    "states": ("", barriers.states),
}
FOR_POWERS = FOR_ANY | {
    "basis": ("basis", powers.basis),
    "stack": ("tour ports", powers.stack),
    "tower": ("tiles ports gap systems", powers.tower),
    "snake": ("tour", powers.snake),
    "chain": ("tiles ports", powers.chain),
    "stuck": ("coordinate", powers.stuck),
    "point": ("", powers.point),
}
FOR_SURFACES = {
    "single": FOR_BOXES["single"],
    "fold": ("tour repeat_from", surfaces.fold),
    "wings": ("axis core tour repeat_from ports", surfaces.wings),
    "ring": ("weights parts", surfaces.ring),
    "turn": ("", surfaces.turn),
}


def is_about_cubes(family: Family, lemma: Json) -> bool:
    """In one dimension, the powers are boxes, and the rules for boxes apply."""
    is_fixed = family.is_power and not family.read_sizes(lemma)[1].step
    return is_fixed and lemma.get("rule") in list(FOR_BOXES)


def check_lemma(family: Family, value: Any) -> list[Known]:
    need(type(value) is dict, "it is not an object")
    if family.is_power:  # one number may stand for very many axes
        family.budget.spend(50 * family.read_sizes(value)[1].first, "listing the axes")
    if is_about_cubes(family, value):
        facts = check_lemma(*family.as_boxes(value))
        return [fact._replace(sizes=(fact.sizes[0], Lengths(len(fact.sizes)))) for fact in facts]
    rules = FOR_POWERS if family.is_power else FOR_BOXES
    keys, check = choice(value.get("rule"), "its rule", rules if family.is_flat else FOR_SURFACES)
    lemma = record(value, "the lemma", f"rule sides steps {keys}")
    return list(check(family, family.read_sizes(lemma), lemma))


class Part(NamedTuple):
    sizes: Sizes  # a set for each letter
    found: bool | None  # None where that is not settled


def _verdict(family: Family, sizes: Sizes, facts: list[Known]) -> bool | None:
    """Each part lies wholly inside a fact's sizes, or wholly outside."""
    family.budget.spend(1 + len(facts) // 4, "covering every size")
    verdicts = {fact.found for fact in facts if all(map(Lengths.within, sizes, fact.sizes))}
    need(len(verdicts) < 2, "two lemmas contradict each other")
    return verdicts.pop() if verdicts else None


def _parts(family: Family, fixed: dict[int, int], facts: list[Known]) -> Iterator[Part]:
    """The sizes with these values for these letters. `facts` are those that allow them."""
    letters = range(len(family.letters))
    free = [i for i in letters if i not in fixed]
    # In a symmetric family the letters may be taken to ascend: the rest are the same boards.
    least = max(fixed.values(), default=1) if family.symmetric else 1
    threshold = max([least, *(fact.sizes[i].first + 1 for fact in facts for i in free)])
    far = [fact for fact in facts if all(fact.sizes[i].step for i in free)]
    period = math.lcm(*(fact.sizes[i].step for fact in far for i in free))
    family.budget.require(period ** len(free) + threshold, "covering every size")
    for least_ones in itertools.product(range(threshold, threshold + period), repeat=len(free)):
        chosen = {i: Lengths(first, period) for i, first in zip(free, least_ones, strict=True)}
        sizes = tuple(chosen[i] if i in chosen else Lengths(fixed[i]) for i in letters)
        yield Part(sizes, _verdict(family, sizes, far))
    for i in free[:1] if family.symmetric else free:
        for value in range(least, threshold):
            family.budget.spend(1 + len(facts) // 20, "covering every size")
            allowing = [fact for fact in facts if fact.sizes[i].has(value)]
            yield from _parts(family, fixed | {i: value}, allowing)


def parts_of(family: Family, facts: list[Known], most_open: float = math.inf) -> list[Part]:
    """Parts whose union is every size, up to the letters' order if the family is symmetric.

    Past a threshold, whether a lemma applies depends only on the letters' residues. So the sizes in
    which every letter is past it fall into one part for each choice of residues. In any other size
    some letter has one of finitely many values, and what is left is a family with one letter less.

    If more than `most_open` parts are open, the only part is all sizes, with no verdict.
    """
    parts, unsettled = [], 0
    for part in _parts(family, {}, facts):
        parts.append(part)
        unsettled += part.found is None
        if unsettled > most_open:
            return [Part((ANY,) * len(family.letters), None)]
    return list(dict.fromkeys(parts))


class Settled(NamedTuple):
    """All that the kernel vouches for about a family. Sizes here are those of its letters."""

    family: Family
    facts: tuple[Known, ...]
    parts: tuple[Part, ...]
    by_lemma: Sequence[list[Known]] = ()  # what each says, in its own order of the axes
    by_flat_lemma: Sequence[list[Known]] = ()

    def has_tour(self, *letters: int) -> bool | None:
        need(len(letters) == len(self.family.letters), "a size has one value for each letter")
        verdicts = (fact.found for fact in self.facts if all(map(Lengths.has, fact.sizes, letters)))
        return next(verdicts, None)

    def require_exactly(self, sets: Sequence[Sizes], verdict: bool | None) -> None:
        """Just the sizes in these sets, which an untrusted helper chose, have that verdict."""
        if self.family.symmetric:
            sets = [order for sizes in sets for order in set(itertools.permutations(sizes))]
        for sizes, found in self.parts:
            if found is verdict:
                is_right = any(all(map(Lengths.within, sizes, each)) for each in sets)
            else:
                is_right = not any(all(map(Lengths.meets, sizes, each)) for each in sets)
            need(is_right, "the theorem is worded wrongly")


def _check_all(family: Family, lemmas: Any, noun: str) -> list[list[Known]]:
    by_lemma = []
    for place, lemma in enumerate(array(lemmas, f"the {noun}s"), 1):
        try:
            by_lemma.append(check_lemma(family, lemma))
        except Invalid as flaw:
            raise Invalid(f"{noun} {place}: {flaw}") from None
    return by_lemma


def from_flat(family: Family, lemmas: Any) -> tuple[list[list[Known]], list[Known]]:
    """What lemmas about flat rectangles say, and what a surface inherits. Sets its `no_wings`."""
    plain = family.plain()
    by_lemma = _check_all(plain, lemmas, "flat lemma")
    facts = [fact for known in itertools.chain(*by_lemma) for fact in plain.by_letter(known)]
    lacking = (part.sizes for part in parts_of(plain, facts) if not part.found)
    family.no_wings = [order for sizes in lacking for order in plain.orders(sizes)]
    return by_lemma, [*filter(family.inherits, facts)]


def settle(problem: Any, witness: Any, budget: Budget, expand: Expand) -> Settled:
    """What a list of lemmas proves. Raises Invalid unless every one of them holds."""
    family = Family(problem, budget, expand)
    fields = record(witness, "the witness", "evidence lemmas" + ("" if family.is_flat else " flat"))
    need(fields.get("evidence") == "theorem", "the evidence is not a theorem's")
    flat, given = ([], []) if family.is_flat else from_flat(family, fields.get("flat"))
    by_lemma = _check_all(family, fields.get("lemmas"), "lemma")
    facts = [x for known in itertools.chain(given, *by_lemma) for x in family.by_letter(known)]
    parts = parts_of(family, facts, MOST_OPEN)
    return Settled(family, tuple(facts), tuple(parts), by_lemma, flat)


def prove(fields: Json, expand: Expand) -> Settled:
    """For a certificate, in today's version, whose claim is `theorem`."""
    is_whole = choice(fields.get("status"), "the status", {"proved": True, "partial": False})
    need("tour" not in fields, "a theorem has no tour of its own")
    settled = settle(fields.get("problem"), fields.get("witness"), Budget(fields), expand)
    for sizes, found in settled.parts:
        if is_whole and found is None:
            some = "many" if set(sizes) == {ANY} else firsts(sizes)
            raise Invalid(f"the lemmas do not cover every size: they leave open {some}")
    return settled
