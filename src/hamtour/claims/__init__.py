"""Published results, and the machinery that re-checks them."""
