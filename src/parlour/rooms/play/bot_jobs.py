"""Has the slow thoughts of a room's bots worked out elsewhere."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from parlour.engine.types import Seat, Thought
from parlour.jobs.pool import JobRunner

Concluded = Callable[[Seat, Thought[Any], "asyncio.Future[Any]"], Awaitable[None]]


class BotJobs:
    def __init__(self, workers: JobRunner) -> None:
        self._workers = workers
        self._busy: dict[Seat, tuple[Thought[Any], asyncio.Task[None]]] = {}

    def keep_to(self, wanted: Mapping[Seat, Thought[Any]], concluded: Concluded) -> None:
        """Begins each of these thoughts that is new, and drops any other."""
        for seat, (thought, task) in tuple(self._busy.items()):
            if wanted.get(seat) != thought:
                task.cancel()
                del self._busy[seat]
        for seat, thought in wanted.items():
            if seat not in self._busy:
                task = asyncio.create_task(self._think(seat, thought, concluded))
                self._busy[seat] = (thought, task)

    async def _think(self, seat: Seat, thought: Thought[Any], concluded: Concluded) -> None:
        outcome = asyncio.ensure_future(self._workers.do(thought))
        try:
            await asyncio.wait([outcome])
        finally:
            outcome.cancel()
        await concluded(seat, thought, outcome)
