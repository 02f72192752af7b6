"""Inequalities that hold because a tour is one cycle of the closed graph."""

from typing import Any

from ..fields import array, need
from .program import Program, Row


def row_degree(program: Program, value: Any) -> Row:
    """A visited vertex has two edges, or one arc out."""
    v, each = program.vertex(value), 1 if program.problem.directed else 2
    return Row([(1, [*program.out[v].values()]), (-each, [v])], 0, is_equation=True)


def row_indegree(program: Program, value: Any) -> Row:
    v, each = program.vertex(value), 1 if program.problem.directed else 2
    return Row([(1, [*program.into[v].values()]), (-each, [v])], 0, is_equation=True)


def row_length(program: Program, value: Any) -> Row:
    return Row([(-1, [*range(program.problem.n)])], -program.least)


def row_cut(program: Program, value: Any) -> Row:
    """A tour that visits i in a set and j outside has fewer moves than visits within the set.

    Any tour has at most as many. j may be null if the set is too small to hold a tour.
    """
    need(len(array(value, "its argument")) == 3, "it needs two vertices and a set")
    i, j, inside = program.vertex(value[0]), value[1], program.vertices(value[2])
    need(i in inside, "its first vertex is not in its set")
    terms = [(1, program.within(inside)), (-1, [*inside - {i}])]
    if j is None:
        need(len(inside) < program.least + len(program.problem.hubs), "a tour may lie in its set")
        return Row(terms, 0)
    need(program.vertex(j) not in inside, "its second vertex is in its set")
    return Row([*terms, (1, [j])], 1)


def row_comb(program: Program, value: Any) -> Row:
    """A handle, and k disjoint teeth that each lie partly in it (Grötschel and Padberg, 1979).

    A complete tour crosses their borders at least 3k times in all, and evenly often. The degrees
    turn that into a bound on the moves within them.
    """
    need(program.least >= program.problem.n, "this rule holds for complete tours only")
    sets = [program.vertices(each) for each in array(value, "its sets")]
    need(len(sets) >= 4 and len(sets) % 2 == 0, "a comb has an odd number of teeth, from 3")
    handle, *teeth = sets
    need(sum(map(len, teeth)) == len(set().union(*teeth)), "two teeth meet")
    need(all(tooth & handle and tooth - handle for tooth in teeth), "a tooth is not cut in two")
    most = sum(map(len, sets)) - (3 * len(teeth) + 1) // 2
    return Row([(1, program.within(each)) for each in sets], most)
