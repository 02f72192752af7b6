"""A theorem for every size, in Lean: a `Fact` for each lemma, and the classification they cover.

The lemmas are only rewritten, into the forms that the rules of lean/Hamtour/Sizes take.
"""

from __future__ import annotations

import itertools
import math
import textwrap
from collections.abc import Iterable, Sequence

from hamtour.check.kernel.barriers import window_problem
from hamtour.check.kernel.families import Family, Known, Lengths, Sizes, strip_axis
from hamtour.check.kernel.reading import Budget
from hamtour.check.kernel.statement import Statement
from hamtour.check.kernel.theorems import parts_of
from hamtour.check.obstructions import expand
from hamtour.check.summary import widest_sets
from hamtour.formal.problems import Posed, piece_term, pose
from hamtour.formal.refutations import refute
from hamtour.formal.source import Source, Unproved, literal
from hamtour.model.outcome import Json

Cell = tuple[int, ...]
HUB: Cell = ()  # joined to every cell, so that a path is a cycle
ANY = Lengths(1, 1)
REFUTING = {"colours", "divisibility", "stuck", "weights", "window"}
FORMULA_WIDTH = 80
MOST_KERNEL_CELLS = 10_000  # of all a theorem's lemmas; the kernel takes some 3 ms for each


def _list(terms: Iterable[str]) -> str:
    return f"[{', '.join(terms)}]"


def _sizes(sizes: Iterable[Lengths]) -> str:
    return _list(f"⟨{first}, {step}⟩" for first, step in sizes)


def _packed(walk: Sequence[int]) -> str:
    """A walk has few different steps, so `unpack` needs a few bits for each."""
    if not walk:
        return "[]"
    modulus = max(walk) + 1
    steps = [(b - a) % modulus for a, b in itertools.pairwise(walk)]
    differences, code = sorted(set(steps)), 0
    for step in reversed(steps):
        code = code * len(differences) + differences.index(step)
    return f"unpack {modulus} {differences} {len(walk)} {walk[0]}\n  {code:#x}"


def _words(basis: list[str]) -> list[int]:
    return [int(word[::-1], 2) for word in basis]


def _strip(sizes: Sizes) -> tuple[Sizes, list[Cell]]:
    """A strip with its free axis first, and its least board's cells in the certificate's order."""
    axis = strip_axis(sizes)
    cells = itertools.product(*(range(lengths.first) for lengths in sizes))
    turned = [(cell[axis], *cell[:axis], *cell[axis + 1 :]) for cell in cells]
    return (sizes[axis], *sizes[:axis], *sizes[axis + 1 :]), turned


def _beyond(ring: list[Cell], cut: int) -> list[tuple[Cell, list[Cell], Cell]]:
    """The pieces of a closed tour past a cut, each between the cells that it leaves and rejoins."""
    near = [i for i, cell in enumerate(ring) if cell == HUB or cell[0] < cut]
    twice, spans = ring + ring, itertools.pairwise([*near, near[0] + len(ring)])
    return [(twice[i], twice[i + 1 : j], twice[j]) for i, j in spans if j > i + 1]


def _moved(cell: Cell, by: int) -> Cell:
    return HUB if cell == HUB else (cell[0] + by, *cell[1:])


class _Facts:
    """A method for each rule, which gives a lemma's `Fact`."""

    def __init__(self, source: Source, family: Family) -> None:
        self.source, self.family = source, family
        self.piece = piece_term(sorted(family.leaps), sorted(family.lengths))
        self.walks: dict[tuple[int, ...], str] = {}

    def cells(self, sizes: Sizes) -> int:
        """About how many cells the check of a lemma looks at."""
        if self.family.base is not None:
            return int(self.family.base ** min(sizes[0].first, 20))
        return math.prod(first + 2 * step for first, step in sizes)

    def _by(self, module: str, term: str, work: int = 0) -> str:
        self.source.use(f"Sizes.{module}")
        return f"{term} {self.source.decide(work)}"

    def _walk(self, cells: Iterable[int]) -> str:
        """Many lemmas have the same tile, so each list is written once."""
        walk = tuple(cells)
        if walk not in self.walks:
            self.walks[walk] = name = f"walk{len(self.walks) + 1}"
            self.source.evidence.append(f"def {name} : List Nat := {_packed(walk)}")
        return self.walks[walk]

    def _tour(self, lemma: Json) -> list[int]:
        tour: list[int] | str = lemma["tour"]
        return self.family.problem(lemma["sides"]).tour(tour) if isinstance(tour, str) else tour

    def single(self, sizes: Sizes, lemma: Json) -> str:
        sides = literal(lemma["sides"])
        if lemma["status"] == "none":
            board = {"shape": self.family.shape(lemma["sides"]), **self.family.piece}
            posed = pose(self.source, {"board": board, "path": self.family.path})
            return f".lacks {sides} ({refute(posed, lemma['witness'])} :)"
        if "tour" not in lemma:
            words = _words(lemma["witness"]["basis"])
            spans = self._by(
                "Powers", f"Cube.spans_of_basis (k := {len(words)}) (words := {words})"
            )
            return f".has {sides} (({spans}).hasTour (by decide))"
        proof = f"hasTour_of_numbers {self._walk(self._tour(lemma))}"
        return f".has {sides} ({self._by('Region', proof, self.cells(sizes))})"

    def colours(self, sizes: Sizes, lemma: Json) -> str:
        if self.family.base is not None:
            return self._by("Powers", ".powerColours")
        return self._by("Colours", f".colours {_sizes(sizes)}")

    def divisibility(self, sizes: Sizes, lemma: Json) -> str:
        leaps, lengths = self.family.jumps(sizes)
        factor = math.gcd(*itertools.chain(*leaps))
        modulus = factor if factor > 1 and not lengths else 2
        if self.family.base is not None:
            return self._by("Powers", f".powerDivisibility {modulus}")
        return self._by("Divisibility", f".divisibility {_sizes(sizes)} {modulus}")

    def tiles(self, sizes: Sizes, lemma: Json) -> str:
        """Each tile keeps the ports that lead out of it."""
        kinds = itertools.product(*((0, 1) if step else (0,) for _, step in sizes))
        joints, tiles = iter(lemma["ports"]), []
        for kind, cycles in zip(kinds, lemma["tiles"], strict=True):
            leads_on = (step and not any(kind[axis + 1 :]) for axis, (_, step) in enumerate(sizes))
            ports: list[object] = [next(joints) if leads else [] for leads in leads_on]
            tiles.append(f"⟨{_list(map(self._walk, cycles))}, {literal(ports)}⟩")
        return self._by("Tiles", f".tiles {_sizes(sizes)} {_list(tiles)}", self.cells(sizes))

    def stretch(self, sizes: Sizes, lemma: Json) -> str:
        """The strip is mirrored, so that the pieces that make a cut's state lie past the cut."""
        sizes, cells = _strip(sizes)
        (length, period), number = sizes[0], {cell: v for v, cell in enumerate(sorted(cells))}
        tour = [(length - 1 - cells[v][0], *cells[v][1:]) for v in self._tour(lemma)]
        ring, cut = [HUB, *tour] if self.family.path else tour, length - lemma["repeat_from"]

        def tile(walks: Iterable[list[Cell]], low: int, high: int) -> str:
            inside = ([number[_moved(c, -low)] for c in walk if c[0] < high] for walk in walks)
            return f"(.tile {_list(map(self._walk, inside))})"

        earlier = {}  # the pieces past the cut before, by where their ends lie a period later
        for a, walk, b in _beyond(ring, cut - period):
            earlier[_moved(a, period), _moved(b, period)] = walk
            earlier[_moved(b, period), _moved(a, period)] = walk[::-1]
        pieces = _beyond(ring, cut)
        openings = literal([(list(a), list(b)) for a, _, b in pieces])
        repeated = tile((earlier.get((a, b), []) for a, _, b in pieces), cut - period, cut)
        rest = tile((walk for _, walk, _ in pieces), cut, length)
        plan = f"(.cut {cut} {openings} {tile([tour], 0, cut)} (.loop {repeated} {rest}))"
        return self._by("Plan", f".glued {_sizes(sizes)} {plan}", self.cells(sizes))

    def window(self, sizes: Sizes, lemma: Json) -> str:
        self.source.use("Sizes.Window", "Edges", "Statement")
        checked = Statement(window_problem(self.family, sizes, lemma["ends"]))
        edges = f"{checked.n} (windowEdges {lemma['ends']} {_sizes(sizes)} {self.piece})"
        graph, numbering = f"(Graph.ofEdges {edges})", f"(Numbering.ofEdges {edges})"
        posed = Posed(self.source, checked, graph, numbering, setup=4 * checked.n**2)
        proof = refute(posed, lemma["refutation"])
        return f".window {_sizes(sizes)} {lemma['ends']} (by decide) ({proof} :)"

    def weights(self, sizes: Sizes, lemma: Json) -> str:
        sizes, cells = _strip(sizes)
        columns: list[list[tuple[int, int]]] = [[] for _ in range(sizes[0].first)]
        for cell, weight, part in zip(cells, lemma["weights"], lemma["parts"], strict=True):
            columns[cell[0]].append((weight, part))
        terms = [[x.first for x in sizes[1:]], lemma["repeat_from"], sizes[0].step, columns]
        work = self.cells(sizes) * len(columns[0]) * self.family.reach
        return self._by("Weights", f".weights {' '.join(map(literal, terms))}", work)

    def stuck(self, sizes: Sizes, lemma: Json) -> str:
        return self._by("Powers", f".stuck {literal(lemma['coordinate'])}")

    def basis(self, sizes: Sizes, lemma: Json) -> str:
        words = _words(lemma["basis"])
        return self._by("Powers", f".basis {sizes[0].first} {words}", len(words) ** 2)

    def stack(self, sizes: Sizes, lemma: Json) -> str:
        terms = [str(sizes[0].first), self._walk(self._tour(lemma)), *map(literal, lemma["ports"])]
        return self._by("Stack", f".stack {' '.join(terms)}", self.cells(sizes))

    def snake(self, sizes: Sizes, lemma: Json) -> str:
        term = f".snake {sizes[0].first} {self._walk(self._tour(lemma))}"
        return self._by("Snake", term, 10 * self.cells(sizes))


RULES = {
    "single": _Facts.single,
    "colours": _Facts.colours,
    "divisibility": _Facts.divisibility,
    "tiles": _Facts.tiles,
    "stretch": _Facts.stretch,
    "window": _Facts.window,
    "weights": _Facts.weights,
    "stuck": _Facts.stuck,
    "basis": _Facts.basis,
    "stack": _Facts.stack,
    "snake": _Facts.snake,
}


def _ascending(clauses: list[Sizes], letters: int) -> list[Sizes]:
    """Each clause in those of its orders that add something when the letters ascend."""
    orders = sorted({order for sizes in clauses for order in itertools.permutations(sizes)})
    sets = [ANY, *itertools.chain(*orders)]
    span = letters * math.lcm(*(x.step or 1 for x in sets))  # past this, nothing new can happen
    values = sorted({x.first + more for x in sets for more in range(span + 1)})
    samples = list(itertools.combinations_with_replacement(values, letters))
    held = {order: {s for s in samples if all(map(Lengths.has, order, s))} for order in orders}
    for order in sorted(orders, key=lambda order: len(held[order])):
        if not held[order].difference(*(held[other] for other in held if other != order)):
            del held[order]
    return list(held)


def _clauses(family: Family, known: list[Known], verdict: bool | None) -> list[Sizes]:
    """The sizes with this verdict: first by residues, then whole strips, then single boards."""
    facts = [fact for each in known for fact in family.by_letter(each)]
    clauses = widest_sets(family, parts_of(family, facts), verdict)
    if family.symmetric:
        clauses = _ascending(clauses, len(family.letters))
    return sorted(clauses, key=lambda c: (sum(not x.step for x in c), [x == ANY for x in c], c))


def _reads(letter: str, lengths: Lengths) -> str:
    """What `Lengths.Reads` unfolds to."""
    first, step = lengths
    if step <= 1:
        return f"{first} ≤ {letter}" if step else f"{letter} = {first}"
    residue = f"{letter} % {step} = {first % step}"
    return residue if first <= step else f"({first} ≤ {letter} ∧ {residue})"


def _formula(letters: Sequence[str], clauses: list[Sizes]) -> str:
    """What `anyOf` unfolds to. A line does not break within a clause."""
    words = []
    for clause in clauses:
        tests = [
            _reads(x, lengths) for x, lengths in zip(letters, clause, strict=True) if lengths != ANY
        ]
        words.append(f"({' ∧ '.join(tests)})" if len(tests) > 1 else "".join(tests) or "True")
    lines = textwrap.wrap(" ∨ ".join(word.replace(" ", "~") for word in words), FORMULA_WIDTH)
    return "\n        ".join(lines).replace("~", " ")


def _as_data(clauses: list[Sizes]) -> str:
    return _list(
        _list(f"(.letter {i}, ⟨{x.first}, {x.step}⟩)" for i, x in enumerate(clause) if x != ANY)
        for clause in clauses
    )


def _known(facts: _Facts, lemmas: list[Json], kind: str) -> list[Known]:
    """Writes `facts`, the list of all that the lemmas prove."""
    source, family = facts.source, facts.family
    sizes = [family.read_sizes(lemma) for lemma in lemmas]
    if sum(map(facts.cells, sizes)) > MOST_KERNEL_CELLS:
        source.most_kernel = 0
    asked = f"OnBox {facts.piece} {kind}"
    if family.base is not None:
        asked = f"OnPower {facts.piece} {kind} {family.base}"
    source.evidence += ["open Sizes", f"abbrev Toured := {asked}"]
    names, known = [], []
    for place, (lemma, its_sizes) in enumerate(zip(lemmas, sizes, strict=True), 1):
        if lemma["rule"] not in RULES:
            raise Unproved(f"the rule `{lemma['rule']}`")
        fact = RULES[lemma["rule"]](facts, its_sizes, lemma)
        names.append(source.data(f"lemma{place}", "Fact Toured", fact).removeprefix("Evidence."))
        known.append(
            Known(its_sizes, lemma["rule"] not in REFUTING and lemma.get("status") != "none")
        )
    in_any_order = "inAnyOrder " if family.base is None else ""
    source.data("facts", "List (Fact Toured)", in_any_order + _list(names))
    return known


def _classified(source: Source, family: Family, sets: list[list[Sizes]], lemmas: int) -> str:
    """Lean's check that the facts cover every size, as these exceptions and open sizes say."""
    sides = (
        f".letter {family.letters.index(side)}" if isinstance(side, str) else f".number {side}"
        for side in family.sides
    )
    fields = [_list(sides), str(family.symmetric).lower(), *map(_as_data, sets)]
    whole = source.data("whole", "Classification", f"⟨{', '.join(fields)}⟩")
    check = f"{whole}.check {len(family.letters)} Evidence.facts"
    source.evidence.append(f"theorem covered : {check} := {source.decide(lemmas)}")
    return f"{whole}.sound _ Evidence.covered"


def theorem(source: Source, certificate: Json) -> tuple[str, str]:
    """The statement of a theorem's whole classification, and its proof."""
    source.use("Sizes.Axes", "Sizes.Coverage", "Sizes.Powers")
    family = Family(certificate["problem"], Budget(certificate), expand)
    facts, letters = _Facts(source, family), [str(letter) for letter in family.letters]
    kind = ".path" if family.path else ".cycle"
    known = _known(facts, certificate["witness"]["lemmas"], kind)
    exceptions, unsettled = _clauses(family, known, False), _clauses(family, known, None)

    board = f"box {_list(map(str, family.sides))}"
    if family.base is not None:
        board = f"box (List.replicate {letters[0]} {family.base})"
    claim = f"HasTour ({facts.piece}.on ({board})) {kind}"
    lows = ["1", *letters[:-1]] if family.symmetric else ["1"] * len(letters)
    given = [f"{low} ≤ {letter}" for low, letter in zip(lows, letters, strict=True)]
    if family.symmetric and len(letters) > 1:
        source.notes.append("The order of the sides does not matter, by `Sizes.onBox_congr`.")
    if unsettled:
        source.notes.append("The last hypothesis sets aside the sizes that are left open.")
        given.append(f"¬ ({_formula(letters, unsettled)})")

    names = [f"h{letter}" for letter in letters]
    proof = _classified(source, family, [exceptions, unsettled], len(known))
    proof += f" {_list(letters)} rfl ⟨{', '.join(names)}, trivial⟩"
    proof = f"({proof} {'settled' if unsettled else 'id'})"
    if not exceptions:
        proof += ".mpr id"
    elif exceptions == [(ANY,) * len(letters)]:
        claim, proof = f"¬ {claim}", f"fun tour => {proof}.mp tour trivial"
    else:
        claim = f"({claim} ↔\n      ¬ ({_formula(letters, exceptions)}))"
    arguments = " ".join([*letters, *names, *(["settled"] if unsettled else [])])
    statement = f"∀ {' '.join(letters)} : Nat, {' → '.join(given)} →\n    {claim}"
    return statement, f"fun {arguments} => {proof}"
