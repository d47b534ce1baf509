"""A table's history, as it is sent."""

from datetime import date

from msgspec import Struct

from parlour.engine.results import FeatKind, Unit
from parlour.engine.types import Occasion


class Who(Struct, frozen=True):
    name: str
    badge: int
    bot: bool
    chair: int | None
    """If they have a seat now."""


class PastSide(Struct, frozen=True):
    players: tuple[Who, ...]
    score: int
    won: bool
    photo: str | None


class PastGame(Struct, frozen=True):
    number: int
    game: str
    occasion: Occasion | None
    day: date | None
    dealt: int | None
    """In seconds since 1970."""
    called_off: bool
    unit: Unit
    sides: tuple[PastSide, ...]
    """The best first. There is only one where all played together, or one alone."""


class TallyRow(Struct, frozen=True):
    who: Who
    wins: int
    played: int
    streak: int
    """Their wins since they last lost."""


class TogetherTally(Struct, frozen=True):
    wins: int
    losses: int


class TableRecord(Struct, frozen=True):
    kind: FeatKind
    number: int
    """The game's."""
    players: tuple[Who, ...]
    amount: int
    photo: str | None
    card: bytes | None
    """The picture on it, as WebP."""


class HistoryPage(Struct, frozen=True):
    total: int
    """Of the finished games that can be read."""
    unreadable: int
    page: int
    pages: int
    games: tuple[PastGame, ...]
    """This page's, the latest first."""
    tally: tuple[TallyRow, ...]
    together: TogetherTally
    records: tuple[TableRecord, ...]
