"""The secrets that prove a place in a room, and how they end."""

import secrets
from collections.abc import Collection
from hashlib import sha256

from msgspec.structs import replace

from parlour.rooms.record import Ended, Ending, Person, Record

MOST_ENDED = 200  # tokens whose ending a room remembers
MOST_DEVICES = 10  # of one person


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def ending_of(record: Record, token_hash: str | None) -> Ended | None:
    return next((each for each in record.ended if each.token_hash == token_hash), None)


def ending(record: Record, hashes: Collection[str], why: Ending, marked: bool = False) -> Record:
    """Notes why these tokens no longer work, so that their browsers can be told."""
    ended = (*record.ended, *(Ended(each, why, marked) for each in hashes))
    return replace(record, ended=ended[-MOST_ENDED:])


def with_person(record: Record, person: Person) -> Record:
    """In place of whoever had that id."""
    return replace(record, people=tuple(person if p.id == person.id else p for p in record.people))


def with_device(record: Record, person: Person, token_hash: str) -> Record:
    others = (*person.other_tokens, token_hash)
    dropped, kept = others[: 1 - MOST_DEVICES], others[1 - MOST_DEVICES :]
    return ending(with_person(record, replace(person, other_tokens=kept)), dropped, "signed_out")


def without_other_devices(record: Record, person: Person, token_hash: str) -> Record:
    record = with_person(record, replace(person, token_hash=token_hash, other_tokens=()))
    return ending(record, [each for each in person.tokens if each != token_hash], "signed_out")
