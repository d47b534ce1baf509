"""Which pack a room plays with."""

from typing import Any

from parlour.engine.pack import Pack
from parlour.engine.refusal import Refusal
from parlour.rooms.record import Record
from parlour.rooms.services.services import Services
from parlour.store.packs import PackId

UPLOADED = "uploaded"
"""The name by which each room knows its own upload. No pack of the server's may have it."""


def pack_id(record: Record, name: str) -> PackId:
    return PackId(name, record.code if name == UPLOADED else None)


def chosen_pack(record: Record, options: Any = None) -> PackId | None:
    """By these options, or else by the lobby's."""
    custom_material = record.rules.custom_material
    name = custom_material.pack(options or record.all_options) if custom_material else None
    return None if name is None else pack_id(record, name)


async def pack_for(services: Services, record: Record, options: Any = None) -> Pack | None:
    """None if no pack is chosen, and a Refusal if the chosen one has gone."""
    if (chosen := chosen_pack(record, options)) is None:
        return None
    if pack := await services.store.packs.whole(chosen):
        return pack
    raise no_such_pack(chosen)


def no_such_pack(pack: PackId) -> Refusal:
    if pack.room:
        return Refusal("no_such_pack.uploaded")
    return Refusal("no_such_pack.named", name=pack.name)
