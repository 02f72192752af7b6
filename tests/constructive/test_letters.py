import string

import numpy as np
import pytest
from scipy import ndimage

from hamtour.evidence.tours import first_flaw
from hamtour.model.errors import InputError
from hamtour.model.problem import Problem
from hamtour.solver.letters import _ink, text_board
from hamtour.solver.longcycle import long_cycles


def grid(board):
    return board.mask.reshape(board.shape)


@pytest.mark.parametrize("cut_out", [False, True])
@pytest.mark.parametrize("text", ["Ian", "ij! 8", "'.", "a\\nB"])
def test_the_board_has_a_tour_and_keeps_the_letters(text, cut_out):
    board = text_board(text, None, cut_out)
    *_, (cycle, _) = long_cycles(Problem(board), [], 1, board.n)
    assert first_flaw(Problem(board), cycle) is None
    wanted = _ink(text.replace("\\n", "\n"), None, cut_out) ^ cut_out
    assert (grid(board) & wanted).sum() > 0.95 * wanted.sum()


def test_every_character_keeps_its_shape():
    for character in string.ascii_letters + string.digits:
        wanted = _ink(character, None, False)
        assert (grid(text_board(character, None, False)) ^ wanted).sum() < 0.15 * wanted.sum()


def test_a_letter_is_cut_from_the_middle_of_the_size_given():
    cells = grid(text_board("I", (40, 40), True))
    assert cells.shape == (40, 40) and ndimage.label(~cells[1:-1, 1:-1])[1] == 1
    assert not cells[8:32, 19:21].any() and cells[1:6, 1:-1].all() and cells[1:-1, 1:10].all()


def test_the_same_text_gives_the_same_board():
    assert np.array_equal(*(text_board("ok", (30, 50), False).mask for _ in range(2)))


@pytest.mark.parametrize("cut_out", [False, True])
def test_a_size_too_small_is_refused_with_one_that_serves(cut_out):
    with pytest.raises(InputError, match="too small") as refusal:
        text_board("Ian", (8, 8), cut_out)
    size = tuple(map(int, str(refusal.value).split()[-3].split("x")))
    assert text_board("Ian", size, cut_out).shape == size


@pytest.mark.parametrize(
    ("text", "size", "complaint"),
    [
        (" ", None, "1 to 200"),
        ("a" * 201, None, "1 to 200"),
        ("中", None, "the font has no '中'"),
        ("a\x07", None, "the font has no"),
        ("a", (10**6, 10**6), "past the limit"),
    ],
)
def test_bad_text_is_refused(text, size, complaint):
    with pytest.raises(InputError, match=complaint):
        text_board(text, size, False)


def test_the_command_tours_a_word(cli):
    record = cli("solve --text Ian --json").json
    board = text_board("Ian", None, False)
    assert sorted(map(tuple, record["tour"])) == board.labelled(np.arange(board.n))
