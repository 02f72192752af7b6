"""Evidence for others: clausal refutations for their checkers, and a theorem's proof to read."""
