"""Evidence as a formula and a clausal refutation of it, for checkers that are not ours."""
