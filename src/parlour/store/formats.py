"""The stored format and its versions. A new version is one more script; none is ever edited."""

import sqlite3

from parlour.store.store import StoreError

APPLICATION_ID = int.from_bytes(b"Prlr")

MIGRATIONS = (
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        record BLOB NOT NULL,
        changed REAL NOT NULL  -- Unix time of the last change to the room or its game
    );
    CREATE TABLE materials (hash TEXT PRIMARY KEY, secret BLOB NOT NULL);
    CREATE TABLE files (
        material TEXT NOT NULL REFERENCES materials ON DELETE CASCADE,
        name TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (material, name)
    );
    CREATE TABLE games (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        header BLOB NOT NULL,
        material TEXT NOT NULL REFERENCES materials,
        PRIMARY KEY (room, number)
    );
    CREATE TABLE lines (
        room TEXT NOT NULL,
        game INTEGER NOT NULL,
        position INTEGER NOT NULL,
        at INTEGER NOT NULL,
        events BLOB NOT NULL,
        PRIMARY KEY (room, game, position),
        FOREIGN KEY (room, game) REFERENCES games ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE TABLE receipts (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        person INTEGER NOT NULL,
        action TEXT NOT NULL,
        PRIMARY KEY (room, person, action)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE pictures (
        room TEXT REFERENCES rooms ON DELETE CASCADE,  -- NULL in a pack for every room
        pack TEXT NOT NULL,
        file TEXT NOT NULL,
        name TEXT NOT NULL,
        categories BLOB NOT NULL,
        digest TEXT NOT NULL,
        image BLOB NOT NULL,
        UNIQUE (room, pack, file)
    );
    CREATE UNIQUE INDEX shared_pictures ON pictures (pack, file) WHERE room IS NULL;
    """,
    """
    ALTER TABLE rooms ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;  -- counts its changes
    ALTER TABLE materials ADD COLUMN recipe TEXT;  -- NULL if no other room may borrow it
    CREATE INDEX spare_materials ON materials (recipe, hash) WHERE recipe IS NOT NULL;
    CREATE INDEX games_by_material ON games (material);
    """,
)
FORMAT = len(MIGRATIONS)


def format_of(db: sqlite3.Connection, name: str) -> int:
    """Reads only, so that a file that is not ours to change is left as it was."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise StoreError(f"{name} is not Parlour's: move it, or choose another folder with --data.")
    if version > FORMAT:
        raise StoreError(
            f"{name} is from a newer Parlour (format {version}; this one reads up to {FORMAT}): "
            "upgrade Parlour, or choose another folder with --data."
        )
    return version


def migrate(db: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        db.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID}; "
            f"PRAGMA user_version = {number}; COMMIT;"
        )
