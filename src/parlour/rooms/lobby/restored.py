"""The people of a room that has come from a backup. Its seats and games stay as they were."""

from msgspec import MsgspecError, json
from msgspec.structs import replace

from parlour.rooms.lobby.privacy import make_private, with_new_key
from parlour.rooms.lobby.tokens import ending, hashed, new_token
from parlour.rooms.lobby.upgrade import upgraded
from parlour.rooms.record import Person, Record
from parlour.store.access import RoomAccess

FIELDS = (
    *("version", "people", "owner", "last_id", "ended"),
    *("key", "invitation", "locked", "all_knock"),
)


def _record(room: RoomAccess) -> Record | None:
    """None if it is damaged, and so lets nobody in."""
    try:
        return upgraded(json.decode(room.record, type=Record), room.record, room.has_pictures)
    except MsgspecError:
        return None


def _holding(room: RoomAccess, record: Record) -> RoomAccess:
    """What is not in a Record stays as it is."""
    stored = json.decode(room.record) | {name: getattr(record, name) for name in FIELDS}
    return replace(room, record=json.encode(stored), members_only=record.members_only)


def _all_tokens(record: Record | None) -> set[str]:
    people, ended = (record.people, record.ended) if record else ((), ())
    return {each for person in people for each in person.tokens} | {x.token_hash for x in ended}


def is_same_room(restored: RoomAccess, live: RoomAccess) -> bool:
    """A code is used again, but a token never is."""
    return not _all_tokens(_record(restored)).isdisjoint(_all_tokens(_record(live)))


def _with_people(record: Record, people: tuple[Person, ...]) -> Record:
    """Any other seat, like the room itself, waits under a token that nobody has."""
    ids, chairs = {person.id for person in people}, {chair.id for chair in record.chairs}
    absent = tuple(
        Person(person.id, hashed(new_token()), person.phone)
        for person in record.people
        if person.id not in ids and (person.id in record.seated or person.id == record.owner)
    )
    people = tuple(each for each in people if each.claims is None or each.claims in chairs)
    after = replace(record, people=tuple(sorted(people + absent, key=lambda each: each.id)))
    return ending(after, sorted(_all_tokens(record) - _all_tokens(after)), "signed_out")


def with_current_people(restored: RoomAccess, live: RoomAccess) -> RoomAccess:
    """Whoever has joined since the backup has no seat, and watches."""
    was, now = _record(restored), _record(live)
    assert was
    assert now
    record = replace(
        was,
        owner=now.owner,
        last_id=max(was.last_id, now.last_id),
        ended=now.ended,
        key=now.key,
        invitation=now.invitation,
        locked=now.locked,
        all_knock=now.all_knock,
    )
    record = _with_people(record, now.people)
    if was.private:  # it may again hold what it was private for
        record = make_private(record)
    return _holding(replace(live, record=restored.record), record)


def with_nobody(restored: RoomAccess) -> RoomAccess:
    """It turns private, since it may have done so before it was deleted."""
    if (record := _record(restored)) is None:
        return restored
    return _holding(restored, with_new_key(make_private(_with_people(record, ()))))
