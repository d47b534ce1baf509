"""Has the slow thoughts of a room's bots worked out elsewhere."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from parlour.engine.types import Seat, Thought
from parlour.jobs.pool import JobRunner

Concluded = Callable[[Seat, Thought[Any], "asyncio.Future[Any]"], Awaitable[None]]


class BotJobs:
    def __init__(self, workers: JobRunner, concluded: Concluded) -> None:
        self._workers = workers
        self._concluded = concluded
        self._busy: dict[Seat, tuple[Thought[Any], asyncio.Task[None]]] = {}

    def keep_to(self, wanted: Mapping[Seat, Thought[Any]]) -> None:
        """Begins each of these thoughts that is new, and drops any other."""
        for seat, (thought, task) in tuple(self._busy.items()):
            if wanted.get(seat) != thought:
                task.cancel()
                del self._busy[seat]
        for seat, thought in wanted.items():
            if seat not in self._busy:
                self._busy[seat] = (thought, asyncio.create_task(self._think(seat, thought)))

    async def _think(self, seat: Seat, thought: Thought[Any]) -> None:
        outcome = asyncio.ensure_future(self._workers.do(thought))
        try:
            await asyncio.wait([outcome])
        finally:
            outcome.cancel()
        await self._concluded(seat, thought, outcome)
