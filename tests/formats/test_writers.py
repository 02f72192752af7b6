import gzip
import io
import json

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hamtour.formats.tours import read_tour
from hamtour.formats.tsplib import write_hcp
from hamtour.formats.writers import choose_format, formats_for, write_cube_words, write_tour
from hamtour.model.board import Board
from hamtour.model.errors import InputError
from hamtour.model.problem import Problem
from hamtour.questions.reading import read_problem

pytestmark = pytest.mark.filterwarnings("error")


def written(problem, order, format, block=5):
    file = io.BytesIO()
    order = np.asarray(order)
    write_tour(file, problem, (order[i : i + block] for i in range(0, len(order), block)), format)
    return file.getvalue()


@pytest.mark.parametrize(
    ("format", "expected"),
    [
        ("grid", "2 # 4\n5 3 1\n"),
        ("algebraic", "c1\na2\nb1\nc2\na1\n"),
        ("coordinates", "1,2\n0,0\n1,1\n0,2\n1,0\n"),
        ("tuples", "(1,2)\n(0,0)\n(1,1)\n(0,2)\n(1,0)\n"),
        ("integers", "5\n0\n4\n2\n3\n"),
        ("json", '{"tour": [[1, 2], [0, 0], [1, 1], [0, 2], [1, 0]]}\n'),
        ("latex", "\\rightarrow\n".join(["(1,2)", "(0,0)", "(1,1)", "(0,2)", "(1,0)\n"])),
        (
            "tsplib",
            "NAME : tour\nTYPE : TOUR\nDIMENSION : 5\nTOUR_SECTION\n5\n1\n4\n2\n3\n-1\nEOF\n",
        ),
    ],
)
def test_each_format_on_a_board_with_a_hole(format, expected):
    problem = read_problem(".#./...", {})
    assert written(problem, [4, 0, 3, 1, 2], format, block=2).decode() == expected


@pytest.mark.parametrize("k", [1, 3, 16, 17, 40, 63, 64])
def test_coordinate_one_is_the_lowest_bit_of_a_word(k):
    problem = Problem(Board((2,) * k))
    order = np.random.default_rng(k).integers(0, 2**k, 20, dtype=np.uint64)
    cells = [problem.space.label(v) for v in order.tolist()]
    words = [sum(bit << at for at, bit in enumerate(cell)) for cell in cells]
    assert np.frombuffer(written(problem, order, "binary"), "<u8").tolist() == words
    assert list(map(int, written(problem, order, "integers").split())) == words
    assert written(problem, order, "bits").decode().split() == ["".join(map(str, c)) for c in cells]


def test_vertices_too_large_for_a_word():
    problem = Problem(Board((2,) * 100))
    order = np.array([2**99, 1], dtype=object)
    assert written(problem, order, "integers").split() == [b"1", b"%d" % 2**99]
    assert written(problem, order, "bits").split() == [b"1" + b"0" * 99, b"0" * 99 + b"1"]


def test_cube_words_go_out_as_they_are():
    file = io.BytesIO()
    write_cube_words(file, [np.array([1, 2]), np.array([3, 9, 4], dtype=np.uint32)[::2]])
    assert np.frombuffer(file.getvalue(), "<u8").tolist() == [1, 2, 3, 4]


def test_grid_has_layers_and_marks_cells_left_out():
    assert written(Problem(Board((2, 1, 3))), [5, 0], "grid") == b"2 . .\n\n. . 1\n"


@pytest.mark.parametrize(
    ("space", "name", "output", "expected"),
    [
        ("8x8", None, None, "grid"),
        ("3x4x5", None, "-", "grid"),
        ("3^4", None, "t.txt", "coordinates"),
        ("2^1000", None, None, "bits"),
        ("8x8", None, "T.BIN", "binary"),
        ("8x8", None, "t.tour", "tsplib"),
        ("8x8", None, "t.csv", "coordinates"),
        ("8x8", "Algebraic", "t.json", "algebraic"),
        (nx.path_graph(2), None, "t.csv", "labels"),
    ],
)
def test_choice_of_format(space, name, output, expected):
    assert choose_format(read_problem(space, {}), name, output) == expected


@pytest.mark.parametrize(
    ("space", "name", "message"),
    [
        ("8x8", "bits", "use grid"),
        ("3x3x3", "algebraic", "cannot hold"),
        ("2^65", "binary", "cannot hold"),
        ("8x8", "tupel", "did you mean tuples"),
        (nx.path_graph(2), "grid", "use labels"),
    ],
)
def test_formats_that_do_not_fit(space, name, message):
    with pytest.raises(InputError, match=message):
        choose_format(read_problem(space, {}), name, None)


def assert_reads_back(folder, problem, order, named=(False, True)):
    for format in formats_for(problem.space):
        data = written(problem, order, format, block=len(order) // 2 + 1)
        (folder / "tour").write_bytes(data)
        for name in named:
            back = read_tour(folder / "tour", problem, format if name else None)
            assert back.order.tolist() == list(order), (format, name, data[:200])


@st.composite
def boards(draw):
    shape = draw(
        st.lists(st.integers(1, 5), min_size=1, max_size=3)
        | st.lists(st.just(2), min_size=1, max_size=6)
        | st.tuples(st.integers(1, 3), st.integers(20, 30)).flatmap(st.permutations)
    )
    mask = np.ones(np.prod(shape), dtype=bool)
    mask[draw(st.lists(st.integers(0, len(mask) - 1), max_size=len(mask) // 2))] = False
    return Board(tuple(shape), mask)


@settings(max_examples=150)
@given(board=boards(), random=st.randoms(use_true_random=True))
def test_every_format_reads_back_on_a_board(tmp_path, board, random):
    assert_reads_back(tmp_path, Problem(board), random.sample(range(board.n), board.n))


@settings(max_examples=120)
@given(
    labels=st.lists(
        st.integers(-5, 30)
        | st.text("ab ,:;\"'#é(-[{\n", max_size=4)
        | st.tuples(st.integers(0, 3), st.integers(0, 3)),
        min_size=1,
        max_size=8,
        unique_by=str,
    ),
    random=st.randoms(use_true_random=True),
)
def test_every_format_reads_back_on_a_graph(tmp_path, labels, random):
    problem = read_problem(nx.empty_graph(labels), {})
    assert_reads_back(tmp_path, problem, random.sample(range(problem.n), problem.n))


@pytest.mark.parametrize("space", ["190x180", "2^15", "3x3000", "3000x3", "2x70x70"])
def test_long_tours_read_back_across_blocks(tmp_path, space):
    problem = read_problem(space, {})
    order = np.random.default_rng(0).permutation(problem.n).tolist()
    assert_reads_back(tmp_path, problem, order, named=[False])


def test_a_binary_tour_may_be_packed_or_only_look_so(tmp_path):
    problem = Problem(Board((1000, 1000)))
    data = written(problem, [0x088B1F, 7], "binary")
    (tmp_path / "t.bin").write_bytes(data)
    (tmp_path / "t.bin.gz").write_bytes(gzip.compress(data))
    for name in ("t.bin", "t.bin.gz"):
        assert read_tour(tmp_path / name, problem).order.tolist() == [0x088B1F, 7]


def test_json_keeps_labels():
    problem = read_problem(nx.Graph([("a", 1), (1, (2, 3))]), {})
    assert json.loads(written(problem, [2, 0, 1], "json", block=1)) == {"tour": [[2, 3], "a", 1]}


@pytest.mark.parametrize(
    "words", [{}, {"require": "0,0:1,2", "forbid": "0,1:2,2"}, {"path": True, "start": "a1"}]
)
def test_hcp_reads_back_as_the_circuit(tmp_path, words):
    problem = read_problem("3x4", words)
    with open(tmp_path / "g.hcp", "wb") as file:
        write_hcp(file, problem)
    back = read_problem(tmp_path / "g.hcp", {})
    assert back.graph.neighbours == problem.circuit.graph.neighbours
    assert back.require == problem.circuit.forced


def test_hcp_refuses_what_it_cannot_say():
    with pytest.raises(InputError, match="cannot express"):
        write_hcp(io.BytesIO(), read_problem("4x4", {"symmetry": "mirror"}))
