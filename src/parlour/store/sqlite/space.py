"""Disk space for SQLite: giving it back, and having enough to delete with.

To delete, SQLite must first write to its log. So a server keeps a file that it can give up.
"""

import errno
import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

RESERVE_FILE = "reserve"
RESERVE_BYTES = 6_000_000  # a log of 4 MB may have to be folded in, and a board then deleted
LEFT_FREE = 1_000_000
AUTO_VACUUM_FULL = 1


def release_reserve(folder: Path) -> None:
    with suppress(OSError):
        (folder / RESERVE_FILE).unlink()


def keep_reserve(folder: Path) -> None:
    """As much of it as there is space for."""
    try:
        with (folder / RESERVE_FILE).open("ab") as file:
            missing = min(RESERVE_BYTES - file.tell(), shutil.disk_usage(folder).free - LEFT_FREE)
            file.write(os.urandom(max(missing, 0)))  # some disks store zeros in no space
    except OSError:
        release_reserve(folder)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_io_error(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_IOERR


def is_full(folder: Path, error: Exception) -> bool:
    """Whether that is the cause of this error."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    if is_io_error(error):  # as when there is no space for the log's index
        with suppress(OSError):
            return shutil.disk_usage(folder).free < LEFT_FREE
    return _code(error) == sqlite3.SQLITE_FULL


def with_space(folder: Path, attempt: Callable[[], T], db: sqlite3.Connection | None = None) -> T:
    """If the disk is full, it is tried once more with the reserve given up."""
    try:
        return attempt()
    except sqlite3.OperationalError as error:
        # A quota, or a limit on a file's size, comes as an I/O error.
        if _code(error) not in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise
    release_reserve(folder)
    if db:
        empty_log(db)
    return attempt()


def shrink_on_delete(db: sqlite3.Connection) -> None:
    """An older file is rewritten once for this. Without the space, it waits for the next start."""
    db.execute("PRAGMA secure_delete = ON")
    if db.execute("PRAGMA auto_vacuum").fetchone() != (AUTO_VACUUM_FULL,):
        with suppress(sqlite3.OperationalError):
            db.executescript("PRAGMA auto_vacuum = FULL; VACUUM")
            empty_log(db)


def empty_log(db: sqlite3.Connection) -> None:
    """The log holds old copies of what was deleted. Moves must not wait long for a backup."""
    (timeout,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 500")
    try:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        db.execute(f"PRAGMA busy_timeout = {timeout}")
