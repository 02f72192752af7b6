"""Find, refute, count and draw Hamiltonian tours, with evidence that a small checker verifies.

>>> import hamtour
>>> hamtour.solve("2^3", piece="sqrt1").tour[:4]
[(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)]
>>> hamtour.solve("5x5").status
'none'
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from hamtour.version import VERSION

if TYPE_CHECKING:
    from hamtour.api.check import check as check
    from hamtour.api.count import count as count
    from hamtour.api.count import list as list
    from hamtour.api.draw import draw as draw
    from hamtour.api.encode import encode as encode
    from hamtour.api.filter import filter as filter
    from hamtour.api.graph import to_networkx as to_networkx
    from hamtour.api.prove import prove as prove
    from hamtour.api.puzzle import puzzle as puzzle
    from hamtour.api.solve import solve as solve
    from hamtour.api.sweep import sweep as sweep
    from hamtour.api.verify import verify as verify
    from hamtour.claims.claim import Claim as Claim
    from hamtour.claims.claim import Finding as Finding
    from hamtour.model.errors import Fault as Fault
    from hamtour.model.errors import InputError as InputError
    from hamtour.model.errors import Stopped as Stopped
    from hamtour.questions.answers import Answer as Answer
    from hamtour.questions.answers import Theorem as Theorem
    from hamtour.questions.answers import Verdict as Verdict
    from hamtour.questions.count import Count as Count
    from hamtour.questions.recurrence import Recurrence as Recurrence
    from hamtour.sweeps.cases import Case as Case
    from hamtour.sweeps.cases import Result as Result
    from hamtour.sweeps.families import family as family

__version__ = VERSION

# Names load on first use, so that the command starts fast.
_HOMES = {
    "Answer": "questions.answers",
    "Case": "sweeps.cases",
    "Claim": "claims.claim",
    "Count": "questions.count",
    "Fault": "model.errors",
    "Finding": "claims.claim",
    "InputError": "model.errors",
    "Recurrence": "questions.recurrence",
    "Result": "sweeps.cases",
    "Stopped": "model.errors",
    "Theorem": "questions.answers",
    "Verdict": "questions.answers",
    "to_networkx": "api.graph",
    "family": "sweeps.families",
    "list": "api.count",
    **{verb: f"api.{verb}" for verb in ("check", "count", "draw", "encode", "solve")},
    **{verb: f"api.{verb}" for verb in ("filter", "prove", "puzzle", "sweep", "verify")},
}

# `list` and `filter` are left out so that a star import does not hide the built-ins.
__all__ = [name for name in _HOMES if name not in ("list", "filter")]

# `check` names both a verb and a subpackage. Python binds the subpackage here on its first import
# only, so import it now and unbind it: the verb then keeps the name.
import_module("hamtour.check")
globals().pop("check", None)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'hamtour' has no attribute {name!r}")
    return getattr(import_module(f"hamtour.{_HOMES[name]}"), name)


def __dir__() -> Any:
    return sorted([*_HOMES, "__version__"])
