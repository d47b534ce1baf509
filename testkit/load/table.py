"""Four players in one room, on any server."""

import asyncio
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from functools import partial

from parlour.engine.chance import Chance
from testkit.client.http import NAMES
from testkit.client.raw_socket import RawSocket

SEATS = range(len(NAMES))


class LoadTable(ABC):
    hurrying = False
    """Whether it is still on its way to the part of the game in which it will be measured."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.problems: Counter[str] = Counter()
        self.settled: Callable[[bool], None] = lambda accepted: None
        """Called once a move has been refused, or has reached all four players."""
        self.sockets = [RawSocket(partial(self.hear, seat), self._lost) for seat in SEATS]
        self._news = asyncio.Event()

    @abstractmethod
    async def open(self, port: int) -> None:
        """Makes the room, seats everyone and starts the game."""

    @abstractmethod
    def move(self) -> bool:
        """Sends a legal move, if the game has one on offer just now."""

    @abstractmethod
    def hear(self, seat: int, message: bytes) -> None: ...

    @property
    def received(self) -> int:
        return sum(socket.received for socket in self.sockets)

    def close(self) -> None:
        for socket in self.sockets:
            socket.close()

    def _lost(self) -> None:
        self.problems["socket lost"] += 1

    async def _until(self, condition: Callable[[], object]) -> None:
        """For setting up. Whatever may meet the condition must set `_news`."""
        while not condition():
            self._news.clear()
            await self._news.wait()
