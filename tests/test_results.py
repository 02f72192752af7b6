"""What results/optima.md says is what its files hold."""

import json
import lzma
import re
from pathlib import Path

import pytest

import hamtour

RESULTS = Path(__file__).parent.parent / "results"
ROW = re.compile(r"^\| `hamtour solve (\S+) --(\w+) (\w+) .*?` \| (\d+) \| (\d+) \|", re.M)
OPTIMA = ROW.findall((RESULTS / "optima.md").read_text())


def test_every_tour_has_a_row():
    assert len(OPTIMA) == len([*RESULTS.glob("optima/*.txt")]) > 0


@pytest.mark.parametrize(("board", "aim", "cost", "value", "bound"), OPTIMA)
def test_an_optimum_has_its_tour_and_its_certificate(board, aim, cost, value, bound):
    stem = RESULTS / "optima" / f"{board}-{aim}-{cost}"
    assert hamtour.check(f"{stem}.txt", on=board, sums=f"{cost}={value}..{value}").valid
    certificate = json.loads(lzma.decompress(Path(f"{stem}.json.xz").read_bytes()))
    assert (certificate["claim"], certificate["witness"]["bound"]) == ("optimum", int(bound))
