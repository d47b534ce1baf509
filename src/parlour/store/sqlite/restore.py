"""Putting a backup in the database's place. The copy is checked first, and the old one is kept."""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from parlour.store.access import Access, read_access, write_access
from parlour.store.shelf.computer import OwnersKey, add_owners_key, shelf_for_owner
from parlour.store.sqlite.contents import Contents, read_contents
from parlour.store.sqlite.formats import FORMAT, format_of, migrate
from parlour.store.sqlite.store import FILE_NAME
from parlour.store.store import StoreError, TooNew

DRAFT = "restoring.sqlite3"
REPLACED = "replaced"  # the folder
UNFINISHED = "unfinished"  # the copy that is being made in it
SQLITE_HEADER = b"SQLite format 3\0"
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
FAULTS = {
    "foreign": "That file is not a backup of Parlour's.",
    "newer": "That backup is from a newer Parlour: upgrade this one.",
    "damaged": "That backup is damaged: try an earlier one.",
}
LAYOUT = """
    SELECT m.type, m.name, c.name FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c
    WHERE m.name NOT LIKE 'sqlite%'
"""

Decide = Callable[[Access, Access], Access]
"""Who gets in, from the backup's access and the database's, which is empty if unreadable."""
Owner = tuple[str, OwnersKey]
"""The shelf and the next key of the computer's owner."""


class Outcome(Struct, frozen=True):
    before: Contents | None
    """None if it could not be read."""
    after: Contents
    keys_ended: bool
    """Whether a room or shelf that the database lacked has come back without its secrets."""
    upgraded: bool = False


class BadBackup(StoreError):
    def __init__(self, fault: Literal["foreign", "newer", "damaged"]) -> None:
        super().__init__(FAULTS[fault])
        self.fault = fault


def new_draft(folder: Path) -> Path:
    """An empty file, as private as the database that it is to replace."""
    discard_draft(folder)
    (folder / DRAFT).touch(0o600)
    return folder / DRAFT


def discard_draft(folder: Path) -> None:
    _remove(folder / DRAFT, "", "-journal", "-wal", "-shm")
    _remove(folder / REPLACED / UNFINISHED, "")


def _remove(database: Path, *endings: str) -> None:
    for ending in endings:
        Path(f"{database}{ending}").unlink(missing_ok=True)


def restore_file(backup: Path, folder: Path, decide: Decide) -> Outcome:
    """With no server running."""
    try:
        shutil.copyfile(backup, new_draft(folder))
        upgraded = prepare_draft(folder) < FORMAT
        return replace(put_draft_in_place(folder, decide), upgraded=upgraded)
    except OSError as error:
        raise StoreError(f"Cannot copy {backup} to {folder} ({error.strerror}).") from error
    finally:
        with suppress(OSError):
            discard_draft(folder)


def prepare_draft(folder: Path) -> int:
    """Checks all of the draft, and brings it to today's format. Returns the one it had."""
    with (folder / DRAFT).open("rb") as file:
        if file.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
            raise BadBackup("foreign")
    try:
        with closing(sqlite3.connect(folder / DRAFT)) as db:
            version = _version(db)
            if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise BadBackup("damaged")
            db.executescript("PRAGMA journal_mode = DELETE; PRAGMA foreign_keys = ON")
            migrate(db, version)
            if not _has_our_layout(db) or db.execute("PRAGMA foreign_key_check").fetchone():
                raise BadBackup("damaged")
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise StoreError(f"Cannot check the backup ({error}).") from error
        raise BadBackup("damaged") from error
    return version


def _version(db: sqlite3.Connection) -> int:
    try:
        version = format_of(db, DRAFT)
    except StoreError as error:
        raise BadBackup("newer" if isinstance(error, TooNew) else "foreign") from error
    if not version:
        raise BadBackup("foreign")
    return version


def _has_our_layout(db: sqlite3.Connection) -> bool:
    with closing(sqlite3.connect(":memory:")) as fresh:
        migrate(fresh, 0)
        return set(db.execute(LAYOUT)) == set(fresh.execute(LAYOUT))


def put_draft_in_place(folder: Path, decide: Decide, owner: Owner | None = None) -> Outcome:
    """With no server running. One rename does it, so a crash leaves either the old or the new.

    A backup makes nobody this computer's owner, so only `owner` is afterwards.
    """
    database = folder / FILE_NAME
    live = Access()
    before: Contents | None = Contents()
    try:
        if database.exists():
            _fold_in_log(database)
            _keep(database)
            live, before = _found_in(database) or (live, None)
        with closing(sqlite3.connect(folder / DRAFT)) as db, db:
            backup = _read_access(db)
            _write_access(db, access := decide(backup, live))
            after = read_contents(db)
            if owner:
                add_owners_key(db, shelf_for_owner(db, owner[0]), owner[1])
        _sync(folder / DRAFT)
        _remove(database, "-wal", "-shm")  # only a damaged one still has them
        (folder / DRAFT).replace(database)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot restore to {folder} ({error}).") from error
    rooms, shelves = backup.rooms.keys() - live.rooms, backup.shelves.keys() - live.shelves
    ended = any(access.rooms[code] != backup.rooms[code] for code in rooms) or any(
        access.shelves[id] != backup.shelves[id] for id in shelves
    )
    return Outcome(before, after, ended)


def _read_access(db: sqlite3.Connection) -> Access:
    set_aside = dict(db.execute("SELECT name, digest FROM set_aside"))
    return replace(read_access(db), set_aside=set_aside)


def _write_access(db: sqlite3.Connection, access: Access) -> None:
    write_access(db, access)
    db.execute("DELETE FROM set_aside")
    db.executemany("INSERT INTO set_aside VALUES (?, ?)", access.set_aside.items())


def _found_in(database: Path) -> tuple[Access, Contents] | None:
    """None if it is damaged, newer or another program's."""
    try:
        with closing(sqlite3.connect(database)) as db:
            migrate(db, format_of(db, FILE_NAME))
            return _read_access(db), read_contents(db)
    except StoreError:
        return None
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in (*DAMAGE, sqlite3.SQLITE_ERROR):
            raise
        return None


def _fold_in_log(database: Path) -> None:
    """This fails if another program has it open. A damaged one is kept just as it is."""
    try:
        with closing(sqlite3.connect(database)) as db:
            db.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in DAMAGE:
            raise


def _keep(database: Path) -> None:
    (replaced := database.with_name(REPLACED)).mkdir(exist_ok=True)
    stem = f"parlour-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (replaced / f"{stem}{f'-{n}' if n else ''}.sqlite3" for n in count())
    kept, unfinished = next(each for each in names if not each.exists()), replaced / UNFINISHED
    try:
        for ending in ("-wal", ""):
            if (source := Path(f"{database}{ending}")).exists():
                shutil.copy(source, unfinished)
                _sync(unfinished)
                unfinished.replace(f"{kept}{ending}")
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def replaced_databases(folder: Path) -> list[Path]:
    """The latest first."""
    return sorted((folder / REPLACED).glob("*.sqlite3"), key=lambda each: each.stem, reverse=True)


def delete_replaced(path: Path) -> None:
    _remove(path, "-wal", "")
