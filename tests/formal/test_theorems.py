"""Theorems for every size, in Lean: true ones are proved, and false ones are not."""

import json
from pathlib import Path

import pytest
from check import test_powers
from check import test_surfaces as surfaces

import hamtour
from hamtour.check.certificate import check_certificate
from hamtour.check.kernel.families import Lengths
from hamtour.check.kernel.reading import Invalid
from hamtour.formal import theorems
from hamtour.formal.claims import translate
from hamtour.formal.source import Source, Unproved

FOLDER = Path(__file__).parents[1] / "samples" / "theorems-v2"
SAMPLES = {path.stem: json.loads(path.read_text()) for path in sorted(FOLDER.glob("*.json"))}
KNIGHT, WAZIR, KING = [[1, 2]], [[0, 1]], [[0, 1], [1, 1]]
SQUARE = [0, 1, 3, 2]  # the wazir's tour of 2x2


def lemma(rule, sides, steps, **evidence):
    return {"rule": rule, "sides": sides, "steps": steps, **evidence}


def first(name, rule):
    return next(each for each in SAMPLES[name]["witness"]["lemmas"] if each["rule"] == rule)


def partial(family, *lemmas):
    witness = {"evidence": "theorem", "lemmas": [*lemmas]}
    return SAMPLES["knight"] | {"problem": family, "status": "partial", "witness": witness}


def boxes(leaps, *lemmas, sides="MN", path=False):
    return partial({"sides": [*sides], "leaps": leaps, "path": path}, *lemmas)


def powers(base, leaps, *lemmas, path=False, **more):
    return partial({"base": base, "sides": ["K"], "leaps": leaps, "path": path, **more}, *lemmas)


def cut(cell):
    return {"evidence": "obstruction", "kind": "separator", "cells": [cell]}


def statement_of(certificate):
    return " ".join(translate(Source(), certificate)[0].split())


LADDER = lemma("tiles", [2, 2], [0, 2], tiles=[[SQUARE], [SQUARE]], ports=[[[1, 3, 0, 2]]] * 2)
WEIGHTS, STRETCH = first("knight-4", "weights"), first("knight-3", "stretch")
STACK = first("stack", "stack")
TRUE = {
    "a repeated letter": boxes(KNIGHT, first("knight", "colours"), sides="NN"),
    "a fixed side": boxes(WAZIR, LADDER, sides=["N", 2]),
    "a common factor": boxes([[0, 3], [3, 6]], lemma("divisibility", [1, 2], [1, 1])),
    "colours of a power": powers(3, [[1, 2], [3, 3]], lemma("colours", [1], [1])),
    "parity of a power": powers(3, [[1, 1]], lemma("divisibility", [1], [1]), lengths=[4]),
    "factor of a power": powers(4, [[0, 3]], lemma("divisibility", [1], [1])),
    "a turning snake": powers(
        2, [[1, 1]], lemma("snake", [2], [1], tour=SQUARE), path=True, lengths=[1]
    ),
}
FALSE = {
    "a wrong tour": boxes(KNIGHT, lemma("single", [2, 2], [0, 0], status="found", tour=SQUARE)),
    "a cell twice": boxes(WAZIR, lemma("single", [2, 2], [0, 0], status="found", tour=[0, 1] * 2)),
    "8x8": boxes(KNIGHT, lemma("single", [8, 8], [0, 0], status="none", witness=cut(0))),
    "colours for a path": boxes(KNIGHT, lemma("colours", [1, 1], [2, 2]), path=True),
    "colours for the king": boxes(KING, lemma("colours", [1, 1], [2, 2])),
    "colours of an even side": boxes(KNIGHT, lemma("colours", [1, 1], [2, 1])),
    "colours of an even base": powers(4, KNIGHT, lemma("colours", [1], [1])),
    "one cell": boxes([[1, 1]], lemma("divisibility", [1, 1], [1, 1]), path=True),
    "no factor": boxes(KNIGHT, lemma("divisibility", [3, 2], [0, 1])),
    "no factor in a power": powers(4, KNIGHT, lemma("divisibility", [1], [1])),
    "not stuck": powers(4, KNIGHT, lemma("stuck", [1], [1], coordinate=1)),
    "a tile too small": boxes(WAZIR, LADDER | {"sides": [2, 3]}),
    "a crossed port": boxes(WAZIR, LADDER | {"ports": [[[1, 3, 2, 0]]] * 2}),
    "a shared move": boxes([[0, 1], [0, 2]], LADDER | {"ports": [[[1, 3, 0, 2]], [[0, 2, 0, 2]]]}),
    "a short stretch": boxes(KNIGHT, STRETCH | {"steps": [0, 1]}),
    "a blind window": boxes(KNIGHT, lemma("window", [3, 3], [0, 1], ends=1, refutation=cut(4))),
    "weights for a path": boxes(KNIGHT, WEIGHTS, path=True),
    "weights for the king": boxes(KING, WEIGHTS),
    "weights with one part": boxes(KNIGHT, WEIGHTS | {"parts": [0] * 8}),
    "a dependent basis": powers(2, [], lemma("basis", [2], [1], basis=["11", "11"]), lengths=[2]),
    "one system twice": powers(4, KNIGHT, STACK | {"ports": [STACK["ports"][0]] * 2}),
    "a layer left out": powers(4, KNIGHT, STACK | {"ports": [s[:2] for s in STACK["ports"]]}),
    "a snake that cannot climb": powers(
        2, [[1, 1]], lemma("snake", [1], [1], tour=[0, 1]), path=True
    ),
}


def test_schwenks_theorem_is_stated_whole_and_is_left_to_the_kernel():
    assert statement_of(SAMPLES["knight"]) == (
        "∀ M N : Nat, 1 ≤ M → M ≤ N → (HasTour (knight.on (box [M, N])) .cycle ↔ "
        "¬ ((M % 2 = 1 ∧ N % 2 = 1) ∨ M = 1 ∨ M = 2 ∨ M = 4 ∨ N = 4 ∨ "
        "(M = 3 ∧ N = 6) ∨ (M = 3 ∧ N = 8)))"
    )
    translate(source := Source(), SAMPLES["knight"])
    assert not source.compiled


def test_a_partial_theorem_states_its_open_sizes():
    assert statement_of(TRUE["a fixed side"]) == (
        "∀ N : Nat, 1 ≤ N → ¬ (N % 2 = 1) → HasTour ((leaper 0 1).on (box [N, 2])) .cycle"
    )


def test_many_open_sizes_leave_a_statement_about_both_orders_of_the_sides():
    assert statement_of(boxes(KNIGHT, test_powers.FAR_OUT[1])) == (
        "∀ M N : Nat, 1 ≤ M → 1 ≤ N → (((2000 ≤ M ∧ M % 2 = 0) ∧ 2001 ≤ N) ∨ "
        "(2001 ≤ M ∧ (2000 ≤ N ∧ N % 2 = 0)) → HasTour (knight.on (box [M, N])) .cycle)"
    )


def test_a_long_clause_is_not_broken_within_a_number():
    (clause,) = theorems._formula("LMN", [(Lengths(10**8, 1001),) * 3]).splitlines()
    assert clause.count("100000000 ≤") == 3


def test_strips_with_unlike_steps_are_stated_without_trying_every_residue():
    steps = enumerate([7, 11, 13, 17, 19, 23], 1)
    strips = [lemma("divisibility", [width, 8], [0, step]) for width, step in steps]
    assert "(M = 6 ∧ N % 23 = 8)" in statement_of(boxes([[1, 1]], *strips))


def test_a_rule_with_no_proof_is_named():
    with pytest.raises(Unproved, match="the rule `states`"):
        statement_of(boxes(WAZIR, lemma("states", [2, 2], [0, 1])))
    with pytest.raises(Unproved, match="settles no size"):
        statement_of(boxes(KNIGHT))


def test_lean_proves_what_the_checker_accepts(lean):
    found = {
        "paths": hamtour.prove("3xN", path=True).certificate,
        "two ends": hamtour.prove("2xN", path=True).certificate,
        "a middle axis": hamtour.prove("1xNx4").certificate,
        "wings": hamtour.prove("Nx13", wrap="rows").certificate,
        "a half turn": hamtour.prove("6xN", piece="wazir", symmetry="rot180").certificate,
    }
    small = {name: each for name, each in SAMPLES.items() if name != "knight"}  # see Results
    for certificate in TRUE.values():
        check_certificate(certificate)
    errors = lean.errors(small | TRUE | found)
    assert {name: each for name, each in errors.items() if each} == {}


def test_both_checkers_refuse_a_false_lemma(lean):
    for certificate in FALSE.values():
        with pytest.raises(Invalid):
            check_certificate(certificate)
    refusals = lean.errors(FALSE)
    assert refusals.pop("colours for a path")  # by its type: the rule is about cycles
    for name, errors in refusals.items():
        assert "is false" in "".join(errors[:1]), name


def test_both_checkers_refuse_a_false_lemma_about_a_surface(lean):
    """Here are those whose family is sound, and whose flaw is not in their form alone."""
    flaws = (
        "legal move",
        "state in",
        "not known",
        "have no port",
        "do not fit",
        "slack",
        "colours",
    )

    def offered(family, own, flat):
        return partial(family) | {"witness": {"evidence": "theorem", "lemmas": [own], "flat": flat}}

    true = {i: offered(*case) for i, case in enumerate(surfaces.TRUE)}
    false = {
        f"{flaw} {i}": offered(*case)
        for i, (flaw, *case) in enumerate(surfaces.FALSE)
        if any(word in flaw for word in flaws)
    }
    errors = lean.errors(true | false)
    assert len(false) > 15 and [name for name in errors if not errors[name]] == [*true]
    assert all("is false" in errors[name][0] for name in false)


def test_both_checkers_refuse_a_false_lemma_about_powers_or_blocks(lean):
    true = {i: partial(*case) for i, case in enumerate(test_powers.TRUE)}
    true["many sizes open"] = boxes(KNIGHT, *test_powers.FAR_OUT)
    true["many powers open"] = powers(
        "N", KNIGHT, test_powers.TOWER, lemma("colours", [301, 1], [2, 1])
    )
    false = {f"{flaw} {i}": partial(*case) for i, (flaw, *case) in enumerate(test_powers.FALSE)}
    errors = lean.errors(true | false)
    assert {name: errors[name] for name in true if errors[name]} == {}
    assert [name for name in false if "is false" not in "".join(errors[name][:1])] == []


@pytest.mark.parametrize("change", [lambda c: c[:-1], lambda c: [*c, (Lengths(1000),)]])
def test_an_exception_too_few_or_too_many_is_not_proved(lean, monkeypatch, change):
    honest = theorems._clauses

    def misstated(family, parts, verdict):
        clauses = honest(family, parts, verdict)
        return change(clauses) if verdict is False else clauses

    monkeypatch.setattr(theorems, "_clauses", misstated)
    (error,) = lean.errors({"misstated": SAMPLES["knight-3"]})["misstated"]
    assert "whole.check" in error
