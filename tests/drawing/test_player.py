import browser
import networkx as nx
import pytest

import hamtour

SHOWN = "[...document.querySelectorAll('text[data-step]')]"
SHOWN += ".filter(t => getComputedStyle(t).visibility == 'visible').map(t => t.textContent)"
CURSOR = "['cx', 'cy'].map(a => +document.querySelector('svg > circle').getAttribute(a))"


@pytest.fixture(scope="module")
def show(tmp_path_factory):
    path = tmp_path_factory.mktemp("player") / "tour.html"
    path.write_text("")
    with browser.opened(path) as page:

        def show(answer):
            page.evaluate("window.stale = true")
            hamtour.draw(answer, path)
            page.open(path)
            page.wait_for("!window.stale && document.readyState == 'complete'")
            return page

        yield show
        assert page.errors == [] and page.requests == []


def test_stepping_follows_the_tour(show):
    answer = hamtour.solve("6x6")
    page = show(answer)
    assert len(page.evaluate(SHOWN)) == 36 and "Back at the start" in page.text("#status")
    page.click("#first")
    x, y = page.evaluate(CURSOR)
    page.click("#next")
    page.press("ArrowRight")
    page.press("ArrowRight")
    page.click("#back")
    (top, left), _, (row, column) = answer.tour[:3]
    assert page.evaluate(SHOWN) == ["1", "2", "3"]
    assert page.text("#status") == f"Step 3 of 36: ({row},{column})"
    assert page.evaluate(CURSOR) == [x + 52 * (column - left), y + 52 * (row - top)]


def test_space_plays_whichever_button_has_the_focus(show):
    page = show(hamtour.solve("6x6"))
    page.evaluate(
        "document.querySelector('#speed').value = 1; document.querySelector('#back').focus()"
    )
    for label in ("Pause", "Play"):
        page.press(" ")
        assert page.text("#play") == label


def test_playing_runs_to_the_end_of_a_path(show):
    page = show(hamtour.solve("5x5", path=True))
    page.evaluate("document.querySelector('#speed').value = 1")
    page.click("#play")
    assert page.text("#play") == "Pause" and len(page.evaluate(SHOWN)) < 25
    page.evaluate("document.querySelector('#speed').value = 256")
    page.wait_for("document.querySelector('#play').textContent == 'Play'")
    assert page.text("#status").startswith("Step 25 of 25") and len(page.evaluate(SHOWN)) == 25


def test_labels_stay_text(show):
    labels = ["</script><script>document.title='x'</script>", "<img src=a>", "<!--", "$tour\u2028"]
    answer = hamtour.solve(nx.cycle_graph(labels), start=labels[0], engine="sat")
    page = show(answer)
    page.press("Home")
    assert page.text("#status") == f"Step 1 of 4: {labels[0]}"
    assert page.evaluate("[document.scripts.length, document.images.length]") == [2, 0]


def test_a_cube_plays_and_a_refusal_has_no_controls(show):
    page = show(hamtour.solve("2^3", piece="sqrt1"))
    page.press("Home")
    page.press("ArrowRight")
    assert page.text("#status") == "Step 2 of 8: 100"
    page = show(hamtour.solve("5x5"))
    assert page.evaluate("document.querySelector('#controls').offsetHeight") == 0
    assert "no Hamiltonian cycle" in page.text("svg")


def test_a_chart_that_is_cut_short_counts_all_the_steps(cli):
    cli("solve 2^10 --piece sqrt3 -o t.html")
    with browser.opened("t.html") as page:
        assert page.text("#status").startswith("Step 512 of 1,024")


def test_on_a_phone_the_current_cell_is_easy_to_find(cli):
    cli("solve 60x60 -o t.html")
    with browser.opened("t.html") as page:
        page.resize(390, 800)
        page.click("#back")
        assert page.evaluate("cursor.getBoundingClientRect().width") > 20
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
