"""Time spent on compiling, which no time limit counts. Importing this costs nothing."""


class Compiling:
    """For how long this process has waited on workers that were compiling."""

    seconds = 0.0
