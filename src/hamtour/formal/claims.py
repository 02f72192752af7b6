"""The statement and the proof of each claim."""

from collections.abc import Callable

from hamtour.check.certificate import current
from hamtour.check.kernel.claims import ABOUT_PATHS, member_of
from hamtour.check.kernel.statement import Statement
from hamtour.formal import bounds, counts, properties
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


def _exists(posed: Posed, certificate: Json) -> tuple[str, str]:
    source, statement = posed.source, posed.has_tour
    if certificate["status"] == "none":
        return f"¬ {statement}", refute(posed, certificate["witness"])
    if "tour" not in certificate:
        return statement, _basis(posed, certificate["witness"]["basis"])
    tour = posed.checked.tour(certificate["tour"])
    check = posed.decide(_work(posed, [tour]))
    return statement, f"Problem.hasTour {posed.terms} {source.numbers('tour', tour)} {check}"


def _listed(posed: Posed, certificate: Json) -> tuple[str, int]:
    """A term for the tours of a certificate, and the work of checking them."""
    source, given = posed.source, [certificate["tour"], *certificate["witness"]["others"]]
    source.use("Listing")
    tours = [posed.checked.tour(tour) for tour in given]
    return source.lists("tours", tours, work := _work(posed, tours)), work


def _so_many(posed: Posed, number: int, relation: str) -> str:
    return (
        f"∃ tours : List (List {posed.vertex}), tours.length = {number:d} ∧\n"
        f"      (∀ t ∈ tours, IsTour {posed.graph} {posed.kind} t ∧\n      {posed.conjunction}) ∧\n"
        f"      tours.Pairwise fun s t => {relation}"
    )


def _distinct(posed: Posed, certificate: Json) -> tuple[str, str]:
    number = 1 + len(certificate["witness"]["others"])
    tours, work = _listed(posed, certificate)
    statement = _so_many(posed, number, f"¬ SameTour {posed.graph} {posed.kind} s t")
    return statement, f"Problem.exists_distinct {posed.terms} {tours} {posed.decide(work)}"


def _count(posed: Posed, certificate: Json) -> tuple[str, str]:
    source, witness = posed.source, certificate["witness"]
    if witness["refutation"]["kind"] not in ("clauses", "lrat") or posed.checked.n == 1:
        raise Unproved(f"a count by listing, with this `{witness['refutation']['kind']}` proof,")
    source.use("Clauses.Count")
    tours, work = _listed(posed, certificate)
    posed.setup += work
    number, proof = 1 + len(witness["others"]), clausal(posed, witness["refutation"])
    statement = f"NumberOfTours {posed.graph} {posed.kind} {number}{posed.condition}"
    return statement, f"Problem.numberOfTours_of_listing {posed.terms} {tours}\n    {proof}"


def _disjoint(posed: Posed, certificate: Json) -> tuple[str, str]:
    source, witness = posed.source, certificate["witness"]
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
        layers = clausal(posed, witness, "Problem.readLayered")
        proof = f"clauses {posed.terms} {number}\n    {layers}"
    return f"¬ {statement}", f"Problem.not_disjoint_of_{proof}"


def _longest(posed: Posed, certificate: Json) -> tuple[str, str]:
    source, witness = posed.source, certificate["witness"]
    part = f"{{ {posed.graph} with\n      IsVertex := (· ∈ t) }}"
    value = f"((∀ v ∈ t, {posed.graph}.IsVertex v) ∧\n    IsTour {part} {posed.kind} t)"
    value, meaning = f"fun t =>\n  {value} ∧ {posed.conjunction}", "A tour of some of the vertices."
    good = source.define("IsPartialTour", f"List {posed.vertex} → Prop", value, meaning)
    if certificate["status"] == "none":
        none = shorter(posed, witness["refutation"], 1)
        return f"¬ ∃ t, {good} t", f"Problem.Shorter.none <| {none}"
    tour = posed.checked.tour(certificate["tour"], whole=False)
    bound = witness.get("bound", len(tour))
    statement = f"(∃ t, {good} t ∧ t.length = {len(tour)}) ∧ ∀ t, {good} t → t.length < {bound + 1}"
    found = f"{posed.terms} {source.numbers('tour', tour)} {posed.decide(_work(posed, [tour]))}"
    none = shorter(posed, witness.get("refutation"), bound + 1)
    return statement, f"⟨Problem.exists_partial {found},\n  {none}⟩"


def _property(source: Source, certificate: Json) -> tuple[str, str]:
    fields, witness = certificate["problem"], certificate["witness"]
    name, holds = witness["property"], certificate["status"] == "found"
    member = witness.get("member", []) if "refutation" in witness else []
    source.notes.append(f"The claim shows that the graph is {'' if holds else 'not '}{name}.")
    if "forbid" in fields and "board" in fields:
        raise Unproved("a property of a board with forbidden moves")
    if "forbid" in fields:
        source.notes.append("Its forbidden moves have been taken out of the graph.")
        fields = member_of(Statement(fields), (), name).fields
    fields = fields | {"path": ABOUT_PATHS[name]}
    tours = [Statement(fields).tour(tour, whole=False) for tour in witness.get("tours", [])]
    posed = pose(source, fields | ({"start": member[0], "end": member[1]} if member[1:] else {}))
    if name not in ("hamiltonian", "traceable", "uniquely-hamiltonian"):
        return properties.of_family(posed, witness, holds, tours)
    if not holds and (name != "uniquely-hamiltonian" or len(tours) < 2):
        return f"¬ {posed.has_tour}", refute(posed, witness["refutation"])
    first, *others = sorted(tours, key=len, reverse=True)
    claim = _exists if name != "uniquely-hamiltonian" else _count if holds else _distinct
    return claim(posed, certificate | {"tour": first, "witness": witness | {"others": others}})


CLAIMS: dict[str, Callable[[Posed, Json], tuple[str, str]]] = {
    "exists": _exists,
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
    if (claim := certificate["claim"]) in CLAIMS:
        return CLAIMS[claim](pose(source, certificate["problem"]), certificate)
    if claim not in ("theorem", "property"):  # which pose problems of their own
        raise Unproved(f"the claim `{claim}`")
    return (theorem if claim == "theorem" else _property)(source, certificate)
