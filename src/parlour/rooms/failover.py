"""Watches for rooms that another node or a command has changed, and for a database that is away.

nginx chooses a room's node, so the node that was last asked for a room is the one to run it.
"""

import logging
from collections.abc import Callable, Collection

from parlour.engine.types import Millis
from parlour.rooms.play.play import Pause, Play
from parlour.rooms.room import Room
from parlour.rooms.services.clock import Clock
from parlour.store.cluster import SharedStore, Unavailable
from parlour.store.store import Store, StoreError

log = logging.getLogger(__name__)

LOOK_EVERY: Millis = 500
LOOK_ALONE_EVERY: Millis = 10_000  # with no other nodes
LONGEST_BREAK = 300  # seconds since its last change, for a game to carry on at another node


class Failover:
    def __init__(self, store: Store, clock: Clock, rooms: Callable[[], Collection[Room]]) -> None:
        self._store = store
        self._clock = clock
        self._rooms = rooms

    async def take_over(self, code: str) -> bool:
        """Makes this node the room's. Returns whether its game is to carry on at once."""
        if not isinstance(self._store, SharedStore):
            return False
        since = await self._store.take_over(code)
        return since is not None and since <= LONGEST_BREAK

    async def confirm(self, *rooms: Room) -> None:
        """Each of these that is out of date lets go. The others carry on, if they had to stop."""
        before = [room.writer.revision for room in rooms]
        stored = await self._store.revisions([room.record.code for room in rooms])
        for room, revision in zip(rooms, before, strict=True):
            was_open = not room.closed
            await room.writer.compare(stored.get(room.record.code, 0), revision, room.let_go)
            if was_open and room.closed and room.code not in stored:
                log.info(
                    "Room %s is gone: a command, a shelf or another node deleted it", room.code
                )
            if room.waits_for_store and not room.closed:
                room.adjust_clock(self._carried_on)

    def _carried_on(self, play: Play) -> Play:
        return play.resumed(self._clock.now()) if play.pause is Pause.STORE_UNAVAILABLE else play

    async def look(self) -> None:
        """A room at rest is left until somebody asks for it."""
        began = self._clock.now()
        rooms = (room for room in self._rooms() if not room.closed)
        lively = [room for room in rooms if room.waits_for_store or not room.at_rest]
        try:
            if lively:
                await self.confirm(*lively)
        except Unavailable:
            for room in lively:
                room.adjust_clock(lambda play: play.paused(began, Pause.STORE_UNAVAILABLE))
        except StoreError as error:
            log.error("Rooms cannot be checked: %s", error)
