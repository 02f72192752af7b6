"""Tours of a board written as a list of cells, and how to tell which notation a text is in."""

from __future__ import annotations

import math
import re

import numpy as np

from hamtour.formats.cells import absence, square
from hamtour.formats.numbered import read_grid
from hamtour.formats.numerals import is_counting, is_number
from hamtour.formats.phrases import brief
from hamtour.formats.rows import BLOCK, Text
from hamtour.formats.tables import MOST_TITLES, Table, is_rule
from hamtour.formats.written import Written, from_coordinates, from_words, in_order, require_cells
from hamtour.model.board import Board

ARROW = r"<?[-=]{1,3}>|[→⟶⇒↦➔➜>]"
_COMMAND = re.compile(
    r"\\(?:begin|end|[vh]space\*?|label|tag)(?:\{[^{}]*\})+|\\[a-zA-Z]+|\\.|[$~&]"
)
_DEFINITION = re.compile(r"\\coloneqq?|\\equiv|≔|(?<![<=])=(?![=>])")
_TUPLE = re.compile(
    r"[(\[{](?<![\w}].)\s*+(-?[0-9]{1,18}(?:[ \t\n,;]++-?[0-9]{1,18})*+)[\s,]*+[)\]}]"
)
_ONE_A_LINE = str.maketrans(":,;\n", "\n   ")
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
_NUMBER = re.compile(r"[0-9](?:\.[0-9]+)?[eE]\+[0-9]+|[0-9]+(?:\.0+\b)?")
_STEP_WORD = re.compile(
    r"(?i)\b(?:move|step|jump)(?: no\.)? *#?[0-9]+ *(?:[:.)=]|-?->?)(?: *to\b)?"
)
_PGN = re.compile(r'^\[\w+ "|[a-z][0-9]+\s+(?:\*|1-0|0-1|1/2-1/2)\s*\Z', re.MULTILINE)
_PGN_REMARK = re.compile(
    r'\[\w+ "[^\n]*\]|\{[^{}]*\}|(?:\*|1-0|0-1|1/2-1/2)\s*\Z|[+#!?]|--|\$[0-9]+'
)
_ENGINE_MOVE = re.compile(r"\b(N?[a-z][0-9]+)x?([a-z][0-9]+)\b")


def _without_latex(text: str) -> str:
    """Blank LaTeX's commands. In a table, which has ampersands, a row's end becomes a line's."""
    text = re.sub(r"\\[lc]?dots[a-z]?", "...", text)
    return _COMMAND.sub(" ", text.replace("\\\\", "\n") if "&" in text else text)


def _without_prose(text: str) -> str:
    """Blank the titles, comments and headings. After a label such as "Tour:", keep the data."""

    def kept(match: re.Match[str]) -> str:
        line = match[0]
        if not _WORD.search(line) or _DAMAGED_ROW.fullmatch(line):
            return line
        data = re.split("[:=](?!>)", line)[-1]
        if not _WORD.search(data) and len(re.findall("[0-9]+", data[:999])) > 3:
            return data
        words = _WORD.search(line)
        return line if words and len(re.findall("[0-9]+", line[: words.start()])) > 2 else ""

    return _SIZE.sub("", _PROSE.sub(kept, text.replace("```", "")), count=1)


def _without_move_marks(text: str, board: Board) -> str:
    """Take away what surrounds the cells in PGN, in "Move 1: ...", in 1/2, and in g1f3."""
    text = _STEP_WORD.sub("", text)
    if _PGN.search(text):
        text = _PGN_REMARK.sub(lambda remark: "\n" * remark[0].count("\n"), text)
    if len(board.shape) == 2:
        if text.count("/") > board.shape[0]:  # too many to be the ends of a grid's rows
            text = re.sub("([0-9]+)/([0-9]+)", r"(\1,\2)", text)
        if _ENGINE_MOVE.search(text[:BLOCK]):
            text = _ENGINE_MOVE.sub(r"\1 \2", text)
    return text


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
    words = file.holding(":".join(cells).translate(_ONE_A_LINE)).words()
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
    """Squares such as f3, with or without move numbers and a piece's letter, as in 1. Nf3."""
    words, cells = [], []
    for number, line in _spaced(file).lines():
        for word in line.split():
            cell = square(word, board)
            if cell is None or cell[1] >= board.shape[1]:
                cell = square(re.sub("^[NKQRBSC♘♞]x?", "", word), board) or cell
            if cell is not None:
                words.append(word)
                cells.append((max(cell[0], -1), cell[1]))
            elif not word.isdecimal():
                raise file.fault(f"{brief(word)} is not a square", number)
    table = np.array(cells, dtype=np.int64).reshape(-1, 2)
    return from_coordinates(board, table, words.__getitem__, shift=False)


def _fits_grid(text: str, board: Board, table: list[list[str]]) -> bool:
    """Whether the numbers stand in the board's own rows and columns."""
    height, width = math.prod(board.shape[:-1]), board.shape[-1]
    marked = "#" in text
    if 1 in (height, width) and not marked:  # a list looks the same, but has a 0 or no holes
        listed = board.mask is not None or re.search(r"(?<![0-9])0(?![0-9])|[(\[]", text)
        return not listed and (len(table) if height == 1 else max(map(len, table))) == 1
    if not marked and width == len(board.shape) and height == board.n:
        return False  # as many rows as cells, so these may as well be coordinates
    return len(table) == height and max(map(len, table)) <= width and (marked or len(table[0]) > 1)


def _notation(text: str, board: Board) -> str:
    """Coordinates are small and repeat; the numbers of a grid or of a list of integers do not."""
    k, side, width = len(board.shape), max(board.shape), board.shape[-1]
    lines = [line for _, line in Text("", text).sample if not is_rule(line)]
    start = "\n".join(lines)
    if k == 2 and re.search(r"(?<![0-9])[a-wyzA-WYZ][0-9]", start):
        return "algebraic"
    table = [row for line in lines if (row := _NUMBER.findall(_STEP_NUMBER.sub(" ", line)))]
    words = [word for row in table for word in row]
    if side <= 2 <= k and 4 * sum(len(w) == k and not w.strip("01") for w in words) > len(words):
        return "bits"
    if not table or _fits_grid(text, board, table):
        return "grid"
    tuples = [len(_NUMBER.findall(cell)) for cell in _TUPLE.findall(start)]
    usual = sorted(map(len, table))[len(table) // 2]
    share = sum(float(word) <= side for word in words) / len(words)
    small = share > 0.5
    repeated = 3 * len(set(words)) < 2 * len(words)
    many = len(_NUMBER.findall(text, 0, 8 * BLOCK)) > 1.5 * math.prod(board.shape)
    if tuples[:1] == [k] and (k != width or k == 1 or small or many):
        return "tuples"
    if len(tuples) > 1 and small and repeated:
        return "tuples"
    if k > 1 and usual > 1 and "#" not in start:
        by_line = usual in (k, k + 1) and usual != width and (small or many)
        if by_line or (share > 0.9 and (repeated or many)):
            return "coordinates"
    marked = re.search(r"[#/]|[\])] *+,? *+[\[(]", start)
    one_list = max(map(len, table)) == 1 or len(lines) == 1 or re.search(ARROW, start)
    return "integers" if one_list and not marked else "grid"


_READERS = {
    "grid": read_grid,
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
    text = file.content
    may_be_headed = re.search(r"(?im)^[^(\n]*\brow\b[^(\n]*$", text[:1000])
    if may_be_headed and len(board.shape) == 2 and (cells := _under_row_and_column(Table(file))):
        text, format = cells, "coordinates"
    elif "\\" in text and _has_tuples(text):
        text, format = _without_latex(_chain(file, text)), format or "tuples"
    else:
        text = _without_move_marks(_without_latex(text) if "\\" in text else text, board)
        text = _without_prose(text)
        text = _chain(file, text) if "=" in text and _has_tuples(text) else text
    if not re.search("[0-9]", text):
        raise file.fault("it holds no tour")
    return _READERS[format or _notation(text, board)](file.holding(text), board)
