"""People who go: by leaving, by being removed or cleared away, or by passing their seat on."""

from collections.abc import Collection, Set

from msgspec.structs import replace

from parlour.engine.refusal import Refusal
from parlour.rooms.lobby import privacy
from parlour.rooms.lobby.tokens import ending, with_person
from parlour.rooms.record import Chair, Ending, Person, Record


def person_with(record: Record, person: int | None) -> Person:
    if known := record.person(person):
        return known
    raise Refusal("no_such_person")


def _without_chairs(record: Record, gone: Collection[Chair]) -> Record:
    chairs = tuple(chair for chair in record.chairs if chair not in gone)
    ids = {chair.id for chair in chairs}
    record = replace(
        record, chairs=chairs, starter=record.starter if record.starter in ids else None
    )
    for person in record.people:
        if person.claims is not None and person.claims not in ids:
            record = without(record, person, "refused")
    return record


def without(record: Record, person: Person, why: Ending, marked: bool = False) -> Record:
    """Their tokens end, and their seats go."""
    record = replace(record, people=tuple(p for p in record.people if p.id != person.id))
    if (marked := marked or person.marked) or why != "left":
        record = ending(record, person.tokens, why, marked)
    return _without_chairs(record, record.chairs_of(person.id))


def _owner_apart(record: Record) -> Record:
    """The owner under a new id. A game's seats go by id, so this parts her from hers."""
    owner = replace(person_with(record, record.owner), id=record.last_id + 1)
    return replace(record, people=(*record.people, owner), owner=owner.id, last_id=owner.id)


def leave(record: Record, person: Person) -> Record:
    """An owner gives up only her seats."""
    if person.id != record.owner:
        return without(record, person, "left")
    return without(_owner_apart(record), person, "left") if person.id in record.seated else record


def give_up_seat(record: Record, chair: Chair) -> Record:
    """Someone whose last chair goes is out of the room, unless it is the owner."""
    person = record.person(chair.person)
    if person and person.id != record.owner and len(record.chairs_of(person.id)) == 1:
        return without(record, person, "left")
    return _without_chairs(record, [chair])


def remove_seat(record: Record, chair: Chair) -> Record:
    """A guest's, against their wish."""
    person = person_with(record, chair.person)
    if len(record.chairs_of(person.id)) == 1:
        return remove(record, person)
    return _without_chairs(_unnamed(record, [chair]), [chair])


def remove(record: Record, person: Person) -> Record:
    if person.id == record.owner:
        return leave(record, person)
    if not person.is_member:
        return without(record, person, "refused", marked=True)
    record = _unnamed(record, record.chairs_of(person.id))
    return privacy.after_removal(without(record, person, "removed", marked=True))


def _unnamed(record: Record, chairs: Collection[Chair]) -> Record:
    if not record.games:
        return record
    return replace(record, removed_chairs=(*record.removed_chairs, *(c.id for c in chairs)))


def clear_away(record: Record, here: Set[int], only: Collection[int] | None) -> Record:
    """They have done nothing wrong, so they are not marked, and an open room stays open."""
    away = [p for p in record.people if p.id not in here and p.id != record.owner]
    if not (cleared := [p for p in away if only is None or p.id in only]):
        return record
    for person in cleared:
        if record.knows(person.id):  # a claim goes with its seat
            record = without(record, person, "cleared")
    return privacy.with_new_key(record)


def pass_seats(record: Record, holder: Person, token_hash: str, phone: bool) -> Record:
    """To a new device. The old token ends, unless it is the owner's, who keeps the room."""
    if holder.id == record.owner:
        record = _owner_apart(record)
    else:
        record = ending(record, holder.tokens, "moved")
    return with_person(record, Person(holder.id, token_hash, phone))


def make_owner(record: Record, chair: Chair) -> Record:
    if chair.bot:
        raise Refusal("no_such_seat.bot")
    return replace(record, owner=chair.person)
