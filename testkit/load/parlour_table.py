"""Four browsers on Parlour's socket: they keep their views, and choose moves from them."""

from abc import abstractmethod
from collections.abc import Mapping
from time import perf_counter
from typing import Any, ClassVar

from msgspec import json

from parlour.engine.chance import Chance
from parlour.engine.types import HOST
from testkit.client.http import BadAnswer, open_room
from testkit.client.protocol import Client, pong, socket_path
from testkit.load.table import SEATS, LoadTable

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
        self._clients = [Client() for _ in SEATS]
        self._speed = speed
        self._clock = (0, 0.0)  # a reading of the server's, and when it arrived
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
        code, tokens = await open_room(port, self.game, len(SEATS))
        self.port, self.path = port, f"/api/rooms/{code}"
        for socket, client, token in zip(self.sockets, self._clients, tokens, strict=True):
            client.token = token
            await socket.connect(port, socket_path(code))
            socket.send(json.encode(client.hello_message()))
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
    def views(self) -> list[Any]:
        return [client.view for client in self._clients]

    @property
    def play(self) -> Fields:
        return self._clients[0].view["play"]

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
        self._answer = None
        seat, fields = (0, {"seat": HOST}) if seat == HOST else (seat, {})
        self.sockets[seat].send(json.encode(self._clients[seat].act_message(action, **fields)))

    def _agreed(self) -> bool:
        """Whether no player is behind another. A private move changes only `holdups` for all."""
        plays = [view["play"] for view in self.views]
        first, *rest = [(each["holdups"], self.public(each["view"])) for each in plays]
        return rest.count(first) == len(rest)

    def hear(self, seat: int, message: bytes) -> None:
        heard = json.decode(message)
        self._clients[seat].take(heard)
        match heard["type"]:
            case "done":
                self._answer = heard
            case "ping":
                self._clock = (heard["now"], perf_counter())
                self.sockets[seat].send(json.encode(pong(heard)))
            case "view":
                self._clock = (heard["now"], perf_counter())
            case "refused" | "error":
                self._answer = heard
                self.problems[heard["error"]] += 1
        if not self._unsettled:
            self._news.set()
        elif self._answer and self._agreed():
            self._unsettled = False
            self.settled(self._answer["type"] == "done")
