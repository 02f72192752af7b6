"""Which method works on a question, for how long, and in which process."""
