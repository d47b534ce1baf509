"""Takes deleted pictures out of the boards of games that are over."""

import logging
from collections.abc import Awaitable, Callable, Collection
from functools import partial, reduce

from msgspec import json

from parlour.engine.material import Material
from parlour.engine.types import Finished
from parlour.games.registry import GAMES
from parlour.rooms.play.play import entries_of
from parlour.rooms.record import Header
from parlour.store.materials import Erasure
from parlour.store.store import Store, StoredGame, StoreError

log = logging.getLogger(__name__)

Run = Callable[[Callable[[], Material | None]], Awaitable[Material | None]]


async def erase_deleted(store: Store, run: Run, code: str | None = None) -> set[int]:
    """In one room or in all, with `run` for the slow part. Returns the numbers of those games.

    What is due is worked out afresh from the store, so a crash only puts it off.
    """
    games = set()
    for erasure in await store.materials.erasures(code):
        try:
            if await _erase(store, run, erasure):
                games.add(erasure.game)
        except StoreError:
            raise
        except Exception as error:
            log.error("Room %s cannot erase a deleted picture: %r", erasure.room, error)
    return games


async def _erase(store: Store, run: Run, erasure: Erasure) -> bool:
    game = await store.game(erasure.room, erasure.game)
    while found := await store.materials.to_erase(game.material.hash):
        material, revision = found
        if (erased := await run(partial(_erased, game, material, erasure.pictures))) is None:
            break
        if await store.materials.erase(erased, erasure.pictures, revision):
            return True
    return False


def _erased(stored: StoredGame, material: Material, pictures: Collection[str]) -> Material | None:
    """None while the game is under way."""
    game = GAMES[json.decode(stored.header, type=Header).game]
    events = (event for entry in entries_of(game.id, stored) for event in entry.events)
    if not isinstance(game.status(reduce(game.evolve, events, game.unpack(material))), Finished):
        return None
    assert game.material.painter
    return game.material.painter.erase(material, pictures)
