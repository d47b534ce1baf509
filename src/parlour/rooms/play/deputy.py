"""Who runs the table while its owner is away. It is not stored, so a restart ends it."""

from collections.abc import Set

from parlour.engine.types import Millis
from parlour.rooms.lobby.roles import Role
from parlour.rooms.play.absence import HOSTLESS, Absence
from parlour.rooms.play.play import Play
from parlour.rooms.record import Record


class Deputy:
    def __init__(self) -> None:
        self.person: int | None = None
        self._hostless = Absence(HOSTLESS)

    @property
    def due(self) -> Millis | None:
        """When one is to be named."""
        return self._hostless.due

    def raised(self, role: Role, person: int | None) -> Role:
        return Role.DEPUTY if role is Role.PLAYER and person == self.person else role

    def review(self, record: Record, play: Play | None, here: Set[int], now: Millis) -> None:
        """In a game it is one of its players, or a stranger could hand themselves any seat."""
        chairs = record.chairs
        if play and not play.finished:
            chairs = play.header.chairs
            if stand_ins := play.match.stand_ins:
                here = here - {chairs[seat].person for seat in stand_ins}
        wanted = record.owner not in here and not record.is_class
        if not wanted or self.person not in record.seated:
            self.person = None
        heir = None
        if wanted and self.person not in here:
            heir = next((chair.person for chair in chairs if chair.person in here), None)
        self._hostless.note(heir is not None, now)
        if self._hostless.is_over(now):
            self.person, self._hostless.due = heir, None
