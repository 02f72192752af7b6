"""The library's verbs. The `hamtour` package re-exports them."""
