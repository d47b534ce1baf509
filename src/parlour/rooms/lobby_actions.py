"""What a request does to a room's record, and the right that it needs."""

from collections.abc import Set

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.pack import DRAWING_OPTION, PACK_OPTION, TARGETS_OPTION
from parlour.engine.refusal import Refusal
from parlour.engine.types import Level
from parlour.games.registry import GAMES
from parlour.rooms.lobby import joining, leaving, options, privacy, seats
from parlour.rooms.lobby import requests as r
from parlour.rooms.lobby.roles import Right, Role, may, require
from parlour.rooms.lobby.tokens import without_other_devices
from parlour.rooms.play.dealing import seated_for
from parlour.rooms.record import Person, Record


class Context(Struct, frozen=True):
    """What a request depends on besides the record."""

    sender: Person
    token_hash: str
    here: Set[int]
    holds_pictures: bool = False


def right_for(request: r.Request, record: Record, sender: int | None) -> Right:
    """The usual one for its type, unless what it touches needs another."""
    holders = {chair.id: chair.person for chair in record.chairs}
    match request:
        case r.RemoveSeat(chair) | r.ChooseAnimal(chair) if (
            holders.get(chair) == sender is not None
        ):
            return Right.PLAY
        case r.Rename(chair) if (
            holders.get(chair) == sender is not None and record.typed_names and not record.is_class
        ):
            return Right.PLAY
        case r.SetHandicap(chair) if holders.get(chair) == sender is not None and _only_says_age(
            request, record
        ):
            return Right.PLAY
        case (
            r.RemoveSeat(chair)
            | r.Rename(chair)
            | r.SetHandicap(chair)
            | r.HandOver(chair)
            | r.ChooseAnimal(chair)
        ):
            if holders.get(chair) == record.owner is not None:
                return Right.CHANGE_OWNERS_SEAT
        case r.RemovePerson(person):
            known = record.person(person)
            if record.owner in (person, holders.get(known.claims or 0, 0) if known else 0):
                return Right.CHANGE_OWNERS_SEAT
        case r.Lock(False) | r.SetPrivate(False):
            return Right.OPEN_ROOM
        case r.ChooseGame(game) if game in GAMES and GAMES[game].only_for_classes:
            return Right.OWN
        case r.SetOptions(changes):
            if PACK_OPTION in changes or TARGETS_OPTION in changes:
                return Right.PICTURES_AND_WORDS
            if record.rules.makes_a_class(changes):
                return Right.OWN
    return request.right


def _only_says_age(request: r.Request, record: Record) -> bool:
    return isinstance(request, r.SetHandicap) and any(
        chair.id == request.chair
        and replace(chair.handicap, age=request.handicap.age) == request.handicap
        for chair in record.chairs
    )


def check(request: r.Request, record: Record, sender: int, role: Role, under_way: bool) -> None:
    """In a game, a stand-in plays on for a person who leaves or is removed."""
    right = right_for(request, record, sender)
    any_time = request.any_time or _only_says_age(request, record)  # as a latecomer must
    if under_way and not any_time and may(role, Right.PLAY, record):
        guests = isinstance(request, r.RemoveSeat) and (
            seats.chair_with(record, request.chair).person not in (None, sender)
        )
        if not (guests and may(role, Right.ADMIT_AND_REMOVE, record)):
            raise Refusal("game_on")
    require(role, right, record)


def arrange(record: Record, request: r.Request, context: Context) -> Record:
    """The record after a request that its sender has the right to make."""
    sender = context.sender
    match request:
        case r.AddPlayer(name):
            if refusal := seats.objection_to_player(record, sender.id):
                raise refusal
            return seats.seat_person(record, sender.id, name)
        case r.AddBot(level):
            return seats.seat_bot(record, level)
        case r.SetLevel(chair, level):
            return seats.set_level(record, seats.chair_with(record, chair), level)
        case r.SetHandicap(chair, handicap):
            return seats.changed(record, seats.chair_with(record, chair), handicap=handicap)
        case r.ChooseAnimal(chair, animal):
            return seats.with_animal(record, seats.chair_with(record, chair), animal)
        case r.Rename(chair, name):
            return seats.renamed(record, seats.chair_with(record, chair), name)
        case r.AllowNames(typed):
            return replace(record, typed_names=True) if typed else seats.numbered(record)
        case r.AllowCheers(allowed):
            # A yes among friends is no yes for a class that the room may later become.
            return replace(record, cheers=None if allowed and not record.is_class else allowed)
        case r.Reorder(order):
            return seats.reorder(record, order)
        case r.SetStarter(chair):
            starter = None if chair is None else seats.chair_with(record, chair).id
            return replace(record, starter=starter)

        case r.Leave():
            return leaving.leave(record, sender)
        case r.RemoveSeat(chair):
            seat = seats.chair_with(record, chair)
            willing = seat.person in (None, sender.id)
            return (leaving.give_up_seat if willing else leaving.remove_seat)(record, seat)
        case r.RemovePerson(person):
            return leaving.remove(record, leaving.person_with(record, person))
        case r.ClearAway(only):
            return leaving.clear_away(record, context.here, only)
        case r.MakeOwner(chair):
            return leaving.make_owner(record, seats.chair_with(record, chair))
        case r.SignOutOthers():
            return without_other_devices(record, sender, context.token_hash)

        case r.LetIn(only, new_seats):
            return joining.let_in(record, only, new_seats, context.here)
        case r.HandOver(chair, allow):
            return joining.hand_over(record, chair, allow, context.here)
        case r.Lock(locked):
            return joining.lock(record, locked)
        case r.Reopen():
            return replace(record, all_knock=False)
        case r.SetPrivate(True):
            return privacy.make_private(record)
        case r.SetPrivate():
            return privacy.end_privacy(record, context.holds_pictures)

        case r.SetOptions(changes):
            return privacy.as_options_need(options.with_options(record, changes))
        case r.ChooseGame(game):
            return privacy.as_options_need(options.with_game(record, game))
        case r.ToLobby():
            return replace(record, in_game=False)
        case r.Start(bots, occasion):
            for _ in range(bots):
                record = seats.seat_bot(record, Level.NORMAL)
            seated_for(record, occasion)
            if record.options.get(DRAWING_OPTION) and not occasion:
                record = replace(record, has_drawings=True)
            return replace(record, games=record.games + 1, in_game=True, paused_at=0)
    raise AssertionError(f"{request} does not set the table")
