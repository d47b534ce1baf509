"""Which rooms are old enough to be deleted."""

from collections.abc import Collection

from msgspec import MsgspecError, json

from parlour.engine.pack import PACK_OPTION
from parlour.rooms.record import Header, Record
from parlour.rooms.services.limits import DAY
from parlour.store.cleanup import LONGEST_TRUSTED_GAP, RoomSummary
from parlour.store.shelf.sets import is_set_id
from parlour.store.store import Store
from parlour.store.tables import game_headers

KEEP_DAYS = 90


async def old_rooms(store: Store, keep_days: int | None) -> list[tuple[str, int]]:
    """Their codes and revisions. With no `keep_days`, those that hold people's work are kept."""
    await store.cleanup.advance_age()
    if keep_days == 0:
        return []
    # The date may be ahead by as much as the store believes.
    seconds = keep_days * DAY if keep_days else KEEP_DAYS * DAY + LONGEST_TRUSTED_GAP
    rooms = await store.cleanup.unchanged_for(seconds)
    due = {room.code: room.revision for room in rooms if keep_days or not holds_work(room)}
    if not keep_days:
        due = {code: due[code] for code in await played_alone(store, due)}
    return list(due.items())


async def played_alone(store: Store, codes: Collection[str]) -> set[str]:
    """Those with only one person's solo, daily and first games. Any other is a table's history."""
    headers = await game_headers(store, codes)
    return set(codes) - {code for code, header in headers if not _is_one_persons(header)}


def _is_one_persons(stored: bytes) -> bool:
    try:
        header = json.decode(stored, type=Header)
    except MsgspecError:  # its owner should see it, and can delete it
        return False
    return header.occasion is not None and sum(not chair.bot for chair in header.chairs) == 1


def holds_work(room: RoomSummary) -> bool:
    if room.pictures or room.reports:
        return True
    try:
        record = json.decode(room.record, type=Record)
    except MsgspecError:
        return False
    uses_a_set = is_set_id(record.options.get(PACK_OPTION))
    return record.has_words or record.name is not None or uses_a_set
