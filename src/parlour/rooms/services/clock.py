"""The server's time, and a game's."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol

from msgspec import Struct

from parlour.engine.types import Millis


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


class Timer:
    """One alarm that can be moved. Most moves leave it where it was, which then costs nothing."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._when: Millis | None = None
        self._alarm: Alarm | None = None

    def set(self, when: Millis | None, ring: Callable[[Millis], object]) -> None:
        """An event loop may ring a moment early, so `ring` is told the time it was set for."""
        if when == self._when:
            return
        self.clear()
        if when is not None:
            self._when = when
            self._alarm = self._clock.call_at(when, partial(self._go, when, ring))

    def clear(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._when = self._alarm = None

    def _go(self, when: Millis, ring: Callable[[Millis], object]) -> object:
        self._when = self._alarm = None
        return ring(when)


class Routine:
    """A job that is done again and again."""

    def __init__(self, clock: Clock, every: Millis, job: Callable[[], Awaitable[None]]) -> None:
        self._clock, self._every, self._job = clock, every, job
        self._alarm = clock.call_at(clock.now() + every, self._ring)
        self._doing: asyncio.Future[None] | None = None

    def _ring(self) -> Awaitable[None]:
        self._alarm = self._clock.call_at(self._clock.now() + self._every, self._ring)
        if self._doing is None or self._doing.done():
            self._doing = asyncio.ensure_future(self._job())
        return self._doing

    async def stop(self) -> None:
        self._alarm.cancel()
        if self._doing:
            await asyncio.wait([self._doing])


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
