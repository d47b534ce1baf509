"""What a room's games leave behind: pictures and replays.

Everyone at a table asks for the same few at the same moment, so each is made once and kept.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial

from cachetools import LRUCache
from msgspec import json
from msgspec.structs import replace

from parlour.engine.capabilities import Drawing
from parlour.engine.refusal import Refusal
from parlour.rooms.lobby.seats import as_shown
from parlour.rooms.play.play import Play
from parlour.rooms.record import Header, Record
from parlour.rooms.replays.replay import replay_of
from parlour.rooms.room import Room
from parlour.rooms.services.limits import Allowance
from parlour.rooms.services.services import Services
from parlour.store.store import StoredGame

MOST_BYTES_KEPT = 64_000_000  # a photo is about half a megabyte

Key = tuple[str, int, Hashable]
"""A room's code, a game's number, and a picture's name or all that a replay depends on."""


class ReplayCache:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._allowance = Allowance(services.limits.drawings, services.clock)
        self._kept = LRUCache[Key, bytes](MOST_BYTES_KEPT, len)
        self._making: dict[Key, asyncio.Task[bytes | None]] = {}

    async def picture(self, room: Room, number: int, name: str, asker: int | None) -> bytes | None:
        """A picture from any of a room's games, so that a link outlasts "Play again"."""
        code, play = room.record.code, room.play
        play = play if play and play.number == number else None
        if not 1 <= number <= room.record.games:
            return None
        if play and not play.match.game.photos.picture(play.match.state, name):
            return None
        # Earlier games are counted apart, so that guessing at them cannot spoil a reveal.
        draw = partial(self._draw, code, number, name, play)
        return await self._once((code, number, name), (code, asker, play is None), draw)

    async def replay(self, room: Room, number: int, asker: int | None) -> bytes | None:
        record = room.record
        if not 1 <= number <= record.games - room.under_way:
            return None
        revision = await self._services.store.materials.revision_in(record.code, number)
        key = (record.code, number, (revision, record.removed_chairs))
        make = partial(self._replay, record, number)
        return await self._once(key, (record.code, asker, "replay"), make)

    def forget(self, code: str) -> None:
        for key in [key for key in self._kept if key[0] == code]:
            del self._kept[key]

    async def _once(
        self, key: Key, spender: Hashable, make: Callable[[], Awaitable[bytes | None]]
    ) -> bytes | None:
        async def made_and_kept() -> bytes | None:
            try:
                if (made := await make()) and len(made) <= MOST_BYTES_KEPT:
                    self._kept[key] = made
                return made
            finally:
                del self._making[key]

        if key in self._kept:
            return self._kept[key]
        if key not in self._making:
            crowded = len(self._making) >= self._services.limits.drawings_at_once
            if crowded or not self._allowance.spend(spender):
                raise Refusal("too_busy.replays")
            self._making[key] = asyncio.create_task(made_and_kept())
        return await asyncio.shield(self._making[key])

    async def _replay(self, record: Record, number: int) -> bytes | None:
        stored = await self._services.store.game(record.code, number)
        header = json.decode(stored.header, type=Header)
        header = replace(header, chairs=as_shown(header.chairs, record, on_table=False))
        work = partial(replay_of, number, replace(stored, header=json.encode(header)))
        return await self._services.workers.do_aside(work)

    async def _draw(self, code: str, number: int, name: str, play: Play | None) -> bytes | None:
        store, workers = self._services.store, self._services.workers
        if play:
            material, drawing = (
                play.material,
                play.match.game.photos.picture(play.match.state, name),
            )
        else:
            stored = await store.game(code, number)
            material = stored.material.hash
            drawing = await workers.do_aside(partial(_drawing_in, number, stored, name))
        if drawing is None:
            return None
        return await workers.do(partial(drawing, await store.materials.files(material)))


def _drawing_in(number: int, stored: StoredGame, name: str) -> Drawing | None:
    match = Play.restored(number, stored).match
    return match.game.photos.picture(match.state, name)
