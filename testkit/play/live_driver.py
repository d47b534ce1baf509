"""Tables of both games that play on through a Cluster. Nobody ever presses Resume."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from itertools import cycle

from parlour.engine.chance import Chance
from parlour.engine.material import Material
from parlour.games.registry import GAMES
from testkit.client.reconnecting import Phone
from testkit.faults.audit import audit_moves
from testkit.faults.stored_moves import games_in
from testkit.postgres import sql
from testkit.process.server import RECIPES, open_room
from testkit.site import PATIENCE
from tests.evening.moves import next_move

OPTIONS = {"pictureka": {"blue_only": True, "density": RECIPES["pictureka"]}, "picture-perfect": {}}
GLANCE_SECONDS = 0.01


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 (it is about many phones)
            await asyncio.sleep(GLANCE_SECONDS)


@dataclass(eq=False)
class Table:
    game: str
    code: str
    home: object
    """The node that nginx gives it while all are up."""
    phones: list[Phone]
    moves: int = 0
    """That have been acknowledged."""

    @property
    def welcomes(self):
        return [phone.welcomes for phone in self.phones]

    def is_together(self, spectators=0):
        """Whether every player sees a game that is not paused, with all the others at it."""
        return all(
            view
            and view["play"]
            and (view["play"]["finished"] or view["play"]["clock"]["type"] == "running")
            and all(seat["here"] for seat in view["seats"])
            and view["spectators"] == spectators
            for view in (phone.view for phone in self.phones)
        )


class Crowd:
    def __init__(self, cluster, thinking):
        """`thinking` is the longest that a player waits before a move, in seconds."""
        self.tables = []
        self._cluster, self._bot_jobs = cluster, thinking
        self._chance = Chance(1)
        self._games = cycle(OPTIONS)
        self._board = cache(self._stored_board)
        self._tasks = []
        self._playing = True

    @asynccontextmanager
    async def gathered(self):
        async with asyncio.TaskGroup() as self._group:
            yield self
            for task in self._tasks:
                task.cancel()

    def at(self, node):
        return [table for table in self.tables if table.home is node]

    @property
    def victim(self):
        """The busiest of the nodes that have both games, if any has."""
        both = (n for n in self._cluster.nodes if {t.game for t in self.at(n)} == set(OPTIONS))
        return max(both, key=lambda node: len(self.at(node)), default=None)

    async def add_table(self):
        game = next(self._games)
        code, tokens = await open_room(self._cluster.proxy.url, game, ("Ada", "Bo", "Cy"))
        home = await asyncio.to_thread(self._cluster.node_of, code)
        table = Table(game, code, home, [self.dial(code, token) for token in tokens])
        self.tables.append(table)
        await table.phones[0].act({"type": "set_options", "options": OPTIONS[game]})
        self._tasks += [self._group.create_task(self._play(table, p)) for p in table.phones]

    def dial(self, code, token=None):
        proxy = self._cluster.proxy

        async def port():
            return proxy.port

        phone = Phone(port, code, token, tls=proxy.tls, excuses=("closing",))
        self._tasks.append(self._group.create_task(phone.stay_connected()))
        return phone

    async def all_move(self, tables):
        """Returns once each has had one more move acknowledged."""
        before = {table: table.moves for table in tables}
        await until(lambda: all(table.moves > moves for table, moves in before.items()))

    async def _play(self, table, phone):
        while True:
            await phone.until(self._move)
            await asyncio.sleep(self._chance.uniform(0, self._bot_jobs))
            if move := phone.view and self._move(phone.view):
                done = await phone.act(**move) == "done"
                table.moves += done and "seat" in move

    def _move(self, view):
        if not self._playing:
            return None
        if (play := view["play"]) and not play["finished"]:
            board = self._board(play["material"]) if play["game"] == "pictureka" else None
            return next_move(play, board, self._chance)
        return {"action": {"type": "start"}} if view["host"] and not view["dealing"] else None

    def _rows(self, query, *values):
        return sql(self._cluster.database, query.replace("?", "%s"), *values)

    def _stored_board(self, hash):
        ((secret,),) = self._rows("SELECT secret FROM materials WHERE hash = ?", hash)
        return GAMES["pictureka"].unpack(Material(hash, secret, {})).board

    async def faults(self):
        """Stops play, and holds what each table was told against what is stored."""
        self._playing = False
        await until(lambda: not any(p.unanswered for table in self.tables for p in table.phones))
        found = [("logged", node.errors) for node in self._cluster.nodes if node.errors]
        for table in self.tables:
            answered = [each for phone in table.phones for each in phone.answered]
            faults = audit_moves(table.game, answered, games_in(self._rows, table.code))
            found += [(kind, f"{table.code}, {what}") for kind, what in faults]
        return found
