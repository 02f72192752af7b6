"""A theorem's proof: what it says is what was checked, and its pictures are the evidence."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import browser
import networkx as nx
import numpy as np
import pytest

import hamtour
from hamtour.drawing import colours
from hamtour.drawing.scene import Lines, Texts
from hamtour.exporting.proofs import Proof

SAMPLES = Path(__file__).parents[1] / "samples" / "theorems-v2"
KNIGHT = SAMPLES / "knight.json"
needs_latex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="there is no pdflatex")


@pytest.fixture(scope="module")
def schwenk():
    return Proof(json.loads(KNIGHT.read_text()))


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_every_lemma_and_the_argument_of_its_rule_are_there(sample):
    witness = json.loads(sample.read_text())["witness"]
    lemmas = witness.get("flat", []) + witness["lemmas"]
    page = hamtour.draw(sample, format="html").data.decode()
    numbers = re.findall(r'<figure id="lemma-(\d+)"', page)
    assert numbers == [str(n + 1) for n in range(len(lemmas))]
    argued = re.findall(r"the rule <i>(\w+)</i></h2>\n<p>\w", page)
    assert set(argued) == {lemma["rule"] for lemma in lemmas}


@pytest.mark.parametrize(
    ("size", "status", "said"),
    [
        ("20x8", "found", "with i = 2 and j = 0: (8+6i)x(8+6j) has a closed tour. Ports join"),
        ("4x1000", "none", "the slack is at most 0, but it takes 2 moves between parts"),
        ("7x9", "none", "Every jump changes colour"),
        ("2x9", "none", "Cell (0,0) has only one move"),
        ("6x3", "none", "Removing 2 cells ((0,3) and (2,3)) leaves 3 pieces"),
        ("3x8", "none", "whether a tour moves from (0,1) to (2,2)"),
    ],
)
def test_a_size_has_its_reason(cli, size, status, said):
    record = cli("check --json --at", size, KNIGHT).json
    assert record["status"] == status and said in record["reason"]


def moves_in(scene, colour):
    shapes = (s for s in scene.shapes if isinstance(s, Lines) and s.colour is colour)
    return [tuple(map(tuple, move)) for s in shapes for move in s.at.reshape(-1, 2, 2).tolist()]


def test_exchanging_the_drawn_ports_makes_one_tour(schwenk):
    size = schwenk.at("13x20", [13, 20])
    scene = schwenk.figure(size.lemma, size.sides).scene
    graph, bold = nx.Graph(moves_in(scene, colours.BLUE)), moves_in(scene, colours.INK)
    assert nx.number_connected_components(graph) == 6 and len(bold) == 10
    for (a, b), (c, d) in zip(bold[:5], bold[5:], strict=True):
        graph.remove_edge(a, b)
        graph.remove_edge(c, d)
        graph.add_edges_from([(a, c), (b, d)])
    assert nx.is_isomorphic(graph, nx.cycle_graph(13 * 20))
    gaps = np.sort(np.abs(np.diff([*graph.edges], axis=1)[:, 0]))
    assert len(np.unique(gaps, axis=0)) == 1 and gaps[0, 1] == 2 * gaps[0, 0]


def test_the_table_names_the_lemma_of_each_size(schwenk):
    (numbers,) = (
        s for s in schwenk.table().scene.shapes if isinstance(s, Texts) and len(s.at) > 99
    )
    table = np.array(numbers.words).reshape(schwenk.shown)
    for m, n in [(1, 1), (3, 8), (8, 3), (4, 38), (38, 37)]:
        assert table[m - 1, n - 1] == str(schwenk.at("", [m, n]).lemma.number)


def test_on_a_phone_any_size_shows_its_lemma(cli, schwenk):
    cli("draw -o proof.html", KNIGHT)
    with browser.opened("proof.html") as page:
        page.resize(390, 800)
        page.click("[data-size='4x9']")
        number = schwenk.at("", [4, 9]).lemma.number
        assert page.text("#why h2") == f"4×9 has no closed tour, by Lemma {number}."
        assert "slack" in page.text("#why p") and page.evaluate(
            "why.querySelector('svg').clientWidth"
        )
        page.click("dialog button")
        page.evaluate(f"[ask[0].value, ask[1].value] = ['{10**30 + 1}', '8']")
        page.click("#ask button")
        number = schwenk.at("", [10**30 + 1, 8]).lemma.number
        assert page.text("#why h2").endswith(f"1×8 has a closed tour, by Lemma {number}.")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert page.errors == [] and page.requests == []


@needs_latex
@pytest.mark.parametrize("is_alone", [True, False])
def test_the_latex_compiles_alone_and_in_a_paper_and_is_grey(cli, is_alone):
    cli("draw -o proof.tex", SAMPLES / ("knight-3.json" if is_alone else "basis.json"))
    inks = re.findall(r"{RGB}{(\d+),(\d+),(\d+)}", Path("proof.tex").read_text(encoding="ascii"))
    assert inks and all(red == green == blue for red, green, blue in inks)
    paper = r"\documentclass{article}\usepackage{tikz}\begin{document}\input{proof}\typeout{after}"
    Path("paper.tex").write_text(paper + r"\end{document}")
    words = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode"]
    done = subprocess.run(
        [*words, "proof" if is_alone else "paper"], capture_output=True, text=True
    )
    assert done.returncode == 0 and "Overfull" not in done.stdout
    assert is_alone or "after" in done.stdout


def test_the_pdf_has_pages_and_is_the_same_twice():
    one, other = (hamtour.draw(SAMPLES / "knight-3.json", format="pdf").data for _ in range(2))
    assert one == other and len(re.findall(rb"/Type /Page\b", one)) > 1


def test_one_size_has_only_its_own_argument(cli):
    assert cli("draw --at 4x100 -o one.html", KNIGHT).code == 0
    assert re.findall("the rule <i>(.*?)</i>", Path("one.html").read_text()) == ["weights"]
    assert cli("draw --at 3x6", KNIGHT).out.startswith("Lemma 9: 3x6 has no closed tour.")
    assert "takes a theorem" in cli("draw 8x8 --at 8x8").err


@pytest.mark.parametrize(
    ("sample", "family", "code", "said"),
    [
        ("knight", "MxN --at 8x8", 0, "8x8: found"),
        ("knight", "AxB --piece 2,1", 0, "valid"),
        ("knight-3", "Mx3", 0, "valid"),
        ("basis", "2^K --piece sqrt3", 0, "valid"),
        ("knight", "NxN", 1, "differs in: size"),
        ("knight-3", "MxN", 1, "differs in: size"),
        ("knight", "MxN --piece zebra --path", 1, "differs in: piece, kind of tour"),
        ("knight", "MxN --start 0,0", 2, "--start does not apply"),
    ],
)
def test_a_theorem_is_held_against_a_family(cli, sample, family, code, said):
    run = cli(f"check {SAMPLES / sample}.json --on {family}")
    assert run.code == code and said in run.out + run.err


SQUARE = [0, 1, 3, 2]  # the wazir's tour of 2x2


@pytest.mark.parametrize(
    ("leap", "lemma"),
    [
        ([0, 1], {"rule": "tiles", "steps": [0, 0], "tiles": [[SQUARE]], "ports": []}),
        ([1, 1], {"rule": "divisibility", "steps": [10_000, 10_000]}),
    ],
)
def test_a_lemma_that_the_search_would_not_write_is_drawn_too(leap, lemma):
    certificate = hamtour.prove("1xN").certificate | {
        "status": "partial",
        "problem": {"sides": [2, "N"], "leaps": [leap], "path": False},
        "witness": {"evidence": "theorem", "lemmas": [lemma | {"sides": [2, 2]}]},
    }
    assert b"Lemma 1" in hamtour.draw(certificate, format="html").data
