"""Getting in: the tokens that prove a seat, the lock, and moving a seat to another device."""

import secrets
from hashlib import sha256

from msgspec.structs import replace

from parlour.engine.refusal import Refusal
from parlour.rooms.record import Person, Record
from parlour.rooms.seats import chair_with, seat_person


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def holder_of(record: Record, token_hash: str) -> int | None:
    matching = (p.id for p in record.people if secrets.compare_digest(p.token_hash, token_hash))
    return next(matching, None)


def admit(record: Record, token: str, name: str, phone: bool) -> Record:
    """A new device with one chair. It is the host if there is none."""
    record = _with_newcomer(record, token, phone, None)
    return seat_person(replace(record, host=record.host or record.last_id), record.last_id, name)


def claim(record: Record, token: str, chair_id: int, phone: bool) -> Record:
    """A new device that asks for somebody's chair. It needs no free seat."""
    chair = chair_with(record, chair_id)
    if chair.bot:
        raise Refusal("no_such_seat", "That seat is a bot's.")
    if record.claimant(chair.id):
        raise Refusal("seat_claimed", "Another device has asked for that seat: speak to the host.")
    return _with_newcomer(record, token, phone, chair.id)


def _with_newcomer(record: Record, token: str, phone: bool, claims: int | None) -> Record:
    if record.locked:
        raise Refusal("room_locked", "This room is locked: ask the host to unlock it.")
    person = Person(record.last_id + 1, hashed(token), phone, claims)
    return replace(record, people=(*record.people, person), last_id=person.id)


def hand_over(record: Record, chair_id: int, allow: bool) -> Record:
    """The claimant's token takes the place of the old one, for all of that device's chairs."""
    chair, claimant = chair_with(record, chair_id), record.claimant(chair_id)
    if claimant is None:
        raise Refusal("no_claim", "Nobody is asking for that seat.")
    heir = Person(chair.person or 0, claimant.token_hash, claimant.phone)
    others = (person for person in record.people if person != claimant)
    return replace(record, people=tuple(heir if allow and p.id == heir.id else p for p in others))
