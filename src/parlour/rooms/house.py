"""All the rooms of one server. A stored room comes back when somebody asks for it."""

import asyncio
import logging

from msgspec import json

from parlour.engine.refusal import Refusal
from parlour.games.registry import GAMES, game_called
from parlour.rooms.album import Album
from parlour.rooms.codes import as_meant, new_code
from parlour.rooms.play import Play
from parlour.rooms.record import Record
from parlour.rooms.room import Room, Services

log = logging.getLogger(__name__)

CODE_TRIES = 200


class House:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._rooms: dict[str, Room] = {}
        self._album = Album(services.store, services.workshop)
        self._door = asyncio.Lock()  # held while a room is looked up in the store

    def stock_up(self) -> None:
        for game in GAMES.values():
            for recipe in game.staples:
                self.services.stock.expect(game, recipe)

    async def open_room(self, game: str, name: str, phone: bool) -> tuple[Room, str]:
        """A new room, and the token of its host."""
        game = game_called(game).id
        async with self._door:
            code = await self._free_code()
            room = self._rooms[code] = Room(self.services, Record(code, game))
        try:
            return room, await room.admit(name, phone)
        except Refusal:
            del self._rooms[code]
            raise

    async def _free_code(self) -> str:
        for _ in range(CODE_TRIES):
            code = new_code(self.services.chance)
            if code not in self._rooms and not await self.services.store.room(code):
                return code
        raise Refusal("house_full", "This server has no room codes left: ask its owner.")

    async def room(self, typed: str) -> Room:
        code = as_meant(typed)
        if code not in self._rooms:
            async with self._door:
                if code not in self._rooms:
                    self._rooms[code] = await self._restore(code)
        return self._rooms[code]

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
                play = Play.restored(
                    record.games, await store.game(code, record.games), record.paused_at
                )
        except Exception as error:
            log.error("Room %s cannot be restored: %r", code, error)
            reason = "What was saved of this room cannot be read: open a new room."
            raise Refusal("damaged_room", reason) from error
        return Room(self.services, record, play, stored.receipts)

    async def picture(self, typed: str, number: int, name: str) -> bytes | None:
        """A picture from any of a room's games, so that a link outlasts "Play again"."""
        room, store = await self.room(typed), self.services.store
        if not 1 <= number <= room.record.games:
            return None
        play = room.play
        if play is None or play.number != number:
            stored = await store.game(room.record.code, number)
            play = await asyncio.to_thread(Play.restored, number, stored)
        if drawing := play.match.game.picture(play.match.state, name):
            return await self._album.picture(
                (room.record.code, number, name), drawing, play.material
            )
        return None

    async def close(self) -> None:
        await asyncio.gather(*(room.close() for room in self._rooms.values()))
