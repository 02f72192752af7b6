"""From a problem and its outcome to a scene."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from hamtour.costs.boards import Turns, crossings
from hamtour.drawing import colours, tracks, wording
from hamtour.drawing.boards import BoardStage
from hamtour.drawing.legend import Key, Sign, annotated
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
from hamtour.model.outcome import Json, Outcome
from hamtour.model.problem import Problem

MOST_CUBE_VERTICES = 64  # a cube without a tour is drawn as a graph up to here
CLUE = 0xF7D774
REQUIRED = 0x9FD8B8
WAYPOINT = 0xB9DCF5
TURN = 0xFBD9A5
PHRASES = {
    "exists": wording.exists,
    "distinct": wording.one_of_several,
    "count": wording.one_of_several,
    "disjoint": wording.disjoint,
    "property": wording.has_property,
    "longest": wording.longest,
    "optimum": wording.optimum,
}
TOLD_BY_TITLE = wording.exists, wording.disjoint, wording.optimum  # a "found" needs no more reason


class Sketch:
    """A picture while it is drawn: shapes from back to front, and the keys that name them."""

    def __init__(self, stage: Stage, problem: Problem) -> None:
        self.stage, self.problem = stage, problem
        self.shapes: list[Shape] = []
        self.keys: list[Key] = []
        self.tints = np.full(problem.n, UNTINTED, dtype=np.int32)  # of the ground at each vertex
        self.stroke = max(1, 0.3 * stage.unit**0.58)  # the width of a tour's line

    def add(self, shape: Shape, sign: Sign, text: str) -> None:
        self.shapes.append(shape)
        self.keys.append(Key(sign, int(shape.colour), text))

    def tint(self, vertices: Array | list[int], colour: int, text: str) -> None:
        self.tints[vertices] = colour
        self.keys.append(Key("tint", colour, text))

    def ground(self) -> None:
        """With what the problem prescribes: regions, clues, moves to make and to avoid."""
        stage, problem, tints = self.stage, self.problem, self.tints
        if clues := [v for v, _ in problem.clues if tints[v] == UNTINTED]:
            self.tint(clues, CLUE, "clue")
        if waypoints := [*problem.value_of("through", ())]:
            self.tint(waypoints, WAYPOINT, "waypoint")
        if len(regions := np.array(problem.regions or ())):
            tints = np.where(tints == UNTINTED, colours.paler(colours.hues(regions), 0.84), tints)
        self.shapes += stage.ground(tints)
        if isinstance(stage, BoardStage) and len(regions):
            self.shapes.append(Lines(stage.borders(regions), colours.INK, 0.7 * self.stroke))
        if isinstance(stage, BoardStage) and set(stage.board.wrap) & set(stage.plane):
            self.keys.append(Key("dashes", colours.INK, "joined edges"))
        if problem.require:
            bands = stage.routes(np.array(problem.require))[0]
            self.add(Lines(bands, REQUIRED, stage.unit / 4.5), "band", "required")
        if problem.forbid:
            cuts = dashes(stage.routes(np.array(problem.forbid))[0], 8)
            self.add(Lines(cuts, colours.RED, 0.6 * self.stroke), "dashes", "forbidden")

    def moves(self, moves: Array, inks: Array, weight: float, timed: bool = False) -> None:
        """Lines of `weight` times the stroke. An aside is thinner and paler."""
        segments, owners, aside = self.stage.routes(moves)
        for chosen, share in ((aside, 0.4), (~aside, 1)):
            at, mine = segments.compress(chosen, axis=0), owners[chosen]
            ink = colours.paler(inks[mine], 0.5) if chosen is aside else inks[mine]
            steps = mine + 1 if timed else None
            self.shapes.append(Lines(at, ink, share * weight * self.stroke, steps=steps))

    def walk(self, tour: Array, inks: Array, is_open: bool) -> None:
        """The tour's moves, and then the discs of its vertices."""
        stage, moves = self.stage, np.column_stack([tour, np.roll(tour, -1)])[: len(tour) - is_open]
        self.moves(moves, inks, 1, timed=True)
        if self.problem.directed and stage.unit >= 12:
            heads = arrowheads(stage.routes(moves)[0], stage.radius + 2, stage.unit / 5)
            steps = np.repeat(np.arange(len(moves)), 2)
            self.shapes.append(Lines(heads, inks[steps], self.stroke, steps=steps + 1))
        self.shapes += stage.faces(tour, inks, np.arange(len(tour)))

    def clues(self) -> None:
        """Their steps; or where there are waypoints and no clues, the order of those."""
        stage, has_any = self.stage, self.problem.clues or self.problem.value_of("through")
        if has_any and isinstance(stage, BoardStage) and stage.radius:
            numbers = numbers_shown(self.problem)
            at, words = stage.places(np.array([*numbers])), [*map(str, numbers.values())]
            self.shapes.append(Dots(at, colours.WHITE, stage.radius))
            self.shapes.append(Texts(at, colours.INK, words, stage.radius))

    def ends(self, start: int | None, end: int | None) -> None:
        stage = self.stage
        reach = max(
            1.4 * stage.radius or 0.36 * stage.unit, min(stage.width, stage.height) / 220, 5
        )
        width = max(1.5, reach / 11)
        if start is not None:
            ring = Dots(stage.places(np.array([start])), colours.INK, reach, width)
            self.add(ring, "ring", "start")
        if end is not None:
            frame = frames(stage.places(np.array([end])), 1.9 * reach)
            self.add(Lines(frame, colours.INK, width), "frame", "end")


def _one_tour(sketch: Sketch, tour: Array) -> None:
    """With what an objective counts. In the player, a crossing comes with its later move."""
    stage, problem = sketch.stage, sketch.problem
    sketch.keys.append(Key("ramp", 0, f"steps 1 to {len(tour):,}"))
    if len(tour) < problem.n:
        missed = np.delete(np.arange(problem.n), tour)
        sketch.tint(missed, int(colours.paler(colours.RED, 0.65)), "left out")
    counts = problem.objective and cost_kind(problem.objective.cost)
    if counts == "turns":
        turns = Turns().pairs(problem, problem.moves_of(tour))[:, 2]
        sketch.tint(turns, TURN, counted(len(turns), "turn"))
    sketch.ground()
    sketch.walk(tour, colours.along(len(tour)), problem.path)
    if counts == "crossings":
        board = problem.board("crossings")
        pairs, points = crossings(board, problem.moves_of(tour))
        at = stage.places(tour[:1]) + stage.unit * (points - board.coordinates(tour[:1]))[:, ::-1]
        dots = Dots(at, colours.RED, max(1.2, stage.unit / 16), steps=pairs.max(axis=1) + 1)
        sketch.add(dots, "dot", counted(len(points), "crossing"))
    if isinstance(stage, BoardStage) and stage.layers > 1:
        text = "between layers" if stage.arched else "only moves within a layer"
        ink = colours.paler(colours.RAMP[2], 0.5 if stage.arched else 0)
        sketch.keys.append(Key("line", int(ink), text))
    ended = problem.path or problem.end is not None
    begun = ended or problem.start is not None or stage.radius > 5
    sketch.ends(tour[0] if begun else None, tour[-1] if ended else None)


def obstruction(
    stage: Stage, problem: Problem, witness: Json, joined: Sequence[int] | Array = ()
) -> tuple[list[Shape], list[Key]]:
    """Moves among the vertices in `joined` are left out."""
    sketch, has_squares = Sketch(stage, problem), isinstance(stage, BoardStage)
    marks = marks_of(problem, witness, has_squares)
    sketch.tints, sketch.keys = marks.tints, marks.keys
    sketch.ground()
    for moves, inks in marks.threads:
        real = ~np.isin(moves, joined).all(axis=1)
        sketch.moves(moves[real], inks[real], 0.5)
    sketch.moves(marks.forced, np.full(len(marks.forced), colours.BLUE), 1)
    strokes = crosses(stage.places(marks.crossed), 0.36 * stage.unit)
    sketch.shapes.append(Lines(strokes, colours.RED, sketch.stroke))
    marked = np.flatnonzero(marks.fills != UNTINTED)
    if not has_squares:
        sketch.shapes += stage.faces(marked, marks.fills[marked], None)
    elif stage.unit >= 10 or len(marked) <= 2000:
        radius = max(0.17 * stage.unit, min(stage.width, stage.height) / 250)
        marked = marked[np.argsort(marks.fills[marked], kind="stable")]
        sketch.shapes.append(Dots(stage.places(marked), marks.fills[marked], radius))
    return sketch.shapes, sketch.keys


def _attempt(sketch: Sketch, tour: Array, right: int) -> None:
    """The steps that are right, and the first that is not."""
    stage, problem, order = sketch.stage, sketch.problem, np.append(tour, tour[0])
    sketch.ground()
    sketch.clues()
    must_close = right == problem.n and not problem.path
    if right < len(tour) or (must_close and not problem.is_move(*order[-2:].tolist())):
        ends = stage.places(order[[max(right - 1, 0), right]])
        sketch.shapes.append(Lines(dashes(ends.reshape(1, 4), 8), colours.RED, sketch.stroke))
        ring = Dots(ends[1:], colours.RED, 0.44 * stage.unit, sketch.stroke)
        sketch.add(ring, "ring", "the first bad step")
    if right:
        sketch.walk(order[:right], colours.along(right), is_open=True)
    else:
        sketch.shapes += stage.faces(tour[:0], tour[:0], None)


def _several(sketch: Sketch, tours: Sequence[Array]) -> None:
    sketch.ground()
    for number, tour in enumerate(tours):
        inks = colours.hues(np.full(len(tour), number))
        sketch.moves(sketch.problem.moves_of(tour), inks, 0.7)
        if number < len(colours.HUES):
            sketch.keys.append(Key("line", int(inks[0]), f"tour {number + 1}"))
    sketch.shapes += sketch.stage.faces(tours[0], np.full(len(tours[0]), colours.INK), None)


def _staged(stage: Stage, problem: Problem, outcome: Outcome) -> tuple[Scene, list[Key]]:
    sketch, tour, phrase = Sketch(stage, problem), outcome.tour, _phrase(problem, outcome)
    scene = Scene(stage.width, stage.height, [])
    if tour is None or phrase is wording.has_property:
        witness = outcome.witness or {}
        is_marked = outcome.evidence == "obstruction" and "kind" in witness
        sketch.shapes, sketch.keys = obstruction(stage, problem, witness if is_marked else {})
        sketch.clues()
        sketch.ends(problem.start, problem.end)
    elif outcome.attempt is not None:
        _attempt(sketch, tour, outcome.attempt)
    elif phrase is wording.disjoint:
        _several(sketch, [tour, *map(np.array, outcome.others)])
    else:
        _one_tour(sketch, tour)
        scene.stops, scene.stop_radius = (
            stage.places(tour),
            max(6, 1.3 * stage.radius, stage.unit / 3),
        )
    scene.shapes = sketch.shapes
    return scene, sketch.keys


def _phrase(problem: Problem, outcome: Outcome) -> Callable[[Problem, Outcome], str]:
    """A search for the best tour that was stopped before it had a bound claims only its tour."""
    if outcome.attempt is not None:
        return wording.attempt
    if outcome.tour is None:
        return wording.unanswered if outcome.status == "unknown" else PHRASES[outcome.claim]
    if len(outcome.tour) < problem.n:
        return wording.longest
    is_best = outcome.optimum is not None and problem.objective is not None
    return wording.optimum if is_best else PHRASES[outcome.claim]


def title_of(problem: Problem, outcome: Outcome) -> str:
    space, phrase = problem.space, _phrase(problem, outcome)(problem, outcome)
    if "solver" in (outcome.evidence, outcome.optimum and outcome.optimum.bound_evidence):
        phrase += ", on a solver's word"
    if isinstance(space, Board):
        return f"{problem.piece.name} on {board_phrase(space)}: {phrase}"
    return f"{space.name}: {phrase}"


def caption_of(problem: Problem, outcome: Outcome, with_reason: bool = True) -> str:
    """Nothing for a complete tour with no constraint, whose picture says all."""
    phrase, title = _phrase(problem, outcome), title_of(problem, outcome)
    is_told = outcome.status == "found" and phrase in TOLD_BY_TITLE
    if is_told and phrase is wording.exists and not problem.constraints:
        return ""
    if isinstance(problem.space, Board):
        title = title[0].upper() + title[1:]
    return f"{title}. {outcome.reason}".strip() if with_reason and not is_told else f"{title}."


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
    tour = outcome.tour if outcome.attempt is None else None
    is_large = problem.n > MOST_CUBE_VERTICES
    is_one_tour = tour is not None and (outcome.claim != "disjoint" or is_large)
    charted = outcome.evidence == "basis" or (is_charted(space) and is_one_tour)
    if isinstance(space, Board) and charted:
        shown = tracks.opening(problem, outcome, len(space.shape))
        scene, guide = tracks.chart(shown, len(space.shape))
        if len(shown) < (total := steps_of(problem, outcome)):
            guide = f"The first {len(shown)} of {amount(total)} steps. {guide}"
        caption = f"{caption} {guide}".strip()
    elif is_charted(space) and is_large:
        scene = Scene(560, 14, [])
    elif isinstance(space, Board) and not is_charted(space):
        scene, keys = _staged(BoardStage(space, problem.piece), problem, outcome)
    else:
        from hamtour.drawing.networks import NetworkStage  # SciPy is slow to import

        scene, keys = _staged(NetworkStage(problem, tour, quick=preview), problem, outcome)
    scene.title = title_of(problem, outcome)
    return annotated(scene, keys, caption) if with_caption else scene, shown
