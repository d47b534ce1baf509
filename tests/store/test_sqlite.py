import asyncio
import sqlite3
from contextlib import closing

import pytest

from parlour.engine.material import Material
from parlour.store import formats
from parlour.store.sqlite import FILE_NAME, SqliteStore
from parlour.store.store import Change, Line, NewGame, Receipt, StoredGame, StoredRoom, StoreError

MATERIAL = Material.of(b"secret", {"face.webp": b"picture"})
DEAL = Line(1, 0, 0, b"[]")


def opening(code):
    return Change(code, b"record", NewGame(1, b"header", MATERIAL), DEAL, Receipt(1, "start"))


@pytest.fixture
def store(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        yield store


def test_what_is_committed_can_be_read_by_the_next_server(tmp_path):
    move = Line(1, 1, 500, b"[1]")
    with closing(SqliteStore(tmp_path / "new" / "folder")) as store:
        asyncio.run(store.commit(opening("BBBB")))
        asyncio.run(store.commit(Change("BBBB", line=move)))
    with closing(SqliteStore(tmp_path / "new" / "folder")) as store:
        assert asyncio.run(store.room("BBBB")) == StoredRoom(b"record", (Receipt(1, "start"),))
        assert asyncio.run(store.game("BBBB", 1)) == StoredGame(
            b"header", Material(MATERIAL.hash, b"secret", {}), (DEAL, move)
        )
        assert asyncio.run(store.file(MATERIAL.hash, "face.webp")) == b"picture"
        assert asyncio.run(store.room("CCCC")) is None
        assert asyncio.run(store.file(MATERIAL.hash, "secret")) is None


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


def test_a_change_that_fails_is_undone_whole_and_spares_the_rest_of_its_batch(store):
    async def together():
        await store.commit(opening("BBBB"))
        same_position = Change("BBBB", b"changed", line=DEAL)
        changes = (opening("CCCC"), same_position, opening("DDDD"))
        return await asyncio.gather(*map(store.commit, changes), return_exceptions=True)

    assert [type(result) for result in asyncio.run(together())] == [
        type(None),
        StoreError,
        type(None),
    ]
    for code in ("BBBB", "CCCC", "DDDD"):
        assert asyncio.run(store.room(code)).record == b"record"


def test_a_full_disk_refuses_a_write_and_takes_it_once_there_is_room(store):
    big = Change("BBBB", bytes(100_000))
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
        asyncio.run(store.commit(Change("BBBB", b"record")))
    scripts, rename = formats.MIGRATIONS, "UPDATE rooms SET code = 'CCCC'"

    monkeypatch.setattr(formats, "MIGRATIONS", (*scripts, f"{rename}; SELECT * FROM nothing_here"))
    with pytest.raises(StoreError):
        SqliteStore(tmp_path)
    assert version_and_rooms() == (len(scripts), [("BBBB",)])

    monkeypatch.setattr(formats, "MIGRATIONS", (*scripts, rename))
    SqliteStore(tmp_path).close()
    assert version_and_rooms() == (len(scripts) + 1, [("CCCC",)])
