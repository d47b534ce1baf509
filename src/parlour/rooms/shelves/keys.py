"""A shelf's key, and what ends with it."""

from msgspec import MsgspecError, Struct, json

from parlour.engine.refusal import Refusal
from parlour.rooms.lobby.privacy import with_new_key
from parlour.rooms.lobby.tokens import hashed, new_token, without_other_devices
from parlour.rooms.lobby.upgrade import owner_in
from parlour.rooms.record import Record
from parlour.store.shelf.computer import OwnersKey
from parlour.store.store import Store


class Shelf(Struct, frozen=True):
    """One whose key has been shown."""

    id: str
    key: str


def no_such_shelf() -> Refusal:
    return Refusal("no_such_shelf")


async def open_shelf(store: Store, key: str | None) -> Shelf:
    if key and (id := await store.shelves.opened_by(hashed(key))):
        return Shelf(id, key)
    raise no_such_shelf()


def _plain_key(key: str) -> str:
    return hashed(f"link {key}")[: len(key)]


def owners_key(key: str) -> OwnersKey:
    return OwnersKey(hashed(key), hashed(_plain_key(key)))


async def key_for_link(store: Store, shelf: Shelf) -> str:
    """The key of the computer's owner opens everyone's data, so it never leaves its browser."""
    return _plain_key(shelf.key) if await store.computer.is_owners(hashed(shelf.key)) else shelf.key


async def replace_key(store: Store, shelf: Shelf) -> str:
    """Any device that had the old one may have an owner's token too, so all of those end."""
    key = new_token()
    if await store.shelves.replace_keys(shelf.id, hashed(shelf.key), owners_key(key), _signed_out):
        return key
    raise no_such_shelf()


def _signed_out(stored: bytes) -> bytes:
    """The owner is left with a token that nobody has. What is not in a Record stays as it is."""
    try:
        record = json.decode(stored, type=Record)
    except MsgspecError:  # a damaged room lets nobody in
        return stored
    if owner := owner_in(record, stored):
        record = with_new_key(without_other_devices(record, owner, hashed(new_token())))
    changed = {name: getattr(record, name) for name in ("people", "ended", "key", "invitation")}
    return json.encode(json.decode(stored) | changed)
