"""The script that compares a file of published counts with hamtour's."""

import runpy
from pathlib import Path

ROWS = """[[sequence]]
source = "made up"
piece = "knight"
kind = "cycle"
convention = "directed"
[sequence.counts]
"31x30" = "2"
"30x30" = "1"
"5x6" = "16"
"""


def test_the_script_resumes_skips_larger_boards_and_reports_a_difference(tmp_path, capsys):
    main = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "check_counts.py"))["main"]
    table, page = tmp_path / "counts.toml", tmp_path / "counts.md"
    words = ["--values", str(table), "--log", str(tmp_path / "log"), "--out", str(page)]
    table.write_text(ROWS)
    assert main(words) == 0
    assert [line.split()[1] for line in capsys.readouterr().out.splitlines()] == ["5x6", "30x30"]
    assert "**1 match and 0 differ**" in page.read_text()
    table.write_text(ROWS + '"3x10" = "17"\n')
    assert main(words) == 1
    assert [line.split()[1] for line in capsys.readouterr().out.splitlines()] == ["3x10"]
    assert "**1 match and 1 differ**" in page.read_text()
