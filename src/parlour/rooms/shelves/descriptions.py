"""Enough of each shelf for whoever runs the server to tell whose it is."""

from msgspec import Struct

from parlour.rooms.sync.tables import Tables
from parlour.store.shelf.shelves import ShelfSummary
from parlour.store.store import Store

MOST_NAMED = 3  # tables, and as many sets


class ShelfDescription(Struct, frozen=True):
    id: str
    made: float
    """Unix time."""
    owner: str | None
    """The name that its owner last sat down with."""
    tables: int
    sets: int
    homework: int
    solo_games: int
    names: list[str]


async def described(store: Store) -> list[ShelfDescription]:
    """The latest first."""
    return [await _description(store, shelf) for shelf in await store.shelves.summaries()]


async def _description(store: Store, shelf: ShelfSummary) -> ShelfDescription:
    places = await Tables(store, lambda *_: False).on_shelf(shelf.id)
    records = [place.record for place in sorted(places, key=lambda place: -place.row.changed)]
    sets = await store.sets.on_shelf(shelf.id)
    return ShelfDescription(
        shelf.id,
        shelf.made,
        next((chair.name for r in records for chair in r.chairs_of(r.owner)), None),
        shelf.tables,
        len(sets),
        await store.homework.count_on(shelf.id),
        await store.solo_games.count(shelf.id),
        [
            *(record.name or record.code for record in records[:MOST_NAMED]),
            *(each.name for each in sets[:MOST_NAMED]),
        ],
    )
