import json
from pathlib import Path

import browser
import networkx as nx
import pytest

import hamtour
from hamtour.sweeps import packing
from hamtour.sweeps.cases import Case, Result, row_of, run_case
from hamtour.sweeps.grids import arrange, labels
from hamtour.sweeps.report import Section, write_report

HOSTILE = "</script><img src=x onerror=alert(1)><!--"
GRID = """[...document.querySelector('#part-0 .grid').rows]
    .map(row => [...row.cells].map(cell => cell.textContent.trim()).join(' '))"""


def laid_out(cases):
    grids, rest = arrange([row_of(Result(case, "none", None, "", "")) for case in cases])
    return [(c, labels(g, 0), labels(g, 1)) for (c, _), g in grids.items()], len(rest)


def test_each_family_gets_its_grid():
    family = hamtour.family
    assert laid_out(family("2^2..3", piece="sqrt1..2")) == (
        [("2^k, piece sqrtH", [2, 3], [1, 2])],
        0,
    )
    assert laid_out(family("3..4^4..5", path=True))[0] == [("n^k, knight --path", [3, 4], [4, 5])]
    assert laid_out(family("2^2", "2x3", "3x3"))[0] == [("m × n, knight", [2, 3], [2, 3])]
    assert laid_out(family("8x8", nx.path_graph(3))) == ([], 2)


def shown(results):
    return {row_of(result): result.certificate for result in results}


def open_cell(page, selector, awaited):
    page.evaluate("shut()")
    page.wait_for("detail.hidden")
    page.click(selector)
    page.wait_for(f"!!document.querySelector('#detail {awaited}')")


def test_the_page_in_a_browser(tmp_path, monkeypatch):
    boards = hamtour.sweep("5..6x5..6")
    again = run_case(Case("6x6", {"engine": "warnsdorff"}), {})
    graph = nx.relabel_nodes(nx.cycle_graph(3), {0: HOSTILE})
    graph.name = HOSTILE
    first, others = shown([*boards, again]), shown(hamtour.sweep(graph, "300x300"))
    sections = [
        Section(HOSTILE, [*first], HOSTILE, "refuted", [*first][:1]),
        Section("others", [*others]),
    ]
    monkeypatch.setattr(packing, "MOST_PACKED", 4000)
    write_report(
        tmp_path / "page.html", HOSTILE, sections, {HOSTILE: HOSTILE}, (first | others).get
    )
    with browser.opened(tmp_path / "page.html") as page:
        assert page.evaluate("document.title") == page.text("#claims a") == HOSTILE
        assert page.evaluate(GRID) == ["m \\ n 5 6", "5 ×! ●", "6 ● ●"]

        open_cell(page, '.grid a[href="#case-1"]', "a.certificate")
        assert boards[1].reason in page.text("#detail")
        assert page.evaluate("document.activeElement === detail")
        assert page.text("#detail svg title") == "knight on 5x6: a Hamiltonian cycle"
        name = page.evaluate("document.querySelector('a.open').ariaLabel")
        assert name == "5x6 --piece knight: found"
        text = page.evaluate("unpack(data.values[data.rows[1][10]]).then(both => both[0])")
        assert json.loads(text) == boards[1].certificate

        open_cell(page, '.grid a[href="#case-3,4"]', "details svg")
        assert "--engine warnsdorff" in page.text("#detail")
        open_cell(page, 'a[href="#case-5"]', "svg circle")
        assert page.text("#detail h3").startswith(HOSTILE)
        open_cell(page, 'a[href="#case-6"]', "pre")
        assert page.text("#detail pre").startswith("hamtour solve 300x300 --piece knight --cert")
        assert page.evaluate("document.images.length") == 0
        assert page.errors == page.requests == []

        hamtour.sweep("5x5..7", out=tmp_path / "out")
        page.open(tmp_path / "out" / "report.html")
        page.wait_for("document.title == 'Sweep: out' && typeof show == 'function'")
        open_cell(page, ".grid a.found", "a.certificate")
        link = page.evaluate("detail.querySelector('a.certificate').getAttribute('href')")
        assert "5x6" in hamtour.check(Path(tmp_path, "out", link)).reason
        assert page.errors == []


def test_a_caption_names_the_constraint(cli):
    cases = hamtour.family("6..8x6..8", forbid="0,0:1,2", engine="sat")
    assert laid_out(cases)[0][0][0] == "m × n, knight --forbid 0,0:1,2"
    starts = [c for i in range(4) for c in hamtour.family("6..7x6..7", start=(0, i))]
    assert laid_out(starts)[0][0][0] == "m × n, knight --start (various)"
    cli("solve 8x8 --symmetry rot90 -o t.html")
    title = "<title>knight on 8x8: no Hamiltonian cycle with the symmetry rot90</title>"
    assert title in Path("t.html").read_text()


@pytest.mark.parametrize("width", [1280, 390])
def test_opening_a_case_moves_nothing_out_of_reach(tmp_path, width):
    results = shown(hamtour.sweep("3..5x3..40"))
    sections = [Section(f"claim {i}", [*results], "word " * 200, "confirmed") for i in range(6)]
    write_report(tmp_path / "page.html", "A ledger", sections, {}, results.get, budget=20_000)
    with browser.opened(tmp_path / "page.html") as page:
        page.resize(width, 800)
        page.evaluate(
            "cell = document.querySelector('#part-4 .grid a.found');"
            "cell.scrollIntoView({block: 'center'})"
        )
        top = page.evaluate("cell.getBoundingClientRect().top")
        page.evaluate("cell.click()")
        page.wait_for("!!detail.querySelector('svg')")
        assert abs(page.evaluate("cell.getBoundingClientRect().top") - top) < 2
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert (
            page.evaluate("detail.querySelector('button').getBoundingClientRect().right") <= width
        )
        page.press("Escape")
        page.wait_for("document.activeElement === cell")
