from hypothesis import given
from hypothesis import strategies as st

from hamtour.constructive import walk


@given(st.lists(st.tuples(st.sampled_from(["append", "append", "pop", "reverse"]), st.integers(0))))
def test_the_tree_behaves_as_a_list(actions):
    tree, path = [0] * 4 * (len(actions) + 1), [0]
    walk.append(tree, walk.NIL, 0)
    for vertex, (action, place) in enumerate(actions, 1):
        if action == "append":
            walk.append(tree, path[-1], vertex)
            path.append(vertex)
        elif action == "reverse":
            after = place % len(path) + 1
            walk.reverse_after(tree, path[after - 1])
            path[after:] = path[after:][::-1]
        elif len(path) > 1:
            assert walk.pop(tree, path.pop()) == path[-1]
    written = [0] * len(path)
    walk.write_out(tree.copy(), path[-1], written, [0] * len(path))
    assert written == path
    assert [walk.beside(tree, v, walk.RIGHT) for v in path[:-1]] == path[1:]
    assert [walk.beside(tree, v, walk.LEFT) for v in path[1:]] == path[:-1]
