"""Puzzles: clues that leave exactly one way to number the cells."""
