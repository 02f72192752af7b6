"""These tours are all different. Unless the graph is directed, a tour and its reverse are one."""

from typing import Any

from .. import sentences as say
from ..fields import array, need, record
from ..statement import Statement
from ..tours import check_tour, moves_of, read_tour


def distinct_tours(problem: Statement, first: Any, fields: dict[str, Any]) -> list[list[int]]:
    need(fields.get("evidence") == "tour", "the evidence is not a tour")
    tours = [read_tour(problem, tour) for tour in [first, *array(fields.get("others"), "others")]]
    for tour in tours:
        check_tour(problem, tour)
    different = {tuple(sorted(moves_of(problem, tour))) for tour in tours}
    need(len(different) == len(tours), "a tour is listed twice")
    return tours


def check(problem: Statement, found: bool, tour: Any, witness: Any) -> str:
    fields = record(witness, "the witness", "evidence others")
    return say.at_least(problem, len(distinct_tours(problem, tour, fields)))
