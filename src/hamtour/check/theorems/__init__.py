"""Theorems: which sizes of a family have a tour.

The evidence is a list of *lemmas*. Each is checked by its rule, and then says that a set of sizes
has tours, or has none. The checker itself works out whether these sets cover every size, and what
the theorem therefore says.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ..fields import Invalid, array, choice, need, record
from ..limits import Budget
from . import (
    basis,
    colours,
    divisibility,
    sentences,
    single,
    snake,
    stack,
    states,
    stretch,
    stuck,
    tiles,
    weights,
    window,
)
from .coverage import parts_of
from .family import Family, Known, Lengths, Sizes
from .summary import summary


class Rule(NamedTuple):
    keys: str  # of its evidence
    check: Callable[[Family, Sizes, dict[str, Any]], Iterable[Known]]


FOR_ANY = {
    "single": Rule("status tour witness", single.check),
    "colours": Rule("", colours.check),
    "divisibility": Rule("", divisibility.check),
}
FOR_BOXES = FOR_ANY | {
    "tiles": Rule("tiles ports", tiles.check),
    "stretch": Rule("tour repeat_from", stretch.check),
    "window": Rule("ends refutation", window.check),
    "weights": Rule("repeat_from weights parts", weights.check),
    "states": Rule("", states.check),
}
FOR_POWERS = FOR_ANY | {
    "basis": Rule("basis", basis.check),
    "stack": Rule("tour ports", stack.check),
    "snake": Rule("tour", snake.check),
    "stuck": Rule("coordinate", stuck.check),
}


def check_lemma(family: Family, value: Any) -> list[Known]:
    need(type(value) is dict, "it is not an object")
    rule = choice(value.get("rule"), "its rule", FOR_BOXES if family.base is None else FOR_POWERS)
    lemma = record(value, "the lemma", f"rule sides steps {rule.keys}")
    return list(rule.check(family, family.read_sizes(lemma), lemma))


class Theorem:
    """What a list of lemmas proves. Raises Invalid unless every one of them holds."""

    def __init__(self, problem: Any, witness: Any, budget: Budget) -> None:
        self.family = family = Family(problem, budget)
        fields = record(witness, "the witness", "evidence lemmas")
        need(fields.get("evidence") == "theorem", "the evidence is not a theorem's")
        self.facts: list[Known] = []
        for place, lemma in enumerate(array(fields.get("lemmas"), "the lemmas"), 1):
            try:
                for known in check_lemma(family, lemma):
                    self.facts += family.by_letter(known)
            except Invalid as flaw:
                raise Invalid(f"lemma {place}: {flaw}") from None
        parts = parts_of(family, self.facts)
        found, none, unsettled = (
            summary(family, parts, verdict) for verdict in (True, False, None)
        )
        self.open = sentences.clauses(family, unsettled)
        self.statement = sentences.statement(family, found, none, partial=bool(unsettled))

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

    def has_tour(self, *letters: int) -> bool | None:
        need(len(letters) == len(self.family.letters), "a size has one value for each letter")
        verdicts = (found for sizes, found in self.facts if all(map(Lengths.has, sizes, letters)))
        return next(verdicts, None)


def check_theorem(certificate: dict[str, Any]) -> Theorem:
    status = choice(
        certificate.get("status"), "the status", {"proved": "proved", "partial": "partial"}
    )
    need("tour" not in certificate, "a theorem has no tour of its own")
    theorem = Theorem(certificate.get("problem"), certificate.get("witness"), Budget(certificate))
    if status == "proved" and theorem.open:
        raise Invalid(f"the lemmas do not cover every size: they leave open {theorem.open[0]}")
    return theorem
