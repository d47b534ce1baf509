"""Takes deleted pictures out of the material of stored games, finished or not."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from msgspec import json

from parlour.engine.material import Material
from parlour.games.registry import GAMES
from parlour.rooms.record import Header
from parlour.store.materials import Erasure
from parlour.store.store import Store, StoreError

log = logging.getLogger(__name__)

Run = Callable[[Callable[[], Material]], Awaitable[Material]]


async def erase_from_outside(store: Store, run: Run, code: str | None = None) -> None:
    """In one room or in all. Whichever server has such a game on a table loads it afresh."""
    for erasure in await store.materials.erasures(code):
        if await erase(store, run, erasure):
            await store.outdate(erasure.room, erasure.game)


async def erase(store: Store, run: Run, erasure: Erasure) -> bool:
    """With `run` for the slow part. What is due is worked out afresh, so a crash only delays it."""
    try:
        game = await store.game(erasure.room, erasure.game)
        painter = GAMES[json.decode(game.header, type=Header).game].material.painter
        assert painter
        while found := await store.materials.to_erase(game.material.hash):
            material, revision = found
            erased = await run(partial(painter.erase, material, erasure.pictures))
            if await store.materials.erase(erased, erasure.pictures, revision):
                return True
    except StoreError:
        raise
    except Exception as error:
        log.error("Room %s cannot erase a deleted picture: %r", erasure.room, error)
    return False
