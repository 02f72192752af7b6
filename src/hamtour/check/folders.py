"""A sweep's folder: each line of its journal that names a certificate is held against that.

A valid certificate of some other problem, or one that answers another question, says nothing about
a row.
"""

import hashlib
import json
import os
import re
import shlex
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from typing import Any

from . import sentences
from .comparison import differences
from .kernel.claims import Proved
from .kernel.constraints import Sums
from .kernel.files import load, parse
from .kernel.reading import Invalid, Json, flag, need
from .kernel.statement import AIMS, Statement
from .rows import QUESTIONS, REPEATABLE, problem_of_row, require_known, shape_named

JOURNAL = "sweep.journal"
HEADS = [{"format": "hamtour-sweep", "version": version} for version in (1, 2)]
CERTIFIED = ("tour", "basis", "obstruction", "proof")
CONFIRMED = ("confirmed", "solver", "proof")  # the evidence of a count that was to be confirmed
FACTS = {"unique", "holds", "count", "convention", "value", "bound", "bound_evidence"}
FROM_OUTSIDE = "the certificate alone says what a file, a graph or a dict held"
AMONG_BEST = "two tours are shown to be as good as the value, but not that it is best"
OTHER_WORDS = "the reason is not in the checker's own words, and is not checked"
NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?(e-[0-9]{1,3})?")
CERTIFICATE = re.compile(r"certificates/[A-Za-z0-9_-]{1,80}-[0-9a-f]{16}\.json(\.gz)?")


def _words(flags: Any) -> Json:
    words: Json = {}
    for typed in flags:
        name, *values = shlex.split(typed)
        word = name.removeprefix("--").replace("-", "_")
        if word in REPEATABLE and len(values) == 1:
            words.setdefault(word, []).extend(values)
        elif word in (*words, *REPEATABLE) or len(values) > 1:
            raise ValueError(f"{name} does not have one value")
        elif word == "disjoint":
            words[word] = int(*values)
        else:
            words[word] = values[0] if values else True
    return words


def current_row(row: Json, version: int) -> Json:
    """The row in version 2, which has `words` for flags, and gathers its numbers in `facts`.

    Raises ValueError if it is no row.
    """
    try:
        if version == 1 or "flags" in row:
            row = dict(row)
            words, facts = _words(row.pop("flags")), dict(row.pop("optimum", None) or {})
            counted = {key: row.pop(key, None) for key in ("count", "convention")}
            if row["task"] == "count" or counted["count"] is not None:
                facts |= counted
            if "property" in words:
                facts["holds"] = {"found": True, "none": False}.get(row["status"])
            if statistics := row.pop("statistics", None):
                facts["statistics"] = statistics
            row |= {"words": words, "facts": facts}
        is_typed = [type(row[key]) for key in ("space", "words", "facts")] == [str, dict, dict]
        # The tables lay these side by side, where one would take the place of another of its name.
        names = [*row, "flags", *FACTS.union(row["facts"]), *(row["facts"].get("statistics") or ())]
        if is_typed and len(set(names)) == len(names):
            return row
    except (TypeError, KeyError, AttributeError):
        pass
    raise ValueError("this is no row of a sweep")


def rows_of(folder: str) -> Iterator[Json]:
    """The journal's results, in version 2. A last line that was never finished is left out."""
    with open(os.path.join(folder, JOURNAL), "rb") as file:
        head = parse(file.readline(1000))
        need(head in HEADS, f"{JOURNAL} is not of a version that is known")
        for number, line in enumerate(file, 2):
            text, _, checksum = line.rstrip().rpartition(b" ")
            damaged = f"{JOURNAL}, line {number} is damaged"
            if checksum != b"%08x" % zlib.crc32(text):
                need(not line.endswith(b"\n"), damaged)
                return
            try:
                yield current_row(parse(text), head["version"])
            except (ValueError, RecursionError):
                raise Invalid(damaged) from None


def flags_of(words: Mapping[str, Any]) -> list[str]:
    """A row's words as flags of the command, quoted for a shell."""
    flags = []
    for word, value in words.items():
        name = f"--{word.replace('_', '-')}"
        for item in value if type(value) is list else [value]:
            if item is not None:
                flags.append(name if item is True else f"{name} {shlex.quote(str(item))}")
    return flags


def name_of(row: Json) -> str:
    """The case as it would be typed."""
    return " ".join([row["space"], *flags_of({"piece": row.get("piece"), **row["words"]})])


def costs_named(words: Json) -> set[str]:
    costs = [str(words[key]) for key in AIMS if key in words] + words.get("sum", [])
    return {cost.partition("=")[0].strip().lower() for cost in costs}


def left_open(row: Json, proved: Proved, is_built: bool = False) -> list[str]:
    """What a row says beyond its certificate, as the ends of sentences.

    `is_built` says that the caller has built the row's named graph, and compared it.
    """
    words = row["words"]
    is_space_known = is_built or shape_named(row["space"]) is not None
    applying = {
        FROM_OUTSIDE: not is_space_known or "regions" in words or "cost" in costs_named(words),
        AMONG_BEST: proved.number > 1 and bool(AIMS.keys() & words.keys()),
        OTHER_WORDS: row.get("reason") != sentences.claim(proved),
    }
    return [what for what, applies in applying.items() if applies]


def caveats(counts: Counter[str]) -> str:
    return "".join(f" For {count:,}, {what}." for what, count in counts.items())


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def digest_of(statement: Any) -> str:
    """A fingerprint of a problem, as a certificate states it."""
    return digest(json.dumps(statement, sort_keys=True).encode())


def _facts(row: Json) -> Json:
    """What a row asserts besides its status. The tables show its first fact as its answer."""
    facts = {key: value for key, value in row["facts"].items() if value is not None}
    facts.pop("statistics", None)
    if answers := [key for key in ("unique", "holds", "value") if key in facts]:
        need(answers[0] == next(iter(row["facts"])), "its answer is not its first fact")
    for key in facts.keys() & {"unique", "holds"}:
        flag(facts[key], key)
    for key in facts.keys() & {"value", "bound"}:
        facts[key] = Decimal(str(facts[key])) if NUMBER.fullmatch(str(facts[key])) else None
    if "bound" in facts and facts.get("bound_evidence") in (*CERTIFIED, "solver"):
        del facts["bound_evidence"]
    return facts


def _best(value: Decimal | int) -> Json:
    return {"value": value, "bound": value}


def _answers(row: Json, proved: Proved) -> bool:
    """Whether what was proved is what the row asks, with the facts that the row gives."""
    words, facts, claim, problem = row["words"], _facts(row), proved.claim, proved.problem
    asked = [word for word in QUESTIONS if word in words]
    has_aim = bool(AIMS.keys() & words.keys())
    if asked == ["disjoint"] and not has_aim:
        return (claim, proved.number, facts) == ("disjoint", words["disjoint"], {})
    if asked == ["property"] and not has_aim:
        name = words["property"].lower()
        return (claim, proved.name, facts) == ("property", name, {"holds": proved.found})
    if asked not in ([], ["unique"], ["longest"]):
        return False
    if not proved.found:
        wanted = "longest" if asked == ["longest"] and problem.n > 1 else "exists"
        return claim == wanted and facts in ({}, {"unique": False})
    if asked == ["unique"]:
        is_unique = claim == "count" and proved.number == 1
        has_two = claim in ("count", "distinct") and proved.number > 1
        return (is_unique or has_two) and facts == {"unique": is_unique}
    if asked == ["longest"] and not has_aim:
        is_longest = claim == "exists" or (claim == "longest" and proved.value == proved.bound)
        return is_longest and facts == _best(proved.value or problem.n)
    if asked == [] and has_aim and problem.objective is not None:
        is_best = claim == "optimum" and proved.value == proved.bound
        return is_best and facts == _best(problem.objective[0].exact(proved.value))
    return (asked, has_aim, claim, facts) == ([], False, "exists", {})


def _as_a_range(row: Json, proved: Proved) -> Json:
    """A row about the best tours, as one about the tours that are as good as its value.

    If there is just one of those, and it has that value, it is best.
    """
    words, facts = dict(row["words"]), _facts(row)
    (aim,) = AIMS.keys() & words.keys()
    word, value, bound = words.pop(aim), facts.pop("value", None), facts.pop("bound", None)
    shown = None
    if proved.tour is not None:
        cost = proved.problem.given(Sums).ranges[-1].cost
        shown = cost.exact(cost.of_tour(proved.tour))
        span = f"..{shown:f}" if aim == "minimize" else f"{shown:f}.."
        words["sum"] = [*words.get("sum", []), f"{word}={span}"]
    need(value == bound == shown, "its value is not that of the tour")
    return row | {"words": words, "facts": facts}


def _compared(row: Json, stated: Json, proved: Proved) -> tuple[list[str], bool]:
    """How a row's problem differs from its certificate's, and whether its question is answered."""
    require_known(row["words"])
    found = []
    if "unique" in row["words"] and AIMS.keys() & row["words"].keys():
        row = _as_a_range(row, proved)  # its digest is of the problem with the objective
    elif row.get("problem") != digest_of(stated):
        found.append("digest")
    if (said := problem_of_row(row, stated, proved.problem)) != stated:
        found = differences(Statement(said), proved.problem) + found
    return found, _answers(row, proved)


def _check_uncertified(row: Json) -> None:
    status, evidence, count = row.get("status"), row.get("evidence"), row["facts"].get("count")
    if count is not None:
        fits = (row.get("task"), status) == ("count", "none" if count == "0" else "found")
        fits &= evidence in (CONFIRMED if "confirm" in row["words"] else ("count",))
    elif evidence is None:
        fits = status == "unknown"
    else:  # that there is a tour is never a solver's bare word, though that it is best may be
        says_more = row["facts"].keys() & {"value", "holds", "unique"}
        fits = (row.get("task"), evidence) == ("solve", "solver")
        fits &= status == "none" or bool(says_more)
    need(fits, "its status does not fit its evidence")
    need(row.get("certificate") is None, "it names a certificate, and claims no such evidence")


def check_row(folder: str, row: Json, prove: Callable[[Json], Proved]) -> Proved | None:
    """What the row's certificate proves; or None for a count, or a row that claims to have none."""
    if row.get("task") != "solve" or row.get("evidence") not in CERTIFIED:
        _check_uncertified(row)
        return None
    name = str(row.get("certificate"))
    need(CERTIFICATE.fullmatch(name), f"its {row['evidence']} has no certificate")
    need(os.path.isfile(path := os.path.join(folder, name)), f"{name} is missing")
    with open(path, "rb") as file:
        need(digest(file.read()) == row.get("checksum"), f"{name} has been changed")
    try:
        certificate = load(path)
    except (ValueError, RecursionError):
        raise Invalid(f"{name} is not a certificate") from None
    try:
        proved = prove(certificate)
    except Invalid as flaw:
        raise Invalid(f"{name}: {flaw}") from None
    try:
        found, is_answered = _compared(row, certificate["problem"], proved)
    except Invalid as flaw:
        found = [str(flaw)]
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
        found = ["its words do not fit the certificate, or cannot be read"]
    need(not found, f"{name} is about another problem: {', '.join(found)}")
    said = f"{row.get('status')} ({row['evidence']})"
    shown = f"{'found' if proved.found else 'none'} ({proved.evidence})"
    need(said == shown, f"the journal says {said}, and {name} says {shown}")
    need(is_answered, f"{name} answers another question, or gives another value")
    return proved
