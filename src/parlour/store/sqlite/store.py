"""The store in one SQLite file: one thread writes, another reads."""

import asyncio
import logging
import os
import shutil
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path, PurePath
from typing import Any, TypeVar
from urllib.parse import quote

from parlour.store.batches import Batches, refused
from parlour.store.sql import Transaction
from parlour.store.sqlite.formats import FORMAT, format_of, migrate
from parlour.store.sqlite.space import (
    empty_log,
    is_full,
    is_io_error,
    keep_reserve,
    shrink_on_delete,
    with_space,
)
from parlour.store.sqlite.writes import CHANGES_VIEW, LARGEST_BATCH, transaction, write
from parlour.store.store import Change, Damaged, DiskFull, Space, Store, StoreError, TooOld

T = TypeVar("T")

log = logging.getLogger(__name__)

FILE_NAME = "parlour.sqlite3"
BUSY_SECONDS = 30  # a server and `parlour pack add` wait for each other's writes


def unwritable(folder: Path, error: Exception) -> StoreError:
    if is_full(folder, error):
        return DiskFull(
            f"The disk that holds the data folder {folder} is full: free some space on it, "
            "or choose another folder with --data."
        )
    cause = error.strerror if isinstance(error, OSError) else error
    # SQLite does not pass on what the system said.
    cure = "check its disk and your quota" if is_io_error(error) else "make it writable"
    return StoreError(
        f"Cannot write to the data folder {folder} ({cause}): "
        f"{cure}, or choose another with --data."
    )


class SqliteStore(Store):
    def __init__(self, folder: Path, *, reserve: bool = False, upgrade: bool = True) -> None:
        """With `reserve`, it sets disk space aside for deleting."""
        path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._writes = with_space(folder, partial(_open_for_writing, path, upgrade))
            self._reads = sqlite3.connect(path, check_same_thread=False)
        except (OSError, sqlite3.OperationalError) as error:
            raise unwritable(folder, error) from error
        except sqlite3.DatabaseError as error:
            raise Damaged(
                f"{path} is damaged ({error}): restore it, or choose another folder with --data."
            ) from error
        self._folder, self._reserve = folder, reserve
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._reader = ThreadPoolExecutor(1, "store-reader")
        self._batches = Batches(self._writer, partial(write, self._writes), LARGEST_BATCH)
        super().__init__()

    async def commit(self, change: Change) -> None:
        await self._batches.add(change)

    async def rows(self, query: str, *values: object) -> list[Any]:
        def read() -> list[Any]:
            return self._reads.execute(query, values).fetchall()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._reader, read)
        except sqlite3.Error as error:
            raise StoreError(
                f"The server's database cannot be read ({error}): ask its owner to restore it."
            ) from error

    async def transact(self, work: Callable[[Transaction], T]) -> T:
        return await self._writing(partial(self._whole, work))

    async def transact_even_if_full(self, work: Callable[[Transaction], T]) -> T:
        attempt = partial(self._whole, work)
        return await self._writing(partial(with_space, self._folder, attempt, self._writes))

    async def compact(self) -> None:
        await self._writing(partial(with_space, self._folder, partial(empty_log, self._writes)))
        if self._reserve:
            await asyncio.to_thread(keep_reserve, self._folder)

    def _whole(self, work: Callable[[Transaction], T]) -> T:
        with transaction(self._writes):
            return work(self._writes)

    async def _writing(self, job: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._writer, job)
        except sqlite3.Error as error:
            raise refused(error) from error

    def space(self) -> Space:
        usage = shutil.disk_usage(self._folder)
        return Space(usage.free, usage.total)

    def close(self) -> None:
        self._reader.shutdown()
        self._writer.shutdown()
        self._reads.close()
        self._writes.close()


def open_to_look(path: Path) -> sqlite3.Connection:
    """On closing, a writer folds in the log that a crash left, and a reader leaves a new one."""
    mode = "ro" if path.with_name(f"{path.name}-wal").exists() else "rwc"
    return sqlite3.connect(f"{file_uri(path.resolve())}?mode={mode}", uri=True)


def file_uri(path: PurePath) -> str:
    """`as_uri` would take the server of a network drive for a host, which SQLite refuses."""
    root = "/" if path.drive[1:] == ":" else ""
    return f"file://{root}{quote(os.fsencode(path.as_posix()), safe='/:')}"


def _checked_format(path: Path) -> int:
    with closing(open_to_look(path)) as db:
        version = format_of(db, str(path))
        # Checking every table would read every board. Damage elsewhere costs only its own room.
        if version and db.execute("PRAGMA quick_check(rooms)").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("its list of rooms cannot be read")
    return version


def _open_for_writing(path: Path, upgrade: bool) -> sqlite3.Connection:
    version = _checked_format(path)
    if 0 < version < FORMAT and not upgrade:
        raise TooOld(path)
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
            "PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
        )
        shrink_on_delete(db)
        db.execute("PRAGMA temp_store = MEMORY")  # only now, or that would rewrite it in memory
        migrate(db, version)
        if 0 < version < FORMAT:
            log.info("The database was upgraded from format %d to %d", version, FORMAT)
        # SQLite opens a read-only file without complaint, so try a write now, not mid-game.
        db.execute("DELETE FROM rooms WHERE 0")
        db.executescript(CHANGES_VIEW)
    except BaseException:
        db.close()
        raise
    return db
