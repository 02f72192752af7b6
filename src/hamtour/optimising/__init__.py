"""The best tour: local search for tours, run beside the search for a bound."""
