"""`hamtour check`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from hamtour.api.check import check
from hamtour.cli import flags
from hamtour.cli.exits import Exit, answer_known
from hamtour.cli.text import printable, read_key, say_read
from hamtour.questions.options import problem_words


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        metavar="FILE",
        help="a certificate or a sweep's folder; with --on, a tour, model or proof too",
    )
    add("--on", metavar="SPACE", help=f"what FILE must be about: {flags.SPACE_HELP}")
    add("--at", metavar="SIZE", action="append", help="read a size off a theorem; repeatable")
    add("--format", metavar="NAME", help="the tour's notation, if it is unclear")
    add(
        "--encoding", metavar="NAME", help="FILE is a model or a proof for this formula of `encode`"
    )
    add("--seed", metavar="N", type=int, default=0, help="the seed that `encode` was given")
    add(
        "--export",
        metavar="STEM",
        help="write a formula and its refutation as STEM.cnf, .drat and .lrat",
    )
    add(
        "--bundle",
        metavar="DIR",
        help="make a folder for a referee, with a checker that runs alone",
    )
    add("--timeout", metavar="SECONDS", type=float, help="for an export, or a solver's proof")
    add("--memory", metavar="SIZE", help="likewise; an export has 2G by default")
    flags.add_objective_flags(add)
    flags.add_json_flag(parser)
    flags.add_problem_flags(parser)


def _known(keys: dict[str, bool | None]) -> dict[str, bool]:
    return {key: value for key, value in keys.items() if value is not None}


def run(arguments: Namespace) -> Exit:
    verdict = check(
        arguments.file,
        on=arguments.on,
        at=arguments.at or (),
        format=arguments.format,
        encoding=arguments.encoding,
        seed=arguments.seed,
        export=arguments.export,
        bundle=arguments.bundle,
        timeout=arguments.timeout,
        memory=arguments.memory,
        **problem_words(flags.words_of(arguments), with_objective=True),
    )
    say_read(verdict.read)
    with answer_known():
        if arguments.at and arguments.json:
            for size in arguments.at:
                status = verdict.sizes.get(size, "unknown")
                record = {"valid": verdict.valid, "space": size, "status": status}
                record |= _known({"lean": verdict.lean})
                flags.print_json(record if verdict else record | {"reason": verdict.reason})
        elif arguments.json:
            record = {"valid": verdict.valid, "reason": verdict.reason}
            record |= _known({"completable": verdict.completable, "lean": verdict.lean})
            flags.print_json(record | read_key(verdict.read))
        else:
            print(f"{'valid' if verdict.valid else 'invalid'}: {printable(verdict.reason)}")
            for size, status in verdict.sizes.items():
                print(f"{printable(size)}: {status}")
    return Exit.YES if verdict.valid else Exit.NO
