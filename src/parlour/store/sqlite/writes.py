"""How changes reach SQLite's tables."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from parlour.store.sql import AGE
from parlour.store.store import Change, Overtaken
from parlour.store.writes import insert_rows

_OPEN = f"""
    INSERT INTO rooms (code, record, changed, changed_at_age, members_only)
    VALUES (?, ?, ?, {AGE}, ?) ON CONFLICT DO NOTHING
"""
_ADVANCE = f"""
    UPDATE rooms SET record = coalesce(?, record), changed = ?, changed_at_age = {AGE},
        members_only = ?, revision = revision + 1
    WHERE code = ? AND revision = ?
"""


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


def write(db: sqlite3.Connection, changes: Sequence[Change]) -> None:
    with transaction(db):
        for change in changes:
            fields = (change.record, time.time(), change.members_only)
            if change.revision:
                written = db.execute(_ADVANCE, (*fields, change.room, change.revision))
            else:
                written = db.execute(_OPEN, (change.room, *fields))
            if not written.rowcount:
                raise Overtaken("Another server has changed this room.")
            insert_rows(db, change)
