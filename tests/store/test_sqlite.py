"""What is SQLite's alone."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from parlour.store.sqlite import formats
from parlour.store.sqlite.store import FILE_NAME, SqliteStore
from parlour.store.store import Change, StoreError
from tests.store.changes import opening


@pytest.fixture
def store(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        yield store


def test_a_commit_waits_for_the_disk(store):
    names = ("journal_mode", "synchronous", "fullfsync")
    settings = [store._writes.execute(f"PRAGMA {name}").fetchone()[0] for name in names]
    assert settings == ["wal", 2, 1]


def test_rooms_that_write_together_share_one_commit_and_one_board(store):
    async def together():
        await asyncio.gather(*(store.commit(opening(f"room {n}")) for n in range(20)))

    statements = []
    store._writes.set_trace_callback(statements.append)
    asyncio.run(together())
    assert statements.count("COMMIT") == 1
    counts = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM files)"
    assert store._writes.execute(counts).fetchone() == (20, 1)


def test_a_full_disk_refuses_a_write_and_takes_it_once_there_is_room(store):
    big = Change("BBBB", 0, bytes(100_000))
    store._writes.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="full"):
        asyncio.run(store.commit(big))
    assert asyncio.run(store.room("BBBB")) is None
    store._writes.execute("PRAGMA max_page_count = 1000")
    asyncio.run(store.commit(big))
    assert asyncio.run(store.room("BBBB")).record == big.record


def test_an_older_format_is_migrated_whole_or_not_at_all(tmp_path, monkeypatch):
    def version_and_rooms():
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
            version = db.execute("PRAGMA user_version").fetchone()[0]
            return version, db.execute("SELECT code FROM rooms").fetchall()

    with closing(SqliteStore(tmp_path)) as store:
        asyncio.run(store.commit(Change("BBBB", 0, b"record")))
    scripts, rename = formats.MIGRATIONS, "UPDATE rooms SET code = 'CCCC'"

    monkeypatch.setattr(formats, "MIGRATIONS", (*scripts, f"{rename}; SELECT * FROM nothing_here"))
    with pytest.raises(StoreError):
        SqliteStore(tmp_path)
    assert version_and_rooms() == (len(scripts), [("BBBB",)])

    monkeypatch.setattr(formats, "MIGRATIONS", (*scripts, rename))
    SqliteStore(tmp_path).close()
    assert version_and_rooms() == (len(scripts) + 1, [("CCCC",)])
