"""Who is connected to a room."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass(eq=False)
class Visitor:
    """One open connection."""

    person: int | None
    """None for a spectator."""
    big_screen: bool
    show: Callable[[int, Any], None]
    """Takes the room's version and this visitor's view, as plain data."""
    came_as: int | None = field(init=False)
    """Who said hello, even if they have since lost their seat."""

    def __post_init__(self) -> None:
        self.came_as = self.person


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
