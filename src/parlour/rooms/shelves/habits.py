"""A teacher's new table begins with the settings of her latest."""

from typing import Any

from parlour.engine.game import AnyGame
from parlour.rooms.sync.tables import Tables
from parlour.store.store import Store


async def usual_options(store: Store, shelf: str, game: AnyGame) -> dict[str, Any]:
    if not (habits := game.classes.habits if game.classes else ()):
        return {}
    places = await Tables(store, lambda *_: False).on_shelf(shelf)
    alike = (place for place in places if place.record.game == game.id)
    latest = max(alike, key=lambda place: place.row.changed, default=None)
    options = latest.record.options if latest else {}
    return {name: options[name] for name in habits if name in options}
