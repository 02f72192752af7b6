"""One attempt at a tour: Warnsdorff's walk, with Euler's repair whenever it sticks.

When the path v1 .. vk cannot go on, and vk is a move from vi, Euler reverses the tail to get
v1 .. vi vk .. vi+1: the same cells with a new end. Chosen at random, such reversals need about d^2
tries to carry the end a distance d. So they are steered: a breadth-first search from the goal (the
nearest free vertex, or at last the first one) says which new end is closest, and an end's distance
is marked up each time it is used, which leads the search out of blind alleys. If that too fails,
the walk turns round or takes back some steps.

Everything here runs both interpreted and, through `walk_compiled`, as a Numba kernel, with the
same result. Work is counted in arcs looked at, so that giving up does not depend on the clock.
"""

from typing import NamedTuple

from hamtour.constructive.splay import (
    NIL,
    RIGHT,
    Numbers,
    append,
    beside,
    flip,
    pop,
    reverse_after,
    splay,
    write_out,
)

MODULUS = 2**31 - 1
FAR = 2**30
MOST_PIVOTS = 12  # compared for one reversal
PIVOT_WORK = 16
RANDOM, WORK, SEARCH, HEAD, TAIL = range(5)  # the entries of `State.counters`


class Course(NamedTuple):
    """The graph, and the rules of the walk."""

    indptr: Numbers
    heads: Numbers
    back_indptr: Numbers  # the graph with its arcs reversed
    back_heads: Numbers
    mates: Numbers  # at 2v and 2v+1, where a required move leads from v, or NIL
    barred: Numbers  # whether a vertex can be entered only by a required move
    closed: bool
    pinned: bool  # the first vertex must stay first
    directed: bool
    at_random: bool  # step at random, without Warnsdorff's rule


class State(NamedTuple):
    """What an attempt writes to. It starts as zeros.

    The breadth-first search has the node 2v for v at an even distance and 2v+1 for v at an odd one,
    since on a two-coloured graph a reversal never changes the colour of the end.
    """

    tree: Numbers
    visited: Numbers
    taken: Numbers  # how many of a vertex's moves lead to visited vertices
    tour: Numbers
    seen: Numbers  # the number of the search that last reached a node
    distance: Numbers
    markup: Numbers
    queue: Numbers
    counters: Numbers


def sizes(n: int) -> tuple[int, ...]:
    """The length of each field of a State."""
    return 4 * n, n, n, n, 2 * n, 2 * n, 2 * n, 2 * n, TAIL + 1


def draw(counters: Numbers, bound: int) -> int:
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
            after = beside(state.tree, pivot, RIGHT)
            required = course.mates[2 * pivot] == after or course.mates[2 * pivot + 1] == after
            if after != last and not required:
                score = remoteness(course, state, after)
                if score < least:
                    best, end, least = pivot, after, score
    if best != NIL:
        reverse_after(state.tree, best)
        state.markup[2 * last + 1] += 2
    return end


def adjacent(course: Course, tail: int, head: int) -> bool:
    arc, end = course.indptr[tail], course.indptr[tail + 1]
    while arc < end and course.heads[arc] != head:
        arc += 1
    return arc < end


def attempt(course: Course, state: State, first: int, patience: int, most_work: int) -> bool:
    """Walk from `first`, and leave the tour in `state.tour` if one is found.

    Gives up after `patience` work without a longer path than ever before, or `most_work` in all.
    """
    n, tree, counters = len(state.tour), state.tree, state.counters
    append(tree, NIL, first)
    mark(course, state, first, 1)
    last, length, record, limit = first, 1, 0, patience
    aimed, retreated, reversals, setbacks = False, False, 0, 0
    while length < n or (course.closed and not adjacent(course, last, first)):
        if length > record:
            record, limit, setbacks = length, counters[WORK] + patience, 0
        if counters[WORK] > min(limit, most_work):
            return False
        # After a retreat the rule would only lead the same way again.
        step, retreated = choose_step(course, state, last, course.at_random or retreated), False
        if step != NIL:
            append(tree, last, step)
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
            splay(tree, last)
            flip(tree, last)
            first, last = last, first
        else:
            retreated = True
            for _ in range(min(1 + draw(counters, 2 * setbacks), length - 1)):
                mark(course, state, last, -1)
                last, length = pop(tree, last), length - 1
    write_out(tree, last, state.tour, state.queue)
    return True
