"""A room does one thing at a time, in the order asked."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Queue:
    def __init__(self, before_adding: Callable[[], None]) -> None:
        self._before_adding = before_adding
        self._turn = asyncio.Lock()  # which is fair: first come, first served
        self._tasks: set[asyncio.Task[Any]] = set()

    def add(self, job: Callable[[], Awaitable[T]]) -> Awaitable[T]:
        """A job runs to its end even if whoever asked for it stops waiting."""

        async def in_turn() -> T:
            async with self._turn:
                return await job()

        self._before_adding()
        task = asyncio.create_task(in_turn())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return asyncio.shield(task)

    @property
    def is_empty(self) -> bool:
        return not self._tasks

    async def emptied(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)
