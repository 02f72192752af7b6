"""Tours of a board as text: each notation, and how to tell which one a text is in."""

from __future__ import annotations

import itertools
import math
import operator
import re

import numpy as np

from hamtour.formats.cells import absence, square
from hamtour.formats.given import warn
from hamtour.formats.numerals import is_counting, is_number
from hamtour.formats.phrases import brief
from hamtour.formats.rows import BLOCK, Text, fields
from hamtour.formats.tables import MOST_TITLES, Table, drawn
from hamtour.formats.written import (
    BLANK,
    NotATour,
    Written,
    from_coordinates,
    from_grid,
    from_words,
    in_order,
    require_cells,
)
from hamtour.model.board import Board
from hamtour.model.graph import Array

ARROW = r"<?[-=]{1,3}>|[→⟶⇒↦➔➜>]"
_COMMAND = re.compile(
    r"\\(?:begin|end|[vh]space\*?|label|tag)(?:\{[^{}]*\})+|\\[a-zA-Z]+|\\.|[$~&]"
)
_DEFINITION = re.compile(r"\\coloneqq?|\\equiv|≔|(?<![<=])=(?![=>])")
_TUPLE = re.compile(
    r"[(\[{](?<![\w}].)\s*+(-?[0-9]{1,18}(?:[ \t\n,;]++-?[0-9]{1,18})*+)[\s,]*+[)\]}]"
)
_HARMLESS = re.compile(r"(?<=[\w}])\([^()]*\)|^ *[0-9]+\)", re.MULTILINE)  # C(2,5), and 1)
_BROKEN = re.compile(r"[()]|[0-9] *, *[0-9]|\.\.\.|…")
_PROSE = re.compile(
    r"^[ \t\"*`]*+(?:#++ *+|%|//|(?![Xx]+\b))(?=[^\W\d_]{2}|.*?[^\W\d_]{2}\b).*", re.M
)
_DAMAGED_ROW = re.compile(r"[^,;:=\t]{1,12}(?:[,;\t][0-9]+)+ *")  # NaN,3 is no title
_SIZE = re.compile(r"\A\s*[0-9]+ ?[x×] ?[0-9]+[ \t,;]*$", re.M | re.I)
_WORD = re.compile(r"(?<![^\W\d_])(?![Xx]+\b)[^\W\d_]{2,}\b")
_BETWEEN = re.compile(rf"{ARROW}|(?<=\w)-+|--+|-(?![0-9])|[–—]|\.(?=\s*\Z)")
_SPACES = str.maketrans(dict.fromkeys(",;|\"'[](){}", " "))
_STEP_NUMBER = re.compile(r"(?<![\w,.])[0-9]++[.:]+(?![0-9]|\s*\Z)|^ *[0-9]+\)", re.MULTILINE)
_STEP_WORD = re.compile(
    r"(?i)\b(?:move|step|jump)(?: no\.)? *#?[0-9]+ *(?:[:.)=]|-?->?)(?: *to\b)?"
)
_NUMBER = re.compile(r"[0-9](?:\.[0-9]+)?[eE]\+[0-9]+|[0-9]+(?:\.0+\b)?")
# A square, any other word, or a gap: ... or a ? that follows no square.
_SQUARE = re.compile(r"(?:[♘♞]|[^\W\d_])+(?:[0-9]+|\S*)|(?<![0-9])(?:\.\.\.|…)|(?<![0-9+#!?])\?+")
_NO_STEP = re.compile(r"[-#Xx.·_*]*")
_FIRST_CELL = re.compile(r"\s*from\s+([01]+)\b", re.I)  # of a sequence of transitions


def _without_latex(text: str) -> str:
    """Blank LaTeX's commands. In a table, which has ampersands, a row's end becomes a line's."""
    text = re.sub(r"\\[lc]?dots[a-z]?", "...", text)
    return _COMMAND.sub(" ", text.replace("\\\\", "\n") if "&" in text else text)


def _without_prose(text: str) -> str:
    """Blank the titles, headings and remarks. After a label such as "Tour:", keep the data."""

    def in_braces(match: re.Match[str]) -> str:
        has_list = _TUPLE.search(match[0]) or re.search(r"[:=]\s*[\[(]", match[0])
        is_remark = _WORD.search(match[0]) and not has_list  # as in PGN
        return "\n" * match[0].count("\n") if is_remark else match[0]

    def on_line(match: re.Match[str]) -> str:
        line = match[0]
        if not (word := _WORD.search(line)) or _DAMAGED_ROW.fullmatch(line):
            return line
        data = re.split("[:=](?!>)", line)[-1]
        if not _WORD.search(data) and len(re.findall("[0-9]+", data[:999])) > 3:
            return data
        return line if len(re.findall("[0-9]+", line[: word.start()])) > 2 else ""

    text = re.sub(r"\{[^{}]*\}", in_braces, _STEP_WORD.sub("", text))
    return _SIZE.sub("", _PROSE.sub(on_line, text), count=1)


def _spaced(file: Text) -> Text:
    """The text with nothing but white space between its entries."""
    text = file.content.translate(_SPACES)
    if re.search(r"[^\w \t\n]", text):
        text = _BETWEEN.sub(" ", _STEP_NUMBER.sub(" ", text))
    return file.holding(text)


def _read_integers(file: Text, board: Board) -> Written:
    return from_words(board, _spaced(file).words().whole(), shift=True)


def _read_coordinates(file: Text, board: Board) -> Written:
    """A line holds whole cells, or a step's number and then one cell."""
    k, words = len(board.shape), _spaced(file).words()
    numbers = words.whole()
    may_be_numbered = len(numbers) > 2 * (k + 1) and words.widths[0] % (k + 1) == 0
    width = k + bool(may_be_numbered and is_counting(numbers[:: k + 1].tolist()))
    words.column(0).refuse(words.widths % width, f"the cell at {{}} {absence((), board)}")
    cells = numbers.reshape(-1, width)[:, width - k :]
    return from_coordinates(board, cells, lambda step: ",".join(map(str, cells[step])), shift=True)


def _has_tuples(text: str) -> bool:
    return len(_TUPLE.findall(_without_latex(text[:BLOCK]))) > 1


def _chain(file: Text, text: str) -> str:
    """The text from the sign that defines the chain, if there is one; what is before is blanked."""
    parts = _DEFINITION.split(text) if text.count("=") < 100 else [text]
    chains = [at for at, part in enumerate(parts) if _has_tuples(part)]
    if len(chains) > 1:
        raise file.fault(f"it defines {len(chains)} chains; give one to a file")
    return "\n" * "".join(parts[: chains[0]]).count("\n") + parts[chains[0]] if chains else text


def _read_tuples(file: Text, board: Board) -> Written:
    """Anything may stand between tuples but the remains of another. Brackets may enclose all."""
    k, pieces = len(board.shape), _TUPLE.split(file.content)
    gaps, cells = pieces[::2], pieces[1::2]
    gaps[0], gaps[-1] = gaps[0].rstrip("( \n"), gaps[-1].lstrip(" ,\n").removeprefix(")")
    for gap in dict.fromkeys(gaps):
        if broken := _BROKEN.search(_HARMLESS.sub(lambda call: " " * len(call[0]), gap)):
            before = "".join(pieces[: 2 * gaps.index(gap)]) + gap[: broken.start()]
            rest = brief(gap[broken.start() :].partition("\n")[0].strip())
            raise file.fault(f"expected a tuple of whole numbers at {rest}", before.count("\n") + 1)
    one_a_line = ":".join(cells).translate(str.maketrans(":,;\n", "\n   "))
    words = file.holding(one_a_line).words()
    for step in np.flatnonzero(words.widths != k):
        raise file.fault(f"step {step + 1}, ({brief(cells[step])}), {absence((), board)}")
    table = words.whole().reshape(-1, k)
    return from_coordinates(board, table, lambda step: f"({cells[step]})", shift=True)


def _read_bits(file: Text, board: Board) -> Written:
    k, words = len(board.shape), _spaced(file).content.split()
    if len(words) % 2 == 0 and len(words) > 4 and is_counting(words[::2]):
        words = words[1::2]
    if not any(word[0] == "0" and len(word) > 1 for word in words):
        words = [word.zfill(k) for word in words]  # a spreadsheet has dropped the leading zeros
    if odd := next((word for word in words if not word.isdecimal()), None):
        raise file.fault(f"{brief(odd)} is not a string of bits")
    is_bad = np.array([len(word) != k or bool(word.strip("01")) for word in words])
    require_cells(is_bad, board.n, words.__getitem__, f"is not a string of {k} bits")
    bits = np.frombuffer("".join(words).encode(), dtype=np.uint8).reshape(-1, k) - ord("0")
    return from_coordinates(board, bits, words.__getitem__, shift=False)


def _read_algebraic(file: Text, board: Board) -> Written:
    """Squares such as f3, perhaps after a piece's letter. Numbers and signs are passed over."""
    words, cells = [], []
    for number, line in file.lines():
        for word in _SQUARE.findall(line):
            cell = square(word, board)
            if cell is None or cell[1] >= board.shape[1]:
                cell = square(re.sub("^[NKQRBSC♘♞]?x?", "", word), board) or cell
            if cell is None:
                raise file.fault(f"{brief(word)} is not a square", number)
            words.append(word)
            cells.append((max(cell[0], -1), cell[1]))
    table = np.array(cells, dtype=np.int64).reshape(-1, 2)
    return from_coordinates(board, table, words.__getitem__, shift=False)


def _moves(text: str, board: Board) -> list[str]:
    """Of transitions. Commas part them if nothing else does; or nothing does, between digits."""
    words = re.sub(r"#.*|[\[\]();]", " ", text).replace(", ", " ").replace(",\n", " ").split()
    if len(words) == 1 and board.n > 2 and (board.n > 4 or len(words[0]) > 3):
        return words[0].strip(",").split(",") if "," in words[0] else [*words[0]]
    return words


def _shows_transitions(text: str, board: Board) -> bool:
    """Whether it has as many moves as a tour, each of different axes, and too few to name cells."""
    if not board.is_cube or board.n < 8 or re.search(r"[^\d\s,]", text):
        return board.is_cube and bool(_FIRST_CELL.match(text))
    moves = _moves(text, board)
    known = {str(axis) for axis in range(len(board.shape) + 1)}
    are_axes = (len(known.intersection(move.split(","))) > move.count(",") for move in set(moves))
    return len(moves) in (board.n - 1, board.n) and all(are_axes)


def _read_transitions(file: Text, board: Board) -> Written:
    """Each move is the axes that it changes, from 1 if there is an axis k and no axis 0."""
    k, start = len(board.shape), _FIRST_CELL.match(file.content)
    if start and len(start[1]) != k:
        raise file.fault(f"the first cell, {brief(start[1])}, does not have {k} bits")
    moves = _moves(file.content[start.end() if start else 0 :], board)
    if odd := [move for move in moves if not re.fullmatch(r"\d{1,5}(,\d{1,5})*", move)]:
        raise file.fault(f"{brief(odd[0])} is not a list of axes")
    axes = [{*map(int, move.split(","))} for move in moves]
    last = k - 1
    if any(k in each for each in axes) and not any(0 in each for each in axes):
        last = k
        warn("the axes are read as counting from 1, since they fit so")
    for step in (step for step, each in enumerate(axes) if max(each) > last):
        raise NotATour(f"Step {step + 2}, {brief(moves[step])}, is past the last axis, {last}.")
    flips = (sum(1 << (last - axis) for axis in each) for each in axes)
    order = [*itertools.accumulate(flips, operator.xor, initial=int(start[1], 2) if start else 0)]
    return Written(np.array(order, dtype=np.int64), lambda step: board.spell(order[step]))


def _rows_of_steps(file: Text) -> list[Array]:
    """The numbers of each row of a grid. The letters of a chess diagram's files are left out."""
    if re.search(r"[^0-9 \n]", text := file.content):
        text = re.sub(r"[\])] *,|[\[\]()]", " ", re.sub(r"[\])] *+,? *+[\[(]", "\n", text))
        lines: list[str] = []
        for row in drawn(file.holding(text))[1]:
            cells = fields(row.text) if any(" " in cell for cell in row.cells) else row.padded
            if not re.fullmatch("a(?:b[a-z]*)?", "".join(cells).lower()):
                lines += [""] * (row.line - 1 - len(lines))
                lines.append(" ".join(str(BLANK) if _NO_STEP.fullmatch(x) else x for x in cells))
        text = "\n".join(lines)
    words = file.holding(text).words()
    words.refuse((values := words.whole()) < BLANK, "{} is not the number of a step")
    return np.split(values, words.starts[1:])


def _is_margin(line: list[int]) -> bool:
    """Whether these are blank, or label rows or columns: 0 or 1 upwards, or down to 1."""
    labels = [value for value in line if value != BLANK]
    return is_counting(labels) or labels == list(range(len(labels), 0, -1))


def _without_margins(table: list[Array], height: int, width: int) -> list[Array]:
    if len(table) > height:
        table = [row for row in table if (row != BLANK).any()]
    for end, rest in ((0, slice(1, None)), (-1, slice(-1))):
        is_spare = len(table) == height + 1 and (table[end] != BLANK).sum() == width
        if is_spare and _is_margin(table[end].tolist()):
            table = table[rest]
    for side, rest in ((0, slice(1, None)), (-1, slice(-1))) * 2:
        if all(len(row) > width for row in table) and _is_margin([int(x[side]) for x in table]):
            table = [row[rest] for row in table]
    return [row if (row[width:] != BLANK).any() else row[:width] for row in table]


def _read_grid(file: Text, board: Board) -> Written:
    """Each cell holds its step. The layers of a solid follow one another. Holes may be left out."""
    height, width = math.prod(board.shape[:-1]), board.shape[-1]
    table, shape = _rows_of_steps(file), f"the {board.name} board has"
    if sum(map(len, table)) == height * width and 1 in (len(table), max(map(len, table))):
        return from_grid(board, np.concatenate(table))
    table = _without_margins(table, height, width)
    mask = None if board.mask is None else board.mask.reshape(height, width)
    used = [*range(height)]
    if mask is not None and len(table) < height:
        used = np.flatnonzero(mask.any(axis=1)).tolist()
    if len(table) != len(used):
        raise file.fault(f"the grid has {len(table)} rows, and {shape} {height}")
    for at, row in zip(used, table, strict=True):
        if len(row) != width and (mask is None or mask[at].sum() != (row != BLANK).sum()):
            cause = f"row {at} of the grid, counting from 0, has {len(row)} entries"
            raise file.fault(f"{cause}, and {shape} {width} columns")
    values = np.full((height, width), BLANK, dtype=np.int64)
    for at, row in zip(used, table, strict=True):
        if mask is None or len(row) == width:
            values[at] = row
        else:
            values[at, mask[at]] = row[row != BLANK]
    return from_grid(board, values.reshape(-1))


def _fits_grid(text: str, board: Board, table: list[list[str]]) -> bool:
    """Whether the numbers stand in the board's own rows and columns."""
    height, width, widest = math.prod(board.shape[:-1]), board.shape[-1], max(map(len, table))
    if 1 in (height, width):  # a list looks the same, but has a 0 or no holes
        listed = board.mask is not None or re.search(r"(?<![0-9])0(?![0-9])|[(\[]", text)
        return not listed and (len(table) if height == 1 else widest) == 1
    may_be_cells = width == len(board.shape) and height == board.n
    return len(table) == height and widest <= width and len(table[0]) > 1 and not may_be_cells


def _notation(file: Text, board: Board) -> str:
    """Coordinates are small and repeat; the numbers of a grid or of a list of integers do not."""
    k, side, width = len(board.shape), max(board.shape), board.shape[-1]
    text, start = file.content, "\n".join(line for _, line in file.sample)
    if k == 2 and re.search(r"(?<![0-9])[a-wyzA-WYZ][0-9]", start):
        return "algebraic"
    table = [row for row in map(_NUMBER.findall, _STEP_NUMBER.sub(" ", start).split("\n")) if row]
    words = [word for row in table for word in row]
    if side <= 2 <= k and 4 * sum(len(w) == k and not w.strip("01") for w in words) > len(words):
        return "bits"
    has_holes = re.search(r"#(?![0-9])", start) and not _TUPLE.search(start)
    if not table or has_holes or _fits_grid(text, board, table):
        return "grid"
    tuples = [len(_NUMBER.findall(cell)) for cell in _TUPLE.findall(start)]
    usual = sorted(map(len, table))[len(table) // 2]
    small = sum(float(word) <= side for word in words) / len(words)
    repeated = 3 * len(set(words)) < 2 * len(words)
    if tuples[:1] == [k] and (k != width or k == 1 or small > 0.5):
        return "tuples"
    if len(tuples) > 1 and small > 0.5 and repeated:
        return "tuples"
    by_line = usual in (k, k + 1) and usual != width and small > 0.5
    if k > 1 and usual > 1 and (by_line or (small > 0.9 and (repeated or len(words) > board.n))):
        return "coordinates"
    has_rows = re.search(r"/|[\])] *+,? *+[\[(]", start)
    is_list = 1 in (len(table), max(map(len, table))) or re.search(ARROW, start)
    return "integers" if is_list and not has_rows else "grid"


_READERS = {
    "grid": _read_grid,
    "algebraic": _read_algebraic,
    "coordinates": _read_coordinates,
    "tuples": _read_tuples,
    "latex": _read_tuples,
    "bits": _read_bits,
    "integers": _read_integers,
}


def _under_row_and_column(table: Table) -> str | None:
    """The coordinates in a table whose heading says which they are, and perhaps in what order."""
    for heading in table.head[:MOST_TITLES]:
        names = [cell.lower().replace("column", "col") for cell in heading.cells]
        if "row" in names and "col" in names and not any(map(is_number, names)):
            r, c = names.index("row"), names.index("col")
            body = in_order(names, [row for row in table if row.line > heading.line])
            return "\n" * heading.line + "".join(f"{row.cell(r)} {row.cell(c)}\n" for row in body)
    return None


def read_cells(file: Text, board: Board, format: str | None) -> Written:
    """A board's tour in the notation that `format` names, or else in the one that it shows."""
    text, is_flat = file.content, len(board.shape) == 2
    if format == "transitions" or (not format and _shows_transitions(text, board)):
        return _read_transitions(file, board)
    may_be_headed = is_flat and re.search(r"(?im)^[^(\n]*\brow\b[^(\n]*$", text[:1000])
    if may_be_headed and (cells := _under_row_and_column(Table(file))):
        text, format = cells, "coordinates"
    elif "\\" in text and _has_tuples(text):
        text, format = _without_latex(_chain(file, text)), format or "tuples"
    else:
        if is_flat and text.count("/") > board.shape[0]:  # too many to be the ends of a grid's rows
            text = re.sub("([0-9]+)/([0-9]+)", r"(\1,\2)", text)
        text = _without_prose(_without_latex(text) if "\\" in text else text)
        text = _chain(file, text) if "=" in text else text
    if not re.search("[0-9]", text):
        raise file.fault("it holds no tour")
    file = file.holding(text)
    return _READERS[format or _notation(file, board)](file, board)
