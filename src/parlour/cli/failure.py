"""How a command gives up."""


class Failure(Exception):
    """One plain sentence for standard error, and the exit status to go with it."""

    status = 1


class WrongUsage(Failure):
    status = 2
