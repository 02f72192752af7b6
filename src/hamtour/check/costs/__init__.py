"""What a tour can cost, by the value of the key "kind"."""

from typing import TYPE_CHECKING, Any

from ..fields import choice, need, record
from .axis import Axis
from .cost import Cost
from .crossings import Crossings
from .turns import Turns
from .weights import Weights

if TYPE_CHECKING:
    from ..statement import Statement

COSTS: dict[str, type[Cost]] = {
    "weights": Weights,
    "axis": Axis,
    "turns": Turns,
    "crossings": Crossings,
}


def read_cost(value: Any, problem: "Statement") -> Cost:
    need(type(value) is dict, "the cost is not an object")
    kind = choice(value.get("kind"), "the kind of cost", COSTS)
    return kind(record(value, "the cost", f"kind {kind.keys}"), problem)
