"""How changes reach SQLite's tables.

Tuning: a batch of moves is one statement, which a trigger spreads over the tables. After each
statement the writing thread must win Python's lock back from a busy event loop, which takes far
longer than the statement did.
"""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from parlour.store.headers import replace_header
from parlour.store.materials import keep_material
from parlour.store.shelf.shelves import take_off_shelf
from parlour.store.shelf.solo_games import note_solo
from parlour.store.sql import AGE
from parlour.store.store import Change, Overtaken
from parlour.store.writes import redact_lines, write_report

COLUMNS = (
    *("room", "revision", "record", "changed", "members_only"),
    *("number", "header", "material"),
    *("game", "position", "at", "events"),
    *("person", "action"),
)
LARGEST_BATCH = 999 // len(COLUMNS)  # an old SQLite takes no more values in a statement
OVERTAKEN = "overtaken"

# Both are the connection's own, and no part of the stored format.
CHANGES_VIEW = f"""
    CREATE TEMP VIEW changes AS SELECT {", ".join(f"NULL AS {column}" for column in COLUMNS)};
    CREATE TEMP TRIGGER spread INSTEAD OF INSERT ON changes BEGIN
        SELECT RAISE(ABORT, '{OVERTAKEN}')
            WHERE new.revision != coalesce((SELECT revision FROM rooms WHERE code = new.room), 0);
        UPDATE rooms
            SET record = coalesce(new.record, record), changed = new.changed,
                revision = revision + 1, changed_at_age = {AGE}, members_only = new.members_only
            WHERE code = new.room;
        INSERT INTO rooms (code, record, changed, changed_at_age, members_only)
            SELECT new.room, new.record, new.changed, {AGE}, new.members_only
            WHERE new.revision = 0;
        INSERT INTO games SELECT new.room, new.number, new.header, new.material
            WHERE new.number IS NOT NULL;
        INSERT INTO lines SELECT new.room, new.game, new.position, new.at, new.events
            WHERE new.game IS NOT NULL;
        INSERT INTO receipts SELECT new.room, new.person, new.action, new.revision
            WHERE new.person IS NOT NULL;
    END;
"""
_ROW = f"({', '.join('?' * len(COLUMNS))})"


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


def write(db: sqlite3.Connection, changes: Sequence[Change]) -> None:
    if all(change.is_simple for change in changes):
        _insert(db, changes)
        return
    with transaction(db):
        for change in changes:
            if game := change.game:
                keep_material(db, game.material, game.recipe, change.room, game.pack)
            if change.header:
                replace_header(db, change.room, change.header)
            if change.leaves_shelf:
                take_off_shelf(db, change.room)
            if change.solo:
                note_solo(db, change.room, change.solo)
        _insert(db, changes)
        for change in changes:
            write_report(db, change)
            redact_lines(db, change)


def _insert(db: sqlite3.Connection, changes: Sequence[Change]) -> None:
    now = time.time()
    values: list[object] = []
    for change in changes:
        game, line, receipt = change.game, change.line, change.receipt
        values += (change.room, change.revision, change.record, now, change.members_only)
        values += (game.number, game.header, game.material.hash) if game else (None,) * 3
        values += (line.game, line.position, line.at, line.events) if line else (None,) * 4
        values += (receipt.person, receipt.action) if receipt else (None,) * 2
    try:
        db.execute(f"INSERT INTO changes VALUES {', '.join([_ROW] * len(changes))}", values)
    except sqlite3.IntegrityError as error:
        if str(error) == OVERTAKEN:
            raise Overtaken("Another server has changed this room.") from error
        raise
