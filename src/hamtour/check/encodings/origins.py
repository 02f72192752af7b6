"""Reading a premise that begins with its origin."""

from typing import TYPE_CHECKING, Any

from ..fields import array, need, number

if TYPE_CHECKING:
    from ..formula import Formula


def arguments(formula: "Formula", value: Any, count: int) -> list[Any]:
    need(not formula.partial, "this rule holds for complete tours only")
    need(len(array(value, "its argument")) == count, f"it needs {count} arguments")
    formula.vertex(value[0])
    return value


def known_offset(formula: "Formula", origin: int, v: int, value: Any) -> int:
    """How many steps v comes after the origin, which the problem must settle."""
    problem = formula.problem
    t = number(value, "its position", 0, problem.size - 1)
    problem.budget.spend(len(problem.steps), "following the clues")
    steps = dict(problem.steps) | dict.fromkeys(problem.hubs, 0)
    is_given = origin in steps and v in steps and (steps[v] - steps[origin]) % problem.size == t
    need(is_given or (v, t) == (origin, 0), "the problem does not give the vertex this position")
    return t
