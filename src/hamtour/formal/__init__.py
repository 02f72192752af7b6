"""Turn a certificate into a Lean project that states its claim and proves it.

Nothing here is trusted. A reader looks at the statement in Claim.lean, and Lean checks the rest.
"""
