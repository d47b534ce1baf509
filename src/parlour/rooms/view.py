"""All that a room sends out is made here."""

from collections.abc import Collection, Set
from datetime import date
from itertools import starmap
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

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
    may_pause: bool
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


class Outlook(Struct, frozen=True):
    """All of one person's view that no move can change."""

    room: RoomView
    """Without the game."""
    seats: tuple[SeatView, ...]
    """Those of the game."""
    viewer: Viewer


def outlook(
    record: Record, play: Play | None, presence: Presence, dealing: bool, person: int | None
) -> Outlook:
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
    room = RoomView(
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
        play=None,
    )
    if play is None:
        return Outlook(room, (), ())
    return Outlook(room, tuple(map(seat, play.header.chairs)), play.viewer(person, record.host))


def _obstacle(record: Record, options: Any) -> Problem | None:
    try:
        record.rules.check(options, record.players)
    except Refusal as refusal:
        return Problem(refusal.code, refusal.reason)
    return None


def room_views(outlooks: Collection[Outlook], play: Play | None, here: Set[int]) -> list[RoomView]:
    if play is None:
        return [each.room for each in outlooks]
    header, match, finished, led = play.header, play.match, play.finished, play.led_by_host
    holdups = tuple(
        Holdup(seat, wait.patience_ends(header.chairs[seat].person in here), wait.thinking)
        for seat, wait in play.waits.items()
    )
    stand_ins = tuple(starmap(StandIn, match.stand_ins.items()))
    return [
        replace(
            each.room,
            play=PlayView(
                number=play.number,
                game=header.game,
                seats=each.seats,
                occasion=header.occasion,
                day=header.day,
                material=play.material,
                clock=play.clock,
                may_pause=each.room.host if led else each.room.member,
                finished=finished,
                holdups=holdups,
                stand_ins=stand_ins,
                view=match.view(each.viewer),
            ),
        )
        for each in outlooks
    ]
