"""A false certificate for each guard that damaged ones do not reach. `FALSE` lists them all."""

RING = {"vertices": 4, "directed": False, "edges": [[0, 1], [1, 2], [2, 3], [3, 0]]}
ARCS = RING | {"directed": True}


def board(*shape, leaps=((1, 2),), **more):
    return {"board": {"shape": list(shape), "leaps": [list(leap) for leap in leaps], **more}}


def certificate(problem, witness, claim="exists", tour=None):
    fields = {"format": "hamtour-certificate", "version": 2, "claim": claim}
    fields |= {"problem": {"path": False} | problem, "witness": witness, "status": "none"}
    return fields if tour is None else fields | {"status": "found", "tour": tour}


def obstruction(kind, **keys):
    return {"evidence": "obstruction", "kind": kind, **keys}


def proof(kind, **keys):
    return {"evidence": "proof", "kind": kind, **keys}


def premise(*rule):
    return proof("clauses", premises=[list(rule)], lines=["2 0 1 0"])


def linear(*row):
    return proof("linear", rows=[list(row)], steps=[["sum", [0], [1]]])


def lrat(*lines):
    """The premise is the clauses `1 2` and `-1 -2`."""
    return proof("lrat", premises=[["out", 0]], lines=list(lines))


def longest(refutation, evidence="tour"):
    return {"evidence": evidence, "longest": True, "refutation": refutation}


WAZIR = board(2, 2, leaps=[(0, 1)])
GRAPH, DIGRAPH = {"graph": RING}, {"graph": ARCS}


NONE = [
    (GRAPH | {"start": 0, "end": 0}, proof("cases", branches=[]), "start is also the end"),
    (GRAPH | {"require": [[0, 0]]}, proof("cases", branches=[]), "not a legal move"),
    (GRAPH | {"clues": [[4, 1]]}, premise("step", 0), "clue is out of range"),
    (GRAPH | {"clues": []}, premise("step", 0), "no clues"),
    (GRAPH | {"regions": [0]}, premise("region", 0), "no region, or two"),
    (GRAPH | {"regions": [0] * 4}, premise("region", 1), "no such region"),
    (GRAPH | {"require": [[0, 1]]}, premise("require", [0, 2]), "does not require"),
    (GRAPH | {"symmetry": "mirror"}, obstruction("symmetry"), "only on a board"),
    (GRAPH | WAZIR, obstruction("parity"), "a board or a graph"),
    ({"graph": RING | {"edges": [[0, 0]]}}, obstruction("parity"), "to itself"),
    ({"graph": RING | {"labels": [1]}}, obstruction("parity"), "one label for each"),
    ({"graph": RING | {"labels": [[]] * 4}}, obstruction("parity"), "neither an integer"),
    (board(), obstruction("parity"), "dimensions"),
    (board(2, leaps=[(0, 0)]), obstruction("parity"), "a leap"),
    (board(2, cells="##"), obstruction("parity"), "space is empty"),
    (board(2, cells="."), obstruction("parity"), "for each place"),
    (board(5, 6) | {"symmetry": "rot90"}, obstruction("symmetry"), "no square"),
    (board(3, cells="..#") | {"symmetry": "mirror"}, obstruction("symmetry"), "holes lack"),
    (board(6, 6) | {"symmetry": "rot90"}, obstruction("symmetry"), "could keep"),
    (board(6, 6) | {"symmetry": "rot180"}, obstruction("symmetry"), "could rotate"),
    (WAZIR | {"symmetry": "mirror"}, obstruction("symmetry"), "could reverse"),
    (board(4, 1) | {"symmetry": "mirror"}, obstruction("symmetry"), "moves no cell"),
    (WAZIR, obstruction("symmetry"), "has no symmetry"),
    (WAZIR, obstruction("parity"), "may change the parity"),
    (board(2, 2, leaps=[(1, 1)], cells=".##."), obstruction("parity"), "same parity"),
    (board(3, 3, leaps=[(0, 1), (1, 1)]), obstruction("colours"), "may keep"),
    (GRAPH, obstruction("colours", cells=[0]), "one colour"),
    (GRAPH, obstruction("colours", cells=[0, 2]), "allow a tour"),
    (GRAPH | {"path": True}, obstruction("colours", cells=[0, 2, 4]), "hub has no colour"),
    (GRAPH, obstruction("degree"), "no cell is named"),
    (GRAPH, obstruction("degree", cells=[0]), "two moves or more"),
    (GRAPH, obstruction("degree", cells=[0, 0]), "named twice"),
    (DIGRAPH, obstruction("degree", cells=[0]), "arcs enough"),
    (GRAPH | {"path": True, "forbid": [[0, 1]]}, obstruction("degree", cells=[0, 1]), "ends"),
    (board(1) | {"path": True}, obstruction("degree", cells=[0]), "single cell"),
    (GRAPH, obstruction("disconnected", cells=[0, 1, 2, 3]), "everything"),
    (GRAPH, obstruction("disconnected", cells=[0, 1]), "leaves the set"),
    (GRAPH, obstruction("separator", cells=[0, 2]), "too few pieces"),
    (board(300, 300), obstruction("separator", cells=[302, 601]), "too few pieces"),
    (GRAPH, obstruction("hall", cells=[0, 2]), "satisfies Hall"),
    (GRAPH, obstruction("bound", cells=[0]), "does not bound"),
    (GRAPH, obstruction("cases", branches=[]), "evidence of this kind"),
    (DIGRAPH, obstruction("forced", moves=[]), "only on undirected"),
    (GRAPH, obstruction("forced", moves=[[0, 1], [1, 0]]), "listed twice"),
    (GRAPH, obstruction("forced", moves=[[0, 2]]), "not a legal move"),
    (board(6, 6), obstruction("forced", moves=[[1, 9]]), "not forced"),
    (GRAPH, obstruction("forced", moves=[[0, 1], [1, 2], [2, 3], [3, 0]]), "make a tour"),
    (GRAPH, obstruction("forced", moves=[[0, 1]]), "no contradiction"),
    (GRAPH | {"start": 0, "end": 2}, obstruction("forced", moves=[[2, 0], [0, 1]]), "after"),
    (DIGRAPH, proof("cases", branches=[]), "do not suit"),
    (GRAPH, proof("cases", branches=[]), "left unrefuted"),
    (GRAPH, proof("cases", branches=[[0, 2]]), "not on an undecided edge"),
    (board(1, 2, leaps=[(0, 1)]), proof("tables", joins=[[0, 1]]), "do not suit"),
    (GRAPH, proof("tables", joins=[]), "no join"),
    (GRAPH, proof("tables", joins=[[0, 0]]), "not there"),
    (GRAPH, proof("tables", joins=[[0, 1]]), "every table has a row"),
    (GRAPH, premise("given", [0, 1, 1]), "does not give"),
    (GRAPH, premise("given", [0, 0, 2]), "does not give"),
    (GRAPH | {"clues": [[0, 1], [2, 3]]}, premise("residue", [0, 3, 2, 1]), "does not give"),
    (GRAPH, premise("somewhere", [0]), "have 2 entries"),
    (GRAPH, premise("preceded", [4, 0]), "its vertex"),
    (GRAPH, premise("followed", [0, 4]), "its vertex"),
    (GRAPH, premise("residues", [0, 0, 1]), "its modulus"),
    (GRAPH, premise("eliminate", [0, 1, [4], [2]]), "its set"),
    (GRAPH, premise("eliminate", [0, 1, [2, 2], [3]]), "named twice"),
    (GRAPH, lrat(f"3 {'7' * 19} 0 0"), "over 18 digits"),
    (GRAPH, proof("clauses", premises=[], lines=[f"1 {'7' * 19} 0 0"]), "over 18 digits"),
    (GRAPH | {"through": [0, 0]}, premise("leg", 0), "one is repeated"),
    (GRAPH | {"sums": [[{"kind": "turns"}, 0]]}, premise("sum", 0), "with two ends"),
    (WAZIR | {"sums": [[{"kind": "turns"}, 0.5, None]]}, premise("sum", 0), "not whole"),
    (WAZIR | {"sums": [[{"kind": "turns"}, 0, None]]}, premise("sum", 1), "its sum"),
    (WAZIR | {"sums": [[{"kind": "turns"}, 0, None]]}, linear("sum", [0, -1]), "no such row"),
    (
        WAZIR | {"sums": [[{"kind": "axis", "axis": 0}, 0, None]]},
        linear("sum", [0, 1]),
        "no such end",
    ),
    (
        WAZIR | {"sums": [[{"kind": "axis", "axis": 0}, 0, 9]]},
        linear("sum", [0, -2]),
        "no such end",
    ),
    (GRAPH, linear("star", [0, [2]]), "not legal"),
    (GRAPH, linear("star", [0, [1, 3, 3]]), "left unrefuted"),
    (GRAPH, linear("image", [0, 1]), "has no symmetry"),
    (GRAPH, premise("leg", 0), "has no through"),
    (GRAPH, premise("", 0), "no rule"),
    (GRAPH, obstruction("pigeons"), "kind of refutation"),
    (GRAPH, proof("hall", cells=[0]), "evidence of this kind"),
    (WAZIR | {"balanced": False}, premise("balance", [0, 1]), "is not true"),
    (WAZIR | {"balanced": True}, premise("balance", [0, 2]), "its axes"),
    (GRAPH, lrat(), "no line"),
    (GRAPH, lrat("three"), "neither a lemma nor a deletion"),
    (GRAPH, lrat("4 0 1 0"), "misnumbered"),
    (GRAPH, lrat("3 0 0"), "does not follow"),
    (GRAPH, lrat("3 7 0 0"), "does not end with the empty clause"),
    (GRAPH, lrat("3 7 0 0", "4 -7 0 0", "5 0 3 4 0"), "line 2 does not follow"),
    (GRAPH, lrat("3 7 0 0", "3 d 3 0", "4 -7 0 0", "5 0 3 4 0"), "line 4 does not follow"),
    (GRAPH, lrat("3 1 0 0", "4 2 0 0", "5 0 3 4 2 0"), "line 1 does not follow"),
    (GRAPH, proof("tables", joins=[[0, 1], [2, 3], [4, 5]]), "every table has a row"),
    (GRAPH, proof("clauses", premises=[], lines=[]), "no line"),
    (DIGRAPH, premise("once", [0, 1]), "cycle of two"),
    (GRAPH, premise("once", [0]), "two ends"),
    (GRAPH, premise("visit", 0), "may be left out"),
    (GRAPH, premise("length", 4), "not the length"),
    (GRAPH, premise("known", 0), "its tour"),
    (GRAPH | {"end": 0, "clues": [[2, 2]]}, premise("fixed", [0, 2]), "do not fix"),
]

OTHERS = [
    (
        certificate(
            board(3, 3), longest(obstruction("degree", cells=[4]), "obstruction"), "longest"
        ),
        "complete tours only",
    ),
    (
        certificate(GRAPH | {"path": True}, longest(premise("once", [0, 4]), "proof"), "longest"),
        "one cell",
    ),
    (certificate(GRAPH, longest(None), "longest", [0, 1]), "too short"),
    (certificate(GRAPH, longest(premise("out", 0)), "longest", [0, 1, 2, 3]), "needs no"),
    (certificate(GRAPH, {"evidence": "tour", "others": []}, "count", [0, 1, 2, 3]), "missing"),
    (
        certificate(GRAPH, {"evidence": "proof", "others": []}, "distinct", [0, 1, 2, 3]),
        "misnamed",
    ),
    (
        certificate(GRAPH, {"evidence": "tour", "others": []}, "exists", [0, 1, 2, 3]),
        "no witness",
    ),
    (certificate(GRAPH, None, "best", [0, 1, 2, 3]), "the claim"),
    (certificate(GRAPH, None, "exists", []), "empty"),
    (certificate(GRAPH, None, "exists", [0, 1, 2, 3]) | {"version": 1}, "no key `claim`"),
    (
        certificate(board(2, leaps=[(0, 1)]), {"evidence": "basis", "basis": ["1"]})
        | {"status": "found"},
        "two cells",
    ),
    (
        certificate(board(3, 3), {"evidence": "basis", "basis": []}) | {"status": "found"},
        "only on a board 2",
    ),
]

DISJOINT = [
    (GRAPH, {"evidence": "tour", "others": [[0, 3, 2, 1]]}, [0, 1, 2, 3], "listed twice"),
    (GRAPH | {"path": True}, {"evidence": "tour", "others": [[1, 2, 3, 0]]}, [0, 1, 2, 3], "share"),
    (GRAPH, {"evidence": "tour", "others": []}, [0, 1, 2, 3], "a tour is missing"),
    (GRAPH, {"evidence": "tour", "others": [[0, 2, 1, 3]]}, [0, 1, 2, 3], "not a legal move"),
    (GRAPH | {"path": True}, {"evidence": "obstruction", "cell": 0}, None, "moves enough"),
    (GRAPH, {"evidence": "proof", "cell": 0}, None, "misnamed"),
    (GRAPH, {"premises": [["out", 0]], "lines": ["1 0 0"]}, None, "no rule"),
    (GRAPH, {"premises": [["layer", [2, "out", 0]]], "lines": ["1 0 0"]}, None, "its tour"),
    (
        GRAPH,
        {"premises": [["layer", [0, "apart", [0, 1]]]], "lines": ["1 0 0"]},
        None,
        "no rule",
    ),
    (
        GRAPH | {"path": True},
        {"premises": [["apart", [0, 4]]], "lines": ["1 0 0"]},
        None,
        "share an end",
    ),
]

FALSE = [
    *((certificate(problem, witness), flaw) for problem, witness, flaw in NONE),
    *OTHERS,
    *(
        (certificate(problem, witness | {"number": 2}, "disjoint", tour), flaw)
        for problem, witness, tour, flaw in DISJOINT
    ),
    (
        certificate(
            GRAPH | {"path": True}, longest(premise("somewhere", [0, 1])), "longest", [0, 1]
        ),
        "complete tours only",
    ),
    (
        certificate(
            board(1) | {"path": True},
            {"evidence": "tour", "number": 2, "others": [[0]]},
            "disjoint",
            [0],
        ),
        "listed twice",
    ),
    (
        certificate(
            board(1) | {"path": True},
            {"evidence": "obstruction", "number": 1, "cell": 0},
            "disjoint",
        ),
        "moves enough",
    ),
]
