"""From a problem and its outcome to a scene."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from hamtour.drawing import colours, tracks, wording
from hamtour.drawing.boards import BoardStage
from hamtour.drawing.legend import Key, annotated
from hamtour.drawing.marks import marks_of
from hamtour.drawing.names import is_charted
from hamtour.drawing.scene import (
    UNTINTED,
    Dots,
    Lines,
    Scene,
    Shape,
    Stage,
    Texts,
    arrowheads,
    crosses,
    dashes,
    frames,
)
from hamtour.drawing.sheets import numbers_shown
from hamtour.drawing.wording import board_phrase, cost_kind, counted
from hamtour.model.board import Board
from hamtour.model.graph import Array
from hamtour.model.limits import amount
from hamtour.model.outcome import Claim, Json, Outcome
from hamtour.model.problem import Problem

MOST_CUBE_VERTICES = 64  # a cube without a tour is drawn as a graph up to here
CLUE = 0xF7D774
REQUIRED = 0x9FD8B8
WAYPOINT = 0xB9DCF5
TURN = 0xFBD9A5


def _stroke(stage: Stage) -> float:
    return max(1, 0.3 * stage.unit**0.58)


def _moves(stage: Stage, moves: Array, inks: Array, width: float, timed: bool) -> list[Shape]:
    segments, owners, aside = stage.routes(moves)
    shapes: list[Shape] = []
    for chosen in (aside, ~aside):
        mine = owners[chosen]
        ink, weight = inks[mine], width
        if chosen is aside:
            ink, weight = colours.paler(ink, 0.5), 0.4 * width
        at = segments.compress(chosen, axis=0)
        shapes.append(Lines(at, ink, weight, steps=mine + 1 if timed else None))
    return shapes


def walk(stage: Stage, problem: Problem, tour: Array, inks: Array) -> list[Shape]:
    """The tour's moves, and then the discs of its vertices."""
    moves = np.column_stack([tour, np.roll(tour, -1)])
    if problem.path:
        moves = moves[:-1]
    shapes = _moves(stage, moves, inks, _stroke(stage), timed=True)
    if problem.directed and stage.unit >= 12:
        heads = arrowheads(stage.routes(moves)[0], stage.radius + 2, stage.unit / 5)
        steps = np.repeat(np.arange(len(moves)), 2)
        shapes.append(Lines(heads, inks[steps], _stroke(stage), steps=steps + 1))
    return shapes + stage.faces(tour, inks, np.arange(len(tour)))


def _ends(stage: Stage, start: int | None, end: int | None, keys: list[Key]) -> list[Shape]:
    shapes: list[Shape] = []
    reach = max(1.4 * stage.radius or 0.36 * stage.unit, min(stage.width, stage.height) / 220, 5)
    width = max(1.5, reach / 11)
    if start is not None:
        shapes.append(Dots(stage.places(np.array([start])), colours.INK, reach, width))
        keys.append(Key("ring", colours.INK, "start"))
    if end is not None:
        shapes.append(Lines(frames(stage.places(np.array([end])), 1.9 * reach), colours.INK, width))
        keys.append(Key("frame", colours.INK, "end"))
    return shapes


def _untinted(problem: Problem) -> Array:
    return np.full(problem.n, UNTINTED, dtype=np.int32)


def _setting(stage: Stage, problem: Problem, tints: Array, keys: list[Key]) -> list[Shape]:
    """The ground, with what the problem prescribes: regions, clues, moves to make and to avoid."""
    regions = None if problem.regions is None else np.array(problem.regions)
    if problem.clues:
        clues = [v for v, _ in problem.clues if tints[v] == UNTINTED]
        tints[clues] = CLUE
        if clues:
            keys.append(Key("tint", CLUE, "clue"))
    if waypoints := [*problem.value_of("through", ())]:
        tints[waypoints] = WAYPOINT
        keys.append(Key("tint", WAYPOINT, "waypoint"))
    if regions is not None:
        tints = np.where(tints == UNTINTED, colours.paler(colours.hues(regions), 0.84), tints)
    shapes = stage.ground(tints)
    if isinstance(stage, BoardStage):
        if regions is not None:
            shapes.append(Lines(stage.borders(regions), colours.INK, 0.7 * _stroke(stage)))
        if set(stage.board.wrap) & set(stage.plane):
            keys.append(Key("dashes", colours.INK, "joined edges"))
    if problem.require:
        shapes.append(Lines(stage.routes(np.array(problem.require))[0], REQUIRED, stage.unit / 4.5))
        keys.append(Key("band", REQUIRED, "required"))
    if problem.forbid:
        cut = dashes(stage.routes(np.array(problem.forbid))[0], 8)
        shapes.append(Lines(cut, colours.RED, 0.6 * _stroke(stage)))
        keys.append(Key("dashes", colours.RED, "forbidden"))
    return shapes


def _crossings(stage: Stage, problem: Problem, tour: Array, keys: list[Key]) -> Shape:
    """In the player, a crossing appears with the later of its two moves."""
    from hamtour.costs.crossings import crossings

    board = problem.board("crossings")
    pairs, points = crossings(board, problem.moves_of(tour))
    keys.append(Key("dot", colours.RED, counted(len(points), "crossing")))
    places = stage.places(tour[:1]) + stage.unit * (points - board.coordinates(tour[:1]))[:, ::-1]
    return Dots(places, colours.RED, max(1.2, stage.unit / 16), steps=pairs.max(axis=1) + 1)


def _one_tour(stage: Stage, problem: Problem, outcome: Outcome, keys: list[Key]) -> list[Shape]:
    """With what an objective counts: turns or crossings. Without a tour, the reason is marked."""
    tour, tints = outcome.tour, _untinted(problem)
    if tour is None:
        return _refuted(stage, problem, outcome, keys)
    keys.append(Key("ramp", 0, f"steps 1 to {len(tour):,}"))
    if len(tour) < problem.n:
        tints[:] = missed = int(colours.paler(colours.RED, 0.65))
        tints[tour] = UNTINTED
        keys.append(Key("tint", missed, "left out"))
    cost = None if problem.objective is None else problem.objective.cost
    if cost is not None and cost_kind(cost) == "turns":
        turns = cost.pairs(problem, problem.moves_of(tour))[:, 2]
        tints[turns] = TURN
        keys.append(Key("tint", TURN, counted(len(turns), "turn")))
    shapes = _setting(stage, problem, tints, keys)
    shapes += walk(stage, problem, tour, colours.along(len(tour)))
    if cost is not None and cost_kind(cost) == "crossings":
        shapes.append(_crossings(stage, problem, tour, keys))
    if isinstance(stage, BoardStage) and stage.layers > 1:
        if stage.arched:
            keys.append(Key("line", int(colours.paler(colours.RAMP[2], 0.5)), "between layers"))
        else:
            keys.append(Key("line", int(colours.RAMP[2]), "only moves within a layer"))
    ended = problem.path or problem.end is not None
    begun = ended or problem.start is not None or stage.radius > 5
    return shapes + _ends(stage, tour[0] if begun else None, tour[-1] if ended else None, keys)


def obstruction(
    stage: Stage, problem: Problem, witness: Json, joined: Sequence[int] | Array = ()
) -> tuple[list[Shape], list[Key]]:
    """Moves among the vertices in `joined` are left out."""
    marks = marks_of(problem, witness, isinstance(stage, BoardStage))
    keys = marks.keys
    shapes = _setting(stage, problem, marks.tints, keys)
    for moves, inks in marks.threads:
        real = ~np.isin(moves, joined).all(axis=1)
        shapes += _moves(stage, moves[real], inks[real], 0.5 * _stroke(stage), timed=False)
    if marks.forced is not None:
        inks = np.full(len(marks.forced), colours.BLUE)
        shapes += _moves(stage, marks.forced, inks, _stroke(stage), timed=False)
    if marks.crossed is not None:
        strokes = crosses(stage.places(marks.crossed), 0.36 * stage.unit)
        shapes.append(Lines(strokes, colours.RED, _stroke(stage)))
    marked = np.flatnonzero(marks.fills != UNTINTED)
    if not isinstance(stage, BoardStage):
        shapes += stage.faces(marked, marks.fills[marked], None)
    elif stage.unit >= 10 or len(marked) <= 2000:
        radius = max(0.17 * stage.unit, min(stage.width, stage.height) / 250)
        marked = marked[np.argsort(marks.fills[marked], kind="stable")]
        shapes.append(Dots(stage.places(marked), marks.fills[marked], radius))
    return shapes, keys


def _refuted(stage: Stage, problem: Problem, outcome: Outcome, keys: list[Key]) -> list[Shape]:
    is_obstruction = outcome.evidence == "obstruction" and "kind" in (outcome.witness or {})
    shapes, marks = obstruction(stage, problem, (is_obstruction and outcome.witness) or {})
    keys += marks
    return shapes + _clues(stage, problem) + _ends(stage, problem.start, problem.end, keys)


def _clues(stage: Stage, problem: Problem) -> list[Shape]:
    """Their steps; or where there are waypoints and no clues, the order of those."""
    if not (problem.clues or problem.value_of("through")):
        return []
    if not (isinstance(stage, BoardStage) and stage.radius):
        return []
    cells, steps = np.array([*numbers_shown(problem).items()]).T
    at, words = stage.places(cells), [str(step) for step in steps]
    return [Dots(at, colours.WHITE, stage.radius), Texts(at, colours.INK, words, stage.radius)]


def _attempted(stage: Stage, problem: Problem, outcome: Outcome, keys: list[Key]) -> list[Shape]:
    """An unsolved space; with an attempt, the steps that are right and the first that is not."""
    shapes = _setting(stage, problem, _untinted(problem), keys)
    shapes += _clues(stage, problem)
    if not isinstance(stage, BoardStage) and not outcome.attempt:
        shapes += stage.faces(np.zeros(0, int), np.zeros(0, int), None)
    if outcome.tour is None:
        return shapes + _ends(stage, problem.start, problem.end, keys)
    right = outcome.attempt or 0
    order = np.append(outcome.tour, outcome.tour[0])
    is_unclosed = (
        right == problem.n and not problem.path and not problem.is_move(*order[-2:].tolist())
    )
    if right < len(outcome.tour) or is_unclosed:
        ends = stage.places(order[[max(right - 1, 0), right]])
        shapes.append(Lines(dashes(ends.reshape(1, 4), 8), colours.RED, _stroke(stage)))
        shapes.append(Dots(ends[1:], colours.RED, 0.44 * stage.unit, _stroke(stage)))
        keys.append(Key("ring", colours.RED, "the first bad step"))
    if right:
        shapes += walk(stage, replace(problem, path=True), order[:right], colours.along(right))
    return shapes


def _several(stage: Stage, problem: Problem, outcome: Outcome, keys: list[Key]) -> list[Shape]:
    if outcome.tour is None:
        return _refuted(stage, problem, outcome, keys)
    tours = [outcome.tour, *map(np.array, outcome.others)]
    shapes = _setting(stage, problem, _untinted(problem), keys)
    for number, tour in enumerate(tours):
        inks = colours.hues(np.full(len(tour), number))
        shapes += _moves(stage, problem.moves_of(tour), inks, 0.7 * _stroke(stage), timed=False)
        if number < len(colours.HUES):
            keys.append(Key("line", int(inks[0]), f"tour {number + 1}"))
    if isinstance(stage, BoardStage):
        return shapes
    return shapes + stage.faces(tours[0], np.full(len(tours[0]), colours.INK), None)


class Look(NamedTuple):
    """How a claim is pictured."""

    phrase: Callable[[Problem, Outcome], str]
    shapes: Callable[[Stage, Problem, Outcome, list[Key]], list[Shape]]
    is_told_by_title: bool = False  # whether the reason for a "found" would only repeat it


LOOKS: dict[Claim, Look] = {
    "exists": Look(wording.exists, _one_tour, is_told_by_title=True),
    "distinct": Look(wording.one_of_several, _one_tour),
    "count": Look(wording.one_of_several, _one_tour),
    "disjoint": Look(wording.disjoint, _several, is_told_by_title=True),
    "property": Look(wording.has_property, _refuted),
    "longest": Look(wording.longest, _one_tour),
    "optimum": Look(wording.optimum, _one_tour, is_told_by_title=True),
}


def _look(problem: Problem, outcome: Outcome) -> Look:
    if outcome.attempt is not None:
        return Look(wording.attempt, _attempted)
    if outcome.tour is None:
        is_answered = outcome.status != "unknown"
        return LOOKS[outcome.claim] if is_answered else Look(wording.unanswered, _refuted)
    # A search for the best tour that was stopped before it had a bound claims only its tour.
    if len(outcome.tour) < problem.n:
        return LOOKS["longest"]
    is_best = outcome.optimum is not None and problem.objective is not None
    return LOOKS["optimum" if is_best else outcome.claim]


def title_of(problem: Problem, outcome: Outcome) -> str:
    space, phrase = problem.space, _look(problem, outcome).phrase(problem, outcome)
    if "solver" in (outcome.evidence, outcome.optimum and outcome.optimum.bound_evidence):
        phrase += ", on a solver's word"
    if isinstance(space, Board):
        return f"{problem.piece.name} on {board_phrase(space)}: {phrase}"
    return f"{space.name}: {phrase}"


def caption_of(problem: Problem, outcome: Outcome, with_reason: bool = True) -> str:
    """Nothing for a complete tour with no constraint, whose picture says all."""
    look = _look(problem, outcome)
    is_told = outcome.status == "found" and look.is_told_by_title
    if is_told and look is LOOKS["exists"] and not problem.constraints:
        return ""
    title = title_of(problem, outcome)
    if isinstance(problem.space, Board):
        title = title[0].upper() + title[1:]
    return f"{title}. {outcome.reason}".strip() if with_reason and not is_told else f"{title}."


def _staged(problem: Problem, outcome: Outcome, keys: list[Key], quick: bool) -> Scene:
    look, stage = _look(problem, outcome), _stage_for(problem, outcome, quick)
    scene = Scene(stage.width, stage.height, look.shapes(stage, problem, outcome, keys))
    if look.shapes is _one_tour and outcome.tour is not None:
        scene.stops = stage.places(outcome.tour)
        scene.stop_radius = max(6, 1.3 * stage.radius, stage.unit / 3)
    return scene


def _stage_for(problem: Problem, outcome: Outcome, quick: bool) -> Stage:
    if isinstance(problem.space, Board) and not is_charted(problem.space):
        return BoardStage(problem.space, problem.piece)
    from hamtour.drawing.networks import NetworkStage  # SciPy is slow to import

    return NetworkStage(problem, outcome.tour if outcome.attempt is None else None, quick)


def steps_of(problem: Problem, outcome: Outcome) -> int:
    """How many steps the whole tour has, of which a chart may show only the first."""
    return problem.n if outcome.tour is None else len(outcome.tour)


def compose(
    problem: Problem, outcome: Outcome, preview: bool = False, with_caption: bool = True
) -> tuple[Scene, Sequence[int] | Array]:
    """The picture, and the vertices of the steps that it shows.

    A `preview` is for a page that gives the reason itself, and holds many pictures: its caption
    leaves the reason out, and a graph gets the quick layout.
    """
    space, caption = problem.space, caption_of(problem, outcome, with_reason=not preview)
    keys: list[Key] = []
    shown: Sequence[int] | Array = () if outcome.tour is None else outcome.tour
    is_one_tour = outcome.tour is not None and outcome.attempt is None
    is_one_tour &= outcome.claim != "disjoint" or problem.n > MOST_CUBE_VERTICES
    charted = outcome.evidence == "basis" or (is_charted(space) and is_one_tour)
    if isinstance(space, Board) and charted:
        shown = tracks.opening(problem, outcome, len(space.shape))
        scene, guide = tracks.chart(shown, len(space.shape))
        total = steps_of(problem, outcome)
        if len(shown) < total:
            guide = f"The first {len(shown)} of {amount(total)} steps. {guide}"
        caption = f"{caption} {guide}".strip()
    elif is_charted(space) and problem.n > MOST_CUBE_VERTICES:
        scene = Scene(560, 14, [])
    else:
        scene = _staged(problem, outcome, keys, quick=preview)
    scene.title = title_of(problem, outcome)
    return annotated(scene, keys, caption) if with_caption else scene, shown
