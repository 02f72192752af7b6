"""A verb's flags are the keywords of its function, and their help comes from its docstring."""

from __future__ import annotations

import argparse
import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from hamtour.cli.terminal import Parser
from hamtour.model.constraint import Flag
from hamtour.questions.options import RUNNING, flag_of

SPACES = "A SPACE is 8x8, 3x4x5, 2^6, or a file: a picture, an image, a graph; - is standard input."
METAVARS = {
    "FILE": ("source", "output", "certificate", "checkpoint"),
    "DIR": ("out", "bundle"),
    "NAME": ("format", "encoding", "export"),
    "SPACE": ("spaces", "on"),
    "SIZE": ("at",),
    "WORD": ("text",),
    "CLAIM": ("claims",),
    "P": ("has", "lacks"),
    "ADDRESS": ("scheduler",),
}
PYTHON_ONLY = ("words", "pos", "_tell")
WITHOUT_JSON = ("draw", "encode")


def _flag(parameter: inspect.Parameter, docstring: str) -> Flag:
    """A default of () makes it repeatable. Its help leaves out what follows "In Python"."""
    word, default = parameter.name, parameter.default
    entry = re.search(rf"^    \*?{word}: (.*(\n        .*)*)", docstring, re.MULTILINE)
    help = " ".join(entry[1].split()).partition(" In Python")[0] if entry else ""
    help = help[:1].lower() + help[1:].removesuffix(".")
    if isinstance(default, bool):
        return Flag(None, help)
    if word == "number":
        return Flag("N", help, type=int)
    if word in RUNNING:
        return RUNNING[word]._replace(help=help)
    metavar = next((name for name, words in METAVARS.items() if word in words), word.upper())
    return Flag(metavar, help, repeatable=default == ())


def _add(add: Callable[..., object], word: str, flag: Flag) -> None:
    names = ["-o", "--output"] if word == "output" else [flag_of(word)]
    if flag.metavar is None:
        add(*names, dest=word, help=flag.help, action="store_true")
        return
    how, note = ("append", "; repeatable") if flag.repeatable else ("store", "")
    add(*names, dest=word, help=flag.help + note, action=how, metavar=flag.metavar, type=flag.type)


def read(
    argv: Sequence[str], function: Callable[..., object], **groups: Mapping[str, Flag]
) -> tuple[dict[str, Any], bool]:
    """A command line's keywords, and whether it asks for JSON. `groups` are flags for **words."""
    docstring = inspect.getdoc(function) or ""
    parser = Parser(
        prog=f"hamtour {function.__name__}",
        description=docstring.partition("Args:")[0],
        epilog=SPACES if "start" in groups.get("problem", ()) else None,
        argument_default=argparse.SUPPRESS,
    )
    add, (first, *others) = parser.add_argument, inspect.signature(function).parameters.values()
    flag, nargs = _flag(first, docstring), None if first.default is first.empty else "?"
    if first.kind is first.VAR_POSITIONAL:
        nargs = "*"
    add(first.name, metavar=flag.metavar, help=flag.help, nargs=nargs)
    for parameter in others:
        word, flag = parameter.name, _flag(parameter, docstring)
        if parameter.default is True:
            add(f"--no-{word}", dest=word, help=f"do not {flag.help}", action="store_false")
        elif word not in PYTHON_ONLY:
            _add(add, word, flag)
    if function.__name__ not in WITHOUT_JSON:
        add("--json", help="print one JSON object a line", action="store_true")
    for title, flags in groups.items():
        add = parser.add_argument_group(title).add_argument
        for word, flag in flags.items():
            _add(add, word, flag)
    words = vars(parser.parse_intermixed_args(argv))
    if "running" in groups:
        words["progress"] = True
    return words, words.pop("json", False)
