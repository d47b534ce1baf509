"""Four browsers on Parlour's socket: they keep their views, and choose moves from them."""

from abc import abstractmethod
from collections.abc import Mapping
from time import perf_counter
from typing import Any, ClassVar

from msgspec import json

from parlour.engine.chance import Chance
from parlour.engine.types import HOST
from testkit.client.raw_socket import BadAnswer, post
from testkit.load.table import NAMES, SEATS, LoadTable

Fields = dict[str, Any]
Choice = tuple[int, Any]
"""A seat, and its action."""

START = {"type": "start"}


class ParlourLoadTable(LoadTable):
    game: ClassVar[str]
    options: ClassVar[Mapping[str, Any]] = {}

    def __init__(self, chance: Chance, speed: int = 1) -> None:
        """`speed` is that of the server's clock."""
        super().__init__(chance)
        self.views: list[Any] = [None for _ in SEATS]
        self._speed = speed
        self._clock = (0, 0.0)  # a reading of the server's, and when it arrived
        self._sent = 0
        self._answer: Fields | None = None
        self._unsettled = False

    @abstractmethod
    def choose(self, views: list[Fields]) -> Choice | None:
        """The next move, given each seat's view of the game."""

    @abstractmethod
    def public(self, view: Fields) -> object:
        """What is the same in every view of one moment, and changes with any public move."""

    async def open(self, port: int) -> None:
        await self.gather(port)
        await self.start()

    async def gather(self, port: int) -> None:
        host = await post(port, "/api/rooms", game=self.game, name=NAMES[0])
        self.port, self.path = port, f"/api/rooms/{host['code']}"
        guests = [await post(port, f"{self.path}/seats", name=name) for name in NAMES[1:]]
        for socket, admitted in zip(self.sockets, (host, *guests), strict=True):
            await socket.connect(port, f"{self.path}/socket")
            socket.send(json.encode({"type": "hello", "token": admitted["token"]}))
        await self._until(lambda: all(self.views))
        if self.options:
            await self._ask({"type": "set_options", "options": self.options})

    async def start(self) -> None:
        await self._ask(START)
        await self._until(lambda: all(view["play"] for view in self.views))

    async def _ask(self, action: Fields) -> None:
        self._send(0, action)
        await self._until(lambda: self._answer)
        if self._answer["type"] != "done":
            raise BadAnswer(f"{action} was answered with {self._answer}")

    @property
    def play(self) -> Fields:
        return self.views[0]["play"]

    @property
    def game_time(self) -> float:
        """Never ahead of the server's."""
        reading, arrived = self._clock
        now = reading + (perf_counter() - arrived) * 1000 * self._speed
        return now - self.play["clock"]["zero"] - self._speed

    def move(self) -> bool:
        if self.play["clock"]["type"] != "running" or not self._agreed():
            return False
        if self.play["finished"]:
            choice = (0, START)
        elif not (choice := self.choose([view["play"]["view"] for view in self.views])):
            return False
        self._unsettled = True
        self._send(*choice)
        return True

    def _send(self, seat: int, action: Any) -> None:
        self._sent += 1
        self._answer = None
        act = {"type": "act", "id": self._sent, "action": action}
        if seat == HOST:
            act["seat"], seat = HOST, 0
        self.sockets[seat].send(json.encode(act))

    def _agreed(self) -> bool:
        """Whether no player is behind another. A private move changes only `holdups` for all."""
        plays = [view["play"] for view in self.views]
        first, *rest = [(each["holdups"], self.public(each["view"])) for each in plays]
        return rest.count(first) == len(rest)

    def hear(self, seat: int, message: bytes) -> None:
        heard = json.decode(message)
        match heard["type"]:
            case "patch":
                _apply(self.views[seat], heard["changes"])
            case "done":
                self._answer = heard
            case "ping":
                self._clock = (heard["now"], perf_counter())
                self.sockets[seat].send(b'{"type":"pong","id":%d}' % heard["id"])
            case "view":
                self.views[seat], self._clock = heard["view"], (heard["now"], perf_counter())
            case "refused" | "error":
                self._answer = heard
                self.problems[heard["error"]] += 1
        if not self._unsettled:
            self._news.set()
        elif self._answer and self._agreed():
            self._unsettled = False
            self.settled(self._answer["type"] == "done")


def _apply(view: Fields, changes: list[list[Any]]) -> None:
    for change in changes:
        holder = view
        *steps, key = change[0]
        for step in steps:
            holder = holder[step]
        if len(change) == 1:
            del holder[key]
        elif isinstance(key, int) and key == len(holder):
            holder.append(change[1])
        else:
            holder[key] = change[1]
