import json
from pathlib import Path

import pytest

import hamtour
from hamtour.claims import hypercubes, knights, ledger
from hamtour.claims.tables import name_of
from hamtour.claims.wording import on
from hamtour.constructive import cube

RESULTS = Path(__file__).parents[2] / "results" / "verify.json"


def always(case, result):
    return result.found


def test_a_false_claim_is_refuted_with_its_smallest_counterexample(cli, monkeypatch):
    cases = [hypercubes.cube(k, h, engine="sat") for k in (5, 4, 3, 2) for h in range(1, k)]
    monkeypatch.setattr(ledger, "built_in", lambda _: [hamtour.Claim("every-h", cases, always)])
    run = cli("verify --json")
    assert (run.code, run.json["status"], run.json["cases"]) == (1, "refuted", 10)
    assert run.json["counterexample"]["case"] == "2^3 --piece sqrt2 --engine sat"
    assert "counterexample 2^3 --piece sqrt2" in cli("verify").out


def test_a_broken_construction_is_refuted(cli, monkeypatch):
    whole = cube.basis
    monkeypatch.setattr(cube, "basis", lambda k, h: whole(k, 1 if k == 5 else h))
    run = cli("verify printed-cycles --json")
    assert (run.code, run.json["status"]) == (1, "refuted")
    assert run.json["counterexample"]["case"].startswith("2^5 --piece sqrt3")
    assert "not a legal move" in run.json["counterexample"]["reason"]


def test_a_valid_cycle_that_is_not_the_printed_one_is_refuted(cli, monkeypatch):
    whole = cube.basis
    monkeypatch.setattr(cube, "basis", lambda k, h: whole(k, h)[::-1])
    assert cli("verify printed-cycles").code == 1


def test_unknown_is_never_confirmed(cli, monkeypatch):
    claim = hamtour.Claim("hard", [on(5, 5), on(21, 21, encoding="cuts")], lambda _, r: not r.found)
    monkeypatch.setattr(ledger, "built_in", lambda _: [claim])
    run = cli("verify --timeout 0.5 --json")
    assert (run.code, run.json["status"], run.json["cases"]) == (3, "unknown", 1)


def test_a_claim_without_cases_is_refused():
    with pytest.raises(hamtour.InputError, match="no cases"):
        hamtour.verify(hamtour.Claim("empty", [], always))


def test_a_users_conjecture():
    def even(case, result):
        return result.found == (case.cells % 2 == 0)

    true, false = hamtour.verify(
        hamtour.Claim("from five", hamtour.family("5..7x6..8"), even),
        hamtour.Claim("from three", hamtour.family("3..7x6..8"), even),
    )
    assert (true.status, true.cases, true.counterexample) == ("confirmed", 9, None)
    assert (false.status, false.counterexample.case.shape) == ("refuted", (3, 6))


def test_the_engines_agree_with_the_theorem_case_by_case(cli, monkeypatch):
    """On smaller ranges. CI runs the whole ledger."""
    for entry in (hypercubes.lemma_2_2, hypercubes.lemma_2_3):
        for word, most in {"sat": 5, "cpsat": 5, "whole": 4, "far": 7}.items():
            monkeypatch.setitem(entry.ranges, word, (most, most))
    run = cli("verify lemma-2.2 lemma-2.3 --out out")
    assert run.code == 0
    assert "5 2 none none (obstruction) none (proof) none (solver)" in " ".join(run.out.split())
    assert "3 2 none none (obstruction) none (proof) none (solver)" in " ".join(run.out.split())
    stored = json.loads(Path("out/verify.json").read_text())
    assert {"seed", "hamtour", "python-sat", "ortools"} <= stored.keys()
    assert [claim["status"] for claim in stored["claims"]] == ["confirmed"] * 2
    assert "| lemma-2.2 | confirmed |" in Path("out/verify.md").read_text()
    assert Path("out/report.html").exists()


def test_a_claim_that_a_theorem_covers_is_proved(cli, monkeypatch):
    monkeypatch.setitem(knights.squares_open.ranges, "most", (5, 5))
    proved = {
        r["claim"]: r["proved"] for r in cli("verify squares-open dudeney-4x4 --json").records
    }
    assert proved["squares-open"] and proved["dudeney-4x4"] is None


def test_the_list_gives_each_claim_a_source_and_a_range(cli):
    records = cli("verify --list --json").records
    assert len({record["claim"] for record in records}) == len(records) > 30
    assert all(record["statement"] and record["source"] and record["range"] for record in records)
    assert all(
        r["claim"].startswith("dudeney-") for r in cli("verify --list --json dudeney").records
    )


@pytest.mark.parametrize(
    ("name", "cases"),
    [("beluhov-squares", 9), ("a152138", 10 + 16 + 22 + 46), ("knuth-connectivity", 10 * 36)],
)
def test_a_claim_has_the_cases_that_its_range_names(name, cases):
    (claim,) = ledger.select([name], full=False)
    assert len(list(claim.cases)) == cases


def test_the_committed_ledger_is_the_full_run_of_todays_claims():
    stored = json.loads(RESULTS.read_text())
    assert stored["run"] == "full"
    for claim, row in zip(ledger.built_in(full=True), stored["claims"], strict=True):
        assert (row["claim"], row["status"]) == (claim.name, "confirmed")
        assert (row["statement"], row["range"]) == (claim.statement, claim.scope)
        names = (name_of(hamtour.Result(case, "", None, "", "")) for case in claim.cases)
        assert sorted(names) == sorted(n for group in row["answers"].values() for n in group)
