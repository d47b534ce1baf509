"""What is stored about a room. Keep these fields, and add only with defaults."""

from collections.abc import Sequence
from datetime import date
from typing import Any, Literal

from msgspec import Struct, convert

from parlour.engine.game import AnyGame
from parlour.engine.memo import memoised
from parlour.engine.pack import DRAWING_OPTION, PACK_OPTION, TARGETS_OPTION
from parlour.engine.types import Handicap, Level, Millis, Occasion, Player, Seat
from parlour.games.registry import GAMES

VERSION = 1
ANIMALS = 12  # a badge shows the animal whose number is its remainder

Ending = Literal["left", "removed", "refused", "moved", "cleared", "signed_out"]


class Person(Struct, frozen=True, omit_defaults=True):
    """The holder of a token: with any number of chairs and devices."""

    id: int
    token_hash: str
    phone: bool
    claims: int | None = None
    """The chair that they say is theirs, until the host answers."""
    other_tokens: tuple[str, ...] = ()
    """The hashes for further devices, which private links have let in."""
    waiting: bool = False
    name: str | None = None
    """While they wait for a seat, the name that they gave."""
    big_screen: bool = False
    marked: bool = False
    """Whether they wait with a browser that was removed or turned away before."""

    @property
    def tokens(self) -> tuple[str, ...]:
        return (self.token_hash, *self.other_tokens)

    @property
    def is_member(self) -> bool:
        return not self.waiting and self.claims is None


class Ended(Struct, frozen=True, array_like=True):
    """A token that no longer works."""

    token_hash: str
    why: Ending
    marked: bool


class Chair(Struct, frozen=True):
    """A seat in the room. Its id outlasts games and changes of order; its seat number does not."""

    id: int
    name: str
    badge: int
    person: int | None = None
    bot: Level | None = None
    handicap: Handicap = Handicap()


class Covered(Struct, frozen=True, array_like=True):
    """A seat of the game under way for which a stand-in has been called."""

    seat: Seat
    starts: Millis
    walked_off: bool


class Record(Struct, frozen=True, dict=True):
    code: str
    game: str
    options: dict[str, Any] = {}
    """Those that the host has changed."""
    people: tuple[Person, ...] = ()
    owner: int | None = None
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
    """If not, everyone but the owner goes by a number."""
    version: int = 0
    """One that is below VERSION must be upgraded."""
    key: str | None = None
    """What a private room's invitation holds. An open room has none."""
    invitation: int = 0
    """How often the key has changed."""
    all_knock: bool = False
    """Whether even the key lets nobody straight in."""
    ended: tuple[Ended, ...] = ()
    removed_chairs: tuple[int, ...] = ()
    """Those whose names are no longer shown in the games that they played."""
    other_options: dict[str, dict[str, Any]] = {}
    """By game, for those that are not chosen just now."""
    other_picks: dict[str, tuple[str, ...]] = {}
    """By pack, likewise."""
    stand_ins: tuple[Covered, ...] = ()
    name: str | None = None
    """What its owner calls it."""
    has_drawings: bool = False
    """Whether its players have been asked to draw, which its replays then show."""
    cheers: bool | None = None
    """None leaves them on, except in a class."""

    @property
    def allows_cheers(self) -> bool:
        return not self.is_class if self.cheers is None else self.cheers

    @property
    def private(self) -> bool:
        return self.key is not None

    @property
    def members_only(self) -> bool:
        return self.private or self.locked

    @property
    def _settings(self) -> dict[str, dict[str, Any]]:
        return {**self.other_options, self.game: self.options}

    @property
    @memoised
    def is_class(self) -> bool:
        """An option makes it one also while it plays another game."""
        by_option = (GAMES[game].makes_a_class(each) for game, each in self._settings.items())
        return self.rules.only_for_classes or any(by_option)

    @property
    def shares_dailies(self) -> bool:
        """Not where a result could shame someone. Numbers for names are a teacher's choice too."""
        return self.typed_names and not self.is_class

    @property
    def has_private_options(self) -> bool:
        own = (PACK_OPTION, DRAWING_OPTION)
        return self.is_class or any(each.get(n) for each in self._settings.values() for n in own)

    @property
    def has_words(self) -> bool:
        picked = (options.get(TARGETS_OPTION) for options in self._settings.values())
        return bool(self.other_picks) or any(picked)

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

    @property
    @memoised
    def seated(self) -> frozenset[int | None]:
        """The people who have a chair."""
        return frozenset(chair.person for chair in self.chairs if not chair.bot)

    @property
    @memoised
    def _by_id_or_token(self) -> dict[int | str | None, Person]:
        found: dict[int | str | None, Person] = {person.id: person for person in self.people}
        found.update((token, person) for person in self.people for token in person.tokens)
        return found

    def knows(self, person: int | None) -> bool:
        return self.person(person) is not None

    def person(self, id: int | None) -> Person | None:
        return self._by_id_or_token.get(id)

    def holder(self, token_hash: str | None) -> Person | None:
        return self._by_id_or_token.get(token_hash)

    def chairs_of(self, person: int | None) -> list[Chair]:
        return [chair for chair in self.chairs if chair.person == person and not chair.bot]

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
    dealt: int | None = None
    """In seconds since 1970. Release 0.1.0 did not keep it."""
