"""usage: python check.pyz CERTIFICATE | FOLDER

Check a certificate of hamtour's, packed or not, or each certificate in the folder of a sweep.
Exit codes: 0 valid, 1 invalid, 2 unreadable or past a limit.
"""

import os
import sys
from collections import Counter

from . import folders
from .certificate import check_certificate, current, forecast, prove
from .kernel.files import load
from .kernel.reading import Invalid
from .sentences import counted, printable, whole


def _check_folder(folder: str) -> str:
    checked, unchecked, left_open = 0, 0, Counter[str]()
    for row in folders.rows_of(folder):
        try:
            proved = folders.check_row(folder, row, prove)
        except Invalid as flaw:
            raise Invalid(f"{folders.name_of(row)}: {flaw}") from None
        if proved is None:
            unchecked += 1
            continue
        print(printable(f"{folders.name_of(row)}: {whole(proved)}"))
        checked += 1
        left_open.update(folders.left_open(row, proved))
    return (
        f"{counted(checked, 'certificate')} above, each about the problem that its line states. "
        f"{unchecked:,} other results have none.{folders.caveats(left_open)}"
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
