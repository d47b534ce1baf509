"""All that a room sends out is made here."""

from collections.abc import Collection, Mapping, Set
from datetime import date
from itertools import starmap
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.refusal import Problem, Refusal
from parlour.engine.types import Handicap, Level, Millis, Occasion, Seat, Viewer
from parlour.rooms.lobby import joining
from parlour.rooms.lobby.chosen_pack import chosen_pack, no_such_pack
from parlour.rooms.lobby.options import without_file_names
from parlour.rooms.lobby.roles import Right, Role, may
from parlour.rooms.lobby.seats import as_shown, objection_to_player
from parlour.rooms.play.play import Play
from parlour.rooms.record import Chair, Person, Record
from parlour.rooms.services.clock import GameClock
from parlour.rooms.services.far_rooms import TunnelState
from parlour.rooms.services.limits import still_uploading
from parlour.rooms.sync.presence import Presence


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
    owner: bool = False
    person: int | None = None
    """The same for the seats of one device."""


class Guest(Struct, frozen=True):
    """Someone with no seat, as the host sees them."""

    person: int
    name: str | None
    """That they knocked with for a seat. It is empty where names are not typed."""
    big_screen: bool
    here: bool
    waiting: bool
    marked: bool
    claims: int | None
    returns_to: int | None
    """The chair of someone who is away and has that name, which letting them in gives them."""


class Holdup(Struct, frozen=True):
    """A person whom the table is waiting for. Times are on the game clock."""

    seat: Seat
    patience_ends: Millis
    """From when anyone, and not only the host, may call a stand-in."""
    thinking: bool


class StandIn(Struct, frozen=True):
    seat: Seat
    starts: Millis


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
    presets: Mapping[str, Mapping[str, Any]]
    """By name, the options to set for each."""
    preset: str | None
    """The one that the options are nearest to."""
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
    owner: bool = False
    deputy: int | None = None
    """The person who runs the table while the owner is away."""
    person: int | None = None
    waiting: bool = False
    """Whether this device has knocked or asked for a seat, and has had no answer."""
    private: bool = False
    all_knock: bool = False
    invitation: int = 0
    """It changes when the room's link does."""
    guests: tuple[Guest, ...] = ()
    may_add_player: bool = False
    other_devices: int = 0
    name: str | None = None
    """What its owner calls it."""
    shares_dailies: bool = False
    """Whether its players see each other's results."""
    tunnel: TunnelState | None = None
    """For the owner, once people far away have been invited."""
    cheers: bool = False
    is_class: bool = False


class Activity(Struct, frozen=True):
    """What a room knows of itself that is not stored."""

    dealing: bool
    uploading: bool
    deputy: int | None
    missing_pack: str | None
    tunnel: TunnelState | None = None


class ViewBase(Struct, frozen=True):
    """All of one person's view that no move can change."""

    room: RoomView
    """Without the game."""
    seats: tuple[SeatView, ...]
    """Those of the game."""
    viewer: Viewer | None
    """None for someone who may not see the game."""
    plays: bool = False


class ViewBases:
    """Of one room at one moment."""

    def __init__(
        self, record: Record, play: Play | None, presence: Presence, activity: Activity
    ) -> None:
        self._record, self._play, self._presence = record, play, presence
        self._deputy, self._tunnel = activity.deputy, activity.tunnel
        self._claimed = {person.claims for person in record.people}
        self._chairs = as_shown(play.header.chairs, record) if play else ()
        self._options, audience = record.all_options, presence.audience(record)
        self._public = RoomView(
            code=record.code,
            game=record.game,
            options=without_file_names(self._options),
            presets=record.rules.presets.changes,
            preset=record.rules.presets.nearest(self._options),
            seats=tuple(map(self._seat, record.chairs)),
            most_seats=record.rules.seats[-1],
            starter=record.starter,
            obstacle=_obstacle(record, self._options, activity),
            dealing=activity.dealing,
            locked=record.locked,
            typed_names=record.typed_names,
            member=False,
            claiming=None,
            host=False,
            spectators=sum(each.role < Role.PLAYER and not each.big_screen for each in audience),
            big_screen=any(each.big_screen for each in audience),
            play=None,
            deputy=activity.deputy,
            private=record.private,
            all_knock=record.all_knock,
            invitation=record.invitation,
            name=record.name,
            shares_dailies=record.shares_dailies,
            cheers=record.allows_cheers,
            is_class=record.is_class,
        )
        self._seats = tuple(map(self._seat, self._chairs))

    def of(self, person: int | None, role: Role) -> ViewBase:
        record, known = self._record, self._record.person(person)
        if role is Role.PLAYER and person == self._deputy:
            role = Role.DEPUTY
        sees, plays = may(role, Right.WATCH, record), may(role, Right.PLAY, record)
        hosts, player = may(role, Right.RUN_TABLE, record), person if plays else None
        room = replace(
            self._public if sees else self._shut(),
            person=person,
            waiting=role is Role.WAITING,
            # That a name was matched would tell a stranger who is here.
            claiming=known.claims if known and (sees or known.name is None) else None,
        )
        if not sees:
            return ViewBase(room, (), None)
        room = replace(
            room,
            options=self._options if may(role, Right.PICTURES_AND_WORDS, record) else room.options,
            seats=_as_seen_by(room.seats, player),
            member=role >= Role.WATCHER,
            host=hosts,
            owner=role is Role.OWNER,
            tunnel=self._tunnel if role is Role.OWNER else None,
            guests=self._guests(role) if may(role, Right.ADMIT_AND_REMOVE, record) else (),
            may_add_player=player is not None and not objection_to_player(record, player),
            other_devices=len(known.other_tokens) if known and plays else 0,
        )
        viewer = self._play.viewer(player, hosts) if self._play else ()
        return ViewBase(room, _as_seen_by(self._seats, player), viewer, plays)

    def _shut(self) -> RoomView:
        """Built up from nothing: only the game's name, and why there is no more."""
        record, defaults = self._record, self._record.rules.options_type()
        return RoomView(
            code=record.code,
            game=record.game,
            options=defaults,
            presets=record.rules.presets.changes,
            preset=record.rules.presets.nearest(defaults),
            seats=(),
            most_seats=record.rules.seats[-1],
            starter=None,
            obstacle=None,
            dealing=False,
            locked=record.locked,
            typed_names=True,
            member=False,
            claiming=None,
            host=False,
            spectators=0,
            big_screen=False,
            play=None,
            private=record.private,
        )

    def _seat(self, chair: Chair) -> SeatView:
        owner = not chair.bot and chair.person == self._record.owner
        return SeatView(
            chair=chair.id,
            name=chair.name,
            badge=chair.badge,
            bot=chair.bot,
            here=bool(chair.bot) or chair.person in self._presence.players,
            host=owner if self._deputy is None else chair.person == self._deputy,
            mine=False,
            claimed=chair.id in self._claimed,
            handicap=chair.handicap,
            owner=owner,
            person=chair.person,
        )

    def _guests(self, role: Role) -> tuple[Guest, ...]:
        record, here = self._record, self._presence.people
        owners = {chair.id for chair in record.chairs_of(record.owner)}
        barred = () if may(role, Right.CHANGE_OWNERS_SEAT, record) else owners

        def guest(person: Person) -> Guest:
            chair = joining.seat_to_return_to(record, person, here)
            return Guest(
                person=person.id,
                name=person.name,
                big_screen=person.big_screen,
                here=person.id in here,
                waiting=not person.is_member,
                marked=person.marked,
                claims=person.claims,
                returns_to=chair.id if chair else None,
            )

        seatless = (p for p in record.people if p.id != record.owner and p.id not in record.seated)
        heard = (p for p in seatless if joining.is_heard(record, p) and p.claims not in barred)
        return tuple(map(guest, heard))


def _as_seen_by(seats: tuple[SeatView, ...], person: int | None) -> tuple[SeatView, ...]:
    if person is None:
        return seats
    return tuple(replace(seat, mine=True) if seat.person == person else seat for seat in seats)


def _obstacle(record: Record, options: Any, activity: Activity) -> Problem | None:
    try:
        if activity.uploading:
            raise still_uploading()
        if activity.missing_pack and activity.missing_pack == chosen_pack(record, options):
            raise no_such_pack(activity.missing_pack)
        record.rules.check(options, record.players)
    except Refusal as refusal:
        return Problem.of(refusal)
    return None


def room_views(bases: Collection[ViewBase], play: Play | None, here: Set[int]) -> list[RoomView]:
    if play is None:
        return [each.room for each in bases]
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
                may_pause=each.room.host if led else each.plays,
                finished=finished,
                holdups=holdups,
                stand_ins=stand_ins,
                view=match.view(each.viewer),
            ),
        )
        if each.viewer is not None
        else each.room
        for each in bases
    ]
