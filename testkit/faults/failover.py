"""A node is killed under rooms of both games, and comes back. Nobody ever presses Resume."""

import asyncio
import time
from functools import cache
from itertools import cycle

from parlour.engine.material import Material
from parlour.games.registry import GAMES
from testkit.client.reconnecting import always
from testkit.faults.audit import audit_moves
from testkit.faults.stored_moves import games_in
from testkit.materials import RECIPES
from testkit.play.live_driver import LiveDriver
from testkit.postgres import sql
from testkit.site import PATIENCE

OPTIONS = {"pictureka": {"blue_only": True, "density": RECIPES["pictureka"]}, "picture-perfect": {}}
PEOPLE = 3
POLL_SECONDS = 0.01


class Failover:
    def __init__(self, cluster, thinking):
        self.homes = {}
        """For each room, the node that nginx gives it while all are up."""
        self.seconds = {"killed": [], "returned": []}
        """What each moved room took at each stage."""
        self._cluster = cluster
        port, tls = always(cluster.proxy.port), cluster.proxy.tls
        self.driver = LiveDriver(port, cache(self._board), thinking, tls=tls, excuses=("closing",))

    @property
    def victim(self):
        """The busiest of the nodes that have both games, if any has."""
        both = (n for n in self._cluster.nodes if {r.game for r in self.at(n)} == set(OPTIONS))
        return max(both, key=lambda node: len(self.at(node)), default=None)

    def at(self, node):
        return [room for room, home in self.homes.items() if home is node]

    async def run(self, rooms, rounds=1):
        """The faults, each as its kind and a description."""
        games = cycle(OPTIONS.items())
        async with self.driver.running() as driver:
            while len(driver.rooms) < rooms or not self.victim:
                room = await driver.open(*next(games), PEOPLE)
                self.homes[room] = await asyncio.to_thread(self._cluster.node_of, room.code)
                driver.play(room)
            await _all_move(driver.rooms)
            moved = self.at(self.victim)
            joins = {room: _joins(room) for room in driver.rooms}
            joins |= {room: [1 + 2 * rounds] * PEOPLE for room in moved}
            for spectators in range(rounds):
                self.victim.kill()
                await self._time("killed", moved, spectators)
                await asyncio.to_thread(self.victim.come_back)
                for room in moved:
                    driver.connect(room.code)  # a newcomer, whom nginx sends to the room's own node
                await self._time("returned", moved, spectators + 1)
            driver.playing = False
            await _until(lambda: not any(client.unanswered for client in driver.clients))
            return await asyncio.to_thread(lambda: list(self._faults(joins)))

    async def _time(self, stage, rooms, spectators):
        """From now until all of a room's players are back in, at one running game."""
        began = time.monotonic()

        async def settle(room, before):
            await _until(lambda: all(map(int.__gt__, _joins(room), before)))
            await _until(lambda: all(_all_here(each.view, spectators) for each in room.clients))
            self.seconds[stage].append(time.monotonic() - began)

        await asyncio.gather(*(settle(room, _joins(room)) for room in rooms))
        await _all_move(rooms)

    def _faults(self, joins):
        yield from (("logged", node.errors) for node in self._cluster.nodes if node.errors)
        for room, home in self.homes.items():
            found = audit_moves(room.game, room.answered, games_in(self._rows, room.code))
            yield from ((kind, f"{room.code}, {what}") for kind, what in found)
            if self._cluster.node_of(room.code) is not home:
                yield "wrong node", f"{room.code} is not back at its own node"
            if _joins(room) != joins[room]:
                yield "reconnected", f"{room.code} was joined {_joins(room)} times"

    def _rows(self, query, *values):
        return sql(self._cluster.database, query.replace("?", "%s"), *values)

    def _board(self, hash):
        ((secret,),) = self._rows("SELECT secret FROM materials WHERE hash = ?", hash)
        return GAMES["pictureka"].unpack(Material(hash, secret, {})).board


def _joins(room):
    return [client.joins for client in room.clients]


def _all_here(view, spectators):
    """Whether it shows a game that is not paused, with everyone at it."""
    return (
        view
        and view["play"]
        and (view["play"]["finished"] or view["play"]["clock"]["type"] == "running")
        and all(seat["here"] for seat in view["seats"])
        and view["spectators"] == spectators
    )


async def _all_move(rooms):
    """Returns once each has had one more move acknowledged."""
    before = {room: room.moves for room in rooms}
    await _until(lambda: all(room.moves > moves for room, moves in before.items()))


async def _until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 (it is about many clients)
            await asyncio.sleep(POLL_SECONDS)
