"""The statement and the proof of each claim."""

from collections.abc import Callable

from hamtour.check.certificate import current
from hamtour.check.kernel.claims import ABOUT_PATHS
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


def _exists(source: Source, certificate: Json) -> tuple[str, str]:
    posed = pose(source, certificate["problem"])
    statement = posed.has_tour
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
        f"      (∀ t ∈ tours, IsTour {posed.graph} {posed.kind} t{posed.also}) ∧\n"
        f"      tours.Pairwise fun s t => {relation}"
    )


def _distinct(source: Source, certificate: Json) -> tuple[str, str]:
    posed, number = pose(source, certificate["problem"]), 1 + len(certificate["witness"]["others"])
    tours, work = _listed(posed, certificate)
    statement = _so_many(posed, number, f"¬ SameTour {posed.graph} {posed.kind} s t")
    return statement, f"Problem.exists_distinct {posed.terms} {tours} {posed.decide(work)}"


def _count(source: Source, certificate: Json) -> tuple[str, str]:
    posed, witness = pose(source, certificate["problem"]), certificate["witness"]
    if witness["refutation"]["kind"] not in ("clauses", "lrat") or posed.checked.n == 1:
        raise Unproved(f"a count by listing, with this `{witness['refutation']['kind']}` proof,")
    source.use("Clauses.Count")
    tours, work = _listed(posed, certificate)
    posed.setup += work
    number, proof = 1 + len(witness["others"]), clausal(posed, witness["refutation"])
    statement = f"NumberOfTours {posed.graph} {posed.kind} {number}{posed.condition}"
    return statement, f"Problem.numberOfTours_of_listing {posed.terms} {tours}\n    {proof}"


def _disjoint(source: Source, certificate: Json) -> tuple[str, str]:
    posed, witness = pose(source, certificate["problem"]), certificate["witness"]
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
    posed, witness = pose(source, certificate["problem"]), certificate["witness"]
    part = f"{{ {posed.graph} with\n      IsVertex := (· ∈ t) }}"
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


def _property(source: Source, certificate: Json) -> tuple[str, str]:
    fields, witness = certificate["problem"], certificate["witness"]
    name, holds = witness["property"], certificate["status"] == "found"
    member = witness.get("member", []) if "refutation" in witness else []
    source.notes.append(f"The claim shows that the graph is {'' if holds else 'not '}{name}.")
    if "forbid" in fields and "board" in fields:
        raise Unproved("a property of a board with forbidden moves")
    if "forbid" in fields:
        source.notes.append("Its forbidden moves have been taken out of the graph.")
        fields = properties.as_graph(Statement(fields))
    fields = fields | {"path": ABOUT_PATHS[name]}
    tours = [Statement(fields).tour(tour, whole=False) for tour in witness.get("tours", [])]
    if name in ("hamiltonian", "traceable", "uniquely-hamiltonian"):
        if not holds and (name != "uniquely-hamiltonian" or len(tours) < 2):
            return _exists(
                source, certificate | {"problem": fields, "witness": witness["refutation"]}
            )
        first, *others = sorted(tours, key=len, reverse=True)
        claim = _exists if name != "uniquely-hamiltonian" else _count if holds else _distinct
        shown = {"problem": fields, "tour": first, "witness": witness | {"others": others}}
        return claim(source, certificate | shown)
    posed = pose(source, fields | ({"start": member[0], "end": member[1]} if member[1:] else {}))
    work = MOVES * (posed.checked.n**2 + sum(map(len, tours)))
    proof = properties.proved(
        posed, witness, holds, source.lists("tours", tours, work), posed.decide(work)
    )
    return f"{'' if holds else '¬ '}({properties.stated(posed, name)})", proof


CLAIMS: dict[str, Callable[[Source, Json], tuple[str, str]]] = {
    "exists": _exists,
    "theorem": theorem,
    "optimum": bounds.optimum,
    "recount": counts.recount,
    "distinct": _distinct,
    "count": _count,
    "disjoint": _disjoint,
    "longest": _longest,
    "property": _property,
}


def translate(source: Source, certificate: Json) -> tuple[str, str]:
    """The statement of a valid certificate's claim, and its proof. Raises Unproved."""
    certificate = current(certificate)
    if certificate["claim"] not in CLAIMS:
        raise Unproved(f"the claim `{certificate['claim']}`")
    return CLAIMS[certificate["claim"]](source, certificate)
