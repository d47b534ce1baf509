"""A clock that stands still until the test moves it."""

import asyncio
import inspect
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(eq=False)
class HandAlarm:
    when: int
    ring: Callable[[], object]
    pending: bool = True

    def cancel(self):
        self.pending = False


class HandClock:
    def __init__(self, now=0):
        self._now = now
        self._alarms = []
        self._ringing = set()

    def now(self):
        return self._now

    def call_at(self, when, ring):
        alarm = HandAlarm(when, ring)
        self._alarms = [*(other for other in self._alarms if other.pending), alarm]
        if when <= self._now:
            asyncio.get_running_loop().call_soon(self._ring, alarm)
        return alarm

    async def advance(self, ms):
        """Rings each alarm at its own time, and waits for its work before going on."""
        until = self._now + ms
        while True:
            while self._ringing:
                await asyncio.gather(*self._ringing)
                self._ringing = {work for work in self._ringing if not work.done()}
            due = [alarm for alarm in self._alarms if alarm.pending and alarm.when <= until]
            if not due:
                break
            first = min(due, key=lambda alarm: alarm.when)
            self._now = max(self._now, first.when)
            self._ring(first)
        self._now = until

    def _ring(self, alarm):
        if alarm.pending:
            alarm.pending = False
            if inspect.isawaitable(work := alarm.ring()):
                self._ringing.add(asyncio.ensure_future(work))
