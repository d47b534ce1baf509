"""Getting in: by the code, the invitation's key, a knock, a claim to a seat, or a private link."""

from collections.abc import Collection, Set

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.refusal import Refusal
from parlour.rooms.lobby import leaving, seats
from parlour.rooms.lobby.privacy import is_key, make_private
from parlour.rooms.lobby.roles import Role, role_of, room_locked
from parlour.rooms.lobby.tokens import ending_of, with_device, with_person
from parlour.rooms.record import Chair, Person, Record
from parlour.store.links import COMMAND_LINE, Link

MOST_SEATLESS = 100  # who wait, and as many who watch; one more takes the place of the earliest


class Newcomer(Struct, frozen=True):
    token_hash: str
    phone: bool = False
    key: str | None = None
    earlier: str | None = None
    """The hash of a token that their browser had before."""


def is_marked(record: Record, token_hash: str | None) -> bool:
    known = record.holder(token_hash) or ending_of(record, token_hash)
    return known is not None and known.marked


def must_knock(record: Record, key: str | None, earlier: str | None) -> bool:
    if not record.private:
        return False
    return record.all_knock or not is_key(record, key) or is_marked(record, earlier)


def _arriving(record: Record, newcomer: Newcomer) -> Person:
    return Person(
        record.last_id + 1,
        newcomer.token_hash,
        newcomer.phone,
        waiting=must_knock(record, newcomer.key, newcomer.earlier),
        marked=record.private and is_marked(record, newcomer.earlier),
    )


def _adding(record: Record, person: Person) -> Record:
    return replace(record, people=(*record.people, person), last_id=person.id)


def _adding_seatless(record: Record, person: Person) -> Record:
    role = Role.WATCHER if person.is_member else Role.WAITING
    alike = [other for other in record.people if role_of(record, other.id) is role]
    if len(alike) >= MOST_SEATLESS:
        record = leaving.without(record, min(alike, key=lambda other: not other.marked), "cleared")
    return _adding(record, person)


def forgetting_seatless(record: Record, token_hash: str | None) -> Record:
    """A browser that watched or waited, and now asks for something else, is there only once."""
    person = record.holder(token_hash)
    if person and role_of(record, person.id) < Role.PLAYER:
        return leaving.without(record, person, "left")
    return record


def admit(record: Record, newcomer: Newcomer, name: str) -> Record:
    """A new device with one chair, or a knock for one."""
    if record.locked:
        raise room_locked()
    person = _arriving(record, newcomer)
    if person.waiting:
        asked = seats.checked(name) if record.typed_names else ""
        return _adding_seatless(record, replace(person, name=asked))
    if record.owner is None and not record.private:
        record = replace(record, owner=person.id)
    return seats.seat_person(_adding(record, person), person.id, name)


def opened_by(record: Record, newcomer: Newcomer, name: str) -> Record:
    """A teacher leads from the front, so the owner of a class takes no seat until they ask."""
    if not record.is_class:
        return admit(record, newcomer, name)
    owner = _arriving(record, newcomer)
    return make_private(replace(_adding(record, owner), owner=owner.id))


def watch(record: Record, newcomer: Newcomer, big_screen: bool) -> Record:
    if record.locked:
        raise room_locked()
    return _adding_seatless(record, replace(_arriving(record, newcomer), big_screen=big_screen))


def claim(record: Record, newcomer: Newcomer, chair_id: int) -> Record:
    """A new device that asks for somebody's chair. It needs no free seat."""
    person, chair = _claimant(record, newcomer), seats.chair_with(record, chair_id)
    if chair.bot:
        raise Refusal("no_such_seat.bot")
    if record.claimant(chair.id):
        raise Refusal("seat_claimed")
    return _adding_seatless(record, replace(person, claims=chair.id))


def claim_by_name(record: Record, newcomer: Newcomer, name: str) -> Record:
    """With no such seat it is a knock, so that a stranger cannot learn who is here."""
    person = replace(_claimant(record, newcomer), name=seats.checked(name))
    chair = seats.chair_called(record, name)
    free = chair and not record.claimant(chair.id)
    return _adding_seatless(record, replace(person, claims=chair.id) if chair and free else person)


def _claimant(record: Record, newcomer: Newcomer) -> Person:
    person = replace(_arriving(record, newcomer), waiting=True)
    if record.locked and person.marked:
        raise room_locked()
    return person


def hand_over(record: Record, chair_id: int, allow: bool, here: Set[int]) -> Record:
    """The claimant's token takes the place of the old one, for all of that device's chairs."""
    chair, claimant = seats.chair_with(record, chair_id), record.claimant(chair_id)
    if claimant is None:
        raise Refusal("no_claim")
    if allow and chair.person in here and claimant.id not in here:
        raise Refusal("no_claim.away")  # a seat in use must not go to a token that may be lost
    return _seated_at(record, claimant, chair) if allow else leaving.remove(record, claimant)


def _seated_at(record: Record, person: Person, chair: Chair) -> Record:
    record = leaving.without(record, replace(person, marked=False), "left")
    holder = leaving.person_with(record, chair.person)
    return leaving.pass_seats(record, holder, person.token_hash, person.phone)


def is_heard(record: Record, person: Person) -> bool:
    """Whether the host is told that they wait. A locked room hears no knock for a seat."""
    return person.claims is not None or person.name is None or not record.locked


def seat_to_return_to(record: Record, person: Person, here: Set[int]) -> Chair | None:
    """That of a guest who is away, and has the name that they knocked with."""
    chair = seats.chair_called(record, person.name) if person.name and not person.marked else None
    return chair if chair and chair.person not in (*here, record.owner) else None


def let_in(record: Record, only: Collection[int] | None, new_seats: bool, here: Set[int]) -> Record:
    """All who knock but the marked, or else just these. As many as there are seats for."""
    before, refusal = record, None
    for person in before.people:
        knocks = person.waiting and person.claims is None and is_heard(record, person)
        if knocks and (not person.marked if only is None else person.id in only):
            chair = None if new_seats else seat_to_return_to(before, person, here)
            try:
                record = _seated_at(record, person, chair) if chair else _inside(record, person)
            except Refusal as full:
                refusal = full
            here = {*here, chair.person or 0} if chair else here
    if refusal and record is before:
        raise refusal
    return record


def _inside(record: Record, person: Person) -> Record:
    record = with_person(record, replace(person, waiting=False, marked=False, name=None))
    if person.name is None:
        return record
    name = person.name or seats.free_number(record.chairs)
    return seats.seat_person(record, person.id, name)


def lock(record: Record, locked: bool) -> Record:
    if locked and not record.locked:
        for person in record.people:
            if person.waiting and person.claims is None:
                record = leaving.without(record, person, "refused")
    return replace(record, locked=locked)


def follow_link(record: Record, token_hash: str, link: Link | None, phone: bool) -> Record:
    """A seat's link opens that seat, and never makes an owner."""
    person = link and record.holder(link.issuer)
    if link and link.issuer == COMMAND_LINE and (person := record.person(record.owner)) is None:
        owner = Person(record.last_id + 1, token_hash, phone)
        return replace(_adding(record, owner), owner=owner.id)
    if not link or not person or (link.owner and person.id != record.owner):
        raise bad_link()
    if link.owner or person.id != record.owner:
        return with_device(record, replace(person, phone=person.phone or phone), token_hash)
    if person.id not in record.seated:
        raise bad_link()
    return leaving.pass_seats(record, person, token_hash, phone)


def bad_link() -> Refusal:
    return Refusal("bad_link")
