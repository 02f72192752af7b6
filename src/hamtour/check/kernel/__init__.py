"""The trusted kernel. It imports the standard library and nothing else, not even its parent.

`claims.prove` reads a certificate, and raises `Invalid` or returns a record of what it proved.

What a problem means     reading, files, spaces, distances, costs, constraints, statement
What may be claimed      claims, basis, refutations
Counting arguments       counting
Forced moves and cases   cases
Clausal proofs           clauses, premises, replay
Sums of inequalities     rows, inequalities
Tables                   tables
Every size at once       families, constructions, barriers, powers, surfaces, theorems

The file of a rule is imported only when a certificate uses that rule.
"""
