"""Rooms that play on, game after game, while the server is killed and their phones drop."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, islice

from parlour.engine.chance import Chance
from testkit.client.reconnecting import Phone
from testkit.faults.audit import audit
from testkit.faults.stored_moves import games_of
from testkit.process.server import Server
from tests.evening.moves import next_move

NAMES = ("Ada", "Bo", "Cy")
# The game, its options, the number of people, and the level of a bot if there is one.
TABLES = (
    ("pictureka", {"cards_to_win": 3}, 2, "easy"),
    ("picture-perfect", {"mode": "pickpocket", "sand": 30}, 2, "random"),
    ("pictureka", {"cards_to_win": 2}, 3, None),
    ("picture-perfect", {"auctions": True}, 3, None),
    ("pictureka", {"cards_to_win": 3, "blue_only": True}, 2, None),
    ("picture-perfect", {"notebook": True, "expansion_cards": True}, 2, None),
)
DROPS = 0.05  # the share of actions whose answers are lost with the connection
IDLE_DROPS = 0.01  # the share of wakings at which a phone drops with nothing on its way
LONGEST_DEAFNESS = 0.05  # seconds from a link's failing to the server's learning of it
MOST_ACTIONS_A_LIFE = 12  # for each room, between a start and the next kill
STALLED_SECONDS = 30  # with no action done in any room
GLANCE_SECONDS = 0.002


@dataclass
class Outcome:
    counts: Counter[str]
    faults: list[tuple[str, str]]


class Storm:
    def __init__(self, folder, *, rooms, kills, speed, thinking, seed):
        """`thinking` is the longest that a player waits before a move, in real seconds."""
        self._server = Server(folder, speed)
        self._tables = list(islice(cycle(TABLES), rooms))
        self._kills, self._bot_jobs = kills, thinking
        self._chance = Chance(seed)
        self._rooms = []
        self._counts = Counter()
        self._raging = True

    async def run(self):
        async with self._server, asyncio.TaskGroup() as group:
            tasks = []
            for game, options, people, _ in self._tables:
                code, tokens = await self._server.open_room(game, NAMES[:people])
                phones = [Phone(self._server.port, code, token) for token in tokens]
                self._rooms.append((game, phones))
                tasks += [group.create_task(phone.stay_connected()) for phone in phones]
                await phones[0].act({"type": "set_options", "options": options})
            for (_, phones), (*_, bot) in zip(self._rooms, self._tables, strict=True):
                tasks += [group.create_task(self._play(phone, bot)) for phone in phones]
            stalled = await self._blow()
            views = {phone: phone.view for phone in self._phones}
            for task in tasks:
                task.cancel()
        # The server has been killed once more, so nothing counts that was only in its memory.
        return self._outcome(stalled, views)

    @property
    def _phones(self):
        return [phone for _, phones in self._rooms for phone in phones]

    async def _blow(self):
        """Whether play came to a standstill."""
        with suppress(TimeoutError):
            for _ in range(self._kills):
                # Counted in actions, so that a slow machine is killed in mid-play too.
                more = self._chance.between(1, MOST_ACTIONS_A_LIFE * len(self._rooms))
                goal = self._counts["acknowledged"] + more
                await self._until(lambda goal=goal: self._counts["acknowledged"] >= goal)
                self._counts["unanswered at a kill"] += sum(len(p.unanswered) for p in self._phones)
                await self._server.kill()
                self._counts["kills"] += 1
                await self._server.start()
            self._raging = False
            await self._until(lambda: all(_at_rest(phones) for _, phones in self._rooms))
            return False
        return True

    async def _until(self, condition):
        clock, progress = asyncio.get_running_loop().time, None
        async with asyncio.timeout(None) as patience:
            while not condition():
                if progress != (progress := self._counts["acknowledged"]):
                    patience.reschedule(clock() + STALLED_SECONDS)
                await asyncio.sleep(GLANCE_SECONDS)

    async def _play(self, phone, bot):
        chance = self._chance
        while True:
            await phone.until(lambda view: self._move(view, bot))
            await asyncio.sleep(chance.uniform(0, self._bot_jobs))
            if self._raging and chance.happens(IDLE_DROPS):
                phone.drop(0)
            if move := phone.view and self._move(phone.view, bot):
                answer = await phone.post(**move)
                if chance.happens(DROPS):
                    phone.drop(chance.uniform(0, LONGEST_DEAFNESS))
                self._counts["acknowledged" if await answer == "done" else "refused"] += 1

    def _move(self, view, bot):
        play = view["play"]
        if play and not play["finished"]:
            if play["clock"]["type"] == "stopped":
                return {"action": {"type": "resume"}}
            return next_move(play, self._server.board, self._chance)
        if not view["host"] or view["dealing"] or (play and not self._raging):
            return None
        if bot and not any(seat["bot"] for seat in view["seats"]):
            return {"action": {"type": "add_bot", "level": bot}}
        return {"action": {"type": "start"}}

    def _outcome(self, stalled, views):
        counts, faults = self._counts, []
        if stalled:
            faults.append(("unfinished", f"no action was done for {STALLED_SECONDS} s"))
        if log := self._server.log:
            faults.append(("logged", log))
        for game, phones in self._rooms:
            code = phones[0].code
            games = games_of(self._server.data, code)
            answered = [each for phone in phones for each in phone.answered]
            found = audit(game, answered, [views[phone] for phone in phones], games)
            faults += [(kind, f"{code}, {what}") for kind, what in found]
            counts[f"games of {game} finished"] += sum(logged.finished for logged in games)
            counts["drops"] += sum(phone.drops for phone in phones)
            counts["sent again"] += sum(phone.resent for phone in phones)
        return Outcome(counts, faults)


def _at_rest(phones):
    plays = [phone.view and not phone.unanswered and phone.view["play"] for phone in phones]
    return all(play and play["finished"] and play["number"] == plays[0]["number"] for play in plays)
