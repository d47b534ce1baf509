"""A room does one thing at a time, in the order asked."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Queue:
    def __init__(self, before_adding: Callable[[], None]) -> None:
        self._before_adding = before_adding
        self._jobs: deque[tuple[Callable[[], Awaitable[Any]], asyncio.Future[Any]]] = deque()
        self._working: asyncio.Task[None] | None = None

    def add(self, job: Callable[[], Awaitable[T]]) -> Awaitable[T]:
        """A job runs to its end even if whoever asked for it stops waiting."""
        self._before_adding()
        loop = asyncio.get_running_loop()
        self._jobs.append((job, outcome := loop.create_future()))
        self._working = self._working or loop.create_task(self._work())
        return outcome

    async def _work(self) -> None:
        try:
            while self._jobs:
                job, outcome = self._jobs.popleft()
                try:
                    result = await job()
                except Exception as error:
                    if not outcome.cancelled():
                        outcome.set_exception(error)
                else:
                    if not outcome.cancelled():
                        outcome.set_result(result)
                if self._jobs:
                    await asyncio.sleep(0)  # a run of refusals must not hold up other rooms
        finally:
            self._working = None

    @property
    def is_empty(self) -> bool:
        return self._working is None

    async def emptied(self) -> None:
        while self._working:
            await asyncio.wait([self._working])
