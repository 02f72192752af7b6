import pickle
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hamtour import InputError, family
from hamtour.sweeps.cases import run_case
from hamtour.sweeps.families import MOST_CASES

spans = st.tuples(st.integers(1, 12), st.integers(0, 3))


@given(spans, spans)
def test_a_range_names_every_size_once(rows, cols):
    (m, dm), (n, dn) = rows, cols
    expected = [(a, b) for a in range(m, m + dm + 1) for b in range(n, n + dn + 1)]
    text = f"{m}..{m + dm}x{n}..{n + dn}"
    assert [case.shape for case in family(text, text)] == expected


def test_powers_and_pieces():
    cases = family("3..4^2..3", piece=["1,2..3", "knight", (2, 3)], path=True)
    assert [case.cells for case in cases[::3]] == [9, 27, 16, 64]
    assert [case.piece for case in cases[:3]] == ["1,2", "1,3", "2,3"]
    assert str(cases[-1]) == "4^3 --piece 2,3 --path"
    assert [case.piece for case in family("5x5", piece="0..1,0..1")] == ["0,1", "1,1"]


def test_a_case_needs_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "clues.txt": "# 4 #\n. 7 .\n1 . .\n",
        "fixed.hcp": "TYPE: HCP\nDIMENSION: 4\nEDGE_DATA_SECTION\n1 2\n1 3\n1 4\n2 3\n2 4\n"
        "3 4\n-1\nFIXED_EDGES :\n1 2\n-1\nEOF\n",
        "regions.txt": "aabb\naabb\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    cases = family("clues.txt", piece="king", path=True, count=True)
    cases += family("fixed.hcp", count=True)
    cases += family("2x4", piece="king", regions="regions.txt")
    for name in files:
        (tmp_path / name).unlink()
    clues, fixed, regions = pickle.loads(pickle.dumps(cases))
    assert [run_case(case, {}).count for case in (clues, fixed)] == [1, 2]
    assert regions.problem().regions == (0, 0, 1, 1, 0, 0, 1, 1)


def test_a_named_graph_has_the_regions_of_the_file_that_was_given(cli):
    Path("given").mkdir()
    Path("given/r.txt").write_text(
        "".join(f"{ring}{i} {ring}\n" for ring in "uv" for i in range(4))
    )
    Path("r.txt").write_text("".join(f"{ring}{i} all\n" for ring in "uv" for i in range(4)))
    alone = cli("count petersen:4,1 --regions given/r.txt --json").json["count"]
    assert alone != cli("count petersen:4,1 --regions r.txt --json").json["count"]
    assert cli("sweep petersen:4,1 --regions given/r.txt --count --json").json["count"] == alone
    assert cli("sweep petersen:4,1 --regions given/r.txt --out o").code == cli("check o").code == 0


def test_a_folder_mixes_graphs_and_boards(tmp_path):
    (tmp_path / "g10.g6").write_text("C~\nIheA@GUAo\n")
    (tmp_path / "g9.txt").write_text("...\n.#.\n...\n")
    (tmp_path / "notes.bin").write_bytes(b"\0\0\1\2" * 9)
    with pytest.warns(UserWarning, match="left out.*notes.bin"):
        cases = family(tmp_path, piece=["knight", "wazir"])
    assert [(case.cells, case.piece) for case in cases] == [
        (8, "knight"),
        (8, "wazir"),
        (4, None),
        (10, None),
    ]
    assert cases[-1].name.endswith("g10.g6, line 2")


def test_graphs_of_one_name_stay_apart():
    cases = family(nx.cycle_graph(4), nx.path_graph(4))
    assert [run_case(case, {}).status for case in cases] == ["found", "none"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("12..3x4", "the range 12..3 is empty"),
        ("0..3x4", "each side"),
        ("3..x4", "no such file"),
        ("1..999999999x1..999999999", "the limit is 1,000,000"),
        ("3..2000x3..400 --piece sqrt1..9", "the limit is 1,000,000"),
        ("5x5 --piece sqrt1..99999999999", "the limit is 1,000,000"),
        ("5x5 --piece zebr", "unknown piece"),
        ("5x5 --engine fast", "--engine fast"),
        ("5x5 --count --engine neural", "--count takes"),
        ("5x5 --directed", "needs --count"),
        ("5x5 --timeout 0", "--timeout"),
        ("3..4x3..4 --start 9,9", "off the 4x4 board"),
        ("g.g6 --piece zebra", "applies to boards"),
    ],
)
def test_bad_families_are_refused_before_anything_is_written(cli, tmp_path, line, cause):
    (tmp_path / "g.g6").write_text("C~\n")
    run = cli(f"sweep {line} --out out")
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err
    assert not (tmp_path / "out").exists()


def test_a_long_stream_is_refused_without_being_read(tmp_path):
    (tmp_path / "many.g6").write_text("C~\n" * 20_000 + "C\n" * MOST_CASES)
    for space in (tmp_path / "many.g6", tmp_path):
        with pytest.raises(InputError, match="the limit is"):
            family(space)


def test_a_misspelled_keyword():
    with pytest.raises(TypeError, match="'path'"):
        family("5x5", paht=True)
