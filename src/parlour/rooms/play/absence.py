"""What a room does about people who are not there: it pauses, or names a deputy."""

from parlour.engine.types import Millis

DESERTED: Millis = 10_000  # how long a game runs with nobody there; a reload takes less
HOSTLESS: Millis = 60_000  # longer than it takes to send an invitation from another app


class Absence:
    """Times how long something has been so."""

    def __init__(self, patience: Millis) -> None:
        self._patience = patience
        self.due: Millis | None = None

    def note(self, is_so: bool, now: Millis) -> None:
        if not is_so:
            self.due = None
        elif self.due is None:
            self.due = now + self._patience

    def is_over(self, now: Millis) -> bool:
        return self.due is not None and self.due <= now
