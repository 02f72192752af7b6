"""usage: python check.pyz CERTIFICATE | FOLDER

Check a certificate of hamtour's, packed or not, or each certificate in the folder of a sweep.
Exit codes: 0 valid, 1 invalid, 2 unreadable or past a limit.
"""

import os
import sys

from . import folders
from .certificate import check_certificate, current
from .claims.recount import forecast
from .fields import Invalid
from .files import load
from .sentences import counted, printable


def _check_folder(folder: str) -> str:
    checked = unchecked = unnamed = 0
    for row in folders.rows_of(folder):
        try:
            sentence = folders.check_row(folder, row, check_certificate)
        except Invalid as flaw:
            raise Invalid(f"{folders.name_of(row)}: {flaw}") from None
        if sentence is None:
            unchecked += 1
            continue
        print(printable(f"{folders.name_of(row)}: {sentence}"))
        checked += 1
        unnamed += folders.takes_its_certificates_word(row)
    return (
        f"{counted(checked, 'certificate')} above, each about the problem that its line states. "
        f"{unchecked:,} other results have none.{folders.caveat(unnamed)}"
    )


def _check_file(name: str) -> str:
    certificate = current(load(name))
    if wait := forecast(certificate):
        print(wait, file=sys.stderr, flush=True)
    return check_certificate(certificate)


def main(arguments: list[str]) -> int:
    if len(arguments) != 1 or arguments[0] in ("-h", "--help"):
        print(__doc__, file=sys.stderr)
        return 2
    name = arguments[0]
    sys.set_int_max_str_digits(0)
    try:
        reason = _check_folder(name) if os.path.isdir(name) else _check_file(name)
    except Invalid as flaw:
        print(printable(f"invalid: {flaw}"))
        return 1
    except Exception as error:  # Python would exit with 1, which here means "invalid"
        cause = str(error) or "memory ran out"
        print(printable(f"{name}: no verdict: {cause}"), file=sys.stderr)
        return 2
    print(printable(f"valid: {reason}"))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
