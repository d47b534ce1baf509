"""The store in one SQLite file: one thread writes, another reads."""

import asyncio
import secrets
import sqlite3
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from parlour.engine.material import Material
from parlour.store.batches import Batches, refused
from parlour.store.formats import format_of, migrate
from parlour.store.sqlite_packs import SqlitePacks
from parlour.store.sqlite_writes import CHANGES_VIEW, LARGEST_BATCH, transaction, write
from parlour.store.store import Change, Line, Receipt, Spare, StoredGame, StoredRoom, StoreError

FILE_NAME = "parlour.sqlite3"
BUSY_SECONDS = 30  # a server and `parlour pack add` wait for each other's writes


def unwritable(folder: Path, error: Exception) -> StoreError:
    cause = error.strerror if isinstance(error, OSError) else error
    return StoreError(
        f"Cannot write to the data folder {folder} ({cause}): "
        "make it writable, or choose another with --data."
    )


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._writes = _open_for_writing(path)
            self._reads = sqlite3.connect(path, check_same_thread=False)
        except (OSError, sqlite3.OperationalError) as error:
            raise unwritable(folder, error) from error
        except sqlite3.DatabaseError as error:
            raise StoreError(
                f"{path} is damaged ({error}): restore it, or choose another folder with --data."
            ) from error
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._reader = ThreadPoolExecutor(1, "store-reader")
        self._batches = Batches(self._writer, partial(write, self._writes), LARGEST_BATCH)
        self.packs = SqlitePacks(self._rows, self._transact)

    async def commit(self, change: Change) -> None:
        await self._batches.add(change)

    async def _rows(self, query: str, *values: object) -> list[Any]:
        def read() -> list[Any]:
            return self._reads.execute(query, values).fetchall()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._reader, read)
        except sqlite3.Error as error:
            raise StoreError(
                f"The server's database cannot be read ({error}): ask its owner to restore it."
            ) from error

    async def room(self, code: str) -> StoredRoom | None:
        rooms = await self._rows("SELECT record, revision FROM rooms WHERE code = ?", code)
        if not rooms:
            return None
        receipts = await self._rows("SELECT person, action FROM receipts WHERE room = ?", code)
        ((record, revision),) = rooms
        return StoredRoom(record, tuple(Receipt(*row) for row in receipts), revision)

    async def revision(self, code: str) -> int:
        rows = await self._rows("SELECT revision FROM rooms WHERE code = ?", code)
        return rows[0][0] if rows else 0

    async def game(self, code: str, number: int) -> StoredGame:
        ((header, material, secret),) = await self._rows(
            "SELECT header, hash, secret FROM games JOIN materials ON hash = material "
            "WHERE room = ? AND number = ?",
            code,
            number,
        )
        lines = await self._rows(
            "SELECT game, position, at, events FROM lines WHERE room = ? AND game = ? "
            "ORDER BY position",
            code,
            number,
        )
        return StoredGame(header, Material(material, secret, {}), tuple(Line(*r) for r in lines))

    async def played(self, code: str) -> set[str]:
        rows = await self._rows("SELECT material FROM games WHERE room = ?", code)
        return {material for (material,) in rows}

    async def spare(self, recipe: str, played: Collection[str]) -> Spare | None:
        query = (
            "SELECT hash, secret FROM materials WHERE recipe = ? AND hash >= ? "
            f"AND hash NOT IN ({', '.join('?' * len(played))}) ORDER BY hash LIMIT 1"
        )
        # Hashes are spread evenly, so the next after a random one needs no count of them all.
        for start in (secrets.token_hex(8), ""):
            for hash, secret in await self._rows(query, recipe, start, *played):
                return Spare(hash, secret, {})
        return None

    async def file(self, material: str, name: str) -> bytes | None:
        query = "SELECT content FROM files WHERE material = ? AND name = ?"
        rows = await self._rows(query, material, name)
        return rows[0][0] if rows else None

    async def files(self, material: str) -> dict[str, bytes]:
        return dict(
            await self._rows("SELECT name, content FROM files WHERE material = ?", material)
        )

    async def unchanged_since(self, cutoff: float) -> list[str]:
        rows = await self._rows("SELECT code FROM rooms WHERE changed < ?", cutoff)
        return [code for (code,) in rows]

    async def expire(self, code: str, cutoff: float) -> bool:
        return await self._transact(lambda db: _expire(db, code, cutoff))

    async def _transact(self, work: Callable[[sqlite3.Connection], bool]) -> bool:
        def whole() -> bool:
            with transaction(self._writes):
                return work(self._writes)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._writer, whole)
        except sqlite3.Error as error:
            raise refused(error) from error

    def close(self) -> None:
        self._reader.shutdown()
        self._writer.shutdown()
        self._reads.close()
        self._writes.close()


def open_to_look(path: Path) -> sqlite3.Connection:
    """On closing, a writer folds in the log that a crash left, and a reader leaves a new one."""
    mode = "ro" if path.with_name(f"{path.name}-wal").exists() else "rwc"
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)


def _checked_format(path: Path) -> int:
    with closing(open_to_look(path)) as db:
        version = format_of(db, str(path))
        # Checking every table would read every board. Damage elsewhere costs only its own room.
        if version and db.execute("PRAGMA quick_check(rooms)").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("its list of rooms cannot be read")
    return version


def _open_for_writing(path: Path) -> sqlite3.Connection:
    version = _checked_format(path)
    db = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
            "PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;"
        )
        migrate(db, version)
        # SQLite opens a read-only file without complaint, so try a write now, not mid-game.
        db.execute("DELETE FROM rooms WHERE 0")
        db.executescript(CHANGES_VIEW)
    except BaseException:
        db.close()
        raise
    return db


def _expire(db: sqlite3.Connection, code: str, cutoff: float) -> bool:
    used = db.execute("SELECT DISTINCT material FROM games WHERE room = ?", (code,)).fetchall()
    gone = db.execute("DELETE FROM rooms WHERE code = ? AND changed < ?", (code, cutoff))
    db.executemany(
        "DELETE FROM materials WHERE hash = ? "
        "AND NOT EXISTS (SELECT 1 FROM games WHERE material = hash)",
        used,
    )
    return gone.rowcount > 0
