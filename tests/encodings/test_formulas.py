"""Each encoding, as `encode` writes it, has exactly the tours."""

import csv
import io
import lzma
import re
import tarfile
import zipfile
from pathlib import Path

import brute
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pysat.formula import CNF
from pysat.solvers import Cadical195
from strategies import problems

import hamtour
from hamtour.encodings.dimacs import write_dimacs
from hamtour.encodings.table import ENCODINGS, encoded

EXACT = [name for name, kind in ENCODINGS.items() if kind.is_exact]


def solver_of(text):
    solver = Cadical195()
    for clause in CNF(from_string=text).clauses:
        solver.add_clause(clause)
    return solver


def models(text):
    with solver_of(text) as solver:
        return list(solver.enum_models())


def projections(text):
    """The models' sets of arcs, read by the header alone. A hub's arcs are left out."""
    names = dict(re.findall(r'^c vertex (\d+) "(.*)"$', text, re.M))
    arcs = {int(x): (u, v) for x, u, v in re.findall(r"^c arc (\d+) (\d+) (\d+)$", text, re.M)}
    with solver_of(text) as solver:
        while solver.solve():
            chosen = [x for x in solver.get_model() if x in arcs]
            moves = (arcs[x] for x in chosen)
            yield frozenset((names[u], names[v]) for u, v in moves if u in names and v in names)
            solver.add_clause([-x for x in chosen])


def text_of(problem, encoding, seed=0):
    write_dimacs(file := io.BytesIO(), problem, encoded(problem, encoding, seed), "a tour")
    return file.getvalue().decode()


@pytest.mark.parametrize("encoding", EXACT)
@settings(max_examples=80)
@given(problem=problems.filter(lambda problem: problem.n <= 6), seed=st.integers(0, 3))
def test_the_models_are_the_tours_of_brute_force(encoding, problem, seed):
    spell = problem.space.spell
    tours = brute.tours(problem, directed=True)
    expected = [frozenset((spell(a), spell(b)) for a, b in tour) for tour in tours]
    text = text_of(problem, encoding, seed)
    found = [*projections(text)]
    assert len(found) == len(expected) and set(found) == set(expected)
    if "There is one model for each tour" in text:
        assert len(models(text)) == len(expected)


@pytest.mark.parametrize(
    ("problem", "count"),
    [("4x3 --path", 16), ("5x6", 16), ("3x3", 0), ("2^4 --piece sqrt2", 0), ("3x8", 0)],
)
def test_published_counts(cli, problem, count):
    assert cli(f"encode {problem} -o f.cnf").code == 0
    assert len(models(Path("f.cnf").read_text())) == count


def test_the_header_is_enough_to_read_a_tour_from_a_model(cli):
    text = cli("encode 5x6").out
    variables, clauses = map(int, re.search(r"^p cnf (\d+) (\d+)$", text, re.M).groups())
    formula = CNF(from_string=text)
    assert (formula.nv, len(formula.clauses)) == (variables, clauses)
    names = dict(re.findall(r'^c vertex (\d+) "\((.*)\)"$', text, re.M))
    true = set(models(text)[0])
    after = {
        u: v for x, u, v in re.findall(r"^c arc (\d+) (\d+) (\d+)$", text, re.M) if int(x) in true
    }
    tour = ["0"]
    while len(tour) < 30:
        tour.append(after[tour[-1]])
    assert hamtour.check([names[v] for v in tour], on="5x6").valid


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_file_says_what_it_is(cli, encoding):
    first, second = cli(f"encode 3x4 --path --encoding {encoding} --seed 5").out.splitlines()[:2]
    assert f"Encoding: {encoding}" in first and "seed 5" in first
    assert "3x4" in second and ("exactly when" in second) == (encoding in EXACT)


def test_a_seed_changes_the_formula_and_is_repeatable(cli):
    texts = [cli(f"encode 5x6 --seed {seed}").out.partition("p cnf")[2] for seed in (0, 1, 1, 2)]
    assert texts[1] == texts[2] and len(set(texts)) == 3


def read_family(name):
    if name.endswith(".zip"):
        with zipfile.ZipFile(name) as archive:
            return {file: archive.read(file) for file in archive.namelist()}
    if name.endswith(".tar.gz"):
        with tarfile.open(name, "r:gz") as archive:
            return {Path(f.name).name: archive.extractfile(f).read() for f in archive if f.isfile()}
    return {
        file.name: lzma.decompress(file.read_bytes()) if file.suffix == ".xz" else file.read_bytes()
        for file in Path(name).iterdir()
    }


@pytest.mark.parametrize("name", ["family", "family.xz", "family.zip", "family.tar.gz"])
def test_a_family_has_a_formula_for_each_case_and_an_index(cli, name):
    assert (
        cli(f"encode 3x4..5 --piece knight --piece wazir --encoding positions -o {name}").code == 0
    )
    files = read_family(name)
    index = [*csv.DictReader(io.StringIO(files.pop("index.csv").decode()))]
    assert len(index) == 4 and {row["file"] for row in index} == set(files)
    for row in index:
        text = files[row["file"]].decode()
        assert f"p cnf {row['variables']} {row['clauses']}\n" in text
        assert text == cli(f"encode {row['problem']} --encoding {row['encoding']}").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("100x100 --encoding positions -o f.cnf", "--encoding remainders fits"),
        ("99..100x100 --encoding positions -o family", "limit of 100,000,000 clauses"),
        ("2^30 --piece sqrt3 --encoding elimination", "limit"),
        ("5..6x6 -o f.cnf", "a family needs a folder"),
        ("5x6 --encoding position", "did you mean positions?"),
        ("5x6 --seed 2 -o f.hcp", "--seed is for a formula"),
    ],
)
def test_what_cannot_be_written_is_refused_before_any_file_is(cli, line, cause):
    run = cli(f"encode {line}")
    assert run.code == 2 and cause in run.err and not [*Path().iterdir()]
