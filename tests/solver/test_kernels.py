"""A cached kernel runs in a process where Numba's compiler was never prepared."""

import subprocess
import sys
import threading

import numpy as np
import pytest

from hamtour.runtime.compiled import bit_count, deferred, trailing_zeros

PROGRAM = """
import sys
from llvmlite.binding import address_of_symbol
from hamtour.runtime.compiled import kernel

@kernel
def linked(n):  # to the runtime, which allocates
    return len([n, n])

@kernel
def other(x):
    return x + 1

print(linked(1), len(linked.stats.cache_hits), "numba.np.linalg" in sys.modules)
assert address_of_symbol("_numba_hashsecret_siphash_k0")  # for a kernel that hashes text
if len(sys.argv) > 1:
    print(other(1))
"""


def test_a_kernel_is_loaded_without_the_compiler_and_compiled_if_its_code_is_damaged(tmp_path):
    (script := tmp_path / "kernels.py").write_text(PROGRAM)

    def output(*words):
        return subprocess.check_output([sys.executable, script, *words], text=True).split()

    assert output() == ["2", "0", "True"]
    assert output("and compile another") == ["2", "1", "False", "2"]
    (code,) = tmp_path.glob("__pycache__/*linked*.nbc")
    code.write_bytes(code.read_bytes()[:1000])
    assert output() == ["2", "0", "True"]


def test_a_small_confirmed_count_loads_no_compiler():
    program = """
import sys
from hamtour.model.outcome import Settings
from hamtour.questions.reading import read_problem
from hamtour.scheduling.tally import tally
result = tally(read_problem("5x6", {}), "auto", Settings(), False, False, None, True)
print(result.total, result.evidence, "numba" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program]) == b"8 confirmed False\n"


@deferred
def tally_bits(words, rounds, totals):
    for _ in range(rounds):
        for word in words:
            totals[0] += bit_count(word)
            totals[1] += trailing_zeros(word)
    return len(words)


@pytest.mark.parametrize(("seconds", "rounds"), [(60, 3), (0.01, 10**7), (0, 3)])
def test_a_deferred_call_has_its_effect_once_however_it_is_run(interpret_for, seconds, rounds):
    interpret_for(seconds)
    totals, threads = np.zeros(2, np.int64), threading.active_count()
    assert tally_bits(np.array([12, -(2**63), -1]), rounds, totals) == 3
    assert totals.tolist() == [67 * rounds, 65 * rounds]
    assert threading.active_count() <= threads


def test_the_sweep_for_uncrossed_tours_compiles_only_once(tmp_path):
    program = """
import sys
from numba.core import event
from hamtour.model.outcome import Settings
from hamtour.optimising import goal, records, uncrossed
from hamtour.questions.reading import read_problem
longest = goal.Goal(read_problem("4x4", {"uncrossed": True}), longest=True)
with event.install_recorder("numba:compile") as compiled:
    list(uncrossed.sweep(records.Records(longest, Settings(scratch=sys.argv[1]), None)))
print(len(compiled.buffer))
"""
    for run in ("first", "second"):
        (tmp_path / run).mkdir()
        compiled = subprocess.check_output([sys.executable, "-c", program, tmp_path / run])
    assert int(compiled) == 0
