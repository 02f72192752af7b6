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
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any

from .certificate import current, statement_of
from .fields import Invalid, need
from .files import load, parse
from .rows import AIMS, QUESTIONS, Json, problem_of_row, shape_named
from .statement import Statement
from .tours import read_tour

JOURNAL = "sweep.journal"
HEADS = [{"format": "hamtour-sweep", "version": version} for version in (1, 2)]
CERTIFIED = ("tour", "basis", "obstruction", "proof")
REPEATABLE = ("require", "forbid", "clue", "through", "sum", "no_edge")
NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?(e-[0-9]{1,3})?")
CERTIFICATE = re.compile(r"certificates/[A-Za-z0-9_-]{1,80}-[0-9a-f]{16}\.json(\.gz)?")


def _words(flags: Any) -> Json:
    words: Json = {}
    for flag in flags:
        name, *values = shlex.split(flag)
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
            if statistics := row.pop("statistics", None):
                facts["statistics"] = statistics
            if "property" in words:
                facts["holds"] = {"found": True, "none": False}.get(row["status"])
            row |= {"words": words, "facts": facts}
        if [type(row[key]) for key in ("space", "words", "facts")] == [str, dict, dict]:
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
            try:
                if checksum != b"%08x" % zlib.crc32(text):
                    raise ValueError("the checksum is wrong")
                row = current_row(parse(text), head["version"])
            except ValueError:
                need(not line.endswith(b"\n"), f"{JOURNAL}, line {number} is damaged")
            else:
                yield row


def name_of(row: Json) -> str:
    """The case as it would be typed."""
    flags = [row["space"]]
    for word, value in {"piece": row.get("piece"), **row["words"]}.items():
        flag = f"--{word.replace('_', '-')}"
        for item in value if type(value) is list else [value]:
            if item is not None:
                flags.append(flag if item is True else f"{flag} {shlex.quote(str(item))}")
    return " ".join(flags)


def takes_its_certificates_word(row: Json) -> bool:
    """Whether part of the row's problem was in a file, a named graph or a Python object."""
    words = row["words"]
    costs = [str(words.get(key)) for key in AIMS] + words.get("sum", [])
    has_weights = any(cost.partition("=")[0].strip().lower() == "cost" for cost in costs)
    return shape_named(row["space"]) is None or "regions" in words or has_weights


def caveat(count: int) -> str:
    """For so many rows that take their certificates' word."""
    if not count:
        return ""
    return f" For {count:,}, the certificate alone says what a file, a graph or a dict held."


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _exact(number: Any) -> Decimal | None:
    return Decimal(str(number)) if NUMBER.fullmatch(str(number)) else None


def _facts(row: Json) -> Json:
    """What a row asserts besides its status."""
    given = (key for key, value in row["facts"].items() if value is not None)
    return {key: row["facts"][key] for key in given if key not in ("statistics", "bound_evidence")}


def _answers(row: Json, certificate: Json, problem: Statement) -> bool:
    """Whether the claim is what the row asks, with the facts that the row gives."""
    claim, witness, words = certificate["claim"], certificate.get("witness") or {}, row["words"]
    found = certificate["status"] == "found"
    facts = _facts(row)
    asked = [word for word in (*QUESTIONS, *AIMS) if word in words]
    if "disjoint" in asked:  # an objective or a length would be another question
        is_same = claim == "disjoint" and witness["number"] == words["disjoint"]
        return is_same and asked == ["disjoint"] and not facts
    if asked == ["property"]:
        is_same = claim == "property" and witness["property"] == words["property"].lower()
        return is_same and facts == {"holds": found}
    if not found:
        is_any_length = "longest" in asked and problem.n > 1
        is_same = claim == ("longest" if is_any_length else "exists") and "property" not in asked
        return is_same and facts in ({}, {"unique": False})
    if not asked:
        return claim == "exists" and not facts
    if asked == ["unique"]:
        is_unique = claim == "count" and not witness["others"]
        has_two = claim in ("count", "distinct") and bool(witness["others"])
        return (is_unique or has_two) and facts == {"unique": is_unique}
    if asked == ["longest"] and claim in ("exists", "longest") and "tour" in certificate:
        value, places = len(read_tour(problem, certificate["tour"])), 0
    elif len(asked) == 1 and asked[0] in AIMS and claim == "optimum" and problem.objective:
        cost = problem.objective[0]
        value, places = cost.of_tour(read_tour(problem, certificate["tour"])), cost.places
    else:
        return False
    best = Decimal(f"{value}e-{places}")
    said = {key: _exact(number) for key, number in facts.items()}
    return witness.get("bound", value) == value and said == {"value": best, "bound": best}


def _check_uncertified(row: Json) -> None:
    said = row.get("task"), row.get("status"), row.get("evidence")
    if row["facts"].get("count") is not None:
        fits = said[:2] == ("count", "none" if row["facts"]["count"] == "0" else "found")
        fits &= said[2] in (
            ("confirmed", "solver", "proof") if "confirm" in row["words"] else ("count",)
        )
    elif row.get("evidence") is None:
        fits = row.get("status") == "unknown"
    else:  # that there is a tour is never a solver's bare word, though that it is best may be
        says_more = row["facts"].keys() & {"value", "holds", "unique"}
        fits = said == ("solve", row.get("status") if says_more else "none", "solver")
    need(fits, "its status does not fit its evidence")
    need(row.get("certificate") is None, "it names a certificate, and claims no such evidence")


def is_among_the_best(row: Json) -> bool:
    return "unique" in row["words"] and any(aim in row["words"] for aim in AIMS)


def _as_a_range(row: Json) -> Json:
    """A row about the best tours, as one about the tours that are as good as its value.

    If there is just one of those, it is best. If there are two, that the value is best is unproved.
    """
    words, facts = dict(row["words"]), dict(row["facts"])
    aim = next(aim for aim in AIMS if aim in words)
    cost, value, bound = words.pop(aim), facts.pop("value", None), facts.pop("bound", None)
    need(value == bound, "its bound is not its value")
    if value is not None:
        span = f"..{_exact(value):f}" if aim == "minimize" else f"{_exact(value):f}.."
        words["sum"] = [*words.get("sum", []), f"{cost}={span}"]
    return row | {"words": words, "facts": facts}


def check_row(folder: str, row: Json, check: Callable[[Json], str]) -> str | None:
    """What the row's certificate proves, by `check`; or None if the row claims to have none."""
    if row.get("task") == "count" or row.get("evidence") not in CERTIFIED:
        _check_uncertified(row)
        return None
    name = str(row.get("certificate"))
    need(CERTIFICATE.fullmatch(name), f"its {row['evidence']} has no certificate")
    need(os.path.isfile(path := os.path.join(folder, name)), f"{name} is missing")
    with open(path, "rb") as file:
        need(_digest(file.read()) == row.get("checksum"), f"{name} has been changed")
    try:
        certificate = load(path)
    except (ValueError, RecursionError):
        raise Invalid(f"{name} is not a certificate") from None
    try:
        certificate = current(certificate)
        need(certificate.get("claim") != "theorem", "it is a theorem")
        sentence = check(certificate)
    except Invalid as flaw:
        raise Invalid(f"{name}: {flaw}") from None
    problem, stated = statement_of(certificate), certificate["problem"]
    is_restated = is_among_the_best(row)  # its digest is of the problem with the objective
    try:
        row = _as_a_range(row) if is_restated else row
        differences = Statement(problem_of_row(row, stated, problem)).differences(problem)
        is_answered = row["task"] == "solve" and _answers(row, certificate, problem)
    except Invalid as flaw:
        differences = [str(flaw)]
    except (ValueError, LookupError, TypeError, AttributeError, ZeroDivisionError):
        differences = ["its words do not fit the certificate, or cannot be read"]
    if not is_restated and row.get("problem") != _digest(
        json.dumps(stated, sort_keys=True).encode()
    ):
        differences.append("digest")
    need(not differences, f"{name} is about another problem: {', '.join(differences)}")
    evidence = (certificate.get("witness") or {"evidence": "tour"})["evidence"]
    said, shown = (
        f"{row.get('status')} ({row['evidence']})",
        f"{certificate['status']} ({evidence})",
    )
    need(said == shown, f"the journal says {said}, and {name} says {shown}")
    need(is_answered, f"{name} answers another question, or gives another value")
    return sentence
