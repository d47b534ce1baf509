"""Rooms whose people play game after game in real time, over clients that reconnect."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass

from parlour.engine.chance import Chance
from testkit.client.http import open_room
from testkit.client.reconnecting import ReconnectingClient
from testkit.play.moves import next_move

LONGEST_DEAFNESS = 0.05  # seconds from a link's failing to the server's learning of it


@dataclass(eq=False)
class LiveRoom:
    game: str
    code: str
    clients: list[ReconnectingClient]
    moves: int = 0
    """Those in a game that have been acknowledged."""

    @property
    def answered(self):
        return [each for client in self.clients for each in client.answered]


class LiveDriver:
    resumes = False
    """Whether anyone presses Resume."""
    drops = 0
    """The share of actions whose answers are lost with the connection."""
    idle_drops = 0
    """The share of wakings at which a client drops with nothing on its way."""
    starts_again = True
    playing = True

    def __init__(self, port, board, thinking, seed=1, *, tls=None, excuses=()):
        """`board` gives Pictureka's for a hash, and stands for the players' eyes.

        `thinking` is the longest that a player waits before a move, in seconds. `port`, `tls` and
        `excuses` are those of each client.
        """
        self.rooms = []
        self.counts = Counter()
        self.chance = Chance(seed)
        self._port, self._board, self._thinking = port, board, thinking
        self._tls, self._excuses = tls, excuses
        self._tasks = []

    @property
    def clients(self):
        return [client for room in self.rooms for client in room.clients]

    @asynccontextmanager
    async def running(self):
        async with asyncio.TaskGroup() as self._group:
            yield self
            for task in self._tasks:
                task.cancel()

    async def open(self, game, options, people):
        code, tokens = await open_room(await self._port(), game, people, self._tls)
        self.rooms.append(room := LiveRoom(game, code, [self.connect(code, t) for t in tokens]))
        answer = await room.clients[0].act({"type": "set_options", "options": options})
        assert answer == "done", f"{options} were refused: {answer}"
        return room

    def connect(self, code, token=None):
        client = ReconnectingClient(self._port, code, token, tls=self._tls, excuses=self._excuses)
        self._tasks.append(self._group.create_task(client.stay_connected()))
        return client

    def play(self, room, bot=None):
        """`bot` is the level of one for the host to add."""
        self._tasks += [self._group.create_task(self._play(room, c, bot)) for c in room.clients]

    async def _play(self, room, client, bot):
        chance = self.chance
        while True:
            await client.until(lambda view: self._move(view, bot))
            await asyncio.sleep(chance.uniform(0, self._thinking))
            if chance.happens(self.idle_drops):
                client.drop(0)
            if move := client.view and self._move(client.view, bot):
                answer = await client.post(**move)
                if chance.happens(self.drops):
                    client.drop(chance.uniform(0, LONGEST_DEAFNESS))
                done = await answer == "done"
                self.counts["acknowledged" if done else "refused"] += 1
                room.moves += done and "seat" in move

    def _move(self, view, bot):
        if not self.playing:
            return None
        if (play := view["play"]) and not play["finished"]:
            if self.resumes and play["clock"]["type"] == "stopped":
                return {"action": {"type": "resume"}}
            board = self._board(play["material"]) if play["game"] == "pictureka" else None
            return next_move(play, board, self.chance)
        if not view["host"] or view["dealing"] or (play and not self.starts_again):
            return None
        if bot and not any(seat["bot"] for seat in view["seats"]):
            return {"action": {"type": "add_bot", "level": bot}}
        return {"action": {"type": "start"}}
