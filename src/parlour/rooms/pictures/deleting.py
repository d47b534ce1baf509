"""Deleting a room's own pictures, and all that shows them."""

from contextlib import suppress

from parlour.engine.refusal import Refusal
from parlour.rooms.lobby.chosen_pack import UPLOADED, pack_id
from parlour.rooms.lobby.options import picking_only
from parlour.rooms.room import Room
from parlour.store.store import Store


async def delete_pictures(store: Store, room: Room, file: str | None) -> None:
    """One, or all. It waits its turn, so that no game is half dealt with them."""
    pack = pack_id(room.record, UPLOADED)

    async def in_turn() -> None:
        await store.packs.remove(pack, file)
        await room.check_pack()
        await room.erase_deleted_pictures()

    await room.queue.add(in_turn)
    left = [picture.file for picture in await store.packs.index(pack)]
    with suppress(Refusal):  # the disk may still be full, and the pictures have gone
        await room.update(lambda record: picking_only(record, UPLOADED, left))
    await store.cleanup.sweep()
