"""Algorithms on graphs that several engines use."""
