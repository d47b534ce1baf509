"""Slow work, done in other processes so that no tap waits for it."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")

MOST_WORKERS = 4


@dataclass(eq=False)
class Job(Generic[T]):
    work: Callable[[], T]
    urgent: bool
    """Whether a person is waiting for it."""
    result: "asyncio.Future[T]"


class Workers:
    def __init__(self) -> None:
        self._size = max(2, min(os.cpu_count() or 1, MOST_WORKERS))
        self._pool = self._new_pool()
        self._waiting: list[Job[Any]] = []
        self._running: set[asyncio.Task[None]] = set()

    def _new_pool(self) -> ProcessPoolExecutor:
        # A forked worker would keep the port open after the server is killed.
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._size, spawn, follow_parent)

    def submit(self, work: Callable[[], T], *, urgent: bool) -> Job[T]:
        job = Job(work, urgent, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        self._hand_out()
        return job

    def hurry(self, job: Job[Any]) -> None:
        job.urgent = True
        self._hand_out()

    def _hand_out(self) -> None:
        for job in sorted(self._waiting, key=lambda job: not job.urgent):
            # One worker is kept free for whatever a person asks for next.
            if len(self._running) < (self._size if job.urgent else self._size - 1):
                self._waiting.remove(job)
                task = asyncio.create_task(self._run(job))
                self._running.add(task)
                task.add_done_callback(self._finished)

    def _finished(self, task: "asyncio.Task[None]") -> None:
        self._running.discard(task)
        self._hand_out()

    async def _run(self, job: Job[T]) -> None:
        try:
            try:
                result = await self._attempt(job.work)
            except BrokenProcessPool:
                result = await self._attempt(job.work)
        except Exception as error:
            if not job.result.done():
                job.result.set_exception(error)
        else:
            if not job.result.done():
                job.result.set_result(result)

    async def _attempt(self, work: Callable[[], T]) -> T:
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work)
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = self._new_pool()
            raise

    def close(self) -> None:
        self._waiting.clear()
        for task in self._running:
            task.cancel()
        self._pool.shutdown(wait=False, cancel_futures=True)


def follow_parent() -> None:
    """Makes this worker leave Ctrl-C to its parent, and exit when the parent has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
