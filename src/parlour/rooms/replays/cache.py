"""What a room's games leave behind: pictures, replays and a history.

Everyone at a table asks for the same few at the same moment, so each is made once and kept.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Mapping
from functools import partial

from cachetools import LRUCache
from msgspec import json
from msgspec.structs import replace

from parlour.engine.capabilities import Drawing, Overpainting
from parlour.engine.refusal import Refusal
from parlour.rooms.history.cache import HistoryCache, naming
from parlour.rooms.history.people import People, readable_headers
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
        self.history = HistoryCache(services)
        self._allowance = Allowance(services.limits.drawings, services.clock)
        self._kept = LRUCache[Key, bytes](MOST_BYTES_KEPT, len)
        self._making: dict[Key, asyncio.Task[bytes | None]] = {}

    async def picture(self, room: Room, number: int, name: str, asker: int | None) -> bytes | None:
        """A picture from any of a room's games, so that a link outlasts "Play again"."""
        code, play = room.record.code, room.play
        play = play if play and play.number == number else None
        if not 1 <= number <= room.record.games:
            return None
        if not play and not await self._services.store.has_game(code, number):
            return None
        drawing = play and play.match.game.photos.picture(play.match.state, name)
        if play and not drawing:
            return None
        if play and isinstance(drawing, Overpainting) and not drawing.paint:
            return await self._services.files.file(play.material, drawing.file)
        # Earlier games are counted apart, so that guessing at them cannot spoil a reveal.
        draw = partial(self._draw, code, number, name, play)
        materials = self._services.store.materials
        if play and isinstance(drawing, Overpainting):
            # Play needs these few, so none uses up an allowance. They are kept apart, since what
            # one shows may have been deleted by the time that its game is an earlier one.
            key = (code, number, (name, "in play", await materials.revision(play.material)))
            return await self._once(key, key, draw)
        # A picture or a drawing may have been deleted from an earlier game, on any node.
        revision = None if play else await materials.revision_in(code, number)
        return await self._once((code, number, (name, revision)), (code, asker, play is None), draw)

    async def replay(self, room: Room, number: int, asker: int | None) -> bytes | None:
        record = room.record
        if not 1 <= number <= record.games - room.under_way:
            return None
        if not await self._services.store.has_game(record.code, number):
            return None
        revision = await self._services.store.materials.revision_in(record.code, number)
        key = (record.code, number, (revision, _hides_names(record) and naming(record)))
        make = partial(self._replay, record, number)
        return await self._once(key, (record.code, asker, "replay"), make)

    def forget(self, code: str) -> None:
        self.history.forget(code)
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
        if _hides_names(record):
            headers = await self._services.store.headers(record.code, record.games)
            header = await asyncio.to_thread(_header_as_shown, number, headers, record)
            stored = replace(stored, header=header)
        return await self._services.workers.do_aside(partial(replay_of, number, stored))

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
        # Only a reveal has a table waiting for it. Leafing through old photos holds up no deal.
        do = workers.do if play else workers.do_aside
        if isinstance(drawing, Overpainting):
            file = await self._services.files.file(material, drawing.file)
            return await do(partial(drawing.paint, file)) if file and drawing.paint else file
        return await do(partial(drawing, await store.materials.files(material)))


def _hides_names(record: Record) -> bool:
    return bool(record.removed_chairs) or not record.typed_names


def _header_as_shown(number: int, headers: Mapping[int, bytes], record: Record) -> bytes:
    header = json.decode(headers[number], type=Header)
    people = People(readable_headers(headers).values(), record)
    return json.encode(replace(header, chairs=people.without_hidden_names(header.chairs)))


def _drawing_in(number: int, stored: StoredGame, name: str) -> Drawing | Overpainting | None:
    match = Play.restored(number, stored).match
    return match.game.photos.picture(match.state, name)
