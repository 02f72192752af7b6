import contextlib
import itertools
import json

import networkx as nx
import numpy as np
import pytest

import hamtour
from hamtour.formats.tours import NotATour, read_tour
from hamtour.model.errors import InputError
from hamtour.questions.reading import read_problem

pytestmark = pytest.mark.filterwarnings("error")

GRID = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]  # a knight's path on 3x4
ORDER = np.argsort(np.ravel(GRID)).tolist()
CELLS = [divmod(v, 4) for v in ORDER]
SQUARES = [f"{'abcd'[c]}{3 - r}" for r, c in CELLS]
PAIRS = [f"{r},{c}" for r, c in CELLS]
TUPLES = [f"({pair})" for pair in PAIRS]


def grid(between=" ", before="", after="", shift=0):
    return "".join(f"{before}{between.join(str(x + shift) for x in row)}{after}\n" for row in GRID)


def tour(source, space="3x4", format=None):
    return read_tour(source, read_problem(space, {}), format)


FORMS = {
    "spaces": grid(),
    "from zero": grid(shift=-1),
    "commas": grid(", "),
    "tabs": grid("\t"),
    "semicolons and empty columns": grid(";", ";", ";;"),
    "quoted": grid('","', '"', '"'),
    "bars": grid(" | ", "| ", " |\n+---+---+---+---+"),
    "box": grid("│", "│", "│\n├──┼──┼──┼──┤"),
    "markdown": "| a | b | c | d |\n|---|---|---|---|\n" + grid("|", "|", "|"),
    "slashes": grid().strip().replace("\n", "/"),
    "title": "My tour of 3 by 4, 2024\n\n" + grid() + "Found in 3 seconds\n",
    "size": "3x4\n" + grid(),
    "diagram": "3  1 4 7 10\n2  12 9 2 5\n1  3 6 11 8\n   a b c d\n",
    "pandas": ",0,1,2,3\n0,1,4,7,10\n1,12,9,2,5\n2,3,6,11,8\n",
    "numpy": str(np.array(GRID)),
    "floats": grid(".0 ", after=".0"),
    "nested": str(GRID),
    "tabular": "\\begin{tabular}{cccc}\n" + grid(" & ", after=" \\\\") + "\\end{tabular}",
    "solve": "found: An open tour of 12 cells, from (0,0) to (1,0).\n" + grid(),
    "json": json.dumps({"status": "found", "tour": CELLS}),
    "json of squares": json.dumps(SQUARES, indent=1),
    "squares": " ".join(SQUARES),
    "capitals": ", ".join(SQUARES).upper(),
    "dashes": "-".join(SQUARES + SQUARES[:1]),
    "arrows": "Tour: " + " → ".join(SQUARES) + ".",
    "game": " ".join(f"{at}. N{name}" for at, name in enumerate(SQUARES, 1)),
    "moves": "\n".join(f"{a}-{b}" for a, b in itertools.pairwise(SQUARES)),
    "csv": "row,col\n" + "\n".join(PAIRS),
    "csv with steps": "step,row,col\n" + "\n".join(f"{i},{p}" for i, p in enumerate(PAIRS, 1)),
    "csv by its heading": "col,note,row\n" + "\n".join(f"{c},fine,{r}" for r, c in CELLS),
    "csv by its steps": "row,col,step\n"
    + "\n".join(sorted(f"{p},{i}" for i, p in enumerate(PAIRS))),
    "fenced": "```csv\nsep=,\n" + "\n".join(PAIRS) + "\n```",
    "fenced after long prose": "Here is how it was found.\n" * 50 + f"```\n{grid()}```",
    "python dict": str({"path": SQUARES}),
    "annotated": " ".join(f"{name}?! {{[%clk 0:01:30]}}" for name in SQUARES),
    "savetxt": "\n".join(f"{r:.18e} {c:.18e}" for r, c in CELLS),
    "json of floats": json.dumps(np.array(CELLS, dtype=float).tolist()),
    "numbered lines": "\n".join(f"{i}: {p}" for i, p in enumerate(PAIRS, 1)),
    "a remark on the last line": "\n".join(PAIRS) + " # done",
    "remarks on tuples": f"{TUPLES[0]} start\n" + "\n".join(TUPLES[1:]) + " end",
    "columns": "\n".join(PAIRS + PAIRS[:1]).replace(",", "\t"),
    "one line": " ".join(PAIRS),
    "arrowed pairs": " -> ".join(PAIRS),
    "tuples": "->".join(TUPLES),
    "touching tuples": "".join(TUPLES),
    "numbered tuples": "\n".join(f"{i}) {p}" for i, p in enumerate(TUPLES, 1)),
    "python": f"tour = {CELLS}",
    "python tuple": str(tuple(CELLS)),
    "latex": "$P_{C}(3,4)\\coloneqq" + "\\to\\\\ ".join(TUPLES) + "$, a path of $C(3,4)$.",
    "latex with sizes": "\\mapsto".join(f"\\left({r},\\,{c}\\right)" for r, c in CELLS),
    "indices": " ".join(map(str, ORDER)),
    "tsplib": "name: t\ntype: tour\ntour_section\n" + " ".join(str(v + 1) for v in ORDER),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms_that_people_write(saved, form):
    assert tour(saved(FORMS[form])).order.tolist() == ORDER
    windows = ("\n" + FORMS[form]).replace("\n", "  \r\n\r\n").encode("utf-16")
    assert tour(saved(windows)).order.tolist() == ORDER


@pytest.mark.parametrize(
    "cells", [CELLS, SQUARES, PAIRS, GRID, ORDER, np.array(CELLS), iter(CELLS), CELLS + CELLS[:1]]
)
def test_sequences(cells):
    assert tour(cells).order.tolist() == ORDER


@pytest.mark.parametrize(
    ("form", "spelled"),
    [("from zero", "1 at (1,2)"), ("game", "Nc2"), ("csv", "1,2"), ("python", "(1, 2)")],
)
def test_a_step_is_spelled_as_it_was_written(saved, form, spelled):
    assert tour(saved(FORMS[form])).spell(1) == spelled


@pytest.mark.parametrize("form", ["{},{}\n", "({}, {}) "])
def test_coordinates_from_one_are_never_taken_silently(saved, form):
    with pytest.warns(match="counting from 1"):
        written = tour(saved("".join(form.format(r + 1, c + 1) for r, c in CELLS)))
    assert written.order.tolist() == ORDER
    assert written.spell(0) == form.format(1, 1).strip()


@pytest.mark.parametrize(
    "text",
    [
        "000 100 110 010 011 111 101 001",
        "0\n100\n110\n10\n11\n111\n101\n1\n",
        "$000\\to100\\to110\\to010\\to011\\to111\\to101\\to001\\to000$",
        "0 1 3 2 6 7 5 4",
        "Transitions: 0 1 0 2 0 1 0",
        "$$\\begin{gathered}P^{1}_{C}(2,3)\\coloneqq(0,0,0)\\rightarrow(1,0,0)\\rightarrow(1,1,0)"
        "\\rightarrow\\\\ (0,1,0)\\rightarrow(0,1,1)\\rightarrow(1,1,1)\\rightarrow(1,0,1)"
        "\\rightarrow\\\\ (0,0,1).\\end{gathered}$$",
    ],
)
def test_gray_code(saved, text):
    assert tour(saved(text), "2^3").order.tolist() == [0, 4, 6, 2, 3, 7, 5, 1]


@pytest.mark.parametrize("hole", ["#", "X", ".", "0", "-1", "--", ""])
@pytest.mark.parametrize("between", " ,")
def test_marks_for_holes(saved, hole, between):
    text = f"1 4 7\n6 {hole} 2\n3 8 5\n".replace(" ", between)
    assert tour(saved(text), ".../.#./...").order.tolist() == [0, 4, 5, 1, 7, 3, 2, 6]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (grid().replace("9", "13"), "The number 9 is missing"),
        (grid().replace("9", "5"), r"5 is in the grid twice, at \(1,1\) and at \(1,3\)"),
        ("a1 b3 e1", "Step 3, e1, is off the 3x4 board"),
        ("(0,0) (1,2) (3,1)", r"Step 3, \(3,1\), is off"),
        ("(0,0) (1,2) (-1,1)", r"Step 3, \(-1,1\), is off"),
        ("0\n5\n77", "Step 3, 77, is not from 0 to 11"),
        ("TOUR_SECTION\n1 13\n-1", "Step 2, 13, is not from 1 to 12"),
    ],
)
def test_readable_but_no_tour(saved, text, reason):
    with pytest.raises(NotATour, match=reason):
        tour(saved(text))


def test_a_hole_is_no_step(saved):
    with pytest.raises(NotATour, match="b1, is a hole"):
        tour(saved("a1 b1"), ".../.#.")
    with pytest.raises(NotATour, match=r"5 is on \(1,1\), which is a hole"):
        tour(saved("1 2 3\n4 5 6"), ".../.#.")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no tour"),
        ("hello world", "holds no tour"),
        ("[]", "empty"),
        (grid() + "13 14 15 16", "4 rows, and the 3x4 board has 3"),
        (grid().replace(" 9", ""), "row 1 .* has 3 entries"),
        ("1 2 3\n4 5 6\n7 8 9\n10 11 12", "4 rows"),
        ("(0,0) (1,2,0)", "tuple 2: .* does not have the 2 coordinates"),
        ("0,0\n1,2\n2\n0,1", "line 3: the cell at 2 does not have"),
        ("\n".join(map(str, [281, *ORDER])), "Step 1, 281, .* take it out"),
        ("\n".join(f"{c},{r}" for r, c in CELLS), "coordinates are swapped"),
        ("e5 f7 g5 a1", "Step 1, e5, is off the 3x4 board"),
        ("none: The board has an odd number of cells.", "the answer `none`"),
        (FORMS["solve"] * 2, "more than one answer"),
        (FORMS["json"] + "\n" + FORMS["json"], "more than one record"),
        (FORMS["json"][:-9], "not whole JSON"),
        ('{"tour": null}', "holds no tour"),
        pytest.param("[" * 100_000, "nested too deeply", id="nested"),
        pytest.param("a1 " * 2_000_000, "far longer than any tour", id="long"),
        ("[[0, 0], [1.5, 2]]", "step 2"),
        (grid().replace("9", "9?"), "line 2: 9\\? is not a whole number"),
        ("NaN,0\n1,2\n2,0", "line 1: this may hold a step"),
        ("a1 b3\nc1 d?", "line 2: d\\? is not a square"),
        ("a3 c2 ?? b3", r"\?\? is not a square"),
        ("a3 c2 ... a2", r"\.\.\. is not a square"),
        ("(0,0)\n(1,2)\n(2,x)\n(0,1)", "tuple 3: x is not a whole number"),
        ("(0,0)\n(1,2)\n(2,?)\n(0,1)", r"line 3: expected a tuple of whole numbers at \(2,\?\)"),
        ("1. Nzz 2. Nyy\n1-0", "line 1: this may hold a step"),
        ("Start: 0,0\n" + "\n".join(PAIRS[1:]), "line 1: this may hold a step"),
        ("\n".join(PAIRS) + " end", "line 12: end is not a whole number"),
        ("(0,0)\\to(1,2)\\to\\dots\\to(1,0)", "expected a tuple"),
        ("S_1\\coloneqq(0,0)\\to(1,2); S_2\\coloneqq(0,1)\\to(2,2)", "2 chains"),
        ("TOUR_SECTION\n1 2 -1\n2 1 -1", "more than one tour"),
        (bytes(20), "not whole words"),
    ],
)
def test_unreadable(saved, content, message):
    with pytest.raises(InputError, match=message):
        tour(saved(content))


def test_a_named_format_settles_one_line_of_numbers(saved):
    flat = saved(grid().replace("\n", " "))
    assert tour(flat, format="grid").order.tolist() == ORDER


@pytest.mark.parametrize(
    "text",
    [
        "3 1 4 2",
        "3\n1\n4\n2\n3\n",
        "3-1-4-2-3",
        "Cycle: 3 -> 1 -> 4 -> 2",
        "[3, 1, 4, 2]",
        "(3, 1, 4, 2)",
        "vertex\n3\n1\n4\n2",
        "step,vertex\n1,3\n2,1\n3,4\n4,2",
        "3 1\n1 4\n4 2\n2 3",
        "# by hand\n3;1;4;2.",
        "3 1 4 2\n-1",
        "[3. 1. 4. 2.]",
        "3-1, 1-4, 4-2, 2-3",
        "4 4\n3 1 7\n1 4 7\n4 2 7\n2 3 7",
        "Solution 1\n* 3\n* 1\n* 4\n* 2\nTotal: 4",
        "Tour from 3 to 2\n1. 3\n2. 1\n3. 4\n4. 2",
        "1: 3 -> 1\n2: 1 -> 4\n3: 4 -> 2",
        "3 -> 1 (7)\n1 -> 4 (2)\n4 -> 2 (3)",
        "NAME : t\nTOUR_SECTION\n3 1\n4 2\n-1\n-1\nEOF",
    ],
)
def test_numbered_vertices(saved, text):
    assert tour(saved(text), nx.complete_graph([1, 2, 3, 4])).order.tolist() == [2, 0, 3, 1]


@pytest.mark.parametrize(
    "text",
    [
        "Bonn\nNew York\nAix-les-Bains",
        "Bonn, New York, Aix-les-Bains",
        "Bonn -> New York -> Aix-les-Bains -> Bonn",
        'Bonn "New York" Aix-les-Bains',
        "['Bonn', 'New York',\n 'Aix-les-Bains']",
        "Start: Bonn\n- Bonn\n- New York\n- Aix-les-Bains\nBack to Bonn",
        "['Bonn', 'New York', 'Aix-les-Bains']",
    ],
)
def test_named_vertices(saved, text):
    graph = nx.complete_graph(["New York", "Aix-les-Bains", "Bonn"])
    assert tour(saved(text), graph).order.tolist() == [2, 0, 1]


@pytest.mark.parametrize("text", ["Start a\nb\nc\nd", "a\nb\nc\nd (end)"])
def test_a_title_that_may_hold_a_step_is_not_passed_over(saved, text):
    with pytest.raises(InputError, match="may hold a step"):
        tour(saved(text), nx.complete_graph("abcd"))


@pytest.mark.parametrize(
    ("written", "space"),
    [
        ("A\nB\nC B\nD", "ABCD"),
        ("from,to\nA,B\nB,C\nC,A\nD,E\nE,A", "ABCDE"),
        ("A -> B\nB -> C\nC -> A\nD -> E\nE -> A", "ABCDE"),
        ("1. A\n3. B\n2. C\n4. D", "ABCD"),
        ("Rome\nOslo\nBern\nParis", ["Rome", "Oslo", "Bern"]),
        ("0 1 1. 2", 3),
        (["a1", "b1", (0, 0), "b2", "a2"], None),
        (["a1", "b1", "", "b2", "a2"], None),
        ("0,0\n0,1\nthen 0,0\n1,1\n1,0", None),
        ("(0,0) (0,1) [1] (1,1) (1,0)", None),
        (np.array(3), None),
    ],
)
def test_no_wrong_step_is_passed_over(saved, written, space):
    on = {"on": "2x2", "piece": "wazir"} if space is None else {"on": nx.cycle_graph(space)}
    with contextlib.suppress(InputError):
        assert not hamtour.check(saved(written) if isinstance(written, str) else written, **on)


def test_a_break_in_a_list_of_moves_is_named(saved):
    with pytest.raises(NotATour, match="Move 2 ends at a1, but move 3 begins at b3"):
        tour(saved("a3-c2 c2-a1 b3-d2 d2-b1 b1-c3"))


def test_a_solid_grid_and_tuples_for_labels(saved):
    assert tour([[[1, 2], [4, 3]], [[8, 7], [5, 6]]], "2^3").order.tolist() == [
        0,
        1,
        3,
        2,
        6,
        7,
        5,
        4,
    ]
    text = saved("(0, 0) (0, 1) (1, 1) (1, 0)")
    assert tour(text, nx.grid_2d_graph(2, 2)).order.tolist() == [0, 1, 3, 2]
    assert hamtour.check(saved("0-1-2-0"), on=nx.cycle_graph(3))


@pytest.mark.parametrize("stop", ["Rome (end)", "rome", "Rome*"])
def test_a_stop_that_may_be_a_vertex_makes_no_tour_invalid(saved, stop):
    towns = nx.complete_graph(["Bonn", "Rome", "Oslo"])
    with pytest.raises(InputError, match="if it stands for Rome, write that"):
        tour(saved(f"step,town\n1,Bonn\n2,Oslo\n3,{stop}"), towns)


def test_a_vertex_that_the_graph_lacks(saved):
    with pytest.raises(NotATour, match=r"Step 3, 4, is not a vertex of the graph \(0 to 2\)"):
        tour(saved("1 2 4"), nx.complete_graph(3))
    with pytest.raises(NotATour, match="Step 1, Bon, is not a vertex"):
        tour(saved("Bon\nRome\nOslo"), nx.complete_graph(["Bonn", "Rome", "Oslo"]))
