"""A strip's recurrence: against published ones, against direct counts, and its proof."""

import itertools

import brute
import numpy as np
import pytest

import hamtour
from hamtour.counting.strips import series
from hamtour.counting.strips.series import guess
from hamtour.counting.strips.strip import Strip
from hamtour.counting.strips.transfer import columns_of, transfer_of
from hamtour.model.errors import Stopped
from hamtour.model.outcome import Settings
from hamtour.questions import recurrence
from hamtour.questions.reading import read_problem
from hamtour.questions.recurrence import read_strip
from hamtour.scheduling import tally

# Closed knight's tours of 3x2n, by Elkies and by Knuth (OEIS A070030): 16 z^5 TOP / BOTTOM.
TOP = [1, 5, -34, -116, 505, 616, -3179, -4, 9536, -8176, -13392, 15360, 13888, 2784, -3328]
TOP += [-22016, 5120, 2048]
BOTTOM = [1, -6, -64, 200, 1000, -3016, -3488, 24256, -23776, -104168, 203408, 184704, -443392]
BOTTOM += [-14336, 151296, -145920, 263424, -317440, -36864, 966656, -573440, -131072]


def silent(text):
    pass


def counted(size, length, directed=False, **words):
    problem = read_problem(size.replace("N", str(length)), words)
    return tally.tally(problem, "frontier", Settings(), directed, False).total


def unrolled(coefficients, first, length):
    """The terms, by the rule that the manual gives for the keys `recurrence` and `first`."""
    terms = [*first]
    while len(terms) < length:
        terms.append(sum(c * terms[-back] for back, c in enumerate(coefficients, 1)))
    return terms


@pytest.fixture
def in_process(monkeypatch):
    """Find recurrences in this process, where a test's patches apply."""

    def stream(target, *arguments, settings):
        return target(*arguments)

    monkeypatch.setattr(recurrence.workers, "stream", stream)


def test_the_knight_has_the_generating_function_of_elkies_and_knuth():
    result = hamtour.count("3xN")
    assert isinstance(result, hamtour.Recurrence) and isinstance(result, hamtour.Count)
    assert [*result.numerator[::2]] == [0] * 5 + [16 * c for c in TOP]
    assert [*result.denominator[::2]] == BOTTOM
    assert not any(result.numerator[1::2] + result.denominator[1::2])
    assert (result.count, result.evidence, bool(result)) == (None, "solver", True)
    assert result.term(400) == counted("3xN", 400)


@pytest.mark.parametrize(
    ("size", "words", "far"),
    [
        ("3xN", {"path": True}, 1000),
        ("Nx3", {"path": True, "start": (0, 1)}, 400),
        ("3xN", {"piece": "king", "directed": True}, 40),
        ("Nx2", {"piece": "king", "path": True, "directed": True}, 100),
        ("6xN", {"piece": "wazir"}, 150),
        ("4xN", {"piece": "wazir", "wrap": "rows", "start": (2, 0)}, 24),
        ("2xNx2", {"piece": "wazir"}, 24),
        ("1xN", {"piece": "wazir+threeleaper", "path": True}, 200),
        ("2xN", {"piece": "ferz+wazir", "euclidean": True}, 50),
    ],
)
def test_a_recurrence_gives_the_short_lengths_and_one_far_past_its_first_terms(size, words, far):
    result = hamtour.count(size, **words)
    assert far > 2 * (len(result.first) + len(result.recurrence))
    terms = unrolled(result.recurrence, result.first, far)
    for length in [*range(1, 10), far]:
        assert terms[length - 1] == result.term(length) == counted(size, length, **words)
    assert terms[-1] > 0


@pytest.mark.parametrize(("size", "piece"), [("3xN", "king"), ("5xN", "wazir"), ("6xN", "wazir")])
def test_no_shorter_recurrence_fits(size, piece):
    """One of a lower order would make this Hankel matrix singular."""
    from flint import fmpz_mat

    result = hamtour.count(size, piece=piece)
    order = len(result.recurrence)
    rows = [[result.term(50 + i + j) for j in range(order)] for i in range(order)]
    assert order > 1 and fmpz_mat(rows).det() != 0


@pytest.mark.parametrize(
    ("size", "words"),
    [
        ("3x2", {"piece": "wazir", "path": True, "start": (0, 0), "end": (2, 1)}),
        ("3x2", {"piece": "king", "path": True, "start": (1, 0), "end": (1, 1)}),
        ("1x2", {"piece": "wazir", "path": True, "start": (0, 0), "end": (0, 1)}),
        ("3x2", {"path": True, "end": (0, 1)}),
        ("3x2", {"piece": "king", "end": (0, 1)}),
    ],
)
def test_a_strip_may_have_an_end_in_its_last_column(size, words):
    strip = Strip.along(read_problem(size, words), axis=1)
    (found,) = tally.strip_series(strip, False, False, Settings())
    for length in (1, 2, 3):
        assert found.fraction.term(length) == len(brute.tours(strip.at(length)))
    for length in range(4, 14):
        direct = tally.tally(strip.at(length), "frontier", Settings(), False, False)
        assert found.fraction.term(length) == direct.total
    assert direct.total > 0


def test_strips_with_few_tours_or_none():
    none = hamtour.count("4xN")
    assert (none.recurrence, none.first, none.term(100), bool(none)) == ((), (0,), 0, False)
    one_cell = hamtour.count("1xN", path=True)
    assert (one_cell.recurrence, one_cell.first, one_cell.term(2)) == ((), (1,), 0)


def test_the_proof_refuses_a_wrong_guess():
    transfer = transfer_of(columns_of(read_strip("5xN", {"piece": "wazir"})), silent)
    right = guess(transfer, np.random.default_rng(0), silent)
    assert any(series.numerator_over(right, transfer, silent))
    assert series.numerator_over(right[:-1], transfer, silent) is None
    for place, change in itertools.product(range(1, len(right)), (1, 2**64)):
        wrong = [c + change * (i == place) for i, c in enumerate(right)]
        assert series.numerator_over(wrong, transfer, silent) is None


def test_wrong_guesses_give_a_fault_and_no_recurrence(cli, in_process, monkeypatch):
    monkeypatch.setattr(series, "guess", lambda *_: [1, -2, -1])
    run = cli("count 4xN --piece wazir")
    assert (run.code, run.out) == (70, "") and "could be proved" in run.err


def test_a_wrong_transfer_matrix_is_a_fault(in_process, monkeypatch):
    def doubled(*arguments):
        transfer = transfer_of(*arguments)
        return transfer._replace(finish=2 * transfer.finish)

    monkeypatch.setattr(series, "transfer_of", doubled)
    with pytest.raises(hamtour.Fault, match="disagree at the length"):
        hamtour.count("4xN", piece="wazir")


def test_confirming_reaches_past_the_terms_that_determine_the_recurrence(in_process, monkeypatch):
    sizes, real = [], tally._confirm

    def watched(part):
        sizes.append(part.graph.n)
        return real(part)

    monkeypatch.setattr(tally, "_confirm", watched)
    result = hamtour.count("3xN", piece="king", confirm=True)
    far = sizes[-2] // 3
    assert far > len(result.first) + len(result.recurrence)
    assert result.evidence == "confirmed"
    assert result.reason.endswith(f"the lengths 1 to 5, {far} and {far + 1}.")


def test_a_second_method_that_disagrees_is_a_fault(cli, in_process, monkeypatch):
    real = tally._confirm

    def wrong_when_long(part):
        part.total += part.graph.n > 30
        return real(part)

    monkeypatch.setattr(tally, "_confirm", wrong_when_long)
    run = cli("count 3xN --piece king --confirm")
    assert (run.code, run.out) == (70, "") and "disagree" in run.err


def test_a_recurrence_outlasts_a_confirmation_that_is_stopped(cli, in_process, monkeypatch):
    def stopped(part):
        raise Stopped("the time limit was reached", "time")

    monkeypatch.setattr(tally, "_confirm", stopped)
    run = cli("count 3xN --piece king --confirm --json")
    assert (run.code, run.json["evidence"], len(run.json["recurrence"])) == (3, "solver", 4)
    assert "not confirmed: the time limit" in run.err


def test_the_command_prints_formulas_or_decimal_strings(cli):
    run = cli("count 4xN --piece wazir")
    assert run.code == 0
    assert "a(n) = 2 a(n-1) + 2 a(n-2) - 2 a(n-3) + a(n-4)" in run.out
    assert "P(z) = z^2\n" in run.out and "Q(z) = 1 - 2 z - 2 z^2 + 2 z^3 - z^4" in run.out
    record = cli("count nx4 --piece wazir --json --confirm").json
    assert (record["recurrence"], record["first"]) == (["2", "2", "-2", "1"], ["0", "1", "2", "6"])
    assert (record["convention"], record["evidence"]) == ("undirected", "confirmed")
    assert "more; see --json" in cli("count 3xN --path").out


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("MxN", "one free side"),
        ("2^K", "one free side"),
        ("3xN --wrap cols", "from one end to the other"),
        ("3xN --path --start 0,1", "--start must be 0"),
        ("3xN --path --start 5,0", "off the 3xN board"),
        ("3xN --path --end 0,0", "--end"),
        ("3xN --forbid 0,0:1,2", "--forbid"),
        ("3xN --symmetry rot180", "--symmetry"),
        ("3xN --balanced", "--balanced"),
        ("3xN --up-to-symmetry", "--up-to-symmetry"),
        ("3xN --certificate c.json", "--certificate"),
        ("3xN --checkpoint c.npz", "--checkpoint"),
        ("3xN --scheduler unused", "--scheduler"),
        ("3xN --engine sat", "--engine frontier"),
    ],
)
def test_what_cannot_apply_is_refused_in_one_line(cli, line, said):
    run = cli(f"count {line}")
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert said in run.err


def test_the_library_refuses_what_a_strip_does_not_have():
    with pytest.raises(hamtour.InputError, match="--scheduler"):
        hamtour.count("3xN", scheduler="unused")
    result = hamtour.count("2xN", piece="wazir")
    with pytest.raises(TypeError, match="term"):
        int(result)
    for length in (0, 1.5, "3"):
        with pytest.raises(hamtour.InputError, match="a length"):
            result.term(length)


@pytest.mark.parametrize("line", ["8xN", "1000000xN", "3xN --piece 1,100"])
def test_a_wide_strip_is_unknown(cli, line):
    run = cli(f"count {line} --json")
    assert (run.code, run.json["recurrence"], run.json["evidence"]) == (3, None, None)
    assert "out of reach" in run.json["reason"]


def test_a_time_limit_leaves_the_recurrence_unknown():
    result = hamtour.count("5xN", timeout=0.2)
    assert (result.first, result.cause) == (None, "time")
    for use in (bool, lambda result: result.term(6)):
        with pytest.raises(hamtour.Stopped):
            use(result)
