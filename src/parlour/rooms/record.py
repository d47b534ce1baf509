"""What is stored about a room. Keep these fields, and add only with defaults."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from msgspec import Struct, convert

from parlour.engine.game import AnyGame
from parlour.engine.table import Handicap, Level, Millis, Occasion, Player
from parlour.games.registry import GAMES


class Person(Struct, frozen=True):
    """The holder of a token: one device, with any number of chairs."""

    id: int
    token_hash: str
    phone: bool
    claims: int | None = None
    """The chair that they say is theirs. Until the host agrees, they can only watch."""


class Chair(Struct, frozen=True):
    """A seat in the room. Its id outlasts games and changes of order; its seat number does not."""

    id: int
    name: str
    badge: int
    person: int | None = None
    bot: Level | None = None
    handicap: Handicap = Handicap()


class Record(Struct, frozen=True):
    code: str
    game: str
    options: dict[str, Any] = {}
    """Those that the host has changed."""
    people: tuple[Person, ...] = ()
    host: int | None = None
    chairs: tuple[Chair, ...] = ()
    starter: int | None = None
    """The chair that goes first, if anyone has said."""
    last_id: int = 0
    games: int = 0
    in_game: bool = False
    """Whether the latest game is on the table, rather than the lobby."""
    paused_at: Millis = 0
    """The game clock at the latest pause."""
    locked: bool = False
    typed_names: bool = True
    """If not, everyone but the host goes by a number."""

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def all_options(self) -> Any:
        return convert(self.options, self.rules.options_type)

    @property
    def players(self) -> Sequence[Player]:
        on_phones = {person.id for person in self.people if person.phone}
        return [
            Player(
                chair.bot,
                chair.person,
                chair.person in on_phones,
                chair.id == self.starter,
                chair.handicap,
            )
            for chair in self.chairs
        ]

    def knows(self, person: int | None) -> bool:
        return self.person(person) is not None

    def person(self, id: int | None) -> Person | None:
        return next((person for person in self.people if person.id == id), None)

    def claimant(self, chair: int) -> Person | None:
        return next((person for person in self.people if person.claims == chair), None)


class Header(Struct, frozen=True):
    """What is stored about a game, beside its log."""

    game: str
    chairs: tuple[Chair, ...]
    """In seat order."""
    bot_seed: int
    occasion: Occasion | None = None
    day: date | None = None
    """Of a daily game."""
