"""Notices that the machine has been asleep."""

import asyncio
import time
from collections.abc import Callable
from operator import sub

BEAT_SECONDS = 1
LONGEST_GAP = 5  # seconds


def machine_times() -> tuple[float, ...]:
    """Some systems stop the monotonic clock while they sleep, and then only the date jumps."""
    return time.monotonic(), time.time()


class SleepWatch:
    def __init__(self, times: Callable[[], tuple[float, ...]] = machine_times) -> None:
        self._times = times
        self._seen = times()
        self._on_waking: Callable[[float], None] | None = None
        self._beat: asyncio.TimerHandle | None = None

    def start(self, on_waking: Callable[[float], None]) -> None:
        self._seen, self._on_waking = self._times(), on_waking
        self._keep_looking()

    def stop(self) -> None:
        self.look()
        self._on_waking = None
        if self._beat:
            self._beat.cancel()

    def look(self) -> None:
        """Rooms also look before each job, since an overdue timer may fire before a check."""
        before, self._seen = self._seen, self._times()
        gap = max(map(sub, self._seen, before))
        if gap > LONGEST_GAP and self._on_waking:
            self._on_waking(gap)

    def _keep_looking(self) -> None:
        self._beat = asyncio.get_running_loop().call_later(BEAT_SECONDS, self._keep_looking)
        self.look()
