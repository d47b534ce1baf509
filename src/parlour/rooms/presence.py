"""Who is connected to a room."""

from dataclasses import dataclass
from typing import Any, Protocol

from parlour.engine.refusal import Refusal
from parlour.rooms.door import holder_of
from parlour.rooms.limits import Limits, too_busy
from parlour.rooms.patches import Change
from parlour.rooms.record import Record


class Screen(Protocol):
    """The far end of a connection. Each call returns at once."""

    def show(self, version: int, view: Any) -> None: ...

    def patch(self, version: int, changes: list[Change]) -> None: ...

    def dismiss(self, why: Refusal) -> None:
        """Says why, and hangs up."""


@dataclass(eq=False, slots=True)
class Visitor:
    """One open connection."""

    token_hash: str | None
    """None for a spectator."""
    big_screen: bool
    screen: Screen
    shown: Any = None
    """The view that the screen has now."""
    person: int | None = None
    """Whoever holds the token now."""
    came_as: int | None = None
    """Who held it last, even if they have since lost their seat."""

    def identify(self, record: Record) -> None:
        self.person = holder_of(record, self.token_hash) if self.token_hash else None
        self.came_as = self.person or self.came_as


def _crowded(limits: Limits) -> Refusal:
    return too_busy(f"This room has {limits.spectators} spectators, which is all it can hold.")


class Presence:
    def __init__(self) -> None:
        self.visitors: tuple[Visitor, ...] = ()
        self.people: set[int] = set()

    def enter(self, visitor: Visitor, record: Record) -> None:
        visitor.identify(record)
        self._count(*self.visitors, visitor)

    def exit(self, visitor: Visitor) -> None:
        self._count(*(other for other in self.visitors if other is not visitor))

    def _count(self, *visitors: Visitor) -> None:
        self.visitors = visitors
        self.people = {visitor.person for visitor in visitors if visitor.person is not None}

    def dismiss_all(self, why: Refusal) -> None:
        for visitor in self.visitors:
            visitor.screen.dismiss(why)

    def sockets_of(self, token_hash: str) -> int:
        return sum(visitor.token_hash == token_hash for visitor in self.visitors)

    def check_space(self, token_hash: str | None, limits: Limits) -> None:
        """Seats and spectators are counted apart, so that a crowd cannot keep a player out."""
        if token_hash is None:
            if len(self._onlookers) >= limits.spectators:
                raise _crowded(limits)
        elif self.sockets_of(token_hash) >= limits.sockets_per_token:
            raise too_busy("This seat is open in too many tabs: close some.")

    def identify_all(self, record: Record, limits: Limits) -> None:
        """Whoever loses a seat may stay to watch, if there is space."""
        for visitor in self.visitors:
            visitor.identify(record)
        self._count(*self.visitors)
        seated_last = sorted(self._onlookers, key=lambda visitor: visitor.came_as is not None)
        for visitor in seated_last[limits.spectators :]:
            visitor.screen.dismiss(_crowded(limits))

    @property
    def _onlookers(self) -> list[Visitor]:
        return [visitor for visitor in self.visitors if visitor.person is None]

    @property
    def spectators(self) -> int:
        return sum(visitor.person is None and not visitor.big_screen for visitor in self.visitors)

    @property
    def has_big_screen(self) -> bool:
        return any(visitor.big_screen for visitor in self.visitors)
