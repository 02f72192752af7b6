"""Branch and cut, with a proof that the checker verifies in integers."""
