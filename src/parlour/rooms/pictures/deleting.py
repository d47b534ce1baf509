"""Deleting a set's pictures, and all that shows them."""

import asyncio
from collections.abc import Mapping
from functools import partial

from parlour.engine.pack import UPLOADED
from parlour.rooms.erasure import erase_from_outside
from parlour.rooms.homework.stored import erase_from_homework
from parlour.rooms.lobby.chosen_pack import chosen_pack
from parlour.rooms.room import Room
from parlour.rooms.services.services import Services


def users_of(rooms: Mapping[str, Room], pack: str, table: str | None) -> list[tuple[Room, str]]:
    """Those that have chosen a set or take their uploads into it, each with its name for it."""
    users = [(room, pack) for room in rooms.values() if chosen_pack(room.record) == pack]
    return [*users, (rooms[table], UPLOADED)] if table and table in rooms else users


async def erase_from_games(
    services: Services, rooms: Mapping[str, Room], pack: str | None = None
) -> None:
    """The deleted pictures of one set, or of all. `rooms` are those that run here."""
    store = services.store
    for code in {erasure.room for erasure in await store.materials.erasures(pack=pack)}:
        if (room := rooms.get(code)) and not room.closed:
            await room.queue.add(room.erase_deleted_pictures)
        else:
            await erase_from_outside(store, services.workers.do, code)


async def delete_pictures(
    services: Services, rooms: Mapping[str, Room], pack: str, table: str | None, file: str | None
) -> None:
    """One, or all. `rooms` are those that run here, and `table` the one whose own set it is."""
    store = services.store
    await store.packs.remove(pack, file)
    await erase_from_homework(store, pack)
    await erase_from_games(services, rooms, pack)
    users = users_of(rooms, pack, table)
    await asyncio.gather(*(room.queue.add(partial(room.follow_pack, name)) for room, name in users))
    await store.cleanup.sweep()  # last, since the picks that have just gone held file names
