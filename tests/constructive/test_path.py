from hypothesis import given
from hypothesis import strategies as st

from hamtour.constructive import walk

ACTIONS = st.sampled_from(["append", "append", "pop", "reverse", "turn", "write out"])


@given(st.lists(st.tuples(ACTIONS, st.integers(0)), max_size=100))
def test_the_runs_behave_as_a_list(actions):
    path, plain, written = walk.new_path(10_000), [0], [0] * (len(actions) + 1)
    walk.append(path, 0)
    for vertex, (action, place) in enumerate(actions, 1):
        if action == "append":
            walk.append(path, vertex)
            plain.append(vertex)
        elif action in ("reverse", "turn"):
            kept = place % len(plain) + 1 if action == "reverse" else 0
            walk.reverse_after(path, plain[kept - 1] if kept else walk.NIL)
            plain[kept:] = plain[kept:][::-1]
        elif action == "write out":
            walk.write_out(path, written)
            assert written[: len(plain)] == plain
        elif len(plain) > 1:
            plain.pop()
            assert walk.pop(path) == plain[-1]
    assert [walk.after(path, v) for v in plain[:-1]] == plain[1:]
    walk.write_out(path, written)
    assert written[: len(plain)] == plain
