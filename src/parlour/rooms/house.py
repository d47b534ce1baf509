"""All the rooms of one server. A stored room comes back when somebody asks for it."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from msgspec import json

from parlour.engine.refusal import Refusal
from parlour.engine.table import Millis
from parlour.games.registry import GAMES, game_called
from parlour.rooms.album import Album
from parlour.rooms.clock import Routine
from parlour.rooms.codes import as_meant, new_code
from parlour.rooms.limits import DAY, closing
from parlour.rooms.lookout import LOOK_EVERY, Lookout
from parlour.rooms.play import Play
from parlour.rooms.record import Record
from parlour.rooms.room import Room
from parlour.rooms.services import Services
from parlour.rooms.uploads import Uploads
from parlour.store.shared import Away, SharedStore
from parlour.store.store import Overtaken, StoreError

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
        self._doors: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._lookout: Lookout | None = None
        if isinstance(services.store, SharedStore):
            self._lookout = Lookout(services.store, services.clock, self._rooms.values)
        self._routines: list[Routine] = []
        self._closed = False

    @property
    def rooms_in_memory(self) -> int:
        return len(self._rooms)

    @property
    def is_node(self) -> bool:
        """Whether other servers may share its store."""
        return self._lookout is not None

    def _door(self, code: str) -> asyncio.Lock:
        """Held while that room is looked up in the store, or deleted."""
        return self._doors.setdefault(code, asyncio.Lock())

    async def open(self) -> None:
        for game in GAMES.values():
            for recipe in game.staples:
                self.services.stock.expect(game, recipe)
        await self._expire()
        self._routines = [
            Routine(self.services.clock, TIDY_EVERY, self._tidy),
            Routine(self.services.clock, EXPIRE_EVERY, self._expire),
        ]
        if self._lookout:
            self._routines.append(Routine(self.services.clock, LOOK_EVERY, self._lookout.look))
        self.services.sleep.start(self._woken)

    async def open_room(self, game: str, name: str, phone: bool) -> tuple[Room, str]:
        """A new room, and the token of its host."""
        game = game_called(game).id
        for _ in range(CODE_TRIES):
            code = new_code(self.services.chance)
            async with self._door(code):
                if code in self._rooms or await self.services.store.revision(code):
                    continue
                room = self._take_in(Room(self.services, Record(code, game)))
            try:
                with self.holding(room):
                    return room, await room.admit(name, phone)
            except Refusal as refusal:
                room.retire()
                if self._rooms.get(code) is room:
                    del self._rooms[code]
                if not isinstance(refusal.__cause__, Overtaken):  # or another node was quicker
                    raise
        raise Refusal("house_full", "This server has no room codes left: ask its owner.")

    def _take_in(self, room: Room) -> Room:
        if self._closed:
            raise closing()
        self._rooms[room.record.code] = room
        return room

    async def room(self, typed: str) -> Room:
        """Hold it before awaiting anything else, or it may leave memory and come back as a twin."""
        code = as_meant(typed)
        if self._lookout and self._runs(code):
            await self._lookout.confirm(self._rooms[code])
        while not self._closed:
            if self._runs(code):
                return self._rooms[code]
            async with self._door(code):
                if not (self._runs(code) or self._closed):
                    await self._bring_back(code)
        raise closing()

    async def _bring_back(self, code: str) -> None:
        was_playing = self._lookout and await self._lookout.take_over(code)
        room = self._take_in(await self._restore(code))
        if was_playing and room.under_way:
            room.interrupted = True
            await room.carry_on()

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
        except Away:
            raise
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
            async with self._door(code):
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
