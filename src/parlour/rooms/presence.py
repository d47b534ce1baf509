"""Who is connected to a room."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from parlour.rooms.door import holder_of
from parlour.rooms.record import Record


@dataclass(eq=False)
class Visitor:
    """One open connection."""

    token_hash: str | None
    """None for a spectator."""
    big_screen: bool
    show: Callable[[int, Any], None]
    """Takes the room's version and this visitor's view, as plain data."""
    person: int | None = None
    """Whoever holds the token now."""
    came_as: int | None = None
    """Who held it last, even if they have since lost their seat."""

    def identify(self, record: Record) -> None:
        self.person = holder_of(record, self.token_hash) if self.token_hash else None
        self.came_as = self.person or self.came_as


class Presence:
    def __init__(self) -> None:
        self.visitors: list[Visitor] = []

    @property
    def people(self) -> set[int]:
        return {visitor.person for visitor in self.visitors if visitor.person is not None}

    @property
    def spectators(self) -> int:
        return sum(visitor.person is None and not visitor.big_screen for visitor in self.visitors)

    @property
    def has_big_screen(self) -> bool:
        return any(visitor.big_screen for visitor in self.visitors)
