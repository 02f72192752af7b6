"""A theorem's proof for a person to read, made from the checker's record of what it proved.

The argument for a rule is its docstring in the kernel.
"""

from __future__ import annotations

import contextlib
import inspect
import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from hamtour.check import sentences
from hamtour.check.kernel import constructions, theorems
from hamtour.check.kernel.claims import Proved
from hamtour.check.kernel.families import Family, Known, Lengths, Sizes
from hamtour.check.kernel.reading import Budget
from hamtour.check.kernel.refutations import Refuted
from hamtour.check.obstructions import expand
from hamtour.check.summary import kind_of, name
from hamtour.drawing import lemmas as pictures
from hamtour.drawing.documents import Figure, Section
from hamtour.drawing.names import is_charted
from hamtour.evidence.statements import problem_of
from hamtour.evidence.theorems import opened
from hamtour.formats.phrases import brief
from hamtour.model.errors import InputError
from hamtour.model.outcome import Json, Status
from hamtour.model.tiling import kinds_of, shape_of

COUNTERS = "ijkl"
MOST_SHOWN = {1: 60, 2: 40, 3: 10}  # values of each letter in the table, by the number of letters
HEADINGS = {(False,): "No tour", (True,): "A tour", (False, True): "Either way"}
CONVENTIONS = (
    "Each lemma settles some sizes by one of a few rules. {turned}"
    "In a size, i, j, k and l are any whole numbers from 0. An axis that has one "
    "is *free*, its coefficient is the *step*, and the *least* board has them all 0. A *strip* has "
    "one free axis. Coordinates count from 0. hamtour's checker has verified every lemma; where "
    "one cites a checked proof, that is in the certificate, and is not printed here."
)

TURNED = {
    True: "It also holds for those boards when they are turned. ",
    False: "Rows come before columns, and only a lemma about flat boards may be turned. ",
}
FLAT = (
    "The first lemmas are about flat boards, and about tours that need have no symmetry. "
    "Joining edges only adds moves, so a flat tour is still a tour. A board with no tour has no "
    "symmetric one. And the rule *wings* builds on flat tours."
)


class Lemma(NamedTuple):
    number: int
    fields: Json  # with `family`, about boxes, even if the theorem is about powers
    family: Family
    says: list[Known]
    is_given: bool  # as a lemma about flat boards is, to a surface

    @property
    def heading(self) -> str:
        verdicts = tuple(sorted({known.found for known in self.says}))
        flat = " of a flat board" if self.is_given else ""
        return f"{HEADINGS[verdicts]}{flat}: the rule *{self.fields['rule']}*"


class Size(NamedTuple):
    status: Status
    reason: str
    lemma: Lemma | None
    sides: Sequence[int] | None  # of a box, in the order of the lemma's axes


def _paragraphs(documented: object) -> list[str]:
    return [" ".join(text.split()) for text in (inspect.getdoc(documented) or "").split("\n\n")]


def _spelled(family: Family, sizes: Sizes) -> str:
    counters = iter("ii" if family.symmetry == "rot90" else COUNTERS)  # its boards are square
    sides = [
        f"({first}+{step if step > 1 else ''}{next(counters)})" if step else str(first)
        for first, step in sizes
    ]
    return ("^" if family.is_power else "x").join(sides)


def _sentence(proved: Proved, witness: Json | None) -> str:
    """The checker's own; but a few cases are named, so that a reader can go through them."""
    if 0 < len(branches := (witness or {}).get("branches", ())) <= sentences.MOST_LISTED:
        moves = ", ".join(" to ".join(map(proved.problem.spell, move)) for move in branches)
        order = " (depth first, with the move and then without)" if len(branches) > 1 else ""
        return f"Split on whether a tour moves from {moves}{order}. Forced moves refute each case."
    return sentences.claim(proved)


def _in_window(lemma: Json, refuted: Refuted) -> str:
    axes = zip(lemma["sides"], lemma["steps"], strict=True)
    ranges = [(n, n // lemma["ends"] if step else n) for n, step in axes]
    cells = itertools.product(*([*range(near), *range(near - n, 0)] for n, near in ranges))
    space: Any = refuted.problem.space  # a graph, whose vertices are these cells
    space.labels = [f"({','.join(map(str, cell))})" for cell in cells]
    space.noun, space.nouns = "cell", "cells"
    why = _sentence(
        Proved(refuted.problem, "exists", False, "", refuted=refuted), lemma["refutation"]
    )
    window = "x".join(map(str, lemma["sides"]))
    return f"Take the {window} window at {'one end' if lemma['ends'] == 1 else 'both ends'}. {why}"


def _tiled(lemma: Json) -> str:
    shapes = (shape_of(lemma["sides"], lemma["steps"], kind) for kind in kinds_of(lemma["steps"]))
    corner, *others = ("x".join(map(str, shape)) for shape in shapes)
    return f"Ports join a tour of {corner} to tiles of {', '.join(others) or 'no kind'}."


def _systems(family: Family, sides: Sequence[int], systems: list[list[list[int]]]) -> str:
    spell, words = family.problem(sides).spell, []
    for system in systems:
        layers, further = defaultdict(list), []
        for entry in system:
            port = ", ".join(map(spell, entry[-4:]))
            if len(entry) == 6:
                layers[port].append(f"{entry[0]} to {entry[1]}")
            else:
                further.append(port)
        joins = [f"{', '.join(each)} by {port}" for port, each in layers.items()]
        joins += ["and further ones by {} and by {} in turn".format(*further)] if further else []
        words.append("; ".join(joins))
    return "One system joins the layers {}. The other joins {}.".format(*words)


def _how(family: Family, lemma: Json, known: Known) -> str:
    """What one lemma adds to the argument of its rule."""
    sides, steps = lemma["sides"], lemma["steps"]
    match lemma["rule"], known.why:
        case _, Proved() as proved:
            return _sentence(proved, lemma.get("witness"))
        case "window", refuted:
            return _in_window(lemma, refuted)
        case "weights", (slack, crossings, toll):
            weighed = f"With weights on the cells, the slack is at most {slack:,}"
            if slack < 0 or toll is None:
                return f"{weighed}." if slack < 0 else "No move leads from one part to another."
            moves = sentences.counted(crossings, "move")
            return f"{weighed}, but it takes {moves} between parts, of weight {-toll:,} or less."
        case "colours", _:
            return "Every jump changes colour, and the number of cells is odd."
        case "divisibility", (leaps, lengths):
            if not leaps and not lengths:
                return "No jump fits on the board."
            factor = 1 if lengths else math.gcd(*itertools.chain(*leaps))
            kept = f"each coordinate modulo {factor}" if factor > 1 else "the colour"
            return f"Every jump that fits on the board keeps {kept}."
        case "stuck", _:
            return f"The cell whose coordinates are all {lemma['coordinate']} has no move."
        case "tiles", _:
            return _tiled(lemma)
        case "blocks", _:
            heights, widths = (", ".join(map(str, lemma[key])) for key in ("heights", "widths"))
            return f"The blocks have the heights {heights}, and the widths {widths}."
        case "tower", _:
            systems = _systems(family, sides, lemma["systems"])
            return f"{_tiled(lemma)} The gap is {lemma['gap']}. {systems}"
        case "chain", _:
            return _tiled(lemma) if "tiles" in lemma else "The piece can step to any adjacent cell."
        case "stretch", _:
            first, last = lemma["repeat_from"], lemma["repeat_from"] + max(steps) - 1
            return f"The least board has a tour in which columns {first} to {last} can be repeated."
        case "fold", _:
            first, last = lemma["repeat_from"], lemma["repeat_from"] + max(steps) // 2 - 1
            return f"On the least board, lines {first} to {last} from each end can be repeated."
        case "wings", (core, wing):
            shape = "x".join(map(str, core.board().shape))
            return f"The least core is {shape}, and a wing is {_spelled(family, wing)}."
        case "ring", slack:
            weights = ", ".join(map(str, lemma["weights"]))
            kept = ", and only moves of negative weight leave a part" if slack == 0 else ""
            return f"With the weights {weights} across the strip, the slack is {slack:,}{kept}."
        case "turn", _:
            return "The side is odd." if sides[0] % 2 else "4 divides the side."
        case "basis", _:
            return f"These moves are a basis: {', '.join(lemma['basis'])}."
        case "stack", _:
            return _systems(family, sides, lemma["ports"])
    return _paragraphs(_rule(lemma))[0]


def _rule(lemma: Json) -> object:
    return (theorems.FOR_BOXES | theorems.FOR_POWERS | theorems.FOR_SURFACES)[lemma["rule"]][1]


class Proof:
    """Lemmas that deny tours come first, and those of one rule stand together. Raises Invalid."""

    def __init__(self, certificate: Json) -> None:
        self.theorem = opened(certificate)
        self.family = self.theorem.family
        witness, plain = certificate["witness"], self.family.plain()
        flat = zip(witness.get("flat", []), self.theorem.by_flat_lemma, strict=True)
        own = zip(witness["lemmas"], self.theorem.by_lemma, strict=True)
        lemmas = [Lemma(0, fields, plain, says, True) for fields, says in flat]
        for fields, says in own:
            boxes, about_boxes = self.family.as_boxes(fields)
            lemmas.append(Lemma(0, about_boxes, boxes, says, False))
        headings = [*dict.fromkeys(lemma.heading for lemma in lemmas)]
        lemmas.sort(key=lambda x: (not x.is_given, x.heading[0] == "A", headings.index(x.heading)))
        self.lemmas = [lemma._replace(number=number) for number, lemma in enumerate(lemmas, 1)]
        # What is said of the letters: their sets, the verdict, and the lemma's number.
        self.facts = [
            (fact.sizes, fact.found, lemma.number)
            for lemma in self.lemmas
            for known in lemma.says
            if not lemma.is_given or self.family.inherits(known)
            for turned in (plain.by_letter(known) if lemma.is_given else [known])
            for fact in self.family.by_letter(turned)
        ]
        self.last = max((x.first for sizes, _, _ in self.facts for x in sizes), default=0)
        self.period = math.lcm(*(x.step or 1 for sizes, _, _ in self.facts for x in sizes))
        count = len(self.family.letters)
        self.shown = [min(max(self.last + self.period, 8), MOST_SHOWN[count])] * count

    def _settling(self, letters: Sequence[int]) -> tuple[bool, int] | None:
        holding = (fact for fact in self.facts if all(map(Lengths.has, fact[0], letters)))
        return next((fact[1:] for fact in holding), None)

    def _words(self, lemma: Lemma) -> str:
        claims = []
        for found in sorted({known.found for known in lemma.says}):
            sizes = [_spelled(self.family, x.sizes) for x in lemma.says if x.found == found]
            verb = f"{'has' if len(sizes) == 1 else 'have'} {'a' if found else 'no'}"
            flat = "The flat board " if lemma.is_given and self.family.wrap else ""
            claims.append(f"{flat}{', '.join(sizes)} {verb} {kind_of(lemma.family)}.")
        return " ".join([*claims, _how(lemma.family, lemma.fields, lemma.says[0])])

    def at(self, text: str, size: Sequence[int] | None) -> Size:
        """Why this size, which the user wrote as `text`, has a tour or none."""
        if size is None or (letters := self.theorem.letters_of(size)) is None:
            raise InputError(f"--at {brief(text)}: the theorem is about {name(self.family)}")
        if (settling := self._settling(letters)) is None:
            return Size("unknown", "No lemma settles this size.", None, size)
        lemma = self.lemmas[settling[1] - 1]
        ways = itertools.product(itertools.permutations(size), lemma.says)  # unturned first
        sides, known = next(way for way in ways if all(map(Lengths.has, way[1].sizes, way[0])))
        counts = [
            (n - x.first) // x.step for n, x in zip(sides, known.sizes, strict=True) if x.step
        ]
        counts = counts[:1] if lemma.family.symmetry == "rot90" else counts
        where = ", with " * bool(counts) + " and ".join(map("{} = {}".format, COUNTERS, counts))
        reason = f"Lemma {lemma.number}{where}: {self._words(lemma)}"
        status: Status = "found" if settling[0] else "none"
        return Size(status, reason, lemma, None if self.family.is_power else sides)

    def differences(self, stated: Json) -> list[str]:
        """The respects in which another family is not this one. Letters may be renamed."""

        def meaning(family: Family) -> Json:
            orders = (
                itertools.permutations(family.sides) if family.has_like_axes else [family.sides]
            )
            sides = {tuple(str(x) if type(x) is int else o.index(x) for x in o) for o in orders}
            return {
                "size": (family.is_power, sides),
                "piece": (family.leaps, family.lengths),
                "kind of tour": family.path,
                "joined edges": (family.wrap, family.twisted),
                "symmetry": family.symmetry,
            }

        ours, theirs = map(meaning, [self.family, Family(stated, Budget(), expand)])
        return [key for key in ours if ours[key] != theirs[key]]

    def figure(self, lemma: Lemma, sides: Sequence[int] | None = None) -> Figure:
        """With `sides`, a picture may show that very board, if it is not too large."""
        fields, why, scene = lemma.fields, lemma.says[0].why, None
        is_small = math.prod(fields["sides"]) <= pictures.MOST_CELLS or fields["rule"] == "blocks"
        is_listed = type(fields.get("tour", [])) is list  # and not packed
        if is_small and is_listed and len(fields["sides"]) <= 32:  # NumPy's limit on axes
            least = lemma.family.problem(fields["sides"])
            problem = problem_of((why[0] if fields["rule"] == "wings" else least).fields)
            refuted = problem_of(why.problem.fields) if isinstance(why, Refuted) else None
            small = sides if sides and math.prod(sides) <= pictures.MOST_CELLS // 8 else None
            if not is_charted(problem.space) or not self.family.is_power:
                draw = pictures.picture_for(fields, self.family.is_power)
                with contextlib.suppress(pictures.TooWide):
                    scene = draw(pictures.Subject(fields, problem, refuted, small))
        text = f"{self._words(lemma)} {scene.title if scene else ''}"
        return Figure(f"Lemma {lemma.number}", text.strip(), scene)

    def section(self, lemmas: Sequence[Lemma], sides: Sequence[int] | None = None) -> Section:
        """Lemmas of one rule, after its argument and the key to its pictures."""
        fields, figures = lemmas[0].fields, [self.figure(lemma, sides) for lemma in lemmas]
        first, *paragraphs = _paragraphs(_rule(fields))
        if "tiles" in fields and all(x.fields["rule"] != "tiles" for x in self.lemmas):
            paragraphs[:0] = _paragraphs(constructions.tiles)[1:]
        if "ports" in fields:
            paragraphs[:0] = _paragraphs(constructions)[1:]
        paragraphs[:1] = [" ".join([first, *paragraphs[:1]])]
        if any(figure.scene for figure in figures) and fields.get("status") != "none":
            picture = pictures.picture_for(fields, self.family.is_power)
            has_layers = any(len(lemma.fields["sides"]) > 2 for lemma in lemmas)
            paragraphs += _paragraphs(picture)[: 2 if has_layers else 1]
        return Section(lemmas[0].heading, [*filter(None, paragraphs)], figures)

    def table(self) -> Figure:
        letters, sizes = self.family.letters, itertools.product(*map(range, self.shown))
        settled = [self._settling([n + 1 for n in size]) or (-1, 0) for size in sizes]
        verdicts, numbers = np.array(settled, dtype=int).T.reshape(2, *self.shown)
        text = f"For each size, the number of a lemma that settles it. {letters[-1]} runs across"
        text += f", and {letters[-2]} down." if len(letters) > 1 else "."
        text += " A shaded size with a number has a tour."
        text += " Those with no number are open." if (verdicts < 0).any() else ""
        return Figure("Table", text, pictures.chart(letters, numbers, verdicts))

    def sections(self) -> Iterator[Section]:
        yield Section("Theorem", [self.theorem.sentence], [self.table()])
        bound = self.last + self.period
        rest = "The table has them all."
        if bound > self.shown[0]:
            rest = "The checker goes through them all, and the table has the first."
        covering = (
            f"No lemma begins past {self.last}, and all their steps divide {self.period}. So a "
            f"letter over {bound} can be lessened by {self.period} without changing which lemmas "
            f"apply, and the sizes with letters up to {bound} decide all others. {rest}"
        )
        turned = "" if self.family.is_power else TURNED[self.family.has_like_axes]
        conventions = CONVENTIONS.format(turned=turned)
        yield Section("Proof", [conventions, covering, *([] if self.family.is_flat else [FLAT])])
        for _, lemmas in itertools.groupby(self.lemmas, key=lambda lemma: lemma.heading):
            yield self.section([*lemmas])

    def lookup(self) -> Json:
        """What a page needs to find the lemma for any size."""
        family = {"family": name(self.family), "letters": self.family.letters}
        return family | {"kind": kind_of(self.family), "shown": self.shown, "facts": self.facts}
