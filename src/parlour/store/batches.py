"""Group commit: changes from many rooms share one wait for the disk."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress

from parlour.store.store import Change, StoreError

# Waking the writer and syncing the disk cost more than a move does, so a busy server waits for
# more changes. A room that has the server to itself never waits.
GATHERING_SECONDS = 0.01

_Waiting = list[tuple[Change, "asyncio.Future[None]"]]


class Batches:
    def __init__(
        self, thread: Executor, write: Callable[[Sequence[Change]], None], largest: int
    ) -> None:
        """`write` stores all of its changes or none."""
        self._thread = thread
        self._write = write
        self._largest = largest
        self._waiting: _Waiting = []
        self._busy = False
        self._last_sent = 0.0
        self._last_room: str | None = None

    def add(self, change: Change) -> "asyncio.Future[None]":
        loop = asyncio.get_running_loop()
        self._waiting.append((change, stored := loop.create_future()))
        if not self._busy:
            self._busy = True
            loop.call_soon(self._gather, loop)
        return stored

    def _gather(self, loop: asyncio.AbstractEventLoop) -> None:
        self._busy = bool(self._waiting)
        if not self._busy:
            return
        wait = self._last_sent + GATHERING_SECONDS - loop.time()
        alone = all(change.room == self._last_room for change, _ in self._waiting)
        if wait > 0 and not alone and len(self._waiting) < self._largest:
            loop.call_later(wait, self._send, loop)
        else:
            self._send(loop)

    def _send(self, loop: asyncio.AbstractEventLoop) -> None:
        batch, self._waiting = self._waiting[: self._largest], self._waiting[self._largest :]
        self._last_sent, self._last_room = loop.time(), batch[0][0].room
        self._thread.submit(self._store, batch, loop)

    def _store(self, batch: _Waiting, loop: asyncio.AbstractEventLoop) -> None:
        errors = self._errors_of([change for change, _ in batch])
        with suppress(RuntimeError):  # the loop has closed, and nobody is waiting
            loop.call_soon_threadsafe(self._tell, batch, errors, loop)

    def _errors_of(self, changes: Sequence[Change]) -> Sequence[StoreError | None]:
        try:
            self._write(changes)
        except Exception as error:
            if len(changes) > 1:
                # One room's fault must not fail the others in its batch.
                return [self._errors_of([change])[0] for change in changes]
            return [error if isinstance(error, StoreError) else refused(error)]
        return [None] * len(changes)

    def _tell(
        self, batch: _Waiting, errors: Sequence[StoreError | None], loop: asyncio.AbstractEventLoop
    ) -> None:
        for (_, stored), error in zip(batch, errors, strict=True):
            if stored.cancelled():
                continue
            if error:
                stored.set_exception(error)
            else:
                stored.set_result(None)
        self._gather(loop)


def refused(cause: Exception) -> StoreError:
    return StoreError(f"The database refused a write: {cause}.")
