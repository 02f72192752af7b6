"""The statement and the proof of each claim."""

from collections.abc import Callable

from hamtour.check.certificate import current
from hamtour.formal import bounds, counts
from hamtour.formal.problems import Posed, pose
from hamtour.formal.refutations import MOVES, clausal, refute, shorter
from hamtour.formal.source import Source, Unproved, literal
from hamtour.formal.theorems import theorem
from hamtour.model.outcome import Json


def _basis(posed: Posed, words: list[str]) -> str:
    posed.source.use("Cube.Ends")
    basis = posed.source.data("basis", "List Nat", str([int(word[::-1], 2) for word in words]))
    proof = f"Problem.hasTour_of_basis {posed.problem} {basis} {posed.decide(len(words) ** 2)}"
    return f"Problem.hasTour_of_holds <| {proof}"


def _work(posed: Posed, tours: list[list[int]]) -> int:
    """Some constraints compare each two steps of a tour, and each two tours are compared."""
    each = MOVES * len(tours[0]) + (len(tours[0]) ** 2 if posed.constraints else 0)
    return len(tours) * (each + MOVES * (len(tours) - 1))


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
    check = posed.decide(_work(posed, [tour]))
    return statement, f"Problem.hasTour {posed.terms} {source.numbers('tour', tour)} {check}"


def _stated(source: Source, certificate: Json) -> Posed:
    posed = pose(source, certificate["problem"])
    posed.require_stated()
    return posed


def _listed(posed: Posed, certificate: Json) -> tuple[str, int]:
    """A term for the tours of a certificate, and the work of checking them."""
    source, given = posed.source, [certificate["tour"], *certificate["witness"]["others"]]
    source.use("Listing", "Reading")
    tours = [posed.checked.tour(tour) for tour in given]
    if (work := _work(posed, tours)) <= source.most_kernel:
        return source.data("tours", "List (List Nat)", literal(tours)), work
    return f"(readLists {source.table('tours', tours)})", work


def _so_many(posed: Posed, number: int, relation: str) -> str:
    return (
        f"∃ tours : List (List {posed.vertex}), tours.length = {number:d} ∧\n"
        f"      (∀ t ∈ tours, IsTour {posed.graph} {posed.kind} t{posed.also}) ∧\n"
        f"      tours.Pairwise fun s t => {relation}"
    )


def _distinct(source: Source, certificate: Json) -> tuple[str, str]:
    posed, number = _stated(source, certificate), 1 + len(certificate["witness"]["others"])
    tours, work = _listed(posed, certificate)
    statement = _so_many(posed, number, f"¬ SameTour {posed.graph} {posed.kind} s t")
    return statement, f"Problem.exists_distinct {posed.terms} {tours} {posed.decide(work)}"


def _count(source: Source, certificate: Json) -> tuple[str, str]:
    posed, witness = _stated(source, certificate), certificate["witness"]
    if witness["refutation"]["kind"] not in ("clauses", "lrat") or posed.checked.n == 1:
        raise Unproved(f"a count by listing, with this `{witness['refutation']['kind']}` proof,")
    source.use("Clauses.Count")
    tours, work = _listed(posed, certificate)
    posed.setup += work
    number, proof = 1 + len(witness["others"]), clausal(posed, witness["refutation"])
    statement = f"NumberOfTours {posed.graph} {posed.kind} {number}{posed.condition}"
    return statement, f"Problem.numberOfTours_of_listing {posed.terms} {tours}\n    {proof}"


def _disjoint(source: Source, certificate: Json) -> tuple[str, str]:
    posed, witness = _stated(source, certificate), certificate["witness"]
    number, made = witness["number"], f"Makes {posed.graph} {posed.kind} t step.1 step.2"
    statement = _so_many(posed, number, f"∀ step ∈ steps {posed.kind} s, ¬ {made}")
    if certificate["status"] == "found":
        tours, work = _listed(posed, certificate)
        return statement, f"Problem.exists_disjoint {posed.terms} {tours} {posed.decide(work)}"
    if posed.checked.n == 1:
        raise Unproved("disjoint tours of one cell")
    source.use("Clauses.Disjoint")
    if "refutation" in witness:
        none = refute(posed, witness["refutation"])
        proof = f"no_tour {posed.problem} {posed.extra} {number - 1} <| {none}"
    elif "cell" in witness:
        proof = f"vertex {posed.terms} {number} {literal(witness['cell'])} {posed.decide(MOVES)}"
    else:
        proof = (
            f"clauses {posed.terms} {number}\n    {clausal(posed, witness, 'Problem.readLayered')}"
        )
    return f"¬ {statement}", f"Problem.not_disjoint_of_{proof}"


def _longest(source: Source, certificate: Json) -> tuple[str, str]:
    posed, witness = _stated(source, certificate), certificate["witness"]
    part = f"{{ {posed.graph} with IsVertex := (· ∈ t) }}"
    value = f"((∀ v ∈ t, {posed.graph}.IsVertex v) ∧\n    IsTour {part} {posed.kind} t){posed.also}"
    meaning = "A tour of some of the vertices."
    good = source.define(
        "IsPartialTour", f"List {posed.vertex} → Prop", f"fun t =>\n  {value}", meaning
    )
    if certificate["status"] == "none":
        return (
            f"¬ ∃ t, {good} t",
            f"Problem.Shorter.none <| {shorter(posed, witness['refutation'], 1)}",
        )
    tour = posed.checked.tour(certificate["tour"], whole=False)
    bound = witness.get("bound", len(tour))
    statement = f"(∃ t, {good} t ∧ t.length = {len(tour)}) ∧ ∀ t, {good} t → t.length < {bound + 1}"
    found = f"{posed.terms} {source.numbers('tour', tour)} {posed.decide(_work(posed, [tour]))}"
    none = shorter(posed, witness.get("refutation"), bound + 1)
    return statement, f"⟨Problem.exists_partial {found},\n  {none}⟩"


CLAIMS: dict[str, Callable[[Source, Json], tuple[str, str]]] = {
    "exists": _exists,
    "theorem": theorem,
    "optimum": bounds.optimum,
    "recount": counts.recount,
    "distinct": _distinct,
    "count": _count,
    "disjoint": _disjoint,
    "longest": _longest,
}


def translate(source: Source, certificate: Json) -> tuple[str, str]:
    """The statement of a valid certificate's claim, and its proof. Raises Unproved."""
    certificate = current(certificate)
    if certificate["claim"] not in CLAIMS:
        raise Unproved(f"the claim `{certificate['claim']}`")
    return CLAIMS[certificate["claim"]](source, certificate)
