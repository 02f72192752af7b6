"""What a certificate can claim about its problem, and the record of what was proved."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from .reading import Budget, Invalid, Json, array, choice, need, number, numbers, record
from .refutations import Expand, Refuted, refute
from .statement import Statement

FORMAT, VERSION = "hamtour-certificate", 2
MOST_TOURS = 1_000
ABOUT_PATHS = {
    "hamiltonian": False,
    "traceable": True,
    "uniquely-hamiltonian": False,
    "hamiltonian-connected": True,
    "laceable": True,
    "hypohamiltonian": False,
    "hypotraceable": True,
}

Member = tuple[int, ...]
# An untrusted helper. Version 1 did not name its claim. From its witness alone, this gives the
# claim's name and today's form of the witness.
Upgrade = Callable[[Any], tuple[str, Any]]


class Proved(NamedTuple):
    """All that the kernel vouches for. Only `optimum` says anything of the problem's objective.

    claim      if found                                 if not
    exists     there is a tour                          there is none
    longest    a tour has `value` cells, and none has   there is none of any length
               more than `bound`
    optimum    a tour costs `value`, and none is
               better than `bound`
    distinct   there are at least `number` tours
    count      there are exactly `number` tours
    recount    there are exactly `number` tours         there is none
    disjoint   `number` tours share no move             there are not so many
    property   the graph has the property `name`        it lacks it
    """

    problem: Statement
    claim: str
    found: bool
    evidence: str
    tour: Sequence[int] | None = None
    number: int = 0
    value: int = 0
    bound: int = 0
    name: str = ""
    member: Member = ()  # of a property's family: the one that is refuted
    refuted: Refuted | None = None
    basis: Sequence[str] = ()  # in place of a tour of a cube
    joins: int = 0  # of a recount


class _Given(NamedTuple):
    problem: Statement
    found: bool
    tour: Any
    witness: Any
    expand: Expand

    def fields(self, keys: str) -> Json:
        return record(self.witness, "the witness", f"evidence {keys}")


def _exists(given: _Given) -> Proved:
    problem = given.problem
    if not given.found:
        refuted = refute(problem, given.witness, given.expand, problem.n)
        return Proved(problem, "exists", False, refuted.evidence, refuted=refuted)
    if given.tour is not None:
        need(given.witness in (None, {"evidence": "tour"}), "a tour needs no witness")
        return Proved(problem, "exists", True, "tour", problem.tour(given.tour))
    from .basis import check_basis

    need(given.witness is not None, "there is neither a tour nor a basis")
    check_basis(problem, given.fields("basis").get("basis"))
    return Proved(problem, "exists", True, "basis", basis=given.witness["basis"])


def _longest(given: _Given) -> Proved:
    problem, fields = given.problem, given.fields("longest bound refutation")
    need(fields.get("longest") is True, "the witness is not one of a longest tour")
    if not given.found:
        need("bound" not in fields, "a bound needs a tour")
        refuted = refute(problem, fields.get("refutation"), given.expand, 1)
        return Proved(problem, "longest", False, refuted.evidence, refuted=refuted)
    tour = problem.tour(given.tour, whole=False)
    bound = number(fields.get("bound", len(tour)), "the bound", len(tour), problem.n)
    proved = Proved(problem, "longest", True, "tour", tour, value=len(tour), bound=bound)
    if bound < problem.n:
        refuted = refute(problem, fields.get("refutation"), given.expand, bound + 1)
        return proved._replace(refuted=refuted)
    need(len(tour) < bound or not fields.get("refutation"), "a complete tour needs no refutation")
    return proved


def _optimum(given: _Given) -> Proved:
    problem, fields = given.problem, given.fields("bound refutation")
    if problem.objective is None:
        raise Invalid("the problem has no cost to minimize or maximize")
    tour, (cost, sign), bound = problem.tour(given.tour), problem.objective, fields.get("bound")
    value = cost.of_tour(tour)
    if type(bound) is not int or sign * bound > sign * value:
        raise Invalid("the bound is not a whole number, or the tour itself is past it")
    if problem.n == 1:  # it is the only tour
        return Proved(problem, "optimum", True, "tour", tour, value=value, bound=value)
    most = sign * bound - 1
    refuted = refute(problem, fields.get("refutation"), given.expand, problem.n, most=most)
    return Proved(problem, "optimum", True, "tour", tour, value=value, bound=bound, refuted=refuted)


def _different_tours(problem: Statement, first: list[Any], others: Any) -> list[list[int]]:
    """A tour is its set of moves, so unless the graph is directed it is one with its reverse."""
    tours = [problem.tour(each) for each in first + array(others, "the list of tours")]
    different = {frozenset(problem.moves_of(tour)) for tour in tours}
    need(len(different) == len(tours), "a tour is listed twice")
    return tours


def _distinct(given: _Given) -> Proved:
    tours = _different_tours(given.problem, [given.tour], given.fields("others").get("others"))
    return Proved(given.problem, "distinct", True, "tour", tours[0], number=len(tours))


def _count(given: _Given) -> Proved:
    problem, fields = given.problem, given.fields("others refutation")
    need(problem.objective is None, "a count is of all tours, and has no objective")
    tours = _different_tours(problem, [given.tour], fields.get("others"))
    refuted = refute(problem, fields.get("refutation"), given.expand, problem.n, tours)
    return Proved(problem, "count", True, "tour", tours[0], number=len(tours), refuted=refuted)


def _recount(given: _Given) -> Proved:
    from .tables import recount

    problem, fields = given.problem, given.fields("count pairs joins")
    need(given.tour is None, "a recount lists no tour")
    need(problem.objective is None, "a count is of all tours, and has no objective")
    pairs = number(fields.get("pairs"), "the number of pairs", 0, 10**18)
    count, _ = recount(problem, fields.get("joins"), pairs)
    digits = str(Decimal(count))
    if fields.get("count") != digits:
        raise Invalid(f"the recount gives {digits}, which is not the count that is claimed")
    return Proved(problem, "recount", count > 0, "proof", number=count, joins=len(fields["joins"]))


def _disjoint(given: _Given) -> Proved:
    problem = given.problem
    keys = "others" if given.found else "cell premises lines refutation"
    fields = given.fields(f"number {keys}")
    count = number(fields.get("number"), "the number of tours", 1, MOST_TOURS)
    if given.found:
        need(len(array(fields.get("others"), "others")) == count - 1, "a tour is missing")
        tours = _different_tours(problem, [given.tour], fields["others"])
        arcs = [arc for tour in tours for arc in problem.arcs_between_cells(tour)]
        moves = set(map(tuple if problem.directed else frozenset, arcs))
        need(len(moves) == len(arcs), "two tours share a move")
        return Proved(problem, "disjoint", True, "tour", tours[0], number=count)
    if "refutation" in fields:
        refuted = refute(problem, fields["refutation"], given.expand, problem.n)
    elif "cell" in fields:
        # A cycle makes two moves at each cell. A path makes one, but for the only path of one cell.
        v = number(fields["cell"], "the cell", 0, problem.n - 1)
        near = sum(w != problem.hub for w in problem.beside(v))
        wanted = (1 if problem.path else 2) * count
        need(near < wanted and (problem.n > 1 or count > 1), "the cell has moves enough")
        refuted = Refuted(problem, "obstruction", "cell", {"cell": v, "moves": near})
    else:
        from .premises import Layers

        refuted = Refuted(problem, "proof", "layers", Layers(problem, count).refute(fields))
    return Proved(problem, "disjoint", False, refuted.evidence, number=count, refuted=refuted)


# A property says which of some plain problems have a tour. A *member* of that family is () for the
# graph itself, (v,) for the graph without v, and (u, v) for the paths from u to v.


def _two_colours(problem: Statement) -> dict[int, int] | None:
    """None unless the graph is connected and bipartite, whatever the direction of its arcs."""
    colour, reached = {0: 0}, [0]
    for v in reached:
        for w in problem.beside(v):
            if w not in colour:
                colour[w] = 1 - colour[v]
                reached.append(w)
            if colour[w] == colour[v]:
                return None
    return colour if len(colour) == problem.n else None


def _wanted(problem: Statement, name: str) -> Iterator[Member] | None:
    """The members that must have a tour; None if the graph lacks the property by its definition."""
    cells = problem.cells()
    if name.startswith("hypo"):
        return ((v,) for v in cells) if problem.n >= 3 else None
    ends = (itertools.permutations if problem.directed else itertools.combinations)(cells, 2)
    if name == "laceable":
        colour = _two_colours(problem)
        return None if colour is None else (p for p in ends if colour[p[0]] != colour[p[1]])
    return ends if name == "hamiltonian-connected" else iter([()])


def member_of(problem: Statement, member: Member, name: str) -> Statement:
    """The member as a graph, whose vertices keep their order."""
    problem.budget.spend(8 * problem.n, "naming the vertices")
    kept = [v for v in problem.cells() if member != (v,)]
    new = {v: i for i, v in enumerate(kept)}
    edges = [[new[a], new[b]] for a in kept for b in problem.out(a) if b in new]
    graph = {"vertices": len(kept), "directed": problem.directed, "edges": edges}
    graph["labels"] = [problem.spell(v) for v in kept]
    ends = {"start": member[0], "end": member[1]} if len(member) == 2 else {}
    return Statement({"graph": graph, "path": ABOUT_PATHS[name], **ends}, problem.budget)


def _toured(problem: Statement, tours: Any, name: str) -> set[Member]:
    """The members for which there is a tour among these."""
    whole, members = member_of(problem, (), name), set[Member]()
    for value in array(tours, "the tours"):
        tour = whole.tour(value, whole=False)
        need(len(tour) >= problem.n - 1, "a tour leaves out two vertices or more")
        members.add(tuple({*problem.cells()} - {*tour}))
        if whole.path and len(tour) == problem.n:
            ends = tour[0], tour[-1]
            members.add(ends if problem.directed else (min(ends), max(ends)))
    return members


def _only_one(given: _Given, name: str) -> Proved:
    """Either two different tours are listed, or else all the tours are."""
    graph, fields = member_of(given.problem, (), name), given.fields("property tours refutation")
    tours = _different_tours(graph, [], fields.get("tours", []))
    proved = Proved(given.problem, "property", False, "tour", number=len(tours), name=name)
    if len(tours) > 1:
        need(fields.get("refutation") is None, "the claim does not rest on the refutation")
        return proved
    refuted = refute(graph, fields.get("refutation"), given.expand, graph.n, tours)
    return proved._replace(found=len(tours) == 1, evidence=refuted.evidence, refuted=refuted)


def _property(given: _Given) -> Proved:
    problem, fields = given.problem, given.fields("property tours member refutation")
    choice(fields.get("property"), "the property", ABOUT_PATHS)
    name = fields["property"]
    is_plain = not problem.path and problem.constraints.keys() <= {"forbid"} and given.tour is None
    need(is_plain and problem.objective is None, "a property is about a plain graph")
    if name == "uniquely-hamiltonian":
        return _only_one(given, name)
    wanted, toured = _wanted(problem, name), _toured(problem, fields.get("tours", []), name)
    member = tuple(numbers(fields.get("member", []), "the member", 0, problem.n - 1))
    need(len(set(member)) == len(member) <= 2, "the member is not one of the family")
    is_hypo = name.startswith("hypo")  # the graph itself must then have no tour
    proved = Proved(problem, "property", given.found, "tour", name=name)
    refutable = wanted  # the members of which one must be refuted
    if given.found:
        need(wanted is not None and all(each in toured for each in wanted), "a tour is missing")
        refutable = iter([()]) if is_hypo else None
    elif is_hypo and () in toured:
        refutable = None
    if refutable is None:
        need(fields.get("refutation") is None, "the claim does not rest on the refutation")
        return proved
    problem.budget.spend(problem.n**2 // 16 if len(member) == 2 else 0, "listing the pairs")
    lack = "the graph itself is not" if given.found else "no problem of the family is"
    need(member in refutable and fields.get("refutation") is not None, f"{lack} refuted")
    graph = member_of(problem, member, name)
    refuted = refute(graph, fields["refutation"], given.expand, graph.n)
    return proved._replace(evidence=refuted.evidence, member=member, refuted=refuted)


CLAIMS = {
    "exists": _exists,
    "longest": _longest,
    "optimum": _optimum,
    "distinct": _distinct,
    "count": _count,
    "recount": _recount,
    "disjoint": _disjoint,
    "property": _property,
}


def current(certificate: Any, upgrade: Upgrade) -> Json:
    """The certificate in today's version of the format."""
    keys = "format version claim problem status tour witness"
    fields = record(certificate, "the certificate", keys)
    need(fields.get("format") == FORMAT, "this is not a hamtour certificate")
    version = fields.get("version")
    need(type(version) is int and 1 <= version <= VERSION, "this checker does not know the version")
    if version == 1:
        need("claim" not in fields, "version 1 has no key `claim`")
        fields["claim"], witness = upgrade(fields.get("witness"))
        if "witness" in fields:
            fields["witness"] = witness
    return fields | {"version": VERSION}


def prove_about(problem: Statement, fields: Json, expand: Expand) -> Proved:
    """`fields` has the claim, the status, the tour and the witness."""
    check = choice(fields.get("claim"), "the claim", CLAIMS)
    found = choice(fields.get("status"), "the status", {"found": True, "none": False})
    tour, witness = fields.get("tour"), fields.get("witness")
    need(found or "tour" not in fields, "a tour is given, yet none is claimed")
    proved = check(_Given(problem, found, tour, witness, expand))
    need(proved.found == found, "the status does not agree with the evidence")
    need(witness is None or witness.get("evidence") == proved.evidence, "the evidence is misnamed")
    return proved


def prove(certificate: Any, upgrade: Upgrade, expand: Expand) -> Proved:
    """What a certificate about one problem proves. Raises Invalid, or TooLarge."""
    fields = current(certificate, upgrade)
    return prove_about(Statement(fields.get("problem"), Budget(certificate)), fields, expand)
