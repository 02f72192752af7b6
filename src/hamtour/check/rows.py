"""What a row of a sweep says: the problem that its space, piece and words state.

hamtour's own readers are not at hand here, so sizes, pieces and cells are read a second time.
"""

import contextlib
import math
import re
import unicodedata
from fractions import Fraction
from typing import Any

from .kernel.constraints import CONSTRAINTS
from .kernel.reading import Invalid, Json, choice, need
from .kernel.spaces import Board
from .kernel.statement import AIMS, Statement

PIECES = {
    "wazir": "0,1",
    "ferz": "1,1",
    "dabbaba": "0,2",
    "knight": "1,2",
    "alfil": "2,2",
    "threeleaper": "0,3",
    "camel": "1,3",
    "zebra": "2,3",
    "tripper": "3,3",
    "fourleaper": "0,4",
    "giraffe": "1,4",
    "stag": "2,4",
    "antelope": "3,4",
    "commuter": "4,4",
    "king": "0,1+1,1",
    "fiveleaper": "0,5+3,4",
}
WRAPS: dict[str, Json] = {
    "rows": {"wrap": [0]},
    "cols": {"wrap": [1]},
    "columns": {"wrap": [1]},
    "both": {"wrap": [0, 1]},
    "mobius": {"wrap": [1], "twisted": True},
    "klein": {"wrap": [0, 1], "twisted": True},
}
QUESTIONS = ("longest", "unique", "disjoint", "property")
OF_THE_SPACE = ("path", "waypoints", "wrap", "euclidean", "clue", "sum")
BARE = ("path", "waypoints", "euclidean", "uncrossed", "balanced", "longest", "unique", "confirm")
REPEATABLE = ("require", "forbid", "clue", "through", "sum", "no_edge")
OF_FILES = ("input_format", "cells", "no_edge", "columns", "metric")
OF_THE_RUN = ("engine", "encoding", "solver", "variant", "confirm")


def shape_named(space: str) -> list[int] | None:
    """The sides of the box, if the name is a size. A result that was set aside has a suffix."""
    text = re.sub(r" \[[0-9a-f]*\]$", "", space).strip()
    text = unicodedata.normalize("NFKC", re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", text)).lower()
    text = re.sub(r"^\{0, ?1\}", "2", text.replace("**", "^"))
    parts, shape = re.split("[x×✕*]|by", text), []
    for part in parts:
        power = re.fullmatch(r"\s*\+?([0-9]{1,30})\s*(?:\^\s*\+?([0-9]{1,5})\s*)?", part)
        if power is None:
            return None
        shape += [int(power[1])] * int(power[2] or 1)
    return shape if len(parts) > 1 or "^" in text else None


def _piece(name: str, is_euclidean: bool) -> Json:
    parts = "".join(name.lower().split()).split("+")
    unnamed = "+".join(PIECES.get(re.sub("[-_]", "", part), part) for part in parts)
    leaps, lengths = [], []
    for part in unnamed.split("+"):
        if leap := re.fullmatch(r"[(\[]?([0-9]+),([0-9]+)[)\]]?(?:-?leaper)?", part):
            leaps.append(sorted(map(int, leap.groups())))
        elif root := re.fullmatch(r"(?:sqrt|√)[({]?([0-9]+)[)}]?", part):
            lengths.append(int(root[1]))
        else:
            raise Invalid("its piece cannot be read")
    if is_euclidean:
        leaps, lengths = [], [*lengths, *(a * a + b * b for a, b in leaps)]
    return {key: value for key, value in (("leaps", leaps), ("lengths", lengths)) if value}


def _coordinates(text: str, shape: list[int]) -> list[int]:
    """From 2,3 or d6 or 0110. A negative number counts from the far side."""
    if len(text) == len(shape) > 1 and max(shape) <= 2 and not text.strip("01"):
        return [*map(int, text)]
    if square := re.fullmatch("([a-z]+)([0-9]+)", text.lower()):
        column = 0
        for letter in square[1]:
            column = 26 * column + ord(letter) - ord("a") + 1
        return [shape[0] - int(square[2]), column - 1]
    digits = re.split(r"\s*[,;]\s*|\s+", text.strip("()[] "))
    numbers = [int(digit.removesuffix(".0")) for digit in digits]
    return [x + side if x < 0 else x for x, side in zip(numbers, shape, strict=True)]


class _Names:
    """The cells and moves that words name. Raises ValueError or LookupError if they name none."""

    def __init__(self, problem: Statement) -> None:
        self.space, self.labels = problem.space, dict[str, int]()
        if not isinstance(self.space, Board):
            spelled = [unicodedata.normalize("NFC", str(label)) for label in self.space.labels]
            for v, label in enumerate(spelled):
                if label.startswith("("):  # a tuple is typed with no spaces and no quotes
                    bare = label[1:-1].replace(", ", ",").replace("'", "").rstrip(",")
                    self.labels |= {bare: v, f"({bare})": v}
            self.labels |= {label: v for v, label in enumerate(spelled)}

    def cell(self, text: str) -> int:
        board, text = self.space, unicodedata.normalize("NFC", text)
        if not isinstance(board, Board):
            return self.labels[text if text in self.labels else text.strip()]
        place = 0
        for x, side in zip(_coordinates(text.strip(), board.shape), board.shape, strict=True):
            place = place * side + range(side).index(x)
        return place if board.places is None else board.cells[place]

    def cells(self, texts: list[str]) -> list[int]:
        """Several cells of a board that were given as one tuple are written with colons."""
        if isinstance(self.space, Board):
            texts = [part for text in texts for part in text.split(":")]
        return [*map(self.cell, texts)]

    def _ends(self, text: str) -> list[int]:
        """A label may have colons too, so each is tried."""
        for colon in re.finditer(":", text):
            with contextlib.suppress(LookupError):
                return [self.cell(text[: colon.start()]), self.cell(text[colon.end() :])]
        return [*map(self.cell, text.split(":"))]

    def moves(self, texts: list[str]) -> list[list[int]]:
        if isinstance(self.space, Board):
            ends = self.cells(texts)
        else:
            ends = [v for text in texts for v in self._ends(text)]
        return [[a, b] for a, b in zip(ends[::2], ends[1::2], strict=True)]


def _cost(word: str, problem: Statement, stated: Any) -> Any:
    """Only the certificate has weights. A board's come from Python, and are always called cost."""
    name = word.strip().lower()
    if isinstance(problem.space, Board) and name != "cost":
        axis = re.fullmatch("axis([0-9]+)", name)
        return {"kind": "axis", "axis": int(axis[1])} if axis else {"kind": name}
    is_named = stated["kind"] == "weights" and stated["name"].strip().lower() == name
    need(is_named, f"its certificate has no weights called {word}")
    return stated


def _sum(word: str, problem: Statement, stated: Any) -> list[Any]:
    name, _, span = word.rpartition("=")
    cost, ends = _cost(name, problem, stated[0]), span.split("..")
    unit = 10 ** cost.get("places", 0)
    need(not re.search("[eE][-+]?[0-9]{4}", span), "an end of its sum is too large")
    low = None if ends[0] in ("", "-inf") else math.ceil(Fraction(ends[0]) * unit)
    high = None if ends[-1] in ("", "inf") else math.floor(Fraction(ends[-1]) * unit)
    return [cost, low, high]


def _space(row: Json, stated: Json) -> Json:
    """A size is the whole box. What a file held, or a named graph, the certificate must say."""
    words, shape = row["words"], shape_named(row["space"])
    if shape is None and "graph" in stated:
        is_plain = row.get("piece") is None and not {"wrap", "euclidean"} & words.keys()
        need(is_plain and row.get("shape") is None, "it is about a board, its certificate is not")
        return {"graph": stated["graph"]}
    need(shape or row.get("from_file"), "its space is neither a size nor a file")
    need(shape in (None, row["shape"]), "its size and its shape differ")
    board = {"shape": row["shape"]} | _piece(row["piece"], bool(words.get("euclidean")))
    if "wrap" in words:
        board |= choice(words["wrap"].lower(), "its wrap", WRAPS)
    if shape is None and "cells" in stated["board"]:
        board["cells"] = stated["board"]["cells"]
    return {"board": board}


def require_known(words: Json) -> None:
    known = {*CONSTRAINTS, *AIMS, *QUESTIONS, *OF_THE_SPACE, *OF_FILES, *OF_THE_RUN}
    for word, value in words.items():
        need(word in known - {"clues", "sums"}, f"its word {word[:40]!r} is unknown")
        fits = (value is True) == (word in BARE) and (type(value) is list or word not in REPEATABLE)
        is_said = fits and value not in (None, False, [])
        need(is_said, f"its word {word} has no value that it can take")


def problem_of_row(row: Json, stated: Json, problem: Statement) -> Json:
    """The statement that a row stands for. `stated` is its certificate's, and `problem` that read.

    Raises Invalid, or for words of the wrong form ValueError, LookupError or TypeError.
    """
    words, names = row["words"], _Names(problem)
    said = _space(row, stated)
    said["path"] = bool(words.get("path") or words.get("waypoints"))
    if row.get("from_file") and shape_named(row["space"]) is None:
        in_files = ["start", "clues", "require"]
        in_files += ["end", "through"] if words.get("waypoints") else []
        said |= {key: stated[key] for key in in_files if key in stated}
    for key, word in words.items():
        if key in ("require", "forbid"):
            moves = names.moves(word)
            if key == "forbid":  # to forbid what is no move changes nothing
                moves = [move for move in moves if problem.space.is_move(*move)]
            said[key] = [*said.get(key, []), *moves]
        elif key == "clue":
            clues = (clue.rpartition("=") for clue in word)
            said["clues"] = said.get("clues", []) + [[names.cell(c), int(t)] for c, _, t in clues]
        elif key == "through":
            cells = names.cells(word)
            in_file = said.get(key, [])  # as the certificate has them, it ends with these
            said[key] = in_file[: max(0, len(in_file) - len(cells))] + cells
        elif key == "sum":
            both = zip(word, stated["sums"], strict=True)
            said["sums"] = [_sum(each, problem, given) for each, given in both]
        elif key in AIMS and (key in stated or row["status"] != "none"):
            said[key] = _cost(word, problem, stated[key])
        elif key == "regions":
            said[key] = stated[key]
        elif key == "symmetry":
            said[key] = word.strip().lower()
        elif key in CONSTRAINTS:
            said[key] = True if word is True else names.cell(word)
    if not said["path"]:  # a cycle comes back to its start, and its waypoints include its ends
        if said.get("end") == said.get("start"):
            said.pop("end", None)
        if "through" in said:
            stops = dict.fromkeys([said.get("start"), *said["through"], said.get("end")])
            said["through"] = [v for v in stops if v is not None]
    return {key: value for key, value in said.items() if value != []}
