"""One attempt at a tour: Warnsdorff's walk, with Euler's repair whenever it sticks.

When the path v1 .. vk cannot go on, and vk is a move from vi, Euler reverses the tail to get
v1 .. vi vk .. vi+1: the same cells with a new end. Chosen at random, such reversals need about d^2
tries to carry the end a distance d. So they are steered: a breadth-first search from the goal (the
nearest free vertex, or at last the first one) says which new end is closest, and an end's distance
is marked up each time it is used, which leads the search out of blind alleys. If that too fails,
the walk turns round or takes back some steps.

Work is counted in arcs looked at, so that giving up does not depend on the clock.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import kernel

NIL = -1
CELLS, ENDS = range(2)  # the entries of `Path.used`


class Path(NamedTuple):
    """A path as a few *runs*, so that reversing its tail costs about the root of its length.

    `cells` lists vertices in the order in which they were added. A run is a stretch of that list,
    read forwards or backwards.
    """

    cells: Array
    place: Array  # of each vertex, in `cells`
    ends: Array  # the first and the last place of each run in turn
    used: Array  # how much of `cells`, and of `ends`


def new_path(n: int) -> Path:
    sizes = 2 * n, n, 2 * (8 + math.isqrt(n)), 2
    return Path._make(np.zeros(size, np.int32) for size in sizes)


def _step(ends: Array, run: int) -> int:
    return 1 if ends[run] < ends[run + 1] else -1


def _run_at(path: Path, at: int) -> int:
    ends, run = path.ends, path.used[ENDS] - 2
    while (ends[run] - at) * (ends[run + 1] - at) > 0:
        run -= 2
    return run


def after(path: Path, v: int) -> int:
    """The next vertex, which must exist."""
    ends, at = path.ends, path.place[v]
    run = _run_at(path, at)
    return path.cells[ends[run + 2] if at == ends[run + 1] else at + _step(ends, run)]


def append(path: Path, v: int) -> None:
    cells, place, ends, used = path
    at = used[CELLS]
    if at == 0 or ends[used[ENDS] - 1] != at - 1:
        ends[used[ENDS]] = at
        used[ENDS] += 2
    cells[at], place[v], ends[used[ENDS] - 1], used[CELLS] = v, at, at, at + 1


def pop(path: Path) -> int:
    """Drop the last of two or more vertices, and return the new last."""
    ends, run = path.ends, path.used[ENDS] - 2
    if ends[run] == ends[run + 1]:
        path.used[ENDS] = run
    else:
        ends[run + 1] -= _step(ends, run)
    return path.cells[ends[path.used[ENDS] - 1]]


def reverse_after(path: Path, v: int) -> None:
    """Reverse all that follows v; or the whole path, if v is NIL."""
    ends, top, at = path.ends, path.used[ENDS], path.place[v]
    run = -2 if v == NIL else _run_at(path, at)
    for k in range((top - run - 2) // 2):
        ends[run + 2 + k], ends[top - 1 - k] = ends[top - 1 - k], ends[run + 2 + k]
    if v != NIL and at != ends[run + 1]:  # the rest of v's run comes last
        ends[top], ends[top + 1], ends[run + 1] = ends[run + 1], at + _step(ends, run), at
        path.used[ENDS] += 2


def write_out(path: Path, order: Array) -> None:
    """Copy the path into `order`, and make it a single run."""
    (cells, place, ends, used), length = path, 0
    for run in range(0, used[ENDS], 2):
        for at in range(ends[run], ends[run + 1] + _step(ends, run), _step(ends, run)):
            order[length], length = cells[at], length + 1
    for at in range(length):
        cells[at], place[order[at]] = order[at], at
    ends[0], ends[1], used[CELLS], used[ENDS] = 0, length - 1, length, 2


MODULUS = 2**31 - 1
FAR = 2**30
MOST_PIVOTS = 12  # compared for one reversal
PIVOT_WORK = 16
RANDOM, WORK, SEARCH, HEAD, TAIL = range(5)  # the entries of `State.counters`


class Course(NamedTuple):
    """The graph, and the rules of the walk."""

    indptr: Array
    heads: Array
    back_indptr: Array  # the graph with its arcs reversed
    back_heads: Array
    mates: Array  # at 2v and 2v+1, the required moves at v, as `merging` holds links
    barred: Array  # whether a vertex can be entered only by a required move
    closed: bool
    pinned: bool  # the first vertex must stay first
    directed: bool
    at_random: bool  # step at random, without Warnsdorff's rule


class State(NamedTuple):
    """What an attempt writes to. It starts as zeros.

    The breadth-first search has the node 2v for v at an even distance and 2v+1 for v at an odd one,
    since on a two-coloured graph a reversal never changes the colour of the end.
    """

    path: Path
    visited: Array
    taken: Array  # how many of a vertex's moves lead to visited vertices
    tour: Array
    seen: Array  # the number of the search that last reached a node
    distance: Array
    markup: Array
    queue: Array
    counters: Array


def new_state(n: int, seed: int) -> State:
    counters = np.zeros(TAIL + 1, np.int64)
    counters[RANDOM] = seed
    arrays = (np.zeros(k * n, np.int32) for k in (1, 1, 1, 2, 2, 2, 2))
    return State._make([new_path(n), *arrays, counters])


def draw(counters: Array, bound: int) -> int:
    """A number below the bound, from Lehmer's generator, whose products fit in 64 bits."""
    counters[RANDOM] = counters[RANDOM] * 48271 % MODULUS
    return counters[RANDOM] % bound


def mark(course: Course, state: State, v: int, change: int) -> None:
    """Count v as visited (1) or as free again (-1)."""
    state.visited[v] += change
    taken, back_heads = state.taken, course.back_heads
    for arc in range(course.back_indptr[v], course.back_indptr[v + 1]):
        taken[back_heads[arc]] += change


def choose_step(course: Course, state: State, last: int, blind: bool) -> int:
    """A required move, else a random free vertex: unless `blind`, one with fewest onward moves."""
    indptr, heads, visited = course.indptr, course.heads, state.visited
    state.counters[WORK] += 1 + indptr[last + 1] - indptr[last]
    for slot in range(2 * last, 2 * last + 2):
        if course.mates[slot] != NIL and not visited[course.mates[slot]]:
            return course.mates[slot]
    best, least, ties = NIL, FAR, 0
    for arc in range(indptr[last], indptr[last + 1]):
        v = heads[arc]
        if not visited[v] and not course.barred[v]:
            onward = 0 if blind else indptr[v + 1] - indptr[v] - state.taken[v]
            if onward <= least:
                ties = ties + 1 if onward == least else 1
                if ties == 1 or draw(state.counters, ties) == 0:
                    best, least = v, onward
    return best


def begin_search(state: State, source: int) -> None:
    counters = state.counters
    counters[SEARCH] += 1
    counters[HEAD], counters[TAIL] = 0, 1
    state.queue[0] = 2 * source
    state.seen[2 * source], state.distance[2 * source] = counters[SEARCH], 0


def spread(course: Course, state: State) -> int:
    """Take the search one node further. Returns a free vertex newly found at an odd distance."""
    counters, seen, heads = state.counters, state.seen, course.heads
    node, tail, found = state.queue[counters[HEAD]], counters[TAIL], NIL
    begin, end = course.indptr[node >> 1], course.indptr[(node >> 1) + 1]
    search, odd = counters[SEARCH], 1 - (node & 1)
    for arc in range(begin, end):
        v = heads[arc]
        new = 2 * v + odd
        if seen[new] != search and not course.barred[v]:
            seen[new], state.distance[new] = search, state.distance[node] + 1
            state.markup[new], state.queue[tail] = 0, new
            tail += 1
            if odd and not state.visited[v]:
                found = v
    counters[HEAD], counters[TAIL] = counters[HEAD] + 1, tail
    counters[WORK] += 1 + end - begin
    return found


def nearest_free(course: Course, state: State, last: int) -> int:
    begin_search(state, last)
    found = NIL
    while found == NIL and state.counters[HEAD] < state.counters[TAIL]:
        found = spread(course, state)
    return found


def remoteness(course: Course, state: State, v: int) -> int:
    """How far an end at v would be from the goal. The search goes only as far as it is asked."""
    counters, node = state.counters, 2 * v + 1
    while state.seen[node] != counters[SEARCH]:
        if counters[HEAD] == counters[TAIL]:
            return FAR
        spread(course, state)
    return state.distance[node] + state.markup[node]


def reverse(course: Course, state: State, last: int) -> int:
    """Make the reversal whose new end is nearest the goal. Returns that end, or NIL if none can."""
    begin = course.indptr[last]
    degree = course.indptr[last + 1] - begin
    offset = draw(state.counters, max(degree, 1))
    best, end, least = NIL, NIL, FAR + 1
    for k in range(min(degree, MOST_PIVOTS)):
        pivot = course.heads[begin + (offset + k) % degree]
        if state.visited[pivot]:
            state.counters[WORK] += PIVOT_WORK
            new = after(state.path, pivot)
            required = course.mates[2 * pivot] == new or course.mates[2 * pivot + 1] == new
            if new != last and not required:
                score = remoteness(course, state, new)
                if score < least:
                    best, end, least = pivot, new, score
    if best != NIL:
        reverse_after(state.path, best)
        state.markup[2 * last + 1] += 2
    return end


def adjacent(course: Course, tail: int, head: int) -> bool:
    arc, end = course.indptr[tail], course.indptr[tail + 1]
    while arc < end and course.heads[arc] != head:
        arc += 1
    return arc < end


@kernel
def attempt(course: Course, state: State, first: int, patience: int, most: int) -> bool:
    """Walk from `first`, and leave the tour in `state.tour` if one is found.

    Gives up after `patience` work without a longer path than ever before, or `most` in all.
    """
    n, path, counters = len(state.tour), state.path, state.counters
    append(path, first)
    mark(course, state, first, 1)
    last, length, record, limit = first, 1, 0, patience
    aimed, retreated, reversals, setbacks = False, False, 0, 0
    while length < n or (course.closed and not adjacent(course, last, first)):
        if length > record:
            record, limit, setbacks = length, counters[WORK] + patience, 0
        if counters[WORK] > limit or counters[WORK] > most:
            return False
        if path.used[CELLS] == len(path.cells) or path.used[ENDS] == len(path.ends):
            write_out(path, state.tour)
        # After a retreat the rule would only lead the same way again.
        step, retreated = choose_step(course, state, last, course.at_random or retreated), False
        if step != NIL:
            append(path, step)
            mark(course, state, step, 1)
            last, length, aimed = step, length + 1, False
            continue
        if not aimed and not course.directed:
            goal = first if length == n else nearest_free(course, state, last)
            aimed, reversals = True, 0
            if goal != NIL:
                begin_search(state, goal)
                reversals = 40 + 8 * min(remoteness(course, state, last), n) + setbacks
        end = reverse(course, state, last) if reversals > 0 else NIL
        if end != NIL:
            last, reversals = end, reversals - 1
            continue
        aimed, setbacks = False, setbacks + 1
        if not (course.pinned or course.directed) and draw(counters, 2) == 0:
            reverse_after(path, NIL)
            first, last = last, first
        else:
            retreated = True
            for _ in range(min(1 + draw(counters, 2 * setbacks), length - 1)):
                mark(course, state, last, -1)
                last, length = pop(path), length - 1
    write_out(path, state.tour)
    return True
