"""The pictures drawn lately. Everyone at a table asks for the same few, at the same moment."""

import asyncio
from collections.abc import Hashable
from functools import partial

from parlour.engine.game import Drawing
from parlour.rooms.workers import Workshop
from parlour.store.store import Store

MOST_KEPT = 24  # of about half a megabyte each


class Album:
    def __init__(self, store: Store, workshop: Workshop) -> None:
        self._store = store
        self._workshop = workshop
        self._pictures: dict[Hashable, asyncio.Task[bytes]] = {}

    async def picture(self, key: Hashable, drawing: Drawing, material: str) -> bytes:
        if key not in self._pictures:
            if len(self._pictures) >= MOST_KEPT:
                del self._pictures[next(iter(self._pictures))]
            self._pictures[key] = asyncio.create_task(self._draw(key, drawing, material))
        return await asyncio.shield(self._pictures[key])

    async def _draw(self, key: Hashable, drawing: Drawing, material: str) -> bytes:
        try:
            return await self._workshop.do(partial(drawing, await self._store.files(material)))
        except Exception:
            self._pictures.pop(key, None)
            raise
