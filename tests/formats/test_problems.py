import subprocess
import sys

import networkx as nx
import pytest

from hamtour.formats.pieces import parse_piece
from hamtour.model.errors import InputError
from hamtour.questions.reading import read_problem

pytestmark = pytest.mark.filterwarnings("error")


def problem(space="8x8", **words):
    return read_problem(space, words)


@pytest.mark.parametrize(
    ("size", "shape"),
    [
        *((text, (8, 8)) for text in ("8x8", "8×8", "8 X 8", " 8x8 ", "8*8", "8^2", (8, 8))),
        *((text, (2,) * 6) for text in ("2^6", "2**6", "2⁶", "{0,1}^6", "2^3x2^3")),
        ("3x4x5", (3, 4, 5)),
        ("1x1", (1, 1)),
        ("2^1", (2,)),
        ("2^1000", (2,) * 1000),
    ],
)
def test_sizes(size, shape):
    assert problem(size).space.shape == shape


def test_a_size_imports_nothing_heavy():
    script = (
        "import sys; from hamtour.formats import writers;"
        "from hamtour.questions import reading as problems;"
        "problems.read_problem('2^1000', {'piece': 'sqrt333', 'start': '1' * 1000});"
        "print({'networkx', 'PIL', 'scipy', 'numba', 'hamtour.formats.spaces'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("text", "name", "leaps", "lengths"),
    [
        (None, "knight", ((1, 2),), ()),
        (" Zebra ", "zebra", ((2, 3),), ()),
        ("2,1", "knight", ((1, 2),), ()),
        ((7, 6), "(6,7)-leaper", ((6, 7),), ()),
        ("(6,7)-leaper", "(6,7)-leaper", ((6, 7),), ()),
        ("three-leaper", "threeleaper", ((0, 3),), ()),
        ("sqrt(3) + √2", "sqrt3+sqrt2", (), (2, 3)),
        ("king+0,1+sqrt9", "king+wazir+sqrt9", ((0, 1), (1, 1)), (9,)),
    ],
)
def test_pieces(text, name, leaps, lengths):
    piece = parse_piece(text)
    assert (piece.name, piece.leaps, piece.lengths) == (name, leaps, lengths)


@pytest.mark.parametrize("cell", ["7,1", "(7, 1)", "7 1", "b1", "B1", (7, 1), [7, 1]])
def test_cells(cell):
    assert problem(start=cell).start == 57


def test_cells_skip_holes_and_cubes_take_bits():
    assert problem("#../...", end="a1").end == 2
    assert problem("2^4", start="0011").start == problem("2^4", start="0,0,1,1").start == 3


@pytest.mark.parametrize(
    "move",
    [
        "0,0:1,2",
        "a8:c7",
        ["a8:c7", "c7:a8"][::-1],
        ((0, 0), (1, 2)),
        [("a8", (1, 2))],
        ["a8", "c7"],
    ],
)
def test_moves(move):
    assert problem(require=move).require == problem(forbid=move).forbid == ((0, 10),)


def test_wrapping_makes_moves():
    assert problem(wrap="rows", require="0,0:7,2").space.wrap == (0,)
    assert problem(wrap="Columns", require="0,0:2,7").space.wrap == (1,)
    assert problem("3x4x5", wrap="both").space.wrap == (0, 1)


def test_a_cycle_may_end_where_it_starts():
    assert problem(start="a1", end="a1").end is None
    assert problem("1x1", start="a1", end="a1", path=True).end == 0


def test_forbidding_what_is_no_move_warns():
    with pytest.warns(match="changes nothing"):
        assert problem(forbid=["a1:a2", "a8:c7"]).forbid == ((0, 10),)


@pytest.mark.parametrize(
    ("space", "words", "message"),
    [
        ("0x5", {}, "each side"),
        (" -3x5", {}, "^-3x5: each side"),
        ("2^-1", {}, "dimensions"),
        ("2^0", {}, "dimensions"),
        ("2^999999999", {}, "dimensions"),
        pytest.param("9" * 5000 + "x2", {}, "each side", id="long"),
        *((text, {}, "no such file") for text in ("8", "8x", "8.5x3", "", "data/x.hcp", "a\0b")),
        (".", {}, "directory"),
        (8, {}, "not a size"),
        (nx.Graph(), {}, "no vertices"),
        ("8x8", {"piece": "knigth"}, "did you mean knight"),
        ("8x8", {"piece": "knight+"}, "unknown piece"),
        ("8x8", {"piece": "0,0"}, "not both 0"),
        ("8x8", {"piece": "-1,2"}, "from 0"),
        ("8x8", {"piece": "sqrt0"}, "from 1"),
        ("8x8", {"start": "8,0"}, "--start 8,0 is off the 8x8 board"),
        ("8x8", {"start": "a0"}, "off the"),
        ("8x8", {"end": "1,2,3"}, "2 coordinates"),
        ("8x8", {"end": (1.5, 2)}, "not the name of a cell"),
        ("#../...", {"start": "0,0"}, "is a hole"),
        ("8x8", {"require": "a1"}, "a move is A:B"),
        ("8x8", {"require": "a1:a2"}, "not a move of the knight"),
        ("8x8", {"require": "a1:b3", "forbid": "b3:a1"}, "both required and forbidden"),
        ("8x8", {"start": "a1", "end": "a1", "path": True}, "cannot start and end"),
        ("8x8", {"wrap": "torus"}, "rows, cols, both"),
        ("5^1", {"wrap": "cols"}, "one dimension"),
        ("6x8", {"symmetry": "rot90"}, "not a square"),
        ("6x6", {"symmetry": "rot90", "wrap": "rows"}, "edges are joined"),
        ("#../...", {"symmetry": "mirror"}, "holes"),
        ("S../...", {"start": "1,1"}, "the picture has S"),
        ("S../.1.", {}, r"puts step 1 at \(1,1\)"),
        ("2../...", {"start": "0,0"}, "puts step 2"),
        ("6../...", {"end": "1,1"}, "the end"),
        ("../..", {"input_format": "dimac"}, "did you mean dimacs"),
        (nx.path_graph(3), {"piece": "zebra"}, "--piece applies to boards"),
        (nx.path_graph(3), {"wrap": "rows"}, "--wrap applies to boards"),
        (nx.path_graph(3), {"start": 3}, "not a vertex"),
        (nx.path_graph(3, nx.DiGraph), {"require": (1, 0)}, "not an arc"),
    ],
)
def test_bad_input_gets_one_line(space, words, message):
    with pytest.raises(InputError, match=message) as error:
        read_problem(space, words)
    assert str(error.value).isprintable() and len(str(error.value)) < 300


def test_networkx_labels_of_any_kind():
    odd = frozenset([1])
    graph = nx.MultiGraph([("a:b", (0, 1)), ((0, 1), odd), (odd, (0, 1)), (odd, odd), (odd, "c,d")])
    graph.add_node(2.5)
    found = problem(graph, start="0,1", end=2.5, require="a:b:(0, 1)", forbid=(odd, "c,d"))
    assert found.space.labels == ["a:b", (0, 1), odd, "c,d", 2.5]
    assert found.space.graph.edges.tolist() == [[0, 1], [1, 2], [2, 3]]
    assert (found.start, found.end, found.require, found.forbid) == (1, 4, ((0, 1),), ((2, 3),))


def test_one_move_or_two():
    assert problem(nx.grid_2d_graph(2, 2), require=[(0, 0), (0, 1)]).require == ((0, 1),)
    assert problem(nx.cycle_graph(4), require=[(0, 1), (2, 3)]).require == ((0, 1), (2, 3))
    assert problem(nx.cycle_graph(4), require=["0:1", "2:3"]).require == ((0, 1), (2, 3))
    assert problem(nx.cycle_graph(4), require=[0, 1]).require == ((0, 1),)


def test_colons_in_labels():
    graph = nx.complete_graph(["a", "a:b", "b:c", "c"])
    with pytest.raises(InputError, match="2 ways"):
        problem(graph, require="a:b:c")
    assert problem(graph, require="a:b : c").require == ((1, 3),)


def test_a_digraph_may_require_one_direction_and_forbid_the_other():
    found = problem(nx.complete_graph(3, nx.DiGraph), require="0:1", forbid="1:0")
    assert (found.directed, found.require, found.forbid) == (True, ((0, 1),), ((1, 0),))


def test_networkx_weights_warn():
    with pytest.warns(match="weights are ignored"):
        problem(nx.Graph([(0, 1, {"weight": 2})]))


@pytest.mark.parametrize("content", ["a b\nb c\n", "Bw\n", "p edge 2 1\ne 1 2\n"])
def test_a_problem_has_its_files_name_without_the_folders(read, content):
    assert read(content, "roads.txt").space.name.partition(",")[0] == "roads.txt"
