"""The store in one SQLite file: one thread writes, another reads."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

from parlour.engine.material import Material
from parlour.store.formats import format_of, migrate
from parlour.store.sqlite_packs import SqlitePacks
from parlour.store.store import Change, Line, Receipt, StoredGame, StoredRoom, StoreError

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
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self.packs = SqlitePacks(self._rows, self._transact)

    async def commit(self, change: Change) -> None:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((change, stored))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await asyncio.shield(stored)

    async def _flush(self) -> None:
        """Whatever arrives during one sync to disk shares the next."""
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            changes = [change for change, _ in batch]
            errors = await loop.run_in_executor(self._writer, self._write_all, changes)
            for (_, stored), error in zip(batch, errors, strict=True):
                if error:
                    stored.set_exception(StoreError(f"The database refused a write: {error}."))
                else:
                    stored.set_result(None)

    def _write_all(self, changes: Sequence[Change]) -> list[Exception | None]:
        try:
            with self._writes:
                for change in changes:
                    _write(self._writes, change)
        except Exception as error:
            if len(changes) == 1:
                return [error]
            # One room's fault must not fail the others in its batch.
            return [self._write_all([change])[0] for change in changes]
        return [None] * len(changes)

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
        rooms = await self._rows("SELECT record FROM rooms WHERE code = ?", code)
        if not rooms:
            return None
        receipts = await self._rows("SELECT person, action FROM receipts WHERE room = ?", code)
        return StoredRoom(rooms[0][0], tuple(Receipt(*row) for row in receipts))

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
        def write() -> bool:
            with self._writes:
                return work(self._writes)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._writer, write)
        except sqlite3.Error as error:
            raise StoreError(f"The database refused a write: {error}.") from error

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
    db = sqlite3.connect(path, BUSY_SECONDS, check_same_thread=False)
    try:
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
            "PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
        )
        migrate(db, version)
        # SQLite opens a read-only file without complaint, so try a write now, not mid-game.
        db.execute("DELETE FROM rooms WHERE 0")
        db.rollback()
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


def _write(db: sqlite3.Connection, change: Change) -> None:
    room = change.room
    if change.record:
        db.execute(
            "INSERT INTO rooms VALUES (?, ?, ?) ON CONFLICT (code) "
            "DO UPDATE SET record = excluded.record, changed = excluded.changed",
            (room, change.record, time.time()),
        )
    else:
        db.execute("UPDATE rooms SET changed = ? WHERE code = ?", (time.time(), room))
    if game := change.game:
        material = game.material
        if not db.execute("SELECT 1 FROM materials WHERE hash = ?", (material.hash,)).fetchall():
            db.execute("INSERT INTO materials VALUES (?, ?)", (material.hash, material.secret))
            db.executemany(
                "INSERT INTO files VALUES (?, ?, ?)",
                [(material.hash, name, content) for name, content in material.files.items()],
            )
        db.execute(
            "INSERT INTO games VALUES (?, ?, ?, ?)", (room, game.number, game.header, material.hash)
        )
    if line := change.line:
        db.execute(
            "INSERT INTO lines VALUES (?, ?, ?, ?, ?)",
            (room, line.game, line.position, line.at, line.events),
        )
    if receipt := change.receipt:
        db.execute("INSERT INTO receipts VALUES (?, ?, ?)", (room, receipt.person, receipt.action))
