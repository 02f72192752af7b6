"""Brute force, from the definitions alone: the reference that the engines are tested against."""

import itertools
from fractions import Fraction


def _steps(problem, tour):
    return list(itertools.pairwise(tour if problem.path else (*tour, tour[0])))


def _meet(p, q, r, s):
    """Solve p + t (q - p) = r + u (s - r) in fractions."""
    (a, b), (c, d), (e, f) = ((y[0] - x[0], y[1] - x[1]) for x, y in ((p, q), (r, s), (p, r)))
    if determinant := a * d - b * c:
        t, u = Fraction(e * d - f * c, determinant), Fraction(e * b - f * a, determinant)
        return 0 <= t <= 1 and 0 <= u <= 1
    along = [Fraction((x[0] - p[0]) * a + (x[1] - p[1]) * b, a * a + b * b) for x in (r, s)]
    return e * b == f * a and min(along) <= 1 and max(along) >= 0


def crossings(problem, tour):
    moves = _steps(problem, [problem.space.label(v) for v in tour])
    return sum(len({*m, *k}) == 4 and _meet(*m, *k) for m, k in itertools.combinations(moves, 2))


def turns(problem, tour):
    board = problem.space
    vectors = [
        [
            (y - x) % board.shape[i] if i in board.wrap else y - x
            for i, (x, y) in enumerate(zip(a, b, strict=True))
        ]
        for a, b in _steps(problem, [board.label(v) for v in tour])
    ]
    return sum(u != v for u, v in _steps(problem, vectors)) if vectors else 0


def axis_changes(problem, tour, axis):
    label = problem.space.label
    return sum(label(a)[axis] != label(b)[axis] for a, b in _steps(problem, tour))


def total_of(problem, cost, tour):
    stated = cost.state()
    if stated["kind"] == "axis":
        return axis_changes(problem, tour, stated["axis"])
    if stated["kind"] != "weights":
        return {"turns": turns, "crossings": crossings}[stated["kind"]](problem, tour)
    table = dict(zip(map(tuple, problem.legal_moves.tolist()), stated["values"], strict=True))
    return sum(
        table[step if problem.directed else tuple(sorted(step))] for step in _steps(problem, tour)
    )


def _is_in_order(problem, tour):
    waypoints = [*problem.value_of("through", ())]
    met = [v for v in tour if v in waypoints]
    shifts = [0] if problem.path or not met else range(len(met))
    return any(met[i:] + met[:i] == waypoints for i in shifts)


def _obeys(problem, tour):
    n = len(tour)
    steps = _steps(problem, tour)
    moves = set(steps) if problem.directed else {*steps, *((b, a) for a, b in steps)}
    if problem.start not in (None, tour[0]) or problem.end not in (None, tour[-1]):
        return False
    if any(step > n or tour[step - 1] != v for v, step in problem.clues):
        return False
    if not set(problem.require) <= moves:
        return False
    if problem.symmetry:
        image = problem.space.image(problem.symmetry)
        if {(image[a], image[b]) for a, b in moves} != moves:
            return False
        if {image[v] for v in tour} != set(tour):
            return False
    if problem.value_of("uncrossed") and crossings(problem, tour):
        return False
    if not _is_in_order(problem, tour):
        return False
    for cost, low, high in problem.value_of("sums", ()):
        total = total_of(problem, cost, tour)
        if (low is not None and total < low) or (high is not None and total > high):
            return False
    if problem.value_of("balanced"):
        counts = [axis_changes(problem, tour, axis) for axis in range(len(problem.space.shape))]
        if max(counts) - min(counts) > 2:
            return False
    if problem.regions:
        changes = sum(problem.regions[a] != problem.regions[b] for a, b in steps)
        return changes <= len({problem.regions[v] for v in tour}) - problem.path
    return True


def walks(problem, length):
    """Every numbering of `length` cells that answers the problem; a cycle in each rotation."""
    neighbours = problem.graph.neighbours
    stack = [(v,) for v in range(problem.n)]
    while stack:
        walk = stack.pop()
        if len(walk) < length:
            stack.extend((*walk, w) for w in neighbours[walk[-1]] if w not in walk)
            continue
        closes = walk[0] in neighbours[walk[-1]] and length >= (2 if problem.directed else 3)
        if (problem.path or closes) and _obeys(problem, walk):
            yield walk


def key(problem, tour, directed=False):
    """What makes two tours the same: their moves, with or without direction."""
    tour = tuple(int(v) for v in tour)
    steps = itertools.pairwise(tour if problem.path else (*tour, tour[0]))
    return frozenset(steps if directed or problem.directed else map(frozenset, steps))


def tours(problem, directed=False):
    return {key(problem, walk, directed) for walk in walks(problem, problem.n)}


def longest(problem):
    return next((m for m in range(problem.n, 0, -1) if any(walks(problem, m))), 0)
