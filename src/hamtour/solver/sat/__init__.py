"""The SAT engine, and the questions that only it answers."""
