"""Disk space for SQLite: giving it back, and having enough to delete with.

To delete, SQLite must first write to its log. So a server keeps a file that it can give up.
"""

import os
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

RESERVE_FILE = "reserve"
RESERVE_BYTES = 6_000_000  # a log of 4 MB may have to be folded in, and a board then deleted
AUTO_VACUUM_FULL = 1


def is_out_of_space(error: sqlite3.Error) -> bool:
    """A quota, or a limit on a file's size, comes as an I/O error."""
    return error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def release_reserve(folder: Path) -> None:
    with suppress(OSError):
        (folder / RESERVE_FILE).unlink()


def keep_reserve(folder: Path) -> None:
    path = folder / RESERVE_FILE
    try:
        if not path.exists() and shutil.disk_usage(folder).free > 2 * RESERVE_BYTES:
            path.write_bytes(os.urandom(RESERVE_BYTES))  # some disks store zeros in no space
    except OSError:
        release_reserve(folder)


def shrink_on_delete(db: sqlite3.Connection) -> None:
    """An older file is rewritten once for this. Without the space, it waits for the next start."""
    db.execute("PRAGMA secure_delete = ON")
    if db.execute("PRAGMA auto_vacuum").fetchone() != (AUTO_VACUUM_FULL,):
        with suppress(sqlite3.OperationalError):
            db.executescript("PRAGMA auto_vacuum = FULL; VACUUM")
        empty_log(db)


def empty_log(db: sqlite3.Connection) -> None:
    """The log holds old copies of what was deleted. Moves must not wait long for a backup."""
    (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 500")
    with suppress(sqlite3.OperationalError):
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    db.execute(f"PRAGMA busy_timeout = {patience}")
