"""A path held as a splay tree, so that reversing its tail costs O(log n), amortised.

The tree is one flat sequence of integers, with four entries for each vertex: left child, right
child, parent, and a flag that says that the subtree is yet to be reversed. The functions run both
in the interpreter and inside a Numba kernel.
"""

from typing import Any, TypeAlias

Numbers: TypeAlias = Any  # a list when interpreted, and an array when compiled

NIL = -1
LEFT, RIGHT, PARENT, FLIPPED = range(4)


def flip(tree: Numbers, v: int) -> None:
    """Reverse the subtree under v."""
    if v != NIL:
        tree[4 * v + FLIPPED] ^= 1


def push(tree: Numbers, v: int) -> None:
    """Carry out a pending reversal at v, and leave the rest of it to v's children."""
    if tree[4 * v + FLIPPED]:
        left, right = tree[4 * v + LEFT], tree[4 * v + RIGHT]
        tree[4 * v + LEFT], tree[4 * v + RIGHT], tree[4 * v + FLIPPED] = right, left, 0
        flip(tree, left)
        flip(tree, right)


def lift(tree: Numbers, v: int) -> None:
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


def splay(tree: Numbers, v: int) -> None:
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


def beside(tree: Numbers, v: int, side: int) -> int:
    """The vertex before v (LEFT) or after it (RIGHT), which must exist."""
    splay(tree, v)
    near = tree[4 * v + side]
    push(tree, near)
    while tree[4 * near + 1 - side] != NIL:
        near = tree[4 * near + 1 - side]
        push(tree, near)
    splay(tree, near)
    return near


def append(tree: Numbers, last: int, v: int) -> None:
    """Add v after the last vertex, which is NIL if the path is empty."""
    if last != NIL:
        splay(tree, last)
        tree[4 * last + PARENT] = v
    tree[4 * v + LEFT], tree[4 * v + RIGHT] = last, NIL
    tree[4 * v + PARENT], tree[4 * v + FLIPPED] = NIL, 0


def pop(tree: Numbers, last: int) -> int:
    """Drop the last of two or more vertices, and return the new last."""
    before = beside(tree, last, LEFT)
    tree[4 * before + RIGHT] = NIL
    return before


def reverse_after(tree: Numbers, v: int) -> None:
    splay(tree, v)
    flip(tree, tree[4 * v + RIGHT])


def write_out(tree: Numbers, last: int, path: Numbers, stack: Numbers) -> None:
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
