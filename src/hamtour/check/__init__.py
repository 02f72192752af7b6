"""The checker. It imports the standard library and nothing else.

Whether a certificate is valid, and what it proves, is decided in `kernel/` alone. The files here
are not trusted for that.

certificate    hands a certificate to the kernel, and names the claims of version 1
obstructions   turns short obstructions into sums of inequalities, which the kernel adds up
sentences      words what the kernel proved; `summary` does so for a theorem
comparison     says whether two statements are of one problem
folders, rows  hold the rows of a sweep against what their certificates proved
"""
