"""The one function that makes all that a room sends out."""

from collections.abc import Callable
from datetime import date
from typing import Any

from msgspec import Struct

from parlour.engine.refusal import Refusal
from parlour.engine.table import Handicap, Level, Millis, Occasion, Seat, Viewer
from parlour.rooms.clock import GameClock
from parlour.rooms.play import Play
from parlour.rooms.presence import Presence
from parlour.rooms.record import Chair, Record


class SeatView(Struct, frozen=True):
    chair: int
    name: str
    badge: int
    bot: Level | None
    here: bool
    host: bool
    mine: bool
    claimed: bool
    """Whether another device is asking for this seat."""
    handicap: Handicap


class Holdup(Struct, frozen=True):
    """A person whom the table is waiting for. Times are on the game clock."""

    seat: Seat
    patience_ends: Millis
    """From when anyone, and not only the host, may call a stand-in."""
    thinking: bool


class StandIn(Struct, frozen=True):
    seat: Seat
    starts: Millis


class Problem(Struct, frozen=True):
    error: str
    message: str


class PlayView(Struct, frozen=True):
    number: int
    game: str
    seats: tuple[SeatView, ...]
    occasion: Occasion | None
    day: date | None
    material: str
    clock: GameClock
    finished: bool
    holdups: tuple[Holdup, ...]
    stand_ins: tuple[StandIn, ...]
    view: Any
    """The game's own view."""


class RoomView(Struct, frozen=True):
    code: str
    game: str
    options: Any
    seats: tuple[SeatView, ...]
    """Those of the next game."""
    most_seats: int
    starter: int | None
    obstacle: Problem | None
    """Why the next game cannot start as things are."""
    dealing: bool
    locked: bool
    typed_names: bool
    member: bool
    claiming: int | None
    """The chair that this device has asked for."""
    host: bool
    spectators: int
    big_screen: bool
    play: PlayView | None


def room_view(
    record: Record, play: Play | None, presence: Presence, dealing: bool, person: int | None
) -> RoomView:
    here = presence.people

    def seat(chair: Chair) -> SeatView:
        return SeatView(
            chair=chair.id,
            name=chair.name,
            badge=chair.badge,
            bot=chair.bot,
            here=bool(chair.bot) or chair.person in here,
            host=not chair.bot and chair.person == record.host,
            mine=not chair.bot and chair.person == person,
            claimed=record.claimant(chair.id) is not None,
            handicap=chair.handicap,
        )

    options, known = record.all_options, record.person(person)
    return RoomView(
        code=record.code,
        game=record.game,
        options=options,
        seats=tuple(map(seat, record.chairs)),
        most_seats=record.rules.seats[-1],
        starter=record.starter,
        obstacle=_obstacle(record, options),
        dealing=dealing,
        locked=record.locked,
        typed_names=record.typed_names,
        member=known is not None and known.claims is None,
        claiming=known.claims if known else None,
        host=person is not None and person == record.host,
        spectators=presence.spectators,
        big_screen=presence.has_big_screen,
        play=_play(play, seat, play.viewer(person, record.host)) if play else None,
    )


def _obstacle(record: Record, options: Any) -> Problem | None:
    try:
        record.rules.check(options, record.players)
    except Refusal as refusal:
        return Problem(refusal.code, refusal.reason)
    return None


def _play(play: Play, seat: Callable[[Chair], SeatView], viewer: Viewer) -> PlayView:
    seats = tuple(map(seat, play.header.chairs))
    return PlayView(
        number=play.number,
        game=play.header.game,
        seats=seats,
        occasion=play.header.occasion,
        day=play.header.day,
        material=play.material,
        clock=play.clock,
        finished=play.finished,
        holdups=tuple(
            Holdup(number, wait.patience_ends(seats[number].here), wait.thinking)
            for number, wait in play.waits.items()
        ),
        stand_ins=tuple(StandIn(*each) for each in play.match.stand_ins.items()),
        view=play.match.view(viewer),
    )
