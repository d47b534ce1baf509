"""A room does one thing at a time, in the order asked."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Queue:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()  # which is fair: first come, first served
        self._tasks: set[asyncio.Task[Any]] = set()

    def add(self, job: Callable[[], Awaitable[T]]) -> Awaitable[T]:
        """A job runs to its end even if whoever asked for it stops waiting."""

        async def in_turn() -> T:
            async with self._turn:
                return await job()

        task = asyncio.create_task(in_turn())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return asyncio.shield(task)

    async def emptied(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)
