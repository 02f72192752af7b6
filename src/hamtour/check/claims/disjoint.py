"""There are so many tours of which no two share a move; or there are not."""

from typing import Any

from .. import sentences as say
from ..fields import array, need, number, record
from ..formula import Formula
from ..literals import Clauses, at_most_one
from ..refutations import clauses, refute
from ..statement import Statement
from ..tours import arcs_between_cells, check_tour, read_tour

MOST_TOURS = 1_000


class Layers(Formula):
    """Each tour has its own copy of every variable."""

    def __init__(self, problem: Statement, count: int) -> None:
        super().__init__(problem, problem.n, [])
        self.count, self.own = count, self.rules
        self.rules = {"layer": Layers._layer, "apart": Layers._apart}  # type: ignore[dict-item]

    def _layer(self, value: Any, place: int) -> Clauses:
        """A premise about one tour."""
        is_named = len(array(value, "its argument")) == 3 and type(value[1]) is str
        need(is_named and value[1] in self.own, "it needs a tour, a rule and its argument")
        layer = number(value[0], "its tour", 0, self.count - 1)
        for clause in self.own[value[1]](self, value[2], place):
            yield [(true, ("layer", layer, *name)) for true, name in clause]

    def _apart(self, value: Any, place: int) -> Clauses:
        """At most one tour makes a move, in one direction."""
        u, v = self.edge(value)
        need(self.problem.hub not in (u, v), "paths may share an end")
        arcs = self.arcs((u, v)) if self.problem.directed else self.arcs((u, v), (v, u))
        copies = [(True, ("layer", i, *name)) for i in range(self.count) for _, name in arcs]
        return at_most_one(copies, place)


def _too_few_moves(problem: Statement, count: int, value: Any) -> str:
    """Each tour of two cells or more makes a move at every cell, and a cycle makes two.

    One cell has one path.
    """
    v = number(value, "the cell", 0, problem.n - 1)
    near = [w for w in problem.beside(v) if w != problem.hub]
    each = 1 if problem.path else 2
    need((problem.n > 1 or count > 1) and len(near) < each * count, "the cell has moves enough")
    return f"{say.cell(problem, v)} has only {say.counted(len(near), 'move')}."


def check(problem: Statement, found: bool, tour: Any, witness: Any) -> str:
    keys = "others" if found else "cell premises lines refutation"
    fields = record(witness, "the witness", f"evidence number {keys}")
    count = number(fields.get("number"), "the number of tours", 1, MOST_TOURS)
    if found:
        others = array(fields.get("others"), "others")
        need(fields.get("evidence") == "tour" and len(others) == count - 1, "a tour is missing")
        tours = [read_tour(problem, each) for each in [tour, *others]]
        for each in tours:
            check_tour(problem, each)
        need(problem.n > 1 or count == 1, "one cell has only one path")
        arcs = [arc for each in tours for arc in arcs_between_cells(problem, each)]
        need(
            len({*map(tuple if problem.directed else frozenset, arcs)}) == len(arcs),
            "two tours share a move",
        )
        return say.disjoint(problem, count)
    if "refutation" in fields:
        why, evidence = (
            refute(problem, fields["refutation"], problem.n),
            fields["refutation"]["evidence"],
        )
    elif "cell" in fields:
        why, evidence = _too_few_moves(problem, count, fields["cell"]), "obstruction"
    else:
        problem.cells()
        clauses.require_short_numbers(array(fields.get("lines"), "the proof"))
        clauses.replay(Layers(problem, count).build(fields.get("premises")), fields["lines"])
        why, evidence = "A checked clausal proof shows it.", "proof"
    need(fields.get("evidence") == evidence, "the evidence is misnamed")
    return say.not_disjoint(problem, count, why)
