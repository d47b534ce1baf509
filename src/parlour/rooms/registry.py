"""All the rooms of one server. A stored room comes back when somebody asks for it."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis
from parlour.games.registry import GAMES
from parlour.rooms.expiry import KEEP_DAYS, old_rooms
from parlour.rooms.failover import LONGEST_BREAK, LOOK_ALONE_EVERY, LOOK_EVERY, Failover
from parlour.rooms.homework.stored import erase_from_homework
from parlour.rooms.lobby import joining
from parlour.rooms.lobby.codes import as_meant, new_code
from parlour.rooms.lobby.tokens import hashed, new_token
from parlour.rooms.lobby.upgrade import read_record
from parlour.rooms.pictures.deleting import erase_from_games
from parlour.rooms.pictures.uploads import Uploads
from parlour.rooms.play.play import Pause, Play
from parlour.rooms.play.progress import Progress
from parlour.rooms.record import VERSION, Record
from parlour.rooms.replays.cache import ReplayCache
from parlour.rooms.room import Room
from parlour.rooms.services.clock import Routine
from parlour.rooms.services.limits import DAY, closing
from parlour.rooms.services.services import Services
from parlour.rooms.shelves.word_lists import WordLists
from parlour.rooms.sync.tables import Tables
from parlour.store.cluster import SharedStore, Unavailable
from parlour.store.store import Overtaken, StoreError
from parlour.store.tables import RoomRow

log = logging.getLogger(__name__)

CODE_TRIES = 200
IDLE: Millis = 600_000  # how long an empty room stays in memory
TIDY_EVERY: Millis = 60_000
EXPIRE_EVERY: Millis = 3_600_000


class Registry:
    def __init__(self, services: Services, keep_days: int | None = None) -> None:
        """With `keep_days` at 0 all rooms are kept for good, and with None those that hold work."""
        self.services = services
        self.replays = ReplayCache(services)
        self.uploads = Uploads(services)
        self.word_lists = WordLists(services)
        self.tables = Tables(services.store, self._is_playing)
        self._keep_days = keep_days
        self._rooms: dict[str, Room] = {}
        self._holds: Counter[str] = Counter()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.is_node = isinstance(services.store, SharedStore)
        """Whether other servers may share its store."""
        self._failover = Failover(services.store, services.clock, self._rooms.values)
        self._routines: list[Routine] = []
        self._closed = False

    def _lock(self, code: str) -> asyncio.Lock:
        """Held while that room is looked up in the store, or deleted."""
        return self._locks.setdefault(code, asyncio.Lock())

    async def open(self) -> None:
        for game in GAMES.values():
            for recipe in game.material.common_recipes:
                self.services.materials.expect(game, recipe)
        await self._clean_up()
        look_every = LOOK_EVERY if self.is_node else LOOK_ALONE_EVERY
        self._routines = [
            Routine(self.services.clock, TIDY_EVERY, self._tidy),
            Routine(self.services.clock, EXPIRE_EVERY, self._clean_up),
            Routine(self.services.clock, look_every, self._failover.look),
        ]
        self.services.sleep.start(self._woken)

    async def open_room(
        self, game: str, name: str, phone: bool, options: dict[str, Any]
    ) -> tuple[Room, str]:
        """A new room, and the token of its owner."""
        token = new_token()
        self.services.quota.check_disk()
        admit = partial(
            joining.opened_by, newcomer=joining.Newcomer(hashed(token), phone), name=name
        )
        for _ in range(CODE_TRIES):
            code = new_code(self.services.chance)
            async with self._lock(code):
                if code in self._rooms or await self.services.store.revisions([code]):
                    continue
                self.services.far_rooms.codes.discard(code)  # it may have been another room's
                room = self._take_in(
                    Room(self.services, Record(code, game, options, version=VERSION))
                )
            try:
                with self.holding(room):
                    await room.update(admit)
                    return room, token
            except Refusal as refusal:
                room.retire()
                if self._rooms.get(code) is room:
                    del self._rooms[code]
                if not isinstance(refusal.__cause__, Overtaken):  # or another node was quicker
                    raise
        raise Refusal("house_full")

    def _take_in(self, room: Room) -> Room:
        if self._closed:
            raise closing()
        self._rooms[room.record.code] = room
        self.replays.forget(room.record.code)  # the code may have been another room's
        return room

    async def room(self, typed: str) -> Room:
        """Hold it before awaiting anything else, or it may leave memory and come back as a twin."""
        code = as_meant(typed)
        if self._runs(code):
            await self._failover.confirm(self._rooms[code])
        while not self._closed:
            if self._runs(code):
                return self._rooms[code]
            async with self._lock(code):
                if not (self._runs(code) or self._closed):
                    await self._load(code)
        raise closing()

    async def _load(self, code: str) -> None:
        was_playing = await self._failover.take_over(code)
        if not self.is_node and (outdated := self._rooms.get(code)):  # by a command
            was_playing = outdated.play is not None and outdated.play.running
        room = self._take_in(await self._restore(code))
        if was_playing:
            await room.adjust_clock(lambda play: play.resumed(self.services.clock.now()))

    async def running(self) -> dict[str, Room]:
        """By code, the rooms that this server runs. Any that are out of date let go first."""
        await self._failover.confirm(*(room for room in self._rooms.values() if not room.closed))
        return {code: room for code, room in self._rooms.items() if not room.closed}

    def attended(self) -> list[Room]:
        """The rooms that somebody is connected to."""
        return [room for room in self._rooms.values() if room.presence.sessions]

    def show_again(self, codes: Iterable[str]) -> None:
        """For a change in something outside them that their views hold."""
        for code in filter(self._runs, codes):
            self._rooms[code].changed()

    def _runs(self, code: str) -> bool:
        return code in self._rooms and not self._rooms[code].closed

    def _is_playing(self, row: RoomRow, progress: Progress) -> bool:
        """A crash stores no pause. A node cannot see into the others, so it goes by the time."""
        if self.is_node:
            return progress.playing and time.time() - row.changed <= LONGEST_BREAK
        play = self._rooms[row.code].play if self._runs(row.code) else None
        return play is not None and play.running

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
            raise Refusal("no_such_room")
        try:
            record, play = await read_record(store, stored.record), None
            if record.in_game:
                game = await store.game(code, record.games)
                play = await asyncio.to_thread(Play.restored, record.games, game, record.paused_at)
                play = play.with_stand_ins(record.stand_ins)
        except Unavailable:
            raise
        except Exception as error:
            log.error("Room %s cannot be restored: %r", code, error)
            raise Refusal("damaged_room") from error
        return Room(self.services, record, play, stored.receipts, stored.revision)

    async def _tidy(self) -> None:
        long_ago = self.services.clock.now() - IDLE
        for code, room in tuple(self._rooms.items()):
            if code not in self._holds and room.at_rest and room.last_used <= long_ago:
                self._rooms.pop(code).retire()
                self.replays.forget(code)
            elif room.presence.sessions and not room.under_way:
                room.queue.add(room.follow_pack)  # a command or another node may have changed it

    async def delete(self, room: Room) -> None:
        code, cleanup = room.record.code, self.services.store.cleanup

        async def in_turn() -> None:
            await cleanup.delete_room(code)
            room.let_go(Refusal("no_such_room.deleted"))

        await room.queue.add(in_turn)
        if self._rooms.get(code) is room:
            del self._rooms[code]
        self.replays.forget(code)
        log.info("Room %s deleted by its owner", code)
        await cleanup.sweep()

    async def _clean_up(self) -> None:
        """It also finishes any deleting that a crash cut short."""
        store = self.services.store
        try:
            for code, revision in await old_rooms(store, self._keep_days):
                await self._expire(code, revision)
            if self._keep_days:
                await store.homework.delete_unchanged_for(self._keep_days * DAY)
            await erase_from_homework(store)
            await erase_from_games(self.services, self._rooms)
            await store.cleanup.sweep()
        except StoreError as error:
            log.error("Old rooms and deleted pictures cannot be cleaned up: %s", error)
        self.services.files.trim_soon()

    async def _expire(self, code: str, revision: int) -> None:
        async with self._lock(code):
            idle = code not in self._rooms and not self._closed
            if idle and await self.services.store.cleanup.delete_room(code, revision):
                log.info("Room %s expired after %d days", code, self._keep_days or KEEP_DAYS)

    def _woken(self, seconds: float) -> None:
        log.info("The server stood still for %d s, so its games are paused", seconds)
        for room in self._rooms.values():
            room.adjust_clock(partial(_after_sleep, room))

    async def close(self) -> None:
        """Stores the clocks of running games, and tells everyone who is here."""
        self._closed = True
        self.services.sleep.stop()
        await asyncio.gather(*(room.close() for room in self._rooms.values()))
        await asyncio.gather(*(routine.stop() for routine in self._routines))
        await self.services.files.trimmed()


def _after_sleep(room: Room, play: Play) -> Play:
    return play.wound_back(room.record.paused_at, Pause.SLEEP) if play.running else play
