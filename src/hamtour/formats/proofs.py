"""What a SAT solver writes: a model, or a DRAT or LRAT proof, as text or in binary."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from hamtour.formats.phrases import brief
from hamtour.model.clauses import ClauseList, Drat, Step
from hamtour.model.errors import InputError
from hamtour.model.graph import Array

DELETES = 2**62  # stands for the letter d among a text's numbers
_REMARKS = re.compile(rb"^[ \t]*(?:c\b|s[ \t]+UNSAT|UNSAT).*$", re.M | re.I)
_SATISFIABLE = re.compile(rb"^[ \t]*(?:s[ \t]+)?SAT(?:ISFIABLE)?\b.*$", re.M | re.I)
_OTHER_SYSTEMS = {
    rb"pseudo-Boolean proof": "a VeriPB proof, whose rules are cutting planes and redundance",
    rb"o[ \t]+\d+[ \t]+[-\d \t]*0\r?\n[oa][ \t]": "a FRAT proof; elaborate it to LRAT first",
    rb"p[ \t]+cnf": "a formula, and not a solver's model or proof",
}


def is_binary(head: bytes) -> bool:
    """A binary proof begins with a or d, and ends each line with a zero byte."""
    return (head[:1] in (b"a", b"d") and b"\0" in head and head[1:2] != b"\0") or head[:2] == b"a\0"


def is_from_solver(head: bytes, suffix: str) -> bool:
    """Whether a file is a model or a proof. No written tour has these marks."""
    if suffix in (".drat", ".drup", ".lrat"):
        return True
    if is_binary(head) and suffix != ".bin":
        return head[:1] == b"a" or head.count(b"\0") * 2 < len(head)  # and is not UTF-16
    if re.search(
        rb"^s[ \t]+(?:UN)?SATISFIABLE|\A\s*SAT\s+-?1\s|^v[ \t]+-?1[ \t]+-?2\s", head, re.M
    ):
        return True
    lines = head.strip().splitlines()[:1000]
    are_clauses = all(re.fullmatch(rb"[-\dd \t]*\b0\s*", line) for line in lines[:-1] or lines)
    return are_clauses and bool(re.search(rb"(?<!\S)-[1-9]|\bd ", head))


def _numbers(text: bytes, name: str) -> Array:
    if flaw := re.search(rb"[^-\d\sd]|\d{11}|-(?![1-9])|[^\s][-d]|d\S", text):
        start = text.rfind(b"\n", 0, flaw.end()) + 1
        line = text[start : start + 200].split(b"\n")[0].decode(errors="replace")
        place = text.count(b"\n", 0, start) + 1
        raise InputError(f"{name}, line {place}: expected whole numbers, not `{brief(line)}`")
    words = text.replace(b"d", b"%d" % DELETES).strip()
    numbers = np.fromstring(words, np.int64, sep=" ") if words else np.zeros(0, np.int64)
    if len(numbers) and numbers[-1] != 0:
        raise InputError(f"{name} is cut short: its last line does not end in 0")
    return numbers


def read_model(text: bytes, name: str) -> Array | None:
    """The literals of a model: on `v` lines, or after MiniSat's SAT. None if this is no model."""
    if is_binary(text[: 2**20]):
        return None
    if lines := re.findall(rb"^[ \t]*v[ \t](.*)$", text, re.M):
        text = b"\n".join(lines)
    elif _SATISFIABLE.search(text):
        text = _SATISFIABLE.sub(b"", _REMARKS.sub(b"", text))
    else:
        return None
    numbers = _numbers(text + b" 0", name)
    return numbers[numbers != 0]


def _varints(data: Array, name: str) -> Array:
    """Seven bits to a byte, the lowest first. An odd number stands for a negative one."""
    ends = np.flatnonzero(data < 128)
    starts = np.append(0, ends[:-1] + 1)
    values = (data[starts] & 127).astype(np.int64)
    if (ends - starts).max() > 5:
        raise InputError(f"{name}: this binary proof has a number that is too long")
    for i in range(1, 6):
        longer = np.flatnonzero(ends - starts >= i)
        values[longer] |= (data[starts[longer] + i] & 127).astype(np.int64) << (7 * i)
    return np.where(values & 1, -(values >> 1), values >> 1)


def _lrat(runs: ClauseList, deletes: Array, name: str) -> list[Step]:
    """A lemma is two runs of numbers. Deletions are dropped: the hints say what is used."""
    kept = runs.among(np.flatnonzero(~deletes))
    if len(kept) % 2 or (np.diff(kept.starts)[::2] == 0).any():
        raise InputError(f"{name}: a lemma of this LRAT proof lacks its number or its hints")
    return [Step(kept[i][0], kept[i][1:], kept[i + 1]) for i in range(0, len(kept), 2)]


def _binary(data: bytes, name: str) -> Drat | list[Step]:
    if data[-1]:
        raise InputError(f"{name} is cut short: its last line does not end in 0")
    raw = np.frombuffer(data, np.uint8)
    heads = np.append(0, np.flatnonzero(raw == 0)[:-1] + 1)
    letters = raw[heads]
    is_drat = np.isin(letters, list(b"ad")).all()
    has_letter = np.ones(len(heads), dtype=bool)
    if not is_drat:  # in LRAT, hints follow a lemma
        for i in range(1, len(heads)):
            has_letter[i] = not (has_letter[i - 1] and letters[i - 1] == ord("a"))
    if not np.isin(letters[has_letter], list(b"ad")).all():
        raise InputError(f"{name}: this is neither binary DRAT nor binary LRAT")
    runs = ClauseList.ended_by_zeros(_varints(np.delete(raw, heads[has_letter]), name))
    deletes = has_letter & (letters == ord("d"))
    return Drat(runs, deletes) if is_drat else _lrat(runs, deletes, name)


def _text(text: bytes, name: str) -> Drat | list[Step]:
    text = _REMARKS.sub(b"", text)
    for start, what in _OTHER_SYSTEMS.items():
        if re.match(rb"\s*" + start, text):
            raise InputError(f"{name} is {what}. The checker has the rules RUP and RAT")
    numbers = _numbers(text, name)
    if not len(numbers):
        raise InputError(f"{name} holds neither a model nor a proof")
    marked = ClauseList.ended_by_zeros(numbers)
    deletes = marked.sums((marked.literals == DELETES).astype(np.int64)) > 0
    runs = ClauseList.ended_by_zeros(numbers[numbers != DELETES])
    is_lrat = re.match(rb"\s*[1-9]\d*[ \t]+(?:d|(?:-?[1-9]\d*[ \t]+)*0[ \t]+(?:-?[1-9]|0))", text)
    return _lrat(runs, deletes, name) if is_lrat else Drat(runs, deletes)


def read_lines(lines: Sequence[str]) -> list[Step]:
    """The lemmas among a certificate's lines of LRAT, which the checker has accepted."""
    steps = []
    for first, *rest in map(str.split, lines):
        if rest[0] != "d":
            numbers = [*map(int, rest[:-1])]
            end = numbers.index(0)
            steps.append(Step(int(first), numbers[:end], numbers[end + 1 :]))
    return steps


def read_proof(data: bytes, name: str) -> Drat | list[Step]:
    """DRAT, or the lemmas of LRAT.

    >>> read_proof(b"-1 2 0\\nd 3 0\\n0\\n", "p").deletes.tolist(), read_proof(b"9 0 1 2 0", "p")
    ([False, True, False], [Step(number=9, clause=[], hints=[1, 2])])
    """
    return _binary(data, name) if is_binary(data[: 2**20]) else _text(data, name)
