"""The trusted checker. It imports the standard library and nothing else.

Start reading at `certificate.py`. A problem is a space (`board.py`, `graph.py`) and `constraints/`.
A certificate makes one of the `claims/` about it, which rests on tours and on `refutations/`.
Every check raises `Invalid` or returns. What it returns is worded in `sentences.py`, which has no
say in any verdict.
"""
