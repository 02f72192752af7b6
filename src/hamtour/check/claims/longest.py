"""No tour visits more cells than this one, or than a `bound`; or there is none of any length."""

from typing import Any

from .. import sentences as say
from ..fields import need, number, record
from ..refutations import refute
from ..statement import Statement
from ..tours import check_tour, read_tour


def check(problem: Statement, found: bool, tour: Any, witness: Any) -> str:
    fields = record(witness, "the witness", "evidence longest bound refutation")
    need(fields.get("longest") is True, "the witness is not one of a longest tour")
    if not found:
        need("bound" not in fields, "a bound needs a tour")
        refute(problem, fields.get("refutation"), 1)
        need(fields.get("evidence") == fields["refutation"]["evidence"], "the evidence is misnamed")
        return say.no_length(problem)
    need(fields.get("evidence") == "tour", "the evidence is not a tour")
    cells = read_tour(problem, tour)
    check_tour(problem, cells, whole=False)
    if len(cells) == problem.n:
        need(fields.get("refutation") is None, "a complete tour needs no refutation")
        return say.found(problem)
    bound = number(fields.get("bound", len(cells)), "the bound", len(cells), problem.n)
    why = "" if bound == problem.n else refute(problem, fields.get("refutation"), bound + 1)
    return say.longest(problem, len(cells), bound, why)
