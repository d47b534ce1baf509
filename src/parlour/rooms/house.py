"""All the rooms of one server. A stored room comes back when somebody asks for it."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import json

from parlour.engine.refusal import Refusal
from parlour.engine.table import Millis
from parlour.games.registry import GAMES, game_called
from parlour.rooms.album import Album
from parlour.rooms.clock import Routine
from parlour.rooms.codes import as_meant, new_code
from parlour.rooms.limits import DAY, closing
from parlour.rooms.play import Play
from parlour.rooms.record import Record
from parlour.rooms.room import Room
from parlour.rooms.services import Services
from parlour.rooms.uploads import Uploads
from parlour.store.store import StoreError

log = logging.getLogger(__name__)

CODE_TRIES = 200
KEEP_DAYS = 90
IDLE: Millis = 600_000  # how long an empty room stays in memory
TIDY_EVERY: Millis = 60_000
EXPIRE_EVERY: Millis = 3_600_000


class House:
    def __init__(self, services: Services, keep_days: int = KEEP_DAYS) -> None:
        """With `keep_days` at 0, rooms are kept for good."""
        self.services = services
        self.album = Album(services)
        self.uploads = Uploads(services)
        self._keep_days = keep_days
        self._rooms: dict[str, Room] = {}
        self._holds: Counter[str] = Counter()
        self._door = asyncio.Lock()  # held while a room is looked up in the store, or deleted
        self._routines: list[Routine] = []
        self._closed = False

    @property
    def rooms_in_memory(self) -> int:
        return len(self._rooms)

    async def open(self) -> None:
        for game in GAMES.values():
            for recipe in game.staples:
                self.services.stock.expect(game, recipe)
        await self._expire()
        self._routines = [
            Routine(self.services.clock, TIDY_EVERY, self._tidy),
            Routine(self.services.clock, EXPIRE_EVERY, self._expire),
        ]
        self.services.sleep.start(self._woken)

    async def open_room(self, game: str, name: str, phone: bool) -> tuple[Room, str]:
        """A new room, and the token of its host."""
        game = game_called(game).id
        async with self._door:
            code = await self._free_code()
            room = self._take_in(Room(self.services, Record(code, game)))
        try:
            with self.holding(room):
                return room, await room.admit(name, phone)
        except Refusal:
            self._rooms.pop(code).retire()
            raise

    async def _free_code(self) -> str:
        for _ in range(CODE_TRIES):
            code = new_code(self.services.chance)
            if code not in self._rooms and not await self.services.store.room(code):
                return code
        raise Refusal("house_full", "This server has no room codes left: ask its owner.")

    def _take_in(self, room: Room) -> Room:
        if self._closed:
            raise closing()
        self._rooms[room.record.code] = room
        return room

    async def room(self, typed: str) -> Room:
        """Hold it before awaiting anything else, or it may leave memory and come back as a twin."""
        code = as_meant(typed)
        if not self._runs(code):
            async with self._door:
                if not self._runs(code):
                    self._take_in(await self._restore(code))
        if self._closed:
            raise closing()
        return self._rooms[code]

    def _runs(self, code: str) -> bool:
        return code in self._rooms and not self._rooms[code].closed

    @contextmanager
    def holding(self, room: Room) -> Iterator[None]:
        code = room.record.code
        self._holds[code] += 1
        try:
            yield
        finally:
            room.last_used = self.services.clock.now()
            self._holds[code] -= 1
            if not self._holds[code]:
                del self._holds[code]

    async def _restore(self, code: str) -> Room:
        store = self.services.store
        stored = await store.room(code)
        if stored is None:
            raise Refusal(
                "no_such_room",
                "No room has that code: check it on the host's screen and try again.",
            )
        try:
            record, play = json.decode(stored.record, type=Record), None
            if record.in_game:
                game = await store.game(code, record.games)
                play = await asyncio.to_thread(Play.restored, record.games, game, record.paused_at)
        except Exception as error:
            log.error("Room %s cannot be restored: %r", code, error)
            reason = "What was saved of this room cannot be read: open a new room."
            raise Refusal("damaged_room", reason) from error
        return Room(self.services, record, play, stored.receipts, stored.revision)

    async def _tidy(self) -> None:
        long_ago = self.services.clock.now() - IDLE
        for code, room in tuple(self._rooms.items()):
            if code not in self._holds and room.at_rest and room.last_used <= long_ago:
                self._rooms.pop(code).retire()

    async def _expire(self) -> None:
        if not self._keep_days:
            return
        cutoff = time.time() - self._keep_days * DAY
        try:
            codes = await self.services.store.unchanged_since(cutoff)
        except StoreError as error:
            log.error("Old rooms cannot be listed: %s", error)
            return
        for code in codes:
            async with self._door:
                if code not in self._rooms and not self._closed:
                    await self._delete(code, cutoff)

    async def _delete(self, code: str, cutoff: float) -> None:
        try:
            if await self.services.store.expire(code, cutoff):
                self.album.forget(code)
                log.info("Room %s expired after %d days", code, self._keep_days)
        except StoreError as error:
            log.error("Room %s cannot be deleted: %s", code, error)

    def _woken(self, seconds: float) -> None:
        log.info("The server stood still for %d s, so its games are paused", seconds)
        for room in self._rooms.values():
            room.slept()

    async def close(self) -> None:
        """Stores the clocks of running games, and tells everyone who is here."""
        self._closed = True
        self.services.sleep.stop()
        await asyncio.gather(*(room.close() for room in self._rooms.values()))
        await asyncio.gather(*(routine.stop() for routine in self._routines))
