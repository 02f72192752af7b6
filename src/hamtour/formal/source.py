"""The Lean text of one claim. It is made of numbers and of our own words, never of a user's."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

WIDTH = 100
BY_KERNEL = "(by decide +kernel)"  # which must stay on one line
MOST_LITERAL = 4_000  # numbers in a list that Lean reads as source; a longer one is a data file
MOST_KERNEL = 4_000  # moves that Lean's kernel looks at in a few seconds
MOST_INTERPRETED = 2_000_000  # past this many moves, it pays to compile the rules to machine code


class Unproved(Exception):
    """Names the part of a certificate that has no proof in Lean yet."""


def literal(value: object) -> str:
    """An integer, or lists and tuples of them."""
    if type(value) is int:
        return str(value)
    if isinstance(value, tuple):
        return f"({', '.join(map(literal, value))})"
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    raise Unproved("a value that is not a whole number")


def wrapped(text: str) -> str:
    """Long lines, broken at spaces and continued with a deeper indent."""
    lines = []
    for line in text.replace(BY_KERNEL, BY_KERNEL.replace(" ", "~")).splitlines():
        indent = " " * (len(line) - len(line.lstrip()) + 4)
        lines.append(textwrap.fill(line, WIDTH, subsequent_indent=indent, break_on_hyphens=False))
    return "\n".join(lines).replace(BY_KERNEL.replace(" ", "~"), BY_KERNEL)


@dataclass
class Source:
    """What a claim needs besides its statement and its proof."""

    modules: set[str] = field(default_factory=set)
    definitions: list[str] = field(default_factory=list)  # which the statement uses
    notes: list[str] = field(default_factory=list)  # for the reader of the statement
    evidence: list[str] = field(default_factory=list)  # which only the proof uses
    files: dict[str, str] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)
    most_kernel: float = MOST_KERNEL
    compiled: float = 0  # the work that is left to compiled evaluation

    def use(self, *modules: str) -> None:
        self.modules.update(f"Hamtour.{module}" for module in modules)

    def _fresh(self, name: str) -> str:
        name = f"{name}{len(self.names)}" if name in self.names else name
        self.names.add(name)
        return name

    def define(self, name: str, kind: str, value: str, meaning: str) -> str:
        """Add a definition to Claim.lean, and return its name."""
        name = self._fresh(name)
        self.definitions.append(wrapped(f"/-- {meaning} -/\ndef {name} : {kind} := {value}"))
        return name

    def data(self, name: str, kind: str, value: str) -> str:
        """Add a definition to Evidence.lean, and return its name."""
        name = self._fresh(name)
        self.evidence.append(wrapped(f"def {name} : {kind} := {value}"))
        return f"Evidence.{name}"

    def text(self, name: str, lines: Iterable[str]) -> str:
        """Add a data file, and return a term for its contents. The kernel cannot use it."""
        path = f"data/{self._fresh(name)}.txt"
        self.files[path] = "\n".join(lines)
        return f'(include_str "{path}")'

    def table(self, name: str, rows: Iterable[Sequence[int]]) -> str:
        return self.text(name, (" ".join(map(str, row)) for row in rows))

    def named(self, name: str, entries: Iterable[Sequence[Any]]) -> str:
        """A line for each rule's name and argument. An inner list comes after its length."""
        lines = []
        for rule, argument in entries:
            words = [rule]
            if rule == "layer":
                layer, rule, argument = argument
                words = [rule, layer]
            for part in argument if isinstance(argument, list) else [argument]:
                words += [len(part), *part] if isinstance(part, list) else [part or 0]
            lines.append(" ".join(map(str, words)))
        return self.text(name, lines)

    def rows(self, name: str, rows: Sequence[Sequence[int]], kind: str = "Nat") -> str:
        """A term for a statement, so one that reads a long list with Lean's own library alone."""
        if sum(map(len, rows)) <= MOST_LITERAL:
            return literal([list(row) for row in rows])
        lines = f'({self.table(f"{name}-rows", rows)}.splitOn "\\n")'
        return f'\n  {lines}.map fun line => (line.splitOn " ").map String.to{kind}!'

    def numbers(self, name: str, values: Iterable[int]) -> str:
        """A term of type `List Nat`, for the proof."""
        values = list(values)
        if len(values) <= max(MOST_LITERAL, self.most_kernel):
            return self.data(name, "List Nat", literal(values))
        self.use("Reading")
        return f"(readList {self.table(name, [values])})"

    def pairs(self, name: str, values: Iterable[Sequence[int]]) -> str:
        """A term of type `List (Nat × Nat)`, for the proof."""
        values = [tuple(pair) for pair in values]
        if 2 * len(values) <= max(MOST_LITERAL, self.most_kernel):
            return self.data(name, "List (Nat × Nat)", literal(values))
        self.use("Reading")
        return f"(readPairs {self.table(name, values)})"

    def lists(self, name: str, values: list[list[int]], work: int) -> str:
        """A term of type `List (List Nat)`, for a proof that takes so much work."""
        if work <= self.most_kernel:
            return self.data(name, "List (List Nat)", literal(values))
        self.use("Reading")
        return f"(readLists {self.table(name, values)})"

    def decide(self, work: float, kernel: bool = True) -> str:
        """A proof by computing, which looks at about `work` moves. `kernel` may rule that out."""
        if kernel and work <= self.most_kernel:
            return BY_KERNEL
        self.compiled += max(1, work)
        return "(by native_decide)"
