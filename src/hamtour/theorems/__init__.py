"""The search for a theorem: lemmas that settle every size of a family. The checker judges them."""
