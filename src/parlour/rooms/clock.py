"""The server's time, and a game's."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from msgspec import Struct

from parlour.engine.table import Millis


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> Millis: ...

    def call_at(self, when: Millis, ring: Callable[[], object]) -> Alarm: ...


class SteadyClock:
    """Counts from its own making, so that setting the machine's date moves no timer."""

    def __init__(self) -> None:
        self._origin = time.monotonic()

    def now(self) -> Millis:
        return int((time.monotonic() - self._origin) * 1000)

    def call_at(self, when: Millis, ring: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(max(when - self.now(), 0) / 1000, ring)


class Running(Struct, frozen=True, tag="running"):
    zero: Millis
    """The server's time when the game clock read 0."""

    def reading(self, now: Millis) -> Millis:
        return now - self.zero


class Stopped(Struct, frozen=True, tag="stopped"):
    at: Millis

    def reading(self, now: Millis) -> Millis:
        return self.at


GameClock = Running | Stopped
