"""There is a tour, or there is none."""

from typing import Any

from .. import sentences as say
from ..basis import check_basis
from ..fields import need, record
from ..refutations import refute
from ..statement import Statement
from ..tours import check_tour, read_tour


def check(problem: Statement, found: bool, tour: Any, witness: Any) -> str:
    if not found:
        return refute(problem, witness, problem.n)
    if tour is None:
        fields = record(witness, "the witness of a tour that is not listed", "evidence basis")
        need(fields.get("evidence") == "basis", "there is neither a tour nor a basis")
        return check_basis(problem, fields.get("basis"))
    need(witness in (None, {"evidence": "tour"}), "a tour needs no witness")
    check_tour(problem, read_tour(problem, tour))
    return say.found(problem)
