"""Which set a room plays with: its own, one from its shelf, or one of the server's packs."""

from typing import Any

from parlour.engine.pack import UPLOADED, Pack
from parlour.engine.refusal import Refusal
from parlour.rooms.lobby.options import picking_only
from parlour.rooms.record import Record
from parlour.store.shelf.sets import is_set_id
from parlour.store.store import Store


def chosen_pack(record: Record, options: Any = None) -> str | None:
    """Its name, by these options or else by the lobby's."""
    custom_material = record.rules.custom_material
    return custom_material.pack(options or record.all_options) if custom_material else None


async def pack_for(store: Store, record: Record, options: Any = None) -> Pack | None:
    """None if no pack is chosen, and a Refusal if the chosen one has gone."""
    if (name := chosen_pack(record, options)) is None:
        return None
    id = await store.sets.known_as(record.code, name)
    if id and (pack := await store.packs.whole(id)):
        return pack
    raise no_such_pack(name)


async def missing_pack(store: Store, record: Record) -> str | None:
    """The name of the chosen one, if it is empty or has gone."""
    if (name := chosen_pack(record)) is None:
        return None
    id = await store.sets.known_as(record.code, name)
    return name if id is None or await store.packs.is_empty(id) else None


async def without_deleted_picks(store: Store, record: Record, name: str) -> Record:
    id = await store.sets.known_as(record.code, name)
    return picking_only(record, name, [p.file for p in await store.packs.index(id)] if id else ())


def no_such_pack(name: str) -> Refusal:
    if name == UPLOADED:
        return Refusal("no_such_pack.uploaded")
    if is_set_id(name):
        return Refusal("no_such_pack.set")
    return Refusal("no_such_pack.named", name=name)
