"""Read pictures back, and compare what they show with the answer that was drawn."""

import io
import re
import shutil
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import brute
import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from PIL import Image
from scipy.spatial.distance import pdist
from strategies import problems

from hamtour.drawing import colours, layout
from hamtour.drawing.boards import BoardStage
from hamtour.drawing.compose import compose
from hamtour.drawing.marks import marks_of
from hamtour.drawing.names import FORMATS
from hamtour.drawing.render import notebook_bundle, render
from hamtour.drawing.scene import UNTINTED, Boxes, Dots, Lines, Texts
from hamtour.evidence.certify import certify
from hamtour.graphs.gray import Code
from hamtour.model.errors import InputError
from hamtour.model.outcome import Outcome, Settings
from hamtour.questions.reading import read_problem
from hamtour.scheduling.auto import construct
from hamtour.solver.obstructions.search import find
from hamtour.solver.sat import search as sat

SVG = "{http://www.w3.org/2000/svg}"
ODD_LABELS = ["</script>", r"\input{x}", '<b a="&">', "$title^^5c%#_~", "é\x00\n中", "]]>"]


def answered(space, **words):
    problem = read_problem(space, words)
    outcome = construct(problem) or find(problem, True) or sat.search(problem, Settings())
    return problem, certify(problem, outcome)


def texts(answer):
    return [t.text for t in ElementTree.fromstring(render(*answer, "svg")).iter(f"{SVG}text")]


def drawn_moves(answer):
    """The segments of an SVG that have the tour's colours, in squares of the board."""
    stage = BoardStage(answer[0].space, answer[0].piece)
    inks = {f"#{c:06x}" for c in colours.along(len(answer[1].tour))}
    segments = []
    for path in ElementTree.fromstring(render(*answer, "svg")).iter(f"{SVG}path"):
        if path.get("stroke") in inks:
            for verb, x, y in re.findall(r"([Ml])(\S+) ([^Ml]+)", path.get("d")):
                point = np.array([float(y), float(x)])
                if verb == "M":
                    here = point - stage.corners[0, ::-1]
                else:
                    segments.append([here, here := here + point])
    return np.array(segments) / stage.unit - 0.5


@pytest.mark.parametrize("space", ["6x8", "30x40", ".../.#./..."])
@pytest.mark.parametrize("path", [False, True])
def test_the_lines_are_the_tour(space, path):
    problem, outcome = answer = answered(space, path=path)
    cells = problem.space.coordinates(outcome.tour)
    moves = np.stack([cells, np.roll(cells, -1, axis=0)], axis=1)[: len(cells) - path]
    assert np.allclose(drawn_moves(answer), moves)


@pytest.mark.parametrize(("space", "wrap"), [("5x6", "both"), ("3x3", "both"), ("4x5", "cols")])
def test_a_wrapped_move_keeps_its_slope_and_stays_by_the_board(space, wrap):
    answer = answered(space, wrap=wrap)
    segments = drawn_moves(answer)
    gaps = np.sort(np.abs(segments[:, 1] - segments[:, 0]))
    assert len(segments) > answer[0].n
    assert np.allclose(gaps[:, 1], 2 * gaps[:, 0], atol=0.01)
    assert (segments > -0.8).all() and (segments < np.array(answer[0].space.shape) - 0.2).all()


@pytest.mark.parametrize("space", ["8x8", "2x3x4", "2x3x3x2"])
def test_each_step_number_stands_on_its_cell(space):
    problem, outcome = answered(space, piece="wazir")
    shapes = compose(problem, outcome)[0].shapes
    (numbers,) = (s for s in shapes if isinstance(s, Texts) and s.steps is not None)
    assert numbers.words == [str(step) for step in range(1, problem.n + 1)]
    by_cell = numbers.at[np.argsort(outcome.tour)].reshape(-1, *problem.space.shape[-2:], 2)
    unit = by_cell[0, 0, 1, 0] - by_cell[0, 0, 0, 0]
    assert (np.diff(by_cell, axis=2) == [unit, 0]).all()
    assert (np.diff(by_cell, axis=1) == [0, unit]).all()
    assert pdist(numbers.at).min() == unit  # so layers do not overlap


def test_numbers_are_left_off_where_they_do_not_fit():
    rows = columns = [str(i) for i in range(0, 60, 2)]
    assert texts(answered("60x60")) == [*rows, *columns, "steps 1 to 3,600"]


@pytest.mark.parametrize("space", ["5x12", "40x110", "3x3x4"])
def test_rows_and_columns_are_numbered_as_cells_are_spelled(space):
    problem, outcome = answered(space)
    scene, cells = compose(problem, outcome)[0], problem.space.coordinates(outcome.tour)
    rows, columns = (s for s in scene.shapes if isinstance(s, Texts) and s.colour is colours.SLATE)
    for ruler, coordinate, direction in ((rows, -2, 1), (columns, -1, 0)):
        assert len(ruler.words) >= 3
        for place, word in zip(ruler.at, ruler.words, strict=True):
            in_line = scene.stops[:, direction] == place[direction]
            assert set(cells[in_line, coordinate]) == {int(word)}


def test_png_has_the_colours_of_the_tour_and_blank_holes():
    problem, outcome = answered(".../.#./...")
    image = Image.open(io.BytesIO(render(problem, outcome, "png")))
    scene = compose(problem, outcome)[0]
    below = 2 * (scene.stops + np.array([0, 10]))
    seen = [image.getpixel((int(x), int(y))) for x, y in below]
    assert np.array_equal(seen, colours.channels(colours.along(8)))
    assert image.getpixel(tuple(map(int, 2 * scene.stops.mean(axis=0)))) == (255, 255, 255)
    assert len(image.getcolors(10**6)) > 500  # edges are smoothed


def charted(problem, outcome, tracks):
    grid, ones = (s for s in compose(problem, outcome)[0].shapes if isinstance(s, Boxes))
    inked = {tuple(box) for box in ones.at.tolist()}
    return np.array([tuple(box) in inked for box in grid.at.tolist()]).reshape(-1, tracks)


def test_a_cube_is_charted_bit_for_bit():
    problem, outcome = answered("2^7", piece="sqrt3")
    assert np.array_equal(charted(problem, outcome, 7), problem.space.coordinates(outcome.tour))


def test_a_basis_is_charted_by_its_opening():
    problem, outcome = answer = answered("2^1000", piece="sqrt5")
    vertices = map(Code(0, outcome.basis).vertex_at, range(128))
    bits = np.array([problem.space.label(vertex) for vertex in vertices])
    assert np.array_equal(charted(problem, outcome, 8), bits[:, :8]) and not bits[:, 7:].any()
    assert "8-1000" in texts(answer) and "The first 128 of 2^1000 steps." in " ".join(texts(answer))


def test_the_chart_of_a_basis_begins_at_the_start():
    problem, outcome = answered("2^30", piece="sqrt3", start=(1, 0) * 15)
    assert compose(problem, outcome)[1][0] == problem.start


@pytest.mark.parametrize(
    ("space", "words", "kind"),
    [
        ("3x3", {}, "degree"),
        ("5x5", {}, "colours"),
        ("8x8", {"piece": "camel"}, "parity"),
        ("4x8", {}, "separator"),
        ("5x8", {"piece": "wazir+dabbaba", "require": ["0,0:0,1", "0,0:0,2", "0,1:0,2"]}, "forced"),
        ("8x8", {"symmetry": "rot90"}, "symmetry"),
        ("13x90", {"piece": "6,7"}, "hall"),
        (nx.disjoint_union(nx.cycle_graph(3), nx.cycle_graph(4)), {}, "disconnected"),
        (nx.barbell_graph(4, 1), {}, "separator"),
    ],
)
def test_an_obstruction_is_marked_and_explained(space, words, kind):
    problem, outcome = answer = answered(space, **words)
    assert outcome.witness["kind"] == kind
    assert outcome.reason in " ".join(texts(answer))
    marks, cells = marks_of(problem, outcome.witness), outcome.witness.get("cells")
    if cells:
        assert np.flatnonzero(marks.tints == marks.tints[cells[0]]).tolist() == sorted(cells)
    elif kind == "forced":
        assert marks.forced.tolist() == [list(move) for move in outcome.witness["moves"]]
    else:
        assert marks.tints[0] not in (UNTINTED, marks.tints[1])
    unmarked = replace(outcome, witness=None)
    assert render(*answer, "png") != render(problem, unmarked, "png")


def test_a_partial_tour_tints_the_cells_left_out():
    problem = read_problem("3x3", {})
    outcome = Outcome("found", "sat", tour=np.array([0, 5, 6, 1, 8, 3, 2, 7]))
    assert {"left out", "8"} <= set(texts((problem, outcome)))
    assert len(drawn_moves((problem, outcome))) == 8


@settings(max_examples=20)
@given(problems)
def test_any_answer_is_drawn_within_its_frame_and_the_same_twice(problem):
    walk = next(brute.walks(problem, problem.n), None)
    if walk is None:
        outcome = certify(
            problem, find(problem, True) or Outcome("none", "sat", "A solver says so.")
        )
    else:
        outcome = Outcome("found", "brute", tour=np.array(walk))
    scene = compose(problem, outcome)[0]
    for shape in scene.shapes:
        points = shape.at.reshape(-1, 2) if isinstance(shape, Lines) else shape.at[:, :2]
        assert (points >= 0).all() and (points <= [scene.width, scene.height]).all()
    assert ElementTree.fromstring(render(problem, outcome, "svg")).tag == f"{SVG}svg"
    for format in FORMATS:
        assert render(problem, outcome, format) == render(problem, outcome, format)


def test_labels_stay_text(tmp_path):
    answer = answered(nx.cycle_graph(ODD_LABELS))
    assert {*ODD_LABELS[:4], r"é\x00\n中", "]]>"} <= set(texts(answer))
    assert Image.open(io.BytesIO(render(*answer, "png"))).format == "PNG"
    source = render(*answer, "tikz").decode("ascii")
    assert r"\textbackslash{}input\{x\}" in source and r"\input" not in source
    assert "^^" not in source and not re.search(r"[^\\\n][%$#&_]", source)
    if shutil.which("pdflatex"):
        frame = rf"\documentclass{{article}}\usepackage{{tikz}}\begin{{document}}{source}"
        (tmp_path / "a.tex").write_text(frame + r"\end{document}")
        words = ["pdflatex", "-halt-on-error", "-interaction=batchmode", "a.tex"]
        assert subprocess.run(words, cwd=tmp_path, capture_output=True).returncode == 0


@pytest.mark.parametrize("graph", [nx.grid_2d_graph(12, 9), nx.grid_2d_graph(45, 30)])
def test_a_layout_recovers_a_grid(graph):
    places = layout.lay_out(read_problem(graph, {}).graph)
    assert np.corrcoef(pdist(places), pdist(list(graph)))[0, 1] > 0.97


def test_components_do_not_overlap():
    graph = nx.disjoint_union_all([nx.star_graph(4), nx.empty_graph(5), *[nx.cycle_graph(6)] * 3])
    assert pdist(layout.lay_out(read_problem(graph, {}).graph)).min() > 0.7


@pytest.mark.parametrize(
    ("space", "format"),
    [("3000x3000", "png"), ("1001x1001", "svg"), ("101x101", "tikz"), ("3^12", "png")],
)
def test_too_large_is_refused(space, format):
    with pytest.raises(InputError, match="too large to draw"):
        render(read_problem(space, {}), Outcome("unknown", "sat"), format)


def test_a_notebook_gets_what_it_can_hold():
    assert list(notebook_bundle(*answered("8x8"))) == ["image/svg+xml"]
    assert list(notebook_bundle(*answered("80x80"))) == ["image/png"]
    assert notebook_bundle(*answered("2001x2001")) == {}


def test_names_stand_clear_of_each_other_and_of_every_place():
    chance, graph = np.random.default_rng(1), nx.Graph()
    names = [f"Saint {'x' * 20} {i} {'y' * 20}" for i in (0, 1)] + [
        f"Town number {i}" for i in range(18)
    ]
    nx.add_cycle(graph, names)
    nx.set_node_attributes(graph, dict(zip(names, chance.normal(size=(20, 2)), strict=True)), "pos")
    problem, outcome = answered(graph)
    scene = compose(problem, outcome)[0]
    words = [" ".join(s.words) for s in scene.shapes if isinstance(s, Texts)]
    (boxes,) = (s.at for s in scene.shapes if isinstance(s, Boxes) and len(s.at) == 20)
    assert set(names) <= set(words)
    low, high = boxes[:, :2], boxes[:, :2] + boxes[:, 2:]
    assert ((low[:, None] < high) & (low < high[:, None])).all(axis=2).sum() == 20
    assert not ((low[:, None] < scene.stops) & (scene.stops < high[:, None])).all(axis=2).any()
    assert (low >= 0).all() and (high <= [scene.width, scene.height]).all()


def test_a_crossing_appears_with_the_later_of_its_moves():
    problem = read_problem("2x2", {"piece": "king", "minimize": "crossings"})
    scene = compose(problem, Outcome("found", "x", tour=np.array([0, 3, 1, 2])))[0]
    (dots,) = (
        s
        for s in scene.shapes
        if isinstance(s, Dots) and s.colour is colours.RED and s.steps is not None
    )
    assert dots.steps.tolist() == [3]
