"""Inequalities that every tour obeys, for `refutations/linear.py`."""
