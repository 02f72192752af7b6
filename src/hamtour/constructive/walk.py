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

from typing import NamedTuple

import numpy as np

from hamtour.model.graph import Array
from hamtour.runtime.compiled import deferred

# A path held as a splay tree, so that reversing its tail costs O(log n), amortised.
#
# The tree is one flat sequence of integers, with four entries for each vertex: left child, right
# child, parent, and a flag that says that the subtree is yet to be reversed.

NIL = -1
LEFT, RIGHT, PARENT, FLIPPED = range(4)


def flip(tree: Array, v: int) -> None:
    """Reverse the subtree under v."""
    if v != NIL:
        tree[4 * v + FLIPPED] ^= 1


def push(tree: Array, v: int) -> None:
    """Carry out a pending reversal at v, and leave the rest of it to v's children."""
    if tree[4 * v + FLIPPED]:
        left, right = tree[4 * v + LEFT], tree[4 * v + RIGHT]
        tree[4 * v + LEFT], tree[4 * v + RIGHT], tree[4 * v + FLIPPED] = right, left, 0
        flip(tree, left)
        flip(tree, right)


def lift(tree: Array, v: int) -> None:
    """Rotate v above its parent."""
    parent = tree[4 * v + PARENT]
    above = tree[4 * parent + PARENT]
    side = RIGHT if tree[4 * parent + RIGHT] == v else LEFT
    inner = tree[4 * v + 1 - side]
    tree[4 * parent + side] = inner
    if inner != NIL:
        tree[4 * inner + PARENT] = parent
    tree[4 * v + 1 - side] = parent
    tree[4 * parent + PARENT] = v
    tree[4 * v + PARENT] = above
    if above != NIL:
        tree[4 * above + (RIGHT if tree[4 * above + RIGHT] == parent else LEFT)] = v


def splay(tree: Array, v: int) -> None:
    """Make v the root."""
    while tree[4 * v + PARENT] != NIL:
        parent = tree[4 * v + PARENT]
        above = tree[4 * parent + PARENT]
        if above != NIL:
            push(tree, above)
        push(tree, parent)
        push(tree, v)
        if above != NIL:
            straight = (tree[4 * above + LEFT] == parent) == (tree[4 * parent + LEFT] == v)
            lift(tree, parent if straight else v)
        lift(tree, v)
    push(tree, v)


def beside(tree: Array, v: int, side: int) -> int:
    """The vertex before v (LEFT) or after it (RIGHT), which must exist."""
    splay(tree, v)
    near = tree[4 * v + side]
    push(tree, near)
    while tree[4 * near + 1 - side] != NIL:
        near = tree[4 * near + 1 - side]
        push(tree, near)
    splay(tree, near)
    return near


def append(tree: Array, last: int, v: int) -> None:
    """Add v after the last vertex, which is NIL if the path is empty."""
    if last != NIL:
        splay(tree, last)
        tree[4 * last + PARENT] = v
    tree[4 * v + LEFT], tree[4 * v + RIGHT] = last, NIL
    tree[4 * v + PARENT], tree[4 * v + FLIPPED] = NIL, 0


def pop(tree: Array, last: int) -> int:
    """Drop the last of two or more vertices, and return the new last."""
    before = beside(tree, last, LEFT)
    tree[4 * before + RIGHT] = NIL
    return before


def reverse_after(tree: Array, v: int) -> None:
    splay(tree, v)
    flip(tree, tree[4 * v + RIGHT])


def write_out(tree: Array, last: int, path: Array, stack: Array) -> None:
    """Copy the path into `path`, in O(n). The stack needs room for every vertex."""
    splay(tree, last)
    v, depth, place = last, 0, 0
    while v != NIL or depth:
        if v != NIL:
            push(tree, v)
            stack[depth] = v
            v, depth = tree[4 * v + LEFT], depth + 1
        else:
            depth -= 1
            path[place] = stack[depth]
            v, place = tree[4 * stack[depth] + RIGHT], place + 1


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
    mates: Array  # at 2v and 2v+1, where a required move leads from v, or NIL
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

    tree: Array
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
    return State._make([*(np.zeros(k * n, np.int32) for k in (4, 1, 1, 1, 2, 2, 2, 2)), counters])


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


@deferred
def attempt(course: Course, state: State, first: int, patience: int) -> bool:
    """Walk from `first`, and leave the tour in `state.tour` if one is found.

    Gives up after `patience` work without a longer path than ever before.
    """
    n, tree, counters = len(state.tour), state.tree, state.counters
    append(tree, NIL, first)
    mark(course, state, first, 1)
    last, length, record, limit = first, 1, 0, patience
    aimed, retreated, reversals, setbacks = False, False, 0, 0
    while length < n or (course.closed and not adjacent(course, last, first)):
        if length > record:
            record, limit, setbacks = length, counters[WORK] + patience, 0
        if counters[WORK] > limit:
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
