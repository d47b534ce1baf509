"""What people can ask of the room itself, and the part of it that only changes the record."""

from typing import Annotated, Any, get_args

from msgspec import Meta, Struct, ValidationError, convert
from msgspec.structs import replace

from parlour.engine.refusal import Refusal
from parlour.engine.table import Handicap, Level, Occasion
from parlour.games.registry import game_called
from parlour.rooms import door, seats
from parlour.rooms.dealing import seated_for
from parlour.rooms.record import Record


class BaseRequest(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class AddBot(BaseRequest, frozen=True, tag="add_bot"):
    level: Level = Level.NORMAL


class AddPlayer(BaseRequest, frozen=True, tag="add_player"):
    """One more seat on the sender's own device."""

    name: str


class SetLevel(BaseRequest, frozen=True, tag="set_level"):
    chair: int
    level: Level


class SetHandicap(BaseRequest, frozen=True, tag="set_handicap"):
    chair: int
    handicap: Handicap


class AllowNames(BaseRequest, frozen=True, tag="allow_names"):
    typed: bool


class RemoveSeat(BaseRequest, frozen=True, tag="remove_seat"):
    chair: int


class Reorder(BaseRequest, frozen=True, tag="reorder"):
    chairs: tuple[int, ...]


class SetStarter(BaseRequest, frozen=True, tag="set_starter"):
    chair: int | None


class SetOptions(BaseRequest, frozen=True, tag="set_options"):
    options: dict[str, Any]


class ChooseGame(BaseRequest, frozen=True, tag="choose_game"):
    game: str


class Leave(BaseRequest, frozen=True, tag="leave"):
    pass


class ToLobby(BaseRequest, frozen=True, tag="to_lobby"):
    pass


class Start(BaseRequest, frozen=True, tag="start"):
    bots: Annotated[int, Meta(ge=0)] = 0
    """How many bots to seat first."""
    occasion: Occasion | None = None


class Pause(BaseRequest, frozen=True, tag="pause"):
    pass


class Resume(BaseRequest, frozen=True, tag="resume"):
    pass


class Lock(BaseRequest, frozen=True, tag="lock"):
    locked: bool


class HandOver(BaseRequest, frozen=True, tag="hand_over"):
    """The host's answer to a device that has asked for a seat."""

    chair: int
    allow: bool


class CallStandIn(BaseRequest, frozen=True, tag="call_stand_in"):
    chair: int


class StillHere(BaseRequest, frozen=True, tag="still_here"):
    pass


Request = (
    AddBot
    | AddPlayer
    | SetLevel
    | SetHandicap
    | AllowNames
    | RemoveSeat
    | Reorder
    | SetStarter
    | SetOptions
    | ChooseGame
    | Leave
    | ToLobby
    | Start
    | Pause
    | Resume
    | Lock
    | HandOver
    | CallStandIn
    | StillHere
)
REQUEST_TAGS = tuple(request.__struct_config__.tag for request in get_args(Request))


def arrange(record: Record, person: int, request: Request, under_way: bool) -> Record:
    """The record after a request that sets the table."""
    if isinstance(request, AddPlayer):
        return seats.seat_person(record, person, request.name)
    if under_way and not _may_interrupt(record, person, request):
        raise Refusal("game_on", "That must wait until this game is over.")
    match request:
        case Leave():
            return seats.leave(record, person)
        case SetStarter(chair):
            starter = None if chair is None else seats.chair_with(record, chair).id
            return replace(record, starter=starter)
        case RemoveSeat(chair) if seats.chair_with(record, chair).person == person:
            return seats.remove(record, seats.chair_with(record, chair))
    if person != record.host:
        raise Refusal("not_host", "Only the host can do that.")
    match request:
        case Lock(locked):
            return replace(record, locked=locked)
        case HandOver(chair, allow):
            return door.hand_over(record, chair, allow)
        case AddBot(level):
            return seats.seat_bot(record, level)
        case SetLevel(chair, level):
            return seats.set_level(record, seats.chair_with(record, chair), level)
        case SetHandicap(chair, handicap):
            return seats.changed(record, seats.chair_with(record, chair), handicap=handicap)
        case AllowNames(typed):
            return replace(record, typed_names=True) if typed else seats.numbered(record)
        case RemoveSeat(chair):
            return seats.remove(record, seats.chair_with(record, chair))
        case Reorder(order):
            return seats.reorder(record, order)
        case SetOptions(options):
            return _with_options(record, {**record.options, **options})
        case ChooseGame(game):
            options = record.options if game == record.game else {}
            return replace(record, game=game_called(game).id, options=options, in_game=False)
        case ToLobby():
            return replace(record, in_game=False)
        case Start(bots, occasion):
            for _ in range(bots):
                record = seats.seat_bot(record, Level.NORMAL)
            seated_for(record, occasion)
            return replace(record, games=record.games + 1, in_game=True, paused_at=0)
    raise AssertionError(f"{request} does not set the table")


def _may_interrupt(record: Record, person: int, request: Request) -> bool:
    """In a game, a stand-in plays on for a person who leaves or is removed."""
    if isinstance(request, RemoveSeat):
        chair = seats.chair_with(record, request.chair)
        return person == record.host and chair.person not in (None, person)
    return isinstance(request, Leave | Lock | HandOver)


def _with_options(record: Record, options: dict[str, Any]) -> Record:
    try:
        convert(options, record.rules.options_type)
    except ValidationError as error:
        raise Refusal("bad_option", f"That is not a way to play: {error}.") from error
    return replace(record, options=options)
