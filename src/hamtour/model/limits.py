"""The stated limits. docs/limits.md explains each one."""

import math

DIMENSIONS = 10_000
SIDE = 10**9
LEAP = 10**6
FILE_BYTES = 256 * 2**20
PROOF_BYTES = 2**30
PARSED_CHARACTERS = 32 * 2**20
DOT_CHARACTERS = 2**20
GRAPH_VERTICES = 10_000_000
GRAPH_ARCS = 100_000_000
PICTURE_CELLS = 16_000_000
SOLVER_ARCS = 30_000_000
BUILT_CELLS = 400_000_000
LISTED_CELLS = 1_000_000
WRITTEN_CELLS = 2**40
ENCODED_CLAUSES = 100_000_000
EXPORTED_CLAUSES = 20_000_000
WEIGHT_DIGITS = 60
POINTS = 5_000
LISTED_POINTS = 200
PUZZLE_CELLS = 1_000
PUZZLES = 1_000
DISJOINT_TOURS = 1_000
PROPERTY_CELLS = 20_000_000
SIZE_CHARACTERS = 4_000
THEOREM_AXES = 4
THEOREM_LETTERS = 3
THEOREM_SECTION = 100
THEOREM_REACH = 12
THEOREM_BASE = 32
THEOREM_LENGTH = 1_000


class Compiling:
    """For how long this process has waited on workers that were compiling. No limit counts that."""

    seconds = 0.0


def amount(number: int) -> str:
    """A number for a message: in full while it is readable, else as a power of two or ten.

    >>> amount(1234567), amount(2**1000), amount(3**100)
    ('1,234,567', '2^1000', 'about 10^48')
    """
    if number < 10**18:
        return f"{number:,}"
    if number.bit_count() == 1:
        return f"2^{number.bit_length() - 1}"
    return f"about 10^{round(math.log10(number))}"
