"""A theorem's lemmas, rewritten into the forms that the rules of lean/Hamtour/Sizes take."""

from __future__ import annotations

import copy
import itertools
import math
from collections.abc import Iterable, Sequence

from hamtour.check.kernel.barriers import window_problem
from hamtour.check.kernel.families import Family, Known, Lengths, Sizes, firsts, strip_axis
from hamtour.check.kernel.statement import Statement
from hamtour.check.kernel.theorems import is_about_cubes
from hamtour.formal.problems import Posed, piece_term, pose
from hamtour.formal.refutations import refute
from hamtour.formal.source import BY_KERNEL, Source, Unproved, literal
from hamtour.model.outcome import Json

Cell = tuple[int, ...]
HUB: Cell = ()  # joined to every cell, so that a path is a cycle
REFUTING = {"colours", "divisibility", "stuck", "weights", "window", "ring", "turn"}
MOST_KERNEL_CELLS = 10_000  # of all a theorem's lemmas; the kernel takes some 3 ms for each


def listed(terms: Iterable[str]) -> str:
    return f"[{', '.join(terms)}]"


def _lengths(lengths: Lengths) -> str:
    return f"⟨{lengths.first}, {lengths.step}⟩"


def _sizes(sizes: Iterable[Lengths]) -> str:
    return listed(map(_lengths, sizes))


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


class Facts:
    """A method for each rule, which gives a lemma's `Fact`."""

    def __init__(self, source: Source, family: Family) -> None:
        self.source, self.family = source, family
        self.piece = piece_term(sorted(family.leaps), sorted(family.lengths))
        self.kind = ".path" if family.path else ".cycle"
        self.walks: dict[tuple[int, ...], str] = {}

    def cells(self, sizes: Sizes) -> int:
        """About how many cells the check of a lemma looks at."""
        if self.family.is_power:
            sizes = sizes[:1] * min(sizes[1].first, 20)
        return math.prod(first + 2 * step for first, step in sizes)

    def _by(self, module: str, term: str, work: int = 0) -> str:
        self.source.use(f"Sizes.{module}")
        return f"{term} {self.source.decide(work)}"

    def walk(self, cells: Iterable[int]) -> str:
        """Many lemmas have the same tile, so each list is written once."""
        walk = tuple(cells)
        if walk not in self.walks:
            self.walks[walk] = name = f"walk{len(self.walks) + 1}"
            self.source.evidence.append(f"def {name} : List Nat := {_packed(walk)}")
        return self.walks[walk]

    def tour(self, lemma: Json) -> list[int]:
        if isinstance(lemma["tour"], str):
            return self.family.problem(firsts(self.family.read_sizes(lemma))).tour(lemma["tour"])
        return lemma["tour"]

    def single(self, sizes: Sizes, lemma: Json) -> str:
        sides = literal(lemma["sides"])
        if lemma["status"] == "none":
            posed = pose(self.source, self.family.statement(lemma["sides"]))
            return f".lacks {sides} ({refute(posed, lemma['witness'])} :)"
        if lemma.get("tour") is None:
            words = _words(lemma["witness"]["basis"])
            spans = self._by(
                "Powers", f"Cube.spans_of_basis (k := {len(words)}) (words := {words})"
            )
            return f".has {sides} (({spans}).hasTour (by decide))"
        proof = f"hasTour_of_numbers {self.walk(self.tour(lemma))}"
        return f".has {sides} ({self._by('Region', proof, self.cells(sizes))})"

    def colours(self, sizes: Sizes, lemma: Json) -> str:
        if self.family.is_power:
            return self._by("Powers", f".powerColours {_lengths(sizes[0])}")
        return self._by("Colours", f".colours {_sizes(sizes)}")

    def divisibility(self, sizes: Sizes, lemma: Json) -> str:
        leaps, lengths = self.family.jumps(sizes)
        factor = math.gcd(*itertools.chain(*leaps))
        modulus = factor if factor > 1 and not lengths else 2
        if self.family.is_power:
            return self._by("Powers", f".powerDivisibility {_lengths(sizes[0])} {modulus}")
        return self._by("Divisibility", f".divisibility {_sizes(sizes)} {modulus}")

    def _tiles(self, sizes: Sizes, lemma: Json) -> str:
        """Each tile keeps the ports that lead out of it."""
        kinds = itertools.product(*((0, 1) if step else (0,) for _, step in sizes))
        joints, tiles = iter(lemma["ports"]), []
        for kind, cycles in zip(kinds, lemma["tiles"], strict=True):
            leads_on = (step and not any(kind[axis + 1 :]) for axis, (_, step) in enumerate(sizes))
            ports: list[object] = [next(joints) if leads else [] for leads in leads_on]
            tiles.append(f"⟨{listed(map(self.walk, cycles))}, {literal(ports)}⟩")
        return listed(tiles)

    def tiles(self, sizes: Sizes, lemma: Json) -> str:
        term = f".tiles {_sizes(sizes)} {self._tiles(sizes, lemma)}"
        return self._by("Tiles", term, self.cells(sizes))

    def blocks(self, sizes: Sizes, lemma: Json) -> str:
        shapes = itertools.product(lemma["heights"], lemma["widths"])
        blocks = (
            f"⟨{literal([*shape])}, {self.walk(tour)}, "
            f"{literal(tuple(below))}, {literal(tuple(right))}⟩"
            for shape, tour, (below, right) in zip(
                shapes, lemma["tours"], lemma["ports"], strict=True
            )
        )
        terms = *map(_lengths, sizes), literal(lemma["heights"]), literal(lemma["widths"])
        return self._by("Blocks", f".blocks {' '.join(terms)} {listed(blocks)}", self.cells(sizes))

    def stretch(self, sizes: Sizes, lemma: Json) -> str:
        """The strip is mirrored, so that the pieces that make a cut's state lie past the cut."""
        sizes, cells = _strip(sizes)
        (length, period), number = sizes[0], {cell: v for v, cell in enumerate(sorted(cells))}
        tour = [(length - 1 - cells[v][0], *cells[v][1:]) for v in self.tour(lemma)]
        ring, cut = [HUB, *tour] if self.family.path else tour, length - lemma["repeat_from"]

        def tile(walks: Iterable[list[Cell]], low: int, high: int) -> str:
            inside = ([number[_moved(c, -low)] for c in walk if c[0] < high] for walk in walks)
            return f"(.tile {listed(map(self.walk, inside))})"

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
        return self._by("Powers", f".stuck {sizes[0].first} {literal(lemma['coordinate'])}")

    def point(self, sizes: Sizes, lemma: Json) -> str:
        return ".point"

    def basis(self, sizes: Sizes, lemma: Json) -> str:
        words = _words(lemma["basis"])
        return self._by("Powers", f".basis {sizes[1].first} {words}", len(words) ** 2)

    def stack(self, sizes: Sizes, lemma: Json) -> str:
        terms = [
            *map(str, firsts(sizes)),
            self.walk(self.tour(lemma)),
            *map(literal, lemma["ports"]),
        ]
        return self._by("Stack", f".stack {' '.join(terms)}", self.cells(sizes))

    def snake(self, sizes: Sizes, lemma: Json) -> str:
        term = f".snake {sizes[0].first} {sizes[1].first} {self.walk(self.tour(lemma))}"
        return self._by("Snake", term, 10 * self.cells(sizes))

    def _layer(self, sizes: Sizes, lemma: Json) -> str:
        side, (axes, _) = sizes
        return f"{_lengths(side)} {axes} {self._tiles((side,) * axes, lemma)}"

    def tower(self, sizes: Sizes, lemma: Json) -> str:
        terms = self._layer(sizes, lemma), literal(lemma["gap"]), *map(literal, lemma["systems"])
        return self._by("Tower", f".tower {' '.join(terms)}", self.cells(sizes))

    def chain(self, sizes: Sizes, lemma: Json) -> str:
        if "tiles" not in lemma or lemma["tiles"] == [[[0]]]:
            return self._by("Chain", ".rowByRow")
        return self._by("Chain", f".chain {self._layer(sizes, lemma)}", self.cells(sizes))


RULES = {
    "single": Facts.single,
    "colours": Facts.colours,
    "divisibility": Facts.divisibility,
    "tiles": Facts.tiles,
    "blocks": Facts.blocks,
    "stretch": Facts.stretch,
    "window": Facts.window,
    "weights": Facts.weights,
    "stuck": Facts.stuck,
    "basis": Facts.basis,
    "stack": Facts.stack,
    "snake": Facts.snake,
    "tower": Facts.tower,
    "chain": Facts.chain,
    "point": Facts.point,
}


def _fact(facts: Facts, lemma: Json) -> str:
    if lemma["rule"] not in RULES:
        raise Unproved(f"the rule `{lemma['rule']}`")
    sizes = facts.family.read_sizes(lemma)
    if not is_about_cubes(facts.family, lemma):
        return RULES[lemma["rule"]](facts, sizes, lemma)
    boxes = copy.copy(facts)
    boxes.family, lemma = facts.family.as_boxes(lemma)
    return f".cubes {_lengths(sizes[0])} {sizes[1].first} ({_fact(boxes, lemma)}) {BY_KERNEL}"


def _known(family: Family, lemma: Json) -> Known:
    is_found = lemma["rule"] not in REFUTING and lemma.get("status") != "none"
    return Known(family.read_sizes(lemma), family.path if lemma["rule"] == "point" else is_found)


def of_boxes(facts: Facts, lemmas: list[Json], name: str) -> list[Known]:
    """Writes the list of all that the lemmas prove, under this name."""
    source, family = facts.source, facts.family
    known = [_known(family, lemma) for lemma in lemmas]
    if sum(facts.cells(each.sizes) for each in known) > MOST_KERNEL_CELLS:
        source.most_kernel = 0
    asked = f"{'OnPower' if family.is_power else 'OnBox'} {facts.piece} {facts.kind}"
    source.evidence += ["open Sizes", f"abbrev Toured := {asked}"]
    names = []
    for place, lemma in enumerate(lemmas, 1):
        fact = _fact(facts, lemma)
        names.append(source.data(f"lemma{place}", "Fact Toured", fact).removeprefix("Evidence."))
    in_any_order = "" if family.is_power else "inAnyOrder "
    source.data(name, "List (Fact Toured)", in_any_order + listed(names))
    return known


def surface_of(family: Family) -> str:
    """The arguments of `Surface.of`."""
    turn = {None: ".none", "rot180": ".half", "rot90": ".quarter"}[family.symmetry]
    return f"{family.wrap} {str(family.twisted).lower()} {turn}"


def _on_surface(facts: Facts, family: Family, lemma: Json) -> str:
    """Lean has a strip along the second axis, and wings on the first. Any other is `turned`."""
    rule, sizes, piece = lemma["rule"], family.read_sizes(lemma), facts.piece
    if rule == "turn":
        return f"Surface.turns {piece} {sizes[0].first} {sizes[0].step}"
    if lemma.get("status") == "none":
        proof = refute(pose(facts.source, family.statement(lemma["sides"])), lemma["witness"])
        while facts.source.definitions:  # of this board, which the statement does not mention
            facts.source.evidence.append(facts.source.definitions.pop(0))
        terms = f"{surface_of(family)} {sizes[0].first} {sizes[1].first} (by decide) (by decide)"
        return f"Surface.lacks {terms} ({proof} :)"
    is_turned = lemma["axis"] == 1 if rule == "wings" else sizes[0].step > 0
    (rows, row_step), (columns, step) = sizes[::-1] if is_turned else sizes
    surface = "surface.swap" if is_turned else "surface"

    def number(v: int) -> int:
        return v % rows * columns + v // rows if is_turned else v

    if rule == "ring":
        term = f"ring {piece} {surface} {rows} {columns} {step}"
        term += f" {literal(lemma['weights'])} {literal(lemma['parts'])}"
    else:
        term = f"fold {piece} {surface}"
        if rule == "wings":
            depths, rows = f"⟨{(rows - lemma['core']) // 2}, {row_step // 2}⟩", lemma["core"]
            columns, step = (rows, 0) if family.symmetry == "rot90" else (columns, step)
            ports = [[number(a), number(b), x, y] for a, b, x, y in lemma["ports"]]
            term = f"wings {surface} flat {depths} {literal(ports)}"
        walk = facts.walk(map(number, facts.tour(lemma)))
        term += f" {rows} {columns} {step} {lemma.get('repeat_from', 0):d} {walk}"
    return f"turned (Surface.{term})" if is_turned else f"Surface.{term}"


def of_surface(facts: Facts, family: Family, witness: Json) -> list[Known]:
    """Writes `facts`. Each rule checks its evidence when that list is worked out."""
    source, kind = facts.source, f"Facts {facts.piece} surface"
    source.use("Sizes.Surfaces.Ring", "Sizes.Surfaces.Turn", "Sizes.Surfaces.Wings")
    source.most_kernel = 0
    flat = of_boxes(facts, witness["flat"], "flat")
    source.evidence.append(f"abbrev surface := Surface.of {surface_of(family)}")
    names = ["surface.ofFlat flat"]
    for place, lemma in enumerate(witness["lemmas"], len(flat) + 1):
        names.append(source.data(f"lemma{place}", kind, _on_surface(facts, family, lemma)))
    whole = f"List.flatten {listed(name.removeprefix('Evidence.') for name in names)}"
    if family.has_like_axes:
        whole = f"{'onSquares' if family.symmetry == 'rot90' else 'bothWays rfl'} ({whole})"
    source.data("facts", kind, whole)
    given = [fact for each in flat for fact in facts.family.by_letter(each)]
    return [*filter(family.inherits, given), *(_known(family, x) for x in witness["lemmas"])]
