"""A material's files, which are painted again if they have left the cache."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from msgspec import json

from parlour.engine.refusal import Refusal
from parlour.games.registry import GAMES
from parlour.jobs.pool import SharedJobRunner
from parlour.rooms.record import Header
from parlour.rooms.services.limits import Limits
from parlour.store.cluster import Unavailable
from parlour.store.store import Store, StoreError

log = logging.getLogger(__name__)

MOST_WAITING = 16  # materials, to be painted


class MaterialFiles:
    def __init__(self, store: Store, workers: SharedJobRunner, limits: Limits) -> None:
        self._store = store
        self._workers = workers
        self._most_bytes = limits.cached_bytes
        self._painting: dict[tuple[str, int], asyncio.Task[Mapping[str, bytes]]] = {}
        self._trimming: asyncio.Task[None] | None = None
        self._grown = False

    async def file(self, material: str, name: str) -> bytes | None:
        materials = self._store.materials
        if (content := await materials.file(material, name)) is not None:
            return content
        key = (material, await materials.revision(material))
        if key not in self._painting:
            if len(self._painting) >= MOST_WAITING:
                raise Refusal("too_busy.painting")
            self._painting[key] = asyncio.create_task(self._paint(*key))
        painted = await asyncio.shield(self._painting[key])
        return painted.get(name) or await materials.file(material, name)

    async def _paint(self, material: str, revision: int) -> Mapping[str, bytes]:
        try:
            if not (found := await self._store.materials.to_paint(material)):
                return {}
            header, source = found
            painter = GAMES[json.decode(header, type=Header).game].material.painter
            assert painter
            files = await self._workers.do_aside(partial(painter.paint, source.plan, source.parts))
            with suppress(StoreError):  # on a full disk they are still shown
                await self._store.materials.cache(material, files, revision)
            self.trim_soon()
            return files
        finally:
            del self._painting[material, revision]

    def trim_soon(self) -> None:
        self._grown = True
        if not self._trimming or self._trimming.done():
            self._trimming = asyncio.create_task(self._trim())

    async def _trim(self) -> None:
        while self._grown:
            self._grown = False
            try:
                await self._store.materials.trim_cache(self._most_bytes)
            except Unavailable:
                return  # which the store logs once, for everything
            except StoreError as error:
                log.error("Old faces cannot be dropped: %s", error)

    async def trimmed(self) -> None:
        if self._trimming:
            await asyncio.wait([self._trimming])
