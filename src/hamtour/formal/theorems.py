"""A theorem for every size, in Lean: the classification that its lemmas cover."""

import itertools
import math
import textwrap
from collections.abc import Sequence

from hamtour.check.kernel.families import ANY, Family, Known, Lengths, Sizes
from hamtour.check.kernel.reading import Budget
from hamtour.check.kernel.theorems import MOST_OPEN, Part, parts_of
from hamtour.check.obstructions import expand
from hamtour.check.summary import is_sparse, orders_of, widest_facts, widest_sets
from hamtour.formal.lemmas import Facts, listed, of_boxes, of_surface, surface_of
from hamtour.formal.source import Source, Unproved
from hamtour.model.outcome import Json

FORMULA_WIDTH = 80
MOST_TRIALS = 5_000_000  # of a size against a clause, only to shorten a statement
TURNS = {
    "rot180": "fun M N c => [M - 1 - c[0]!, N - 1 - c[1]!]",
    "rot90": "fun M _ c => [c[1]!, M - 1 - c[0]!]",
}


def _ascends(family: Family) -> bool:
    """Whether the statement is about letters in ascending order only."""
    return family.symmetric and family.is_flat


def _in_every_order(family: Family, clauses: list[Sizes]) -> list[Sizes]:
    return sorted({order for sizes in clauses for order in orders_of(family, sizes)})


def _ascending(orders: list[Sizes], letters: int) -> list[Sizes]:
    """Those of the clauses that add something when the letters ascend."""
    sets = [ANY, *itertools.chain(*orders)]
    span = letters * math.lcm(*(x.step or 1 for x in sets))  # past this, nothing new can happen
    if len(orders) * math.comb(max(sets).first + span, letters) > MOST_TRIALS:
        return orders
    values = sorted({x.first + more for x in sets for more in range(span + 1)})
    samples = list(itertools.combinations_with_replacement(values, letters))
    held = {order: {s for s in samples if all(map(Lengths.has, order, s))} for order in orders}
    for order in sorted(orders, key=lambda order: len(held[order])):
        if not held[order].difference(*(held[other] for other in held if other != order)):
            del held[order]
    return list(held)


def _clauses(family: Family, parts: list[Part], verdict: bool | None) -> list[Sizes]:
    """The sizes with this verdict: first by residues, then whole strips, then single boards."""
    clauses = _in_every_order(family, widest_sets(family, parts, verdict))
    if _ascends(family):
        clauses = _ascending(clauses, len(family.letters))
    return sorted(clauses, key=lambda c: (sum(not x.step for x in c), [x == ANY for x in c], c))


def _reads(letter: str, lengths: Lengths) -> str:
    """What `Lengths.Reads` unfolds to."""
    first, step = lengths
    if step <= 1:
        return f"{first} ≤ {letter}" if step else f"{letter} = {first}"
    residue = f"{letter} % {step} = {first % step}"
    return residue if first <= step else f"({first} ≤ {letter} ∧ {residue})"


def _formula(letters: Sequence[str], clauses: list[Sizes]) -> str:
    """What `anyOf` unfolds to. A line does not break within a clause."""
    words = []
    for clause in clauses:
        tests = [
            _reads(x, lengths) for x, lengths in zip(letters, clause, strict=True) if lengths != ANY
        ]
        words.append(f"({' ∧ '.join(tests)})" if len(tests) > 1 else "".join(tests) or "True")
    unbroken = " ∨ ".join(word.replace(" ", "~") for word in words)
    lines = textwrap.wrap(unbroken, FORMULA_WIDTH, break_long_words=False)
    return "\n        ".join(lines).replace("~", " ")


def _as_data(clauses: list[Sizes]) -> str:
    return listed(
        listed(f"(.letter {i}, ⟨{x.first}, {x.step}⟩)" for i, x in enumerate(clause) if x != ANY)
        for clause in clauses
    )


def _sides(family: Family) -> str:
    return listed(
        f".letter {family.letters.index(side)}" if isinstance(side, str) else f".number {side}"
        for side in (family.letters if family.symmetry == "rot90" else family.sides)
    )


def _classified(source: Source, family: Family, sets: list[list[Sizes]], lemmas: int) -> str:
    """Lean's check that the facts cover every size, as these exceptions and open sizes say."""
    fields = [_sides(family), str(_ascends(family)).lower(), *map(_as_data, sets)]
    whole = source.data("whole", "Classification", f"⟨{', '.join(fields)}⟩")
    check = f"{whole}.check {len(family.letters)} Evidence.facts"
    source.evidence.append(f"theorem covered : {check} := {source.decide(lemmas)}")
    return f"{whole}.sound _ Evidence.covered"


def _has_tour(source: Source, family: Family, facts: Facts) -> str:
    board = f"(box {listed(map(str, family.sides))})"
    if family.is_power:
        board = f"(box (List.replicate {family.sides[1]} {family.sides[0]}))"
    if family.wrap:
        twisted = ", twisted := true" if family.twisted else ""
        value = f"fun M N =>\n  {{ sides := [M, N], wraps := {family.wrap}{twisted} }}"
        name = source.define("joined", "Nat → Nat → Board", value, "M rows and N columns, joined.")
        board = f"({name} {family.sides[0]} {family.sides[1]})"
    graph = f"({facts.piece}.on {board})"
    if family.symmetry is None:
        return f"HasTour {graph} {facts.kind}"
    value, meaning = TURNS[family.symmetry], "The turn of M rows and N columns."
    turn = source.define("turn", "Nat → Nat → Cell → Cell", value, meaning)
    turn += f" {family.sides[0]} {family.sides[1]}"
    made = f"Makes {graph} .cycle t ({turn} step.1) ({turn} step.2)"
    return f"HasTour {graph} .cycle (fun t => ∀ step ∈ steps .cycle t,\n      {made})"


def _of_family(family: Family, proof: str) -> str:
    """From a proof about the facts' property to one about the statement's."""
    if family.is_flat:
        return proof
    square = "(fun _ => rfl)" if family.symmetry == "rot90" else "nofun"
    same = f"Sizes.hasTour_iff_surface {surface_of(family)} (by decide) {square}"
    return f"(({same}).trans\n  {proof})"


def _so_far(source: Source, family: Family, facts: list[Known], claim: str) -> tuple[str, str]:
    """For when too many sizes are open to set them aside: what has a tour, and what has none."""
    source.use("Sizes.Cases")
    letters, statements, proofs = family.letters, [], []
    names = [f"h{letter}" for letter in letters]
    for found in (True, False):
        if sets := _in_every_order(family, widest_facts(family, facts, found)):
            terms = f"{_sides(family)} {_as_data(sets)} {str(found).lower()}"
            proof = f"(Sizes.of_cases {terms} Evidence.facts {source.decide(len(facts))} "
            proof += f"{listed(letters)} ⟨{', '.join(names)}, trivial⟩ h)"
            proof = _of_family(family, proof)
            proofs.append(
                f"fun h => {proof}.mpr rfl" if found else f"fun h t => nomatch {proof}.mp t"
            )
            statements.append(
                f"({_formula(letters, sets)} →\n      {'' if found else '¬ '}{claim})"
            )
    given = "".join(f"1 ≤ {letter} → " for letter in letters).strip()
    statement = f"∀ {' '.join(letters)} : Nat, {given}\n    " + " ∧\n    ".join(statements)
    proof = proofs[0] if len(proofs) == 1 else f"⟨({proofs[0]}),\n  ({proofs[1]})⟩"
    return statement, f"fun {' '.join([*letters, *names])} => {proof}"


def theorem(source: Source, certificate: Json) -> tuple[str, str]:
    """The statement of a theorem's whole classification, and its proof."""
    source.use("Sizes.Axes", "Sizes.Coverage", "Sizes.Powers")
    family = Family(certificate["problem"], Budget(certificate), expand)
    letters, witness = [str(letter) for letter in family.letters], certificate["witness"]
    facts = Facts(source, family if family.is_flat else family.plain())
    if family.is_flat:
        known = of_boxes(facts, witness["lemmas"], "facts")
    else:
        known = of_surface(facts, family, witness)
    by_letter = [fact for each in known for fact in family.by_letter(each)]
    parts, claim = parts_of(family, by_letter, MOST_OPEN), _has_tour(source, family, facts)
    if is_sparse(by_letter, parts):
        return _so_far(source, family, by_letter, claim)
    exceptions, unsettled = _clauses(family, parts, False), _clauses(family, parts, None)
    if unsettled == [(ANY,) * len(letters)]:
        raise Unproved("a theorem that settles no size")

    lows = ["1", *letters[:-1]] if _ascends(family) else ["1"] * len(letters)
    given = [f"{low} ≤ {letter}" for low, letter in zip(lows, letters, strict=True)]
    if _ascends(family) and len(letters) > 1:
        source.notes.append("The order of the sides does not matter, by `Sizes.onBox_congr`.")
    if unsettled:
        source.notes.append("The last hypothesis sets aside the sizes that are left open.")
        given.append(f"¬ ({_formula(letters, unsettled)})")

    names = [f"h{letter}" for letter in letters]
    proof = _classified(source, family, [exceptions, unsettled], len(known))
    proof += f" {listed(letters)} rfl ⟨{', '.join(names)}, trivial⟩"
    proof = _of_family(family, f"({proof} {'settled' if unsettled else 'id'})")
    if not exceptions:
        proof += ".mpr id"
    elif exceptions == [(ANY,) * len(letters)]:
        claim, proof = f"¬ {claim}", f"fun tour => {proof}.mp tour trivial"
    else:
        claim = f"({claim} ↔\n      ¬ ({_formula(letters, exceptions)}))"
    arguments = " ".join([*letters, *names, *(["settled"] if unsettled else [])])
    statement = f"∀ {' '.join(letters)} : Nat, {' → '.join(given)} →\n    {claim}"
    return statement, f"fun {arguments} => {proof}"
