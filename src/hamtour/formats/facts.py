"""A graph as the facts of an answer set program."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

from hamtour.formats.given import (
    Given,
    require_edges,
)
from hamtour.formats.labels import from_words
from hamtour.formats.phrases import brief
from hamtour.formats.readings import TwoReadings, way
from hamtour.formats.rows import Text
from hamtour.model.errors import InputError

_FACT = re.compile(r"\s*([a-z]\w*)\(((?:[^()]|\([^()]*\))*)\)\s*\.")
_TERM = re.compile(r'"[^"]*"|\w*\([^()]*\)|[^,]+')


def is_facts(file: Text) -> bool:
    return bool(re.search(r"^[a-z]\w*\(.*\) ?\.(?:\s|$)", file.start, re.MULTILINE))


def _terms(place: str, term: str) -> list[str]:
    """What one argument stands for: 1..4 is an interval, and (a;b) a pool."""
    term = term.strip()
    if ";" in term and term[0] != '"':
        return [each for part in term.strip("()").split(";") for each in _terms(place, part)]
    if interval := re.fullmatch(r"(-?[0-9]{1,18}) *\.\. *(-?[0-9]{1,18})", term):
        numbers = range(int(interval[1]), int(interval[2]) + 1)
        require_edges(place, 5 * len(numbers))
        return list(map(str, numbers))
    if not re.fullmatch(r'-?[0-9]+|[a-z]\w*|"[^"]*"|\w*\([\w, -]*\)', term):
        raise InputError(f"{place}: {brief(term)} is not a constant")
    return [term[1:-1] if term[0] == '"' else term.replace(" ", "")]


def _facts(file: Text) -> Iterator[tuple[str, tuple[str, ...]]]:
    for number, line in file.lines():
        line, place = line.partition("%")[0].strip(), file.place(number)
        if rest := _FACT.sub("", line):
            raise file.fault(f"{brief(rest)} is not a fact such as edge(1,2).", number)
        for predicate, inside in _FACT.findall(line):
            for arguments in re.split(r";(?![^()]*\))", inside):
                choices = [_terms(place, x) for x in _TERM.findall(arguments.replace(", ", ","))]
                require_edges(place, len(choices[0]) * len(choices[-1]) if choices[1:] else 0)
                yield from ((predicate, terms) for terms in itertools.product(*choices))


def read_facts(file: Text) -> Iterator[Given]:
    """node/1 names a vertex, edge/2 an edge, arc/2 an arc, and cost/3 gives one its weight."""
    pairs: dict[tuple[str, ...], dict[str, str]] = {}
    costs, predicates = [], set()
    for predicate, terms in _facts(file):
        if len(terms) == 1 and predicate in ("node", "vertex", "vtx", "v", "city"):
            pairs[terms * 2] = {}
        elif len(terms) in (2, 3) and predicate in ("edge", "e", "link", "road", "arc"):
            pairs[terms[:2]] = {"weight": terms[2]} if terms[2:] else {}
            predicates.add(predicate)
        elif len(terms) == 3 and predicate in ("cost", "weight", "edgewt"):
            costs.append((predicate, terms))
        else:
            cause = f"{predicate}/{len(terms)} is not a vertex, an edge or a cost; take it out"
            raise file.fault(f"{cause}, and give a start by --start, or a bound by --sum")
    if len(predicates) != 1:
        raise file.fault("it must give its edges by one predicate, such as edge or arc")
    arcs = {pair for pair in pairs if pair[0] != pair[1]}
    directed = file.asked.directed or "arc" in predicates
    two_way = sum(pair[::-1] in arcs for pair in arcs)
    if not directed and file.asked.format is None and 0 < two_way < len(arcs):
        ways = way("a graph", "asp"), way("a digraph", "arcs")
        raise TwoReadings(f"{file.name} gives some edges both ways and some one way", ways)
    for predicate, (a, b, cost) in costs:
        if (a, b) in pairs:
            pairs[a, b] = {predicate: cost, "weight": cost}
        if not directed and pairs.get((b, a)) == {}:
            pairs[b, a] = {predicate: cost, "weight": cost}
    yield from_words(file, [(a, b, each) for (a, b), each in pairs.items()], directed)
