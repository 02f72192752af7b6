"""The statement and the proof of each claim."""

from collections.abc import Callable

from hamtour.check.certificate import current
from hamtour.formal import bounds, counts
from hamtour.formal.problems import Posed, pose
from hamtour.formal.refutations import MOVES, refute
from hamtour.formal.source import Source, Unproved
from hamtour.formal.theorems import theorem
from hamtour.model.outcome import Json


def _basis(posed: Posed, words: list[str]) -> str:
    posed.source.use("Cube.Ends")
    basis = posed.source.data("basis", "List Nat", str([int(word[::-1], 2) for word in words]))
    proof = f"Problem.hasTour_of_basis {posed.problem} {basis} {posed.decide(len(words) ** 2)}"
    return f"Problem.hasTour_of_holds <| {proof}"


def _exists(source: Source, certificate: Json) -> tuple[str, str]:
    posed = pose(source, certificate["problem"])
    statement = f"HasTour {posed.graph} {posed.kind}{posed.condition}"
    if certificate["status"] == "none":
        for name in posed.unstated:
            source.notes.append(f"There is no tour even without the constraint {name}.")
        return f"¬ {statement}", refute(posed, certificate["witness"])
    posed.require_stated()
    if "tour" not in certificate:
        return statement, _basis(posed, certificate["witness"]["basis"])
    tour = posed.checked.tour(certificate["tour"])
    work = MOVES * len(tour) + (len(tour) ** 2 if posed.constraints else 0)
    proof = f"Problem.hasTour {posed.terms} {source.numbers('tour', tour)} {posed.decide(work)}"
    return statement, proof


CLAIMS: dict[str, Callable[[Source, Json], tuple[str, str]]] = {
    "exists": _exists,
    "theorem": theorem,
    "optimum": bounds.optimum,
    "recount": counts.recount,
}


def translate(source: Source, certificate: Json) -> tuple[str, str]:
    """The statement of a valid certificate's claim, and its proof. Raises Unproved."""
    certificate = current(certificate)
    if certificate["claim"] not in CLAIMS:
        raise Unproved(f"the claim `{certificate['claim']}`")
    return CLAIMS[certificate["claim"]](source, certificate)
