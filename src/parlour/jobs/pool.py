"""Slow work, done in other processes so that no tap waits for it."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from parlour.jobs.worker import Worker, WorkerDied

T = TypeVar("T")

MOST_WORKERS = 4


class JobRunner(Protocol):
    async def do(self, work: Callable[[], T]) -> T:
        """Slow work that a table is waiting for."""


class SharedJobRunner(JobRunner, Protocol):
    async def do_aside(self, work: Callable[[], T]) -> T:
        """Slow work that someone is waiting for, but that must not hold up a deal."""


@dataclass(eq=False)
class Job(Generic[T]):
    work: Callable[[], T]
    urgent: bool
    """Whether a table is waiting for it."""
    result: "asyncio.Future[T]"
    awaited: bool = False
    """Whether it goes before what is only being made ahead."""


class WorkerPool:
    def __init__(self) -> None:
        self._size = max(2, min(os.cpu_count() or 1, MOST_WORKERS))
        self._listeners = ThreadPoolExecutor(self._size, "worker-listener")
        self._started: set[Worker] = set()
        self._idle: list[Worker] = []
        self._waiting: list[Job[Any]] = []
        self._running: dict[Job[Any], asyncio.Task[None]] = {}

    def submit(self, work: Callable[[], T], *, urgent: bool) -> Job[T]:
        job = Job(work, urgent, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        self._hand_out()
        return job

    async def do(self, work: Callable[[], T]) -> T:
        return await self.submit(work, urgent=True).result

    async def do_aside(self, work: Callable[[], T]) -> T:
        job: Job[T] = Job(work, False, asyncio.get_running_loop().create_future(), awaited=True)
        self._waiting.append(job)
        self._hand_out()
        return await job.result

    def hurry(self, job: Job[Any]) -> None:
        job.urgent = True
        self._hand_out()

    def _hand_out(self) -> None:
        self._waiting = [job for job in self._waiting if not job.result.cancelled()]
        for job in sorted(self._waiting, key=lambda job: (not job.urgent, not job.awaited)):
            # One worker is kept free for whatever a person asks for next.
            if len(self._running) < (self._size if job.urgent else self._size - 1):
                self._waiting.remove(job)
                self._running[job] = asyncio.create_task(self._run(job))

    async def _run(self, job: Job[T]) -> None:
        try:
            try:
                result = await self._attempt(
                    self._idle.pop() if self._idle else self._start_worker(), job
                )
            except WorkerDied:
                result = await self._attempt(self._start_worker(), job)
        except Exception as error:
            if not job.result.done():
                job.result.set_exception(error)
        else:
            if not job.result.done():
                job.result.set_result(result)
        # Not reached once cancelled, so that a closing server begins nothing new.
        del self._running[job]
        self._hand_out()

    def _start_worker(self) -> Worker:
        self._started.add(worker := Worker())
        return worker

    async def _attempt(self, worker: Worker, job: Job[T]) -> T:
        loop = asyncio.get_running_loop()
        try:
            result = await loop.run_in_executor(self._listeners, worker.do, job.work)
        except Exception:
            self._started.remove(worker)
            worker.stop()
            raise
        self._idle.append(worker)
        return result

    def close(self) -> None:
        """Drops whatever is being made, so that Ctrl-C does not wait for a board."""
        for task in self._running.values():
            task.cancel()
        for worker in self._started:
            worker.stop()
        self._listeners.shutdown(wait=False)
