"""Run the examples of the README and of docs/, each page in a folder of its own."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(sh|pycon)\n(.*?)^```$", re.M | re.S)
CONSOLE = re.compile(r"^```console\n(.*?)^```$", re.M | re.S)
SESSION = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.M)
EXIT = re.compile(r"^(.*\S)\s+# exit (\d+)$", re.M)


def run_shell(text):
    script = EXIT.sub(r"code=0; \1 || code=$?; test $code = \2", text)
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    command = ["bash", "-exc", script]
    run = subprocess.run(command, env=os.environ | {"PATH": path}, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr[-2000:]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(p.read_text())], ids=lambda p: p.name
)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, text in BLOCK.findall(page.read_text()):
        if language == "sh":
            run_shell(text)
            continue
        example = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
        runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
        assert runner.run(example, clear_globs=False).failed == 0
        names = example.globs


@pytest.mark.parametrize(
    "page",
    [*PAGES, ROOT / "CHANGELOG.md", *sorted((ROOT / "results").glob("*.md"))],
    ids=lambda p: p.name,
)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)[^)]*\)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("contents", ["README.md", "mkdocs.yml"])
def test_every_page_is_listed(contents):
    text = (ROOT / contents).read_text()
    assert [page.name for page in PAGES[1:] if page.name not in text] == []


def test_shown_output_is_what_the_command_prints(tmp_path):
    for page in PAGES:
        for line, shown in SESSION.findall("".join(CONSOLE.findall(page.read_text()))):
            path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
            options = {"cwd": tmp_path, "env": os.environ | {"PATH": path}, "text": True}
            done = subprocess.run(line, shell=True, stdout=subprocess.PIPE, **options)
            assert done.stdout.split() == shown.split(), line
