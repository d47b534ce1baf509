"""What a room does about people who are not there: it pauses, or finds another host."""

from parlour.engine.table import Millis
from parlour.rooms.play import Play
from parlour.rooms.record import Record

DESERTED: Millis = 10_000  # how long a game runs with nobody there; a reload takes less
HOSTLESS: Millis = 60_000  # longer than it takes to send an invitation from another app


class Vigil:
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


def heir_to_host(record: Record, play: Play | None, here: set[int]) -> int | None:
    """Nobody, unless the host is missing.

    In a game it is one of its players, or a stranger could make a host of themselves and then
    hand themselves any seat.
    """
    chairs = record.chairs
    if play and not play.finished:
        chairs = play.header.chairs
        if stand_ins := play.match.stand_ins:
            here = here - {chairs[seat].person for seat in stand_ins}
    if record.host in here:
        return None
    return next((chair.person for chair in chairs if chair.person in here), None)
