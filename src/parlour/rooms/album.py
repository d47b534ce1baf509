"""What a room's games leave behind: pictures and replays.

Everyone at a table asks for the same few pictures at the same moment, so the latest are kept.
"""

import asyncio
from functools import partial

from parlour.rooms.limits import Allowance, too_busy
from parlour.rooms.play import Play
from parlour.rooms.replay import replay_of
from parlour.rooms.room import Room
from parlour.rooms.services import Services

MOST_KEPT = 24  # of about half a megabyte each

Key = tuple[str, int, str]
"""A room's code, a game's number and a picture's name."""


class Album:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._allowance = Allowance(services.limits.drawings, services.clock)
        self._kept: dict[Key, bytes] = {}
        self._drawing: dict[Key, asyncio.Task[bytes | None]] = {}

    async def picture(self, room: Room, number: int, name: str) -> bytes | None:
        """A picture from any of a room's games, so that a link outlasts "Play again"."""
        key = (room.record.code, number, name)
        if key in self._kept:
            return self._kept[key]
        if key not in self._drawing:
            play = room.play if room.play and room.play.number == number else None
            if not 1 <= number <= room.record.games:
                return None
            if play and not play.match.game.picture(play.match.state, name):
                return None
            # Earlier games are counted apart, so that guessing at them cannot spoil a reveal.
            spender = (room.record.code, play is None)
            crowded = len(self._drawing) >= self._services.limits.drawings_at_once
            if crowded or not self._allowance.spend(spender):
                raise too_busy("Too many photos are being drawn: try again in a minute.")
            self._drawing[key] = asyncio.create_task(self._draw(key, play))
        return await asyncio.shield(self._drawing[key])

    async def replay(self, room: Room, number: int) -> bytes | None:
        code, services = room.record.code, self._services
        if not 1 <= number <= room.record.games - room.under_way:
            return None
        if not self._allowance.spend((code, "replay")):
            raise too_busy("Too many replays have been asked for: try again in a minute.")
        stored = await services.store.game(code, number)
        return await services.workshop.do(partial(replay_of, number, stored))

    def forget(self, code: str) -> None:
        self._kept = {key: picture for key, picture in self._kept.items() if key[0] != code}

    async def _draw(self, key: Key, play: Play | None) -> bytes | None:
        (code, number, name), store = key, self._services.store
        try:
            if play is None:
                stored = await store.game(code, number)
                play = await asyncio.to_thread(Play.restored, number, stored)
            if not (drawing := play.match.game.picture(play.match.state, name)):
                return None
            work = partial(drawing, await store.files(play.material))
            picture = self._kept[key] = await self._services.workshop.do(work)
        finally:
            del self._drawing[key]
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return picture
