"""What stands round a board's written tour: titles, remarks, LaTeX, and the numbers of steps.

Each is blanked, so that the lines keep their numbers.
"""

from __future__ import annotations

import itertools
import re

from hamtour.formats.phrases import brief
from hamtour.formats.rows import BLOCK, Text

ARROW = r"<?[-=]{1,3}>|[→⟶⇒↦➔➜>]"
LACKING = "this may hold a step that the tour lacks; if it is a title, begin it with #"
_ENTRY = r"""['"]?(?:[-+.0-9][-+.0-9e]*+|[#Xx])['"]?"""
TUPLE = re.compile(rf"[(\[{{](?<![\w}}].)\s*+({_ENTRY}(?:[\s,;]++{_ENTRY})++)[\s,]*+[)\]}}]")
_COMMAND = re.compile(
    r"\\(?:begin|end|[vh]space\*?|label|tag)(?:\{[^{}]*\})+|\\[a-zA-Z]+|\\.|[$~&]"
)
_DEFINITION = re.compile(r"\\coloneqq?|\\equiv|≔|(?<![<=])=(?![=>])")
_STEP_NUMBER = re.compile(
    r"(?im)\b(?:move|step|jump)(?: no\.)? *#?([0-9]{1,18}) *(?:[:.)=]|-?->?)(?: *to\b)?"
    r"|(?<![\w,.])#?([0-9]{1,18})[.:]++(?![0-9,\])]|\s*\Z)|^ *[(\[]?([0-9]{1,18})[)\]](?= +\S)"
)
_WORD = re.compile(r"(?<![^\W\d_])(?![Xx]+\b)[^\W\d_]{2,}\b")
_SIZE = re.compile(r"[0-9]+ ?[x×] ?[0-9]+", re.IGNORECASE)
_MAY_BE_A_STEP = re.compile(
    r"^\W*[0-9]|[,;:=(\t] ?[0-9]|(?i:start|end|from|to) +[0-9]|\b[A-Za-z]{1,2}[0-9]+\b"
)


def has_tuples(text: str) -> bool:
    return len(TUPLE.findall(text, 0, BLOCK)) > 1


def _without_latex(text: str) -> str:
    """In a table, which has ampersands, a row's end becomes a line's."""
    text = re.sub(r"\\[lc]?dots[a-z]?", "...", text)
    return _COMMAND.sub(" ", text.replace("\\\\", "\n") if "&" in text else text)


def _chain(file: Text) -> str:
    """The tuples after the sign that defines them, or the whole text if there is no such sign."""
    text = file.content
    parts = _DEFINITION.split(text) if text.count("=") < 100 else [text]
    chains = [at for at, part in enumerate(parts) if has_tuples(_without_latex(part[:BLOCK]))]
    if len(chains) > 1:
        raise file.fault(f"it defines {len(chains)} chains; give one to a file")
    return "\n" * "".join(parts[: chains[0]]).count("\n") + parts[chains[0]] if chains else text


def _begins_line(match: re.Match[str]) -> bool:
    before = match.string[max(match.start() - 100, 0) : match.start()]
    return before.rstrip(" \t")[-1:] in "\n:"


def without_step_numbers(file: Text) -> Text:
    """Such as "3." or "Move 3:". The first begins a line, and a step follows each. They rise."""
    text = file.content
    if not re.search(r"[0-9] *[.:)\]=]|[Ss]tep|[Mm]ove", text):
        return file  # as below, but quickly
    marks = [*itertools.dropwhile(lambda mark: not _begins_line(mark), _STEP_NUMBER.finditer(text))]
    edges = [0, *(edge for mark in marks for edge in mark.span()), len(text)]
    pieces = [text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]
    if 2 * sum(bool(re.search(r"\w", piece)) for piece in pieces[1:]) < len(marks):
        return file  # the numbers are the steps, as NumPy prints floats
    for a, b in itertools.pairwise(marks):
        if int(b[b.lastindex or 0]) < int(a[a.lastindex or 0]):
            cause = f"the step numbered {brief(b[0].strip())} follows {brief(a[0].strip())}"
            raise file.fault(f"{cause}; put them in order", text.count("\n", 0, b.start()) + 1)
    return file.holding(" ".join(pieces))


def _without_remark(braces: re.Match[str]) -> str:
    """PGN has its remarks in braces."""
    has_list = TUPLE.search(braces[0]) or re.search(r"[:=]\s*[\[(]", braces[0])
    return "\n" * braces[0].count("\n") if _WORD.search(braces[0]) and not has_list else braces[0]


def _steps_in(line: str) -> str:
    """All of a line that begins with numbers; those after a label, such as "Tour:"; or nothing."""
    line = re.sub(r"\s#\s*[^\W\d_]{2}.*", "", line)
    if not (word := _WORD.search(line)):
        return line
    data = re.split("[:=](?!>)", line)[-1]
    if not _WORD.search(data) and len(re.findall("[0-9]+", data[:999])) > 3:
        return data
    before = re.findall("[0-9]+", _SIZE.sub("", line[: word.start()]))
    return line if len(before) > 1 else ""


def without_prose(file: Text) -> tuple[Text, list[int]]:
    """The steps alone, and the lines that were taken for titles but may hold a step."""
    text = _chain(file) if "=" in file.content or "\\" in file.content else file.content
    if "\\" in text and has_tuples(plain := _without_latex(text)):
        return file.holding(plain), []  # a paper's sentences may stand between its tuples
    text = _without_latex(text) if "\\" in text else text
    text, doubtful = re.sub(rf"(?im)\A(\s*){_SIZE.pattern}[ \t,;]*$", r"\1", text), []
    text = re.sub(r"\{[^{}]*\}", _without_remark, text)
    numbered, text = text, without_step_numbers(file.holding(text)).content
    if not re.search(r"[^\W\d_]{2}", text):
        return file.holding(text), []
    lines, steps = numbered.split("\n"), [*map(_steps_in, text.split("\n"))]
    for number, (line, kept) in enumerate(zip(lines, steps, strict=True), file.first):
        is_marked = re.match(r'\s*(?:#+ |%|//|\[\w+ "|(?i:layer|level))', line)  # no step
        if not kept and not is_marked and _MAY_BE_A_STEP.search(_SIZE.sub("", line)):
            doubtful.append(number)
    used = [number for number, kept in enumerate(steps, file.first) if re.search("[0-9]", kept)]
    if among := [number for number in doubtful if used and used[0] < number < used[-1]]:
        raise file.fault("there is a word among the steps; begin a remark with #", among[0])
    return file.holding("\n".join(steps)), doubtful
